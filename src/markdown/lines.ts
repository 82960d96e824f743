/** Replace `from` to `to` with `insert`. Every write to a note is one of these. */
export interface Splice {
  from: number;
  to: number;
  insert: string;
}

export function applySplice(text: string, { from, to, insert }: Splice): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** The same splice, so many characters further on. */
export function shifted({ from, to, insert }: Splice, by: number): Splice {
  return { from: from + by, to: to + by, insert };
}

/** Without their endings or a byte order mark. Text that ends in a line break has an empty last line. */
export function linesOf(text: string): string[] {
  const bare = text.startsWith("\uFEFF") ? text.slice(1) : text;
  return bare.split(bare.includes("\r") ? /\r\n?|\n/ : "\n");
}

/** Where a line, counted from 0, starts and ends in the text, its line break aside. */
export function offsetsOf(
  text: string,
  lines: readonly string[],
  line: number,
): { from: number; to: number } {
  let from = text.startsWith("\uFEFF") ? 1 : 0;
  if (2 * line < lines.length || line >= lines.length) {
    for (let index = 0; index < line; index++) {
      from += lines[index]?.length ?? 0;
      from += text.startsWith("\r\n", from) ? 2 : 1;
    }
  } else {
    // Most writes are near the end of a long log, so count from there.
    from = text.length - lines.at(-1)!.length;
    for (let index = lines.length - 2; index >= line; index--)
      from -= (text.startsWith("\r\n", from - 2) ? 2 : 1) + lines[index]!.length;
  }
  return { from, to: from + (lines[line]?.length ?? 0) };
}

/** The note's own kind of line break. */
export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** The quote marks and indentation that open a line. */
export function prefixOf(line: string): string {
  let end = 0;
  while (line[end] === ">" || line[end] === " " || line[end] === "\t") end++;
  return line.slice(0, end);
}

export function quoteDepth(prefix: string): number {
  let depth = 0;
  for (let at = 0; at < prefix.length; at++) if (prefix[at] === ">") depth++;
  return depth;
}

/** Empty but for quote marks. */
export function isBlank(line: string): boolean {
  return /^[\s>]*$/.test(line);
}
