import { isProperty, keyOf, type Labelled } from "../../../../core/engine/reading";
import { isMisspellingOf } from "../../../../core/text/names";
import type { Fault } from "../../../../core/text/refusal";
import { classFact } from "../characters/classes";
import { oneCharacter } from "../characters/several-characters";
import { challengeIn } from "./creature-facts";
import { opensList } from "../lists/spell-lists";
import { isKnownSpell } from "../lists/spell-names";
import { opensScores, scoreFacts } from "../scores";
import { bylineIn } from "../characters/titles";
import { traitFacts } from "./trait-facts";

/** One stat block among those of a note: a block of YAML, or a stretch of its Markdown. */
export interface Creature {
  name?: string;
  values: Labelled[];
}

/** Headings over a rule that the creature does not have as it stands. */
export const VARIANT = /^variants?\b(?! human)|\bcovens\b/i;
/** A trait that gives it other spells. */
const VARIANT_TRAIT = /^variant: .*\bspell(?:s|casting)\b/i;
/** Headings over somebody else's figures. */
export const FOLLOWER =
  /\b(?:familiars?|companions?|wild ?shapes?|mounts?|steeds?|pets?|sidekicks?|minions?)\b|^summon/i;

/** A heading over scores, which names nobody. A statue is somebody. */
export const SCORES_HEADING = /\b(?:stat(?!ue)|abilit|score|attrib)/i;

/** Headings over the same character at another time. */
const PLAN = /\d|\b(?:level|next|future|plan\w*|old|before|after)\b/i;

/** A note's values, without those of its variants or of any other creature in it. */
export function ownValues(
  all: readonly Labelled[],
  isNamed: (text?: string) => boolean,
  names: readonly string[],
  heading?: string,
): { values: Labelled[]; variants: Labelled[]; problems: Fault[] } {
  const isUnder = (heading: RegExp, { form, within }: Labelled): boolean =>
    form !== "yaml" &&
    within.slice(within.map(isNamed).lastIndexOf(true) + 1).some((each) => heading.test(each));
  const variants = new Set([...all.filter((each) => isUnder(VARIANT, each)), ...variantTraits(all)]);
  const rest = all.filter((each) => !variants.has(each) && (!isUnder(FOLLOWER, each) || isSummoning(each)));
  const character = oneCharacter(rest, (name) => (heading ? keyOf(name) === keyOf(heading) : isNamed(name)));
  const { values, problems } = chosenCreature(character.values, isNamed, names, heading);
  return { values, problems: [...character.problems, ...problems], variants: [...variants] };
}

/** A heading such as Summons may group their own spells. */
function isSummoning({ form, label, value, within, indent }: Labelled): boolean {
  const isBareItem = form === "item" && !label && !indent;
  return isBareItem && /^summon(?:s|ing)\b/i.test(within.at(-1) ?? "") && isKnownSpell(value);
}

/** Each trait such as "Variant: Marsh Coven", with the lists under it. */
function variantTraits(values: readonly Labelled[]): Labelled[] {
  let isVariant = false;
  return values.filter(({ label, value }) => {
    if (!/^(?:\d|cantrip|at will)/i.test(label)) isVariant = VARIANT_TRAIT.test(`${label}: ${value}`);
    return isVariant;
  });
}

function chosenCreature(
  all: readonly Labelled[],
  isNamed: (text?: string) => boolean,
  names: readonly string[],
  heading?: string,
): { values: Labelled[]; problems: Fault[] } {
  const properties = all.filter(isProperty);
  const [opening = { values: [] }, ...others] = creaturesIn(all);
  const own = [...properties, ...opening.values];
  // Two creatures may stand under one heading.
  const isTwin = ({ name, values }: Creature): boolean => name === opening.name && !values[0]?.block;
  // Two of one kind may have the same scores, and each its own spells.
  const isKin = (creature: Creature): boolean =>
    !creature.values[0]?.block && [opening, creature].every(({ values }) => traitFacts(values).length > 0);
  // An opening with scores is a creature, unless it is the note's own text around a block.
  const isAround = (creature: Creature): boolean =>
    !opening.name ||
    (isNamed(opening.name) && !!creature.values[0]?.block) ||
    (scoresOf(opening) === scoresOf(creature) && !isKin(creature));
  const withBlock = (creature = opening): Labelled[] =>
    creature === opening
      ? own
      : [...properties, ...creature.values, ...(isAround(creature) ? opening.values : [])];

  const named =
    [opening, ...others].find(({ name }) => name && heading && keyOf(name) === keyOf(heading)) ??
    others.find((each) => isNamed(each.name) && !isTwin(each));
  if (named || others.length === 0) return { values: withBlock(named), problems: [] };
  const [hasScores, hasClass] = [own.some(opensScores), !!(classFact(own) ?? bylineIn(own))];
  // A note may go by the first name alone, or spell it otherwise.
  const isAlike = ({ name = "" }: Creature): boolean =>
    isNamed(name.split(/[ ,]/)[0]) || names.some((each) => isMisspellingOf(name, each));
  // A sheet may give its scores again in a summary, or those of a beast, and go on after them.
  const restOfSheet = (each: Creature): Labelled[] =>
    scoresOf(each) === scoresOf(opening) &&
    !isKin(each) &&
    !challengeIn(each.values) &&
    !PLAN.test(each.name ?? "")
      ? each.values
      : spellsAfter(each);
  if (hasScores && hasClass) return { values: [...own, ...others.flatMap(restOfSheet)], problems: [] };
  // Scores under some other heading are the working for a block that bears the note's name.
  const isDraft = !hasScores || (!!others[0]!.values[0]?.block && !isAlike(opening));
  if (isDraft && others.length === 1 && isAlike(others[0]!))
    return { values: withBlock(others[0]), problems: [] };

  // Under another name, a block in a character's note is their familiar's, unless it has a level or slots.
  const casting = [opening, ...others].filter(({ values }) =>
    traitFacts(values).some(
      ({ key, items }) => !hasClass || key === "level" || (key === "magic-slots" && items[0] !== "0"),
    ),
  );
  const isTheirs = isNamed(opening.name) && !others.some(isTwin) && (hasClass || casting.includes(opening));
  const chosen = (isTheirs ? opening : casting[0]) ?? (hasClass || hasScores ? opening : others[0]!);
  const isSure =
    casting.every((each) => each === chosen) && (chosen === opening || (others.length === 1 && !hasScores));
  const isNamesake = [opening, ...others].some((each) => each !== chosen && each.name === chosen.name);
  const message = severalStatBlocks(isNamesake ? undefined : chosen.name);
  // A rating in the properties, or above the first stat block, may be that of another of them.
  const rating =
    challengeIn(chosen.values.slice(chosen.values.findIndex(opensScores))) ?? challengeIn(chosen.values);
  return {
    values: withBlock(chosen).filter((each) => !rating || each === rating || !challengeIn([each])),
    problems: isSure ? [] : [{ message, line: chosen.values[0]?.line }],
  };
}

export function severalStatBlocks(taken?: string): string {
  const advice = taken
    ? "Pick one by its name, or link to it as [[Note#Name]]"
    : "Give each a heading of its own";
  return `It holds several stat blocks, and ${taken || "the first that casts"} is the one read. ${advice}.`;
}

/** What stands under a heading such as Spells, once a creature's own heading has ended. Spellcasting would be its trait. */
function spellsAfter({ name, values }: Creature): Labelled[] {
  if (!name || classFact(values)) return [];
  return values.filter(({ form, within, value }) => {
    const headings = form === "heading" ? [...within, value] : within;
    return (
      form !== "yaml" &&
      !headings.includes(name) &&
      headings.some((each) => opensList(each) && !/casting/i.test(each))
    );
  });
}

/** A note's values without its properties, parted by whose they are. The first is the Markdown that opens it. */
export function creaturesIn(values: readonly Labelled[]): Creature[] {
  const body = values.filter(({ form }) => form !== "yaml");
  const creatures: Creature[] = [{ values: [] }];
  let scoresAt: number | undefined;
  body.forEach((each, index) => {
    const last = creatures.at(-1)!;
    if (opensScores(each, index, body)) {
      const heading = last.values.map(({ form }) => form).lastIndexOf("heading");
      const name = each.within.filter((text) => !SCORES_HEADING.test(text)).at(-1);
      const start = last.values
        .map(({ form, value }) => form === "heading" && value === name)
        .lastIndexOf(true);
      const armour = last.values.map(({ key }) => /^armou?rclass$/.test(key)).lastIndexOf(true);
      // Under the same name, a second set is the same creature's, as in a summary, unless it has other figures.
      if (scoresAt !== undefined && name !== last.name && heading > scoresAt)
        creatures.push({ values: last.values.splice(start > scoresAt ? start : heading) });
      else if (scoresAt !== undefined && armour > scoresAt && differ(each, last.values[scoresAt]!))
        creatures.push({ values: last.values.splice(armour) });
      creatures.at(-1)!.name ??= name;
      scoresAt = creatures.at(-1)!.values.length;
    }
    creatures.at(-1)!.values.push(each);
  });

  const blocks = new Map<number | undefined, Labelled[]>();
  for (const each of values) {
    if (each.form === "yaml" && !isProperty(each))
      (blocks.get(each.block) ?? blocks.set(each.block, []).get(each.block)!).push(each);
  }
  for (const own of blocks.values()) {
    const name = own.find(({ key, within }) => key === "name" && within.length === 0)?.value;
    if (name) creatures.push({ name, values: own });
    else creatures[0]!.values.unshift(...own);
  }
  return creatures;
}

export function scoresOf({ values }: Creature): string {
  return scoreFacts(values)
    .map(({ items }) => items[0])
    .join();
}

function differ(a: Labelled, b: Labelled): boolean {
  return /\d+/.exec(a.value)?.[0] !== /\d+/.exec(b.value)?.[0];
}

/** Whether a note and a stat block are one creature's. "Priest (XMM)", "priest-xmm", "Priest NPC" and "Priest" are. */
export function isSameName(a: string, b: string): boolean {
  const forms = (name: string): string[] =>
    [name, name.replace(/\(.*\)| (?:npc|monster|stat ?block|stats)$/i, "")].map(keyOf).filter(Boolean);
  return forms(a).some((form) => forms(b).includes(form));
}
