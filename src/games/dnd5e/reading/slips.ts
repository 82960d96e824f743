import { withLabelSpelt, type Labelled } from "../../../core/engine/reading";
import { memoized } from "../../../core/text/memoized";
import { closestTo } from "../../../core/text/names";
import { speller } from "../../../core/text/speller";
import { FULL_NAMES } from "../caster/scores";

const wordsSpelt = speller(
  "spellcasting spellcaster cantrips cantrip challenge proficiency constitution intelligence charisma".split(
    " ",
  ),
);

/** Where a figure must stand, and a scanned page has a letter or a gap: "l st level", "(I slot)", "DC l4". */
const FIGURE =
  /\b(?:[lIS][\dO]?|\dO)(?= ?(?:st|th)\W{1,2}[Ll]evel| slots?\)| ?\/ ?[Dd]ay\b)|\b(DC )(?:[lI]\d|[12]O|[12] \d)(?=[,;.)]|$)/g;
const SCANNED: Readonly<Record<string, string>> = { l: "1", I: "1", S: "5", O: "0", " ": "" };

/** A value without the slips of a pen or a scanner, in the words and figures that the grammar looks for. */
export function withSlipsMended(each: Labelled): Labelled {
  const value = mended(each.value).replace(
    /ability$/.test(each.key) ? /^()(\w+)/ : /(ability is |us(?:ing|es) )(\w+)/g,
    (_, lead: string, word: string) => lead + abilitySpelt(word),
  );
  const within = each.form === "yaml" ? each.within : each.within.map(mended);
  return withLabelSpelt({ ...each, value, within }, (label) => abilitySpelt(mended(label)));
}

/** Memoized, since each value asks again for the headings above it. */
export const mended = memoized((text): string =>
  wordsSpelt(text.replace(/\bln(?=telligence|nate)/g, "In")).replace(
    FIGURE,
    (words, lead: string = "") =>
      lead + words.slice(lead.length).replace(/\D/g, (letter) => SCANNED[letter]!),
  ),
);

/** Where an ability is expected, one that opens rightly may be further off: "Wisdon", "Strenght". */
function abilitySpelt(word: string): string {
  const name = FULL_NAMES.find((name) => name.startsWith(word.slice(0, 3).toLowerCase()));
  const isNear = name && name !== word.toLowerCase() && Math.abs(name.length - word.length) < 2;
  return (isNear && closestTo(word, [name])) || word;
}
