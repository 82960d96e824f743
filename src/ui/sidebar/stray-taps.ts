const DOUBLE_TAP_MS = 450;
const FINGER_PX = 16;

/**
 * A cast closes the form and moves what was below it up, Undo included. This drops the second half of a
 * double tap when the button that the first half pressed has gone. Gives a listener for the capture phase.
 */
export function strayTapGuard(): (event: MouseEvent) => void {
  let last: { event: MouseEvent; button: Element | null } | undefined;
  return (event) => {
    const isStray =
      last?.button?.isConnected === false &&
      event.detail > 0 &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < FINGER_PX;
    if (isStray) {
      event.stopPropagation();
      event.preventDefault();
    } else last = { event, button: (event.target as Element).closest("button") };
  };
}
