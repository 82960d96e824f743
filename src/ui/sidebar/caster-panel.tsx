import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { statusOf } from "../../campaign/reports/status";
import { nameOrLink } from "../../core/engine/keys";
import { correctCount } from "../../core/engine/actions/counts";
import type { Caster, Resource } from "../../core/engine/game";
import type { DiceMode } from "../../obsidian/preferences";
import { openActionForm, sessionEnd } from "../actions";
import { useUi } from "../mount";
import { DiceChips } from "../parts/dice-chips";
import { describeResource } from "../parts/resources";
import { diceModeFor } from "../perform";

/** One caster in full: their numbers, which can be corrected, their game's other actions, and their dice. */
export function CasterPanel({ caster, snapshot }: { caster: Caster; snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const { preferences } = ui;
  const { summary, resources, problems = [] } = statusOf(caster, snapshot);
  const who = { caster: nameOrLink(caster) };
  const correct = ({ key, value }: Resource): Promise<unknown> =>
    openActionForm(ui, correctCount, sessionEnd(ui), {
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
      {caster.link && problems.map(({ message }) => <p class="magic-cast-warning">{message}</p>)}
      <div class="magic-cast-row" role="group" aria-label="Correct a count">
        {resources.map((resource) => (
          <button onClick={() => ui.act(() => correct(resource))}>{describeResource(resource)}</button>
        ))}
      </div>
      <div class="magic-cast-row">
        {caster.game.actions
          .filter(({ hidden }) => !hidden)
          .map((action) => (
            <button onClick={() => ui.act(() => openActionForm(ui, action, sessionEnd(ui), who))}>
              {action.name}
            </button>
          ))}
      </div>
      <DiceChips
        label={`${caster.name}'s dice`}
        mode={diceModeFor(ui, caster.name)}
        choose={(mode) => ui.act(() => setDice(mode))}
      />
    </details>
  );
}
