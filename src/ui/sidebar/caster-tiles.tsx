import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { statusOf } from "../../campaign/reports/status";
import { nameOrLink } from "../../core/engine/keys";
import type { Caster } from "../../core/engine/game";
import { openCampaignForm, openCasterForm } from "../dialogs/set-up-dialogs";
import { pick } from "../dialogs/pick";
import { useUi } from "../mount";
import { ResourceGauge } from "../parts/resources";

const MOST_TILES = 8;

interface Props {
  snapshot: CampaignSnapshot;
  chosen: Caster | undefined;
  choose: (nameOrLink: string) => void;
}

export function CasterTiles({ snapshot, chosen, choose }: Props): VNode {
  const ui = useUi();
  const { casters, ledger } = snapshot;
  if (casters.length === 0) {
    return (
      <div>
        <p>No casters yet. Add one to track their spells and what they spend, or just find a spell below.</p>
        <div class="magic-cast-row">
          <button onClick={() => ui.act(() => openCasterForm(ui, snapshot))}>Add a caster</button>
          {!snapshot.campaign.path && (
            <button onClick={() => ui.act(() => openCampaignForm(ui, snapshot))}>Set up a campaign</button>
          )}
        </div>
      </div>
    );
  }
  const isChosen = (caster: Caster): boolean => ledger.isSame(caster, chosen);
  const tiles = casters.slice(0, MOST_TILES);
  if (chosen && !tiles.some(isChosen)) tiles.push(chosen);
  const isTrimmed = casters.length > MOST_TILES;
  const search = (): void =>
    pick(
      ui.app,
      "Find a caster",
      casters,
      ({ name }) => name,
      (caster) => choose(nameOrLink(caster)),
    );
  return (
    <div class="magic-cast-casters" role="group" aria-label="Casters">
      {tiles.map((caster) => (
        <button
          key={ledger.identify(caster)}
          aria-pressed={isChosen(caster)}
          onClick={() => choose(nameOrLink(caster))}
        >
          <strong>{caster.name}</strong>
          <span class="magic-cast-gauges">
            {statusOf(caster, snapshot).resources.map((resource) => (
              <ResourceGauge resource={resource} />
            ))}
          </span>
        </button>
      ))}
      {isTrimmed && <button onClick={search}>Find another caster</button>}
    </div>
  );
}
