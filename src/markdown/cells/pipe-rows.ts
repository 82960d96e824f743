import type { GridRow, LineRun } from "./rows";

/** The pipe table that starts on a line, if one does. It need not be valid Markdown. */
export function pipeRun(lines: readonly string[], start: number): LineRun | undefined {
  if (!opensPipeTable(lines, start)) return undefined;
  const rows: GridRow[] = [];
  let end = start;
  // Text pasted from a page may have a blank line after every row.
  const isSpaced = (at: number): boolean => lines[at]?.trim() === "" && !!lines[at + 1]?.startsWith("|");
  for (; lines[end]?.includes("|") || (isSpaced(start + 1) && isSpaced(end)); end++) {
    const line = lines[end]!;
    if (!line.trim()) continue;
    const number = end + 1;
    const cells = cellsOf(isBroken(line, lines[end + 1]) ? `${line} ${lines[++end]}` : line);
    // Prose that touches the table may have a pipe in a link.
    if (end > start && cells.length < 2 && !/^\s*\||\|\s*$/.test(line)) break;
    const above = rows.at(-1);
    if (!isRule(line)) rows.push({ cells, line: number });
    else if (above) above.isHeader = true;
  }
  return { rows, end };
}

export function opensPipeTable(lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? "";
  return line.includes("|") && (/^\s*\|/.test(line) || isRule(lines[index + 1] ?? ""));
}

/** A line break in a cell leaves the row's first pipe on one line, and its last on the next. */
function isBroken(line: string, next = ""): boolean {
  return /^\s*\|.*[^|\s]\s*$/.test(line) && /^\s*[^|\s\d][^|]*\|\s*$/.test(next);
}

function isRule(line: string): boolean {
  return /^[\s|:+=–—-]+$/.test(line) && line.includes("|") && /[=–—-]/.test(line);
}

/** A pipe in a wikilink or a Dice Roller span belongs to its cell, escaped or not. */
function cellsOf(line: string): string[] {
  const cells = [""];
  const inner = line.trim().replace(/^\|/, "");
  for (const token of inner.match(/[^|\\[`]+|\\\||\[\[[^[\]]*\]\]|`dice[^`]*`|[^]/g) ?? []) {
    if (token === "|") cells.push("");
    else cells[cells.length - 1] += token.replaceAll("\\|", "|");
  }
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => cell.trim());
}
