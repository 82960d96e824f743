import { Notice, type Command } from "obsidian";
import { CAST_BLOCK } from "../campaign/block-kinds";
import { createNote } from "../campaign/write/notes";
import type { Recorded } from "../campaign/write/record";
import type { CampaignSnapshot } from "../campaign/state/campaign";
import { stocktake } from "../core/engine/actions/counts";
import { rollOnTable, TABLE } from "../core/engine/actions/roll";
import { Fields } from "../core/engine/fields";
import { COMMON_ACTIONS } from "../core/engine/plan/find-action";
import { isNote } from "../core/text/links";
import { Refusal } from "../core/text/refusal";
import { insertion } from "../markdown/insertion";
import { writeBlock } from "../markdown/request";
import { actInSession, atCursor, cursorOf, openActionForm, type Destination } from "./actions";
import { chooseAction, CAMPAIGN_COMMANDS } from "./campaign-commands";
import { chosenCasterFor } from "./chosen-caster";
import type { UiContext } from "./context";
import { amendEntry } from "./dialogs/amend-dialog";
import { announce, castInDialog, composeCast } from "./dialogs/cast-dialog";
import { askStock } from "./dialogs/stock-dialog";
import { perform } from "./perform";
import { NEXT_ROUND } from "./sidebar/heading/clock";
import { openSidebar } from "./sidebar/open";
import { redoEntry, undoEntry } from "./undo-redo";

/** The ids are public: hotkeys and other plugins refer to them. */
export function commandsFor(ui: UiContext): Command[] {
  const { campaigns } = ui;
  const command = (id: string, name: string, run: () => Promise<unknown> | void): Command => ({
    id,
    name,
    callback: () => ui.act(run),
  });
  const writing = (
    id: string,
    name: string,
    run: (to: Destination) => Promise<Recorded | undefined>,
  ): Command => command(id, name, () => atCursor(ui).then(run).then(announce));
  const here = async (): Promise<string> => (await atCursor(ui)).path;
  /** What is last is known only once every earlier tap is written. */
  const onLast = (id: string, name: string, run: (ui: UiContext, path: string) => Promise<void>): Command =>
    command(id, name, () => {
      const path = here();
      return ui.taps.inTurn(async () => run(ui, await path));
    });
  const snapshot = async (): Promise<CampaignSnapshot> => campaigns.snapshot(await here());

  return [
    command("open-sidebar", "Open the sidebar", () => openSidebar(ui)),
    command("next-round", "Next round", () => actInSession(ui, NEXT_ROUND)),
    writing("cast-spell", "Cast a spell", (to) => castInDialog(ui, to)),
    ...campaigns.games
      .flatMap(({ tables }) => tables)
      .flatMap(({ id, command: name }) => {
        const request = Fields.of({ action: rollOnTable.id, [TABLE.key]: id });
        return name ? writing(`roll-${id}`, name, (to) => perform(ui, { request, ...to })) : [];
      }),
    command("insert-block", "Insert a cast block", async () =>
      insertBlock(ui, cursorOf(ui) ?? (await atCursor(ui))),
    ),
    onLast("undo-entry", "Undo the last entry", undoEntry),
    onLast("redo-entry", "Redo the undone entry", redoEntry),
    onLast("amend-entry", "Amend the last entry", amendEntry),
    command("pin-note", "Pin this note as the session note", () => pinActiveNote(ui)),
    command("more-actions", "Choose an action", async () => {
      const to = await atCursor(ui);
      chooseAction(ui, await snapshot(), to);
    }),
    ...COMMON_ACTIONS.filter(({ hidden }) => !hidden).map((action) =>
      writing(action.id, action.name, async (to) =>
        openActionForm(ui, action, chosenCasterFor(ui, await campaigns.snapshot(to.path), action), to),
      ),
    ),
    ...CAMPAIGN_COMMANDS.map((chosen) =>
      command(chosen.id, chosen.name, async () => chosen.run(ui, await snapshot())),
    ),
    {
      id: "stock-selection",
      name: "Add the selected components to stock",
      editorCallback: (editor, { file }) =>
        ui.act(async () => {
          const selection = {
            text: editor.getSelection(),
            note: { path: file?.path ?? "", text: editor.getValue() },
          };
          const to = await atCursor(ui);
          const stock = await askStock(ui, await snapshot(), selection, to.path);
          if (stock) announce(await perform(ui, { request: new Fields(), action: stocktake(stock), ...to }));
        }),
    },
  ];
}

async function insertBlock(ui: UiContext, to: Destination): Promise<void> {
  const { campaigns } = ui;
  const cast = await composeCast(ui, "Insert a cast block", to, { button: "Insert the block" });
  if (!cast) return;
  const lines = writeBlock(CAST_BLOCK, cast.request.values);
  if (!campaigns.hasNote(to.path) && to.newNote) await createNote(campaigns, to.path, "");
  await campaigns.enqueueEdit(to.path, (text) => insertion(text, to.spot, () => lines));
}

async function pinActiveNote({ app, preferences }: UiContext): Promise<void> {
  const file = app.workspace.getActiveFile();
  if (!file || !isNote(file.path)) throw new Refusal("Open the note that results should go to first.");
  await preferences.set({ pinnedNote: file.path });
  new Notice(`Results from the sidebar now go to ${file.basename}.`);
}
