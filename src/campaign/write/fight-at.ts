import { fightTimeAfter } from "../../core/ledger/fight";
import type { Entry } from "../../markdown/entries/read-entries";

/**
 * The stamp of the latest round of the fight that was on at a time, if one was. The entries may be in any order, and
 * need no ledger.
 */
export function lastRoundAt(time: number, entries: readonly Entry[]): number | undefined {
  let [started, ended, moved] = [-1, -1, -1];
  for (const { stamp, changes } of entries) {
    if (stamp > time) continue;
    const after = changes.reduce(fightTimeAfter, 0);
    if (after === undefined) ended = Math.max(ended, stamp);
    else if (changes.some(({ kind }) => kind === "fight")) started = Math.max(started, stamp);
    else if (after > 0) moved = Math.max(moved, stamp);
  }
  return started > ended ? Math.max(started, moved) : undefined;
}
