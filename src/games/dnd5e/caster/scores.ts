import { splitList } from "../../../core/text/links";
import type { Fault } from "../../../core/text/refusal";
import { excerpt, signed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import { ABILITIES, type Ability } from "./classes";

export interface Scores {
  modifiers: Partial<Record<Ability, number>>;
  /** Abilities whose number is too low to tell a score from a modifier. */
  doubtful: Partial<Record<Ability, number>>;
}

export const FULL_NAMES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const HIGHEST_MODIFIER = 5;

export function readScores(fields: Fields, problems: Fault[]): Scores {
  const scores: Scores = { modifiers: {}, doubtful: {} };
  const stats = fields.items("stats").flatMap(splitList);
  ABILITIES.forEach((ability, index) => {
    const text =
      fields.text(ability) ??
      fields.text(FULL_NAMES[index]!) ??
      stats.find((item) => item.toLowerCase().startsWith(ability))?.replace(/^[a-z]+:?/i, "") ??
      (stats.length === ABILITIES.length ? stats[index] : undefined);
    if (text === undefined) return;
    const [, sign, digits] = /^\s*([+−–-]?)(\d\d?)\s*(?:\(.*\))?\s*$/.exec(text) ?? [];
    const value = Number(digits);
    if (!(value <= 30))
      problems.push({
        message: `The ${ability} score must be 1 to 30, found ${excerpt(text)}.`,
        property: ability,
      });
    else if (sign) scores.modifiers[ability] = sign === "+" ? value : -value;
    else if (value <= HIGHEST_MODIFIER) scores.doubtful[ability] = value;
    else scores.modifiers[ability] = modifierOf(value);
  });
  return scores;
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** The highest score, 30, has a modifier of +10. */
export function whyLikeScore(modifier: number): string | undefined {
  if (modifier <= 10) return undefined;
  return `${modifier} looks like a score, whose modifier is ${signed(modifierOf(modifier))}.`;
}
