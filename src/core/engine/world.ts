import type { Effect } from "../ledger/effects";
import type { Subject } from "../ledger/changes";
import type { Caster, World } from "./game";
import { Spellbook } from "./spell";

// Questions that games and views ask of a campaign.

/** Whether someone is among the casters in the scene. */
export function isPresent(caster: Subject | undefined, { casters, ledger }: World): boolean {
  return casters.some((each) => ledger.isSame(each, caster));
}

/** The spells of a caster's own game, as they have them. With no caster, the campaign's. */
export function spellbookFor(caster: Caster | undefined, world: World): Spellbook {
  return world.spellbook((caster?.game ?? world.game).id, caster);
}

/** An effect for reading, on which an exported monster goes by its alias. */
export function withShownSubject(effect: Effect, world: World): Effect {
  const { subject } = effect;
  return { ...effect, subject: subject && { ...subject, name: world.shownName(subject) } };
}
