import { Fields } from "../../core/engine/fields";
import type { Game } from "../../core/engine/game";
import { npcFactIn, SHEET_NPC } from "../../core/engine/npc";
import type { Base } from "../../core/engine/reading";
import { isNote, noteName } from "../../core/text/links";
import { readSheet, type SheetNote } from "../../markdown/casters/read-sheet";
import { fieldsOf, propertiesOrNone } from "../../markdown/properties";
import type { NoteCache } from "../index/note-cache";

/** Reads a caster's note and, where it takes its stat block from elsewhere, lays it over that one. */
export async function readCasterNote(
  noteCache: NoteCache,
  path: string,
  campaignPath: string,
  gameOf: (properties: Fields) => Promise<Game>,
): Promise<SheetNote> {
  const read = async (name: string, text: string, heading?: string): Promise<SheetNote> => {
    const { properties, broken } = propertiesOrNone(text, noteCache.store.yaml);
    const note = readSheet(
      { name, heading, text, properties },
      await gameOf(fieldsOf(properties, name)),
      noteCache.store,
    );
    if (!broken) return note;
    // Broken properties are tolerated only beside a stat block, which is complete without them.
    const npc = npcFactIn(note.facts);
    if (!npc || npc.isGuess) throw broken;
    return {
      ...note,
      problems: [...note.problems, broken.after("Only its stat block is read, since").fault],
    };
  };
  const readNote = async (from: string, heading?: string): Promise<SheetNote> =>
    read(noteName(from), await noteCache.text(from), heading);

  /** A note of that name comes before the bestiary, unless it only tells of the creature or shows it from there. */
  const readBase = async ({ name, heading, isCreature }: Base): Promise<SheetNote | undefined> => {
    const found = noteCache.index.resolve(name, campaignPath);
    const note = found && found !== path && isNote(found) ? await readNote(found, heading) : undefined;
    if (note?.facts.some(({ key }) => key !== SHEET_NPC.key)) return note;
    const kind = note?.basedOn?.isCreature ? note.basedOn.name : isCreature && name;
    if (!kind) return note;
    const statBlock = noteCache.statBlock(kind);
    return statBlock === undefined ? undefined : read(kind, "```statblock\n" + statBlock + "\n```");
  };

  const own = await readNote(path);
  return own.basedOn ? laidOver(own, own.basedOn, await readBase(own.basedOn)) : own;
}

function laidOver(own: SheetNote, { name, line, isCreature }: Base, base: SheetNote | undefined): SheetNote {
  if (!base) {
    const nor = isCreature ? ", and which Fantasy Statblocks has not loaded" : "";
    const message = `Its stat block is based on ${name}, which has no note here to read${nor}. Write out its scores and its Spellcasting.`;
    return { ...own, problems: [...own.problems, { message, line }] };
  }
  const borrowed = base.facts.filter(({ key }) => !own.sheet.has(key)).map((fact) => ({ ...fact, line }));
  const fields = base.sheet.all.filter(({ key }) => borrowed.some((fact) => fact.key === key));
  return {
    sheet: new Fields([...fields, ...own.sheet.all], own.sheet.source),
    facts: [...own.facts, ...borrowed],
    problems: [
      ...own.problems,
      ...base.problems.map(({ message }) => ({ message: `${name}: ${message}`, line })),
    ],
  };
}
