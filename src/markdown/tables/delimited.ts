import Papa from "papaparse";
import type { TableProblem } from "../../core/tables/table";
import type { GridRow } from "../cells/rows";
import { parseKey } from "./keys";

const UNCLOSED = "A quotation mark is not closed properly, so the rows after it may have run together.";
const TOO_WIDE = "This row has more cells than the header. Put quotation marks around text with commas.";

/** A spreadsheet's export, with commas, semicolons or tabs. */
export function delimitedRows(written: readonly string[]): { rows: GridRow[]; problems: TableProblem[] } {
  // Excel's "sep=;" line and a fence that came with a paste are no part of the table.
  const lines = written.map((line) => line.replace(/^(?:"?sep=.?"?|```\w*)$/i, ""));
  const config = { delimiter: delimiterOf(lines), newline: "\n" } as const;
  const source = lines.join("\n");
  let { data, errors } = Papa.parse<string[]>(source, config);
  // Typed by hand, a tab-separated cell may open with a quotation.
  if (errors.length > 0 && config.delimiter === "\t")
    ({ data, errors } = Papa.parse<string[]>(source, { ...config, fastMode: true }));

  const width = widthOf(data);
  const problems: TableProblem[] = [];
  let next = 1;
  const rows = data.map((cells) => {
    const line = next++;
    for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
    // Typed by hand, the commas in a result are not quoted.
    if (cells.length > width && cells.slice(width).every(isSpaced)) {
      if (width <= 2) cells.push(cells.splice(width - 1).join(config.delimiter));
      else problems.push({ message: TOO_WIDE, line });
    }
    return { cells: cells.map((cell) => cell.trim()), line };
  });
  if (errors[0]) problems.push({ message: UNCLOSED, line: rows[errors[0].row ?? 0]?.line });
  return { rows, problems };
}

/** As punctuation leaves a cell, and a spreadsheet does not. */
function isSpaced(cell: string): boolean {
  return /^ +\S/.test(cell);
}

/** How many columns the writer meant: those of the header, or one for a plain list. */
function widthOf(rows: readonly string[][]): number {
  const filled = rows.filter((cells) => cells.some((cell) => cell.trim()));
  const firstKeyed = filled.findIndex(([first = ""]) => parseKey(first.trim()));
  if (firstKeyed >= 0) {
    const header = filled[firstKeyed - 1] ?? [];
    return header.length > 1 ? header.length : Infinity;
  }
  const isList = filled.every((cells) => cells.slice(1).every(isSpaced));
  return isList && filled.some(({ length }) => length === 1) ? 1 : Infinity;
}

/** The mark that most lines have. Papa's own guess gives up when a title stands above the header. */
function delimiterOf(lines: readonly string[]): string {
  const sample = lines.slice(0, 100).map((line) => line.replace(/"[^"]*"|\[\[[^[\]]*\]\]/g, ""));
  const uses = (mark: string): number => sample.filter((line) => line.includes(mark)).length;
  return ["\t", ";", "|", ","].reduce((best, mark) => (uses(mark) > uses(best) ? mark : best));
}
