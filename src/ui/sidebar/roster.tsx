import type { VNode } from "preact";
import { actionIn, planIn } from "../../campaign/write/record";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { statusOf } from "../../campaign/reports/status";
import { nameOrLink } from "../../core/engine/keys";
import { breakConcentration } from "../../core/engine/actions/effects";
import { Fields, type FieldValues } from "../../core/engine/fields";
import { Missing } from "../../core/text/refusal";
import { actInSession, openActionForm, sessionEnd } from "../actions";
import { orRefusal } from "../hooks";
import { useUi } from "../mount";
import { perform } from "../perform";

/** What the casters have in hand, such as elementals and rituals, with each action a tap away. */
export function Roster({
  snapshot,
  onResult,
}: {
  snapshot: CampaignSnapshot;
  onResult: () => void;
}): VNode | null {
  const ui = useUi();
  const concentrating = snapshot.ledger.timedEffects.filter(({ timing }) => timing.until === "concentration");
  const cards = snapshot.casters.flatMap((caster) =>
    (statusOf(caster, snapshot).cards ?? []).map((card) => ({ caster, card })),
  );
  const focused = snapshot.casters.filter((caster) =>
    concentrating.some(({ subject }) => snapshot.ledger.isSame(subject, caster)),
  );
  if (cards.length + focused.length === 0) return null;

  const carryOut = async (values: FieldValues): Promise<void> => {
    const request = Fields.of(values);
    const to = sessionEnd(ui);
    const plan = orRefusal(() => planIn(snapshot, request));
    // One question is not always enough: a binding takes an object or a place, and a term.
    const needsForm = plan instanceof Missing && !plan.property;
    const recorded = needsForm
      ? await openActionForm(ui, actionIn(snapshot, request), to, values)
      : await perform(ui, { request, ...to });
    if (recorded) onResult();
  };
  return (
    <section class="magic-cast-section" aria-label="Roster">
      <h2>Roster</h2>
      {cards.map(({ caster, card: { title, lines, buttons } }) => (
        <div class="magic-cast-card" role="group" aria-label={title} key={caster.name + title}>
          <strong>{title}</strong> <span class="magic-cast-hint">{caster.name}</span>
          {lines.map((line) => (
            <div class="magic-cast-hint">{line}</div>
          ))}
          <div class="magic-cast-row">
            {buttons.map(({ label, request }) => (
              <button key={label} onClick={() => ui.act(() => carryOut(request), JSON.stringify(request))}>
                {label}
              </button>
            ))}
          </div>
        </div>
      ))}
      <div class="magic-cast-row">
        {focused.map((caster) => (
          <button
            onClick={() => actInSession(ui, { action: breakConcentration.id, caster: nameOrLink(caster) })}
          >
            {breakConcentration.name}: {caster.name}
          </button>
        ))}
      </div>
    </section>
  );
}
