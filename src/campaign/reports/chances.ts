import { oddsProcedure } from "../../core/engine/addition";
import type { Plan } from "../../core/engine/game";
import type { Tone } from "../../core/engine/report";
import { formatFraction, percentOf } from "../../core/procedure/fraction";
import { enumerate, type Odds } from "../../core/procedure/odds";
import type { Campaigns } from "../campaigns";

/** The odds of one facet of a plan, in the order of its bar. */
export interface FacetChances {
  name: string;
  chances: { value: string; tone: Tone; percent: number; exact: string }[];
}

/** Lets the screen redraw as it counts. Gives nothing once `isStale`. */
export async function chancesOf(
  { store }: Campaigns,
  plan: Plan,
  isStale = (): boolean => false,
): Promise<FacetChances[] | undefined> {
  const work = enumerate(() => oddsProcedure(plan));
  for (let next = work.next(); !isStale(); next = work.next()) {
    if (next.done) return facetsOf(plan, next.value);
    const pause = store.yieldIfBusy();
    if (pause) await pause;
  }
  return undefined;
}

/** With no odds yet, each facet has no chances. A house rule that has only one outcome has no odds to show. */
export function facetsOf({ facets = [] }: Plan, odds?: Odds): FacetChances[] {
  const shown = facets.filter(({ rule, tones }) => !rule || Object.keys(tones).length > 1);
  return shown.map(({ name, rule = name, tones }) => ({
    name: rule,
    chances: Object.entries(tones).flatMap(([value, tone]) => {
      const chance = odds?.get(name)?.get(value);
      return chance ? { value, tone, percent: percentOf(chance), exact: formatFraction(chance) } : [];
    }),
  }));
}
