import type { VNode } from "preact";
import type { Scene } from "../../campaign/chronicle";
import { endEffect, endScene, extendEffect, requestFor } from "../../core/games/common/effects";
import { passTime, SPAN } from "../../core/games/common/time";
import { dayOf, formatMoment, isNight } from "../../core/ledger/calendar";
import type { Effect } from "../../core/ledger/effects";
import { calendarDate } from "../../vault/calendarium";
import { actInSession, openActionForm, sessionEnd } from "../actions";
import { useDesk } from "../mount";
import { Icon } from "../parts/controls";
import { EffectList } from "../parts/effect-list";

/** Tapping one of these three times means three of them. */
const STEPS = { "+ round": "1 round", "+ minute": "1 minute", "+ hour": "1 hour", "+ day": "1 day" };
const LEAPS = {
  "Short rest": "short rest",
  "Long rest": "long rest",
  "Until dusk": "until dusk",
  "Until dawn": "until dawn",
};

export function Moment({ scene: { ledger, rulings } }: { scene: Scene }): VNode {
  const { calendar, seconds } = ledger;
  const date = calendarDate(rulings, dayOf(calendar, seconds));
  return (
    <span class="magic-cast-moment">
      <Icon name={isNight(calendar, seconds) ? "moon" : "sun"} />
      {formatMoment(calendar, seconds)}
      {date && ` · ${date}`}
    </span>
  );
}

export function Clock({ scene }: { scene: Scene }): VNode {
  const desk = useDesk();
  const isSceneOn = scene.ledger.passingEffects.some(
    ({ timing: { until } }) => until === "scene" || until === "concentration",
  );
  return (
    <section class="magic-cast-section" aria-label="Time">
      <h4>
        Time <Moment scene={scene} />
      </h4>
      <div class="magic-cast-clock">
        {Object.entries({ ...STEPS, ...LEAPS }).map(([label, span]) => (
          <button
            onClick={() =>
              actInSession(desk, { action: passTime.id, [SPAN.key]: span }, { repeats: label in STEPS })
            }
          >
            {label}
          </button>
        ))}
      </div>
      <div class="magic-cast-row">
        <button onClick={() => desk.act(() => openActionForm(desk, passTime, sessionEnd(desk)))}>
          Another span…
        </button>
        {isSceneOn && (
          <button onClick={() => actInSession(desk, { action: endScene.id })}>{endScene.name}</button>
        )}
      </div>
    </section>
  );
}

export function Effects({ scene }: { scene: Scene }): VNode {
  const desk = useDesk();
  const { effects } = scene.ledger;
  const marks = effects.filter(({ timing }) => timing.until === "permanent");
  const passing = effects.filter(({ timing }) => timing.until !== "permanent");
  const controls = (effect: Effect): VNode => (
    <div class="magic-cast-tools">
      {effect.timing.until !== "permanent" && (
        <button
          aria-label={`Extend ${effect.name}`}
          onClick={() =>
            desk.act(() =>
              openActionForm(desk, extendEffect, sessionEnd(desk), requestFor(extendEffect, effect)),
            )
          }
        >
          <Icon name="clock-plus" />
        </button>
      )}
      <button
        aria-label={`End ${effect.name}`}
        onClick={() => actInSession(desk, requestFor(endEffect, effect), { key: "end" })}
      >
        <Icon name="x" />
      </button>
    </div>
  );
  return (
    <section class="magic-cast-section" aria-label="Effects">
      <h4>Effects</h4>
      {effects.length === 0 && (
        <p class="magic-cast-hint">Nothing lingers. Phenomena and lasting spells will show here.</p>
      )}
      {passing.length > 0 && (
        <EffectList label="Passing effects" effects={passing} scene={scene} controls={controls} timeline />
      )}
      {marks.length > 0 && (
        <EffectList label="Permanent marks" effects={marks} scene={scene} controls={controls} />
      )}
    </section>
  );
}
