import { Notice } from "obsidian";
import { planUndo, redo, undo, type Undoing } from "../campaign/write/undo";
import { unlink } from "../core/text/links";
import { Refusal } from "../core/text/refusal";
import { listed } from "../core/text/words";
import { unquoted } from "../markdown/inert";
import type { UiContext } from "./context";
import { confirm } from "./dialogs/confirm";

/** Undoes the latest entry of a note's campaign, or the one given. Asks first wherever more could be lost. */
export async function undoEntry(ui: UiContext, path: string | undefined, id?: string): Promise<void> {
  const { campaigns } = ui;
  const campaign = await campaigns.of(path);
  const undoing = await planUndo(campaigns, campaign, id);
  const { theirs } = undoing;
  const title = plainTitle(undoing.title);
  const doubts = doubtsAbout(undoing);
  const label = theirs.length > 0 ? "Undo and discard" : "Undo";
  if (doubts.length > 0 && !(await confirm(ui, `Undo '${title}'?`, doubts, [{ label }]))) return;
  ui.undone.push(await undo(campaigns, campaign, { id: undoing.id, discard: theirs }));
  new Notice(`Undone: ${title}`);
}

function doubtsAbout({ paths, theirs, isFromThisDevice }: Undoing): string[] {
  const doubts: string[] = [];
  if (!isFromThisDevice) doubts.push("This entry was not written on this device.");
  if (paths.length > 1) doubts.push(`Its copies will go too, from ${listed([...new Set(paths)], "and")}.`);
  if (theirs.length > 0) doubts.push("These words in the callout would be discarded with it:", ...theirs);
  return doubts;
}

export async function redoEntry({ campaigns, undone }: UiContext): Promise<void> {
  const last = undone.at(-1);
  if (!last?.[0]) throw new Refusal("There is nothing to redo.");
  try {
    await redo(campaigns, last);
  } catch (error) {
    // A failed write is worth another try. A refusal would only come again.
    if (error instanceof Refusal) undone.pop();
    throw error;
  }
  undone.pop();
  new Notice(`Redone: ${plainTitle(last[0].title)}`);
}

/** An entry's title as a reader sees it. */
export function plainTitle(title: string): string {
  return unquoted(`"${unlink(title)}"`);
}
