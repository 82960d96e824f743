import type { GridRow, LineRun } from "../cells/rows";
import { KEY } from "./keys";
import { opensPipeTable } from "../cells/pipe-rows";

const KEYED = new RegExp(String.raw`^(#{1,6})\s+(${KEY})[.:)]?(?:\s[-–—](?=\s)|(?=\s)|$)([^]*)`);

/** The table that starts on a line and has a heading for each row, such as "## 3-4. Hail", if one does. */
export function headingRun(lines: readonly string[], start: number): LineRun | undefined {
  const depth = KEYED.exec(lines[start]!.trim())?.[1]?.length;
  if (!depth) return undefined;
  const rows: GridRow[] = [];
  let end = start;
  for (; end < lines.length; end++) {
    const line = lines[end]!.trim();
    // Numbered headings with tables under them are chapters.
    if (opensPipeTable(lines, end)) return { rows: [], end };
    const [, marks = "", written = "", title = ""] = KEYED.exec(line) ?? [];
    if (marks.length === depth) rows.push({ cells: [written, title.trim(), ""], line: end + 1 });
    else if ((/^#+(?=\s)/.exec(line)?.[0].length ?? Infinity) <= depth) break;
    else if (/^(?!\^).*\p{L}/u.test(line)) {
      const { cells } = rows.at(-1)!;
      cells[2] += `${cells[2] && " "}${line.replace(/^(?:#+|[-*+])\s+/, "")}`;
    }
  }
  return { rows: rows.length > 1 ? rows : [], end };
}
