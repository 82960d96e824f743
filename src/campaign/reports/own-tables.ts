import { TABLE } from "../../core/engine/actions/roll";
import { isNote, parseLink } from "../../core/text/links";
import type { Campaigns } from "../campaigns";
import { recordedRequest } from "../replay/recorded";
import type { CampaignSnapshot } from "../state/campaign";

const RECENT_ENTRIES = 200;
const MOST_RECENT_TABLES = 6;

/** Links to the GM's own tables that were rolled lately, the latest first. */
export function recentTables({ entries }: CampaignSnapshot): string[] {
  const links = entries.slice(-RECENT_ENTRIES).flatMap(({ entry }) => {
    const table = recordedRequest(entry)?.request.text(TABLE.key);
    return table && parseLink(table) ? table : [];
  });
  return [...new Set(links.reverse())].slice(0, MOST_RECENT_TABLES);
}

/** The files that could hold a table. Reads none. */
export function tableFiles({ store, noteCache }: Campaigns, { campaign }: CampaignSnapshot): string[] {
  const { index } = noteCache;
  return [...store.paths()].filter(
    (path) =>
      (isNote(path) || /\.(?:txt|[ct]sv)$/i.test(path)) &&
      (index.roleOf(path) ?? "reference") === "reference" &&
      index.isVisible(path, campaign.path),
  );
}
