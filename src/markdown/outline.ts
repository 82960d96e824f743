import type { Block, Fence, Outline } from "./parse-outline";
import { bySection, joined, sectionsOf } from "./sections";

export type { Block, Fence, LineRange, Outline } from "./parse-outline";

/**
 * A note's block structure. Of a long log, only what has changed since the last call is parsed. The caller may
 * change its lines and which are hidden.
 */
export function outline(text: string): Outline {
  const sections = sectionsOf(text);
  const lines = joined(sections.map(({ part }) => part.outline.lines));
  const hidden = new Uint8Array(lines.length);
  for (const { part, line } of sections) hidden.set(part.outline.hidden, line);
  let fences: Fence[] | undefined;
  let blocks: Block[] | undefined;
  return {
    lines,
    hidden,
    get fences() {
      return (fences ??= joined(fencesIn(sections)));
    },
    get blocks() {
      return (blocks ??= joined(sections.map(({ part, line }) => lowered(part.outline.blocks, line))));
    },
  };
}

/** The same ranges, so many lines further down. */
export function lowered<Range extends Block>(ranges: readonly Range[], by: number): Range[] {
  return ranges.map((range) => ({ ...range, first: range.first + by, last: range.last + by }));
}

const fencesIn = bySection(({ outline }) => outline.fences, lowered);

/**
 * For a reader of the GM's own text. The parser misses the blank line that ends raw HTML in a quote, and would hide the
 * rest of it. After a space that is written as an entity, a tag opens no HTML.
 */
export function withQuotedTagsShown(text: string): string {
  return text.replace(/^( *>[> ]*)(?=<\/?(?!script|style|pre)[a-z])/gim, "$1&#32;");
}
