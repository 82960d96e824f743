import { linesOf } from "./lines";
import { parseOutline, type Outline } from "./parse-outline";
import { plainOutline } from "./plain-outline";

// Many GMs keep one log for a whole campaign. It is cut, between entries, into parts that read the same alone
// as in the note. What is read from a part is kept for as long as its text stays the same.

/** A stretch of a note. All but the first begin with an entry, outside any fence, comment or list. */
interface Part {
  readonly text: string;
  readonly outline: Outline;
  readonly isLast: boolean;
}

/** A part, and the offset and line at which it stands in the note's present text. */
interface Section {
  part: Part;
  from: number;
  line: number;
}

interface Note {
  text: string;
  sections: Section[];
}

const HEADER = "> [!magic-cast";
const PART_LENGTH = 8000;
/** A shorter note is quicker to parse whole. */
const LONG_NOTE = 4 * PART_LENGTH;
const MOST_LONG_NOTES = 3;

/** The latest first. */
let longNotes: Note[] = [];
let lastShortNote: Note | undefined;

export function sectionsOf(text: string): readonly Section[] {
  const known = [lastShortNote, ...longNotes].find((note) => note?.text === text);
  if (known) return Object.assign(known, { text }).sections;
  if (text.length < LONG_NOTE || !text.includes(HEADER)) {
    lastShortNote = { text, sections: [{ part: lastPart(text), from: 0, line: 0 }] };
    return lastShortNote.sections;
  }
  const earlier = longNotes.find(({ sections }) => {
    return text.startsWith(sections[0]!.part.text) || text.endsWith(sections.at(-1)!.part.text);
  });
  const note = { text, sections: cut(text, earlier) };
  longNotes = [note, ...longNotes.filter((other) => other !== earlier)].slice(0, MOST_LONG_NOTES);
  return note.sections;
}

/** Enough of a note to edit between two offsets: the parts that hold them, and those that they touch. */
export function stretchAround(text: string, from: number, to = from): { text: string; offset: number } {
  const near = sectionsOf(text).filter(
    (each) => each.from <= to && each.from + each.part.text.length >= from,
  );
  return { text: near.map(({ part }) => part.text).join(""), offset: near[0]?.from ?? 0 };
}

/** For when a note is deleted, which may be one of those that are kept. */
export function forgetSections(): void {
  longNotes = [];
  lastShortNote = undefined;
}

/** Reads each part once. `lower` moves what was read, whose lines are counted within the part, down the note. */
export function bySection<Value>(
  read: (part: Part) => Value,
  lower: (value: Value, lines: number) => Value = (value) => value,
): (sections: readonly Section[]) => Value[] {
  const known = new WeakMap<Part, { own: Value; line: number; placed: Value }>();
  return (sections) =>
    sections.map(({ part, line }) => {
      const before = known.get(part);
      if (before?.line === line) return before.placed;
      const own = before ? before.own : read(part);
      const placed = line === 0 ? own : lower(own, line);
      known.set(part, { own, line, placed });
      return placed;
    });
}

/** Makes a test of whether any part of a note passes this one. */
export function anyPart(test: (part: Part) => boolean): (text: string) => boolean {
  const results = bySection(test);
  return (text) => results(sectionsOf(text)).includes(true);
}

/** As `flat`, which is many times slower. */
export function joined<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return ([] as Item[]).concat(...lists);
}

function cut(text: string, earlier: Note | undefined): Section[] {
  // A part that is unchanged is as far from the start of the note as it was, or as far from its end.
  const growth = text.length - (earlier?.text.length ?? 0);
  const fromStart = new Map<number, Part>();
  const fromEnd = new Map<number, Part>();
  for (const { part, from } of earlier?.sections ?? []) {
    fromStart.set(from, part);
    fromEnd.set(from + growth, part);
  }
  const sections: Section[] = [];
  for (let from = 0, line = 0; from < text.length;) {
    const isHere = (part: Part | undefined): boolean => {
      const to = from + (part?.text.length ?? 0);
      return (
        text.slice(from, to) === part?.text &&
        (part.isLast ? to === text.length : text.startsWith(HEADER, to))
      );
    };
    const part = [fromStart.get(from), fromEnd.get(from)].find(isHere) ?? partAt(text, from, fromEnd);
    sections.push({ part, from, line });
    from += part.text.length;
    line += part.outline.lines.length;
  }
  return sections;
}

function partAt(text: string, from: number, knownStarts: ReadonlyMap<number, Part>): Part {
  // A slice would keep this whole version of the note in memory.
  const copy = (to?: number): string => structuredClone(text.slice(from, to));
  const entries = /\n\r?\n(?=> \[!magic-cast)/g;
  entries.lastIndex = from;
  for (let least = 0; entries.test(text);) {
    const length = entries.lastIndex - from;
    if (length < least || (length < PART_LENGTH && !knownStarts.has(entries.lastIndex))) continue;
    const part = innerPart(copy(entries.lastIndex));
    if (part) return part;
    least = 2 * length;
  }
  return lastPart(copy());
}

/** Nothing if something that the text opens would swallow the entry that follows it. */
function innerPart(text: string): Part | undefined {
  const lines = linesOf(text).slice(0, -1);
  const plain = plainOutline(lines);
  if (plain) return { text, isLast: false, outline: plain };
  lines.push(">");
  const { blocks, fences, hidden } = parseOutline(lines, false);
  lines.pop();
  if (blocks.pop()?.first !== lines.length) return undefined;
  return { text, isLast: false, outline: { lines, blocks, fences, hidden: hidden.subarray(0, -1) } };
}

function lastPart(text: string): Part {
  let parsed: Outline | undefined;
  return {
    text,
    isLast: true,
    get outline() {
      if (parsed) return parsed;
      const lines = linesOf(text);
      return (parsed = plainOutline(lines) ?? parseOutline(lines));
    },
  };
}
