import { component } from "../ledger/changes";
import { foldName, isMisspellingOf } from "../text/names";
import type { Caster, World } from "./game";
import type { Spell } from "./spell";
import { spellbookFor } from "./world";

/** A spell that something found could be stocked for. */
interface SpellMatch {
  spell: string;
  /** The item's name misspells this spell's, or the caster has the spell. */
  isLikely: boolean;
}

const MOST_MATCHES = 4;
/** Words that measure or price a material, and do not say what it is. */
const MEASURES =
  /\b(?:an?|the|of|and|some|each|worth|gp|\d+|bit|pinch|piece|vial|pouch|bag|jar|handful|lump)\b/g;

/** The spells whose material this item is, likeliest first. None for an item that is stocked as it stands. */
export function spellsUsing(
  item: string,
  gp: number | undefined,
  caster: Caster | undefined,
  world: World,
): SpellMatch[] {
  const game = caster?.game ?? world.game;
  const book = spellbookFor(caster, world);
  if (book.find(item)) return [];
  const meant = misspeltSpell(item, caster, world);
  if (meant) return [{ spell: meant, isLikely: true }];
  const wanted = wordsIn(item);
  const own = (caster && game.describe(caster, world).spells) ?? [];
  const materials = book.all.flatMap((spell) => {
    const material = game.material?.(spell, caster, world);
    return material ? [{ spell, material }] : [];
  });
  if (wanted.length === 0 || materials.some(({ material }) => foldName(material.item) === foldName(item)))
    return [];
  // The caster's own spells first, then those of the same price, then the lowest level.
  const rank = (spell: Spell, price?: number): number =>
    100 * Number(own.includes(spell.name)) + 10 * Number(price === gp) - spell.level;
  return materials
    .filter(
      ({ material }) => !material.unknown && wanted.every((word) => wordsIn(material.text).includes(word)),
    )
    .sort((a, b) => rank(b.spell, b.material.gp) - rank(a.spell, a.material.gp))
    .slice(0, MOST_MATCHES)
    .map(({ spell, material }) => ({
      spell: spell.name,
      isLikely: (own.length === 0 || own.includes(spell.name)) && (material.gp ?? 0) <= (gp ?? Infinity),
    }));
}

/** The spell that this name misspells. An item that the caster already stocks is meant as it is. */
export function misspeltSpell(item: string, caster: Caster | undefined, world: World): string | undefined {
  const book = spellbookFor(caster, world);
  if (book.find(item) || (caster && world.ledger.account(caster).count(component(item)) !== 0))
    return undefined;
  return book.names.find((name) => isMisspellingOf(item, name));
}

/** In the singular, roughly. */
function wordsIn(text: string): string[] {
  const singular = foldName(text)
    .replace(/ies\b/g, "y")
    .replace(/(?:([cs]h)e)?s\b/g, "$1");
  return singular.replace(MEASURES, " ").match(/\p{L}+/gu) ?? [];
}
