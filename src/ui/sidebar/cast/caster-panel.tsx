import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { statusOf } from "../../../campaign/reports/status";
import { nameOrLink } from "../../../core/engine/keys";
import { correctCount } from "../../../core/engine/actions/counts";
import type { Caster, Resource, Shortcut } from "../../../core/engine/game";
import { shownName } from "../../../core/engine/shown-name";
import { looksLikeCreature } from "../../../markdown/casters/recognise";
import { openActionForm } from "../../actions";
import { showReading } from "../../dialogs/reading-dialog";
import { chooseDiceMode, diceModeFor } from "../../dice/dice-mode";
import { useUi } from "../../mount";
import { DiceChips } from "../../dice/dice-chips";
import { describeResource } from "../../parts/resources";
import { AddToParty, comingAndGoing, MakeNpc, PlayedAsNpc } from "./coming-and-going";
import { carryOut, shortcutsOf } from "../shortcuts";

interface Props {
  caster: Caster;
  snapshot: CampaignSnapshot;
  /** Called once a shortcut has been carried out. */
  onDone: () => void;
}

/** One caster in full: their numbers, which can be corrected, their game's other actions, and their dice. */
export function CasterPanel({ caster, snapshot, onDone }: Props): VNode {
  const ui = useUi();
  const { resources, problems = [] } = statusOf(caster, snapshot);
  const who = { caster: nameOrLink(caster) };
  const correct = ({ key, value }: Resource): Promise<unknown> =>
    openActionForm(ui, correctCount, { ...who, resource: key, to: String(Math.max(0, value)) });
  const shortcuts = [...shortcutsOf(caster, snapshot), ...comingAndGoing(caster, snapshot)];
  const note = snapshot.config.casters.noteOf(who.caster);
  const isFiledAsNpc = !!note && looksLikeCreature(note, [], {});
  const take = async (shortcut: Shortcut): Promise<void> => {
    if (await carryOut(ui, snapshot, shortcut)) onDone();
  };
  return (
    <>
      <div class="magic-cast-row">
        {shortcuts.map((shortcut) => (
          <button key={shortcut.label} onClick={() => ui.act(() => take(shortcut), JSON.stringify(shortcut))}>
            {shortcut.label}
          </button>
        ))}
        <AddToParty caster={caster} snapshot={snapshot} />
        {isFiledAsNpc && <MakeNpc caster={caster} snapshot={snapshot} />}
      </div>
      <PlayedAsNpc caster={caster} snapshot={snapshot} />
      {caster.sheet.source && problems.map(({ message }) => <p class="magic-cast-warning">{message}</p>)}
      <details class="magic-cast-sheet">
        <summary>{shownName(caster)}'s sheet</summary>
        <ButtonGroup label="Correct a count">
          {resources.map((resource) => (
            <button onClick={() => ui.act(() => correct(resource))}>{describeResource(resource)}</button>
          ))}
        </ButtonGroup>
        <ButtonGroup label="Other actions">
          {caster.game.actions
            .filter((action) => !action.hidden && (action.isFor?.(caster, snapshot) ?? true))
            .map((action) => (
              <button onClick={() => ui.act(() => openActionForm(ui, action, who))}>{action.name}</button>
            ))}
        </ButtonGroup>
        {note && (
          <button onClick={() => ui.act(() => showReading(ui, note))}>Show what is read in their note</button>
        )}
        {!isFiledAsNpc && <MakeNpc caster={caster} snapshot={snapshot} />}
        <DiceChips
          label={`${shownName(caster)}'s dice`}
          mode={diceModeFor(ui, snapshot, caster)}
          choose={(mode) => ui.act(() => chooseDiceMode(ui, snapshot, caster, mode))}
        />
      </details>
    </>
  );
}

function ButtonGroup({ label, children }: { label: string; children: VNode[] }): VNode | null {
  if (children.length === 0) return null;
  return (
    <div class="magic-cast-field" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="magic-cast-row">{children}</div>
    </div>
  );
}
