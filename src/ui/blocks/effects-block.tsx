import type { VNode } from "preact";
import { PLAYERS } from "../../campaign/block-kinds";
import { playersView } from "../../campaign/players/players-view";
import { casterOf, placeOf } from "../../core/engine/keys";
import { formatMoment } from "../../core/ledger/calendar";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { listed } from "../../core/text/words";
import { EffectList } from "../parts/effect-list";
import { ErrorText } from "../parts/messages";
import { SeenEffects } from "../players/seen-effects";
import type { BlockProps } from "./block-props";

/** A `magic-effects` block: what lasts in the campaign, on a caster or at a place. */
export function EffectsBlock({ loaded: { snapshot, request } }: BlockProps): VNode {
  const { ledger } = snapshot;
  const subjects = orRefusal(() =>
    [casterOf(request, snapshot), placeOf(request)].filter((each) => each !== undefined),
  );
  if (subjects instanceof Refusal) return <ErrorText error={subjects} />;
  const keys = subjects.map(ledger.identify);
  const isWanted = (key = ""): boolean => keys.length === 0 || keys.includes(key);
  const seen =
    request.get(PLAYERS) && playersView(snapshot).effects.filter(({ subject }) => isWanted(subject?.key));
  const effects = ledger.effects.filter(({ subject }) => isWanted(subject && ledger.identify(subject)));
  const whose =
    listed(
      subjects.map(({ name }) => name),
      "and",
    ) || snapshot.campaign.name;
  return (
    <>
      <div class="magic-cast-summary">
        Effects: {whose} <span class="magic-cast-hint">{formatMoment(ledger.calendar, ledger.seconds)}</span>
      </div>
      {(seen || effects).length === 0 && <p class="magic-cast-hint">Nothing lingers here.</p>}
      {seen ? (
        <SeenEffects label="Effects" effects={seen} />
      ) : (
        <EffectList label="Effects" effects={effects} snapshot={snapshot} />
      )}
    </>
  );
}
