import { nextTime } from "../../ledger/calendar";
import { secondsIn, type Change, type Pass } from "../../ledger/changes";
import type { Ledger } from "../../ledger/ledger";
import { DAY } from "../../ledger/span";
import type { Procedure } from "../../procedure/procedure";
import { additionsOf } from "../addition";
import type { TimePassed, World } from "../game";
import { recoveryByMarks } from "../named-systems";
import type { ReportPart } from "../report";

/** `rests` is given where one of the passes stands for a rest on each of several nights. */
export function timePassed(
  passes: readonly Pass[],
  { calendar, seconds: now }: Ledger,
  rests = 1,
): TimePassed {
  const seconds = secondsIn(passes);
  const sinceFirstDawn = now + seconds - nextTime(calendar, now, calendar.dawn);
  const rested = passes.find(({ rest }) => rest);
  return {
    dawns: Math.floor(sinceFirstDawn / DAY) + 1,
    rest: rested?.rest,
    rests: rested ? rests : 0,
    restedSeconds: (rested?.seconds ?? 0) * rests,
  };
}

/** What every game in play gives back to its casters. */
export function* recoveryAfter(time: TimePassed, world: World): Procedure<ReportPart> {
  const all: ReportPart = { lines: [], changes: [] };
  if (!time.rest && time.dawns === 0) return all;
  const everyone = [...world.casters, ...world.absent];
  for (const game of new Set([world.game, ...everyone.map(({ game }) => game)])) {
    const casters = everyone.filter((caster) => caster.game === game);
    const recovery = game.recover?.(time, casters, world);
    const part = recovery && "next" in recovery ? yield* recovery : recovery;
    all.lines.push(...(part?.lines ?? []));
    all.changes.push(...(part?.changes ?? []));
  }
  for (const caster of everyone) {
    const changes = additionsOf(caster, world).flatMap((each) => each.recover(time, [caster], world).changes);
    // Those who have left are named only while they have something to recover.
    const isSpent = (change: Change): boolean =>
      "counter" in change && world.ledger.account(caster).count(change.counter) !== 0;
    all.changes.push(...(world.absent.includes(caster) ? changes.filter(isSpent) : changes));
  }
  all.changes.push(...everyone.flatMap((caster) => recoveryByMarks(time, caster, world)));
  return all;
}
