import type { VNode } from "preact";
import { chancesOf, facetsOf, type FacetChances } from "../../campaign/reports/chances";
import type { Plan } from "../../core/engine/game";
import { Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { useAsync } from "../hooks";
import { useUi } from "../mount";
import { ErrorText } from "./error-text";

/** One bar for each facet of a plan. `basis` changes whenever the odds could. */
export function OddsBars({ plan, basis }: { plan: Plan; basis: unknown[] }): VNode {
  const { campaigns } = useUi();
  const odds = useAsync((isStale) => chancesOf(campaigns, plan, isStale), basis);
  if (odds instanceof Refusal) return <ErrorText error={odds} />;
  return (
    <>
      {facetsOf(plan).map((facet) => (
        <OddsBar key={facet.name} {...(odds?.find(({ name }) => name === facet.name) ?? facet)} />
      ))}
    </>
  );
}

/** The legend gives every figure in words, so nothing depends on the bar's colours. */
export function OddsBar({ name, chances: parts }: FacetChances): VNode {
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
