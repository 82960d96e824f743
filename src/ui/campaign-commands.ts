import { folderOf } from "../campaign/index/note-index";
import type { CampaignSnapshot } from "../campaign/state/campaign";
import { formatGp } from "../campaign/reports/prep";
import { writeRecap } from "../campaign/reports/recap";
import { endFight, startFight } from "../core/engine/actions/fight";
import type { Action, Game } from "../core/engine/game";
import { COMMON_ACTIONS } from "../core/engine/plan/find-action";
import type { Spell } from "../core/engine/spell";
import { noteName, unlink } from "../core/text/links";
import { capitalised } from "../core/text/words";
import { openActionForm, type Destination } from "./actions";
import type { UiContext } from "./context";
import { openCheck } from "./dialogs/check-dialog";
import { confirm } from "./dialogs/confirm";
import { pick, pickSpell } from "./dialogs/pick";
import { announce, castInDialog } from "./dialogs/cast-dialog";
import { showReading } from "./dialogs/reading-dialog";
import { copyTableIntoVault, openCampaignForm, openCasterForm } from "./dialogs/set-up-dialogs";
import { chosenCasterFor } from "./chosen-caster";
import { castersFor } from "./party-first";
import { openPlayersScreen } from "./players/screen-view";
import { openGmScreen } from "./sidebar/open";
import { addHouseRule } from "./systems/house-rule-dialog";

/** Work between fights. Each is both a command and a line in the sidebar's menu. */
interface CampaignCommand {
  id: string;
  name: string;
  run(ui: UiContext, snapshot: CampaignSnapshot): Promise<unknown> | void;
}

export const CAMPAIGN_COMMANDS: readonly CampaignCommand[] = [
  { id: "add-caster", name: "Add a caster", run: openCasterForm },
  { id: "set-up-campaign", name: "Set up a campaign", run: openCampaignForm },
  { id: "add-house-rule", name: "Add a house rule", run: addHouseRule },
  { id: "check-campaign", name: "Check campaign", run: (ui, { campaign }) => openCheck(ui, campaign) },
  { id: "open-gm-screen", name: "Open the GM's screen", run: openGmScreen },
  { id: "open-players-screen", name: "Open the players' screen", run: openPlayersScreen },
  { id: "write-recap", name: "Write a recap", run: recap },
  {
    id: "look-up-materials",
    name: "Look up a spell's materials",
    run: (ui, snapshot) =>
      pickSpell(ui.app, snapshot.spellbook(snapshot.game.id).all, (spell) =>
        ui.act(() => showMaterials(ui, snapshot, spell)),
      ),
  },
  {
    id: "show-reading",
    name: "Show what Magic Cast reads here",
    run: (ui) => showReading(ui, undefined, (caster, to) => castInDialog(ui, to, caster).then(announce)),
  },
  {
    id: "copy-table",
    name: "Copy a table into the vault",
    run(ui, snapshot) {
      const tables = [...new Set([snapshot.game, ...snapshot.games])].flatMap((game) => game.tables);
      pick(
        ui.app,
        "Copy which table?",
        tables,
        ({ name }) => name,
        (table) => ui.act(() => copyTableIntoVault(ui, snapshot, table)),
      );
    },
  },
];

/** The chores, and every action of the campaign's games that somebody could take and that has no button. */
export function chooseAction(ui: UiContext, snapshot: CampaignSnapshot, to?: Destination): void {
  const games = new Set([snapshot.game, ...snapshot.casters.map(({ game }) => game)]);
  const asCommand = (action: Action, game?: Game): CampaignCommand => ({
    id: action.id,
    name: action.name,
    run: () => {
      const named = game === snapshot.game ? undefined : game?.id;
      return openActionForm(ui, action, { game: named, ...chosenCasterFor(ui, snapshot, action, game) }, to);
    },
  });
  const untimely = snapshot.ledger.round ? startFight : endFight;
  const isListed = (action: Action): boolean =>
    !action.hidden && action !== untimely && (!action.isFor || castersFor(action, snapshot).length > 0);
  const commands = [
    ...[...games].flatMap((game) => game.actions.filter(isListed).map((action) => asCommand(action, game))),
    ...COMMON_ACTIONS.filter(isListed).map((action) => asCommand(action)),
    ...CAMPAIGN_COMMANDS,
  ];
  pick(
    ui.app,
    "What next?",
    commands,
    ({ name }) => name,
    (command) => ui.act(() => command.run(ui, snapshot)),
  );
}

async function recap(ui: UiContext, snapshot: CampaignSnapshot): Promise<void> {
  // The note in sight may hold no entries, as when it is the last recap.
  const played = snapshot.entries.map(({ path }) => path);
  const current = ui.campaigns.findSessionNote();
  const session = played.find((path) => path === current) ?? played.at(-1);
  const ways = [...(session ? [session] : []), undefined].flatMap((note) => {
    const scope = note ? noteName(note) : "The campaign";
    return [
      { label: `${scope}, for the GM`, session: note, kind: "story" },
      { label: `${scope}, for players`, session: note, kind: "players" },
      { label: `${scope}, full ledger`, session: note, kind: "ledger" },
    ] as const;
  });
  const about =
    "The story by day and place. The players' leaves out what is secret; the ledger has every roll and count.";
  const way = await confirm(ui, "Write a recap", [about], ways, folderOf(snapshot.campaign.path));
  if (way) await ui.show(await writeRecap(ui.campaigns, snapshot, way));
}

function showMaterials(ui: UiContext, snapshot: CampaignSnapshot, spell: Spell): Promise<unknown> {
  const material = snapshot.game.material?.(spell, undefined, snapshot);
  if (!material) return confirm(ui, spell.name, ["It needs no materials to be kept in stock."], []);
  const { text, gp, item, reusable } = material;
  const facts = [gp && `${formatGp(gp)} a casting`, `stocked as ${item}`, reusable && "reusable"];
  const lines = [unlink(text), capitalised(facts.filter(Boolean).join(" · "))];
  return confirm(ui, spell.name, lines, []);
}
