import { additionsOf } from "./addition";
import type { Caster, CasterStatus, World } from "./game";
import { isSameCounter, leftoverCounts } from "./named-counts";

/** How a caster stands under their game and their house rules. Refuses a sheet that cannot be read. */
export function describe(caster: Caster, world: World): CasterStatus {
  const status = caster.game.describe(caster, world);
  const resources = [...status.resources];
  for (const resource of additionsOf(caster, world).flatMap((addition) => addition.resources(caster, world)))
    if (!resources.some(({ counter }) => isSameCounter(counter, resource.counter))) resources.push(resource);
  return { ...status, resources: [...resources, ...leftoverCounts(caster, resources, world)] };
}
