import type { Fact } from "../../../../core/engine/reading";
import { parseClasses } from "../../caster/classes";

/** Subclasses whose names tell the class. Necromancer and Alchemist are left out, as homebrew classes share them. */
const SUBCLASSES: readonly [string, RegExp][] = [
  ["Artificer", /\b(?:artillerist|battle smith)\b/i],
  ["Bard", /\bcollege of (?:the )?[a-z]+/i],
  ["Cleric", /\b[a-z]+ domain\b/i],
  ["Druid", /\bcircle of (?:the )?[a-z]+/i],
  ["Paladin", /\boath(?:breaker| of (?:the )?[a-z]+)/i],
  ["Ranger", /\b(?:gloom ?stalker|horizon walker|fey wanderer|swarmkeeper|drakewarden)\b/i],
  ["Sorcerer", /\b(?:(?:divine|clockwork) soul|aberrant mind|draconic bloodline)\b/i],
  ["Warlock", /\bhexblade\b/i],
  ["Wizard", /\b(?:bladesinger|school of [a-z]+)/i],
];

/** "Hexblade 5" as "Warlock (Hexblade) 5". Nothing if no subclass stands in the place of its class. */
export function classBySubclass(stated: Fact): Fact | undefined {
  const text = stated.items.join();
  const namesIn = (words = ""): string[] => parseClasses(words).map(({ name }) => name);
  const names = namesIn(text);
  const has = (words?: string): boolean => namesIn(words).some((name) => names.includes(name));
  const meant = SUBCLASSES.filter(([owner, words]) => !has(owner) && has(words.exec(text)?.[0]));
  if (meant.length === 0) return undefined;
  const named = (item: string): string =>
    meant.reduce((rest, [owner, words]) => rest.replace(words, `${owner} ($&)`), item);
  return { ...stated, items: stated.items.map(named), isGuess: true };
}
