import { TABLE } from "../../core/engine/actions/roll";
import { parseLink } from "../../core/text/links";
import type { Campaigns } from "../campaigns";
import type { CampaignSnapshot } from "../state/campaign";
import { recentRequests } from "./recent-casts";

const MOST_RECENT_TABLES = 6;

/** Links to the GM's own tables that were rolled lately, the latest first. */
export function recentTables(snapshot: CampaignSnapshot): string[] {
  const tables = [...recentRequests(snapshot)].flatMap((request) => request.text(TABLE.key) ?? []);
  return [...new Set(tables)].filter((table) => parseLink(table)).slice(0, MOST_RECENT_TABLES);
}

/** The files that could hold a table. Reads none. */
export function tableFiles({ store, noteCache }: Campaigns, { campaign }: CampaignSnapshot): string[] {
  const { index } = noteCache;
  return store
    .paths()
    .filter(
      (path) => (index.roleOf(path) ?? "reference") === "reference" && index.isVisible(path, campaign.path),
    );
}
