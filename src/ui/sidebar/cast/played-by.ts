import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { isVisitor } from "../../../core/engine/actions/visitors";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, OptionRow } from "../../../core/engine/game";
import { NPC } from "../../../core/engine/keys";
import { isNpc, hasPlayer } from "../../../core/engine/npc";
import { isPresent } from "../../../core/engine/world";

/** Someone from outside the party is an NPC, unless their note or the GM says that a player has them. */
export function isTakenForNpc(caster: Caster, snapshot: CampaignSnapshot): boolean {
  if (isNpc(caster) || hasPlayer(caster)) return false;
  return isVisitor(caster, snapshot) || !(isPresent(caster, snapshot) || snapshot.isInParty(caster));
}

/** That guess, to be put right before their first cast. Afterwards it is under Options. */
export function playedByRows(
  caster: Caster | undefined,
  request: Fields,
  snapshot: CampaignSnapshot,
): OptionRow[] {
  if (!caster || !request.has(NPC.key) || isPresent(caster, snapshot)) return [];
  const option = (label: string, isGms: boolean): OptionRow["options"][number] => ({
    label,
    request: { [NPC.key]: isGms ? "yes" : "no" },
    isChosen: isNpc(caster, request) === isGms,
  });
  return [{ label: "Played by", options: [option("The GM", true), option("A player", false)] }];
}
