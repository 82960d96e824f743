import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { statusOf } from "../../../campaign/reports/status";
import { isPlayedByGm } from "../../../core/engine/actions/visitors";
import { distinctName, nameOrLink } from "../../../core/engine/keys";
import type { Caster } from "../../../core/engine/game";
import { RUNNING_SPELL } from "../../../core/ledger/effect-kinds";
import { isConcentration } from "../../../core/ledger/timing";
import { unlink } from "../../../core/text/links";
import { pick } from "../../dialogs/pick";
import { useUi } from "../../mount";
import { Guarded } from "../../parts/guarded";
import { ResourceGauge } from "../../parts/resources";
import { labelOf } from "../../party-first";
import { briefTimeLeft } from "../time-left";

/** For the party, and as many again for NPCs. */
const MOST_TILES = 12;
export const MOST_ROOMY_TILES = 4;
const MOST_POOLS = 2;
const MOST_EFFECTS = 2;

interface Props {
  snapshot: CampaignSnapshot;
  chosen: Caster | undefined;
  choose: (nameOrLink: string) => void;
}

export function CasterTiles({ snapshot, chosen, choose }: Props): VNode {
  const { app } = useUi();
  const { casters, ledger } = snapshot;
  const isChosen = (caster: Caster): boolean => ledger.isSame(caster, chosen);
  const tiles = [false, true].flatMap((isGms) =>
    casters.filter((caster) => isPlayedByGm(caster, snapshot) === isGms).slice(0, MOST_TILES),
  );
  const hasMore = casters.length > tiles.length;
  if (chosen && !tiles.some(isChosen)) tiles.push(chosen);
  const search = (): void =>
    pick(
      app,
      "Find a caster",
      casters,
      (caster) => distinctName(caster, snapshot),
      (caster) => choose(nameOrLink(caster)),
    );
  return (
    <div
      class="magic-cast-casters"
      role="group"
      aria-label="Casters"
      data-crowded={tiles.length > MOST_ROOMY_TILES}
    >
      {tiles.map((caster) => (
        <Guarded key={ledger.identify(caster)}>
          <Tile {...{ caster, snapshot, choose }} isChosen={isChosen(caster)} />
        </Guarded>
      ))}
      {hasMore && <button onClick={search}>Find another caster</button>}
    </div>
  );
}

/** What a caster holds and has running. Their sheet has whatever does not fit. */
function Tile(props: Omit<Props, "chosen"> & { caster: Caster; isChosen: boolean }): VNode {
  const { caster, snapshot, isChosen, choose } = props;
  const { ledger } = snapshot;
  const { resources } = statusOf(caster, snapshot);
  const slots = resources.filter(({ spellLevel }) => spellLevel !== undefined);
  const pools = resources.filter(({ spellLevel }) => spellLevel === undefined);
  // Only two pools fit, and one that has been drawn on says more than a full one.
  const shown = [...pools]
    .sort((a, b) => Number(b.value < b.base) - Number(a.value < a.base))
    .slice(0, MOST_POOLS);
  // A long name is cut short, but not the number that tells two of a kind apart.
  const [, name, number] = /^(.*?)( \d+)?$/.exec(labelOf(caster, snapshot)) ?? [];
  const running = ledger.timedEffects
    .filter(({ subject, startsAt }) => startsAt <= ledger.seconds && ledger.isSame(subject, caster))
    .sort((a, b) => Number(isConcentration(b)) - Number(isConcentration(a)) || a.endsAt - b.endsAt);
  return (
    <button
      aria-pressed={isChosen}
      data-npc={isPlayedByGm(caster, snapshot)}
      onClick={() => choose(nameOrLink(caster))}
    >
      <span class="magic-cast-holdings">
        <strong>
          <span>{name}</span>
          {number}
        </strong>
        <span class="magic-cast-slots">
          {slots.map((resource) => (
            <ResourceGauge resource={resource} />
          ))}
        </span>
        {pools
          .filter((pool) => shown.includes(pool))
          .map((resource) => (
            <ResourceGauge resource={resource} inFigures={slots.length > 0} />
          ))}
      </span>
      {running.slice(0, MOST_EFFECTS).map((effect, index) => {
        const left = briefTimeLeft(effect, ledger);
        const more = index === MOST_EFFECTS - 1 ? running.length - MOST_EFFECTS : 0;
        return (
          <span class="magic-cast-running" data-held={isConcentration(effect)}>
            <span>
              {unlink(effect.kind === RUNNING_SPELL ? (effect.details.spell ?? effect.name) : effect.name)}
            </span>
            {left && `, ${left}`}
            {more > 0 && ` +${more}`}
          </span>
        );
      })}
    </button>
  );
}
