import { playersView, viewOf, type CasterView, type EffectView } from "../players/players-view";
import { describeProblem } from "../problem";
import { problemsIn } from "../reports/status";
import type { CampaignSnapshot } from "../state/campaign";
import type { EffectState, State } from "./types";

/** Problems quote entries, secret ones too, so players get none. */
export function stateOf(snapshot: CampaignSnapshot, { players = false } = {}): State {
  const { seconds, effects, casters } = players ? playersView(snapshot) : viewOf(snapshot);
  // Of namesakes the last keeps the name, and the others go by their notes.
  const named = new Map(casters.map((caster) => [caster.name, caster]));
  const keyOf = (caster: CasterView): string =>
    named.get(caster.name) === caster ? caster.name : caster.key.slice(caster.key.indexOf(":") + 1);
  return {
    seconds,
    effects: effects.filter(({ isActive }) => isActive).map(effectState),
    upcoming: effects.filter(({ isActive }) => !isActive).map(effectState),
    casters: Object.fromEntries(casters.map((caster) => [keyOf(caster), casterState(caster)])),
    problems: players ? [] : problemsIn(snapshot).map(describeProblem),
  };
}

function effectState({ name, subject }: EffectView): EffectState {
  return { text: name, ...(subject && { subject: subject.name }) };
}

function casterState({ resources, components }: CasterView): State["casters"][string] {
  return { resources: Object.fromEntries(resources.map(({ key, value }) => [key, value])), components };
}
