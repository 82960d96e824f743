import type { GridRow, LineRun } from "../cells/rows";
import { opensPipeTable } from "../cells/pipe-rows";
import { diceIn } from "./headers";
import { endOf, KEY, parseKey, startOf, type Key } from "./keys";

interface Item {
  /** Absent for a bullet. */
  key?: Key;
  written: string;
  /** What follows the key. Rows agree on it, which tells them from wrapped lines that open with a number. */
  style: string;
  text: string;
  line: number;
}

const BULLET = "•";
const SPACE = " ";
const KEYED = new RegExp(
  String.raw`^[*_([#]{0,3}(?:[Rr]oll |d(?=\d+\.))?(${KEY})\\?([*_.:)\]%]{0,4})(\s{0,9}[-–—|:=]\s|\s+|$|[-–—|=]?(?=\p{Lu}[\p{Ll} ]))([^]*)`,
  "u",
);
const BREAK = /^(?:#{1,6}\s|\^[\w-]+\s*$|[-*_=]{3,}\s*$)/;
const PAGE_NUMBER = /^(?:page )?\d+(?: of \d+)?$/i;
/** How many lines may stand between two rows of one list. */
const LONGEST_INTERRUPTION = 30;

/** The numbered list, bullet list or pasted table that starts on a line, if one does. */
export function listRun(lines: readonly string[], start: number): LineRun | undefined {
  const first = itemOf(lines[start]!, start + 1);
  if (!first) return undefined;
  const header = lines[start - 1]?.trim() ?? "";
  const depth = indentOf(lines[start]!);
  const items = [first];
  let end = start + 1;
  let isNested = false;
  const joinUpTo = (index: number): void => {
    for (; end < index; end++) {
      const line = lines[end]!.trim();
      if (line && line !== header && !PAGE_NUMBER.test(line)) items.at(-1)!.text += ` ${line}`;
    }
  };

  for (let index = end; index < lines.length && index - end < LONGEST_INTERRUPTION; index++) {
    const line = lines[index]!;
    if (!line.trim()) continue;
    if (BREAK.test(line) || opensPipeTable(lines, index)) break;
    const last = items.at(-1)!;
    const item = itemOf(line, index + 1, last);
    const between = lines.slice(end, index);
    const isUnder = indentOf(line) > depth + 1 && !hasParagraph(between);
    if (isUnder && item && items.length < 3 && introduces(last, item)) return undefined;
    if (isUnder && (isNested || item?.style !== first.style || !follows(last, item))) {
      isNested ||= item?.style === first.style;
      joinUpTo(index + 1);
    } else if (item) {
      const role = roleOf(item, first, last, between, lines[index + 1]);
      if (role === "another list") break;
      if (role === "wrapped") continue;
      joinUpTo(index);
      items.push(item);
      end++;
      isNested = false;
    }
  }
  // A key on a line of its own may have blank lines before its text.
  while (!items.at(-1)!.text && lines[end]?.trim() === "") end++;
  while (finishes(items.at(-1)!, first, lines[end]?.trim() ?? "") && !opensPipeTable(lines, end))
    joinUpTo(end + 1);

  // One line that opens with a number is only a sentence.
  if (items.length === 1 && (first.style === SPACE || !first.style)) return undefined;
  const rows = rowsOf(items[1] ? items : partedAtBreaks(first));
  if (header.includes("\t")) rows.unshift({ cells: cellsOf(header), line: start, isHeader: true });
  return { rows, end };
}

/** A short list may stand on one line, with a `<br>` between its rows. */
function partedAtBreaks(only: Item): Item[] {
  const [text = "", ...parts] = only.text.split(/<br ?\/?>/i);
  const items = [{ ...only, text }];
  for (const part of parts) {
    const [last, item] = [items.at(-1)!, itemOf(part, only.line)];
    if (item && follows(last, item)) items.push(item);
    else if (items[1]) last.text += ` ${part}`;
    else return [only];
  }
  return items;
}

function itemOf(source: string, line = 0, last?: Item): Item | undefined {
  const text = source.trim();
  const bullet = /^[-*+•◦▪]\s+(?:\[\D\] )?/.exec(text);
  if (bullet) return { written: "", style: BULLET, text: text.slice(bullet[0].length), line };
  // In a list that has settled how it writes keys, "4 - 6 crows" is row 4 and "00121d6 crows" is row 12.
  const settled =
    (last?.style === "-" && /^(\d+)()( [-–—] )(\d+ [^-–—][^]*)/.exec(text)) ||
    (/^\d{4}$/.test(last?.written ?? "") &&
      /^(?!10000)(\d{4})()( (?=-\d{1,3}\b)|(?=[\da-z]))([^]{3,})/.exec(text));
  const [, written = "", marks = "", gap = "", rest = ""] = settled || KEYED.exec(text) || [];
  const key = parseKey(written);
  if (!key) return undefined;
  const style = marks.replace(/[*_%]/g, "") + gap.trim().replace(/[–—]/, "-");
  // In "**3. Hail.** It falls", the emphasis that opens before the key closes in the text.
  const emphasis = rest && !/[*_]/.test(marks) ? /^[*_]*/.exec(text)![0] : "";
  const spacing = gap.includes("\t") ? "\t" : rest && SPACE;
  return { key, written, style: style || spacing, text: emphasis + rest, line };
}

function roleOf(
  item: Item,
  first: Item,
  last: Item,
  between: readonly string[],
  below = "",
): "row" | "wrapped" | "another list" {
  const isAlike = item.style === first.style;
  const isApart = hasParagraph(between);
  if (!item.key || !last.key) {
    if (isAlike) return isApart || between.some((line) => /:\W*$/.test(line)) ? "another list" : "row";
    return item.key && item.style !== SPACE ? "another list" : "wrapped";
  }
  const from = startOf(item.key);
  const isPadded = /^(?:0\d|\d{4})/.test(item.written) && item.style !== "";
  const couldBeProse = !isPadded && item.style === SPACE && /^\p{Ll}/u.test(item.text);
  if (follows(last, item)) {
    const rival = (!isAlike || couldBeProse) && itemOf(below)?.key;
    return rival && startOf(rival) === from ? "wrapped" : "row";
  }
  if (couldBeProse && (!isAlike || !/^\p{Ll}/u.test(first.text))) return "wrapped";
  if (!isAlike && !isPadded) {
    if (item.style === SPACE || !item.style) return "wrapped";
    return from <= 1 || isApart ? "another list" : "row";
  }
  const startsAgain = from <= startOf(first.key ?? item.key) && !/^0+$/.test(first.written);
  return startsAgain && (isApart || (between.length > 0 && from < startOf(last.key)))
    ? "another list"
    : "row";
}

/** Whether a bullet only names the die for the numbered rows under it. */
function introduces(bullet: Item, item: Item): boolean {
  const key = item.key ?? itemOf(item.text)?.key;
  return !!key && startOf(key) === 1 && !bullet.key && !itemOf(bullet.text) && diceIn(bullet.text).length > 0;
}

function follows(last: Item, item: Item): boolean {
  return !!last.key && !!item.key && startOf(item.key) === endOf(last.key) + 1;
}

/** Whether a line after the last row is the rest of that row, and not what comes after the table. */
function finishes(last: Item, first: Item, line: string): boolean {
  if (!line || BREAK.test(line) || (itemOf(line)?.style ?? SPACE) !== SPACE) return false;
  if (!last.text || /^(?:\p{Ll}\S*|\d+) \P{Lu}/u.test(line)) return true;
  const isSentence = (text: string): boolean => /[.!?]\W?$/.test(text.slice(-2));
  return (
    isSentence(line) &&
    (/^[.)•]$/.test(first.style) ||
      /^\p{Ll}/u.test(line) ||
      (isSentence(first.text) && !isSentence(last.text)))
  );
}

function rowsOf(items: readonly Item[]): GridRow[] {
  const { style, written } = items[0]!;
  if (style === BULLET) {
    const keyed = items.flatMap(({ text, line }) => itemOf(text, line) ?? []).filter(({ key }) => key);
    return keyed.length === items.length
      ? rowsOf(keyed)
      : items.map(({ text, line }) => ({ cells: [text], line }));
  }
  const isAsFirst = (item: Item): boolean => item.written === written;
  // Markdown counts for itself when the first items, or nearly all, are typed as "1.".
  const isLazy =
    /^[.)]$/.test(style) &&
    items.every((item) => /^\d+$/.test(item.written)) &&
    (items.slice(0, 3).every(isAsFirst) || items.filter(isAsFirst).length > items.length * 0.75);
  return items.map((item, index) => ({
    cells: [isLazy ? String(Number(written) + index) : item.written, ...cellsOf(item.text)],
    line: item.line,
  }));
}

function cellsOf(text: string): string[] {
  if (!text.includes("\t")) return [text.trim()];
  return text.split("\t").map((cell) => cell.trim());
}

function indentOf(line: string): number {
  return line.startsWith("\t") ? 4 : line.length - line.trimStart().length;
}

function hasParagraph(lines: readonly string[]): boolean {
  return lines.some((line, index) => line.trim() !== "" && lines[index - 1]?.trim() === "");
}
