import { anyPart } from "./sections";

/** The opening of one of our blocks that is drawn for the players. */
const PLAYERS_BLOCK = /(?:```|~~~) *magic-(?:party\b|[^`~]*?^[> \t]*players *: *(?:yes|true|on|y)\b)/im;
const hasPlayersBlock = anyPart(({ text }) => /players|magic-party/i.test(text) && PLAYERS_BLOCK.test(text));

/** Whether a note shows something to the players, and so must not be given entries, which hold secrets. */
export function isHandout(text: string): boolean {
  return hasPlayersBlock(text);
}
