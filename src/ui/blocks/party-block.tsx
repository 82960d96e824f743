import type { VNode } from "preact";
import { playersView } from "../../campaign/players/players-view";
import { useUi } from "../mount";
import { Party } from "../players/party";
import type { BlockProps } from "./block-props";

/** A `magic-party` block: the party as the players' screen shows it. */
export function PartyBlock({ loaded: { snapshot } }: BlockProps): VNode {
  const view = playersView(snapshot, useUi().screen.waiting(snapshot)[0]);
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
