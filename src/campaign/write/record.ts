import type { Fields } from "../../core/engine/fields";
import type { Action } from "../../core/engine/game";
import { NOTE } from "../../core/engine/keys";
import type { Report } from "../../core/engine/report";
import { isCheckpoint, type Change } from "../../core/ledger/changes";
import type { Answerer } from "../../core/procedure/run";
import { Refusal } from "../../core/text/refusal";
import { USUAL_PADDING } from "../../markdown/entries/memo";
import { readEntries } from "../../markdown/entries/read-entries";
import { writeEntry, writeTrial } from "../../markdown/entries/write-entry";
import { insertion } from "../../markdown/insertion";
import { applySplice, shifted, type Splice } from "../../markdown/lines";
import { stretchAround } from "../../markdown/sections";
import type { Campaigns } from "../campaigns";
import { resolve, withFacts } from "../replay/play";
import type { CampaignSnapshot } from "../state/campaign";
import { coverageAfter } from "../state/checkpoints";
import { planUnasked } from "../state/plan";
import { updateCheckpointSecrecy } from "./checkpoint-secrecy";
import type { Destination } from "./destination";
import { createNote } from "./notes";

/** What is to be done, and where its entry goes. */
export interface WriteJob extends Destination {
  request: Fields;
  /** For an action that no request can name. */
  action?: Action;
}

export interface Result {
  /** Empty if the campaign leaves such a cast out of the note. */
  id: string;
  outcome: string;
  markdown: string;
}

export interface Recorded extends Result {
  path: string;
  report: Report;
}

/** Plans afresh when its turn comes, so that costs are checked against the latest state, and writes once. */
export function record(campaigns: Campaigns, job: WriteJob, answerer: Answerer): Promise<Recorded> {
  return campaigns.enqueue(async () => {
    const { request, action, spot } = job;
    const campaign = await campaigns.of(job.path);
    const snapshot = await campaign.snapshot(request);
    const played = resolve(planUnasked(snapshot, request, action), request, answerer);
    const { report } = played;
    if (isLeftOut(report, request, snapshot))
      return { id: "", outcome: report.outcome, markdown: writeTrial(report), path: job.path, report };
    const memo = withFacts(played, snapshot, request);
    if (isCheckpoint(report)) memo.checkpoint = coverageAfter(campaign.path, snapshot.entries);
    const draft = { ...played, memo, id: campaigns.nextId(campaign) };
    if (job.newNote && !campaigns.hasNote(job.path)) await createNote(campaigns, job.path, "", job.newNote);
    let lines: string[] = [];
    const path = await campaigns.edit(job.path, (text) => {
      const splice = insertion(text, spot, (pad) => {
        const recorded = pad === USUAL_PADDING ? undefined : pad;
        lines = writeEntry({ ...draft, memo: { ...draft.memo, pad: recorded } });
        return lines;
      });
      return requireReadable(text, splice, draft.id);
    });
    // The entry is written, so a failure here must not offer to write it again. What is left is reported.
    if (isCheckpoint(report)) await updateCheckpointSecrecy(campaigns, campaign).catch(() => undefined);
    return {
      id: draft.id,
      outcome: draft.report.outcome,
      markdown: lines.join("\n"),
      path,
      report: draft.report,
    };
  });
}

/** An entry that changes something, or holds a remark or a phenomenon, is always written. */
function isLeftOut(report: Report, request: Fields, { ledger }: CampaignSnapshot): boolean {
  const isKnown = (change: Change): boolean =>
    change.kind === "mark" && ledger.account(change.subject).isMarked(change.item, change.mark) === change.on;
  return (
    !!report.routine && !request.has(NOTE.key) && !report.asides?.length && report.changes.every(isKnown)
  );
}

/** The last guard before a write: an entry that would not be read back is not written. */
export function requireReadable(text: string, splice: Splice, id: string): Splice {
  const around = stretchAround(text, splice.from, splice.to);
  const written = applySplice(around.text, shifted(splice, -around.offset));
  if (readEntries(written).entries.some((entry) => entry.id === id)) return splice;
  throw new Refusal("The entry would land inside a comment, a fence or HTML that is never closed.");
}
