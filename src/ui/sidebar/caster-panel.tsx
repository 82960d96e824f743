import type { VNode } from "preact";
import { nameOrLink, type Scene } from "../../campaign/chronicle";
import { standingOf } from "../../campaign/standing";
import { correctCount } from "../../core/games/common/counts";
import { breakConcentration } from "../../core/games/common/effects";
import type { Caster, Resource } from "../../core/games/game";
import type { DiceMode } from "../../vault/preferences";
import { actInSession, openActionForm, sessionEnd } from "../actions";
import { useDesk } from "../mount";
import { describeResource } from "../parts/resources";
import { diceModeFor } from "../perform";
import { DiceChips } from "./cast-form";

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
      <div class="magic-cast-field">
        <span>{caster.name}'s dice</span>
        <DiceChips
          label={`${caster.name}'s dice`}
          mode={diceModeFor(desk, caster.name)}
          choose={(mode) => desk.act(() => setDice(mode))}
        />
      </div>
    </details>
  );
}

/** What the casters have in hand, such as elementals and rituals, with each action a tap away. */
export function Roster({ scene }: { scene: Scene }): VNode | null {
  const desk = useDesk();
  const concentrating = scene.ledger.passingEffects.filter(({ timing }) => timing.until === "concentration");
  const cards = scene.casters.flatMap((caster) =>
    (standingOf(caster, scene).cards ?? []).map((card) => ({ caster, card })),
  );
  const focused = scene.casters.filter((caster) =>
    concentrating.some(({ subject }) => scene.ledger.isSame(subject, caster)),
  );
  if (cards.length + focused.length === 0) return null;
  return (
    <section class="magic-cast-section" aria-label="Roster">
      <h4>Roster</h4>
      {cards.map(({ caster, card: { title, lines, buttons } }) => (
        <div class="magic-cast-card" role="group" aria-label={title} key={caster.name + title}>
          <strong>{title}</strong> <span class="magic-cast-hint">{caster.name}</span>
          {lines.map((line) => (
            <div class="magic-cast-hint">{line}</div>
          ))}
          <div class="magic-cast-row">
            {buttons.map(({ label, request }) => (
              <button key={label} onClick={() => actInSession(desk, request)}>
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
