import { COMPONENT, component, spend, type Adjust } from "../../../core/ledger/changes";
import { memoized } from "../../../core/text/memoized";
import { foldName } from "../../../core/text/names";
import { orRefusal, Refusal } from "../../../core/text/refusal";
import { counted } from "../../../core/text/words";
import type { Caster, Material, StockRule, World } from "../../../core/engine/game";
import type { Spell } from "../../../core/engine/spell";
import { castsWithoutMaterials } from "../cast/usual-keys";
import { srdSpell } from "../reading/lists/spell-names";
import { isListed, spellbookOf } from "./catalogue";
import { HIGH_MATERIALS } from "./high-materials";
import { CAMPAIGN_RULES, rulingsOf } from "../rulings";

export const UNRESEARCHED = "unresearched";

/** These price their pieces "each", so the sum of the prices in the text is too low. */
const WHOLE_PRICES = new Map([
  ["legend lore", 450],
  ["magnificent mansion", 15],
  ["warding bond", 100],
]);

/** How a cast stands for its material. */
export interface Supply {
  material: Material;
  /** For the preview. */
  detail: string;
  /** Why the caster cannot supply it. */
  lack?: string;
  /** What was found just now, to be stocked first. */
  gain?: Adjust;
  cost?: Adjust;
}

/** Nothing for a cantrip: a focus or a pouch still serves for those. */
export function materialOf(spell: Spell, caster: Caster | undefined, world: World): Material | undefined {
  const { rules, materials, highMaterials, sharedItems, reusable } = rulingsOf(world);
  const book = spellbookOf(caster, world);
  // The campaign's note may use any name of the spell.
  const isIt = (name: string): boolean =>
    name === foldName(spell.name) || book.find(name)?.name === spell.name;
  const [own, shared] = [materials, sharedItems].map((ruled) => [...ruled].find(([name]) => isIt(name))?.[1]);
  const key = foldName(srdSpell(spell.name)?.name ?? spell.name);
  const obscure = highMaterials && Object.hasOwn(HIGH_MATERIALS, key) ? HIGH_MATERIALS[key] : undefined;
  const text = own ?? spell.material ?? obscure ?? shared;
  if (spell.level === 0 || !text || /^none$/i.test(text)) return undefined;
  const item = shared ?? spell.name;
  return {
    text,
    gp: (/\beach\b/.test(text) && !own && WHOLE_PRICES.get(key)) || priceIn(text),
    item,
    reusable: reusable.has(foldName(item)) || [...reusable].some(isIt),
    usedUp: rules.includes("rare") || isConsumed(text),
    unknown: caster !== undefined && world.ledger.account(caster).isMarked(spell.name, UNRESEARCHED),
    waived: castsWithoutMaterials(spell.name, caster, world),
  };
}

export function supplyOf(
  spell: Spell,
  caster: Caster | undefined,
  world: World,
  found = 0,
): Supply | undefined {
  const material = materialOf(spell, caster, world) ?? (caster && stockedMaterial(spell, caster, world));
  if (!material) return undefined;
  const { text, item, reusable, unknown } = material;
  if (!caster) return { material, detail: `Materials: ${text} (with no caster, stock is not tracked)` };

  const stock = world.ledger.account(caster).count(component(item)) + found;
  const what = item === spell.name ? "materials" : item;
  const left = reusable && stock > 0 ? "reusable" : `${counted(stock, "casting")} left`;
  const supply: Supply = {
    material,
    detail: `Materials: ${unknown ? "not yet researched" : text} (${left})`,
  };
  if (unknown) supply.lack = `${caster.name} has not researched the materials for ${spell.name}.`;
  else if (stock < 1) supply.lack = `${caster.name} has no ${what} for ${spell.name}: ${text}.`;
  if (found > 0) supply.gain = { kind: "adjust", subject: caster, counter: component(item), by: found };
  if (stock > 0 && !reusable) supply.cost = spend(caster, component(item), 1);
  return supply;
}

/** Without Rare Magic, only a material that the spell itself uses up is taken from stock. */
export function usedUpBy(spell: Spell, caster: Caster | undefined, world: World): Supply | undefined {
  const text = materialOf(spell, caster, world)?.text ?? "";
  const supply = caster && isConsumed(text) ? supplyOf(spell, caster, world) : undefined;
  return (
    supply && { ...supply, lack: supply.lack && `${spell.name} uses up its material, and none was in stock.` }
  );
}

export function isOutOfMaterials(spell: Spell, caster: Caster, world: World): boolean {
  const rulings = orRefusal(() => rulingsOf(world));
  if (rulings instanceof Refusal || !rulings.rules.includes("rare")) return false;
  const supply = supplyOf(spell, caster, world);
  return supply?.lack !== undefined && !supply.material.waived;
}

/** Rare Magic is what makes every material count. */
export function stockRule(world: World): StockRule | undefined {
  const { rules } = rulingsOf(world);
  return rules.includes("rare")
    ? undefined
    : { name: "Rare Magic", property: CAMPAIGN_RULES.key, value: [...rules, "rare"] };
}

/** Whether they have ever had its material, and so know what it is. */
export function hasStocked(caster: Caster, { name }: Spell, { ledger }: World): boolean {
  return ledger
    .account(caster)
    .items(COMPONENT)
    .some(({ item }) => foldName(item) === foldName(name));
}

/** An unlisted spell has a material if its caster has ever stocked one. */
function stockedMaterial(spell: Spell, caster: Caster, world: World): Material | undefined {
  if (isListed(spell) || spell.level === 0 || !hasStocked(caster, spell, world)) return undefined;
  return {
    text: "as stocked",
    item: spell.name,
    reusable: rulingsOf(world).reusable.has(foldName(spell.name)),
    usedUp: true,
    unknown: false,
  };
}

const isConsumed = memoized((text): boolean => {
  const [found, denial] = /(not |n't |never )?\b(?:consume[sd]|used up)\b/i.exec(text) ?? [];
  return found !== undefined && denial === undefined;
});

const priceIn = memoized((text): number | undefined => {
  const prices = text.match(/\d[\d,]*(?:\.\d+)?(?= ?\+? ?(?:gp|gold)\b)/gi);
  return prices?.reduce((sum, price) => sum + Number(price.replace(/,/g, "")), 0);
});
