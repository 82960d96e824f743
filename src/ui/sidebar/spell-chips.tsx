import type { VNode } from "preact";
import type { Scene } from "../../campaign/state/campaign";
import { spellsToHand } from "../../campaign/reports/recent-casts";
import type { Caster } from "../../core/engine/game";
import { foldName } from "../../core/text/names";
import { askText } from "../dialogs/ask-text";
import { pickSpellName } from "../dialogs/pick";
import { useDesk } from "../mount";
import { Chips, Icon } from "../parts/controls";

interface Props {
  scene: Scene;
  caster: Caster | undefined;
  chosen: string | undefined;
  choose: (spell: string) => void;
}

/** A caster's known and recent spells, and a search for the rest. */
export function SpellChips({ scene, caster, chosen, choose }: Props): VNode {
  const desk = useDesk();
  const book = scene.spellbook((caster?.game ?? scene.game).id);
  const isOn = (name: string): boolean =>
    foldName(name) === foldName(book.find(chosen ?? "")?.name ?? chosen ?? "");
  const search = async (): Promise<void> => {
    if (book.all.length > 0) return pickSpellName(desk.app, book.all, choose);
    // A game with no spell list takes any name.
    const name = await askText(desk, "Spell");
    if (name) choose(name);
  };
  return (
    <div class="magic-cast-spells">
      <Chips label="Spells" options={spellsToHand(scene, caster, chosen)} isOn={isOn} toggle={choose} />
      <button class="magic-cast-chip" onClick={() => desk.act(search)}>
        <Icon name="search" /> Find a spell
      </button>
    </div>
  );
}
