import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Scene } from "../../campaign/chronicle";
import { formatGp } from "../../campaign/prep";
import type { StockChange } from "../../core/games/common/counts";
import { CASTER } from "../../core/games/keys";
import { Refusal } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import { readComponentList } from "../../markdown/component-list";
import type { Desk } from "../desk";
import { useRequest } from "../hooks";
import { Field } from "../parts/field";
import { openDialog } from "./dialog";

type Reading = ReturnType<typeof readComponentList>;

/** Shows what a selected list was read as, and resolves with the stock that the GM accepts. */
export function askStock(desk: Desk, scene: Scene, selection: string): Promise<StockChange[] | undefined> {
  if (!selection.trim()) throw new Refusal("Select a list or table of components first.");
  const reading = readComponentList(selection);
  if (reading.items.length === 0)
    throw new Refusal(reading.problems[0] ?? "There are no components in the selection.");
  return openDialog<StockChange[]>(desk, "Add to stock", (close) => (
    <StockForm {...{ scene, reading, close }} />
  ));
}

function StockForm({
  scene,
  reading: { items, problems },
  close,
}: {
  scene: Scene;
  reading: Reading;
  close: (stock: StockChange[]) => void;
}): VNode {
  const [request, change] = useRequest({});
  const [ticks, setTicks] = useState(items.map(({ have }) => have));
  const caster = request.get(CASTER)?.trim();
  const chosen = items.filter((_, index) => ticks[index]);
  return (
    <>
      <p>Tick what is in hand.</p>
      {items.map(({ name, spell, count, gp }, index) => (
        <label class="magic-cast-tick">
          <input
            type="checkbox"
            checked={ticks[index]}
            onChange={() => setTicks(ticks.map((tick, at) => tick !== (at === index)))}
          />
          {count} × {name}
          {spell && `, for ${spell}`}
          {gp !== undefined && ` (${formatGp(gp)})`}
        </label>
      ))}
      {problems.map((problem) => (
        <p class="magic-cast-warning">{problem}</p>
      ))}
      <Field input={CASTER} {...{ request, scene, change }} />
      <div class="magic-cast-row">
        <button
          class="mod-cta"
          disabled={!caster || chosen.length === 0}
          onClick={() =>
            caster &&
            close(chosen.map(({ name, spell, count }) => ({ caster, item: spell ?? name, by: count })))
          }
        >
          Add {counted(chosen.length, "item")}
        </button>
      </div>
    </>
  );
}
