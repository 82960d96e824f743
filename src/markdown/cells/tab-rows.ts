import type { GridRow, LineRun } from "./rows";

/** Words with a tab after them. A bullet, a heading or a label with its colon is marked already. */
const TABBED = /^(?![-*+] |#|\*\*)[^\t:]*[\p{L}\d][^\t:]*\t[^:]*[^\s:]\s*$/u;

/** The rows that start on a line and have tabs between their cells, as they do when pasted from a spreadsheet. */
export function tabRun(lines: readonly string[], start: number): LineRun | undefined {
  const rows: GridRow[] = [];
  let end = start;
  for (; lines[end]?.includes("\t") && TABBED.test(lines[end]!); end++)
    rows.push({ cells: lines[end]!.trim().split(/ *\t\s*/), line: end + 1 });
  const [top, next] = rows;
  if (!top || !next) return undefined;
  if (top.cells.length > 2 && !/\d/.test(top.cells.join())) top.isHeader = true;
  return { rows, end };
}
