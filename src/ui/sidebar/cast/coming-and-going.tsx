import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { PARTY } from "../../../campaign/state/config";
import { addToParty } from "../../../campaign/write/set-up";
import { dismiss, END_CONCENTRATION, isVisitor, join } from "../../../core/engine/actions/visitors";
import type { Caster, Shortcut } from "../../../core/engine/game";
import { nameOrLink } from "../../../core/engine/keys";
import { hasPlayer, isNpc } from "../../../core/engine/npc";
import { isPresent } from "../../../core/engine/world";
import { concentrationOf } from "../../../core/ledger/effect-kinds";
import { Refusal } from "../../../core/text/refusal";
import { confirm } from "../../dialogs/confirm";
import { useUi } from "../../mount";

/** Someone from outside the party is an NPC, unless their note names a player or they have cast as one's. */
export function isTakenForNpc(caster: Caster, snapshot: CampaignSnapshot): boolean {
  if (isNpc(caster) || hasPlayer(caster)) return false;
  return isVisitor(caster, snapshot) || !(isPresent(caster, snapshot) || snapshot.isInParty(caster));
}

/** An NPC can be given a tile before they cast, and can take their concentration with them when they go. */
export function comingAndGoing(caster: Caster, snapshot: CampaignSnapshot): Shortcut[] {
  const who = { caster: nameOrLink(caster) };
  if (!isPresent(caster, snapshot)) {
    const label = isTakenForNpc(caster, snapshot) ? "Add as an NPC" : join.name;
    return hasPlayer(caster) ? [] : [{ label, request: { ...who, action: join.id } }];
  }
  if (!isNpc(caster) && snapshot.isInParty(caster)) return [];
  const leave = { label: dismiss.name, request: { ...who, action: dismiss.id } };
  if (concentrationOf(caster, snapshot.ledger).length === 0) return [leave];
  const request = { ...leave.request, [END_CONCENTRATION.key]: "yes" };
  return [leave, { label: "Dismiss, and end concentration", request }];
}

/** For a sheet that its properties do not mark as a caster's, or that lies outside the campaign. */
export function AddToParty({
  caster,
  snapshot,
}: {
  caster: Caster;
  snapshot: CampaignSnapshot;
}): VNode | null {
  const ui = useUi();
  const sheet = caster.link && snapshot.sheetPath(caster);
  if (!sheet || isNpc(caster) || snapshot.isInParty(caster)) return null;
  const add = async (): Promise<void> => {
    const { path } = snapshot.campaign;
    if (!path) throw new Refusal("Set up a campaign first, since its note lists the party.");
    const lines = [
      "The players will see their slots and running spells.",
      `This lists the whole party under ${PARTY.key} in ${path}, where you can take them out again. A note that you put in the folder later must be added too.`,
      "Obsidian tidies that note's properties, dropping any comments among them.",
    ];
    if (await confirm(ui, `Add ${caster.name} to the party?`, lines, [{ label: "Add them" }]))
      await addToParty(ui.campaigns, snapshot, sheet);
  };
  return <button onClick={() => ui.act(add)}>Add to the party</button>;
}
