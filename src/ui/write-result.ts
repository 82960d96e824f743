import { planIn } from "../campaign/state/plan";
import { record, type Recorded, type WriteJob } from "../campaign/write/record";
import { FORCE } from "../core/engine/keys";
import type { Report } from "../core/engine/report";
import { isCheckpoint } from "../core/ledger/changes";
import type { Answerer } from "../core/procedure/run";
import { noteName } from "../core/text/links";
import { describeFailure, orRefusal, Refusal } from "../core/text/refusal";
import { writeTrial } from "../markdown/entries/write-entry";
import { showSafeToArchive } from "./checkpoint";
import type { UiContext } from "./context";
import { showUnwritten } from "./dialogs/unwritten";

/** Why a result was not written, and the one thing that the GM can try next. */
interface Retry {
  why: string;
  label: string;
  job: WriteJob;
}

/** Dice that have been rolled stay on screen until their entry is written, or the GM lets them go. */
export async function writeResult(
  ui: UiContext,
  job: WriteJob,
  report: Report,
  answerer: Answerer,
): Promise<Recorded | undefined> {
  try {
    const recorded = await record(ui.campaigns, job, answerer);
    if (isCheckpoint(recorded.report)) ui.act(() => showSafeToArchive(ui, recorded.path));
    return recorded;
  } catch (error) {
    const retry = await retryFor(ui, job, error);
    const isTaken = await showUnwritten(ui, retry.why, writeTrial(report), retry.label);
    return isTaken ? writeResult(ui, retry.job, report, answerer) : undefined;
  }
}

async function retryFor({ campaigns }: UiContext, job: WriteJob, error: unknown): Promise<Retry> {
  const again = { why: describeFailure(error), label: "Try again", job };
  if (!(error instanceof Refusal)) {
    console.error(error);
    return again;
  }

  const { request, action } = job;
  const campaign = await campaigns.of(job.path);
  const snapshot = await campaign.snapshot(request);
  const plan = orRefusal(() => planIn(snapshot, request, action));
  if (plan instanceof Refusal) return again;
  if (plan.warnings?.length && !request.get(FORCE)) {
    const forced = { ...job, request: request.with({ [FORCE.key]: "yes" }) };
    return { why: plan.warnings.join(" "), label: "Write it anyway", job: forced };
  }

  // What is left is a place that cannot be found. In another campaign, the entry would cost someone else.
  const own = campaigns.currentPath(job.path);
  const path = campaigns.hasNote(own) ? own : campaigns.findSessionNote();
  if (path === undefined || (await campaigns.of(path)) !== campaign) return again;
  if (path === own && job.spot.after === "end") return again;
  const moved: WriteJob = { ...job, path, spot: { after: "end" } };
  return { why: again.why, label: `Write it at the end of ${noteName(path)}`, job: moved };
}
