import type { Procedure } from "../procedure/procedure";
import { didYouMean, foldKey } from "../text/names";
import { capitalised, excerpt, listed } from "../text/words";
import { correctCount, stock } from "./common/counts";
import {
  addEffect,
  breakConcentration,
  checkpoint,
  endEffect,
  endScene,
  extendEffect,
} from "./common/effects";
import { rollOnTable } from "./common/roll";
import { onTheWay, passTime } from "./common/time";
import type { Fields } from "./fields";
import type { Action, Game, Plan, World } from "./game";
import type { Input } from "./inputs";
import { ACTION, casterOf, COMMON_KEYS, GAME, NOTE, PLACE, TARGET } from "./keys";
import { secretAside, type Report } from "./report";

/** What every game can do. */
export const COMMON_ACTIONS: readonly Action[] = [
  rollOnTable,
  passTime,
  stock,
  correctCount,
  addEffect,
  endEffect,
  extendEffect,
  endScene,
  breakConcentration,
  checkpoint,
];

export function findGame(games: readonly Game[], fields: Fields, key: string): Game | undefined {
  const name = fields.text(key);
  if (name === undefined) return undefined;
  const bare = (text: string): string =>
    foldKey(text)
      .replace(/\W/g, "")
      .replace(/^dn?d(?=\d)/, "");
  const game = games.find((each) => [each.id, each.name].some((known) => bare(known) === bare(name)));
  if (game) return game;
  const ids = games.map(({ id }) => id);
  throw fields.refusal(key, `${key} must be ${listed(ids, "or")}, found '${excerpt(name)}'`);
}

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

export function keysOf(action: Action): Input[] {
  return [
    ...action.inputs,
    ...COMMON_KEYS.filter((common) => !action.inputs.some(({ key }) => key === common.key)),
  ];
}

/** Refuses an unknown key, or a value that its input cannot read. */
export function checkKeys(request: Fields, inputs: readonly Input[]): void {
  for (const { key } of request.all) {
    const folded = foldKey(key);
    const input = inputs.find((each) => foldKey(each.key) === folded);
    if (input) {
      request.get(input);
      continue;
    }
    const keys = inputs.map((each) => each.key);
    const hint = didYouMean(key, keys) || ` The keys here are ${listed(keys, "and")}.`;
    throw request.refusal(key, `no key '${excerpt(key)}'.${hint}`);
  }
}

/** The plan's report also records what no action need think about. */
export function planFor(action: Action, request: Fields, world: World): Plan {
  checkKeys(request, keysOf(action));
  const plan = action.plan(request, world);
  return { ...plan, resolve: () => completed(plan, request, world) };
}

function* completed(plan: Plan, request: Fields, world: World): Procedure<Report> {
  const report = yield* plan.resolve();
  const passing = report.changes.flatMap((change) =>
    change.kind === "pass" ? onTheWay(change, world.ledger) : [],
  );
  const secrets = passing.filter(({ secret }) => secret).map(({ line }) => line);
  const remarks = [TARGET, PLACE, NOTE].flatMap((input) => {
    const text = request.get(input);
    return text === undefined ? [] : [`${capitalised(input.key)}: ${text}`];
  });
  const overruled = (plan.warnings ?? []).map((warning) => `Cast anyway: ${warning}`);
  return {
    ...report,
    lines: [
      ...report.lines,
      ...passing.filter(({ secret }) => !secret).map(({ line }) => line),
      ...overruled,
      ...remarks,
    ],
    asides: [...(report.asides ?? []), ...(secrets.length > 0 ? [secretAside(secrets)] : [])],
  };
}
