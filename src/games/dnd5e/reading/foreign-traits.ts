import { textOf, type Labelled } from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { ordinal } from "../../../core/text/words";
import { challengeIn } from "./creature-facts";
import { GLOSSARY, TRAIT_TERMS } from "./glossary";
import { classesInEnglish, meaningsIn, withMeanings } from "./languages";
import { CLASS_NAMES } from "./spell-names";
import { unreadList } from "./unread-spells";

// A stat block in another language has its Spellcasting restated in the wording of 2014. Its spells keep their names.

const { DC, level, cantrips, spells, slots, intelligence, wisdom, charisma } = GLOSSARY;
const termOf = meaningsIn({
  DC,
  level,
  cantrips,
  spells,
  slots,
  intelligence,
  wisdom,
  charisma,
  ...TRAIT_TERMS,
});

const LIST = /^([^:]{3,60}?) ?: (.+)/;
/** A class beside its level or its spells. Any other may be a teacher's. */
const OWN_CLASS = new RegExp(
  String.raw`\b(${CLASS_NAMES}) (?:\S+ ){0,2}level|\bspells \S+ (${CLASS_NAMES})\b`,
  "i",
);
const NO_MATERIALS = /\bno\b[^.]{0,50}(?:mat[eé]ri|материальн)/i;
const SHORTEST_SENTENCE = 40;

/** `listed` are the values that were restated. */
export function traitsInEnglish(all: readonly Labelled[]): {
  values: readonly Labelled[];
  listed: Labelled[];
  problems: Fault[];
} {
  const listed: Labelled[] = [];
  const problems: Fault[] = [];
  const kept = { values: all, listed: [], problems: [] };
  if (!challengeIn(all)) return kept;
  // A YAML value may hold the sentence and its lists, a line each.
  const linesOf = (each: Labelled): string[] =>
    each.value.includes("\n") ? each.value.split("\n") : [textOf(each)];
  let isOpen = false;
  const values = all.map((each, index) => {
    const written = linesOf(each);
    const lines = written.map((line, at) => {
      const next = written[at + 1] ?? all.slice(index + 1, index + 2).flatMap(linesOf)[0] ?? "";
      const english = (isOpen && listIn(line)) || (listIn(next) && sentenceIn(line));
      const label = isOpen && !english && /^(\d[^:]{2,30}?) ?: /.exec(line)?.[1];
      if (label) problems.push(unreadList(label, each.line));
      isOpen = !!(english || label);
      return english || line;
    });
    if (lines.every((line, at) => line === written[at])) return each;
    listed.push(each);
    return { ...each, label: "", key: "", value: lines.join("\n") };
  });
  // Beside a list that is set out as a sheet's, a trait would hide that list and its slots.
  const hasOtherList = all.some(
    (each) =>
      /^(?:cantrips|spells)/.test(each.key) && each.form === "text" && each.value && !listed.includes(each),
  );
  return hasOtherList ? kept : { values, listed, problems };
}

/** "Nivel 1 (4 espacios): luz" as "1st level (4 slots): luz". */
function listIn(line: string): string | undefined {
  const [, written = "", names] = LIST.exec(line) ?? [];
  const label = withMeanings(written, termOf).toLowerCase();
  const [, rank, count] = /(\d)[^\d(]*\( ?(\d)/.exec(label) ?? [];
  const uses = /(\d)\D*\bday\b/.exec(label)?.[1];
  const english = [
    /\bcantrips?\b/.test(label) && "Cantrips",
    count && /\blevel\b/.test(label) && `${ordinal(Number(rank))} level (${count} slots)`,
    uses && `${uses}/day each`,
    /\bat will\b/.test(label) && "At will",
  ].find(Boolean);
  return english ? `${english}: ${names}` : undefined;
}

/** Nothing for a sentence in English, or one that names no ability. */
function sentenceIn(line: string): string | undefined {
  // Its label may have been put into English already.
  const isEnglish = /spell|\bcast/i.test(line.replace(/^[^:]{1,30}: /, ""));
  if (isEnglish || line.length < SHORTEST_SENTENCE) return undefined;
  // An ability's abbreviation, such as "Wei" or "car", is more often a name or a word.
  const words = withMeanings(line, (phrase) =>
    phrase.length === 3 && termOf(phrase) !== "no" ? undefined : termOf(phrase),
  );
  const [ability, saveDc] = [/\b(?:intelligence|wisdom|charisma)\b/i, /\bDC\b\D{0,50}(\d\d)/].map((pattern) =>
    pattern.exec(words),
  );
  const isForeign = !!ability && !(line.includes(ability[0]) && (!saveDc || line.includes("DC")));
  if (!isForeign) return undefined;
  const [, after, rank = after] = /\blevel (\d\d?)\b|\b(\d\d?)\S{0,3} level\b/.exec(words) ?? [];
  const className = OWN_CLASS.exec(classesInEnglish(words))?.slice(1).find(Boolean);
  const attack = /\+ ?(\d+)/.exec(line)?.[1];
  return [
    "Spellcasting.",
    rank && `It is a level ${rank} ${className ?? "spellcaster"}.`,
    `Its spellcasting ability is ${ability[0]}.`,
    saveDc && `It has spell save DC ${saveDc[1]}.`,
    attack && `It has +${attack} to hit with spell attacks.`,
    NO_MATERIALS.test(words) && "It needs no material components.",
  ]
    .filter(Boolean)
    .join(" ");
}
