import type { Game } from "../../core/engine/game";
import { hasCaster, type NoteText } from "../../markdown/casters/recognise";
import { inlineCastsIn } from "../../markdown/inline-casts";
import type { Decoders } from "../../markdown/plain-text";
import { tablePartsIn } from "../../markdown/tables/read-table";
import { isNamedForSession, saysSession } from "./session-names";

const OUR_BLOCK = /(?:```|~~~) *magic-/;

/** What a note that may be opened only to be read has in it. */
export type LookUp = "caster or table" | "other text";

/** Nothing for a note that is made to be played in: it is named so, has our blocks, or is still blank. */
export function lookUpKind(note: NoteText, games: readonly Game[], decoders: Decoders): LookUp | undefined {
  const { path, text } = note;
  if (isNamedForSession(path) || saysSession(path) || OUR_BLOCK.test(text) || inlineCastsIn(text).length > 0)
    return undefined;
  if (tablePartsIn(note, decoders, true).length > 0 || games.some((game) => hasCaster(note, game, decoders)))
    return "caster or table";
  return isBlank(text) ? undefined : "other text";
}

/** A note that was just made has at most properties and headings. */
function isBlank(text: string): boolean {
  return !text
    .replace(/^---[^]*?\n---/, "")
    .replace(/^#+ .*/gm, "")
    .trim();
}
