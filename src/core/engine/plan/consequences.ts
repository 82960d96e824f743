import { passesIn, secondsIn, type Begin, type Change } from "../../ledger/changes";
import { concentrationOf, RUNNING_SPELL } from "../../ledger/effect-kinds";
import { boundsAfter, ending, isEndedIn, nameWithSubject, PLAIN, type Effect } from "../../ledger/effects";
import { isConcentration } from "../../ledger/timing";
import { hasRule, NO_CONCENTRATION } from "../conditions";
import type { Game, World } from "../game";
import { nameOrLink } from "../keys";
import { changesOf, type Report } from "../report";

/**
 * Adds the ends that follow from a report under the games' rules, whichever action made it.
 * They are written as changes, so that the fold never needs a game.
 */
export function withConsequences(made: Report, world: World): Report {
  const report = withoutUnheld(made, world);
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

/** A spell never runs if the same entry leaves its caster unable to concentrate, as a phenomenon or a house rule may. */
function withoutUnheld(report: Report, { ledger }: World): Report {
  // A hidden phenomenon would be given away.
  const open = changesOf({ ...report, asides: report.asides?.filter(({ hidden }) => !hidden) });
  const stops = open.filter(stopsConcentration).filter(({ timing }) => !timing.daily);
  const unheld = report.changes.filter(
    (change): change is Begin =>
      change.kind === "begin" &&
      change.details?.kind === RUNNING_SPELL &&
      isConcentration(change) &&
      stops.some(({ subject }) => subject && ledger.isSame(subject, change.subject)),
  );
  if (unheld.length === 0) return report;
  return {
    ...report,
    folded: false,
    lines: [...report.lines, ...unheld.map(({ name }) => `${name} needs concentration, so it ends at once.`)],
    changes: report.changes.filter((change) => !unheld.some((each) => each === change)),
  };
}

/** A condition that an extension or a checkpoint restates has done so already. */
function stopsConcentration(change: Change): change is Begin {
  return (
    change.kind === "begin" && !change.origin && !change.timing.from && hasRule(change, NO_CONCENTRATION)
  );
}

/** The game whose rules an effect follows: its caster's, else the campaign's. */
export function gameOf({ subject }: Effect, world: World): Game {
  return subject?.kind === "caster" ? world.caster(nameOrLink(subject)).game : world.game;
}

function endedBy(change: Change, world: World): Effect[] {
  const { ledger } = world;
  if (change.kind === "begin")
    return stopsConcentration(change) ? concentrationOf(change.subject, ledger) : [];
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
