import { isNpcSheet, SHEET_NPC } from "../../core/engine/npc";
import { factFor, type Reading } from "../../core/engine/reading";
import type { SheetNote, StatBlock } from "./read-sheet";

export function casts(note: Reading | undefined): boolean {
  return !!factFor(note?.facts ?? [], "spell-dc", "magic-slots", "spells");
}

/** Whether a stat block has spells, or recalls a creature that may. */
export function mayCast({ saysItCasts, read }: StatBlock): boolean {
  return saysItCasts || casts(read()) || !!read().basedOn?.length;
}

/** The enemies that can be told from a note's own by name. In a player's note, any are allies and shapes. */
export function namedEnemiesIn(note: SheetNote): StatBlock[] {
  const isEnemies = isNpcSheet(note.sheet);
  if (!isEnemies && (note.sheet.has(SHEET_NPC.key) || note.isTheirNote?.())) return [];
  return note
    .statBlocks()
    .filter(({ name, isOwn, read }) => name && !isOwn && (isEnemies || isNpcSheet(read().sheet)));
}

/** Whether a link to the whole note would not say which creature is meant. */
export function holdsSeveral(note: SheetNote): boolean {
  const all = note.statBlocks();
  // An only stat block need not be read a second time to tell.
  return all.length > 1 && all.filter((each) => each.name || each.isOwn || mayCast(each)).length > 1;
}

/** Those whom the GM is offered, beside or in place of the note itself. */
export function castersAmong(note: SheetNote): StatBlock[] {
  return holdsSeveral(note) ? namedEnemiesIn(note).filter(mayCast) : [];
}
