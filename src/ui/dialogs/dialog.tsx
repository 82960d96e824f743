import { Modal } from "obsidian";
import type { ComponentChild } from "preact";
import type { Desk } from "../desk";
import { mount } from "../mount";

const DOUBLE_TAP_MS = 400;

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
    // The second half of a double tap would land on whatever opened under the finger.
    const openedAt = performance.now();
    const swallow = (event: MouseEvent): void => {
      if (event.detail > 1 && performance.now() - openedAt < DOUBLE_TAP_MS) event.stopPropagation();
      // Quick taps that begin in the dialog, as on a stepper, all count.
      else modal.containerEl.removeEventListener("click", swallow, true);
    };
    modal.containerEl.addEventListener("click", swallow, true);
    modal.modalEl.addClass("magic-cast-dialog");
    modal.open();
  });
}
