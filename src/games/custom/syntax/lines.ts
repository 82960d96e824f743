import type { Mistake } from "./system";

export const LIMITS = { lines: 300, characters: 500, nesting: 12 };
const TAB = "    ";

/** One `keyword: rest`, with the lines nested under it. */
export interface BlockLine {
  line: number;
  /** In lower case. The whole line, where it has no colon. */
  keyword: string;
  rest: string;
  nested: BlockLine[];
}

/** A block's lines as a tree, by their indentation. Past a limit it gives none. */
export function readLines(body: string, mistakes: Mistake[]): BlockLine[] {
  const top: BlockLine[] = [];
  const open: { indent: number; lines: BlockLine[] }[] = [];
  let count = 0;
  for (const [index, written] of body.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const text = written.replace(/[\u200b\ufeff]/g, "");
    const content = text.trim().replace(/\s+/g, " ");
    if (content === "" || content.startsWith("//")) continue;
    const indent = text.slice(0, text.search(/\S/)).replaceAll("\t", TAB).length;

    const above = open.at(-1);
    if (!above) open.push({ indent, lines: top });
    else if (indent > above.indent) open.push({ indent, lines: above.lines.at(-1)!.nested });
    while (open.length > 1 && indent < open.at(-1)!.indent) open.pop();
    const level = open.at(-1)!;
    if (indent !== level.indent)
      mistakes.push({
        line,
        reason: "its indent matches no line above. Line it up with those that it follows.",
      });

    const excess =
      (++count > LIMITS.lines && `a system may have at most ${LIMITS.lines} lines.`) ||
      (content.length > LIMITS.characters && `a line may have at most ${LIMITS.characters} characters.`) ||
      (open.length > LIMITS.nesting && `lines may nest at most ${LIMITS.nesting} deep.`);
    if (excess) {
      mistakes.push({ line, reason: excess });
      return [];
    }
    const [keyword = "", ...rest] = content.split(":");
    level.lines.push({
      line,
      keyword: keyword.trim().toLowerCase(),
      rest: rest.join(":").trim(),
      nested: [],
    });
  }
  return top;
}

/** Splits at the first comma outside brackets, braces and quotation marks. */
export function splitAtComma(text: string): [before: string, after: string] {
  let depth = 0;
  for (const { 0: sign, index } of text.matchAll(/"[^"]*"|[(){},]/g)) {
    if (sign === "," && depth === 0) return [text.slice(0, index).trim(), text.slice(index + 1).trim()];
    if (sign === "(" || sign === "{") depth++;
    if (sign === ")" || sign === "}") depth--;
  }
  return [text, ""];
}
