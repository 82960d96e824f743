import type { VNode } from "preact";
import { statusOf } from "../../../campaign/reports/status";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import type { Caster } from "../../../core/engine/game";
import { spellbookFor } from "../../../core/engine/world";
import { askText } from "../../dialogs/ask-text";
import { pickSpellName } from "../../dialogs/pick";
import { useUi } from "../../mount";
import { Icon } from "../../parts/controls";
import { FactLine } from "../../parts/preview";

interface Props {
  snapshot: CampaignSnapshot;
  caster: Caster | undefined;
  chooseSpell: (spell: string) => void;
  /** Absent while nothing is chosen. */
  deselect?: () => void;
}

/** The line below the spells: the caster's numbers, a search for any other spell, and the way out. */
export function ChosenCaster({ snapshot, caster, chooseSpell, deselect }: Props): VNode {
  const ui = useUi();
  const search = async (): Promise<void> => {
    const { all } = spellbookFor(caster, snapshot);
    if (all.length > 0) return pickSpellName(ui.app, all, chooseSpell);
    // A game with no spell list takes any name.
    const name = await askText(ui, "Spell");
    if (name) chooseSpell(name);
  };
  return (
    <div class="magic-cast-chosen">
      <div class="magic-cast-hint">
        {caster ? (
          <FactLine facts={statusOf(caster, snapshot).summary.split(" · ")} />
        ) : (
          snapshot.casters.length === 0 &&
          "No casters yet. Add one, pick a sheet with Someone else, or just find a spell."
        )}
      </div>
      <button onClick={() => ui.act(search)}>
        <Icon name="search" /> Find a spell
      </button>
      {deselect && (
        <button aria-label="Deselect" onClick={deselect}>
          <Icon name="x" />
        </button>
      )}
    </div>
  );
}
