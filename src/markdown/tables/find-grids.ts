import type { TableProblem } from "../../core/tables/table";
import { htmlRun } from "../cells/html-rows";
import { opensPipeTable, pipeRun } from "../cells/pipe-rows";
import type { GridRow, LineRun } from "../cells/rows";
import { withoutColumnBlocks } from "../column-blocks";
import { hideEntries } from "../entries/find-entries";
import { linesOf } from "../lines";
import { outline, withQuotedTagsShown } from "../outline";
import { clipped, decoded, type Decoders } from "../plain-text";
import { delimitedRows } from "./delimited";
import { diceIn, rollIn } from "./headers";
import { headingRun } from "./heading-rows";
import { listRun } from "./list-rows";

/** What every written form of table comes down to: cells, and the words around them. */
export interface Grid {
  rows: GridRow[];
  /** The headings that it stands under, nearest first. */
  headings: string[];
  /** Lines that look like titles, since the last heading or grid, nearest first. */
  captions: string[];
  /** The last few lines of text above it, nearest first. */
  lead: string[];
  /** For a list, the words that say what to roll: in its own section, or at the end of the one above. */
  toRoll?: string;
  /** Numbered lines or bullets, which may be the steps of some instructions. */
  isList?: boolean;
  /** In a block of the Columns plugin. */
  isInColumn?: boolean;
  /** With its caret. */
  blockId?: string;
  problems?: TableProblem[];
}

const UNTITLED = { headings: [], captions: [], lead: [] };
const QUOTE_MARKS = /^(?:[ \t]*>(?![\d=]) ?)+/;
const BLOCK_ID = /(?:^|[\s|])(\^[a-z\d-]+)\s*$/i;

/** Every table and list in a file, in order, whether or not it is one to roll on. */
export function findGrids(path: string, text: string, decoders: Decoders): Grid[] {
  const readable = (line: string): string => decoded(clipped(line), decoders);
  // Decoded first, since an entity ends in a semicolon, which may part the cells.
  if (/\.[ct]sv$/i.test(path)) return [{ ...UNTITLED, ...delimitedRows(linesOf(text).map(readable)) }];
  const opened = /\.txt$/i.test(path) ? text : withoutColumnBlocks(text);
  const { written, isLive } = sourceOf(path, opened);
  const inCode = opened === text ? undefined : outline(text).hidden;
  const shown = written.map((line, index) => (isLive(index) ? unquoted(readable(line)) : ""));
  const blockIds = shown.map((line) => (line.includes("^") ? BLOCK_ID.exec(line)?.[1] : undefined));
  const lines = shown.map((line, index) => {
    const id = blockIds[index];
    return id && line.trim() !== id ? line.slice(0, line.lastIndexOf(id)) : line;
  });

  const grids: Grid[] = [];
  // These come last, so that a list under one of their headings is still found as a table of its own.
  const headed: Grid[] = [];
  let bare: string[] | undefined;
  const unmarked = (): string[] => (bare ??= written.map((line) => line.replace(QUOTE_MARKS, "")));
  let headedUpTo = 0;
  let headings: { level: number; text: string }[] = [];
  let captions: string[] = [];
  let lead: string[] = [];
  let toRoll: string | undefined;
  const gridOf = ({ rows }: LineRun): Grid => ({
    rows,
    headings: headings.map(({ text }) => text),
    captions,
    lead,
    ...(inCode?.[(rows[0]?.line ?? 0) - 1] && { isInColumn: true }),
  });
  /** What stood above a column, and holds again below it. */
  let outer: { headings: typeof headings; captions: string[]; lead: string[]; toRoll?: string } | undefined;
  for (let index = 0; index < lines.length; index++) {
    if (inCode?.[index]) outer ??= { headings, captions, lead, toRoll };
    else if (outer) {
      ({ headings, captions, lead, toRoll } = outer);
      outer = undefined;
    }
    const line = lines[index]!.trim();
    const heading = headingOf(line, lines[index + 1]);
    const isHtml = /^\s*(?:<\w[^<>]*>\s*)?<table\b/i.test(line);
    const run = isHtml
      ? htmlRun(QUOTE_MARKS.test(written[index]!) ? unmarked() : written, index, decoders)
      : !heading && (pipeRun(lines, index) ?? listRun(lines, index));
    if (run) {
      const isList = !isHtml && !opensPipeTable(lines, index);
      grids.push({ ...gridOf(run), isList, blockId: blockIds[run.end - 1], ...(isList && { toRoll }) });
      const title = isList ? numberedTitle(run, lines) : [];
      [captions, lead, toRoll, index] = [title, title, undefined, run.end - 1];
    } else if (heading) {
      const isUnderDie = index >= headedUpTo && lead.some((words) => diceIn(words).length > 0);
      const headedRun = isUnderDie ? headingRun(lines, index) : undefined;
      if (headedRun) {
        if (headedRun.rows.length > 0) headed.push(gridOf(headedRun));
        headedUpTo = headedRun.end;
      }
      headings = [heading, ...headings.filter(({ level }) => level < heading.level)];
      // "Roll a d20" may introduce a list whose parts each have a heading.
      if (!lead.some(oneDieIn)) toRoll = undefined;
      [captions, lead] = [[], [heading.text]];
    } else if (line === blockIds[index]) {
      if (grids.length > 0) grids.at(-1)!.blockId ??= line;
    } else if (/\p{L}/u.test(line) && !isButton(line, lines[index + 1])) {
      const words = line.replace(/^\[![^\]]*\][+-]?\s*/, "");
      lead = [words, ...lead.slice(0, 2)];
      toRoll = oneDieIn(words) ?? toRoll;
      if (isCaption(words, lines[index + 1])) captions = [words, ...captions.slice(0, 4)];
    }
  }
  if (grids.length + headed.length > 0) return [...grids, ...headed];
  if (isExport(lines)) return [{ ...UNTITLED, ...delimitedRows(lines) }];
  // A text file with no numbers or bullets is a plain list of results.
  const rows = lines.map((line, index) => ({ cells: [line.trim()], line: index + 1 }));
  return /\.txt$/i.test(path) ? [{ ...UNTITLED, rows }] : [];
}

/** A lone numbered line in bold is the title of a table just below it: "2. **Wind**". */
function numberedTitle({ rows: [first, second], end }: LineRun, lines: readonly string[]): string[] {
  const title = !second && /^[-–\d. ]*(\*\*[^*]+\*\*):?$/.exec(first?.cells[1] ?? "")?.[1];
  return title && opensPipeTable(lines, lines[end]?.trim() ? end : end + 1) ? [title] : [];
}

/** Several dice are more often damage or a count than the roll for a list. */
function oneDieIn(line: string): string | undefined {
  const words = rollIn(line);
  return words && /^1?d\d/i.test(diceIn(words)[0] ?? "") ? words : undefined;
}

/** The heading or caption that stands directly above a grid. */
export function titleAbove({ captions, headings, lead }: Grid): string | undefined {
  return [captions[0], headings[0]].find((title) => title === lead[0]);
}

/** Whether no heading or caption parts a grid from one above it. */
export function isSameSection(above: Grid, { headings, captions }: Grid): boolean {
  return above.headings[0] === headings[0] && captions.length === 0;
}

/** Whether most lines are those of a CSV file, pasted into a note or saved under another name. */
function isExport(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => /^"?\d[\d–-]*"?[,;]\D/.test(line)).length;
  return rows > 1 && rows * 2 > lines.filter((line) => line.trim()).length;
}

/** A text file has no code or comments. In a note, HTML and admonitions are drawn, and so may hold a table. */
function sourceOf(path: string, text: string): { written: string[]; isLive: (line: number) => boolean } {
  // The outline of a 10,000-item list is slow to draw, and of no use if nothing in the note can hide a line.
  const canHide = /```|~~~|%%|\$\$|<|\[!|^(?:\ufeff?---| {4}|\t)/m.test(text);
  if (!canHide || /\.txt$/i.test(path)) return { written: linesOf(text), isLive: () => true };
  const note = outline(withQuotedTagsShown(text));
  const { lines, hidden, blocks, fences } = note;
  hideEntries(note);
  // Numbered rows that were pasted with an indent are no code either.
  for (const { first, last } of blocks) {
    if (/^\s*<(?:table|div|figure|center|details)\b|^(?:\t| {4})\d[\d–-]*(?:\t|\. )/i.test(lines[first]!))
      hidden.fill(0, first, last + 1);
  }
  for (const { language, first, last } of fences)
    if (language.startsWith("ad-")) hidden.fill(0, first + 1, last);
  return { written: lines, isLive: (line) => !hidden[line] };
}

/** Without the marks of a quotation or a fold. A ">" that touches a number is a key, as in ">18". */
function unquoted(line: string): string {
  return line
    .replace(QUOTE_MARKS, "")
    .replace(/<\/?details\b[^<>]*>/g, "")
    .replace(/<summary>(?:<\w+>)?|(?:<\/\w+>)?<\/summary>/g, "**")
    .replace(/[\u00a0\u2009\u202f]/g, " ");
}

function headingOf(line: string, below = ""): { level: number; text: string } | undefined {
  const [, marks, text = ""] = /^(#{1,6})\s+([^]*)/.exec(line) ?? [];
  if (marks) return { level: marks.length, text };
  const isUnderlined = /^(?:={3,}|-{3,})\s*$/.test(below) && /^\p{L}[^|]*$/u.test(line);
  return isUnderlined ? { level: below.startsWith("=") ? 1 : 2, text: line } : undefined;
}

/** A link such as "Back", a Dice Roller button for the table, or the callout that holds one. */
function isButton(line: string, below = ""): boolean {
  return /^(?:`dice:[^`[]*\[[^`]*`|!?\[[^[\]]*\]\([^()]*\))$/.test(
    line.startsWith("[!") ? below.trim() : line,
  );
}

/** A sentence is none, though it be in bold or wrap onto the line below. */
function isCaption(line: string, below = ""): boolean {
  if (line.length > 80 || /^\W*source\b|^#[a-z]|\t/i.test(line)) return false;
  const isOpen = line.endsWith(":") || /^(?:\p{Ll}{2}|\p{L}.{30})[^|\t]*$/u.test(below);
  return !/[.!?"”,;][*_]*$/.test(line) && !(isOpen && line.split(" ").length > 5);
}
