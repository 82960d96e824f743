import { countOf, d, formatDice, highest, lowest, parseDice, type Dice } from "../../core/dice/notation";
import { faceOfD66 } from "../../core/tables/d66";
import { amountOf } from "../../core/tables/modifier";
import { formatDie, type Table, type TableProblem } from "../../core/tables/table";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import { plainText } from "../plain-text";
import type { RowDraft, TableDraft } from "./drafts";
import { titleAbove } from "./find-grids";
import { diceIn, diceOrNone, isGeneric, rollIn } from "./headers";
import { startOf } from "./keys";
import { modifierIn, scalesDie } from "./modifiers";

const MOST_TABLE_DICE = 20;
/** A roll that succeeds or fails picks no row. */
const CHECK = /\b(?:against|DC|to hit|check|save)\b/i;
/** Dice that say how long or how much, and not which row. */
const AMOUNT =
  /\blast(?:s|ing) .*|\b\d*d\d+(?: ?[-+×x] ?\d+)? (?:(?:round|minute|hour|day)s\b|(?:\w+ )?damage)/gi;
const DATE = /^(?:\d+[-/ ][a-z]{3}\b|[a-z]{3}[-/ ]\d|\d+[-/.]\d+[-/.]\d)/i;

/** An entry at one unbroken run of rolls. */
export interface Placed {
  from: number;
  to: number;
  entry: RowDraft;
}

type Die = Pick<Table, "dice" | "modifier">;
export type Report = (message: string, line?: number, kind?: TableProblem["kind"]) => void;

/** The die that a table's header or caption states, or that the text above it states and its rows bear out. */
export function statedDie(draft: TableDraft): string | undefined {
  const { keyHeader, columns, titles, grid, entries } = draft;
  const top = keyHeader === undefined ? entries.length : topOf(entries);
  const fits = (die: string): boolean => highest(diceOrNone(die)) === top;
  const inHeader = diceIn(keyHeader ?? "");
  if (inHeader[0]) return (highest(diceOrNone(inHeader[0])) < top && inHeader.find(fits)) || inHeader[0];
  const near = [
    ...titles,
    ...grid.lead,
    ...grid.headings.slice(0, 1),
    ...columns,
    diceIn(grid.toRoll ?? "")[0] ?? "",
  ];
  const rolled = (words: string): string[] => diceIn(plainText(words).replace(AMOUNT, ""));
  const named = [modifiedAbove(draft) ?? "", ...titles, titleAbove(grid) ?? ""];
  return near.flatMap(rolled).find(fits) ?? named.flatMap(rolled)[0];
}

/** "Roll a d20 and add your level", just above rows that run past the die and are not percentile. */
function modifiedAbove({ keyHeader, grid, entries }: TableDraft): string | undefined {
  if (keyHeader !== "" && !/roll|result|total/i.test(keyHeader ?? "")) return undefined;
  // Further off, a die and a plain number are more often an amount.
  const words =
    rollIn(grid.lead[0] ?? "") ?? (typeof modifierIn(grid.toRoll ?? "") === "string" && grid.toRoll);
  if (!words || CHECK.test(words) || modifierIn(words) === undefined) return undefined;
  const top = topOf(entries);
  return top < 100 && top > highest(diceOrNone(diceIn(words)[0])) ? words : undefined;
}

/** Settles the die and each entry's rolls, and reports each guess. */
export function numberingOf(
  draft: TableDraft,
  report: Report,
): Die & { placed: Placed[]; d66?: "renumbered" | "as written" } {
  const { entries, keyHeader, columns, line } = draft;
  const stated = readDice(statedDie(draft) ?? "", line);
  if (keyHeader === undefined) {
    const count = entries.length;
    const dice = stated && fitsRows(stated, count) ? stated : d(count);
    const cause = stated ? `${formatDice(stated)} does not fit the number of entries` : "no die is stated";
    const message = `There is no roll column and ${cause}, so each entry${columns.some(Boolean) ? " below the header" : ""} has an even chance of 1 in ${count}.`;
    if (dice !== stated) report(message, line, "other die");
    const foot = lowest(dice);
    return { dice, placed: entries.map((entry, at) => ({ from: foot + at, to: foot + at, entry })) };
  }

  const placed: Placed[] = [];
  for (const entry of entries) {
    if (!entry.key) report(`${unreadable(entry.written)}, so its row is left out.`, entry.line);
    for (const { from, to } of entry.key ?? []) placed.push({ from, to, entry });
  }
  const foot = placed.reduce((least, { from }) => Math.min(least, Math.max(from, 1)), Infinity);
  const top = topOf(entries);
  const dice = stated ?? readDice(likelyDie(foot, top, entries[0]?.written ?? ""), line)!;
  const die = formatDice(dice);
  if (!stated && !/^d100+$/.test(die)) {
    const message = `No die is stated. Rows run from ${foot} to ${top}, so it rolls ${die}. Put the die in the header to be sure.`;
    report(message, line, "no die");
  }
  const modifier = modifierOf(draft, dice, [foot, top], report);
  const isD66 = die === "d66" && [11, 11 + amountOf(modifier).plus].includes(foot);
  if (isD66) report("A d66 is rolled as a d36, with the same odds and the rows in order.", line);
  if (isD66 && !modifier) {
    for (const each of placed)
      [each.from, each.to] = [faceOfD66(each.from), faceOfD66(Math.min(each.to, 66))];
    return { dice: d(36), placed, d66: "renumbered" };
  }
  const [least, most] = reachOf({ dice, modifier });
  for (const [at, each] of placed.entries()) {
    if (each.to === 0 && each.from === 0 && die === "d10" && top < 10) each.from = each.to = 10;
    // "10 or less" leaves a lower row above it its rolls.
    const above = at > 0 && placed[0]!.from <= least ? placed[at - 1]!.to : Infinity;
    if (each.from === -Infinity) each.from = above < each.to ? above + 1 : Math.min(least, each.to);
    if (each.to === Infinity) each.to = Math.max(most, each.from);
  }
  return isD66 ? { dice: d(36), modifier, placed, d66: "as written" } : { dice, modifier, placed };
}

/** What the header, or else the line above, adds to the dice. The rows run from `foot` to `top`. */
function modifierOf(
  draft: TableDraft,
  dice: Dice,
  [foot, top]: [number, number],
  report: Report,
): Die["modifier"] {
  const { keyHeader = "", entries, line } = draft;
  const die = formatDice(dice);
  const above = modifiedAbove(draft) ?? "";
  const isAbove = formatDice(diceOrNone(diceIn(above)[0])) === die;
  const isSubtracted = (name: string): boolean =>
    entries.some(({ key }) => key && startOf(key) < lowest(dice)) ||
    (/^\p{Ll}/u.test(name) && !isGeneric(name));
  const modifier = modifierIn(keyHeader, isSubtracted) ?? modifierIn(isAbove ? above : "");
  if (scalesDie(keyHeader))
    report(`The header does more than add to its die, and only ${die} is rolled.`, line, "other die");
  if (typeof modifier === "number" && foot === (die === "d66" ? 11 : lowest(dice)) && top === highest(dice)) {
    report(`The header modifies its die, but the rows fit the die alone, so only ${die} is rolled.`, line);
    return undefined;
  }
  for (const { name, factor } of amountOf(modifier).missing) {
    const change = factor < 0 ? `subtracts ${name} from` : `adds ${name} to`;
    report(
      `The table ${change} the die. Give it as the roll's bonus, unless the cast supplies it.`,
      line,
      "other die",
    );
  }
  return modifier;
}

/** Whether dice have one roll for each row. */
export function fitsRows(dice: Dice, rows: number): boolean {
  return highest(dice) - lowest(dice) + 1 === rows;
}

/** One message for each run of them, since a table in the making may have dozens. */
export function reportEmptyRows(
  placed: readonly Placed[],
  isEmpty: (at: number) => boolean,
  report: Report,
): void {
  let first: RowDraft | undefined;
  for (const [at, row] of placed.entries()) {
    if (!isEmpty(at)) continue;
    first ??= row.entry;
    if (isEmpty(at + 1)) continue;
    const [from, to] = [excerpt(first.written), excerpt(row.entry.written)];
    const rows =
      first === row.entry
        ? `Row ${from} has no text, so it is`
        : `Rows ${from} to ${to} have no text, so they are`;
    report(`${rows} left out.`, first.line);
    first = undefined;
  }
}

/** Reports gaps, overlaps, and rows that the die cannot reach. */
export function checkCoverage(die: Die, placed: readonly Placed[], report: Report): void {
  const [foot, top] = reachOf(die);
  const rolls = (from: number, to: number): string =>
    from === to ? `a roll of ${from}` : `rolls of ${from} to ${to}`;
  const label = ({ written, line }: RowDraft): string => `${plainText(written)} (line ${line})`;
  let furthest: RowDraft | undefined;
  let reached = foot - 1;
  for (const { from, to, entry } of [...placed].sort((a, b) => a.from - b.from)) {
    if (from > reached + 1 && reached < top) {
      const gap = rolls(reached + 1, Math.min(from - 1, top));
      report(`No row covers ${gap}.`, entry.line, furthest ? undefined : "late start");
    } else if (furthest && from <= reached) {
      const overlap = rolls(from, Math.min(to, reached));
      report(`Two rows claim ${overlap}: ${label(furthest)} and ${label(entry)}.`, entry.line);
    }
    if (to > reached) [furthest, reached] = [entry, to];
  }
  const [first, ...more] = new Set(
    placed.flatMap(({ from, to, entry }) => (from < foot || to > top ? entry : [])),
  );
  if (first && typeof die.modifier !== "string") {
    const row = plainText(first.written);
    const rows = more[0] ? `${more.length + 1} rows, from ${row} on, go` : `Row ${row} goes`;
    const message = `${rows} beyond the die: ${formatDie(die)} rolls ${foot} to ${top}, unless the roll has a bonus.`;
    report(message, first.line, "other die");
  }
  if (reached < top) report(`No row covers ${rolls(reached + 1, top)}.`, furthest?.line, "other die");
}

function reachOf({ dice, modifier }: Die): [number, number] {
  const { plus } = amountOf(modifier);
  return [lowest(dice) + plus, highest(dice) + plus];
}

/** The highest roll that is written. */
export function topOf(entries: readonly RowDraft[]): number {
  let top = 1;
  for (const { key = [] } of entries)
    for (const { from, to } of key) top = Math.max(top, to === Infinity ? from : to);
  return top;
}

/** Whether the highest roll is the number of rows. */
export function countsFromOne(entries: readonly RowDraft[]): boolean {
  return topOf(entries) === entries.length;
}

function likelyDie(foot: number, top: number, firstKey: string): string {
  if (foot > 1 && foot <= 4 && [4, 6, 8, 10, 12, 20].includes(top / foot)) return `${foot}d${top / foot}`;
  // Keys padded with zeros are percentile, even where the last few are missing.
  const percentile = 10 ** (/^0\d+/.exec(firstKey)?.[0].length ?? 0);
  return `d${top > percentile * 0.9 && top < percentile ? percentile : top}`;
}

function readDice(notation: string, line: number): Dice | undefined {
  const dice = orRefusal(() => parseDice(notation));
  if (dice instanceof Refusal) throw new Refusal(dice.reason, line);
  if (dice && countOf(dice) > MOST_TABLE_DICE)
    throw new Refusal(`A table may roll at most ${MOST_TABLE_DICE} dice.`, line);
  return dice;
}

function unreadable(written: string): string {
  const cause = DATE.test(written) ? " (a spreadsheet may have made a date of it)" : "";
  return written ? `'${excerpt(written)}' is not a roll${cause}` : "A roll is missing";
}
