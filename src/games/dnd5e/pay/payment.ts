import { unlink } from "../../../core/text/links";
import { didYouMean, foldName } from "../../../core/text/names";
import type { Refusal } from "../../../core/text/refusal";
import { counted, excerpt, listed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, Resource, World } from "../../../core/engine/game";
import type { Spell } from "../../../core/engine/spell";
import { isPrepared } from "../caster/repertoire";
import { sheetOf } from "../caster/sheet";
import { POOLS } from "../caster/sheet-keys";
import { slotFor, slotsOf } from "../caster/slots";
import { COST, PAY, SLOT } from "../keys";
import { ARCANUM, arcanumFor, isAtWill, poolNamed, poolOfSpell, poolsOf, type Pool } from "./pools";

/** How a cast is paid for. A cantrip, a ritual and Free Magic all count as "slot". */
export type Payment =
  { by: "slot" | "scroll" | "nothing"; pool?: undefined } | { by: "pool"; pool: Pool; cost: number };

export const BY_SLOT: Payment = { by: "slot" };
const WAYS = ["slot", "scroll", "nothing"] as const;

export function paymentOf(request: Fields, caster: Caster | undefined, spell: Spell, world: World): Payment {
  const asked = request.get(PAY);
  const way = WAYS.find((each) => each === foldName(asked ?? ""));
  const pools = poolsOf(caster, world);
  let pool: Pool | undefined;
  if (asked === undefined) pool = usualPool(request, caster, spell, pools, world);
  else if (!way) {
    pool =
      poolNamed(pools, unlink(asked)) ??
      (foldName(asked) === foldName(ARCANUM) ? arcanumFor(pools, spell) : undefined);
    if (!pool) throw noSuchPool(request, PAY.key, caster, [...WAYS, ...pools.map(({ name }) => name)]);
  }
  if (pool) return { by: "pool", pool, cost: request.get(COST) ?? 1 };
  if (request.has(COST.key)) throw request.refusal(COST.key, "only a pool has a cost. Name one with 'pay'.");
  return { by: way ?? "slot" };
}

/** An at-will spell is free. Otherwise a slot pays if it can, and then the spell's own pool. */
function usualPool(
  request: Fields,
  caster: Caster | undefined,
  spell: Spell,
  pools: readonly Pool[],
  world: World,
): Pool | undefined {
  const unreadable = badPoolNamed(caster, spell.name);
  if (unreadable) throw unreadable;
  const pool = poolOfSpell(pools, spell) ?? arcanumFor(pools, spell);
  if (!pool) return request.has(SLOT.key) ? undefined : onlyItemFor(caster, spell, pools, world);
  if (isAtWill(pool) && !request.has(SLOT.key)) return pool;
  const [prepared, slots] = [isPrepared(caster, spell, world), slotsOf(caster, world)];
  // One who casts only by the day has no list, and their cantrips are counted too.
  if (prepared === false || (spell.level === 0 && !prepared && slots?.length === 0)) return pool;
  // Asking for a higher slot that is not there is warned of. It must not become a free upcast.
  const isUpcast = slots?.length && (request.get(SLOT) ?? 0) > (pool.level ?? spell.level);
  return spell.level === 0 || isUpcast || slotFor(request, slots, spell.level, false).pool ? undefined : pool;
}

/** The item that holds a spell which its owner has no other way to cast. Otherwise an item is spent only when named. */
export function onlyItemFor(
  caster: Caster | undefined,
  spell: Spell,
  pools: readonly Pool[],
  world: World,
): Pool | undefined {
  const item = pools.find((pool) => pool.isItem && pool.spell === spell.name);
  return item && (isPrepared(caster, spell, world) === false || slotsOf(caster, world)?.length === 0)
    ? item
    : undefined;
}

/** A scroll or an item brings its own magic. */
export function isFromItem({ by, pool }: Payment): boolean {
  return by === "scroll" || (pool?.isItem ?? false);
}

export function noSuchPool(
  request: Fields,
  key: string,
  caster: Caster | undefined,
  names: readonly string[],
): Refusal {
  const name = unlink(request.text(key) ?? "");
  const hint = didYouMean(name, names) || (names.length > 0 ? ` It can be ${listed(names, "or")}.` : "");
  return (
    badPoolNamed(caster, name) ??
    request.refusal(key, `${caster?.name ?? "the caster"} has no pool '${excerpt(name)}'.${hint}`)
  );
}

/** "Costs 2 charges of Wand of Web (7 of 7 left)". */
export function describeLeft({ counter: { noun, item }, value, base }: Resource, cost: number): string {
  return `Costs ${counted(cost, noun)}${item ? ` of ${item}` : ""} (${value} of ${base} left)`;
}

/** The warning, if the pool cannot cover the cost. */
export function shortOf(
  { name }: Caster,
  { counter: { noun, item }, value }: Resource,
  cost: number,
): string[] {
  const left = `${counted(Math.max(0, value), noun)}${item ? ` of ${item}` : ""}`;
  return value < cost ? [`${name} has ${left} left, and this costs ${cost}.`] : [];
}

function badPoolNamed(caster: Caster | undefined, name: string): Refusal | undefined {
  const bad = sheetOf(caster).badPools.find((each) => foldName(each.name) === foldName(name));
  return bad && caster?.sheet.refusalInNote(POOLS.key, bad.message, bad.item);
}
