import type { Counter } from "../../../core/ledger/changes";
import { ordinal } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, Resource, World } from "../../../core/engine/game";
import { PACT, SLOT } from "../keys";
import { sheetOf } from "./sheet";

/** A caster's slots of one level, or their pact slots. */
export interface Pool extends Resource {
  level: number;
}

/** The slot that a cast uses. Level 0 is no slot at all. */
export interface Slot {
  level: number;
  /** Absent when there is none to spend, or slots are untracked. */
  pool?: Pool;
}

export const PACT_SLOT: Counter = { noun: "pact slot" };

export function slotCounter(level: number): Counter {
  return { noun: `level ${level} slot` };
}

/** Lowest first; at one level, pact slots first, since they come back sooner. Nothing if untracked. */
export function poolsOf(caster: Caster | undefined, world: World): Pool[] | undefined {
  const { slots, pact } = sheetOf(caster);
  if (!caster || !slots) return undefined;
  const account = world.ledger.account(caster);
  const pool = (key: string, label: string, counter: Counter, level: number, base: number): Pool => {
    return { key, label, counter, level, base, value: account.count(counter, base), display: "pips" };
  };
  const pools = slots.flatMap((count, index) => {
    const level = index + 1;
    return count ? pool(`slot ${level}`, ordinal(level), slotCounter(level), level, count) : [];
  });
  if (pact)
    pools.unshift(pool("pact slot", `Pact ${ordinal(pact.level)}`, PACT_SLOT, pact.level, pact.count));
  return pools.sort((a, b) => a.level - b.level);
}

/** The slot asked for, else the lowest left that fits. A Free cast falls back on the best that is left. */
export function slotFor(
  request: Fields,
  pools: readonly Pool[] | undefined,
  level: number,
  free: boolean,
): Slot {
  const asked = request.get(SLOT);
  if (!pools) return { level: asked ?? level };
  const pact = request.get(PACT);
  const left = pools.filter((pool) => pool.value > 0 && (pact ?? isPact(pool)) === isPact(pool));
  if (asked !== undefined) return { level: asked, pool: left.find((pool) => pool.level === asked) };
  if (level === 0) return { level };
  const pool = left.find((each) => each.level >= level) ?? (free ? left.at(-1) : undefined);
  return { level: pool?.level ?? (free ? 0 : level), pool };
}

export function isPact(pool: Pool): boolean {
  return pool.counter === PACT_SLOT;
}
