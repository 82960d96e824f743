import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { likelySpells } from "../../campaign/reports/recent-casts";
import type { Caster } from "../../core/engine/game";
import { foldName } from "../../core/text/names";
import { askText } from "../dialogs/ask-text";
import { pickSpellName } from "../dialogs/pick";
import { useUi } from "../mount";
import { Chips, Icon } from "../parts/controls";

interface Props {
  snapshot: CampaignSnapshot;
  caster: Caster | undefined;
  chosen: string | undefined;
  choose: (spell: string) => void;
}

/** A caster's known and recent spells, and a search for the rest. */
export function SpellChips({ snapshot, caster, chosen, choose }: Props): VNode {
  const ui = useUi();
  const book = snapshot.spellbook((caster?.game ?? snapshot.game).id);
  const isOn = (name: string): boolean =>
    foldName(name) === foldName(book.find(chosen ?? "")?.name ?? chosen ?? "");
  const search = async (): Promise<void> => {
    if (book.all.length > 0) return pickSpellName(ui.app, book.all, choose);
    // A game with no spell list takes any name.
    const name = await askText(ui, "Spell");
    if (name) choose(name);
  };
  return (
    <div class="magic-cast-spells">
      <Chips label="Spells" options={likelySpells(snapshot, caster, chosen)} isOn={isOn} toggle={choose} />
      <button class="magic-cast-chip" onClick={() => ui.act(search)}>
        <Icon name="search" /> Find a spell
      </button>
    </div>
  );
}
