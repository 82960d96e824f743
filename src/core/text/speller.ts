import { memoized } from "./memoized";
import { isOneSlipFrom, isShuffled } from "./names";
import { capitalised } from "./words";

/**
 * Mends any of `words` that has a letter missing, added or out of place, or is broken by a space or a line's end. They
 * must be long, and in lower case.
 */
export function speller(words: readonly string[]): (text: string) => string {
  const broken = new RegExp(
    String.raw`\b(?:${words.map((word) => [...word].join("(?:-? )?")).join("|")})\b`,
    "gi",
  );
  const spelt = memoized((typed): string => {
    const lower = typed.toLowerCase();
    // Another ending makes a plural, and a changed letter often makes another word: "Curation", "Spellmaster".
    const isSlip = (word: string): boolean =>
      word.at(-1) === lower.at(-1) &&
      (word.length !== lower.length || isShuffled(lower, word)) &&
      isOneSlipFrom(lower, word);
    const meant = words.find(isSlip);
    return !meant ? typed : typed === lower ? meant : capitalised(meant);
  });
  return (text) => text.replace(broken, (word) => word.replace(/-? /g, "")).replace(/\p{L}{7,}/gu, spelt);
}
