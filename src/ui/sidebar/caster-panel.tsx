import type { VNode } from "preact";
import type { Scene } from "../../campaign/state/campaign";
import { standingOf } from "../../campaign/reports/status";
import { nameOrLink } from "../../core/engine/keys";
import { correctCount } from "../../core/engine/actions/counts";
import type { Caster, Resource } from "../../core/engine/game";
import type { DiceMode } from "../../obsidian/preferences";
import { openActionForm, sessionEnd } from "../actions";
import { useDesk } from "../mount";
import { DiceChips } from "../parts/dice-chips";
import { describeResource } from "../parts/resources";
import { diceModeFor } from "../perform";

/** One caster in full: their numbers, which can be corrected, their game's other actions, and their dice. */
export function CasterPanel({ caster, scene }: { caster: Caster; scene: Scene }): VNode {
  const desk = useDesk();
  const { preferences } = desk;
  const { summary, resources, problems = [] } = standingOf(caster, scene);
  const who = { caster: nameOrLink(caster) };
  const correct = ({ key, value }: Resource): Promise<unknown> =>
    openActionForm(desk, correctCount, sessionEnd(desk), {
      ...who,
      resource: key,
      to: String(Math.max(0, value)),
    });
  const setDice = (mode: DiceMode): Promise<void> =>
    preferences.set({ diceByCaster: { ...preferences.values.diceByCaster, [caster.name]: mode } });
  return (
    <details class="magic-cast-section">
      <summary>
        {caster.name}'s sheet <span class="magic-cast-hint">{summary}</span>
      </summary>
      {caster.link && problems.map((problem) => <p class="magic-cast-warning">{problem}</p>)}
      <div class="magic-cast-row" role="group" aria-label="Correct a count">
        {resources.map((resource) => (
          <button onClick={() => desk.act(() => correct(resource))}>{describeResource(resource)}</button>
        ))}
      </div>
      <div class="magic-cast-row">
        {caster.game.actions
          .filter(({ hidden }) => !hidden)
          .map((action) => (
            <button onClick={() => desk.act(() => openActionForm(desk, action, sessionEnd(desk), who))}>
              {action.name}
            </button>
          ))}
      </div>
      <DiceChips
        label={`${caster.name}'s dice`}
        mode={diceModeFor(desk, caster.name)}
        choose={(mode) => desk.act(() => setDice(mode))}
      />
    </details>
  );
}
