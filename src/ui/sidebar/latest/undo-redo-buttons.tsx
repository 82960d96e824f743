import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { redoLabel } from "../../../campaign/write/redo";
import { undoLabel } from "../../../campaign/write/undo";
import { useUi } from "../../mount";
import { shownTitle } from "../../party-first";
import { redoEntry, undoEntry } from "../../undo-redo";

/** A campaign's one Undo and one Redo. Each names what it will do, and is absent if that is nothing. */
export function UndoRedo({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const { campaign } = snapshot;
  const button = (name: string, what: string | undefined, run: typeof redoEntry): VNode | false =>
    !!what && (
      <button
        class={`magic-cast-${name.toLowerCase()}`}
        aria-label={`${name} ${what}`}
        onClick={() => ui.act(() => run(ui, campaign.path), name)}
      >
        {name} <span class="magic-cast-hint">{shownTitle(what, snapshot)}</span>
      </button>
    );
  return (
    <>
      {button("Undo", undoLabel(campaign), undoEntry)}
      {button("Redo", redoLabel(campaign), redoEntry)}
    </>
  );
}
