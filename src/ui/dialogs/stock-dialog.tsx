import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { formatGp } from "../../campaign/reports/prep";
import type { StockChange } from "../../core/engine/actions/counts";
import { CASTER, nameOrLink } from "../../core/engine/keys";
import { Refusal } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import { readComponentList } from "../../markdown/component-list";
import type { UiContext } from "../context";
import { useRequest } from "../hooks";
import { Field } from "../parts/field";
import { openDialog } from "./dialog";

type Reading = ReturnType<typeof readComponentList>;

/** Shows what a selected list was read as, and resolves with the stock that the GM accepts. */
export function askStock(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  selection: string,
): Promise<StockChange[] | undefined> {
  if (!selection.trim()) throw new Refusal("Select a list or table of components first.");
  const reading = readComponentList(selection);
  if (reading.items.length === 0)
    throw new Refusal(reading.problems[0] ?? "There are no components in the selection.");
  return openDialog<StockChange[]>(ui, "Add to stock", (close) => (
    <StockForm {...{ snapshot, reading, close }} />
  ));
}

interface Props {
  snapshot: CampaignSnapshot;
  reading: Reading;
  close: (stock: StockChange[]) => void;
}

function StockForm({ snapshot, reading: { items, problems }, close }: Props): VNode {
  const { casters } = snapshot;
  const [request, change] = useRequest({ [CASTER.key]: casters.length === 1 ? casters[0]?.name : undefined });
  const [ticks, setTicks] = useState(items.map(({ have }) => have));
  const owners = items.map(({ owner }) => casters.find(({ name }) => name === owner));
  const stock = items.flatMap(({ name, spell, count }, index) => {
    const owner = owners[index];
    const caster = owner ? nameOrLink(owner) : (request.get(CASTER) ?? "");
    // An inventory's 0 is a thing that has run out, so ticking it means that there is one again.
    return ticks[index] ? { caster, item: spell ?? name, by: count || 1 } : [];
  });
  const isReady = stock.length > 0 && stock.every(({ caster }) => caster);
  return (
    <>
      <p>Tick what is in hand.</p>
      {items.map(({ name, spell, count, gp }, index) => (
        <label class="magic-cast-tick">
          <input
            type="checkbox"
            checked={ticks[index]}
            onChange={() => setTicks(ticks.map((tick, at) => (at === index ? !tick : tick)))}
          />
          {owners[index] && `${owners[index].name}: `}
          {count || 1} × {name}
          {spell && `, for ${spell}`}
          {gp !== undefined && ` (${formatGp(gp)})`}
        </label>
      ))}
      {problems.map((problem) => (
        <p class="magic-cast-warning">{problem}</p>
      ))}
      {owners.includes(undefined) && <Field input={CASTER} {...{ request, snapshot, change }} />}
      <div class="magic-cast-row magic-cast-footer">
        <button class="mod-cta" disabled={!isReady} onClick={() => close(stock)}>
          Add {counted(stock.length, "item")}
        </button>
      </div>
    </>
  );
}
