import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { statusOf } from "../../campaign/reports/status";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { actionIn, planIn } from "../../campaign/state/plan";
import type { Recorded } from "../../campaign/write/record";
import { breakConcentration } from "../../core/engine/actions/effects";
import { Fields } from "../../core/engine/fields";
import type { Caster, Shortcut } from "../../core/engine/game";
import { nameOrLink } from "../../core/engine/keys";
import { Missing, orRefusal } from "../../core/text/refusal";
import { openActionForm, performInSession } from "../actions";
import type { UiContext } from "../context";
import { useUi } from "../mount";
import { labelOf, partyFirst } from "../party-first";

/** Performs a whole request, or opens its form if something is missing. */
export function carryOut(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  { request: values, asks }: Shortcut,
): Promise<Recorded | undefined> {
  const request = Fields.of(values);
  const plan = orRefusal(() => planIn(snapshot, request));
  // The whole form, since one field is not always enough: a binding takes an object or a place, and a term.
  return asks || (plan instanceof Missing && !plan.property)
    ? openActionForm(ui, actionIn(snapshot, request), values)
    : performInSession(ui, request);
}

/** What is timely for the casters, such as a concentration save: a row for each thing, with a button for each caster. */
export function Shortcuts({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const all = partyFirst(snapshot).flatMap((caster) =>
    shortcutsOf(caster, snapshot).map((shortcut) => ({ ...shortcut, name: labelOf(caster, snapshot) })),
  );
  const labels = [...new Set(all.map(({ label }) => label))];
  // What a rest offers must be seen, though the list was scrolled down to take the rest.
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (labels.length > 0) list.current?.parentElement?.scrollTo(0, 0);
  }, [labels.join()]);
  return (
    <div class="magic-cast-shortcuts" ref={list}>
      {labels.map((label) => (
        <div class="magic-cast-chips" key={label}>
          <span>{label}</span>
          {all
            .filter((each) => each.label === label)
            .map(({ name, ...shortcut }) => (
              <button
                key={name}
                aria-label={`${label}: ${name}`}
                onClick={() => ui.act(() => carryOut(ui, snapshot, shortcut), JSON.stringify(shortcut))}
              >
                {name}
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}

export function shortcutsOf(caster: Caster, snapshot: CampaignSnapshot): readonly Shortcut[] {
  const { shortcuts = [] } = statusOf(caster, snapshot);
  const { ledger } = snapshot;
  // Such a spell has no span to run out, so this is how it ends.
  const isHolding = ledger.timedEffects.some(
    ({ subject, timing }) => timing.until === "concentration" && ledger.isSame(subject, caster),
  );
  const request = { action: breakConcentration.id, caster: nameOrLink(caster) };
  return isHolding ? [...shortcuts, { label: breakConcentration.name, request }] : shortcuts;
}
