import type { VNode } from "preact";
import type { Fields } from "../../core/engine/fields";
import { casterOf, placeOf } from "../../core/engine/keys";
import { shownName } from "../../core/engine/shown-name";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { formatMoment } from "../../core/ledger/calendar";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { listed } from "../../core/text/words";
import { EffectList } from "../parts/effect-list";
import { ErrorText } from "../parts/error-text";
import type { BlockProps } from "./block-props";

/** A `magic-effects` block: what lasts in the campaign, on a caster or at a place. */
export function EffectsBlock({ loaded: { snapshot, request } }: BlockProps): VNode {
  const { ledger } = snapshot;
  const scope = orRefusal(() => scopeOf(request, snapshot));
  if (scope instanceof Refusal) return <ErrorText error={scope} />;
  const effects = ledger.effects.filter(({ subject }) => scope.has(subject && ledger.identify(subject)));
  const moment = formatMoment(ledger.calendar, ledger.seconds);
  return (
    <>
      <EffectsHeading whose={scope.name} moment={moment} count={effects.length} />
      <EffectList label="Effects" effects={effects} snapshot={snapshot} />
    </>
  );
}

/** Whose effects a block asks for. `has` takes a subject's key. */
export function scopeOf(
  request: Fields,
  snapshot: CampaignSnapshot,
): { name: string; has: (key?: string) => boolean } {
  const subjects = [casterOf(request, snapshot), placeOf(request)].filter((each) => each !== undefined);
  const [names, keys] = [subjects.map(shownName), subjects.map(snapshot.ledger.identify)];
  return {
    name: listed(names, "and") || snapshot.campaign.name,
    has: (key = "") => keys.length === 0 || keys.includes(key),
  };
}

export function EffectsHeading(props: { whose: string; moment: string; count: number }): VNode {
  return (
    <>
      <div class="magic-cast-summary">
        Effects: {props.whose} <span class="magic-cast-hint">{props.moment}</span>
      </div>
      {props.count === 0 && <p class="magic-cast-hint">Nothing lingers here.</p>}
    </>
  );
}
