import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { statusOf } from "../../campaign/reports/status";
import type { Shortcut } from "../../core/engine/game";
import { endsWithScene } from "../../core/ledger/timing";
import { useUi } from "../mount";
import { carryOut } from "./shortcuts";

/** What the casters have in hand, such as elementals and rituals, with each action a tap away. */
export function Roster({ snapshot }: { snapshot: CampaignSnapshot }): VNode | null {
  const ui = useUi();
  const section = useRef<HTMLElement>(null);
  // An enemy who is dismissed may leave an elemental or a thrall in the fight.
  const { ledger } = snapshot;
  const inScene = ledger.timedEffects.filter(endsWithScene);
  const gone = snapshot.absent.filter((caster) =>
    inScene.some(({ subject }) => ledger.isSame(subject, caster)),
  );
  const cards = [...snapshot.casters, ...gone].flatMap((caster) =>
    (statusOf(caster, snapshot).cards ?? []).map((card) => ({ caster, card })),
  );
  if (cards.length === 0) return null;

  const act = async (shortcut: Shortcut): Promise<void> => {
    const latest = section.current?.previousElementSibling;
    if (await carryOut(ui, snapshot, shortcut)) latest?.scrollIntoView({ block: "nearest" });
  };
  return (
    <section class="magic-cast-section" aria-label="Roster" ref={section}>
      <h2>Roster</h2>
      {cards.map(({ caster, card: { title, lines, buttons } }) => (
        <div class="magic-cast-card" role="group" aria-label={title} key={caster.name + title}>
          <strong>{title}</strong> <span class="magic-cast-hint">{caster.name}</span>
          {lines.map((line) => (
            <div class="magic-cast-hint">{line}</div>
          ))}
          <div class="magic-cast-row">
            {buttons.map((shortcut) => (
              <button
                key={shortcut.label}
                onClick={() => ui.act(() => act(shortcut), JSON.stringify(shortcut))}
              >
                {shortcut.label}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
