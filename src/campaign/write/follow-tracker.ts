import { endFight, FIRST_ROUND, startFight } from "../../core/engine/actions/fight";
import { passTime, SPAN } from "../../core/engine/actions/time";
import type { FieldValues } from "../../core/engine/fields";
import { LONGEST_STEP } from "../../core/ledger/fight";
import { ROUND } from "../../core/ledger/span";

export interface TrackerState {
  round: number;
  isRunning: boolean;
}

/** Turns another plugin's rounds into requests that keep our fight in step. Our clock never runs backwards. */
export class TrackerFollower {
  private last?: TrackerState;
  /** The furthest round of this encounter, so that one which is stopped and resumed counts none twice. */
  private furthest = 0;

  /** For what is heard while not following, so that following can begin in the middle of an encounter. */
  passOver({ round }: TrackerState): void {
    this.last = { round, isRunning: false };
    this.furthest = round;
  }

  /** `ours` is the ledger's round. Nothing is done until the tracker changes, so a round that the GM undid stays undone. */
  requestsFor(state: TrackerState, ours: number | undefined): FieldValues[] {
    const { last } = this;
    const { round, isRunning } = state;
    if (last?.round === round && last.isRunning === isRunning) return [];
    // The GM steps back one round at a time, so a larger drop is a new encounter.
    const isNewEncounter = (round === 1 && !isRunning) || (last !== undefined && round < last.round - 1);
    this.last = state;
    this.furthest = isNewEncounter ? round : Math.max(this.furthest, round);

    const end = ours ? [{ action: endFight.id }] : [];
    const start = { action: startFight.id, [FIRST_ROUND.key]: String(this.furthest) };
    if (!isRunning && last?.isRunning) return end;
    if (isRunning && last && isNewEncounter) return [...end, start];
    // As it loads, the tracker sends whatever encounter it was left with, perhaps weeks ago.
    if (!ours) return isRunning && (last ? round >= last.round : round === 1) ? [start] : [];
    if (round <= ours || (!isRunning && !last)) return [];
    const isFarAhead = (round - ours) * ROUND > LONGEST_STEP;
    return isFarAhead ? [...end, start] : [{ action: passTime.id, [SPAN.key]: `${round - ours} rounds` }];
  }
}
