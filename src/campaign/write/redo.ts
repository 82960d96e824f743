import { asRefusal, Refusal } from "../../core/text/refusal";
import type { Campaigns } from "../campaigns";
import { dependsOnItsPlace, obstacleTo } from "../replay/retrial";
import { describeDependents, knockOnOf } from "../replay/knock-on";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import { digestOf, historyOf, type Undone } from "./history";
import { onlyCopy, overdraftsAfter, revise, rewritesFor, upToDate } from "./revise";

const OUT_OF_TURN = "It would count before the entries that have been made since. Do it again instead.";

export function redoLabel(campaign: Campaign): string | undefined {
  return historyOf(campaign).undone.at(-1)?.label;
}

/** Puts back what was last undone, if it can still be paid for. Gives its label. */
export function redo(campaigns: Campaigns, campaign: Campaign): Promise<string> {
  return campaigns.enqueue(async () => {
    const { undone, amendments } = historyOf(campaign);
    const last = undone.at(-1);
    if (!last) throw new Refusal("There is nothing to redo.");
    try {
      const snapshot = await campaign.snapshot();
      last.back = upToDate(campaign, last.back);
      await requireRedoable(campaigns, snapshot, last);
      const after = campaign.latestEntry;
      const back = await revise(campaigns, campaign, last.back);
      if (back.rewrite && after)
        amendments.push({ id: back.rewrite.entry.id, after, back, isRound: last.isRound });
    } catch (error) {
      // A failed write is worth another try. A refusal would only come again.
      const refusal = asRefusal(error);
      undone.pop();
      throw refusal;
    }
    undone.pop();
    return last.label;
  });
}

async function requireRedoable(
  campaigns: Campaigns,
  snapshot: CampaignSnapshot,
  { label, back, overdrafts, digest, stamp, isRound }: Undone,
): Promise<void> {
  const { campaign } = snapshot;
  const refuse = (why: string): never => {
    throw new Refusal(`'${label}' cannot be redone. ${why}`);
  };
  const { restore = [], rewrite } = back;
  for (const { entry, path } of restore) {
    if (campaign.copiesOf(entry.id).length > 0) throw new Refusal(`'${label}' is already back.`);
    if ((await campaigns.of(path)) !== campaign) refuse("Its note has moved to another campaign.");
  }
  const returning = (rewrite ? [rewrite] : restore).map(({ entry }) => entry);
  if (returning[0] && digestOf(snapshot.entries) !== digest) {
    const present = rewrite && onlyCopy(campaign, rewrite.entry.id).entry;
    const knockOn = present && (await knockOnOf(snapshot, present, rewrite.entry.changes));
    if (knockOn) back.others = await rewritesFor(campaigns, campaign, knockOn);
    const newer = knockOn?.dependents.filter(({ id }) => !back.remove?.includes(id)) ?? [];
    if (newer.length > 0) refuse(describeDependents(newer));
    const obstacle = !rewrite && (await obstacleTo(snapshot, returning[0]));
    if (obstacle) refuse(obstacle);
    const hasNewer = (campaign.latestEntry?.stamp ?? 0) > stamp;
    if (hasNewer && (rewrite ? isRound : dependsOnItsPlace(snapshot, returning[0], stamp)))
      refuse(OUT_OF_TURN);
  }
  const [overdraft] = overdraftsAfter(snapshot, back, returning, overdrafts);
  if (overdraft) refuse(overdraft);
}
