import { safeToArchive } from "../campaign/reports/check-checkpoints";
import type { Destination } from "../campaign/write/destination";
import { createNote } from "../campaign/write/notes";
import { checkpoint } from "../core/engine/actions/checkpoint";
import type { Action } from "../core/engine/game";
import { noteName } from "../core/text/links";
import { listed } from "../core/text/words";
import { openAt } from "../obsidian/editors";
import type { UiContext } from "./context";
import { confirm } from "./dialogs/confirm";

/** A checkpoint gets a note of its own, wherever it was asked for. */
export function destinationFor({ campaigns }: UiContext, action: Action, to: Destination): Destination {
  return action === checkpoint ? campaigns.destinations.forCheckpoint(campaigns.campaignOf(to.path)) : to;
}

/** Says which notes the checkpoint in this note has made safe to archive. */
export async function showSafeToArchive(ui: UiContext, path: string): Promise<void> {
  const snapshot = await ui.campaigns.snapshot(path);
  const spare = safeToArchive(snapshot);
  const names = listed(spare.map(noteName), "and");
  const lines = [
    `It is in ${noteName(path)}. Keep that note in the campaign.`,
    spare.length > 0 ? `Safe to archive or delete: ${names}.` : "No note can be archived yet.",
  ];
  const next = ui.campaigns.destinations.nextSession(snapshot.campaign.path);
  const isInUse = spare.includes(ui.currentNote);
  if (isInUse)
    lines.push(`New entries still go to ${noteName(ui.currentNote)}, until you open another note.`);
  const ways = isInUse ? [{ label: `Play on in ${noteName(next)}` }] : [];
  if (await confirm(ui, "Checkpoint written", lines, ways, undefined, "Close")) await playOnIn(ui, next);
}

async function playOnIn({ app, campaigns, preferences }: UiContext, path: string): Promise<void> {
  await campaigns.enqueue(() => createNote(campaigns, path, ""));
  if (preferences.values.pinnedNote) await preferences.set({ pinnedNote: path });
  await openAt(app, path);
}
