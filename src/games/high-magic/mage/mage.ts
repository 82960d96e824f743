import { spend, type Change, type Counter } from "../../../core/ledger/changes";
import { Missing } from "../../../core/text/refusal";
import { counted, term } from "../../../core/text/words";
import { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import { casterOf } from "../../../core/engine/keys";
import { working, type Line, type ReportPart } from "../../../core/engine/report";
import { skillOf, type Skill } from "../checks";
import { boundBy } from "../elementals/roster";
import { INT, POW, SHEET_SKILL, SKILL } from "../keys";

export const MAGIC_POINT: Counter = { noun: "magic point" };
export const POW_POINT: Counter = { noun: "POW" };
const LEAST_POW_AND_INT = 32;

/** A caster's numbers as they stand now. What neither the request nor the sheet gives is undefined. */
export interface Mage {
  caster?: Caster;
  name: string;
  pow?: number;
  int?: number;
  /** Before any grade. */
  skill?: Skill;
  /** How many elementals they have bound. */
  bound: number;
  /** `owed` is how far below 0 a lower POW in the note would have dragged them. */
  points?: { value: number; most: number; owed: number };
  /** POW on the sheet. Without it, neither POW nor Magic Points are tracked. */
  sheetPow?: number;
}

export function mageOf(caster: Caster | undefined, world: World, request = new Fields()): Mage {
  const account = caster && world.ledger.account(caster);
  const sheetPow = caster?.sheet.get(POW);
  const tracked = sheetPow === undefined ? undefined : account;
  const pow = request.get(POW) ?? tracked?.count(POW_POINT, sheetPow);
  const int = request.get(INT) ?? caster?.sheet.get(INT);
  const bound = caster ? boundBy(caster, world).length : 0;
  const mage: Mage = { caster, name: caster?.name ?? "The caster", pow, int, bound, sheetPow };

  const skill = request.get(SKILL) ?? caster?.sheet.get(SHEET_SKILL);
  if (skill !== undefined) mage.skill = skillOf("High Magic", skill);
  if (pow === undefined) return mage;
  if (int !== undefined) {
    mage.skill ??= { value: pow + int, working: `High Magic (POW ${pow} + INT ${int}) ${pow + int}` };
  }
  // Points are counted down from the live maximum, so they rise and fall with POW and with each binding.
  const most = pow - bound;
  const count = tracked?.count(MAGIC_POINT, most) ?? most;
  const earlier = sheetPow === undefined ? undefined : tracked?.superseded(POW_POINT, sheetPow);
  const owed = earlier ? Math.max(0, Math.min(-count, earlier.sheet + earlier.offset - pow)) : 0;
  return { ...mage, points: { most, value: count + owed, owed } };
}

export function mageIn(request: Fields, world: World): Mage {
  return mageOf(casterOf(request, world), world, request);
}

export function needPow({ pow }: Mage, why: string): number {
  if (pow !== undefined) return pow;
  throw new Missing(`POW is missing, and ${why}`, POW.key, POW.key);
}

export function needInt({ int }: Mage, why: string): number {
  if (int !== undefined) return int;
  throw new Missing(`INT is missing, and ${why}`, INT.key, INT.key);
}

/** A warning if POW + INT, less their bindings, is below the 32 that High Magic needs. */
export function belowMinimum({ name, pow, int, bound }: Mage): string[] {
  if (pow === undefined || int === undefined || pow + int - bound >= LEAST_POW_AND_INT) return [];
  const sum = `POW ${pow} + INT ${int}${bound ? term(-bound, "bound") : ""} = ${pow + int - bound}`;
  return [`${name} has ${sum}, and High Magic needs ${LEAST_POW_AND_INT}.`];
}

/** The same in an entry. Its numbers go with the arithmetic, which players do not see of an enemy. */
export function fallenBelowMinimum(mage: Mage): Line[] {
  return belowMinimum(mage).map((sum) => working(sum, `${mage.name} is now too weak for High Magic.`));
}

/** Magic Points stop at 0, so what is not there is not spent. */
export function pay(mage: Mage, cost: number): ReportPart & { after: Mage } {
  const { caster, points, sheetPow } = mage;
  if (!points) return { lines: [], changes: [], after: mage };
  const paid = Math.max(0, Math.min(cost, points.value));
  return {
    lines: paid < cost ? [working(`${mage.name} has only ${counted(paid, "Magic Point")} to spend.`)] : [],
    changes: caster && sheetPow !== undefined && paid > 0 ? [spend(caster, MAGIC_POINT, paid)] : [],
    after: { ...mage, points: { ...points, value: points.value - paid } },
  };
}

/** Offsets a fall in the maximum that would drag their Magic Points below 0. */
export function stopAtZero({ caster, points, sheetPow }: Mage, fall: number): Change[] {
  if (!caster || !points || sheetPow === undefined) return [];
  const by = fall + points.owed - Math.max(0, points.value);
  return by > 0 ? [{ kind: "adjust", subject: caster, counter: MAGIC_POINT, by, capped: true }] : [];
}
