import { Notice } from "obsidian";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { folderOf } from "../../campaign/index/note-index";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { adoptStarter } from "../../campaign/write/starters";
import type { Game } from "../../core/engine/game";
import { isNpc } from "../../core/engine/npc";
import { noteName } from "../../core/text/links";
import { Refusal } from "../../core/text/refusal";
import { STARTERS, type Starter } from "../../games/custom/starters/starters";
import type { UiContext } from "../context";
import { openDialog } from "../dialogs/dialog";
import { Chips } from "../parts/controls";

interface ChosenRule {
  starter: Starter;
  /** The note of the campaign or the caster that will play by it. */
  owner: string;
}

export async function addHouseRule(ui: UiContext, snapshot: CampaignSnapshot): Promise<void> {
  const { campaign, casters } = snapshot;
  const owners = [
    ...(campaign.path ? [{ value: campaign.path, label: "Everyone", game: snapshot.game }] : []),
    ...casters.flatMap((caster) => {
      const path = snapshot.sheetPath(caster);
      return path && !isNpc(caster) ? { value: path, label: caster.name, game: caster.game } : [];
    }),
  ];
  if (owners.length === 0) throw new Refusal("Set up a campaign or add a caster first, to give the rule to.");
  const choice = await openDialog<ChosenRule>(
    ui,
    "Add a house rule",
    (close) => <Chooser {...{ owners, close }} />,
    {
      writesTo: folderOf(campaign.path),
    },
  );
  if (!choice) return;
  const path = await adoptStarter(ui.campaigns, choice.starter, choice.owner);
  new Notice(`${noteName(choice.owner)} now plays by ${noteName(path)}. Edit that note to change the rule.`);
  await ui.show(path);
}

function Chooser({
  owners,
  close,
}: {
  owners: { value: string; label: string; game: Game }[];
  close: (choice: ChosenRule) => void;
}): VNode {
  const [starter, setStarter] = useState(STARTERS[0]!);
  const [owner, setOwner] = useState(owners[0]!.value);
  const { game } = owners.find(({ value }) => value === owner)!;
  const doubt =
    starter.addsTo &&
    starter.addsTo !== game.id &&
    ` It is made for ${starter.addsTo}: under ${game.name}, a spell with no level never surges.`;
  const group = (label: string, isAddition: boolean): VNode => (
    <div class="magic-cast-field">
      <span>{label}</span>
      <Chips
        label={label}
        options={STARTERS.filter(({ addsTo }) => !!addsTo === isAddition).map(({ name }) => name)}
        isOn={(name) => name === starter.name}
        toggle={(name) => setStarter(STARTERS.find((each) => each.name === name) ?? starter)}
      />
    </div>
  );
  return (
    <>
      {group("After each cast", true)}
      {group("In place of the game", false)}
      <p role="status">
        {starter.about}
        {doubt}
      </p>
      <div class="magic-cast-field">
        <span>For</span>
        <Chips label="For" options={owners} isOn={(path) => path === owner} toggle={setOwner} />
      </div>
      <p class="magic-cast-hint">
        This writes the rule as a note to edit, and links to it from the properties of {noteName(owner)}.
      </p>
      <div class="magic-cast-footer">
        <button class="mod-cta" onClick={() => close({ starter, owner })}>
          {starter.addsTo ? "Add the rule" : "Change the game"}
        </button>
      </div>
    </>
  );
}
