import { matchCounter } from "./sections";

/** The opening of one of our blocks that is drawn for the players. */
const PLAYERS_BLOCK = /(?:```|~~~) *magic-(?:party\b|[^`~]*?^[> \t]*players *: *(?:yes|true|on|y)\b)/im;
const playersBlocksIn = matchCounter(PLAYERS_BLOCK);

/** Whether a note shows something to the players, and so must not be given entries, which hold secrets. */
export function isHandout(text: string): boolean {
  return playersBlocksIn(text) > 0;
}
