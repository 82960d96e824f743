const isTextField = (el) => el?.matches?.(".modal :is(textarea, input:not([type=checkbox], [type=radio]))");

/**
 * A phone's keyboard, which rises over a dialog whose text field has the focus. A tap that takes the focus
 * away only puts the keyboard down.
 */
export function installKeyboard(doc) {
  const keyboard = doc.body.createDiv("host-keyboard");
  const update = () => keyboard.toggle(isTextField(doc.activeElement));
  for (const type of ["focusin", "focusout"]) doc.addEventListener(type, update);
  // A field that is removed loses the focus without an event.
  new MutationObserver(update).observe(doc.body, { childList: true, subtree: true });
  update();

  let isSpent = false;
  doc.addEventListener("mousedown", ({ defaultPrevented, target }) => {
    isSpent = keyboard.isShown() && !defaultPrevented && target.closest("button") !== null;
  });
  const swallow = (event) => {
    if (!isSpent) return;
    isSpent = false;
    event.preventDefault();
    event.stopPropagation();
  };
  doc.addEventListener("click", swallow, true);
}
