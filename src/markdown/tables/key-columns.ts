import type { GridRow } from "../cells/rows";
import { plainText } from "../plain-text";
import { diceIn, namesOdds, namesRoll, titleOf } from "./headers";
import { endOf, parseKey, startOf } from "./keys";

interface Cells {
  header: string[];
  body: GridRow[];
  /** What a column of percentages adds up to. */
  percent?: number;
}

/** Which of the columns in `all` hold the rolls. */
export function keyColumns(
  all: readonly number[],
  header: readonly string[],
  body: readonly GridRow[],
): number[] {
  const filled = (column: number): string[] =>
    body
      .slice(0, 50)
      .map(({ cells }) => cells[column] ?? "")
      .filter((cell) => /[^-–—]/.test(cell));
  const hasDie = (column: number): boolean => diceIn(header[column] ?? "").length > 0;
  const numeric = all.filter((column) => {
    const keys = filled(column).filter((cell) => parseKey(cell)).length;
    // "d100 modifier" has a die in its header, and holds no rolls.
    if (/modifier\W*$/i.test(header[column] ?? "") && !header[column]!.includes("+")) return false;
    return hasDie(column) && column === all[0] ? keys > 0 : keys * 2 > filled(column).length;
  });
  /** Ranges that run on from 1 are rolls, whatever their header. Beside other rolls, they may have a slip. */
  const isRunning = (column: number, slips = 0): boolean => {
    const keys = filled(column).map((cell) => parseKey(cell) ?? [{ from: 0, to: 0 }]);
    const gaps = keys.map((key, at) => Math.abs(startOf(key) - (at > 0 ? endOf(keys[at - 1]!) : 0) - 1));
    const follows = !gaps[0] && gaps.reduce((sum, gap) => sum + gap, 0) <= slips;
    return follows && keys.length > 1 && keys.some((key) => endOf(key) > startOf(key));
  };
  const first =
    numeric.find((column) => hasDie(column) && namesRoll(header[column]!)) ??
    numeric.find((column) => hasDie(column) || namesRoll(header[column] ?? "")) ??
    numeric.find((column) => column === all[0] || isRunning(column));
  if (first === undefined || all.length < 2) return [];
  const isAlike = (column: number): boolean =>
    column !== all.at(-1) && (hasDie(column) || !header[column] || header[column] === header[first]);
  const hasWords = numeric.length < all.length;
  return numeric.filter(
    (column) =>
      column === first ||
      (column > first && (isAlike(column) || (hasWords && isRunning(column, Number(isRunning(first)))))),
  );
}

/** Makes one column of ranges from "Min" and "Max", or from weights where there are no rolls. */
export function withOneKeyColumn({ header, body }: Cells): Cells {
  const [low = "", high = ""] = header.map(titleOf);
  const isNamed = /\b(?:min|from|low|start)/i.test(low) && /\b(?:max|to\b|high|end)/i.test(high);
  if (isNamed || (!namesRoll(header[0] ?? "") && areBounds(body))) {
    const joined = body.map(({ cells: [from = "", to, ...rest], line }) => ({
      cells: [to ? `${from}-${to}` : from, ...rest],
      line,
    }));
    return { header: ["Roll", ...header.slice(2)], body: joined };
  }
  const at = header.findIndex(namesOdds);
  const weights =
    at < 0 ? [] : body.map(({ cells }) => Number(plainText(cells[at] ?? "").replace("%", "") || NaN));
  const sum = weights.reduce((total, weight) => total + weight, 0);
  const isNumbered = (cell: string): boolean => diceIn(cell).length > 0 || (namesRoll(cell) && cell !== "#");
  // A column called "%" that does not come to 100 holds the rolls of percentile dice.
  if (
    !(sum > 0) ||
    header.some(isNumbered) ||
    (header[at] === "%" && Math.round(sum) !== 100) ||
    (at > 0 && header[0] !== "#" && parseKey(body[0]!.cells[0] ?? ""))
  )
    return { header, body };
  const scale = [1, 10].find((each) => weights.every((weight) => Number.isInteger(weight * each))) ?? 100;
  const others = (cells: readonly string[]): string[] =>
    cells.filter((_, column) => column !== at && header[column] !== "#");
  let top = 0;
  const ranged = body.flatMap(({ cells, line }, index) => {
    const share = Math.round(weights[index]! * scale);
    return share > 0 ? { cells: [`${top + 1}-${(top += share)}`, ...others(cells)], line } : [];
  });
  const percent = `${header[at]}${body[0]!.cells[at]}`.includes("%") ? top / scale : undefined;
  return { header: [`d${top}`, ...others(header)], body: ranged, percent };
}

/** Whether each row's first number follows the second of the row above, as two bounds do. */
function areBounds(body: readonly GridRow[]): boolean {
  const pairs = body.slice(0, 50).map(({ cells }) => cells.slice(0, 2).map((cell) => Number(cell || NaN)));
  const follows = pairs.every(([from], at) => from === (at > 0 ? pairs[at - 1]![1]! : 0) + 1);
  return follows && pairs.length > 2 && body[0]!.cells.length > 2 && pairs.some(([from, to]) => to! > from!);
}
