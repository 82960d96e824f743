import { noteName, parseLink } from "../../core/text/links";
import { memoized } from "../../core/text/memoized";

/** One of several creatures of a kind, which share a note and keep their own counts. */
interface NumberedCreature {
  /** "Mage 2". Entries name them by this alone, since a link would be to the first of their kind. */
  name: string;
  /** The name or link of their note. */
  kind: string;
  number: string;
}

/** Reads "Mage 2", "Mage #2", "[[Mage]] (2)" and "[[Mage|Mage 2]]". Nothing for a name with no number. */
export const numberedCreatureIn = memoized((text): NumberedCreature | undefined => {
  const link = parseLink(text);
  const [, words, bare, number = bare ?? ""] =
    /^(.*?\S)(?:(?: #?| ?#)(\d\d?)| \((\d\d?)\)?)$/.exec(link?.name ?? text.trim()) ?? [];
  if (!words) return undefined;
  const kind =
    link && link.name !== noteName(link.target) && !/\d$/.test(link.target)
      ? link.target
      : (parseLink(words)?.target ?? words);
  return { name: `${kind} ${number}`, kind: `[[${kind}]]`, number };
});
