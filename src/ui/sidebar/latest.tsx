import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { lastCast } from "../../campaign/reports/recent-casts";
import { TIME } from "../../core/engine/actions/time";
import { CASTER, SPELL } from "../../core/engine/keys";
import { unlink } from "../../core/text/links";
import { actInSession } from "../actions";
import { useUi } from "../mount";
import { redoEntry } from "../undo-redo";
import { Result } from "./result";

/** The latest result, since its note may not be open. Time has its own place, so its buttons hold still. */
export function Latest({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const last = snapshot.entries.filter(({ entry }) => entry.outcome !== TIME).at(-1);
  const again = lastCast(snapshot);
  const what = [CASTER, SPELL].flatMap(({ key }) => again?.text(key) ?? []).join(", ");
  return (
    <section aria-label="Latest result">
      <Result located={last}>
        {again && (
          <button class="magic-cast-again" onClick={() => actInSession(ui, again.values)}>
            Cast again <span class="magic-cast-hint">{unlink(what)}</span>
          </button>
        )}
        {ui.undone.length > 0 && <button onClick={() => ui.act(() => redoEntry(ui), "redo")}>Redo</button>}
      </Result>
    </section>
  );
}
