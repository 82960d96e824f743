import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { endScene } from "../../core/engine/actions/effects";
import { passTime, RESTS, SPAN } from "../../core/engine/actions/time";
import { Fields, type FieldValues } from "../../core/engine/fields";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { actInSession, openActionForm } from "../actions";
import { useUi } from "../mount";

/** Tapping one of these three times means three of them. */
const STEPS = { "+ round": "1 round", "+ minute": "1 minute", "+ hour": "1 hour", "+ day": "1 day" };
const LEAPS = {
  "Short rest": "short rest",
  "Long rest": "long rest",
  "Until dusk": "until dusk",
  "Until dawn": "until dawn",
};

/** "+ day" includes a night's long rest. "Another span" can pass a day without one. */
function requestFor(span: string): FieldValues {
  return { action: passTime.id, [SPAN.key]: span, [RESTS.key]: span === STEPS["+ day"] ? "yes" : undefined };
}

export function TimeButtons({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  const buttonsFor = (spans: Record<string, string>): VNode[] =>
    Object.entries(spans).map(([label, span]) => (
      <button onClick={() => actInSession(ui, requestFor(span), { repeats: spans === STEPS })}>
        {label}
      </button>
    ));
  return (
    <section class="magic-cast-time" aria-label="Time" data-fight={snapshot.ledger.round !== undefined}>
      {buttonsFor(STEPS)}
      <button onClick={() => ui.act(() => openActionForm(ui, passTime))}>Another span…</button>
      {buttonsFor(LEAPS)}
      <button
        disabled={orRefusal(() => endScene.plan(new Fields(), snapshot)) instanceof Refusal}
        onClick={() => actInSession(ui, { action: endScene.id })}
      >
        {endScene.name}
      </button>
    </section>
  );
}
