import { anyPart } from "./sections";

/** The opening of one of our blocks that is drawn for the players, or that holds a game's rules. */
const BLOCK = /(?:```|~~~) *magic-(?:party\b|system\b|[^`~]*?^[> \t]*players *: *(?:yes|true|on|y|1)\b)/im;
const hasBlock = anyPart(({ text }) => BLOCK.test(text));

/** Whether a note is for the players to read too, and so must not be given entries, which hold secrets. */
export function isHandout(text: string): boolean {
  return hasBlock(text);
}
