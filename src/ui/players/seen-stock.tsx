import type { VNode } from "preact";
import type { StockView } from "../../campaign/players/players-view";
import { StockLabel } from "../parts/stock-label";

/** One caster's components, for players' eyes. */
export function SeenStock({ caster, holdings }: StockView): VNode {
  return (
    <section aria-label={`Components: ${caster ?? "spells"}`}>
      <div class="magic-cast-summary">Components{caster && `: ${caster}`}</div>
      <ul class="magic-cast-list">
        {holdings.map((holding) => (
          <li class="magic-cast-stock" aria-label={holding.item}>
            <div>
              <StockLabel holding={holding} isOwned={!!caster} />
            </div>
            {caster && <output aria-label={`${holding.item} in stock`}>{holding.stock}</output>}
          </li>
        ))}
      </ul>
    </section>
  );
}
