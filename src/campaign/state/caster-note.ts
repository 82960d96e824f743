import { Fields } from "../../core/engine/fields";
import type { Game } from "../../core/engine/game";
import { npcFactIn } from "../../core/engine/npc";
import { isNote, noteName } from "../../core/text/links";
import { readSheet, type SheetNote } from "../../markdown/casters/read-sheet";
import { fieldsOf, propertiesOrNone } from "../../markdown/properties";
import type { NoteCache } from "../index/note-cache";

/** Reads a caster's note and, where it takes its stat block from another note, lays it over that one. */
export async function readCasterNote(
  noteCache: NoteCache,
  path: string,
  campaignPath: string,
  gameOf: (properties: Fields) => Promise<Game>,
): Promise<SheetNote> {
  const read = async (from: string, heading?: string): Promise<SheetNote> => {
    const [name, text] = [noteName(from), await noteCache.text(from)];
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
  const own = await read(path);
  if (!own.basedOn) return own;

  const { name, heading, line } = own.basedOn;
  const basePath = noteCache.index.resolve(name, campaignPath);
  if (!basePath || basePath === path || !isNote(basePath)) {
    const message = `Its stat block is based on ${name}, which has no note here to read. Write out its scores and its Spellcasting.`;
    return { ...own, problems: [...own.problems, { message, line }] };
  }
  const base = await read(basePath, heading);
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
