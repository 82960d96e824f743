import { Notice, type Command } from "obsidian";
import { CAST_BLOCK } from "../campaign/api/api";
import type { Recorded } from "../campaign/write/record";
import type { Scene } from "../campaign/state/campaign";
import { stocktake } from "../core/engine/actions/counts";
import { rollOnTable, TABLE } from "../core/engine/actions/roll";
import { Fields } from "../core/engine/fields";
import { COMMON_ACTIONS } from "../core/engine/perform";
import { noteName } from "../core/text/links";
import { Refusal } from "../core/text/refusal";
import { titleOf } from "../markdown/entries/write-entry";
import { insertion } from "../markdown/insertion";
import { writeBlock } from "../markdown/request";
import type { DiceMode } from "../obsidian/preferences";
import { activeEditor, atCursor, openActionForm, type Destination } from "./actions";
import { chooseChore, CHORES } from "./campaign-commands";
import type { Desk } from "./context";
import { amendEntry } from "./dialogs/amend-dialog";
import { openDialog } from "./dialogs/dialog";
import { askStock } from "./dialogs/stock-dialog";
import { perform } from "./perform";
import { CastForm } from "./sidebar/cast-form";
import { openSidebar } from "./sidebar/sidebar";
import { plainTitle, redoEntry, undoEntry } from "./undo-redo";

/** The ids are public: hotkeys and other plugins refer to them. */
export function commandsFor(desk: Desk): Command[] {
  const { campaigns } = desk;
  const command = (id: string, name: string, run: () => Promise<unknown> | void): Command => ({
    id,
    name,
    callback: () => desk.act(run),
  });
  /** The destination is taken before any dialog can move the focus. */
  const writing = (
    id: string,
    name: string,
    run: (to: Destination) => Promise<Recorded | undefined>,
  ): Command => command(id, name, () => run(atCursor(desk)).then(announce));
  /** A command is about the note that the GM is editing, else the session note. */
  const here = (): string | undefined => activeEditor(desk)?.file?.path ?? desk.currentNote;
  const scene = async (): Promise<Scene> => (await campaigns.of(here())).scene();

  return [
    command("open-sidebar", "Open the sidebar", () => openSidebar(desk)),
    writing("cast-spell", "Cast a spell", async (to) => {
      const cast = await compose(desk, "Cast a spell", to);
      return cast && perform(desk, { request: cast.request, ...to }, cast.dice);
    }),
    ...campaigns.games
      .flatMap(({ tables }) => tables)
      .flatMap(({ id, command: name }) => {
        const request = Fields.of({ action: rollOnTable.id, [TABLE.key]: id });
        return name ? writing(`roll-${id}`, name, (to) => perform(desk, { request, ...to })) : [];
      }),
    command("insert-block", "Insert a cast block", () => insertBlock(desk, atCursor(desk))),
    command("undo-entry", "Undo the last entry", () => undoEntry(desk, here())),
    command("redo-entry", "Redo the undone entry", () => redoEntry(desk)),
    command("amend-entry", "Amend the last entry", () => amendEntry(desk, here())),
    command("pin-note", "Pin this note as the session note", () => pinActiveNote(desk)),
    command("more-actions", "Choose an action", async () =>
      chooseChore(desk, await scene(), activeEditor(desk) && atCursor(desk)),
    ),
    ...COMMON_ACTIONS.filter(({ hidden }) => !hidden).map((action) =>
      writing(action.id, action.name, (to) => openActionForm(desk, action, to)),
    ),
    ...CHORES.map((chore) => command(chore.id, chore.name, async () => chore.run(desk, await scene()))),
    {
      id: "stock-selection",
      name: "Add the selected components to stock",
      editorCallback: (editor) =>
        desk.act(async () => {
          const [to, selection] = [atCursor(desk), editor.getSelection()];
          const stock = await askStock(desk, await scene(), selection);
          if (stock)
            announce(await perform(desk, { request: new Fields(), action: stocktake(stock), ...to }));
        }),
    },
  ];
}

function announce(recorded: Recorded | undefined): void {
  if (recorded) new Notice(`${plainTitle(titleOf(recorded.report))} (in ${noteName(recorded.path)})`);
}

function compose(
  desk: Desk,
  title: string,
  { path }: Destination,
  button?: string,
): Promise<{ request: Fields; dice?: DiceMode } | undefined> {
  return openDialog(desk, title, (close) => (
    <CastForm path={path} button={button} submit={(request, dice) => close({ request, dice })} />
  ));
}

async function insertBlock(desk: Desk, to: Destination): Promise<void> {
  const { campaigns } = desk;
  const cast = await compose(desk, "Insert a cast block", to, "Insert the block");
  if (!cast) return;
  const lines = writeBlock(CAST_BLOCK, cast.request.values);
  await campaigns.inTurn(() => campaigns.edit(to.path, (text) => insertion(text, to.spot, () => lines)));
}

async function pinActiveNote({ app, preferences }: Desk): Promise<void> {
  const file = app.workspace.getActiveFile();
  if (file?.extension !== "md") throw new Refusal("Open the note that results should go to first.");
  await preferences.set({ pinnedNote: file.path });
  new Notice(`Results from the sidebar now go to ${file.basename}.`);
}
