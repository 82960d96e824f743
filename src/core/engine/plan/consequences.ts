import { passesIn, secondsIn, type Change } from "../../ledger/changes";
import { concentrationOf } from "../../ledger/effect-kinds";
import { boundsAfter, ending, isEndedIn, nameWithSubject, PLAIN, type Effect } from "../../ledger/effects";
import { hasRule, NO_CONCENTRATION } from "../conditions";
import type { Game, World } from "../game";
import { nameOrLink } from "../keys";
import { changesOf, type Report } from "../report";

/**
 * Adds the ends that follow from a report under the games' rules, whichever action made it.
 * They are written as changes, so that the fold never needs a game.
 */
export function withConsequences(report: Report, world: World): Report {
  const changes = changesOf(report);
  // An effect that is ended and begun again has only been restated.
  const lasting = changes.filter(
    (change) =>
      change.kind !== "end" || !changes.some((other) => other.kind === "begin" && other.name === change.name),
  );
  // What runs out by the end of the report needs no line, though one of its passes would cut it short.
  const then = world.ledger.seconds + secondsIn(passesIn(changes));
  const effects = [...new Set(lasting.flatMap((change) => endedBy(change, world)))].filter(
    (effect) => !isEndedIn(changes, effect) && effect.endsAt > then,
  );
  if (effects.length === 0) return report;
  const lines = effects.map((effect) => `${nameWithSubject(effect)} ends.`);
  return {
    ...report,
    folded: false,
    lines: [...report.lines, ...lines],
    changes: [...report.changes, ...effects.map(ending)],
  };
}

/** The game whose rules an effect follows: its caster's, else the campaign's. */
export function gameOf({ subject }: Effect, world: World): Game {
  return subject?.kind === "caster" ? world.caster(nameOrLink(subject)).game : world.game;
}

function endedBy(change: Change, world: World): Effect[] {
  const { ledger } = world;
  if (change.kind === "begin" && !change.timing.from && hasRule(change, NO_CONCENTRATION)) {
    return concentrationOf(change.subject, ledger);
  }
  if (change.kind === "end") {
    const effects = ledger.effectsFrom(change.origin ?? "").filter(({ name }) => name === change.name);
    return effects.flatMap((effect) => gameOf(effect, world).dependents?.(effect, world) ?? []);
  }
  if (change.kind !== "pass") return [];
  const then = ledger.seconds + change.seconds;
  const isOver = (effect: Effect): boolean =>
    boundsAfter(effect, change, ledger.seconds, ledger.calendar).endsAt <= then;
  const ended = ledger.timedEffects.flatMap((effect) => {
    // Most effects have only a span and no kind, and no game has a rule for those.
    if (effect.kind === PLAIN && typeof effect.timing.until === "number" && !effect.timing.unless) return [];
    const game = gameOf(effect, world);
    const isCut = !isOver(effect) && game.cutsShort?.(effect, change, then - effect.startsAt);
    const dependents = isCut || isOver(effect) ? (game.dependents?.(effect, world) ?? []) : [];
    return isCut ? [effect, ...dependents] : dependents;
  });
  return ended.filter((effect) => !isOver(effect));
}
