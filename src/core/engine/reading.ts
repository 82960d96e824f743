import type { Fault } from "../text/refusal";
import type { Spell } from "./spell";

// What passes between the reader of a note and a game's grammar for it.

/** A value and the label that it stands under, or a line that has no label. Both are plain text. */
export interface Labelled {
  /** Empty for a heading, a bare list item or prose. */
  label: string;
  /** The label in lower case, with only its letters and digits. */
  key: string;
  /** A YAML list is one item to a line. */
  value: string;
  /** Counted from 1. */
  line: number;
  /** "yaml" is in the properties or in another plugin's block. */
  form: "yaml" | "heading" | "item" | "text";
  /** The headings or keys above it, outermost first. The values of one YAML map share the array. */
  within: readonly string[];
  /** The line that opens the block that it is in, such as a `statblock`. */
  block?: number;
  /** How far its line is indented. */
  indent?: number;
  /** The words of the link that it is, or opens with. */
  link?: string;
  /** The other cells of its row, in a table with a row for each thing. */
  aside?: string;
  /** For a list item that has a checkbox, or a row that is marked as prepared. */
  isTicked?: boolean;
  /** The first words on its line that are struck out. */
  struck?: string;
  /** For a line that is an embed, the link's target with its heading or block. */
  embeds?: string;
  /** Nothing but its place marks the label as one. */
  isGuess?: boolean;
}

/** One thing that was understood, under the key of the property that would state it. */
export interface Fact {
  key: string;
  items: readonly string[];
  /** What the GM is shown, where the key would mislead. */
  label?: string;
  /** Absent for what the note does not say, such as the SRD's level for a spell. */
  line?: number;
  isGuess?: boolean;
}

/** The key of the facts in `Reading.alsoNamed`. */
export const ALSO_NAMED = "also-named";

/** The key of a fact that tells what was passed over. A note may have several. */
export const NOT_READ = "not-read";

export interface Reading {
  facts: readonly Fact[];
  problems: readonly Fault[];
  /** Whether a stat block in the note could not be read at all, or names a creature of a bestiary that is not there. */
  hasUnreadStatBlock?: boolean;
  /** The spells that a caster's note names and that were not read as theirs. It looks at every word. */
  alsoNamed?: () => readonly Fact[];
}

export interface SheetReading extends Reading {
  /** Whether the note is theirs, and not an adventure that quotes them. */
  isTheirNote?: () => boolean;
  /** Properties that the facts stand in for. Any other that is written plainly wins over a fact. */
  replaces?: readonly string[];
  /** Of several, the first that casts is taken, or else the first. */
  basedOn?: readonly Base[];
  /** Every stat block in the note, in order. */
  quoted?: () => readonly Quoted[];
}

/** A stat block that can be read apart from the note that it stands in. */
export interface Quoted {
  /** Empty if no name tells it from the others. */
  name: string;
  /** All that it may be called, as by a link to its heading. */
  aliases: readonly string[];
  /** Whether the note is about it. */
  isOwn: boolean;
  /** Whether it has a trait for casting, though that may not be readable. */
  saysItCasts: boolean;
  lines: ReadonlySet<number>;
}

/** Where a note takes its stat block from. */
export interface Base {
  /** Of another note, or of a creature. */
  name: string;
  /** Picks one of several in that note. */
  heading?: string;
  /** Whether it is named as a creature, which a bestiary may have though no note does. */
  isCreature?: boolean;
  /** The keys that are not taken from it. */
  without?: readonly string[];
  /** What to report if this is the one that is taken. */
  doubts?: readonly string[];
  line: number;
}

/** The words by which a game's spell notes are read, in lower case. */
export interface SpellWords {
  classes: readonly string[];
  schools: readonly string[];
  /** Of a spell that the game has heard of, though it may not list it. */
  levelOf?: (name: string) => number | undefined;
  /** Of the paths of spell notes, those that have a twin for the edition that lists these spells. */
  otherEditions?: (paths: readonly string[], listed: readonly Spell[]) => Set<string>;
  /** Puts the facts of a note in another language into these words. */
  inEnglish?: (values: readonly Labelled[]) => readonly Labelled[];
}

export function keyOf(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\d]+/gu, "");
}

/** A value under its label as `spelt` mends it, which is then a guess. */
export function withLabelSpelt(each: Labelled, spelt: (text: string) => string): Labelled {
  const label = spelt(each.label);
  const key = keyOf(label);
  return label === each.label ? each : { ...each, label, key, isGuess: each.isGuess || key !== each.key };
}

/** A line that has lost its breaks, parted at each label that `labels` captures. */
export function partedAt(labels: RegExp, source: Labelled): Labelled[] {
  const [lead = "", ...rest] = source.value.split(labels);
  const parts = [{ ...source, value: lead }];
  for (let at = 0; at < rest.length; at += 2) {
    const [label = "", value = ""] = rest.slice(at);
    parts.push({ ...source, label, key: keyOf(label), value });
  }
  return parts;
}

export function isProperty({ form, block }: Labelled): boolean {
  return form === "yaml" && block === undefined;
}

/** Its label and value as one line. */
export function textOf({ label, value }: Labelled): string {
  return label ? `${label}: ${value}` : value;
}

export function factFor(facts: readonly Fact[], ...keys: string[]): Fact | undefined {
  return facts.find(({ key }) => keys.includes(key));
}

export function factFrom({ line, isGuess }: Labelled, key: string, ...items: string[]): Fact {
  return { key, items, line, isGuess };
}

/**
 * Finds labels that nothing marks but their words: one before a dash, or alone on the line above its value, as
 * a web page has it. `labels` matches their keys.
 */
export function withBareLabels(values: readonly Labelled[], labels: RegExp): Labelled[] {
  const joined: Labelled[] = [];
  for (const each of values) {
    const last = joined.at(-1);
    const label = (last && (last.label ? !last.value && last.label : last.value)) || "";
    const isBare = !each.label && each.form !== "heading" && each.form !== "yaml";
    const [, lead = "", rest = ""] = (isBare && /^(.{2,30}?) ?[-–—=] (.+)/.exec(each.value)) || [];
    if (labels.test(keyOf(lead)))
      joined.push({ ...each, label: lead, key: keyOf(lead), value: rest, isGuess: true });
    else if (
      last &&
      isBare &&
      // An empty cell has no value below its table.
      !(last.label && last.indent === undefined && each.indent !== undefined) &&
      label.length < 30 &&
      labels.test(keyOf(label)) &&
      !labels.test(keyOf(each.value))
    )
      joined[joined.length - 1] = { ...each, label, key: keyOf(label), within: last.within, isGuess: true };
    else joined.push(each);
  }
  return joined;
}
