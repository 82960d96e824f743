import { fightTimeAfter } from "../../core/ledger/fight";
import type { Entry } from "../../markdown/entries/read-entries";

/** The stamps of the entries that began and ended a fight. It ends at Infinity while it is on. */
export interface FightSpan {
  start: number;
  end: number;
}

/** The latest fight among entries in any order, without the cost of a ledger. */
export function lastFightIn(entries: readonly Entry[]): FightSpan | undefined {
  let [start, end] = [-1, Infinity];
  for (const { stamp, changes } of entries)
    if (stamp > start && changes.reduce(fightTimeAfter, undefined) !== undefined) start = stamp;
  if (start < 0) return undefined;
  for (const { stamp, changes } of entries)
    if (stamp > start && stamp < end && changes.reduce(fightTimeAfter, 0) === undefined) end = stamp;
  return { start, end };
}
