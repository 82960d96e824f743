import { isProperty, keyOf, type Labelled } from "../../../../core/engine/reading";
import { memoized } from "../../../../core/text/memoized";
import { foldName } from "../../../../core/text/names";
import { capitalised } from "../../../../core/text/words";
import { englishClass } from "../../caster/class-names";
import { ABILITIES } from "../../caster/classes";
import { FIGURE, GLOSSARY, JOINING } from "./glossary";

// A sheet in another language has its labels put into English, so that one grammar reads all.

const ORDER = Object.keys(GLOSSARY);
const LONGEST_PHRASE = 3;
const LONGEST_TERM = 5;
const LONGEST_LABEL = 60;
/** The ending of an ordinal number: "1er", "2º", "3-го". */
const ORDINAL = /(\d)-?\p{L}{1,3}(?!\p{L})/gu;
/** A label, and any remark after it. */
const REMARKED = /^(.*?)(?:\(([^()]*)\).*| [-–—] (.*))?$/;
const LIST = /spells|cantrips|spellbook/;
const OVER_A_LIST = /spell|cantrip|prepared|known|level/;

type Meanings = (phrase: string) => string | undefined;

const meaningOf = meaningsIn(GLOSSARY);

/** Looks a phrase up in a glossary, whatever its case and accents. */
export function meaningsIn(glossary: Readonly<Record<string, string | undefined>>): Meanings {
  let meanings: Map<string, string> | undefined;
  return (phrase) => {
    meanings ??= new Map(
      Object.entries(glossary).flatMap(([english, others = ""]) =>
        others.split(", ").map((each) => [foldName(each), english]),
      ),
    );
    return meanings.get(foldName(phrase));
  };
}

/** Text with each phrase that is known in English. The longest wins, and other words stay. */
export function withMeanings(text: string, meaningOf: Meanings): string {
  const words = [...text.matchAll(/\p{L}+/gu)];
  let [english, done] = ["", 0];
  for (const [at, { index }] of words.entries()) {
    const ends = words.slice(at, at + LONGEST_TERM).map((word) => word.index + word[0].length);
    const end = index < done ? undefined : ends.reverse().find((each) => meaningOf(text.slice(index, each)));
    if (end) [english, done] = [english + text.slice(done, index) + meaningOf(text.slice(index, end)), end];
  }
  return english + text.slice(done);
}

/** The figure of "level 3" or "3° level", in words that are half in English. */
export function levelAmong(words: string): string | undefined {
  return /\blevel:? (\d\d?)\b|\b(\d\d?)\S{0,3} level\b/i.exec(words)?.slice(1).find(Boolean);
}

function englishOf(words: readonly string[]): string | undefined {
  return meaningOf(words.join(" "));
}

/** A label in English, if the glossary has every word of it. Any other stays as it is. */
export const labelInEnglish = memoized((label): string => {
  const [, lead = "", bracketed, remark = bracketed] = REMARKED.exec(label) ?? [];
  const english = lead.length < LONGEST_LABEL && translated(lead);
  if (!english) return label;
  return remark ? `${english} (${translated(remark) ?? remark})` : english;
});

function translated(text: string): string | undefined {
  const words: string[] =
    foldName(text.replace(ORDINAL, "$1").replace(/['’]/g, " ")).match(/\p{L}+|\d+/gu) ?? [];
  const isAlone = words.length === 1;
  const found: string[] = [];
  let isForeign = false;
  while (words.length > 0) {
    const length = [LONGEST_PHRASE, 2].find((most) => englishOf(words.slice(0, most))) ?? 1;
    const phrase = words.splice(0, length);
    const [word = ""] = phrase;
    // "Des" is Dexterity where it stands alone.
    if (!isAlone && JOINING.includes(word)) continue;
    const english = englishOf(phrase);
    if (!english && !ORDER.includes(placeOf(word))) return undefined;
    // Among other words, a short one such as "for" may be English.
    isForeign ||= !!english && (isAlone || word.length > 3 || english === "level");
    found.push(english ?? word);
  }
  found.sort((a, b) => ORDER.indexOf(placeOf(a)) - ORDER.indexOf(placeOf(b)));
  const english = found
    .join(" ")
    .replace(/spells (?=\w)/, "spell ")
    .replace(/spell (level \d)/, "$1");
  return isForeign ? english : undefined;
}

function placeOf(word: string): string {
  return /^\d/.test(word) ? FIGURE : word;
}

/** "Kleriker Stufe 3" as "Cleric level 3". Other words stay. */
export function classesInEnglish(text: string): string {
  return text.replace(/\p{L}{3,}/gu, (word) => {
    if (meaningOf(word) === "level") return "level";
    const name = englishClass(word);
    return name === word ? word : capitalised(name);
  });
}

/** A value that has no other words than abilities: "Sagesse", "FOR 10, SAG 16 (+3)". */
function abilitiesInEnglish(value: string): string {
  const isAbility = (word: string): boolean =>
    ABILITIES.some((ability) => labelInEnglish(word).toLowerCase().startsWith(ability));
  return value.match(/\p{L}+/gu)?.every(isAbility) ? value.replace(/\p{L}+/gu, labelInEnglish) : value;
}

/** A note's values with their labels and headings in English. `listed` are those under a list's that was not. */
export function inEnglish(all: readonly Labelled[]): { values: readonly Labelled[]; listed: Labelled[] } {
  const paths = [...new Set(all.map(({ within }) => within))];
  const foreign = [...new Set([...paths.flat(), ...all.map(({ label }) => label)])].filter(
    (words) => labelInEnglish(words) !== words,
  );
  // One word, such as Force or Grimoire, may be English.
  if (foreign.length < 2 && !foreign.some((words) => /^class/.test(labelInEnglish(words))))
    return { values: all, listed: [] };

  // The values of one YAML map must still share their array.
  const english = new Map(paths.map((within) => [within, within.map(labelInEnglish)]));
  // A property in English wins over its like in another language.
  const taken = all.flatMap((each) => (isProperty(each) && each.within.length === 0 ? each.key : []));
  const hasList = taken.includes("spells") || taken.includes("prepared");
  const isTaken = (key: string): boolean => taken.includes(key) || (hasList && LIST.test(key));
  const values = all.map((each) => {
    const isKept = isProperty(each) && isTaken(keyOf(labelInEnglish(each.label)));
    const label = isKept ? each.label : labelInEnglish(each.label);
    const value = abilitiesInEnglish(each.value);
    return { ...each, label, key: keyOf(label), value, within: english.get(each.within)! };
  });
  const lists = foreign.filter((words) => OVER_A_LIST.test(labelInEnglish(words)));
  const listed = all.filter(({ label, within }) => [label, ...within].some((words) => lists.includes(words)));
  return { values, listed };
}
