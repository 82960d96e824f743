import { Notice } from "obsidian";
import { remainsOf } from "../../campaign/reports/settlements";
import type { Campaign } from "../../campaign/state/campaign";
import { amend, Doubts, type AmendJob } from "../../campaign/write/amend";
import { UiContext } from "../context";
import { confirm } from "./confirm";

/** Amends an entry, asking first about any doubt that the GM has not `seen`. Resolves false if they decline. */
export async function amendOrAsk(
  ui: UiContext,
  campaign: Campaign,
  job: AmendJob,
  { seen = [], writesTo }: { seen?: readonly string[]; writesTo?: string },
): Promise<boolean> {
  const outcome = (): string | undefined => campaign.copiesOf(job.id)[0]?.entry.outcome;
  const before = outcome();
  try {
    await amend(ui.campaigns, campaign, { ...job, doubtsOverdrafts: true });
  } catch (error) {
    if (!(error instanceof Doubts)) throw error;
    const unseen = error.doubts.filter((doubt) => !seen.includes(doubt));
    const ways = [{ label: "Amend anyway" }];
    if (unseen.length > 0 && !(await confirm(ui, "Amend this entry?", unseen, ways, writesTo))) return false;
    await amend(ui.campaigns, campaign, { ...job, force: true });
  }
  const snapshot = await campaign.snapshot();
  const remains = outcome() === before ? [] : remainsOf(snapshot, job.id);
  if (remains.length > 0) new Notice(remains.join(" "));
  return true;
}
