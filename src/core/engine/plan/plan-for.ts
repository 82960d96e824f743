import { formatMoment } from "../../ledger/calendar";
import type { Procedure } from "../../procedure/procedure";
import { didYouMean, foldKey } from "../../text/names";
import { capitalised, excerpt, listed } from "../../text/words";
import { correctCount, stock } from "../actions/counts";
import {
  addEffect,
  breakConcentration,
  checkpoint,
  endEffect,
  endScene,
  extendEffect,
} from "../actions/effects";
import { endFight, inRounds, startFight } from "../actions/fight";
import { passesIn, recoveryAfter, timePassed } from "../actions/recovery";
import { rollOnTable } from "../actions/roll";
import { eventsDuring, passTime, TIME } from "../actions/time";
import { comingAndGoing, dismiss } from "../actions/visitors";
import { underConditions } from "../conditions";
import { withConsequences } from "./consequences";
import type { Fields } from "../fields";
import { findGame, goesBy } from "../find-game";
import type { Action, Game, Plan, World } from "../game";
import type { Input } from "../inputs";
import { ACTION, casterOf, COMMON_KEYS, GAME, NOTE, PLACE, TARGET } from "../keys";
import { overruling } from "./overruling";
import { secretAside, working, type Line, type Report } from "../report";
import { planRollingSpans } from "./rolled-spans";
import { HOUSE_RULES_KEY } from "../addition";
import type { Refusal } from "../../text/refusal";

/** What every game can do. */
export const COMMON_ACTIONS: readonly Action[] = [
  rollOnTable,
  passTime,
  startFight,
  endFight,
  stock,
  correctCount,
  addEffect,
  endEffect,
  extendEffect,
  endScene,
  breakConcentration,
  dismiss,
  checkpoint,
];

/** The request's own game, else its caster's, else the campaign's. */
export function gameFor(request: Fields, world: World, games: readonly Game[]): Game {
  return findGame(games, request, GAME.key) ?? casterOf(request, world)?.game ?? world.game;
}

export function actionFor(request: Fields, game: Game): Action {
  const id = request.get(ACTION);
  if (id === undefined) return game.cast;
  const actions = [game.cast, ...game.actions, ...COMMON_ACTIONS];
  const action = actions.find((each) => foldKey(each.id) === foldKey(id));
  if (action) return action;
  const ids = actions.map((each) => each.id);
  throw request.refusal(ACTION.key, `${game.name} has no action '${excerpt(id)}'.${didYouMean(id, ids)}`);
}

const keysByAction = new WeakMap<Action, readonly Input[]>();

/** An action's own keys, then the common ones. */
export function keysOf(action: Action): readonly Input[] {
  let keys = keysByAction.get(action);
  if (!keys) {
    const common = [...COMMON_KEYS, ...(action.id === "cast" ? [HOUSE_RULES_KEY] : [])].filter(
      (input) => !action.inputs.some(({ key }) => key === input.key),
    );
    keysByAction.set(action, (keys = [...action.inputs, ...common]));
  }
  return keys;
}

/** Refuses an unknown key, or a value that its input cannot read. */
export function checkKeys(request: Fields, inputs: readonly Input[], unreadable?: Refusal): void {
  for (const { key } of request.all) {
    const input =
      inputs.find((each) => each.key === key) ?? inputs.find((each) => foldKey(each.key) === foldKey(key));
    if (input) {
      request.get(input);
      continue;
    }
    if (unreadable) throw unreadable;
    const keys = inputs.map((each) => each.key);
    const hint = didYouMean(key, keys) || ` The keys here are ${listed(keys, "and")}.`;
    throw request.refusal(key, `no key '${excerpt(key)}'.${hint}`);
  }
}

/** The plan's report also records what no action need think about. */
export function planFor(action: Action, request: Fields, world: World): Plan {
  checkKeys(request, keysOf(action), action.unreadable);
  const own = planRollingSpans(action, request, world);
  const plan = action.id === "cast" ? underConditions(own, request, world) : own;
  const doubt = doubtAboutCaster(request, world) ?? doubtAboutGame(request, world);
  const resolve = (): Procedure<Report> => completed(plan, request, world);
  return { ...plan, details: doubt ? [...(plan.details ?? []), doubt] : plan.details, resolve };
}

/** Anyone may cast without a note, but a name that is nearly a caster's is more likely a slip. */
function doubtAboutCaster(request: Fields, world: World): string | undefined {
  const caster = world.casters.length > 0 ? casterOf(request, world) : undefined;
  if (!caster || caster.sheet.source) return undefined;
  const hint = didYouMean(
    caster.name,
    world.casters.filter(({ link }) => link).map(({ name }) => name),
  );
  return hint && `${caster.name} has no note, so nothing is tracked.${hint}`;
}

/** Rests and the sidebar go by the game on a caster's note. */
function doubtAboutGame(request: Fields, world: World): string | undefined {
  const name = request.get(GAME);
  const caster = name === undefined ? undefined : casterOf(request, world);
  if (!name || !caster?.link || goesBy(caster.game, name)) return undefined;
  return `${caster.name}'s note is read as ${caster.game.name}, so rests will not restore what this spends. Add 'magic-game: ${name}' to it.`;
}

function* completed(plan: Plan, request: Fields, world: World): Procedure<Report> {
  const report = withConsequences(yield* plan.resolve(), world);
  const lines: Line[] = [];
  const secrets: string[] = [];
  const passes = passesIn(report.changes);
  for (const { line, secret } of eventsDuring(report.changes, world.ledger))
    (secret ? secrets : lines).push(line);
  // Dawn comes during a ritual or a week of study too. Passing time has seen to its own recovery.
  const recovery =
    report.outcome === TIME ? undefined : yield* recoveryAfter(timePassed(passes, world.ledger), world);
  lines.push(...(recovery?.lines ?? []));
  const changes = [
    ...report.changes,
    ...(recovery?.changes ?? []),
    ...comingAndGoing(report, request, world),
  ];
  for (const warning of plan.warnings ?? []) lines.push(working(`${overruling(request).done}: ${warning}`));
  for (const input of [TARGET, PLACE, NOTE]) {
    const text = request.get(input);
    if (text !== undefined) lines.push(`${capitalised(input.key)}: ${text}`);
  }
  const { calendar, seconds, round } = world.ledger;
  const when =
    report.outcome === TIME ? undefined : formatMoment(calendar, seconds) + (round ? `, round ${round}` : "");
  const asides = [...(report.asides ?? []), ...(secrets.length > 0 ? [secretAside(secrets)] : [])];
  // The odds run this thousands of times, and a spread that adds a key is several times slower.
  const whole = Object.assign({}, report, { when, lines: [...report.lines, ...lines], changes, asides });
  return inRounds(whole, world.ledger);
}
