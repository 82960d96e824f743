import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { listLines, type ListLine } from "../../campaign/reports/added-lines";
import { formatGp } from "../../campaign/reports/prep";
import type { StockChange } from "../../core/engine/actions/counts";
import { CASTER, casterOf, nameOrLink } from "../../core/engine/keys";
import { spellsUsing } from "../../core/engine/loot";
import { noteName } from "../../core/text/links";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import { readComponentList } from "../../markdown/component-list";
import type { UiContext } from "../context";
import { useRequest } from "../hooks";
import { Chips } from "../parts/controls";
import { InputField } from "../parts/field";
import { openDialog } from "./dialog";

type ComponentList = ReturnType<typeof readComponentList>;

/** What the GM has selected, and the note that it is in. */
interface Selection {
  text: string;
  note: { path: string; text: string };
}

/** Shows what a selected list was read as, and resolves with the stock that the GM accepts. */
export function askStock(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  { text, note }: Selection,
  writesTo: string,
): Promise<StockChange[] | undefined> {
  if (!text.trim()) throw new Refusal("Select a list or table of components first.");
  const reading = readComponentList(text);
  if (reading.items.length === 0)
    throw new Refusal(reading.problems[0] ?? "There are no components in the selection.");
  const inNote = readComponentList(note.text).items;
  const lines = listLines(reading.items, inNote, noteName(note.path), snapshot.ledger);
  return openDialog<StockChange[]>(
    ui,
    "Add to stock",
    (close) => <StockForm {...{ snapshot, reading, lines, close }} />,
    { writesTo },
  );
}

interface Props {
  snapshot: CampaignSnapshot;
  reading: ComponentList;
  lines: readonly ListLine[];
  close: (stock: StockChange[]) => void;
}

function StockForm({ snapshot, reading: { items, problems }, lines, close }: Props): VNode {
  const { casters } = snapshot;
  const [request, change] = useRequest({ [CASTER.key]: casters.length === 1 ? casters[0]?.name : undefined });
  const [ticks, setTicks] = useState(items.map(({ have }, index) => have && !lines[index]?.isAdded));
  const [chosen, setChosen] = useState<Record<number, string>>({});
  const owners = items.map(({ owner }) => casters.find(({ name }) => name === owner));
  const uses = useMemo(
    () =>
      items.map(({ name, spell, gp }, index) => {
        const found = orRefusal(() =>
          spellsUsing(spell ?? name, gp, owners[index] ?? casterOf(request, snapshot), snapshot),
        );
        return found instanceof Refusal ? [] : found;
      }),
    [request],
  );
  const stockedAs = items.map(
    ({ name, spell }, index) =>
      chosen[index] ?? uses[index]?.find(({ isLikely }) => isLikely)?.spell ?? spell ?? name,
  );
  const stock = items.flatMap(({ count }, index) => {
    const owner = owners[index];
    const caster = owner ? nameOrLink(owner) : (request.get(CASTER) ?? "");
    // An inventory's 0 is a thing that has run out, so ticking it means that there is one again.
    return ticks[index] ? { caster, item: stockedAs[index]!, by: count || 1, from: lines[index]?.key } : [];
  });
  const isReady = stock.length > 0 && stock.every(({ caster }) => caster);
  return (
    <>
      <p>Tick what is in hand.</p>
      {items.map(({ name, spell, count, gp }, index) => (
        <>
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
            {lines[index]?.isAdded && <span class="magic-cast-hint">already added</span>}
          </label>
          {ticks[index] && !!uses[index]?.length && (
            <Chips
              label={`Stock ${name} for`}
              options={[
                ...uses[index].map((use) => ({ value: use.spell, label: `For ${use.spell}` })),
                { value: spell ?? name, label: "For no spell" },
              ]}
              isOn={(value) => value === stockedAs[index]}
              toggle={(value) => setChosen({ ...chosen, [index]: value })}
            />
          )}
        </>
      ))}
      {problems.map((problem) => (
        <p class="magic-cast-warning">{problem}</p>
      ))}
      {owners.includes(undefined) && <InputField input={CASTER} {...{ request, snapshot, change }} />}
      <div class="magic-cast-row magic-cast-footer">
        <button class="mod-cta" disabled={!isReady} onClick={() => close(stock)}>
          Add {counted(stock.length, "item")}
        </button>
      </div>
    </>
  );
}
