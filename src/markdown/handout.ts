/** The opening of one of our blocks that is drawn for the players. */
const PLAYERS_BLOCK = /(?:```|~~~) *magic-(?:party\b|[^`~]*?^[> \t]*players *: *(?:yes|true|on|y)\b)/im;

/** Whether a note shows something to the players, and so must not be given entries, which hold secrets. */
export function isHandout(text: string): boolean {
  return PLAYERS_BLOCK.test(text);
}
