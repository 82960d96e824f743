import { countOf, d, formatDice, highest, lowest, parseDice, type Dice } from "../../core/dice/notation";
import { formatDie, type TableProblem } from "../../core/tables/table";
import { Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import { plainText } from "../plain-text";
import type { TableDraft, RowDraft } from "./drafts";
import { titleAbove } from "./grid";
import { diceIn, diceOrNone } from "./headers";

const MOST_TABLE_DICE = 20;
/** What "d6+1" or "d20 + spell level" adds, where "d4 + d6" adds nothing. */
const MODIFIER = /\b\d*d[\d%F]+ ?(?:([-+−]) ?(\d+)\b(?! ?d)|\+[^\p{L}\d]*(\p{L}{2}[\p{L} ]*))/iu;
/** Dice that say how long or how much, and not which row. */
const AMOUNT =
  /\blast(?:s|ing) .*|\b\d*d\d+(?: ?[-+×x] ?\d+)? (?:(?:round|minute|hour|day)s\b|(?:\w+ )?damage)/gi;

/** An entry at one unbroken run of rolls. */
interface Placed {
  from: number;
  to: number;
  entry: RowDraft;
}

interface Numbering {
  dice: Dice;
  modifier?: number | string;
  placed: Placed[];
  problems: TableProblem[];
}

/** The die that a table's header or caption states, or that the text above it states and its rows bear out. */
export function statedDie(draft: TableDraft): string | undefined {
  const { keyHeader, columns, titles, grid, entries } = draft;
  const [inHeader] = diceIn(keyHeader ?? "");
  if (inHeader) return inHeader;
  const top = (): number => (keyHeader === undefined ? entries.length : boundsOf(placedOf(entries)).top);
  const near = [...titles, ...grid.lead, ...grid.headings.slice(0, 1), ...columns];
  const fits = (die: string): boolean => highest(diceOrNone(die)) === top();
  const rolled = (words: string): string[] => diceIn(plainText(words).replace(AMOUNT, ""));
  return near.flatMap(rolled).find(fits) ?? [...titles, titleAbove(grid) ?? ""].flatMap(rolled)[0];
}

/** Settles the die and each entry's rolls, and says where they do not agree. */
export function numberingOf(draft: TableDraft): Numbering {
  const { entries, line } = draft;
  const stated = readDice(statedDie(draft) ?? "", line);
  if (draft.keyHeader === undefined) return inOrder(draft, stated);

  const problems: TableProblem[] = entries
    .filter(({ key }) => !key)
    .map(({ written, line }) => ({ message: `${unreadable(written)}, so its row is left out.`, line }));
  const placed = placedOf(entries);
  const { foot, top } = boundsOf(placed);
  const dice = stated ?? readDice(likelyDie(foot, top, entries[0]?.written ?? ""), line)!;
  if (!stated && !/^d100+$/.test(formatDice(dice))) {
    const message = `No die is stated. Rows run from ${foot} to ${top}, so it rolls ${formatDice(dice)}. Put the die in the header to be sure.`;
    problems.push({ message, line, kind: "no die" });
  }
  const [, sign, digits, name] = MODIFIER.exec(plainText(draft.keyHeader)) ?? [];
  const isUnmodified = digits && foot === lowest(dice) && top === highest(dice);
  const modifier = digits && !isUnmodified ? Number(digits) * (sign === "+" ? 1 : -1) : name?.trim();
  if (isUnmodified) {
    const message = `The header modifies its die, but the rows fit the die alone, so only ${formatDice(dice)} is rolled.`;
    problems.push({ message, line });
  } else if (name) {
    const message = `The header adds ${modifier} to the die. Give it as the roll's bonus, unless the cast supplies it.`;
    problems.push({ message, line, kind: "other die" });
  }
  if (formatDice(dice) === "d66" && foot === 11) {
    const face = (roll: number): number => Math.floor(roll / 10) * 6 + (roll % 10) - 6;
    problems.push({ message: "A d66 is rolled as a d36, with the same odds and the rows in order.", line });
    return {
      dice: d(36),
      placed: placed.map((each) => ({ ...each, from: face(each.from), to: face(Math.min(each.to, 66)) })),
      problems,
    };
  }
  const [least, most] = reachOf({ dice, modifier });
  for (const each of placed) {
    if (each.to === 0 && each.from === 0 && formatDice(dice) === "d10" && top < 10) each.from = each.to = 10;
    if (each.from === -Infinity) each.from = Math.min(least, each.to);
    if (each.to === Infinity) each.to = Math.max(most, each.from);
  }
  return { dice, modifier, placed, problems };
}

function reachOf({ dice, modifier }: Pick<Numbering, "dice" | "modifier">): [number, number] {
  const plus = typeof modifier === "number" ? modifier : 0;
  return [lowest(dice) + plus, highest(dice) + plus];
}

/** Gaps, overlaps, and rows that the die cannot reach. */
export function coverageProblems({ dice, modifier, placed }: Omit<Numbering, "problems">): TableProblem[] {
  const problems: TableProblem[] = [];
  const [foot, top] = reachOf({ dice, modifier });
  const rolls = (from: number, to: number): string =>
    from === to ? `a roll of ${from}` : `rolls of ${from} to ${to}`;
  const label = ({ entry }: Placed): string => plainText(entry.written);
  let furthest: Placed | undefined;
  let reached = foot - 1;
  for (const each of [...placed].sort((a, b) => a.from - b.from)) {
    const { from, to } = each;
    const report = (message: string, kind?: TableProblem["kind"]): number =>
      problems.push({ message, line: each.entry.line, ...(kind && { kind }) });
    if (from > reached + 1 && reached < top)
      report(
        `No row covers ${rolls(reached + 1, Math.min(from - 1, top))}.`,
        furthest ? undefined : "late start",
      );
    if (furthest && from <= furthest.to) {
      const claimants = `${label(furthest)} (line ${furthest.entry.line}) and ${label(each)} (line ${each.entry.line})`;
      report(`Two rows claim ${rolls(from, Math.min(to, furthest.to))}: ${claimants}.`);
    }
    if ((from < foot || to > top) && typeof modifier !== "string")
      report(
        `Row ${label(each)} goes beyond the die: ${formatDie({ dice, modifier })} rolls ${foot} to ${top}, unless the roll has a bonus.`,
        "other die",
      );
    if (to > reached) [furthest, reached] = [each, to];
  }
  if (reached < top)
    problems.push({
      message: `No row covers ${rolls(reached + 1, top)}.`,
      line: furthest?.entry.line,
      kind: "other die",
    });
  return problems;
}

function inOrder({ entries, columns, line }: TableDraft, stated?: Dice): Numbering {
  const count = entries.length;
  const fits = stated && highest(stated) - lowest(stated) + 1 === count;
  const dice = fits ? stated : d(count);
  const placed = entries.map((entry, index) => ({
    from: lowest(dice) + index,
    to: lowest(dice) + index,
    entry,
  }));
  const cause = stated ? `${formatDice(stated)} does not fit the number of entries` : "no die is stated";
  const below = columns.some(Boolean) ? " below the header" : "";
  const message = `There is no roll column and ${cause}, so each entry${below} has an even chance of 1 in ${count}.`;
  return { dice, placed, problems: fits ? [] : [{ message, line, kind: "other die" }] };
}

function placedOf(entries: readonly RowDraft[]): Placed[] {
  const placed: Placed[] = [];
  for (const entry of entries) for (const { from, to } of entry.key ?? []) placed.push({ from, to, entry });
  return placed;
}

function boundsOf(placed: readonly Placed[]): { foot: number; top: number } {
  let [foot, top] = [Infinity, 1];
  for (const { from, to } of placed) {
    foot = Math.min(foot, Math.max(from, 1));
    top = Math.max(top, to === Infinity ? from : to);
  }
  return { foot, top };
}

function likelyDie(foot: number, top: number, firstKey: string): string {
  if (foot > 1 && foot <= 4 && [4, 6, 8, 10, 12, 20].includes(top / foot)) return `${foot}d${top / foot}`;
  // Keys padded with zeros are percentile, even where the last few are missing.
  const percentile = 10 ** (/^0\d+/.exec(firstKey)?.[0].length ?? 0);
  return `d${top > percentile * 0.9 && top < percentile ? percentile : top}`;
}

function readDice(notation: string, line: number): Dice | undefined {
  try {
    const dice = parseDice(notation);
    if (dice && countOf(dice) > MOST_TABLE_DICE)
      throw new Refusal(`A table may roll at most ${MOST_TABLE_DICE} dice.`);
    return dice;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.reason, line) : error;
  }
}

function unreadable(written: string): string {
  const isDate = /^(?:\d+[-/ ][a-z]{3}\b|[a-z]{3}[-/ ]\d|\d+[-/.]\d+[-/.]\d)/i.test(written);
  return written
    ? `'${excerpt(written)}' is not a roll${isDate ? " (a spreadsheet may have made a date of it)" : ""}`
    : "A roll is missing";
}
