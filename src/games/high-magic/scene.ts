import type { Pass } from "../../core/ledger/changes";
import type { Effect } from "../../core/ledger/effects";
import { HOUR } from "../../core/ledger/span";
import { endsWithScene, isConcentration } from "../../core/ledger/timing";

/** An hour ends a scene. Otherwise an elemental's one service could go on for months. */
export function outlivesScene(effect: Effect, age: number): boolean {
  return endsWithScene(effect) && age >= HOUR;
}

export function cutsShort(effect: Effect, { rest }: Pass, age: number): boolean {
  return outlivesScene(effect, age) || (rest !== undefined && isConcentration(effect));
}
