import type { Game } from "../../core/engine/game";
import { noteName } from "../../core/text/links";
import { foldKey } from "../../core/text/names";
import type { Decoders } from "../plain-text";
import type { Properties } from "../properties";
import { readSheet } from "./read-sheet";

const CREATURE_KEYS = ["statblock", "cr", "challenge", "challengerating"];
const CREATURE = /(?:^|[#/-])(?:monsters?|bestiary|creatures?|npcs?)(?:\/|$)/i;

/** Whose note it is shows near its top, and this many characters are read at each save. */
const OPENING_LENGTH = 10_000;

/** Whether a note is a monster's or an NPC's, from its path and metadata alone. */
export function looksLikeCreature(path: string, tags: readonly string[], properties: Properties): boolean {
  const { cssclass, cssclasses, type } = properties;
  const kinds = [path, ...tags, cssclass, cssclasses, type].flat();
  return (
    Object.keys(properties).some((key) => CREATURE_KEYS.includes(foldKey(key))) ||
    kinds.some((kind) => typeof kind === "string" && CREATURE.test(kind))
  );
}

/** Whether its text shows a note to be one caster's. */
export function isCastersNote(
  { path, text, properties }: { path: string; text: string; properties: Properties },
  game: Game,
  decoders: Decoders,
): boolean {
  const name = noteName(path);
  if (!game.readSheet) return false;
  return !!readSheet(
    { name, text: text.slice(0, OPENING_LENGTH), properties },
    game,
    decoders,
  ).isTheirNote?.();
}
