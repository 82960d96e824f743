import type { VNode } from "preact";
import { WANT } from "../../campaign/block-kinds";
import { nameOrLink, type Scene } from "../../campaign/chronicle";
import type { Filed } from "../../campaign/journal";
import {
  formatGp,
  pouchesFor,
  shoppingList,
  shortfall,
  type Pouch,
  type StockRow,
} from "../../campaign/prep";
import { noteName, unlink } from "../../core/text/links";
import { Refusal } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import { insertion } from "../../markdown/insertion";
import { askCount } from "../dialogs/ask-count";
import { orRefusal } from "../hooks";
import { useDesk } from "../mount";
import { EntryLink } from "../parts/entry-link";
import { ErrorText } from "../parts/messages";
import type { BlockProps } from "./block-props";
import { useTapRun, type TapRun } from "./tap-run";

const MOST_LINKS = 3;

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

function StockLine({
  pouch,
  row,
  scene,
  taps,
}: {
  pouch: Pouch;
  row: StockRow;
  scene: Scene;
  taps?: TapRun;
}): VNode {
  const desk = useDesk();
  const { item, spells, material } = row;
  const caster = pouch.caster && nameOrLink(pouch.caster);
  const stock = caster && taps ? taps.count(caster, item, row.stock) : row.stock;
  const left =
    stock <= 0 ? "none left" : material?.reusable ? "reusable" : counted(stock, "casting") + " left";
  const set = async (who: string): Promise<void> => {
    const to = await askCount(desk, item, stock);
    if (to !== undefined) taps?.set(who, item, to);
  };
  const facts = [
    material?.gp && formatGp(material.gp),
    spells.some((spell) => spell !== item) && `for ${spells.join(", ")}`,
    material?.unknown && "not researched yet",
  ];
  return (
    <li class="magic-cast-stock" aria-label={item}>
      <div>
        <strong>{item}</strong>{" "}
        {caster && spells.length > 0 && (
          <span class={stock > 0 ? "magic-cast-hint" : "magic-cast-lacking"}>{left}</span>
        )}
        <div class="magic-cast-hint">
          {[
            material ? unlink(material.text).replace(/\.$/, "") : spells.length > 0 && "Not researched yet",
            ...facts,
          ]
            .filter(Boolean)
            .join(" · ")}
        </div>
        <Trail label="Found in" filed={row.found} scene={scene} />
        <Trail label="Spent in" filed={row.spent} scene={scene} />
      </div>
      {caster && (
        <div class="magic-cast-tools">
          {taps && (
            <button
              class="magic-cast-controls"
              aria-label={`One less ${item}`}
              disabled={stock <= 0}
              onClick={() => taps.add(caster, item, -1)}
            >
              −
            </button>
          )}
          <output aria-label={`${item} in stock`}>{stock}</output>
          {taps && (
            <>
              <button
                class="magic-cast-controls"
                aria-label={`One more ${item}`}
                onClick={() => taps.add(caster, item, 1)}
              >
                +
              </button>
              <button
                class="magic-cast-controls"
                aria-label={`Set ${item}`}
                onClick={() => desk.act(() => set(caster))}
              >
                Set
              </button>
            </>
          )}
        </div>
      )}
    </li>
  );
}

/** The last few notes in which a stock rose or fell. */
function Trail({
  label,
  filed,
  scene,
}: {
  label: string;
  filed: readonly Filed[];
  scene: Scene;
}): VNode | null {
  const latest = [...new Map(filed.map(({ path, entry }) => [path, entry.id]))].slice(-MOST_LINKS);
  if (latest.length === 0) return null;
  return (
    <span class="magic-cast-hint magic-cast-trail">
      {label}
      {latest.map(([path, id]) => (
        <EntryLink id={id} scene={scene}>
          {noteName(path)}
        </EntryLink>
      ))}
    </span>
  );
}
