import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { endScene } from "../../core/engine/actions/effects";
import { passTime, SPAN, TIME } from "../../core/engine/actions/time";
import { dayOf, formatMoment, isNight } from "../../core/ledger/calendar";
import { calendarDate } from "../../obsidian/calendarium";
import { actInSession, openActionForm, sessionEnd } from "../actions";
import { useUi } from "../mount";
import { Icon } from "../parts/controls";
import { Result } from "./result";

/** Tapping one of these three times means three of them. */
const STEPS = { "+ round": "1 round", "+ minute": "1 minute", "+ hour": "1 hour", "+ day": "1 day" };
const LEAPS = {
  "Short rest": "short rest",
  "Long rest": "long rest",
  "Until dusk": "until dusk",
  "Until dawn": "until dawn",
};

export function Moment({ snapshot: { ledger, rulings } }: { snapshot: CampaignSnapshot }): VNode {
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

export function Clock({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const last = snapshot.entries.at(-1);
  const isSceneOn = snapshot.ledger.timedEffects.some(
    ({ timing: { until } }) => until === "scene" || until === "concentration",
  );
  return (
    <section class="magic-cast-section" aria-label="Time">
      <h2>
        Time <Moment snapshot={snapshot} />
      </h2>
      <div class="magic-cast-clock">
        {Object.entries({ ...STEPS, ...LEAPS }).map(([label, span]) => (
          <button
            onClick={() =>
              actInSession(ui, { action: passTime.id, [SPAN.key]: span }, { repeats: label in STEPS })
            }
          >
            {label}
          </button>
        ))}
      </div>
      <Result located={last?.entry.outcome === TIME ? last : undefined}>
        <button onClick={() => ui.act(() => openActionForm(ui, passTime, sessionEnd(ui)))}>
          Another span…
        </button>
        {isSceneOn && (
          <button onClick={() => actInSession(ui, { action: endScene.id })}>{endScene.name}</button>
        )}
      </Result>
    </section>
  );
}
