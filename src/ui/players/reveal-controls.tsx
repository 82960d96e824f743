import { Notice } from "obsidian";
import type { VNode } from "preact";
import { playersLedger } from "../../campaign/players/players-ledger";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { setHidden, type Hideable } from "../../campaign/write/reveal";
import type { UiContext } from "../context";
import { useUi } from "../mount";

// The GM's side of the players' screen.

export interface Hiding {
  id: string;
  /** Of any note in the entry's campaign. */
  path: string;
  /** Whether each part is hidden now. An entry may have no phenomenon. */
  hidden: { entry: boolean; phenomenon?: boolean };
}

/** One tap hides or reveals an entry, or only its phenomenon. */
export function HideButtons({ id, path, hidden }: Hiding): VNode {
  const ui = useUi();
  const button = (part: Hideable, what = ""): VNode => (
    <button
      class="magic-cast-link"
      onClick={() => ui.act(() => toggle(ui, { id, path, hidden }, part), `hide ${id}`)}
    >
      {hidden[part] ? "Reveal" : "Hide"}
      {what}
    </button>
  );
  return (
    <>
      {!hidden.entry && hidden.phenomenon !== undefined && button("phenomenon", " phenomenon")}
      {button("entry")}
    </>
  );
}

async function toggle({ campaigns }: UiContext, { id, path, hidden }: Hiding, part: Hideable): Promise<void> {
  const campaign = await campaigns.of(path);
  await setHidden(campaigns, campaign, { id, part, hidden: !hidden[part] });
  if (!hidden[part]) return;
  const { entries } = playersLedger(await campaign.snapshot());
  if (entries.some(({ entry, isSecret }) => entry.id === id && isSecret))
    new Notice(
      "Players still do not see this, because it follows from an earlier secret entry. Reveal that one too.",
    );
}

/** While a screen is open or results are being held: the switch, and the button that lets the next one through. */
export function HoldControls({ snapshot }: { snapshot: CampaignSnapshot }): VNode | null {
  const ui = useUi();
  const { screen } = ui;
  const isHolding = screen.isHolding(snapshot);
  if (!screen.isOpen && !isHolding) return null;
  const waiting = screen.waiting(snapshot).length;
  return (
    <div class="magic-cast-row" role="group" aria-label="Players' screen">
      <button aria-pressed={isHolding} onClick={() => ui.act(() => screen.hold(snapshot, !isHolding))}>
        Hold results back
      </button>
      {waiting > 0 && (
        <button class="mod-cta" onClick={() => ui.act(() => screen.revealNext(snapshot), "reveal")}>
          Show players{waiting > 1 && ` (${waiting} waiting)`}
        </button>
      )}
    </div>
  );
}
