import { checkpoint } from "../../core/engine/actions/checkpoint";
import { Fields } from "../../core/engine/fields";
import { isCheckpoint } from "../../core/ledger/changes";
import { inOrder } from "../../core/ledger/ledger";
import { readChange } from "../../markdown/entries/change-lines";
import { findEntry, linesOfEntry, replacement, type FoundEntry } from "../../markdown/entries/edit-entry";
import { ownershipOf } from "../../markdown/entries/own-lines";
import { changeTextOf, linesIn, readEntries, type Entry } from "../../markdown/entries/read-entries";
import { writeEntry } from "../../markdown/entries/write-entry";
import type { Campaigns } from "../campaigns";
import { outdatedCheckpoints } from "../players/outdated-checkpoints";
import { withEntries } from "../replay/original";
import { replay } from "../replay/play";
import { recordedRequest } from "../replay/recorded";
import type { Campaign, CampaignSnapshot } from "../state/campaign";

/** A checkpoint as it was, and the lines that it has now. */
interface Updated {
  entry: Entry;
  lines: string[];
  over: string[];
}

/**
 * Moves into each checkpoint's secret callout what has been hidden since, and out of it what has been revealed, so
 * that the earlier notes can be archived. The GM's counts stay as they are. Call it from within the queue.
 */
export async function updateCheckpointSecrecy(campaigns: Campaigns, campaign: Campaign): Promise<Updated[]> {
  if (!campaign.journal.entries.some(({ entry }) => isCheckpoint(entry))) return [];
  const snapshot = await campaign.snapshot();
  const updated: Updated[] = [];
  for (const { entry } of outdatedCheckpoints(snapshot)) {
    for (const { path } of campaign.copiesOf(entry.id).filter((copy) => copy.entry.digest === entry.digest)) {
      await campaigns.edit(path, (text) => {
        const found = findEntry(text, entry.id);
        const lines = linesOfEntry(found);
        // One that is being typed in is left, and reported.
        const isAsRead = readEntries(lines.join("\n")).entries[0]?.digest === entry.digest;
        const over = (isAsRead && splitAfresh(snapshot, entry, found)) || lines;
        updated.push({ entry, lines, over });
        return replacement(found, over);
      });
    }
  }
  return updated;
}

/** As a checkpoint made straight after it would read, which keeps any count that the GM has corrected in it. */
function splitAfresh(snapshot: CampaignSnapshot, entry: Entry, found: FoundEntry): string[] | undefined {
  const upToIt = snapshot.entries.filter((each) => inOrder(each.entry, entry) <= 0);
  const request = recordedRequest(entry)?.request ?? Fields.of({ action: checkpoint.id });
  const report = replay(withEntries(snapshot, upToIt), request)?.draft.report;
  if (!report) return undefined;
  const { id, secret } = entry;
  const [header = "", ...body] = linesOfEntry(found);
  const counted = linesIn(found.callout, found.note)
    .filter(({ text }) => readChange(changeTextOf(text) ?? ""))
    .map(({ index }) => index - found.callout.first - 1);
  // The title stays in the header, so it must not be kept as a line too.
  const rest = [
    header.replace(/(\[!magic-cast[^\]]*\]).*/i, "$1"),
    ...body.filter((_, at) => !counted.includes(at)),
  ];
  const { kept } = ownershipOf(findEntry(rest.join("\n"), id));
  return [header, ...writeEntry({ id, secret, report, memo: found.memo ?? {}, kept }).slice(1)];
}
