import type { VNode } from "preact";
import { lastCast, withoutOutdatedAnswers } from "../../../campaign/reports/recent-casts";
import { casterIn } from "../../../campaign/state/campaign";
import { hasLeft } from "../../../core/engine/actions/visitors";
import { CASTER, SPELL } from "../../../core/engine/keys";
import { unlink } from "../../../core/text/links";
import { actInSession } from "../../actions";
import type { Loaded } from "../../hooks";
import { useUi } from "../../mount";
import { disabledWhile, useIsBehind } from "./behind";
import { UndoRedo } from "./undo-redo-buttons";
import { HoldControls } from "../../players/reveal-controls";
import { labelOf } from "../../party-first";
import { LatestEntry } from "./result";

/** The latest entry, since its note may not be open. The buttons are above it, so that they hold still. */
export function Latest({ snapshot, settled }: Pick<Loaded, "snapshot" | "settled">): VNode {
  const ui = useUi();
  const isBehind = useIsBehind(settled);
  const last = snapshot.entries.at(-1);
  const again = lastCast(snapshot);
  const caster = casterIn(again, snapshot);
  const who = caster ? labelOf(caster, snapshot) : again?.text(CASTER.key);
  // A stray tap must not bring back an enemy who has left.
  const isGone = caster && hasLeft(caster, snapshot.ledger);
  const what = [who, again?.text(SPELL.key)].filter(Boolean).join(", ");
  return (
    <section aria-label="Latest result" {...disabledWhile(isBehind)}>
      <div class="magic-cast-row magic-cast-changes">
        {again && !isGone && (
          <button onClick={() => actInSession(ui, withoutOutdatedAnswers(snapshot, again).values)}>
            Cast again <span class="magic-cast-hint">{unlink(what)}</span>
          </button>
        )}
        <UndoRedo snapshot={snapshot} />
      </div>
      <HoldControls snapshot={snapshot} />
      {last && <LatestEntry located={last} snapshot={snapshot} />}
    </section>
  );
}
