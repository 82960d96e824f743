import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import type { LocatedEntry } from "../../campaign/state/journal";
import type { CasterStock, StockRow } from "../../campaign/reports/prep";
import { nameOrLink } from "../../core/engine/keys";
import { noteName } from "../../core/text/links";
import { askCount } from "../dialogs/ask-count";
import { useUi } from "../mount";
import { EntryLink } from "../parts/entry-link";
import { StockLabel } from "../parts/stock-label";
import type { TapRun } from "./tap-run";

const MOST_LINKS = 3;

interface Props {
  owner: CasterStock;
  row: StockRow;
  snapshot: CampaignSnapshot;
  /** Absent where there is no note to write to. */
  taps?: TapRun;
}

/** One component: what it is, where it came and went, and its count with the buttons that change it. */
export function StockLine({ owner, row, snapshot, taps }: Props): VNode {
  const ui = useUi();
  const { item } = row;
  const caster = owner.caster && nameOrLink(owner.caster);
  const stock = caster && taps ? taps.count(caster, item, row.stock) : row.stock;
  const button = (label: string, text: string, tap: () => void, disabled = false): VNode | undefined =>
    taps && (
      <button class="magic-cast-controls" aria-label={`${label} ${item}`} disabled={disabled} onClick={tap}>
        {text}
      </button>
    );
  const set = async (who: string): Promise<void> => {
    const to = await askCount(ui, item, stock);
    if (to !== undefined && to !== stock) taps?.set(who, item, to);
  };
  return (
    <li class="magic-cast-stock" aria-label={item}>
      <div>
        <StockLabel holding={{ ...row, stock }} isOwned={!!caster} />
        <NoteLinks label="Found in" located={row.found} snapshot={snapshot} />
        <NoteLinks label="Spent in" located={row.spent} snapshot={snapshot} />
      </div>
      {caster && (
        <div class="magic-cast-tools">
          {button("One less", "−", () => taps?.add(caster, item, -1), stock <= 0)}
          <output aria-label={`${item} in stock`}>{stock}</output>
          {button("One more", "+", () => taps?.add(caster, item, 1))}
          {button("Set", "Set", () => ui.act(() => set(caster)))}
        </div>
      )}
    </li>
  );
}

interface NoteLinksProps {
  label: string;
  located: readonly LocatedEntry[];
  snapshot: CampaignSnapshot;
}

/** The last few notes in which a stock rose or fell. */
function NoteLinks({ label, located, snapshot }: NoteLinksProps): VNode | null {
  const latest = [...new Map(located.map(({ path, entry }) => [path, entry.id]))].slice(-MOST_LINKS);
  if (latest.length === 0) return null;
  return (
    <span class="magic-cast-hint magic-cast-trail">
      {label}
      {latest.map(([path, id]) => (
        <EntryLink id={id} snapshot={snapshot}>
          {noteName(path)}
        </EntryLink>
      ))}
    </span>
  );
}
