import type { Counter } from "../../../core/ledger/changes";
import { ordinal } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, Resource, World } from "../../../core/engine/game";
import { PACT, SLOT } from "../keys";
import { editionToShow } from "../spells/edition";
import { sheetOf } from "./sheet";
import { slotsFor } from "./slot-tables";

/** A caster's slots of one level, or their pact slots. */
export interface SlotPool extends Resource {
  level: number;
}

/** The slot that a cast uses. Level 0 is no slot at all. */
export interface Slot {
  level: number;
  /** Absent when there is none to spend, or slots are untracked. */
  pool?: SlotPool;
}

export const SLOT_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const PACT_SLOT: Counter = { noun: "pact slot" };

export function slotCounter(level: number): Counter {
  return { noun: `level ${level} slot` };
}

/** Lowest first; at one level, pact slots first, since they come back sooner. Nothing if untracked. */
export function slotsOf(caster: Caster | undefined, world: World): SlotPool[] | undefined {
  const { slots, pact, classes } = sheetOf(caster);
  if (!caster || !slots) return undefined;
  const counts = slots === "by class" ? slotsFor(classes, editionToShow(world.rulings, caster.sheet)) : slots;
  const account = world.ledger.account(caster);
  const pool = (key: string, label: string, counter: Counter, level: number, base: number): SlotPool => {
    const value = account.count(counter, base);
    return { key, label, counter, level, spellLevel: level, base, value, display: "pips" };
  };
  // Sorcery points can make a slot of a level that the caster otherwise lacks.
  const pools = SLOT_LEVELS.map((level) =>
    pool(`slot ${level}`, ordinal(level), slotCounter(level), level, counts[level - 1] ?? 0),
  ).filter(({ base, value }) => base > 0 || value > 0);
  if (pact)
    pools.unshift(pool("pact slot", `Pact ${ordinal(pact.level)}`, PACT_SLOT, pact.level, pact.count));
  return pools.sort((a, b) => a.level - b.level);
}

/** The slot asked for, else the lowest left that fits. A Free cast falls back on the best that is left. */
export function slotFor(
  request: Fields,
  pools: readonly SlotPool[] | undefined,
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

export function isPact(pool: SlotPool): boolean {
  return pool.counter === PACT_SLOT;
}
