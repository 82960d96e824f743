import { factFrom, keyOf, textOf, type Fact, type Labelled } from "../../../core/engine/reading";
import { ABILITIES, type Ability } from "../caster/classes";

export const ABILITY_NAME =
  "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?";

/** "wis", "wisdomscore", "wisbonus", "modwis". */
const SCORE_KEY = new RegExp(
  `^(?:abilit(?:y|ies)|stats?)?(mod)?(${ABILITY_NAME})(?:score|total|value|(mod|modifier|bonus))?$`,
);
/** The keys of a map that holds one ability. */
const PART_KEY = /^(?:score|total|value|(mod|modifier|bonus))$/;
const SCORES_KEY = /^(?:(?:base|core)?stats|abilities|abilityscores|scores|attributes|characteristics)$/;
/** "STR 8 (−1), DEX 14". */
const NAMED_SCORE = new RegExp(
  String.raw`\b(${ABILITY_NAME})\b[:= ]*([-+]?\d\d?\b(?![d/])(?: ?[ (][-+]?\d\d?\b\)?){0,2})`,
  "gi",
);
const NOT_SCORES = /\bsav(?:es?\b|ing)|skill|proficien|bonus|passive|increase|improvement/i;

/** A score, or where `isModifier` a modifier, with whatever figures follow it: "16 (+3)", "16 +3 +5". */
interface Figures {
  ability: Ability;
  text: string;
  source: Labelled;
  isModifier?: boolean;
}

export function abilityIn(text: string): Ability | undefined {
  const name = new RegExp(String.raw`\b(?:${ABILITY_NAME})\b`, "i").exec(text)?.[0].toLowerCase();
  return ABILITIES.find((ability) => name?.startsWith(ability));
}

/** Each ability's score, or else its modifier with a sign. */
export function scoreFacts(values: readonly Labelled[]): Fact[] {
  const all = values.flatMap(figuresIn);
  return ABILITIES.flatMap((ability) => {
    const own = all.filter((each) => each.ability === ability);
    const found = own.find((each) => scoreIn(each)) ?? own[0];
    if (!found) return [];
    const score = scoreIn(found) + (found.source.block ? bonusTo(ability, values) : 0);
    const modifier = /[-+]\d+/.exec(found.text)?.[0];
    // A score this low would be taken for a modifier that lacks its sign.
    const isSure = score > 5 || (score > 0 && !modifier && !SCORES_KEY.test(found.source.key));
    const text = isSure
      ? String(score)
      : (modifier ?? withSign(score ? modifierOf(score) : parseInt(found.text)));
    return factFrom(found.source, ability, text);
  });
}

/** Whether a value opens a set of scores. A second one in a note is another creature's. */
export function opensScores(value: Labelled, index: number, values: readonly Labelled[]): boolean {
  return figuresIn(value, index, values).some((each) => each.ability === "str" && scoreIn(each));
}

/** A stat block's Constitution save: among its saving throws, or the third figure in a table of scores. */
export function statedConSave(values: readonly Labelled[]): Fact | undefined {
  for (const each of values) {
    const isSaves = /^sav(?:es|ingthrows)$/.test(each.key) || /^saves$/i.test(each.within.at(-1) ?? "");
    const pattern = isSaves ? /\bcon\w*[: ]+([-+]?\d+)/i : /^con: \d+ [-+]\d+ ([-+]\d+)$/i;
    const bonus = pattern.exec(withMinus(textOf(each)))?.[1];
    if (bonus) return factFrom(each, "magic-con-save", bonus);
  }
  return undefined;
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

function figuresIn(source: Labelled, index: number, values: readonly Labelled[]): Figures[] {
  const { key, within, form } = source;
  const value = withMinus(source.value);
  const part = form === "yaml" && PART_KEY.exec(key);
  const [, before, name, after] = SCORE_KEY.exec(part ? keyOf(within.at(-1) ?? "") : key) ?? [];
  const place = (form === "yaml" ? within : within.slice(-1)).join(" ");
  if (value.length > 200 || (NOT_SCORES.test(place) && !/\b(?:scores|abilit|stats)/i.test(place))) return [];
  const isOwn =
    form !== "yaml" ||
    within.length === 0 ||
    /stat|abilit|score|attrib|character|sheet/i.test(place) ||
    (!!part && within.length === 1);

  const list = value.match(/[-+]?\d+(?: ?\([-+]?\d+\))?/g) ?? [];
  const isUnderNames = /^strdexconintwischa$/.test(keyOf(values[index - 1]?.value ?? ""));
  if (
    !/[a-z]{3}/i.test(value) &&
    list.length === 6 &&
    (isUnderNames || (SCORES_KEY.test(key) && within.length < 2))
  )
    return ABILITIES.map((ability, at) => ({ ability, text: list[at]!, source }));
  if (!isOwn || (key && !name && !SCORES_KEY.test(key))) return [];

  const named = [...`${name ?? ""} ${value}`.matchAll(NAMED_SCORE)];
  // One ability and a number, in the middle of a sentence, is prose.
  if (named.length < 3 && (name ? named[0]?.index !== 0 : value.length > 25 || named[0]?.index !== 1))
    return [];
  const isModifier = !!(before ?? after ?? (part && part[1]));
  return named.map(([, ability = "", text = ""]) => ({
    ability: abilityIn(ability)!,
    text,
    source,
    isModifier,
  }));
}

/** 0 if it gives only a modifier. */
function scoreIn({ text, isModifier }: Figures): number {
  return isModifier ? 0 : Number(/(?:^|[ (])(\d+)/.exec(text)?.[1] ?? 0);
}

/** DnD UI Toolkit adds a bonus to the saving throw, unless it says `modifies: score`. */
function bonusTo(ability: Ability, values: readonly Labelled[]): number {
  const beside = ({ within }: Labelled, key: string): string =>
    values.find((each) => each.within === within && each.key === key)?.value ??
    // A bonus with a name is labelled by it.
    values.find((each) => each.within === within && /^[-+]?\d+$/.test(each.value))?.value ??
    "";
  return values
    .filter(
      (each) =>
        each.key === "modifies" && each.value === "score" && abilityIn(beside(each, "target")) === ability,
    )
    .reduce((sum, each) => sum + Number(beside(each, "value")), 0);
}

function withMinus(text: string): string {
  return text.replace(/[−–]|--/g, "-");
}

export function withSign(modifier: number): string {
  return modifier < 0 ? String(modifier) : `+${modifier}`;
}
