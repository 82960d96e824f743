import { textOf, NOT_READ, type Labelled, type Reading } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { ordinal } from "../../../../core/text/words";
import { challengeIn } from "../creatures/creature-facts";
import { GLOSSARY, TRAIT_TERMS } from "./glossary";
import { classesInEnglish, levelAmong, meaningsIn, withMeanings } from "./languages";
import { CLASS_NAMES } from "../lists/spell-names";
import { unreadList } from "../doubts/unread-spells";

// A stat block in another language has its Spellcasting restated in the wording of 2014. Its spells keep their names.

const { DC, cantrips, spells, slots, intelligence, wisdom, charisma } = GLOSSARY;
const termOf = meaningsIn({ DC, cantrips, spells, slots, intelligence, wisdom, charisma, ...TRAIT_TERMS });

const LIST = /^([^:]{3,60}?) ?: (.+)/;
/** A class beside its level or its spells. Any other may be a teacher's. */
const OWN_CLASS = new RegExp(
  String.raw`\b(${CLASS_NAMES}) (?:\S+ ){0,2}level|\bspells \S+ (${CLASS_NAMES})\b`,
  "i",
);
const NO_MATERIALS = /\bno\b[^.]{0,50}(?:mat[eé]ri|материальн)/i;
const SHORTEST_SENTENCE = 40;

const OTHER_TRAITS = "Any spell that its other traits and actions cast, since they are not in English";

interface Restated extends Reading {
  values: readonly Labelled[];
  /** Those that were restated, as they are written. */
  listed: readonly Labelled[];
}

/** `labelled` are the same values as `written`, with their labels in English. */
export function traitsInEnglish(written: readonly Labelled[], labelled: readonly Labelled[]): Restated {
  const kept = { values: labelled, listed: [], facts: [], problems: [] };
  if (!challengeIn(labelled)) return kept;
  const listed: Labelled[] = [];
  const problems: Fault[] = [];
  let isOpen = false;
  const values = written.map((each, index) => {
    const own = linesOf(each);
    const lines = own.map((line, at) => {
      const next = own[at + 1] ?? linesOf(written[index + 1])[0] ?? "";
      const english = (isOpen && listIn(line)) || (mayBeForeign(line) && listIn(next) && sentenceIn(line));
      const label = isOpen && !english && /^(\d[^:]{2,30}?) ?: /.exec(line)?.[1];
      if (label) problems.push(unreadList(label, each.line));
      isOpen = !!(english || label);
      return english || line;
    });
    if (lines.every((line, at) => line === own[at])) return labelled[index]!;
    listed.push(each);
    return { ...labelled[index]!, label: "", key: "", value: lines.join("\n") };
  });
  // Beside a list that is set out as a sheet's, a trait would hide that list and its slots.
  const hasOtherList = values.some(
    ({ key, form, value }) => /^(?:cantrips|spells)/.test(key) && form === "text" && value,
  );
  if (!listed[0] || hasOtherList) return kept;
  return {
    values,
    listed,
    facts: [{ key: NOT_READ, items: [OTHER_TRAITS], line: listed[0].line }],
    problems,
  };
}

/** A YAML value may hold the sentence and its lists, a line each. */
function linesOf(each?: Labelled): string[] {
  if (!each) return [];
  return each.value.includes("\n") ? each.value.split("\n") : [textOf(each)];
}

/** "Nivel 1 (4 espacios): luz" as "1st level (4 slots): luz". */
function listIn(line: string): string | undefined {
  const [, written = "", names = ""] = LIST.exec(line) ?? [];
  const label = withMeanings(written, termOf).toLowerCase();
  const [, lowest, highest, count] = /(\d)(?:\D{1,6}(\d))?[^\d(]*\( ?(\d)/.exec(label) ?? [];
  const levels = [lowest, highest].flatMap((each) => (each ? ordinal(Number(each)) : [])).join("-");
  const uses = /(\d)\D*\bday\b/.exec(label)?.[1];
  const english = [
    /\bcantrips?\b/.test(label) && "Cantrips",
    count && /\blevel\b/.test(label) && `${levels} level (${count} slots)`,
    uses && `${uses}/day each`,
    /\bat will\b/.test(label) && "At will",
  ].find(Boolean);
  return english ? `${english}: ${names.replace(/\([^()]*\)/g, castAt)}` : undefined;
}

/** "(version de niveau 4)" as "(level 4)". Any other remark stays. */
function castAt(remark: string): string {
  const rank = levelAmong(withMeanings(remark, termOf));
  return rank ? `(level ${rank})` : remark;
}

/** A quick test, so that few lines of an English stat block are looked up in the glossary. */
function mayBeForeign(line: string): boolean {
  return line.length >= SHORTEST_SENTENCE && !/spell|\bcast/i.test(line);
}

/** Nothing for a sentence in English, or one that names no ability. */
function sentenceIn(line: string): string | undefined {
  // An ability's abbreviation, such as "Wei" or "car", is more often a name or a word.
  const words = withMeanings(line, (phrase) =>
    phrase.length === 3 && termOf(phrase) !== "no" ? undefined : termOf(phrase),
  );
  const [ability, saveDc] = [/\b(?:intelligence|wisdom|charisma)\b/i, /\bDC\b\D{0,50}(\d\d)/].map((pattern) =>
    pattern.exec(words),
  );
  const isForeign = !!ability && !(line.includes(ability[0]) && (!saveDc || line.includes("DC")));
  if (!isForeign) return undefined;
  const rank = levelAmong(words);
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
