import { Notice } from "obsidian";
import { BEFORE_CHECKPOINT, ONLY_RECORD } from "../campaign/replay/retrial";
import { describeDependents } from "../campaign/replay/knock-on";
import { redo } from "../campaign/write/redo";
import { planUndo, undo, type UndoPlan } from "../campaign/write/undo";
import { listed } from "../core/text/words";
import type { UiContext } from "./context";
import { confirm } from "./dialogs/confirm";

/** Undoes the last thing done in a note's campaign, or to the entry given. Asks first if more is at stake. */
export async function undoEntry(ui: UiContext, path: string | undefined, id?: string): Promise<void> {
  const { campaigns } = ui;
  const campaign = await campaigns.of(path);
  const plan = await planUndo(campaigns, campaign, id);
  const { label, theirs, dependents, amendment } = plan;
  const doubts = doubtsAbout(plan);
  const way = theirs.length > 0 ? "Undo and discard" : dependents.length > 0 ? "Undo them all" : "Undo";
  const title = amendment && !amendment.isRound ? `Undo ${label}?` : `Undo '${label}'?`;
  if (doubts.length > 0 && !(await confirm(ui, title, doubts, [{ label: way }]))) return;
  await undo(campaigns, campaign, plan);
  new Notice(`Undone: ${label}`);
  if (plan.remains.length > 0) new Notice(plan.remains.join(" "));
}

export async function redoEntry({ campaigns }: UiContext, path: string): Promise<void> {
  new Notice(`Redone: ${await redo(campaigns, await campaigns.of(path))}`);
}

function doubtsAbout(plan: UndoPlan): string[] {
  const { paths, theirs, dependents, isBeforeCheckpoint, isOnlyRecord, isFromThisDevice } = plan;
  const doubts: string[] = [];
  if (isBeforeCheckpoint) doubts.push(BEFORE_CHECKPOINT);
  if (isOnlyRecord) doubts.push(ONLY_RECORD);
  if (dependents.length > 0) doubts.push(describeDependents(dependents));
  if (!isFromThisDevice) doubts.push("This entry was not written on this device.");
  if (paths.length > 1) doubts.push(`Its copies will go too, from ${listed([...new Set(paths)], "and")}.`);
  if (theirs.length > 0) doubts.push("These words in the callout would be discarded with it:", ...theirs);
  return doubts;
}
