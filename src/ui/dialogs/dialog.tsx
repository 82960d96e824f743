import { Modal } from "obsidian";
import type { ComponentChild } from "preact";
import type { UiContext } from "../context";
import { mount } from "../mount";
import { WritesTo } from "./writes-to";
import { dropOpeningTap, dropTapsOutside } from "../stray-taps";
import { makeRoomForKeyboard } from "./keyboard";

/**
 * Shows a view in a modal. Resolves with what it passes to `close`, or with nothing if it is dismissed.
 * A tap outside dismisses it only if it `holdsNothing`, such as dice or typing, that would be lost.
 * A dialog that ends in a write names the note, as `writesTo`.
 */
export function openDialog<Answer>(
  ui: UiContext,
  title: string,
  view: (close: (answer?: Answer) => void) => ComponentChild,
  { holdsNothing = false, writesTo }: { holdsNothing?: boolean; writesTo?: string } = {},
): Promise<Answer | undefined> {
  if (ui.isClosed) return Promise.resolve(undefined);
  ui.taps.giveUpTurn();
  return new Promise((resolve) => {
    const modal = new Modal(ui.app).setTitle(title);
    let answer: Answer | undefined;
    const close = (given?: Answer): void => {
      answer = given;
      modal.close();
    };
    const unmount = mount(
      ui,
      modal.contentEl,
      <>
        {writesTo !== undefined && <WritesTo path={writesTo} />}
        {view(close)}
      </>,
    );
    const forget = ui.onUnload(close);
    const { workspace } = ui.app;
    const closing = workspace.on("window-close", (_, win) => win === modal.containerEl.win && close());
    modal.onClose = () => {
      forget();
      workspace.offref(closing);
      unmount();
      resolve(answer);
    };
    dropOpeningTap(modal.containerEl);
    if (!holdsNothing) dropTapsOutside(modal.modalEl, modal.containerEl);
    makeRoomForKeyboard(modal.modalEl);
    modal.modalEl.addClass("magic-cast-dialog");
    modal.open();
  });
}
