import type { Change } from "./changes";
import { MINUTE, ROUND } from "./span";

/** Seconds since the fight began, or nothing outside one. */
export type FightTime = number | undefined;

/** Nobody counts rounds through a rest or a ritual, so more time than this at once ends a fight. */
export const LONGEST_STEP = MINUTE;

export function fightTimeAfter(time: FightTime, change: Change): FightTime {
  if (change.kind === "fight") return change.round === undefined ? undefined : (change.round - 1) * ROUND;
  if (time === undefined || change.kind === "checkpoint") return undefined;
  if (change.kind !== "pass") return time;
  return change.rest || change.seconds > LONGEST_STEP ? undefined : time + change.seconds;
}

export function roundAt(time: FightTime): number | undefined {
  return time === undefined ? undefined : Math.floor(time / ROUND) + 1;
}

/** The round that each entry falls under, if any. */
export function roundsOf(entries: readonly { changes: readonly Change[] }[]): (number | undefined)[] {
  let time: FightTime;
  return entries.map(({ changes }) => {
    time = changes.reduce(fightTimeAfter, time);
    return roundAt(time);
  });
}
