import type { Scene } from "../campaign/state/campaign";
import { formatGp } from "../campaign/reports/prep";
import { writeRecap } from "../campaign/reports/recap";
import type { Action } from "../core/engine/game";
import { COMMON_ACTIONS } from "../core/engine/perform";
import type { Spell } from "../core/engine/spell";
import { noteName, unlink } from "../core/text/links";
import { capitalised } from "../core/text/words";
import { openAt } from "../obsidian/editors";
import { openActionForm, sessionEnd, type Destination } from "./actions";
import type { Desk } from "./context";
import { openCheck } from "./dialogs/check-dialog";
import { confirm } from "./dialogs/confirm";
import { pick, pickSpell } from "./dialogs/pick";
import { copyTableIntoVault, openCampaignForm, openCasterForm } from "./dialogs/set-up-dialogs";

/** Work between fights. Each is both a command and a line in the sidebar's menu. */
interface Chore {
  id: string;
  name: string;
  run(desk: Desk, scene: Scene): Promise<unknown> | void;
}

export const CHORES: readonly Chore[] = [
  { id: "add-caster", name: "Add a caster", run: openCasterForm },
  { id: "set-up-campaign", name: "Set up a campaign", run: openCampaignForm },
  { id: "check-campaign", name: "Check campaign", run: (desk, { chronicle }) => openCheck(desk, chronicle) },
  { id: "write-recap", name: "Write a recap", run: recap },
  {
    id: "look-up-materials",
    name: "Look up a spell's materials",
    run: (desk, scene) =>
      pickSpell(desk.app, scene.spellbook(scene.game.id).all, (spell) =>
        desk.act(() => showMaterials(desk, scene, spell)),
      ),
  },
  {
    id: "copy-table",
    name: "Copy a table into the vault",
    run(desk, scene) {
      const tables = [...new Set([scene.game, ...desk.campaigns.games])].flatMap((game) => game.tables);
      pick(
        desk.app,
        "Copy which table?",
        tables,
        ({ name }) => name,
        (table) => desk.act(() => copyTableIntoVault(desk, scene, table)),
      );
    },
  },
];

/** Every action of the campaign's games that has no button of its own, and the chores. */
export function chooseChore(desk: Desk, scene: Scene, to?: Destination): void {
  const games = new Set([scene.game, ...scene.casters.map(({ game }) => game)]);
  const asChore = (action: Action, game?: string): Chore => ({
    id: action.id,
    name: action.name,
    run: () => openActionForm(desk, action, to ?? sessionEnd(desk), { game }),
  });
  const isListed = ({ hidden }: Action): boolean => !hidden;
  const chores = [
    ...[...games].flatMap((game) =>
      game.actions
        .filter(isListed)
        .map((action) => asChore(action, game === scene.game ? undefined : game.id)),
    ),
    ...COMMON_ACTIONS.filter(isListed).map((action) => asChore(action)),
    ...CHORES,
  ];
  pick(
    desk.app,
    "What next?",
    chores,
    ({ name }) => name,
    (chore) => desk.act(() => chore.run(desk, scene)),
  );
}

async function recap(desk: Desk, scene: Scene): Promise<void> {
  // The note in sight may hold no entries, as when it is the last recap.
  const played = scene.chronicle.journal.filed.map(({ path }) => path);
  const current = desk.campaigns.device.sessionNote();
  const session = played.find((path) => path === current) ?? played.at(-1);
  const ways = [...(session ? [session] : []), undefined].flatMap((note) => {
    const scope = note ? noteName(note) : "The campaign";
    return [
      { label: `${scope}, for the GM`, session: note, forPlayers: false },
      { label: `${scope}, for players`, session: note, forPlayers: true },
    ];
  });
  const way = await confirm(
    desk,
    "Write a recap",
    ["It goes in a new note. The players' version leaves out what is secret."],
    ways,
  );
  if (way) await openAt(desk.app, await writeRecap(desk.campaigns, scene, way));
}

function showMaterials(desk: Desk, scene: Scene, spell: Spell): Promise<unknown> {
  const material = scene.game.material?.(spell, undefined, scene);
  if (!material) return confirm(desk, spell.name, ["It needs no materials to be kept in stock."], []);
  const { text, gp, item, reusable } = material;
  const facts = [gp && `${formatGp(gp)} a casting`, `stocked as ${item}`, reusable && "reusable"];
  const lines = [unlink(text), capitalised(facts.filter(Boolean).join(" · "))];
  return confirm(desk, spell.name, lines, []);
}
