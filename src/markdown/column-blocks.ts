import { outline } from "./outline";

const OPENS_COLUMN = /(?:```|~~~) ?col(?:-md)?\s*$/m;
const FENCE_MARKS = /(?:`{3,}|~{3,}) ?(?:col(?:-md)?)?\s*$/;
/** Real layouts nest a few deep, and each level costs a parse. */
const DEEPEST = 6;

/**
 * The Columns plugin draws the Markdown in its blocks. Each becomes a quotation, so that its headings end with it, and
 * every line keeps its place.
 */
export function withoutColumnBlocks(text: string, depth = DEEPEST): string {
  if (depth === 0 || !OPENS_COLUMN.test(text)) return text;
  const { lines, fences } = outline(text);
  const columns = fences.filter(({ language }) => language === "col" || language === "col-md");
  if (columns.length === 0) return text;
  for (const { first, last } of columns) {
    for (const at of [first, last]) lines[at] = lines[at]!.replace(FENCE_MARKS, "");
    // Settings such as "flexGrow=2" open a block, and "===" ends them.
    for (let at = first + 1; at < last && /^[\s>]*(?:\w+=\S+|===)\s*$/.test(lines[at]!); at++) lines[at] = "";
    for (let at = first + 1; at < last; at++) lines[at] = `> ${lines[at]}`;
  }
  return withoutColumnBlocks(lines.join("\n"), depth - 1);
}
