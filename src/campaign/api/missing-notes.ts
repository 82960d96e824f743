import { Refusal } from "../../core/text/refusal";
import type { Campaigns } from "../campaigns";
import type { Campaign } from "../state/campaign";
import { archivedNotes } from "../state/checkpoints";

// Only a path's folder decides its campaign, so a script may name a note that it is about to make.

/** Refuses a missing note that would be in none of the vault's campaigns, unless play goes on outside them. */
export async function campaignAt(campaigns: Campaigns, path: string): Promise<Campaign> {
  const campaign = await campaigns.of(path);
  if (campaign.path || !campaigns.hasCampaigns || exists(campaigns, path)) return campaign;
  const archived = archivedNotes(campaigns.noteCache);
  if ((await campaign.snapshot()).entries.some((each) => !archived.has(each.path))) return campaign;
  throw missing(path);
}

/** A missing note may be outside its caster's campaign, and the refusal would then be about their sheet. */
export async function namingMissingNote<Result>(
  campaigns: Campaigns,
  path: string,
  write: () => Promise<Result>,
): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    throw error instanceof Refusal && !exists(campaigns, path) ? missing(path) : error;
  }
}

function exists(campaigns: Campaigns, path: string): boolean {
  return campaigns.hasNote(campaigns.currentPath(path));
}

function missing(path: string): Refusal {
  return new Refusal(
    `The note ${path} does not exist, or has been deleted. Give its whole path, with '.md'.`,
  );
}
