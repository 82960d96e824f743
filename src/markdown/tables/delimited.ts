import Papa from "papaparse";
import { linesOf } from "../lines";
import { clipped } from "../plain-text";
import type { Grid } from "./grid";

/** A spreadsheet's export, with commas, semicolons or tabs. */
export function delimitedGrid(text: string): Grid {
  // Excel's "sep=;" line and a fence that came with a paste are no part of the table.
  const lines = linesOf(text).map((line) => (/^(?:"?sep=.?"?|```\w*)$/i.test(line) ? "" : clipped(line)));
  const config = { delimiter: delimiterOf(lines), newline: "\n" } as const;
  const source = lines.join("\n");
  let { data, errors } = Papa.parse<string[]>(source, config);
  // Typed by hand, a tab-separated cell may open with a quotation.
  if (errors.length > 0 && config.delimiter === "\t")
    ({ data, errors } = Papa.parse<string[]>(source, { ...config, fastMode: true }));

  let next = 1;
  const rows = data.map((cells) => {
    const line = next++;
    for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
    return { cells: cells.map((cell) => cell.trim()), line };
  });
  const problems = errors.slice(0, 1).map(({ row }) => ({
    message: "A quotation mark is not closed properly, so the rows after it may have run together.",
    line: rows[row ?? 0]?.line,
  }));
  return { rows, headings: [], captions: [], lead: [], problems };
}

/** The mark that most lines have. Papa's own guess gives up when a title stands above the header. */
function delimiterOf(lines: readonly string[]): string {
  const sample = lines.slice(0, 100).map((line) => line.replace(/"[^"]*"|\[\[[^[\]]*\]\]/g, ""));
  const uses = (mark: string): number => sample.filter((line) => line.includes(mark)).length;
  return ["\t", ";", "|", ","].reduce((best, mark) => (uses(mark) > uses(best) ? mark : best));
}
