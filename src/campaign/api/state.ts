import { playersView, viewOf, type CasterView, type EffectView } from "../players/players-view";
import { describeProblem } from "../problem";
import { problemsIn } from "../reports/problems";
import type { CampaignSnapshot } from "../state/campaign";
import type { EffectState, State } from "./types";

/** Problems quote entries, secret ones too, so players get none. */
export function stateOf(snapshot: CampaignSnapshot, { players = false } = {}): State {
  const { seconds, effects, casters } = players ? playersView(snapshot) : viewOf(snapshot);
  // One of several stat blocks is named with its note, which the players are not told.
  const effectState = ({ name, subject }: EffectView): EffectState => {
    const isUntold = players && subject && snapshot.config.casters.isQuoted(subject.name);
    return { text: name, ...(subject && { subject: isUntold ? subject.shownName : subject.name }) };
  };
  return {
    seconds,
    effects: effects.filter(({ isActive }) => isActive).map(effectState),
    upcoming: effects.filter(({ isActive }) => !isActive).map(effectState),
    casters: Object.fromEntries(casters.map((caster) => [caster.name, casterState(caster)])),
    problems: players ? [] : problemsIn(snapshot).map(describeProblem),
  };
}

function casterState({ resources, components }: CasterView): State["casters"][string] {
  const counts = resources.flatMap(({ key, otherKey = key, value }) =>
    [key, otherKey].map((each) => [each, value] as const),
  );
  return { resources: Object.fromEntries(counts), components };
}
