import { parser as commonMark, type BlockContext, type Line, type MarkdownConfig } from "@lezer/markdown";

/** Lines are counted from 0, and `last` is included. */
export interface LineRange {
  first: number;
  last: number;
}

/** A place that something can be written after, with the prefix that keeps it in the same container. */
export interface Block extends LineRange {
  prefix: string;
}

export interface Fence extends Block {
  language: string;
  /** Without the container's quote marks and indentation. */
  body: string;
  closed: boolean;
}

/** A note's block structure. */
export interface Outline {
  lines: string[];
  /** Top-level blocks, with a list given as its items. */
  blocks: Block[];
  /** At any depth, but not those in comments or in other fences. */
  fences: Fence[];
  /** For each line, 1 if it is in properties, code, maths, a comment or raw HTML. */
  hidden: Uint8Array;
}

const HIDDEN = new Set([
  "Properties",
  "FencedCode",
  "CodeBlock",
  "Sealed",
  "CommentBlock",
  "HTMLBlock",
  "ProcessingInstructionBlock",
]);

/** Deeper than any real note. The parser slows badly on thousands of nested containers. */
const ABSURD_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){50}|^[ \t]{120,}(?:[-*+]|\d+[.)])[ \t]/;

const KEPT_OF_A_LINE = 200;
/** What, late in a line, closes something that its start opened. */
const CLOSERS = ["-->", "</script>", "</pre>", "</style>", "$$", "`"];

/** What could open or close anything that hides a line, were it in a quote. */
const MAY_HIDE = /[`~<$\t]| {4}|[-?\]]>/;

const BLOCKS_ONLY: MarkdownConfig = {
  defineNodes: [
    { name: "Properties", block: true },
    { name: "Sealed", block: true },
  ],
  // Nothing inside a paragraph matters here, so one inline parser steps over all of it.
  parseInline: [{ name: "Unread", before: "Escape", parse: ({ end }) => end }],
  remove: ["LinkReference"],
};

let blocksOnly: typeof commonMark | undefined;

/** Parses all of the lines. `isWhole` is false if more of the note follows, which may close a comment. */
export function parseOutline(lines: string[], isWhole = true): Outline {
  const shapes = shapesOf(lines);
  const starts = [0];
  let source = "";
  for (const shape of shapes) {
    if (shape !== undefined) source += `${shape}\n`;
    starts.push(source.length);
  }
  const result: Outline = { lines, blocks: [], fences: [], hidden: new Uint8Array(lines.length) };

  let line = 0;
  /** Nodes come in order, so this only ever walks a short way. */
  const lineAt = (offset: number): number => {
    while (starts[line]! > offset) line--;
    while (starts[line + 1]! <= offset) line++;
    return line;
  };
  let listDepth = 0;
  let quoteDepth = 0;

  (blocksOnly ??= commonMark.configure(BLOCKS_ONLY))
    .configure(obsidianBlocks(shapes, starts, isWhole))
    .parse(source.slice(0, -1))
    .iterate({
      enter(cursor) {
        const { name } = cursor;
        if (name === "Document" || name === "BulletList" || name === "OrderedList") return true;
        if (name.endsWith("Mark") || (name === "Paragraph" && quoteDepth > 0)) return false;
        const { from, to, node } = cursor;
        const range = { first: lineAt(from), last: lineAt(to) };
        const opening = shapes[range.first]!;
        const column = from - starts[range.first]!;
        const isItem = name === "ListItem";
        if (listDepth + quoteDepth === 0) {
          // A blank line ends an item that has only its bullet, so nothing can go inside it.
          const isRoomy = isItem && node.firstChild?.nextSibling;
          result.blocks.push({ ...range, prefix: isRoomy ? itemIndent(opening) : "" });
        }
        if (HIDDEN.has(name)) result.hidden.fill(1, range.first, range.last + 1);
        if (name === "FencedCode") {
          const closed = node.getChildren("CodeMark").length > 1;
          const lead = opening.slice(0, column).replace(/[^>\t]/g, " ");
          const inside = lines.slice(range.first + 1, range.last + (closed ? 0 : 1));
          result.fences.push({
            ...range,
            prefix: listDepth > 0 ? lead : lead.replace(/(>?)[ \t]*$/, (_, quote: string) => quote && "> "),
            language: /^[`~]+\s*(\S*)/.exec(opening.slice(column))?.[1] ?? "",
            body: inside.map((each) => withoutLead(each, lead)).join("\n"),
            closed,
          });
        }
        if (isItem) listDepth++;
        if (name === "Blockquote") quoteDepth++;
        return isItem || name === "Blockquote";
      },
      leave({ name }) {
        if (name === "ListItem") listDepth--;
        if (name === "Blockquote") quoteDepth--;
      },
    });
  return result;
}

/**
 * What the parser needs of each line. Most of a log is quotes that hide nothing, which are slow to parse
 * and of no interest inside, so such a quote is left with just its first two lines and its last.
 */
function shapesOf(lines: readonly string[]): (string | undefined)[] {
  const shapes: (string | undefined)[] = [];
  for (let first = 0; first < lines.length; first = shapes.length) {
    let end = first;
    let isPlain = true;
    for (; lines[end]?.startsWith(">"); end++)
      isPlain &&= !MAY_HIDE.test(lines[end]!) && !togglesComment(lines[end]!);
    // A line of text straight after a quote may belong to it.
    if (isPlain && end > first && !lines[end]) {
      for (let at = first; at < end; at++) shapes.push(at < first + 2 || at === end - 1 ? ">" : undefined);
    } else for (let at = first; at < Math.max(end, first + 1); at++) shapes.push(shapeOf(lines[at]!));
  }
  return shapes;
}

/** What the parser needs of a line. Structure shows at its ends, so a huge line loses its middle. */
function shapeOf(line: string): string {
  if (line.length < 50) return line;
  if (ABSURD_NESTING.test(line.slice(0, 2000))) return "> …";
  if (line.length <= 2000) return line;
  const closers = CLOSERS.filter((closer) => line.includes(closer, KEPT_OF_A_LINE - closer.length + 1));
  return `${line.slice(0, KEPT_OF_A_LINE).replace(/%%/g, "")}…${closers.join("")}${togglesComment(line) ? "%%" : ""}`;
}

function itemIndent(line: string): string {
  const [, indent = "", marker = "", gap = " "] = /^([ \t]*)(\S+)( {1,4}(?! )|\t)?/.exec(line) ?? [];
  return indent + " ".repeat(marker.length) + gap;
}

function withoutLead(line: string, lead: string): string {
  const quotes = lead.split(">").length - 1;
  const indent = lead.length - lead.lastIndexOf(">") - 1;
  return line.replace(new RegExp(`^(?:[ \\t]*>){0,${quotes}}[ \\t]{0,${indent}}`), "");
}

/** Whether a line opens or closes a `%%` comment. Marks in inline code, and in pairs, do neither. */
export function togglesComment(line: string): boolean {
  if (!line.includes("%%")) return false;
  const text = line.includes("`") ? line.replace(/`[^`]*`/g, "") : line;
  let isOdd = false;
  for (let at = text.indexOf("%%"); at >= 0; at = text.indexOf("%%", at + 2)) isOdd = !isOdd;
  return isOdd;
}

/**
 * The line that closes a note's properties: 0 if it has none, and -1 if nothing closes them.
 * Obsidian's `getFrontMatterInfo` needs the whole note, and a long log is parsed a section at a time.
 */
export function endOfProperties(lines: readonly (string | undefined)[]): number {
  const isRule = (line = ""): boolean => /^---\s*$/.test(line);
  return isRule(lines[0]) ? lines.findIndex((line, index) => index > 0 && isRule(line)) : 0;
}

/** What Obsidian adds to CommonMark's blocks: properties, `%%` comments and `$$` maths. */
function obsidianBlocks(
  lines: readonly (string | undefined)[],
  starts: readonly number[],
  isWhole: boolean,
): MarkdownConfig {
  const propertiesEnd = endOfProperties(lines);
  // Properties that are still open here may close in the rest of the note.
  const isOpen = !isWhole && propertiesEnd < 0;
  let lastToggle = lines.length - 1;
  while (lastToggle >= 0 && !togglesComment(lines[lastToggle] ?? "")) lastToggle--;

  const closerOf = (context: BlockContext, line: Line): ((text: string) => boolean) | undefined => {
    const opens = (mark: string): boolean => line.text.startsWith(mark, line.pos);
    if (opens("$$") && !line.text.includes("$$", line.pos + 2)) return (text) => text.includes("$$");
    // In mid-sentence, a %% that nothing closes is only text.
    const mayClose = !isWhole || context.lineStart < (starts[lastToggle] ?? -1);
    return (opens("%%") || mayClose) && togglesComment(line.text) ? togglesComment : undefined;
  };
  const consume = (
    context: BlockContext,
    line: Line,
    name: string,
    isLast: (text: string) => boolean,
  ): true => {
    const from = context.lineStart + line.pos;
    let to = context.lineStart + line.text.length;
    for (let done = false; !done && context.nextLine(); done = isLast(line.text)) {
      to = context.lineStart + line.text.length;
    }
    context.nextLine();
    context.addElement(context.elt(name, from, to));
    return true;
  };

  return {
    parseBlock: [
      {
        name: "Properties",
        before: "IndentedCode",
        parse: (context, line) =>
          context.lineStart === 0 &&
          (propertiesEnd > 0 || isOpen) &&
          consume(context, line, "Properties", () => context.lineStart === starts[propertiesEnd]),
      },
      {
        name: "Sealed",
        before: "ATXHeading",
        parse(context, line) {
          const isLast = closerOf(context, line);
          return isLast !== undefined && consume(context, line, "Sealed", isLast);
        },
        endLeaf: (context, line) => closerOf(context, line) !== undefined,
      },
    ],
  };
}
