import { Notice } from "obsidian";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { folderOf } from "../../campaign/index/note-index";
import { statusOf } from "../../campaign/reports/status";
import { REPLACE } from "../../campaign/state/tables";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { setProperty } from "../../campaign/write/notes";
import { addCaster, copyTable, notesBeforeSetUp, setUpCampaign } from "../../campaign/write/set-up";
import { CALENDAR_RULINGS } from "../../core/engine/calendar-rulings";
import { Fields } from "../../core/engine/fields";
import type { Table } from "../../core/tables/table";
import { noteName } from "../../core/text/links";
import { listed } from "../../core/text/words";
import { openAt } from "../../obsidian/editors";
import type { UiContext } from "../context";
import { useUi } from "../mount";
import { Chips } from "../parts/controls";
import { confirm } from "./confirm";
import { openDialog } from "./dialog";
import { adoptStarter } from "../../campaign/write/starters";
import { RulesChooser, type ChosenRules } from "../systems/rules-chooser";
import { NAME, NoteForm } from "./note-form";

/** So that each form fits a tablet's screen. The rest are a tap away. */
const SHOWN_AT_FIRST = { rulings: 1, sheet: 8 };

/** Gives the path of the new campaign's session note, unless the form is dismissed. */
export async function openCampaignForm(
  ui: UiContext,
  snapshot: CampaignSnapshot,
): Promise<string | undefined> {
  const earlier = await notesBeforeSetUp(ui.campaigns, snapshot);
  const session = await openDialog<string>(ui, "Set up a campaign", (close) => (
    <CampaignForm snapshot={snapshot} earlier={earlier} close={close} />
  ));
  if (!session) return undefined;
  if (ui.preferences.values.pinnedNote) await ui.preferences.set({ pinnedNote: session });
  await openAt(ui.app, session);
  return session;
}

export async function openCasterForm(ui: UiContext, snapshot: CampaignSnapshot): Promise<void> {
  const path = await openDialog<string>(
    ui,
    "Add a caster",
    (close) => (
      <NoteForm
        snapshot={snapshot}
        inputs={snapshot.game.sheet}
        shown={SHOWN_AT_FIRST.sheet}
        button="Add the caster"
        doubtsAbout={(values) => doubtsAboutSheet(values, snapshot)}
        write={async (name, values) => close(await addCaster(ui.campaigns, snapshot, name, values))}
      />
    ),
    { writesTo: folderOf(snapshot.campaign.path) },
  );
  if (path) new Notice(`Wrote ${path}.`);
}

/** What the game finds wrong with the values that were typed. What was left blank can be asked for later. */
function doubtsAboutSheet(values: Fields, snapshot: CampaignSnapshot): string[] {
  const name = values.text(NAME.key) ?? "";
  const sheet = new Fields(values.all, name);
  const { problems = [] } = statusOf(
    { kind: "caster", name, link: name, sheet, game: snapshot.game },
    snapshot,
  );
  return problems.flatMap(({ message, property }) => (property && values.has(property) ? message : []));
}

export async function copyTableIntoVault(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  table: Table,
): Promise<void> {
  const { path, link } = await copyTable(ui.campaigns, snapshot, table);
  await ui.show(path);
  const key = REPLACE + table.id;
  if (snapshot.campaign.path) await offerCopy(ui, snapshot, key, link);
  else new Notice(`To play with this copy, set up a campaign and give it the property ${key}.`, 0);
}

/** Asks before it puts a copy of a table into one of the campaign's properties. */
export async function offerCopy(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  key: string,
  links: string | string[],
): Promise<void> {
  const campaignPath = snapshot.campaign.path;
  const lines = [
    `This sets ${key} in ${campaignPath}. Obsidian then tidies that note's properties, dropping any comments among them.`,
  ];
  const isWanted = await confirm(ui, `Play with this copy in ${snapshot.campaign.name}?`, lines, [
    { label: "Use the copy" },
  ]);
  if (isWanted) await setProperty(ui.campaigns, campaignPath, key, links);
}

function CampaignForm({
  snapshot,
  earlier,
  close,
}: {
  snapshot: CampaignSnapshot;
  /** The notes that were played with before there was a campaign. */
  earlier: readonly string[];
  close: (session: string) => void;
}): VNode {
  const { campaigns } = useUi();
  const [rules, setRules] = useState<ChosenRules>({ game: campaigns.games[0], starters: [] });
  const { game, starters } = rules;
  const rulings = starters.some(({ addsTo }) => !addsTo) ? [] : game.rulings;
  // Our buttons make notes at the root. Those that are filed elsewhere, or may be another campaign's, move only if asked.
  const [movingIn, setMovingIn] = useState(
    earlier.filter((path) => folderOf(path) === "" && !campaigns.hasCampaigns),
  );
  const toggle = (path: string): void =>
    setMovingIn(movingIn.includes(path) ? movingIn.filter((each) => each !== path) : [...movingIn, path]);
  const leftOut = earlier.filter(
    (path) => !movingIn.includes(path) && snapshot.entries.some((each) => each.path === path),
  );
  return (
    <NoteForm
      snapshot={snapshot}
      inputs={[...rulings, ...CALENDAR_RULINGS]}
      shown={Math.min(SHOWN_AT_FIRST.rulings, rulings.length)}
      button="Make the campaign's folder"
      write={async (name, values) => {
        const session = await setUpCampaign(campaigns, name, { ...game, rulings }, values, movingIn);
        const { path } = await campaigns.of(session);
        for (const starter of starters) await adoptStarter(campaigns, starter, path);
        close(session);
      }}
    >
      <div class="magic-cast-field">
        <span>Game</span>
        <RulesChooser rules={rules} change={setRules} />
      </div>
      {earlier.length > 0 && (
        <div class="magic-cast-field">
          <span>Move into its folder</span>
          <Chips
            label="Move into its folder"
            options={earlier.map((path) => ({ value: path, label: noteName(path) }))}
            isOn={(path) => movingIn.includes(path)}
            toggle={toggle}
          />
          {leftOut.length > 0 && (
            <p class="magic-cast-warning">
              The slots and effects in {listed(leftOut.map(noteName), "and")} count only from inside the
              folder. Tap to move {leftOut.length > 1 ? "them" : "it"}.
            </p>
          )}
        </div>
      )}
    </NoteForm>
  );
}
