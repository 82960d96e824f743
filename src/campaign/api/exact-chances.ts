import { oddsProcedure } from "../../core/engine/addition";
import type { Plan } from "../../core/engine/game";
import { formatFraction, NEVER } from "../../core/procedure/fraction";
import { oddsOf } from "../../core/procedure/odds";
import type { Chances } from "./types";

/** A plan's odds as the API gives them. */
export function exactChances(plan: Plan): Chances {
  const odds = oddsOf(() => oddsProcedure(plan));
  const all: Chances = { outcome: {} };
  for (const { name, rule, tones, isFromNote } of plan.facets ?? []) {
    const counted = odds.get(name);
    const values = Object.keys(tones).filter((value) => !isFromNote || counted?.has(value));
    const chances = Object.fromEntries(
      values.map((value) => [value, formatFraction(counted?.get(value) ?? NEVER)]),
    );
    if (rule === undefined) all[name] = chances;
    else all.rules = { ...all.rules, [rule]: chances };
  }
  return all;
}
