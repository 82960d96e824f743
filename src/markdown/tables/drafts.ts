import { highest, lowest } from "../../core/dice/notation";
import type { GridRow } from "../cells/rows";
import { withD66Joined } from "./d66";
import { isSameSection, type Grid } from "./find-grids";
import { diceIn, diceOrNone, isGeneric, namesOdds, namesRoll, withPlainDice } from "./headers";
import { keyColumns, withOneKeyColumn } from "./key-columns";
import { endOf, parseKey, startOf, type Key } from "./keys";

/** One table's rows, untangled from its grid but not yet checked against a die. */
export interface TableDraft {
  grid: Grid;
  /** Title rows in the grid itself. */
  titles: string[];
  /** The header over the keys. Absent when there is no such column. */
  keyHeader?: string;
  /** The headers of the other columns of keys that share its results, as when each region has one. */
  rivals: string[];
  /** The headers over each entry's cells. */
  columns: string[];
  entries: RowDraft[];
  line: number;
  /** For a table whose keys were made from percentages, their sum. */
  percent?: number;
}

export interface RowDraft {
  key?: Key;
  /** The key's cell. */
  written: string;
  cells: string[];
  line: number;
}

/** A header and the rows down to the next one. */
interface Section {
  titles: string[];
  header: string[];
  body: GridRow[];
  line: number;
}

const MOST_COLUMNS = 100;
const MOST_TITLES = 10;
const DITTO = ['"', "”", "''", "〃", "ditto"];

/** Splits tables that share a grid, and joins one that was folded or broken across pages. */
export function draftsOf(grids: readonly Grid[]): TableDraft[] {
  const drafts: TableDraft[] = [];
  const split = (grid: Grid): TableDraft[] =>
    sectionsOf(upright(withD66Joined(withParityNumbered(grid)))).flatMap((each) => sideBySide(each, grid));
  for (const draft of grids.flatMap(split)) {
    const last = drafts.at(-1);
    if (last && carriesOn(last, draft)) {
      for (const entry of draft.entries) last.entries.push(entry);
      last.grid.blockId ??= draft.grid.blockId;
    } else if (draft.entries.length > 0) drafts.push(draft);
  }
  return drafts;
}

/** Rows for "Odd" and "Even" become one for each roll of the die that stands above them, or of a d2. */
function withParityNumbered({ rows, lead }: Grid): readonly GridRow[] {
  const parities = rows.map(({ cells: [cell = ""] }) => /^\W*(?:(odd)|even)s?\W*$/i.exec(cell));
  if (parities.filter(Boolean).length !== 2) return rows;
  const dice = diceOrNone(diceIn(`${rows[0]!.cells[0]} ${lead.join(" ")}`)[0] ?? "d2");
  const rolls = Array.from({ length: Math.min(highest(dice), 100) + 1 }, (_, roll) => roll).slice(
    lowest(dice),
  );
  return rows.flatMap((row, at) =>
    parities[at] && row.cells[1]
      ? rolls
          .filter((roll) => roll % 2 === Number(!!parities[at]![1]))
          .map((roll) => ({ ...row, cells: [String(roll), ...row.cells.slice(1)] }))
      : row,
  );
}

/** A table may have its rolls along the top, and its results beneath them. */
function upright(rows: readonly GridRow[]): readonly GridRow[] {
  const [top, ...below] = rows;
  const [corner = "", ...keys] = top?.cells ?? [];
  const liesFlat = namesRoll(corner) && keys.length > 1 && keys.every((cell) => parseKey(cell));
  if (!top || !liesFlat || below.some(({ cells }) => parseKey(cells[0] ?? ""))) return rows;
  const columns = top.cells.slice(0, MOST_COLUMNS + 1);
  return columns.map((_, at) => ({ cells: rows.map(({ cells }) => cells[at] ?? ""), line: top.line }));
}

function sectionsOf(rows: readonly GridRow[]): Section[] {
  const sections: Section[] = [{ titles: [], header: [], body: [], line: rows[0]?.line ?? 1 }];
  for (const row of rows) {
    const { header, body } = sections.at(-1)!;
    if (isHeader(row, header, body)) {
      // Lone cells just above a header are that table's titles.
      const titles: string[] = [];
      while (row.cells.length > 1 && body.length > 0 && isLone(body.at(-1)!))
        titles.push(body.pop()!.cells.join(""));
      if (body.length === 0) titles.push(...header.filter(Boolean).slice(0, 1));
      sections.push({ titles, header: row.cells, body: [], line: row.line });
    } else if (row.cells.some(Boolean)) body.push(row);
  }
  return sections;
}

function isHeader(row: GridRow, header: readonly string[], body: readonly GridRow[]): boolean {
  const { cells } = row;
  const opening = cells.find(Boolean);
  // A second die may run along the top, beside an empty corner.
  if (row.isHeader && cells.length > 2 && cells.every((cell, at) => cell === (at ? String(at) : "")))
    return true;
  if (opening === undefined || parseKey(opening)) return false;
  if (row.isHeader || (cells.length > 1 && namesRoll(opening))) return true;
  if (header.length > 0 && header.every((cell, index) => cell === cells[index])) return true;
  // An unmarked header is the first row of words that is wider than the titles above it.
  if (body.length > MOST_TITLES || !body.every(isLone) || header.some(namesRoll)) return false;
  if (isLone(row)) return body.length === 0 && isGeneric(opening);
  // A header may leave a cell empty. The row under it is then wider, and a span to roll shows that it is a result.
  return (
    cells.filter(Boolean).length > header.filter(Boolean).length &&
    !cells.some((cell) => parseKey(cell) ?? (header.length > 0 && /`dice:[^`]*\[/.test(cell)))
  );
}

function isLone({ cells }: GridRow): boolean {
  return cells.filter(Boolean).length === 1 && !parseKey(cells.join(""));
}

/** A draft for each column of keys, with the results that stand to its right. */
function sideBySide(section: Section, grid: Grid): TableDraft[] {
  const { titles, line } = section;
  const { header, body, percent } = withOneKeyColumn(section);
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const all = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column).filter(
    (column) => header[column] || body.some(({ cells }) => cells[column]),
  );
  const keys = keyColumns(all, header, body);
  // Odds are whole numbers, where "0.5" or "2 lb." is the weight of a thing.
  const weighsThings = (column: number): boolean =>
    /weight\b/i.test(header[column]!) && body.some(({ cells }) => /\.\d|\d ?[a-z]/.test(cells[column] ?? ""));
  // Unnamed numbers before the keys are a spreadsheet's own row count.
  const results = all.filter(
    (column) =>
      !keys.includes(column) &&
      (!namesOdds(header[column] ?? "") || weighsThings(column)) &&
      (header[column] || column > (keys[0] ?? -1)),
  );

  return (keys.length > 0 ? keys : [-1]).map((at, index) => {
    const next = keys.find((key) => results.some((column) => column > at && column < key)) ?? Infinity;
    const right = results.filter((column) => column < next && (index === 0 || column > at));
    const own = right.length > 0 ? right : results;
    const shares = (key: number): boolean => !results.some((column) => column > key !== column > at);
    const rivalColumns = keys.filter((key) => key !== at && shares(key));
    const rivals = rivalColumns.map((key) => header[key] ?? "");
    const entries: RowDraft[] = [];
    for (const row of body) {
      const written = row.cells[at] ?? "";
      const above = entries.at(-1);
      const cells = own
        .map((column) => row.cells[column] ?? "")
        .map((text, place) => (DITTO.includes(text.toLowerCase()) ? (above?.cells[place] ?? text) : text));
      // Words with no result beside them head the rows below.
      if (/^[-–—]$/.test(written) || (!/\d/.test(written) && !cells.some(Boolean))) continue;
      // A row may be for another column of rolls alone.
      if (!written && rivalColumns.some((key) => row.cells[key])) continue;
      // A row with no roll is the rest of the one above, unless the table opens with such a row.
      if (written || !above || !entries[0]!.written || keys.length > 1)
        entries.push({ key: parseKey(written), written, cells, line: row.line });
      else above.cells = above.cells.map((cell, column) => `${cell} ${cells[column]}`);
    }
    const keyHeader = at < 0 ? undefined : withPlainDice(header[at] ?? "");
    const columns = own.map((column) => header[column] ?? "");
    return {
      grid,
      titles,
      keyHeader,
      rivals,
      columns,
      entries: entries.flatMap((entry, at) => withRunInRow(entry, entries[at + 1]?.key, grid)),
      line,
      percent,
    };
  });
}

/** A row that lost its line break stands in the one above, under exactly the rolls that are missing. */
function withRunInRow(entry: RowDraft, next: Key | undefined, grid: Grid): RowDraft[] {
  if (!entry.key || !next || entry.cells.length > 1 || startOf(next) <= endOf(entry.key) + 1) return [entry];
  const [from, last] = [endOf(entry.key) + 1, startOf(next) - 1];
  const runIn = new RegExp(String.raw`^(.+[.!)]) (?:(0?${from}[-–]0?${last})|d?(${from})\.) (\P{Ll}.*)`, "u");
  const [, own, range, written = range!, rest = ""] = runIn.exec(entry.cells[0] ?? "") ?? [];
  // In a cell, a single number is more often one of the row's own choices.
  if (!own || !(range ?? grid.isList)) return [entry];
  const row = { ...entry, key: [{ from, to: range ? last : from }], written, cells: [rest] };
  return [{ ...entry, cells: [own] }, ...withRunInRow(row, next, grid)];
}

function carriesOn(last: TableDraft, next: TableDraft): boolean {
  const [first, final, opening] = [last.entries[0]?.key, last.entries.at(-1)?.key, next.entries[0]?.key];
  if (!first || !final || !opening || startOf(opening) <= startOf(first)) return false;
  // An opening 00 is read as 100, but the row after it shows that the table starts again.
  if (startOf(next.entries[1]?.key ?? opening) < startOf(opening)) return false;
  const headers = (draft: TableDraft): string =>
    [draft.keyHeader, ...draft.columns]
      .map((cell) => cell?.replace(/\W*\bcont\w*\W*$|\W/gi, "").toLowerCase())
      .join("");
  if (headers(next) && headers(next) !== headers(last)) return false;
  if (last.line === next.line) return true;
  if (startOf(opening) < endOf(final)) return false;
  if (last.grid === next.grid) return true;
  // Under a heading of their own, further rows are an extension unless the die still has room for them.
  const sides = highest(diceOrNone(diceIn(`${last.keyHeader} ${last.grid.toRoll}`)[0]));
  const hasRoom = endOf(final) < sides || /^0\d/.test(last.entries[0]!.written);
  // After a table that is full, a numbered line is a step of the text around it, unless several count on or a bonus reaches it.
  const mayGoOn = next.entries.length > 1 || !!last.keyHeader?.includes("+");
  const countsOn = mayGoOn && startOf(opening) === endOf(final) + 1;
  const isStep = next.grid.isList && !last.grid.isList && sides > 0 && !countsOn;
  return !last.grid.blockId && (hasRoom || (isSameSection(last.grid, next.grid) && !isStep));
}
