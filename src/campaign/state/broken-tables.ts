import { rollOnTable } from "../../core/engine/actions/roll";
import type { Action, Game, Plan } from "../../core/engine/game";
import { oddsOf } from "../../core/procedure/odds";
import { orRefusal, Refusal } from "../../core/text/refusal";
import type { CampaignTables } from "./tables";

/**
 * Where a campaign's link to a table is broken, a cast that could come to that table warns before any die is
 * rolled. If the GM goes ahead, the built-in table stands in, so the roll is not thrown away.
 */
export function warningOfBrokenTables(action: Action, game: Game, tables: CampaignTables): Action {
  if (action === rollOnTable || tables.overrides.length === 0) return action;
  const broken = game.tables.flatMap((table) => {
    const found = orRefusal(() => tables.find(table.id));
    return found instanceof Refusal ? { table, why: found.reason } : [];
  });
  if (broken.length === 0) return action;
  return {
    ...action,
    plan(request, world): Plan {
      const table = (name: string): ReturnType<typeof world.table> =>
        broken.find((each) => each.table.id === name)?.table ?? world.table(name);
      const plan = action.plan(request, { ...world, table });
      const chances = plan.facets ? [...oddsOf(() => plan.resolve()).values()] : [];
      const warnings = broken
        .filter(({ table: { outcome = "" } }) => chances.some((facet) => facet.has(outcome)))
        .map(
          ({ table: { name }, why }) =>
            `Your ${name} table cannot be used: ${why} The built-in one would stand in.`,
        );
      return { ...plan, warnings: [...(plan.warnings ?? []), ...warnings] };
    },
  };
}
