import type { Fields } from "../core/engine/fields";
import type { Plan } from "../core/engine/game";
import { FORCE } from "../core/engine/keys";
import { Missing, Refusal } from "../core/text/refusal";

/** What is only missing is no mistake: it will be asked for. */
export function isMistaken(plan: Plan | Refusal | undefined): boolean {
  return plan instanceof Refusal && !(plan instanceof Missing);
}

export function isWarned(plan: Plan | Refusal | undefined): boolean {
  return !(plan instanceof Refusal) && !!plan?.warnings?.length;
}

/** A GM who has seen the warnings and pressed on has overruled them. */
export function overruled(request: Fields, plan: Plan | Refusal | undefined): Fields {
  return isWarned(plan) ? request.with({ [FORCE.key]: "yes" }) : request;
}
