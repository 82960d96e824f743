import type { VNode } from "preact";
import type { Scene } from "../../campaign/state/campaign";
import { lastCast } from "../../campaign/reports/recent-casts";
import { TIME } from "../../core/engine/actions/time";
import { CASTER, SPELL } from "../../core/engine/keys";
import { unlink } from "../../core/text/links";
import { actInSession } from "../actions";
import { useDesk } from "../mount";
import { redoEntry } from "../undo-redo";
import { Result } from "./result";

/** The latest result, since its note may not be open. Time has its own place, so its buttons hold still. */
export function Latest({ scene }: { scene: Scene }): VNode {
  const desk = useDesk();
  const last = scene.chronicle.journal.filed.filter(({ entry }) => entry.outcome !== TIME).at(-1);
  const again = lastCast(scene);
  const what = [CASTER, SPELL].flatMap(({ key }) => again?.text(key) ?? []).join(", ");
  return (
    <section aria-label="Latest result">
      <Result filed={last}>
        {again && (
          <button class="magic-cast-again" onClick={() => actInSession(desk, again.values)}>
            Cast again <span class="magic-cast-hint">{unlink(what)}</span>
          </button>
        )}
        {desk.undone.length > 0 && (
          <button onClick={() => desk.act(() => redoEntry(desk), "redo")}>Redo</button>
        )}
      </Result>
    </section>
  );
}
