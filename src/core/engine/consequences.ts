import type { Change } from "../ledger/changes";
import { concentrationOf } from "../ledger/effect-kinds";
import { boundsAfter, ending, type Effect } from "../ledger/effects";
import { hasRule, NO_CONCENTRATION } from "./conditions";
import type { World } from "./game";
import { nameOrLink } from "./keys";
import type { Report } from "./report";

/**
 * Adds the ends that follow from a report under the games' rules, whichever action made it.
 * They are written as changes, so that the fold never needs a game.
 */
export function withConsequences(report: Report, world: World): Report {
  const changes = [report, ...(report.asides ?? [])].flatMap((part) => part.changes);
  const isEnded = ({ name, origin }: Effect): boolean =>
    changes.some((change) => change.kind === "end" && change.origin === origin && change.name === name);
  const effects = [...new Set(changes.flatMap((change) => endedBy(change, world)))].filter(
    (effect) => !isEnded(effect),
  );
  if (effects.length === 0) return report;
  const lines = effects.map(({ name, subject }) => `${name}${subject ? ` (${subject.name})` : ""} ends.`);
  return {
    ...report,
    folded: false,
    lines: [...report.lines, ...lines],
    changes: [...report.changes, ...effects.map(ending)],
  };
}

function endedBy(change: Change, world: World): Effect[] {
  const { ledger } = world;
  if (change.kind === "begin" && !change.timing.from && hasRule(change, NO_CONCENTRATION)) {
    return concentrationOf(change.subject, ledger);
  }
  if (change.kind !== "pass") return [];
  const then = ledger.seconds + change.seconds;
  return ledger.timedEffects.filter((effect) => {
    const { subject, startsAt, timing } = effect;
    // An effect that has only a span is never cut short, and most are of that sort.
    if (typeof timing.until === "number" && !timing.unless) return false;
    const { game } = subject?.kind === "caster" ? world.caster(nameOrLink(subject)) : world;
    return (
      game.cutsShort?.(effect, change, then - startsAt) &&
      boundsAfter(effect, change, ledger.seconds, ledger.calendar).endsAt > then
    );
  });
}
