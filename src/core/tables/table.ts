import { countOf, d, formatDice, highest, lowest, type Dice } from "../dice/notation";
import type { Timing } from "../ledger/timing";
import { noteName, parseLink } from "../text/links";
import { Refusal, type Fault } from "../text/refusal";
import { amountOf, formatModifier, type Modifier } from "./modifier";

export interface Table {
  /** A built-in name such as "major-phenomenon", or the link that a GM's table was read from. */
  id: string;
  name: string;
  dice: Dice;
  /** What its header adds to the die. */
  modifier?: Modifier;
  rows: readonly Row[];
  /** The rules that a row may name, here or in a GM's table that stands in for this one. "N" is any number. */
  rules?: readonly string[];
  /** The outcome of a roll on this table alone. */
  outcome?: string;
  /** Makes a result a phenomenon callout of this severity. */
  severity?: string;
  /** The name of a command that rolls on it. */
  command?: string;
  /** Our own invention, standing in for a table that the game's source lacks or may not share. */
  original?: boolean;
  /** Gaps, overlaps and guesses. The table is usable all the same. */
  problems?: readonly TableProblem[];
  /** For one that has a column for each region or time of day, a link to each. */
  columns?: readonly { name: string; link: string; isRead: boolean }[];
  source?: TableSource;
}

/** For a GM's table: the line of its header and of each row, and what was guessed. */
interface TableSource {
  line: number;
  rowLines: readonly number[];
  isDieGuessed: boolean;
  /** Its dice are a d36, and this is how its rows are numbered. */
  d66?: "renumbered" | "as written";
  areEffectsGuessed: boolean;
  /** The headers of the columns that were taken for parts of one result. */
  joined: readonly string[];
}

export interface TableProblem extends Fault {
  /**
   * These are no fault in a table that is only looked up. An extension may have "no die" or a "late start",
   * and "extension" is a doubt about how it was joined on.
   */
  kind?: "no die" | "late start" | "other die" | "other columns" | "extension";
}

export interface Row {
  from: number;
  to: number;
  /** Dice in it are rolled. `{spell level}` and the like are filled in first, where the caller knows them. */
  text: string;
  lasts?: readonly RowEffect[];
  /** Names a consequence that the game carries out, such as "draining". */
  rule?: string;
  /** Tables whose results belong in its text, each in the place of its link. */
  rolls?: readonly NestedRoll[];
  /** The id or link of a table to roll on next. */
  next?: string;
  /** What its words say to roll on after that, as in "Roll 1d4 times on [[Gems]]". */
  further?: readonly NestedRoll[];
  /** In order, how its words say to roll on those tables. Absent if they only say to. */
  ways?: readonly WayToRoll[];
  /** Those of its links that only its words for the GM lead to. */
  forGm?: readonly string[];
}

export interface NestedRoll {
  link: string;
  /** How many results: "2", or "1d4". One if absent. */
  count?: string;
}

/** "Roll 1d4+1 on [[Gems]]", or "Roll on [[Gems]] with +4". */
export interface WayToRoll {
  link: string;
  /** In place of the table's own. `words` begin with them, and there they are not rolled. */
  die?: Pick<Table, "dice" | "modifier"> & { words: string };
  bonus?: Modifier;
}

export interface RowEffect {
  name: string;
  on: "caster" | "place";
  timing: Timing;
  /** How it bears on later casts, such as "no casting". Commas separate several. */
  rule?: string;
  /** Multiplies the span: 1d10 minutes is one minute, times 1d10. */
  times?: Dice;
  /** Added to that roll, as in 1d4 + 1 rounds. */
  plus?: number;
  /** In place of those two, a sum with a name in it, which only the roll can work out: "{spell level}d4". */
  count?: string;
}

/** Numbers rows from 1, for a table with one row to each face of its die. */
export function onePerFace(rows: readonly Omit<Row, "from" | "to">[]): Pick<Table, "dice" | "rows"> {
  return {
    dice: d(rows.length),
    rows: rows.map((row, index) => ({ from: index + 1, to: index + 1, ...row })),
  };
}

/** "d20", or "d6+1". */
export function formatDie({ dice, modifier, source }: Pick<Table, "dice" | "modifier" | "source">): string {
  return (
    (source?.d66 === "as written" ? "d66" : formatDice(dice)) +
    (typeof modifier === "number" ? formatModifier(modifier) : "")
  );
}

/** "Loot › Gems", for a link to a part of a note. */
export function nameOfLink(idOrLink: string): string {
  const { target = "", part = "", name = idOrLink } = parseLink(idOrLink) ?? {};
  return part ? [noteName(target), ...part.split("#")].filter(Boolean).join(" › ") : name;
}

/** Every table that a row rolls on or leads to. */
export function linksOf({ rolls = [], next, further = [] }: Row): string[] {
  return [...rolls, ...(next ? [{ link: next }] : []), ...further].map(({ link }) => link);
}

/** A row's text with the link of each nested roll replaced, in order. */
export function withRolls(
  text: string,
  rolls: readonly NestedRoll[],
  replace: (roll: NestedRoll, index: number) => string,
): string {
  let done = "";
  let rest = text;
  rolls.forEach((roll, index) => {
    const at = rest.indexOf(roll.link);
    if (at < 0) return;
    done += rest.slice(0, at) + replace(roll, index);
    rest = rest.slice(at + roll.link.length);
  });
  return done + rest;
}

const rowsByTotal = new WeakMap<Table, Row[][]>();

/** Exactly one row, unless the table has a gap or an overlap there. */
export function rowsAt(table: Table, total: number): readonly Row[] {
  // Only a modifier or Fate dice reach these, so they are not indexed.
  if (total < 0 || total > highest(table.dice))
    return table.rows.filter(({ from, to }) => from <= total && total <= to);
  let index = rowsByTotal.get(table);
  if (!index) {
    index = [];
    const top = highest(table.dice);
    for (const row of table.rows) {
      for (let face = Math.max(0, row.from); face <= Math.min(row.to, top); face++)
        (index[face] ??= []).push(row);
    }
    rowsByTotal.set(table, index);
  }
  return index[total] ?? [];
}

/** Adds rows after the last, on a larger die. */
export function extended(table: Table, extra: Table): Table {
  const [die, ...others] = table.dice;
  if (die?.count !== 1 || die.isFate || table.modifier || others.length > 0) {
    throw new Refusal(`${table.name} rolls ${formatDie(table)}, so it can be replaced but not extended.`);
  }
  // They may be numbered from 1, or carry on from the table's end.
  const isCarriedOn = extra.rows.every((row) => row.from > die.sides);
  const shift = isCarriedOn ? 0 : die.sides + 1 - lowest(extra.dice) - amountOf(extra.modifier).plus;
  const added = extra.rows.map((row) => moved(row, shift));
  const sides = added.reduce((top, row) => Math.max(top, row.to), die.sides);
  const first = added.reduce((least, row) => Math.min(least, row.from), Infinity);
  const own = table.rows.flatMap((row) => pastTheDie(row, Math.max(first, die.sides + 1), sides));
  const doubts = extensionDoubts(table, extra, isCarriedOn ? 0 : sides - die.sides);
  return {
    ...table,
    dice: d(sides),
    rows: [...own, ...added].sort((a, b) => Number(a.from > sides) - Number(b.from > sides)),
    problems: [
      ...doubts.map((message) => ({ message, kind: "extension" as const })),
      ...(table.problems ?? []),
    ],
    source: undefined,
  };
}

function moved(row: Row, by: number): Row {
  return { ...row, from: row.from + by, to: row.to + by };
}

/** Rolls that only a bonus reached, such as "7+" on a d6, make way for the new ones from `first` to `last`. */
function pastTheDie(row: Row, first: number, last: number): Row[] {
  if (row.to < first) return [row];
  const beyond = moved({ ...row, from: Math.max(row.from, first) }, last - first + 1);
  return row.from < first ? [{ ...row, to: first - 1 }, beyond] : [beyond];
}

/** How the new rows' odds differ from what their own table says. `faces` is what they add, unless the GM numbered them so. */
function extensionDoubts(table: Table, extra: Table, faces: number): string[] {
  const sides = highest(table.dice);
  const ignored = amountOf(extra.modifier).missing.map(({ name }) => name);
  const doubts = [
    countOf(extra.dice) > 1 && `rolls ${formatDice(extra.dice)}, but each of its totals is one face`,
    ignored.length > 0 && `goes by ${ignored.join(" and ")}, which does not count`,
    faces >= sides && faces > extra.rows.length && `takes ${faces} of the ${sides + faces} rolls`,
  ];
  return doubts.flatMap((doubt) =>
    doubt
      ? `${extra.name} ${doubt} as a part of ${table.name}. Number its rows from ${sides + 1}, with the rolls that each should have.`
      : [],
  );
}
