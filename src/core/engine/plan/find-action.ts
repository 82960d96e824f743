import { didYouMean, foldKey } from "../../text/names";
import { excerpt, listed } from "../../text/words";
import { checkpoint } from "../actions/checkpoint";
import { correctCount, stock } from "../actions/counts";
import { addEffect, breakConcentration, endEffect, endScene, extendEffect } from "../actions/effects";
import { endFight, startFight } from "../actions/fight";
import { rollOnTable } from "../actions/roll";
import { passTime } from "../actions/time";
import { dismiss, join } from "../actions/visitors";
import type { Fields } from "../fields";
import { findGame } from "../find-game";
import type { Action, Game, World } from "../game";
import type { Input } from "../inputs";
import { ACTION, casterOf, COMMON_KEYS, GAME } from "../keys";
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
  join,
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
