import type { Edition } from "../spells/edition";
import { castingOf, levelIn, type Casting, type ClassLevel } from "./classes";

export interface PactSlots {
  level: number;
  count: number;
}

/** For each caster level from 1, one digit for each spell level from 1: 432 is four 1st, three 2nd and two 3rd. */
const SLOTS_BY_CASTER_LEVEL = [
  2, 3, 42, 43, 432, 433, 4331, 4332, 43331, 43332, 433321, 433321, 4333211, 4333211, 43332111, 43332111,
  433321111, 433331111, 433332111, 433332211,
];

/** How class levels become caster levels. */
interface Progression {
  slots: Casting["slots"];
  divisor: number;
  /** The class level at which spellcasting begins. */
  from: number;
  /** With other casting classes. Alone, every class rounds up. */
  round: (levels: number) => number;
}

function progressions(edition: Edition): Progression[] {
  const { ceil, floor } = Math;
  return [
    { slots: "full", divisor: 1, from: 1, round: ceil },
    { slots: "artificer", divisor: 2, from: 1, round: ceil },
    {
      slots: "half",
      divisor: 2,
      ...(edition === "2024" ? { from: 1, round: ceil } : { from: 2, round: floor }),
    },
    { slots: "third", divisor: 3, from: 3, round: floor },
  ];
}

/** Slots of each spell level from 1. Pact slots are counted apart. */
export function slotsFor(classes: readonly ClassLevel[], edition: Edition): number[] {
  const groups = progressions(edition).map((progression) => ({
    ...progression,
    levels: classes.flatMap((each) =>
      castingOf(each)?.slots === progression.slots ? (each.level ?? 0) : [],
    ),
  }));
  const alone = groups.flatMap(({ levels, from, divisor }) =>
    levels.filter((level) => level >= from).map((level) => Math.ceil(level / divisor)),
  );
  const together = groups.map(({ levels, divisor, round }) => round(sum(levels) / divisor));
  const casterLevel = sum(alone.length > 1 ? together : alone);
  return [...String(SLOTS_BY_CASTER_LEVEL[casterLevel - 1] ?? "")].map(Number);
}

export function pactFor(classes: readonly ClassLevel[]): PactSlots | undefined {
  const level = levelIn(classes, "warlock");
  if (!level) return undefined;
  const count = [1, 2, 11, 17].filter((gainedAt) => level >= gainedAt).length;
  return { level: Math.min(5, Math.ceil(level / 2)), count };
}

/** Spells are learned class by class, so shared slots may be higher than any spell that they know. */
export function highestSpellLevel(classes: readonly ClassLevel[], edition: Edition): number {
  return Math.max(pactFor(classes)?.level ?? 0, ...classes.map((each) => slotsFor([each], edition).length));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
