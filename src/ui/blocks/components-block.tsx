import type { VNode } from "preact";
import { WANT } from "../../campaign/block-kinds";
import { pouchesFor, shoppingList, shortfall } from "../../campaign/reports/prep";
import { Refusal } from "../../core/text/refusal";
import { insertion } from "../../markdown/insertion";
import { orRefusal } from "../hooks";
import { useDesk } from "../mount";
import { ErrorText } from "../parts/messages";
import type { BlockProps } from "./block-props";
import { StockLine } from "./stock-line";
import { useTapRun } from "./tap-run";

/** A `magic-components` block: what each spell needs, and what is in stock. */
export function ComponentsBlock(props: BlockProps): VNode {
  const desk = useDesk();
  const { campaigns } = desk;
  const { loaded, path, anchor, isInNote } = props;
  const { scene, request } = loaded;
  const taps = useTapRun(props);
  const pouches = orRefusal(() => pouchesFor(request, scene));
  if (pouches instanceof Refusal) return <ErrorText error={pouches} />;
  if (pouches.length === 0) {
    return (
      <p class="magic-cast-hint">
        No components to track yet. List spells in a caster's note, or add a line such as 'spells: Fireball,
        Revivify'.
      </p>
    );
  }

  const want = request.get(WANT) ?? 1;
  const insertList = (): Promise<string> => {
    const spot = { after: "block", block: anchor() } as const;
    return campaigns.inTurn(() =>
      campaigns.edit(path, (text) => insertion(text, spot, () => shoppingList(pouches, want))),
    );
  };
  return (
    <>
      {pouches.map((pouch) => (
        <section aria-label={`Components: ${pouch.caster?.name ?? "spells"}`}>
          <div class="magic-cast-summary">Components{pouch.caster && `: ${pouch.caster.name}`}</div>
          <ul class="magic-cast-list">
            {pouch.rows.map((row) => (
              <StockLine key={row.item} {...{ pouch, row, scene }} taps={isInNote ? taps : undefined} />
            ))}
          </ul>
        </section>
      ))}
      {isInNote && pouches.some(({ rows }) => rows.some((row) => shortfall(row, want) > 0)) && (
        <div class="magic-cast-row magic-cast-controls">
          <button onClick={() => desk.act(insertList, `shop ${path}`)}>Insert a shopping list</button>
        </div>
      )}
    </>
  );
}
