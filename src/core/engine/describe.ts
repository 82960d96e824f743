import { foldKey } from "../text/names";
import type { Fault } from "../text/refusal";
import { additionsOf } from "./addition";
import type { Caster, CasterStatus, Resource, World } from "./game";
import { isSameCounter, leftoverCounts } from "./named-counts";

/** How a caster stands under their game and their house rules. Refuses a sheet that cannot be read. */
export function describe(caster: Caster, world: World): CasterStatus {
  const status = caster.game.describe(caster, world);
  const resources = [...status.resources];
  const clashes: Fault[] = [];
  const namesake = ({ key }: Resource): Resource | undefined =>
    resources.find((each) => foldKey(each.key) === foldKey(key));
  for (const addition of additionsOf(caster, world)) {
    const clash = addition.clashWith?.(caster.game);
    if (clash) clashes.push(clash.fault);
    for (const resource of addition.resources(caster, world)) {
      const other = namesake(resource);
      if (!other) resources.push(resource);
      else if (!isSameCounter(other.counter, resource.counter)) {
        const message = `${addition.name} tracks '${resource.key}', but cannot change the game's count of that name. Choose another name.`;
        clashes.push({ message });
      }
    }
  }
  resources.push(...leftoverCounts(caster, resources, world).filter((resource) => !namesake(resource)));
  if (clashes.length === 0) return { ...status, resources };
  const { problems = [], miscounts = [] } = status;
  return { ...status, resources, problems: [...problems, ...clashes], miscounts: [...miscounts, ...clashes] };
}
