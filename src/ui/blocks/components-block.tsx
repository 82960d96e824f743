import type { VNode } from "preact";
import { WANT } from "../../campaign/block-kinds";
import { stockFor, shoppingList, shortfall } from "../../campaign/reports/prep";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { insertion } from "../../markdown/insertion";
import { useUi } from "../mount";
import { ErrorText } from "../parts/error-text";
import type { BlockProps } from "./block-props";
import { StockLine } from "./stock-line";
import { StockRuleOffer } from "./stock-rule";
import { useTapRun } from "./tap-run";

/** A `magic-components` block: what each spell needs, and what is in stock. */
export function ComponentsBlock(props: BlockProps): VNode {
  const ui = useUi();
  const { campaigns } = ui;
  const { loaded, path, locate, isInNote } = props;
  const { snapshot, request } = loaded;
  const taps = useTapRun(props);
  const stocks = orRefusal(() => stockFor(request, snapshot));
  if (stocks instanceof Refusal) return <ErrorText error={stocks} />;
  if (stocks.length === 0) {
    return (
      <p class="magic-cast-hint">
        No components to track yet. List spells in a caster's note, or add a line such as 'spells: Fireball,
        Revivify'.
      </p>
    );
  }

  const want = request.get(WANT) ?? 1;
  const insertList = (): Promise<string> => {
    const to = locate();
    return campaigns.enqueueEdit(to.path, (text) =>
      insertion(text, to.spot, () => shoppingList(stocks, want)),
    );
  };
  return (
    <>
      {stocks.map((stock) => (
        <section aria-label={`Components: ${stock.caster?.name ?? "spells"}`}>
          <div class="magic-cast-summary">Components{stock.caster && `: ${stock.caster.name}`}</div>
          <ul class="magic-cast-list">
            {stock.rows.map((row) => (
              <StockLine
                key={row.item}
                owner={stock}
                {...{ row, snapshot }}
                taps={isInNote ? taps : undefined}
              />
            ))}
          </ul>
        </section>
      ))}
      {stocks.some(({ rows }) => rows.some(({ material }) => material?.usedUp === false)) && (
        <StockRuleOffer snapshot={snapshot} />
      )}
      {isInNote && stocks.some(({ rows }) => rows.some((row) => shortfall(row, want) > 0)) && (
        <div class="magic-cast-row magic-cast-controls">
          <button onClick={() => ui.act(insertList, `shop ${path}`)}>Insert a shopping list</button>
        </div>
      )}
    </>
  );
}
