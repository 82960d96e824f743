import type { VNode } from "preact";
import { folderOf } from "../../../campaign/index/note-index";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { PARTY } from "../../../campaign/state/config";
import { addToParty, isPartySheet, markAsNpc } from "../../../campaign/write/set-up";
import { dismiss, END_CONCENTRATION, isTakenForNpc, join } from "../../../core/engine/actions/visitors";
import type { Caster, Shortcut } from "../../../core/engine/game";
import { nameOrLink } from "../../../core/engine/keys";
import { hasPlayer, isNpc, SHEET_NPC } from "../../../core/engine/npc";
import { isPresent } from "../../../core/engine/world";
import { concentrationOf } from "../../../core/ledger/effect-kinds";
import { noteName } from "../../../core/text/links";
import type { UiContext } from "../../context";
import { confirm } from "../../dialogs/confirm";
import { openCampaignForm } from "../../dialogs/set-up-dialogs";
import { useUi } from "../../mount";

interface Props {
  caster: Caster;
  snapshot: CampaignSnapshot;
}

const SEEN = "The players will see what they have left, and their running spells.";
const TIDIED = "Obsidian tidies that note's properties, dropping any comments among them.";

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
export function AddToParty({ caster, snapshot }: Props): VNode | null {
  const ui = useUi();
  const sheet = caster.link && snapshot.sheetPath(caster);
  if (!sheet || isNpc(caster) || snapshot.isInParty(caster)) return null;
  const add = async (): Promise<void> => {
    const { path } = snapshot.campaign;
    if (!path) return setUpFirst(ui, snapshot, caster);
    const lines = [
      SEEN,
      `This lists the whole party under ${PARTY.key} in ${path}, where you can take them out again. A note that you put in the folder later must be added too.`,
      TIDIED,
    ];
    if (await confirm(ui, `Add ${caster.name} to the party?`, lines, [{ label: "Add them" }]))
      await addToParty(ui.campaigns, snapshot, sheet);
  };
  return <button onClick={() => ui.act(add)}>Add to the party</button>;
}

/** A campaign's note lists the party. The set-up may move their sheet, so it is then found anew. */
async function setUpFirst(ui: UiContext, snapshot: CampaignSnapshot, caster: Caster): Promise<void> {
  const lines = ["A campaign's note lists the party, and there is none yet.", SEEN];
  if (!(await confirm(ui, `Add ${caster.name} to the party?`, lines, [{ label: "Set up a campaign" }])))
    return;
  const was = snapshot.sheetPath(caster)!;
  const session = await openCampaignForm(ui, snapshot);
  if (!session) return;
  const now = await ui.campaigns.snapshot(session);
  const sheet = ui.campaigns.hasNote(was) ? was : `${folderOf(now.campaign.path)}${noteName(was)}.md`;
  if (!isPartySheet(sheet, now)) await addToParty(ui.campaigns, now, sheet);
}

/** For a villain or an ally whose properties put them in the party. */
export function MakeNpc({ caster, snapshot }: Props): VNode | null {
  const ui = useUi();
  const sheet = snapshot.sheetPath(caster);
  if (!sheet || isNpc(caster) || hasPlayer(caster) || !snapshot.isInParty(caster)) return null;
  const mark = async (): Promise<void> => {
    const lines = [
      "The players will no longer see what they have left, or their dice.",
      `This adds '${SHEET_NPC.key}: true' to their note, where you can take it out again.`,
      TIDIED,
    ];
    if (await confirm(ui, `Make ${caster.name} an NPC?`, lines, [{ label: "Mark their note" }]))
      await markAsNpc(ui.campaigns, sheet);
  };
  return <button onClick={() => ui.act(mark)}>Make them an NPC</button>;
}

export function PlayedAsNpc({ caster, snapshot }: Props): VNode | null {
  if (!caster.link || !isTakenForNpc(caster, snapshot)) return null;
  return <p class="magic-cast-hint">Not in the party, so played as an NPC.</p>;
}
