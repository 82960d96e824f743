import { orRefusal, Refusal } from "../core/text/refusal";
import { findBlock, requireClosed, type BlockAnchor } from "./blocks";
import { calloutsIn } from "./entries/find-entries";
import { isBlank, lineBreakOf, offsetsOf, prefixOf, quoteDepth, shifted, type Splice } from "./lines";
import { outline, type Block, type Outline } from "./outline";
import { joined, stretchAround } from "./sections";

/** Where in a note something is to go. */
export type Spot =
  | { after: "end" }
  | { after: "block"; block: BlockAnchor }
  /** `text` finds the line again if the note has moved under it. */
  | { after: "line"; line: number; text: string };

/**
 * How many blank lines are added before the new lines, and after them. Undo takes away the same.
 * "e" is one at the note's end, which has to stay if the GM writes on below it.
 */
export type Padding = `${0 | 1}${0 | 1 | "e"}`;

/** Of quotes. It leaves room for an entry and its asides within what `outline` follows. */
const DEEPEST_BLOCK = 40;

/** Adds lines to a note, inside the container of the spot, and changes no byte that was there. */
export function insertion(text: string, spot: Spot, write: (padding: Padding) => readonly string[]): Splice {
  // The end of a long log is enough to add to it. A refusal, though, must count its lines from the top.
  const tail = spot.after === "end" ? stretchAround(text, text.length) : undefined;
  const splice = tail?.offset ? orRefusal(() => insertionIn(tail.text, spot, write)) : undefined;
  return tail && splice && !(splice instanceof Refusal)
    ? shifted(splice, tail.offset)
    : insertionIn(text, spot, write);
}

function insertionIn(text: string, spot: Spot, write: (padding: Padding) => readonly string[]): Splice {
  const note = outline(text);
  const { lines } = note;
  const lineBreak = lineBreakOf(text);
  if (lines.length === 1 && lines[0] === "") {
    return { from: text.length, to: text.length, insert: write("0e").join(lineBreak) + lineBreak };
  }

  const { last, prefix } = placeOf(text, note, spot);
  if (quoteDepth(prefix) > DEEPEST_BLOCK)
    throw new Refusal(`A block may be nested at most ${DEEPEST_BLOCK} deep.`);
  const gap = prefix.trimEnd();
  const isGap = (line?: string): boolean => line?.replace(/\s/g, "") === gap.replace(/\s/g, "");
  const before = isGap(lines[last]) ? 0 : 1;
  // A note's empty last line is where the GM types next, so it does not count as a gap.
  const isAtEnd = last + 2 >= lines.length && !lines[last + 1];
  const after = isAtEnd ? "e" : isGap(lines[last + 1]) ? 0 : 1;
  const added = [
    ...(before ? [gap] : []),
    ...prefixed(write(`${before}${after}`), prefix),
    ...(after ? [gap] : []),
  ];
  const { to } = offsetsOf(text, lines, last);
  return { from: to, to, insert: added.map((line) => lineBreak + line).join("") };
}

export function prefixed(lines: readonly string[], prefix: string): string[] {
  return lines.map((line) => (line ? prefix + line : prefix.trimEnd()));
}

function placeOf(text: string, note: Outline, spot: Spot): Pick<Block, "last" | "prefix"> {
  const block =
    spot.after === "block" ? findBlock(note, spot.block) : spot.after === "line" && blockAt(note, spot);
  const { lines, fences } = note;
  const end = lines.length - (lines.at(-1) === "" ? 2 : 1);
  const place = block
    ? { last: pastFollowers(text, note, block), prefix: block.prefix }
    : { last: end, prefix: "" };

  const open = fences.find(({ first, last, closed }) => !closed && first <= place.last && last >= place.last);
  if (open && (block || open.prefix === "")) requireClosed(open);
  if (place.last >= end && endsOpen(note)) {
    const opening = note.blocks.at(-1)?.first ?? 0;
    throw new Refusal(`The comment, HTML or maths block opened on line ${opening + 1} is never closed.`);
  }
  return place;
}

/** Whether lines added to the note would be hidden too. */
function endsOpen({ lines, hidden }: Outline): boolean {
  return hidden.at(-1) === 1 && outline([...lines, "", "text"].join("\n")).hidden.at(-1) === 1;
}

/** The top-level block or list item that holds a line or, on a blank line, the one before. */
function blockAt({ lines, blocks }: Outline, spot: { line: number; text: string }): Block | undefined {
  let line = lines[spot.line] === spot.text ? spot.line : -1;
  for (let step = 1; line < 0 && step < lines.length + spot.line; step++) {
    line = [spot.line + step, spot.line - step].find((index) => lines[index] === spot.text) ?? -1;
  }
  if (line < 0) return undefined;
  const index = blocks.filter(({ first }) => first <= line).length - 1;
  const block = blocks[index];
  if (!block) return { first: 0, last: 0, prefix: "" };
  const isBelowList = line > block.last && !blocks[index + 1]?.prefix;
  return isBelowList ? { ...block, prefix: "" } : block;
}

/** A block's `^id` stays next to it, and its later results go after its earlier ones. */
function pastFollowers(text: string, note: Outline, { last, prefix }: Block): number {
  const { lines } = note;
  const depth = quoteDepth(prefix);
  const below = joined(calloutsIn(text)).filter(({ first }) => first > last);
  const results = new Map(below.map((callout) => [callout.first, callout]));
  const isHere = (line?: string): line is string =>
    line !== undefined && quoteDepth(prefixOf(line)) === depth;
  for (let next = last + 1; ; next++) {
    const line = lines[next];
    const result = results.get(next);
    if (result?.prefix === prefix) next = last = result.last;
    else if (isHere(line) && isIdWithin(line, prefix)) last = next;
    else if (!isHere(line) || !isBlank(line)) return last;
  }
}

/** An id that is less indented than a list item belongs to the list as a whole. */
function isIdWithin(line: string, prefix: string): boolean {
  return /^[\s>]*\^[\w-]+\s*$/.test(line) && line.startsWith(prefix.replace(/> $/, ">"));
}
