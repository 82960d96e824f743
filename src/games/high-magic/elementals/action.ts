import type { Fields } from "../../../core/engine/fields";
import type { Action, Plan, World } from "../../../core/engine/game";
import type { Input } from "../../../core/engine/inputs";
import { CASTER, casterOf, needCaster } from "../../../core/engine/keys";
import { AGAINST } from "../keys";
import { allElementals, ELEMENTAL, elementalOf, namesOf, rosterOf, type Elemental } from "./roster";

/** An action upon one of a caster's elementals. The roster's buttons lead to it. */
export function elementalAction(
  id: string,
  name: string,
  inputs: readonly Input[],
  plan: (elemental: Elemental, request: Fields, world: World) => Plan,
): Action {
  return {
    id,
    name,
    hidden: true,
    isRemote: true,
    inputs: [CASTER, ELEMENTAL, ...inputs],
    suggest(input, request, world) {
      const caster = casterOf(request, world);
      if (input === AGAINST) return namesOf(allElementals(world));
      return caster && input === ELEMENTAL ? namesOf(rosterOf(caster, world)) : [];
    },
    plan: (request, world) => plan(elementalOf(request, needCaster(request, world), world), request, world),
  };
}
