import type { VNode } from "preact";
import { chancesOf } from "../../campaign/reports/chances";
import { compareOdds } from "../../campaign/reports/odds-chart";
import { Refusal } from "../../core/text/refusal";
import { readRequest } from "../../markdown/request";
import { useAsync, useSnapshot } from "../hooks";
import { useUi } from "../mount";
import { ErrorText } from "../parts/error-text";
import { OddsChart } from "./odds-chart";
import { useDrawn, type CountedProps } from "./use-drawn";

/** A `magic-odds` block: each caster's chances across one number, under one set of rules or two. */
export function OddsBlock({ path, body, onDrawn }: CountedProps): VNode {
  const { campaigns } = useUi();
  const snapshot = useSnapshot(path)?.snapshot;
  const comparisons = useAsync(
    async (isStale) => {
      const block = readRequest(body);
      return (
        snapshot &&
        compareOdds(block, await snapshot.campaign.snapshot(block), (plan) =>
          chancesOf(campaigns, plan, isStale),
        )
      );
    },
    [snapshot?.config, snapshot?.casters.length],
  );
  useDrawn(comparisons, onDrawn);
  if (!comparisons) return <p class="magic-cast-hint">Counting the odds…</p>;
  if (comparisons instanceof Refusal) return <ErrorText error={comparisons} />;
  return (
    <>
      {comparisons.map(({ caster, sides }) => (
        <div class="magic-cast-sides">
          {sides.map(({ rules, chart }) => (
            <div role="group" aria-label={[caster, rules].filter(Boolean).join(": ")}>
              <div class="magic-cast-summary">
                {caster ?? "Odds"} <span class="magic-cast-hint">{rules}</span>
              </div>
              <div>
                {chart instanceof Refusal ? <ErrorText error={chart} /> : <OddsChart chart={chart} />}
              </div>
            </div>
          ))}
        </div>
      ))}
      <div class="magic-cast-hint">For a caster who is rested, and under no effect.</div>
    </>
  );
}
