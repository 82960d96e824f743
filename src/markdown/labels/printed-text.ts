/** A word that ends one line with a hyphen, the marks that open the next, and the rest of the word. */
const BROKEN_WORD = /(\b\p{L}{1,20}\p{Ll})- *(\r?\n[> ]*)(\p{Ll}{2}\S*) ?/gu;

/** Text that was copied from a printed page, without its ligatures and broken words. No line is added or lost. */
export function withoutTypesetting(text: string): string {
  return text
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .replaceAll("\u00ad", "")
    .replaceAll("\u00a0", " ");
}

/** The rest of a broken word moves up to its start. */
export function withWordsWhole(lines: readonly string[]): string[] {
  return lines.join("\n").replace(BROKEN_WORD, "$1$3$2").split("\n");
}
