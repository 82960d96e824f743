import { prefixOf, quoteDepth } from "../lines";
import { lowered, type Block, type Outline } from "../outline";
import { bySection, sectionsOf } from "../sections";
import { readMetadata, TAG, type Metadata } from "./header";
import { withoutMergeMarks } from "./merge-marks";

/** A `magic-cast` callout where it stands in a note. Its prefix is its container's, without its own `>`. */
export interface Callout extends Block {
  metadata: Metadata;
  title: string;
  depth: number;
}

const HEADER = /^((?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,200})> ?\[!magic-cast(?:\|([^\]]*))?\][+-]?(.*)$/is;

const FOOT = new RegExp(`(?:${TAG}|\\}%%)\\s*$`);
const LONGEST_CUT = 50;

/** As `findCallouts`, but parses only what has changed in a long log. One list for each of its sections. */
export function calloutsIn(text: string): Callout[][] {
  return bySections(sectionsOf(text));
}

const bySections = bySection(({ outline }) => findCallouts(outline), lowered);

/** In the order of the note. Those in fences and comments are examples, and are left out. */
export function findCallouts({ lines, hidden }: Outline): Callout[] {
  const callouts: Callout[] = [];
  lines.forEach((line, first) => {
    const match = line.includes("[!") && !hidden[first] && HEADER.exec(line);
    if (!match) return;
    const prefix = (match[1] ?? "").replace(/[^>\t]/g, " ");
    const depth = quoteDepth(prefix) + 1;
    let last = first;
    while (continues(lines[last + 1], depth)) last++;
    callouts.push({
      first,
      last,
      prefix,
      depth,
      metadata: readMetadata(match[2] ?? ""),
      title: withoutMergeMarks(match[3] ?? "").trim(),
    });
  });
  return callouts;
}

/** For a reader of the GM's own text. An entry tells of a cast, so its lists and figures are not the note's. */
export function hideEntries(note: Outline): void {
  for (const { first, last } of findCallouts(note)) note.hidden.fill(1, first, last + 1);
}

/** The callout's lines after its header, without merge marks or the callout's own quote marks. */
export function contentOf({ first, last, depth }: Callout, lines: readonly string[]): string[] {
  return lines.slice(first + 1, last + 1).map((line) => {
    let at = 0;
    for (let level = 0; level < depth; level++) at = line.indexOf(">", at) + 1;
    return withoutMergeMarks(line.slice(line[at] === " " ? at + 1 : at));
  });
}

/** Whether a line with no `>` ends the callout early, and leaves its last lines in a quote of its own below. */
export function isCutShort({ last, depth }: Callout, lines: readonly string[]): boolean {
  let next = last + 1;
  while (next < last + LONGEST_CUT && quoteDepth(prefixOf(lines[next] ?? "")) < depth) {
    if (lines[next++]?.startsWith("> [!magic-cast")) return false;
  }
  for (; continues(lines[next], depth); next++) if (FOOT.test(lines[next]!)) return true;
  return false;
}

/** A new header at the same depth ends a callout even when the blank line between them was deleted. */
function continues(line: string | undefined, depth: number): boolean {
  if (line === undefined) return false;
  const prefix = prefixOf(line);
  const own = quoteDepth(prefix);
  return own > depth || (own === depth && !line.startsWith("[!", prefix.length));
}
