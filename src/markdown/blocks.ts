import { foldKey } from "../core/text/names";
import { Refusal } from "../core/text/refusal";
import { linesOf, offsetsOf, type Splice } from "./lines";
import { outline, type Fence, type LineRange, type Outline } from "./outline";

/**
 * How to find a block again, since line numbers go stale. Identical blocks are told apart by their
 * place among themselves, which holds for as long as their number does.
 */
export interface BlockAnchor {
  language: string;
  body: string;
  among?: { nth: number; of: number };
}

/** Where the host thinks that a drawn block is. The text may be stale, or a fragment. */
interface BlockHint extends LineRange {
  text: string;
  /** The block's place among the identical ones drawn in the same section, if that is known. */
  nthInSection?: number;
}

export function anchorOf(note: Outline, fence: Fence): BlockAnchor {
  const twins = twinsOf(note, fence);
  return {
    language: fence.language,
    body: fence.body,
    among: { nth: twins.indexOf(fence), of: twins.length },
  };
}

export function anchorFromHint(block: BlockAnchor, hint: BlockHint | undefined): BlockAnchor {
  if (!hint) return block;
  const note = outline(hint.text);
  const inRange = twinsOf(note, block).filter(({ first }) => first >= hint.first && first <= hint.last);
  const fence = inRange.length === 1 ? inRange[0] : inRange[hint.nthInSection ?? -1];
  return fence ? anchorOf(note, fence) : block;
}

export function findBlock(note: Outline, anchor: BlockAnchor): Fence {
  const twins = twinsOf(note, anchor);
  const { nth, of } = anchor.among ?? { nth: 0, of: 1 };
  const fence = twins.length === of ? twins[nth] : undefined;
  if (fence) return requireClosed(fence);
  if (twins.length < 2) throw new Refusal("The block has been changed or removed since it was drawn.");
  const lines = twins.map(({ first }) => first + 1).join(", ");
  throw new Refusal(`The blocks on lines ${lines} are identical, and there is no telling which was pressed.`);
}

export function requireClosed(fence: Fence): Fence {
  if (fence.closed) return fence;
  throw new Refusal(`The fence opened on line ${fence.first + 1} is never closed.`);
}

/** Gives one key of a block a new value. */
export function mendBlock(text: string, anchor: BlockAnchor, key: string, value: string): Splice {
  const note = outline(text);
  const fence = findBlock(note, anchor);
  const row = linesOf(fence.body).findIndex((line) => foldKey(line.split(":")[0] ?? "") === foldKey(key));
  if (row < 0) throw new Refusal(`The block no longer has a ${key} line.`);
  const line = fence.first + 1 + row;
  const { from, to } = offsetsOf(text, note.lines, line);
  return { from: text.indexOf(":", from) + 1, to, insert: ` ${value}` };
}

/** Spacing aside, since the host may have added to it or taken from it. */
export function areTwins(a: BlockAnchor, b: BlockAnchor): boolean {
  const tidy = ({ body }: BlockAnchor): string => body.replace(/\s+/g, " ").trim();
  return a.language === b.language && tidy(a) === tidy(b);
}

function twinsOf({ fences }: Outline, block: BlockAnchor): Fence[] {
  return fences.filter((fence) => areTwins(fence, block));
}
