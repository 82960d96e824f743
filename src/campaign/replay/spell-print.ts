import type { Fields } from "../../core/engine/fields";
import { SPELL } from "../../core/engine/keys";
import type { ListedSpell } from "../../core/engine/spell";
import { spellbookFor } from "../../core/engine/world";
import { shortHash } from "../../markdown/entries/fingerprints";
import { casterIn, type CampaignSnapshot } from "../state/campaign";

// By this print, an amendment tells a change to a spell's note from a correction to the entry.

/** Nothing for a spell that has no note. */
export function spellPrint(request: Fields, snapshot: CampaignSnapshot): string | undefined {
  const spell = spellIn(request, snapshot);
  return spell?.path && printOf(spell);
}

/** Whether the spell no longer lasts as it did. Its note may be gone, and the game's own spell be the same. */
export function hasSpellChanged(
  print: string | undefined,
  request: Fields,
  snapshot: CampaignSnapshot,
): boolean {
  return !!print && print !== printOf(spellIn(request, snapshot));
}

function spellIn(request: Fields, snapshot: CampaignSnapshot): ListedSpell | undefined {
  const name = request.text(SPELL.key);
  return name === undefined
    ? undefined
    : spellbookFor(casterIn(request, snapshot), snapshot).findListed(name);
}

function printOf(spell?: ListedSpell): string {
  return shortHash(`${spell?.duration?.toLowerCase()} ${spell?.concentration}`);
}
