import { linesOfEntry, withSecrecy } from "../../markdown/entries/edit-entry";
import { withPhenomena } from "../../markdown/entries/hidden-phenomena";
import type { Campaigns } from "../campaigns";
import type { Campaign } from "../state/campaign";
import { amendable, rewriteEntry } from "./amend";
import type { Result } from "./record";

export type Hideable = "entry" | "phenomenon";

/** Keeps an entry or only its phenomenon from the players, or shows it to them. Undo takes this back. */
export function setHidden(
  campaigns: Campaigns,
  campaign: Campaign,
  { id, part, hidden }: { id: string; part: Hideable; hidden: boolean },
): Promise<Result> {
  return campaigns.enqueue(async () => {
    const { found } = await amendable(campaigns, campaign, id);
    const lines = (part === "entry" ? withSecrecy : withPhenomena)(linesOfEntry(found), hidden);
    return rewriteEntry(campaigns, campaign, { found, lines });
  });
}
