import { factFor, factFrom, keyOf, textOf, type Fact, type Labelled } from "../../../core/engine/reading";
import { ABILITIES, proficiencyAt, type Ability } from "../caster/classes";
import { modifierOf } from "../caster/scores";

export const ABILITY_NAME =
  "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:r(?:isma)?)?|chr";

/** "wis", "wisdomscore", "wisbonus", "modwis". */
const SCORE_KEY = new RegExp(
  `^(?:abilit(?:y|ies)|stats?)?(mod)?(${ABILITY_NAME})(?:score|total|value|(mod|modifier|bonus))?$`,
);
/** The keys of a map that holds one ability, or the labels under its heading. */
const PART_KEY = /^(?:score|total|value|(mod|modifier|bonus))$/;
const NAME_KEY = /^(?:name|key|ability)$/;
const SCORES_KEY = /^(?:(?:base|core)?stats|abilities|abilityscores|scores|attributes|characteristics)$/;
/** "STR 8 (−1), DEX 14". */
const NAMED_SCORE = new RegExp(
  String.raw`\b(${ABILITY_NAME})[:= ]*([-+]?\d\d?\b(?![d/])(?:(?: ?[ (][-+]?|\+)\d\d?\b\)?){0,2})`,
  "gi",
);
/** In "14 + 2 = 16", "14+2 16" and "14 → 16", the last figure is today's. */
const WORKING = /(^|[a-z]:? )\d+(?:[\d +]*(?:=|→|->) ?|(?:\+\d)+ (?=\d\d))(?=\d)/gi;
/** No modifier is as low as the one in "STR-10". */
const DASHED = /([a-z])-(?=[6-9]|\d\d)/gi;
/** "16 INT", alone or among others of its kind. */
const SCORE_FIRST = new RegExp(String.raw`(\d\d?(?: ?\([-+−]?\d\))?) (${ABILITY_NAME})\b`, "gi");
const SCORES_MAP = /stat|abilit|score|attrib|character|sheet|^mod(?:ifier)?s$/i;
const NOT_SCORES = /\bsav(?:es?\b|ing)|skill|proficien|bonus|passive|increase|improvement/i;

/** A score, or where `isModifier` a modifier, with whatever figures follow it: "16 (+3)", "16 +3 +5". */
export interface Figures {
  ability: Ability;
  text: string;
  source: Labelled;
  isModifier?: boolean;
}

export function abilityIn(text: string): Ability | undefined {
  const name = new RegExp(String.raw`\b(?:${ABILITY_NAME})\b`, "i").exec(text)?.[0].toLowerCase();
  return ABILITIES.find((ability) => name?.startsWith(ability.slice(0, 2)));
}

/** Puts an ability's figures after its name: "16 INT" and "INT (+3): 16" are both "INT 16". */
export function withFiguresAfter(each: Labelled): Labelled {
  const [, name = "", figure] = /^(\p{L}+) ?(\([-+−]?\d+\))$/u.exec(each.label) ?? [];
  if (figure && SCORE_KEY.test(keyOf(name)))
    return {
      ...each,
      label: name,
      key: keyOf(name),
      value: each.value ? `${each.value} ${figure}` : figure.slice(1, -1),
    };
  const areFirst = /^(?:[6-9]|\d\d)\b/.test(each.value) && !/\w/.test(each.value.replace(SCORE_FIRST, ""));
  return areFirst ? { ...each, value: each.value.replace(SCORE_FIRST, "$2 $1") } : each;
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
    return { ...factFrom(found.source, ability, text), ...(!isSure && { label: `${ability} modifier` }) };
  });
}

/** Whether a value opens a set of scores. A second one in a note is another creature's. */
export function opensScores(value: Labelled, index: number, values: readonly Labelled[]): boolean {
  return figuresIn(value, index, values).some((each) => each.ability === "str" && scoreIn(each));
}

/** NaN if the facts lack that ability. */
export function modifierIn(facts: readonly Fact[], ability = ""): number {
  const text = factFor(facts, ability)?.items[0] ?? "";
  return /^\d/.test(text) ? modifierOf(Number(text)) : parseInt(text);
}

/** As the facts state it, or else as their level gives it. */
export function proficiencyIn(facts: readonly Fact[], level: number): number {
  return Number(factFor(facts, "proficiency-bonus")?.items[0] ?? proficiencyAt(level));
}

export function figuresIn(source: Labelled, index: number, values: readonly Labelled[]): Figures[] {
  const { label, key, within, form } = source;
  const value = withModifiersSigned(withMinus(source.value)).replace(WORKING, "$1").replace(DASHED, "$1 ");
  const place = (form === "yaml" ? within : within.slice(-1)).join(" ");
  // A label just above them counts for more than their heading.
  const isLabelled = (): boolean =>
    values
      .slice(Math.max(0, index - 6), index)
      .some((each) => !each.value && /^ability scores\b/i.test(each.label));
  const isOther = isOverOthers(place) && !isLabelled();
  if (value.length > 200 || (isOther && !isScoreAndModifier(value))) return [];

  const list = value.replace(/(\d)-/g, "$1 ").match(/[-+]?\d+(?: ?\([-+]?\d+\))?/g) ?? [];
  const above = list.length === 6 ? values.slice(Math.max(0, index - 6), index) : [];
  const isUnderNames = keyOf(above.map(textOf).join() + label).endsWith(ABILITIES.join(""));
  if (
    list.length === 6 &&
    !/[a-z]{3}/i.test(value) &&
    (isUnderNames || (SCORES_KEY.test(key) && within.length < 2))
  ) {
    // No creature has six scores this low.
    const isModifier = list.every((text) => parseInt(text) <= 5);
    return ABILITIES.map((ability, at) => ({ ability, text: list[at]!, source, isModifier }));
  }

  const isUnderAbility = SCORE_KEY.test(keyOf(place)) && !isOverOthers(within.at(-2) ?? "");
  const part = form === "yaml" || isUnderAbility ? PART_KEY.exec(key) : null;
  // In a list of maps, the ability is named beside its score.
  const record = part && values.find((each) => each.within === within && NAME_KEY.test(each.key));
  const written = record?.value ?? (part ? (within.at(-1) ?? "") : label.replace(/\(\w{3}\)/, ""));
  const [, before, name, after] = SCORE_KEY.exec(keyOf(written)) ?? [];
  const isOthers = form === "yaml" && within.length > (part && !record ? 1 : 0) && !SCORES_MAP.test(place);
  if (isOthers || (key && !name && !SCORES_KEY.test(key))) return [];
  const named = [...`${name ?? ""} ${value}`.trim().matchAll(NAMED_SCORE)];
  // One ability and a number, in the middle of a sentence, is prose.
  const figures = named[0]?.[2] ?? "";
  // "WIS 16 +3 Insight" is a row in columns, where "WIS 19 (+4) when attuned" is a sentence.
  const isSentence = !name && value.length > 25 && (figures.includes("(") || !isScoreAndModifier(figures));
  if (named.length < 3 && (named[0]?.index !== 0 || isSentence)) return [];
  const areLow = named.every(([, , text = ""]) => parseInt(text) <= 5);
  const isUnderModifiers = form === "yaml" ? /mod/i.test(place) : areLow && /\bmod(?:ifier)?s$/i.test(place);
  const isModifier = !!(before ?? after ?? part?.[1]) || isUnderModifiers;
  return named.map(([, ability = "", text = ""]) => ({
    ability: abilityIn(ability)!,
    text,
    source,
    isModifier,
  }));
}

/** Whether a heading is over saves or skills, and over no scores. */
function isOverOthers(heading: string): boolean {
  return NOT_SCORES.test(heading) && !/\b(?:scores|abilit|stats)/i.test(heading);
}

/** "16 +3" is no save and no skill, whatever heading it has been left under. */
function isScoreAndModifier(text: string): boolean {
  const [, score, modifier] = /^(\d\d?) \(?([-+]\d|0)\)?$/.exec(text) ?? [];
  return Number(score) > 5 && modifierOf(Number(score)) === Number(modifier);
}

/** 0 if it gives only a modifier. */
export function scoreIn({ text, isModifier }: Figures): number {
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

/** In "3 (16)" and "(+3) 16", the first figure is the modifier of the second. */
function withModifiersSigned(text: string): string {
  return text
    .replace(/^(\([-+]?\d\)) (\d\d?)$/, "$2 $1")
    .replace(/(^| )(\d) \((\d\d)\)/g, (whole, gap: string, first: string, score: string) =>
      modifierOf(Number(score)) === Number(first) ? `${gap}+${first} (${score})` : whole,
    );
}

export function withMinus(text: string): string {
  return text.replace(/[−–]|--/g, "-").replace(/\( (?=[-+]\d)/g, "(");
}

export function withSign(modifier: number): string {
  return modifier < 0 ? String(modifier) : `+${modifier}`;
}
