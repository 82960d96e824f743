import { Platform } from "obsidian";

const TEXT_FIELD = 'textarea, input[type="text"]:not([inputmode="none"])';

/** On a phone or a tablet, keeps a dialog's fields and buttons clear of the keyboard. */
export function makeRoomForKeyboard(dialog: HTMLElement): void {
  if (!Platform.isMobile) return;
  const focusedField = (): Element | undefined =>
    dialog.findAll(TEXT_FIELD).find((el) => el.isActiveElement());
  const update = (): void => dialog.toggleClass("magic-cast-typing", focusedField() !== undefined);
  dialog.addEventListener("focusin", () => {
    update();
    // At the top, since the footer can grow over whatever is just above it.
    focusedField()?.scrollIntoView({ block: "start" });
  });
  // A field that a dialog's next step removes loses the focus without an event.
  for (const type of ["focusout", "click", "submit"])
    dialog.addEventListener(type, () => dialog.win.setTimeout(update));
  // Otherwise the first tap on a button would only put the keyboard away.
  dialog.addEventListener("mousedown", (event) => {
    if (focusedField() && (event.target as Element).closest("button, summary")) event.preventDefault();
  });
}
