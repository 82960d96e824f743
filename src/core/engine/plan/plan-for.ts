import { formatMoment } from "../../ledger/calendar";
import { passesIn } from "../../ledger/changes";
import type { Procedure } from "../../procedure/procedure";
import { didYouMean } from "../../text/names";
import { inRounds } from "../actions/fight";
import { recoveryAfter, timePassed } from "../actions/recovery";
import { eventsDuring, TIME } from "../actions/time";
import { hasLeft, presenceChanges } from "../actions/visitors";
import { underConditions } from "../conditions";
import { withConsequences } from "./consequences";
import type { Fields } from "../fields";
import { goesBy } from "../find-game";
import type { Action, Plan, World } from "../game";
import { casterOf, GAME, NOTE, PLACE, remarkPrefix, TARGET } from "../keys";
import { checkKeys, keysOf } from "./find-action";
import { marksOfSystems, systemNamed } from "../named-systems";
import { overruling } from "./overruling";
import { secretAside, working, type Line, type Report } from "../report";
import { planRollingSpans } from "./rolled-spans";

/** An action's plan, with what every action shares: checked keys, conditions, ending effects, recovery and remarks. */
export function planFor(action: Action, request: Fields, world: World): Plan {
  checkKeys(request, keysOf(action), action.unreadable);
  const own = planRollingSpans(action, request, world);
  const plan = action.id === "cast" ? underConditions(own, request, world) : own;
  const doubt = doubtAboutCaster(request, world) ?? doubtAboutGame(request, world);
  const resolve = (): Procedure<Report> => resolveInFull(action, plan, request, world);
  return { ...plan, details: doubt ? [...(plan.details ?? []), doubt] : plan.details, resolve };
}

/** Anyone may cast without a note, but a name that is nearly a caster's is more likely misspelt. */
function doubtAboutCaster(request: Fields, world: World): string | undefined {
  const caster = world.casters.length > 0 ? casterOf(request, world) : undefined;
  if (!caster || caster.sheet.source) return undefined;
  const hint = didYouMean(
    caster.name,
    world.casters.filter(({ link }) => link).map(({ name }) => name),
  );
  return hint && `${caster.name} has no note, so nothing is tracked.${hint}`;
}

/** Of the built-in games, rests and the sidebar go by the one on a caster's note. */
function doubtAboutGame(request: Fields, world: World): string | undefined {
  const name = request.get(GAME);
  const caster = name === undefined ? undefined : casterOf(request, world);
  if (!name || !caster?.link || goesBy(caster.game, name) || systemNamed(name, world)) return undefined;
  return `${caster.name}'s note is read as ${caster.game.name}, so rests will not restore what this spends. Add 'magic-game: ${name}' to it.`;
}

function* resolveInFull(action: Action, plan: Plan, request: Fields, world: World): Procedure<Report> {
  const report = withConsequences(yield* plan.resolve(), world);
  const lines: Line[] = [];
  const secrets: string[] = [];
  const passes = passesIn(report.changes);
  for (const { line, secret } of eventsDuring(report.changes, world.ledger))
    (secret ? secrets : lines).push(line);
  // Dawn comes during a ritual or a week of study too. The action that passes time has added its own recovery.
  const recovery =
    report.outcome === TIME ? undefined : yield* recoveryAfter(timePassed(passes, world.ledger), world);
  lines.push(...(recovery?.lines ?? []));
  const staysAway = action.isRemote && report.actor && hasLeft(report.actor, world.ledger);
  const changes = [
    ...report.changes,
    ...(recovery?.changes ?? []),
    ...(staysAway ? [] : presenceChanges(report, request, world)),
    ...marksOfSystems(request, report.changes, world),
  ];
  for (const warning of plan.warnings ?? []) lines.push(working(`${overruling(request).done}: ${warning}`));
  for (const input of [TARGET, PLACE, NOTE]) {
    const text = request.get(input);
    if (text !== undefined) lines.push(remarkPrefix(input) + text);
  }
  const { calendar, seconds, round } = world.ledger;
  const when = report.outcome === TIME ? undefined : formatMoment(calendar, seconds, round);
  const asides = [...(report.asides ?? []), ...(secrets.length > 0 ? [secretAside(secrets)] : [])];
  // The odds run this thousands of times, and a spread that adds a key is several times slower.
  const whole = Object.assign({}, report, { when, lines: [...report.lines, ...lines], changes, asides });
  return inRounds(whole, world.ledger);
}
