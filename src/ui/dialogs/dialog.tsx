import { Modal } from "obsidian";
import type { ComponentChild } from "preact";
import type { Desk } from "../desk";
import { mount } from "../mount";
import { dropOpeningTap } from "../stray-taps";

/** Shows a view in a modal. Resolves with what it passes to `close`, or with nothing if it is dismissed. */
export function openDialog<Answer>(
  desk: Desk,
  title: string,
  view: (close: (answer?: Answer) => void) => ComponentChild,
): Promise<Answer | undefined> {
  if (desk.isClosed) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const modal = new Modal(desk.app).setTitle(title);
    let answer: Answer | undefined;
    const close = (given?: Answer): void => {
      answer = given;
      modal.close();
    };
    const unmount = mount(desk, modal.contentEl, view(close));
    const forget = desk.onUnload(close);
    modal.onClose = () => {
      forget();
      unmount();
      resolve(answer);
    };
    dropOpeningTap(modal.containerEl);
    modal.modalEl.addClass("magic-cast-dialog");
    modal.open();
  });
}
