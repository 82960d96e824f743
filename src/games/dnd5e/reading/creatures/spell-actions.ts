import { keyOf, type Labelled } from "../../../../core/engine/reading";
import { NOT_GRANTED } from "../labels";
import {
  couldBeSpell,
  levelOfSpell,
  nameOf,
  NAMESAKES,
  namesSpell,
  openingSpell,
  srdSpell,
} from "../lists/spell-names";
import type { Trait } from "./traits";
import { hasOtherLimit, usesIn } from "../lists/uses";

/** Monsters have actions of these names too, which are no spells. */
const MONSTER_ACTIONS = /^(?:etherealness|fear|heal|invisibility|shapechange|teleport|web)$/;

/** With so many of them named for spells, a creature that has no list is taken for a caster. */
const FEWEST_UNMARKED = 3;

/** The actions that are spells by name, beside the traits that are `casting`. */
export function spellActions(values: readonly Labelled[], casting: readonly Trait[]): Trait[] {
  const listed = new Set(casting.flatMap(({ groups }) => groups.flatMap(({ items }) => items.map(spellKey))));
  const isUnlisted = (label: string): boolean =>
    casting.length > 0 && namesSpell(label) && !listed.has(spellKey(label));
  const guessed = listed.size === 0 ? namedForSpells(values) : [];
  return values.flatMap((source) => {
    const { label } = source;
    const how = label && howCast(source, isUnlisted(label));
    if (how) return { source, text: "", groups: [{ label: how, items: [label], source, isShared: true }] };
    if (listed.size > 0 && isDailySpell(label) && isUnlisted(label))
      return { source, text: "", groups: [{ label, items: [label], source, isShared: true }], isGuess: true };
    if (!guessed.includes(source)) return [];
    return { source, text: "", groups: [{ label: "", items: [label], source }], isGuess: true };
  });
}

/** "Counterspell (2/Day)" need not say that it casts. A wrong guess at a spell of concentration would end a real one. */
function isDailySpell(label: string): boolean {
  return (
    /\(\d\/day\)$/i.test(label) &&
    srdSpell(nameOf(label))?.concentration === false &&
    !MONSTER_ACTIONS.test(spellKey(label))
  );
}

/** A block's traits and actions that have a spell's name, if there are enough of them. */
function namedForSpells(values: readonly Labelled[]): Labelled[] {
  const isSpell = (label: string): boolean =>
    namesSpell(label) && ![NAMESAKES, MONSTER_ACTIONS].some((names) => names.test(spellKey(label)));
  const named = values.filter(({ label, value, block }) => block && value && isSpell(label));
  return new Set(named.map(({ label }) => spellKey(label))).size >= FEWEST_UNMARKED ? named : [];
}

/**
 * The words that give its uses, if it says that it is a spell: "Fireball (1/Day; 5th-Level Spell)", "Fire Bolt
 * (Cantrip)". For one that a caster's lists lack, it is enough that the action casts it or, for a cantrip, attacks.
 */
function howCast({ label, value, form }: Labelled, isUnlisted: boolean): string | undefined {
  const isCantrip = /\(cantrip\)/i.test(label);
  const saysSo = isCantrip || (/level spell/i.test(label) && usesIn(label));
  if (saysSo && form !== "item" && couldBeSpell(nameOf(label))) return isCantrip ? "Cantrips" : label;
  if (!isUnlisted) return undefined;
  if (/\bHit:/.test(value) && levelOfSpell(label) === 0) return "At will";
  return hasPlainTerms(label) && spellKey(castWithoutTerms(value)) === spellKey(label) ? label : undefined;
}

function spellKey(item: string): string {
  return keyOf(nameOf(item));
}

/** Whether a name has no brackets, or only a limit in them that is counted or reported, or is the GM's to keep. */
function hasPlainTerms(label: string): boolean {
  return (
    !/\((?!recharge \d|costs \d|1\/round|\w+ only)/i.test(label) || !!usesIn(label) || hasOtherLimit(label)
  );
}

/** The spell that a creature's action casts, unless its sentences count or charge for it. */
function castWithoutTerms(text: string): string {
  const [, words = ""] = /\bcasts? (?:the )?([^.,]+)/.exec(text) ?? [];
  const hasTerms = /\b(?:your?|once|twice|times|slots?|charges?|rest|days?|rituals?)\b/i.test(text);
  return (!hasTerms && !NOT_GRANTED.test(text) && openingSpell(words)) || "";
}
