import type { VNode } from "preact";
import { actionIn, planIn } from "../../campaign/write/record";
import type { Scene } from "../../campaign/state/campaign";
import { standingOf } from "../../campaign/reports/status";
import { nameOrLink } from "../../core/engine/keys";
import { breakConcentration } from "../../core/engine/actions/effects";
import { Fields, type FieldValues } from "../../core/engine/fields";
import { Missing } from "../../core/text/refusal";
import { actInSession, openActionForm, sessionEnd } from "../actions";
import { orRefusal } from "../hooks";
import { useDesk } from "../mount";
import { perform } from "../perform";

/** What the casters have in hand, such as elementals and rituals, with each action a tap away. */
export function Roster({ scene, onResult }: { scene: Scene; onResult: () => void }): VNode | null {
  const desk = useDesk();
  const concentrating = scene.ledger.passingEffects.filter(({ timing }) => timing.until === "concentration");
  const cards = scene.casters.flatMap((caster) =>
    (standingOf(caster, scene).cards ?? []).map((card) => ({ caster, card })),
  );
  const focused = scene.casters.filter((caster) =>
    concentrating.some(({ subject }) => scene.ledger.isSame(subject, caster)),
  );
  if (cards.length + focused.length === 0) return null;

  const carryOut = async (values: FieldValues): Promise<void> => {
    const request = Fields.of(values);
    const to = sessionEnd(desk);
    const plan = orRefusal(() => planIn(scene, request));
    // One question is not always enough: a binding takes an object or a place, and a term.
    const needsForm = plan instanceof Missing && !plan.property;
    const recorded = needsForm
      ? await openActionForm(desk, actionIn(scene, request), to, values)
      : await perform(desk, { request, ...to });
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
              <button key={label} onClick={() => desk.act(() => carryOut(request), JSON.stringify(request))}>
                {label}
              </button>
            ))}
          </div>
        </div>
      ))}
      <div class="magic-cast-row">
        {focused.map((caster) => (
          <button
            onClick={() => actInSession(desk, { action: breakConcentration.id, caster: nameOrLink(caster) })}
          >
            {breakConcentration.name}: {caster.name}
          </button>
        ))}
      </div>
    </section>
  );
}
