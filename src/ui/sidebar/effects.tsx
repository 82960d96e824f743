import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { endEffect, extendEffect, requestFor } from "../../core/engine/actions/effects";
import type { Effect } from "../../core/ledger/effects";
import { actInSession, openActionForm } from "../actions";
import { useUi } from "../mount";
import { Icon } from "../parts/controls";
import { EffectList } from "../parts/effect-list";

/** What lasts, on a timeline, with the means to end or extend it. */
export function Effects({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const { effects } = snapshot.ledger;
  const marks = effects.filter(({ timing }) => timing.until === "permanent");
  const passing = effects.filter(({ timing }) => timing.until !== "permanent");
  const controls = (effect: Effect): VNode => (
    <div class="magic-cast-tools">
      {effect.timing.until !== "permanent" && effect.timing.until !== "cleared" && (
        <button
          aria-label={`Extend ${effect.name}`}
          onClick={() => ui.act(() => openActionForm(ui, extendEffect, requestFor(extendEffect, effect)))}
        >
          <Icon name="alarm-clock-plus" />
        </button>
      )}
      <button
        aria-label={`End ${effect.name}`}
        onClick={() => actInSession(ui, requestFor(endEffect, effect), { key: "end" })}
      >
        <Icon name="x" />
      </button>
    </div>
  );
  return (
    <section class="magic-cast-section magic-cast-effects" aria-label="Effects">
      <h2>Effects</h2>
      {effects.length === 0 && (
        <p class="magic-cast-hint">Nothing lingers. Phenomena and lasting spells will show here.</p>
      )}
      {passing.length > 0 && (
        <EffectList
          label="Passing effects"
          effects={passing}
          snapshot={snapshot}
          controls={controls}
          timeline
        />
      )}
      {marks.length > 0 && (
        <EffectList label="Permanent marks" effects={marks} snapshot={snapshot} controls={controls} />
      )}
    </section>
  );
}
