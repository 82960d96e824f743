const DOUBLE_TAP_MS = 400;
const FINGER_PX = 12;

/**
 * A tap can move the sidebar's contents, and bring Undo under the finger. This drops the second half of a
 * double tap when it lands on something other than the first did. Gives a listener for the capture phase.
 */
export function strayTapGuard(): (event: MouseEvent) => void {
  let last: { event: MouseEvent; control: Element | null } | undefined;
  return (event) => {
    const control = (event.target as Element).closest("button, summary");
    const isStray =
      last !== undefined &&
      last.control !== control &&
      event.detail > 0 &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < FINGER_PX;
    if (isStray) {
      event.stopPropagation();
      event.preventDefault();
    } else last = { event, control };
  };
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
