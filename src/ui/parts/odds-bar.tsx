import type { VNode } from "preact";
import type { Facet, Plan } from "../../core/engine/game";
import { formatFraction, percentOf } from "../../core/procedure/fraction";
import { enumerate, type Odds } from "../../core/procedure/odds";
import { Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { useAsync } from "../hooks";
import { useUi } from "../mount";
import { ErrorText } from "./messages";

/** One bar for each facet of a plan. `basis` changes whenever the odds could. */
export function OddsBars({ plan, basis }: { plan: Plan; basis: unknown[] }): VNode {
  const { store } = useUi().campaigns;
  const odds = useAsync(async (isStale): Promise<Odds | undefined> => {
    const work = enumerate(() => plan.resolve());
    for (let next = work.next(); !isStale(); next = work.next()) {
      if (next.done) return next.value;
      const pause = store.yieldIfBusy();
      if (pause) await pause;
    }
    return undefined;
  }, basis);
  if (odds instanceof Refusal) return <ErrorText error={odds} />;
  return (
    <>
      {plan.facets?.map((facet) => (
        <OddsBar key={facet.name} facet={facet} odds={odds} />
      ))}
    </>
  );
}

/** The words say it all. The bar only repeats them, so nothing hangs on colour. */
function OddsBar({ facet: { name, tones }, odds }: { facet: Facet; odds?: Odds }): VNode {
  const parts = Object.entries(tones).flatMap(([value, tone]) => {
    const chance = odds?.get(name)?.get(value);
    return chance ? [{ value, tone, percent: percentOf(chance), exact: formatFraction(chance) }] : [];
  });
  return (
    <div class="magic-cast-odds" role="group" aria-label={`Odds: ${name}`} data-facet={name}>
      <div class="magic-cast-bar" aria-hidden="true">
        {parts.map(({ tone, percent }) => (
          <span data-tone={tone} style={{ flexGrow: percent }} />
        ))}
      </div>
      <div class="magic-cast-legend">
        {name !== "outcome" && <span>{capitalised(name)}:</span>}
        {parts.map(({ value, tone, percent, exact }) => (
          <span data-tone={tone} title={exact}>
            {value} {percent}%
          </span>
        ))}
      </div>
    </div>
  );
}
