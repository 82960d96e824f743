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
import { pick } from "../dialogs/pick";
import { useUi } from "../mount";
import { labelOf, partyFirst } from "../party-first";

/** More would push the latest result out of sight. */
const MOST_BUTTONS = 8;

/** A shortcut, with the name of its caster. */
type Choice = Shortcut & { name: string };

interface RowProps {
  label: string;
  choices: readonly Choice[];
  snapshot: CampaignSnapshot;
}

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
        <ShortcutRow
          key={label}
          {...{ label, snapshot }}
          choices={all.filter((each) => each.label === label)}
        />
      ))}
    </div>
  );
}

function ShortcutRow({ label, choices, snapshot }: RowProps): VNode {
  const ui = useUi();
  const choose = (choice: Choice): void =>
    ui.act(() => carryOut(ui, snapshot, choice), JSON.stringify(choice));
  return (
    <div class="magic-cast-chips">
      <span>{label}</span>
      {choices.length > MOST_BUTTONS ? (
        <button
          aria-label={`${label}: choose a caster`}
          onClick={() => pick(ui.app, "Whose?", choices, ({ name }) => name, choose)}
        >
          Choose…
        </button>
      ) : (
        choices.map((choice) => (
          <button key={choice.name} aria-label={`${label}: ${choice.name}`} onClick={() => choose(choice)}>
            {choice.name}
          </button>
        ))
      )}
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
