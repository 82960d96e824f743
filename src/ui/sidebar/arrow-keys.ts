const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The arrow keys go round the buttons of a group, such as the casters or the spells. */
export function moveWithArrows(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const target = event.target as HTMLButtonElement;
  const buttons = [...(target.closest("[role=group]")?.querySelectorAll("button") ?? [])];
  const index = buttons.indexOf(target);
  if (!step || index < 0) return;
  event.preventDefault();
  buttons.at((index + step) % buttons.length)?.focus();
}
