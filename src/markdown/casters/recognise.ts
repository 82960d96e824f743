import type { Game } from "../../core/engine/game";
import { npcFactIn } from "../../core/engine/npc";
import { factFor } from "../../core/engine/reading";
import { noteName } from "../../core/text/links";
import { foldKey } from "../../core/text/names";
import type { Decoders } from "../plain-text";
import type { Properties } from "../properties";
import { readSheet, type SheetNote } from "./read-sheet";

const CREATURE_KEYS = ["statblock", "cr", "challenge", "challengerating"];
const CREATURE = /(?:^|[#/-])(?:monsters?|bestiary|creatures?|npcs?)(?:\/|$)/i;
/** As tags, these would mark a session's note too. */
const ENEMY_FOLDER = /(?:^|\/)(?:npc's|enemies|villains?)\//i;

/** Whose note it is shows near its top, and this many characters are read at each save. */
const OPENING_LENGTH = 10_000;

/** Whether a note is a monster's or an NPC's, from its path and metadata alone. */
export function looksLikeCreature(path: string, tags: readonly string[], properties: Properties): boolean {
  const { cssclass, cssclasses, type } = properties;
  const kinds = [path, ...tags, cssclass, cssclasses, type].flat();
  return (
    ENEMY_FOLDER.test(path) ||
    Object.keys(properties).some((key) => CREATURE_KEYS.includes(foldKey(key))) ||
    kinds.some((kind) => typeof kind === "string" && CREATURE.test(kind))
  );
}

export interface NoteText {
  path: string;
  text: string;
  properties: Properties;
}

/** Whether its text shows a note to be one caster's. */
export function isCastersNote(note: NoteText, game: Game, decoders: Decoders): boolean {
  return !!readOpening(note, game, decoders)?.isTheirNote?.();
}

/** Whether it has anyone's class or stat block, though it may be an adventure that quotes them. */
export function hasCaster(note: NoteText, game: Game, decoders: Decoders): boolean {
  if (!game.readSheet) return isCastersNote(note, game, decoders);
  const { facts = [], basedOn = [] } = readOpening(note, game, decoders) ?? {};
  return basedOn.length > 0 || !!(factFor(facts, "class", "spell-dc") ?? npcFactIn(facts));
}

/** A game with no grammar reads labels as common as Level, so the note must also have one of its own. */
function readOpening(
  { path, text, properties }: NoteText,
  game: Game,
  decoders: Decoders,
): SheetNote | undefined {
  const opening = { name: noteName(path), text: text.slice(0, OPENING_LENGTH), properties };
  const reading = readSheet(opening, game, decoders);
  return game.readSheet || game.recognises(reading.sheet) ? reading : undefined;
}
