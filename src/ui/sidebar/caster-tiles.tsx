import type { VNode } from "preact";
import type { Scene } from "../../campaign/state/campaign";
import { standingOf } from "../../campaign/reports/status";
import { nameOrLink } from "../../core/engine/keys";
import type { Caster } from "../../core/engine/game";
import { openCampaignForm, openCasterForm } from "../dialogs/set-up-dialogs";
import { pick } from "../dialogs/pick";
import { useDesk } from "../mount";
import { ResourceGauge } from "../parts/resources";

const MOST_TILES = 8;

interface Props {
  scene: Scene;
  chosen: Caster | undefined;
  choose: (nameOrLink: string) => void;
}

export function CasterTiles({ scene, chosen, choose }: Props): VNode {
  const desk = useDesk();
  const { casters, ledger } = scene;
  if (casters.length === 0) {
    return (
      <div>
        <p>No casters yet. Add one to track their spells and what they spend, or just find a spell below.</p>
        <div class="magic-cast-row">
          <button onClick={() => desk.act(() => openCasterForm(desk, scene))}>Add a caster</button>
          {!scene.chronicle.path && (
            <button onClick={() => desk.act(() => openCampaignForm(desk, scene))}>Set up a campaign</button>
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
      desk.app,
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
            {standingOf(caster, scene).resources.map((resource) => (
              <ResourceGauge resource={resource} />
            ))}
          </span>
        </button>
      ))}
      {isTrimmed && <button onClick={search}>Find another caster</button>}
    </div>
  );
}
