import type { VNode } from "preact";
import { COMPONENTS_BLOCK, EFFECTS_BLOCK } from "../../campaign/block-kinds";
import { playersView, type PlayersView } from "../../campaign/players/players-view";
import { orRefusal, Refusal } from "../../core/text/refusal";
import type { Loaded } from "../hooks";
import { useUi } from "../mount";
import { ErrorText } from "../parts/error-text";
import { Party } from "../players/party";
import { SeenEffects } from "../players/seen-effects";
import { SeenStock } from "../players/seen-stock";
import { EffectsHeading, scopeOf } from "./effects-block";

/** A `magic-party` block, or another with `players: yes`. It has no controls, and no links to the GM's notes. */
export function PlayersBlock({ language, loaded }: { language: string; loaded: Loaded }): VNode {
  const { snapshot, request } = loaded;
  const [count] = useUi().screen.waiting(snapshot);
  const drawn = orRefusal(() => {
    const components = language === COMPONENTS_BLOCK ? request : undefined;
    const view = playersView(snapshot, { count, components });
    if (components) return stocksIn(view);
    return language === EFFECTS_BLOCK ? effectsIn(view, scopeOf(request, snapshot)) : partyIn(view);
  });
  return drawn instanceof Refusal ? <ErrorText error={drawn} /> : drawn;
}

function stocksIn({ stocks }: PlayersView): VNode {
  if (stocks.length === 0) return <p class="magic-cast-hint">No components to track yet.</p>;
  return (
    <>
      {stocks.map((stock) => (
        <SeenStock {...stock} />
      ))}
    </>
  );
}

function effectsIn(view: PlayersView, scope: ReturnType<typeof scopeOf>): VNode {
  const effects = view.effects.filter(({ subject }) => scope.has(subject?.key));
  return (
    <>
      <EffectsHeading whose={scope.name} moment={view.moment} count={effects.length} />
      <SeenEffects label="Effects" effects={effects} />
    </>
  );
}

function partyIn(view: PlayersView): VNode {
  return (
    <>
      <div class="magic-cast-summary">
        The party <span class="magic-cast-hint">{view.moment}</span>
      </div>
      {view.casters.length === 0 && <p class="magic-cast-hint">This campaign has no casters yet.</p>}
      <Party view={view} />
    </>
  );
}
