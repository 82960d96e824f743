const DOUBLE_TAP_MS = 400;
const FINGER_PX = 16;

/**
 * A tap can bring something else under the finger: the next die, Undo, or whatever was behind a dialog.
 * Given a tap, this drops the second half of a double tap, wherever in the window it lands. Only a plain button
 * that is still there gets both, since quick taps on a stepper add up.
 */
export function dropSecondTap(first: MouseEvent): void {
  const control = (first.target as Element).closest("button, summary, .suggestion-item");
  // A click from the keyboard has a detail of 0.
  if (!control || first.detail === 0) return;
  const repeats = control.matches("button:not([aria-pressed], [aria-expanded])");
  let isFinger = false;
  const drop = (event: MouseEvent): void => {
    // The system counts a mouse's clicks, but not a finger's.
    const isSecond =
      event.detail > (isFinger ? 0 : 1) &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < FINGER_PX;
    if (isSecond && !(repeats && control.contains(event.target as Node))) {
      event.stopPropagation();
      event.preventDefault();
    } else listening.abort();
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const { doc } = control;
  doc.addEventListener("pointerdown", (event) => (isFinger = event.pointerType !== "mouse"), options);
  doc.addEventListener("mousedown", drop, options);
  doc.addEventListener("click", drop, options);
  // On a busy page the second tap's event can arrive late, so the listeners outlast the interval.
  window.setTimeout(() => listening.abort(), 5 * DOUBLE_TAP_MS);
}

/** Drops the second half of the double tap that opened a dialog, which would land on whatever is now there. */
export function dropOpeningTap(container: HTMLElement): void {
  const openedAt = performance.now();
  const swallow = (event: MouseEvent): void => {
    if (event.detail > 1 && performance.now() - openedAt < DOUBLE_TAP_MS) event.stopPropagation();
    // Quick taps that begin in the dialog, as on a stepper, all count.
    else container.removeEventListener("click", swallow, true);
  };
  container.addEventListener("click", swallow, true);
}

/** On a tablet, a resting palm or a tap to put the keyboard away would close the dialog. */
export function dropTapsOutside(dialog: HTMLElement, container: HTMLElement): void {
  const swallow = (event: MouseEvent): void => {
    if (!dialog.contains(event.target as Node)) event.stopPropagation();
  };
  container.addEventListener("click", swallow, true);
}
