import { Fields } from "../../core/engine/fields";
import type { Game } from "../../core/engine/game";
import type { Quoted, SheetReading } from "../../core/engine/reading";
import { once } from "../../core/text/memoized";
import { foldKey } from "../../core/text/names";
import { gather, type Gathered } from "../labels/gather";
import type { Decoders } from "../plain-text";
import { fieldsOf, lineOfProperty, recordOf, type Properties } from "../properties";
import { readDeclared } from "./declared-values";

/** A long backstory may stand above the figures, but a note that is a whole book is no sheet. */
const MOST_LINES = 3000;
/** A stat block that goes on past this line may have been cut short. */
const LAST_WHOLE_LINE = MOST_LINES - 10;
/** One that began before this line has ended by then, and what goes on is the story of a session. */
const LAST_SAFE_START = MOST_LINES - 300;

export interface SheetNote extends SheetReading {
  /** The note's properties, with what was found elsewhere in it under the keys of a sheet. */
  sheet: Fields;
  statBlocks: () => readonly StatBlock[];
}

export interface StatBlock extends Quoted {
  /** As a note of that name would be read, if it held nothing else. */
  read: () => SheetNote;
}

interface Note {
  name: string;
  /** Picks one of several creatures. */
  heading?: string;
  text: string;
  properties: Properties;
}

/** A property that is written plainly wins over the rest of the note. */
export function readSheet(note: Note, game: Game, decoders: Decoders): SheetNote {
  const terms = (): string[] => [...game.spells.map(({ name }) => name), ...(game.spellWords?.classes ?? [])];
  return sheetFrom(gather(note, decoders, MOST_LINES, terms, game.headerInEnglish), note, game);
}

function sheetFrom({ values, problems, hasUnreadStatBlock }: Gathered, note: Note, game: Game): SheetNote {
  const written = fieldsOf(note.properties, note.name, note.text);
  const names = [note.name, ...["name", "title", "aliases"].flatMap((key) => written.items(key))];
  const reading = game.readSheet?.(values, names, note.heading) ?? readDeclared(values, names, game);

  const plain = new Fields(
    written.all.filter(
      ({ key }) => isPlain(note.properties[key]) && !reading.replaces?.includes(foldKey(key)),
    ),
  );
  const found = reading.facts.filter(({ key }) => !plain.has(key));
  const fields = [...new Set([...found.map(({ key }) => key), ...(reading.replaces ?? [])])].map((key) => ({
    key,
    items: [...new Set(found.flatMap((fact) => (fact.key === key ? fact.items : [])))],
  }));
  const known = [...game.sheet, ...reading.facts].map(({ key }) => foldKey(key));
  const inProperties = plain.all
    .filter(({ key }) => known.includes(foldKey(key)) || /^magic/i.test(key))
    .map(({ key, items }) => ({ key, items, line: lineOfProperty(note.text, key) }));
  // The properties are about the whole note: an encounter's level is no caster's.
  const readApart = ({ name, lines }: Quoted): SheetNote => {
    const isOwn = ({ line = 0 }: { line?: number }): boolean => lines.has(line);
    const part = {
      values: values.filter(isOwn),
      problems: problems.filter(isOwn),
      hasUnreadStatBlock: false,
    };
    return sheetFrom(part, { name, text: "", properties: {} }, game);
  };
  const statBlocks = (): StatBlock[] =>
    (reading.quoted?.() ?? [])
      .filter(({ lines }) => Math.max(...lines) < LAST_WHOLE_LINE || Math.min(...lines) < LAST_SAFE_START)
      .map((each) => ({ ...each, read: once(() => readApart(each)) }));
  return {
    sheet: new Fields([...written.all, ...fields], note.name),
    facts: [...inProperties, ...found],
    problems: [...problems, ...reading.problems],
    hasUnreadStatBlock,
    alsoNamed: reading.alsoNamed,
    basedOn: reading.basedOn,
    isTheirNote: reading.isTheirNote,
    statBlocks: once(statBlocks),
  };
}

/** Text, or a list whose items are text or single pairs such as "Warlock: 5". */
function isPlain(value: unknown): boolean {
  return Array.isArray(value)
    ? value.every((item) => Object.keys(recordOf(item)).length < 2)
    : recordOf(value) !== value;
}
