import { memoized } from "./memoized";
import { isOneSlipFrom } from "./names";
import { capitalised } from "./words";

/**
 * Mends one slip of the pen, or a stray space, in any of `words`. They must be in lower case, and long enough that no
 * other word is one slip away.
 */
export function speller(words: readonly string[]): (text: string) => string {
  const spaced = new RegExp(String.raw`\b(?:${words.map((word) => [...word].join(" ?")).join("|")})\b`, "gi");
  const spelt = memoized((typed): string => {
    const lower = typed.toLowerCase();
    // Another ending makes a plural, or a word of another language.
    const meant = words.find((word) => word.endsWith(lower.slice(-1)) && isOneSlipFrom(lower, word));
    return !meant ? typed : typed === lower ? meant : capitalised(meant);
  });
  return (text) => text.replace(spaced, (word) => word.replaceAll(" ", "")).replace(/\p{L}{7,}/gu, spelt);
}
