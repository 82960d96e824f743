import { TABLE } from "../../core/engine/actions/roll";
import { Fields } from "../../core/engine/fields";
import { SECRET } from "../../core/engine/keys";
import { formatDie, type Table } from "../../core/tables/table";
import { parseLink } from "../../core/text/links";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import { plainText } from "../../markdown/plain-text";
import { tablePartsIn } from "../../markdown/tables/read-table";
import type { Campaigns } from "../campaigns";
import { relinked } from "../replay/recorded";
import type { Campaign, CampaignSnapshot } from "../state/campaign";
import { recentRequests } from "./recent-casts";

const MOST_RECENT_TABLES = 6;

/** Links to the GM's own tables that were rolled lately, the latest first. */
export function recentTables(snapshot: CampaignSnapshot): string[] {
  const tables = [...recentRequests(snapshot)].flatMap((request) => request.text(TABLE.key) ?? []);
  const links = [...new Set(tables)].map((table) => relinked(snapshot.campaign, table));
  return [...new Set(links)]
    .filter((link) => parseLink(link) && snapshot.config.tables.pathOf(link))
    .slice(0, MOST_RECENT_TABLES);
}

/** Whether the latest roll on a table, if it is among the recent entries, is kept from the players. */
export function wasRolledInSecret(snapshot: CampaignSnapshot, link: string): boolean {
  const isOnIt = (request: Fields): boolean =>
    relinked(snapshot.campaign, request.text(TABLE.key) ?? "") === link;
  return !![...recentRequests(snapshot)].find(isOnIt)?.get(SECRET);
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

/** The table that a link leads to, and the campaign with it loaded. */
export async function tableAt(
  campaign: Campaign,
  link: string,
): Promise<{ table: Table | Refusal; snapshot: CampaignSnapshot }> {
  const snapshot = await campaign.snapshot(Fields.of({ [TABLE.key]: link }));
  return { table: orRefusal(() => snapshot.table(link)), snapshot };
}

/**
 * Each of a file's tables that can be rolled, with its first row if its name is another's too. `target` is what a link
 * to the file holds.
 */
export async function tablesIn(
  { campaign }: CampaignSnapshot,
  path: string,
  target: string,
): Promise<{ name: string; link: string }[]> {
  const { store } = campaign.noteCache;
  const found: { table: Table; link: string }[] = [];
  for (const part of tablePartsIn({ path, text: await store.read(path) }, store, true)) {
    if (part instanceof Refusal) continue;
    const link = `[[${target}${part && `#${part}`}]]`;
    const { table } = await tableAt(campaign, link);
    if (!(table instanceof Refusal)) found.push({ table, link });
  }
  return found.map(({ table, link }) => {
    const { name, rows } = table;
    const hasNamesake = found.some((other) => other.table !== table && other.table.name === name);
    const first = excerpt(plainText(rows[0]?.text ?? ""));
    return { name: hasNamesake ? `${name} · ${formatDie(table)} · ${first}` : name, link };
  });
}

/** Each property by which the campaign plays with a file's table, and its value with a link to `copy` instead. */
export function propertiesUsing(
  { rulings, config: { tables } }: CampaignSnapshot,
  path: string,
  table: Table,
  copy: string,
): { key: string; links: string | string[] }[] {
  // Several links may lead to one table, and give it different names.
  const rowsOf = ({ rows }: Table): string => rows.map(({ from, text }) => `${from} ${text}`).join("\n");
  const isIt = (link: string): boolean => {
    const used = tables.overrides.includes(link) && tables.pathOf(link) === path && tables.loaded.get(link);
    return !!used && !(used instanceof Refusal) && rowsOf(used) === rowsOf(table);
  };
  return rulings.all
    .filter(({ items }) => items.some(isIt))
    .map(({ key, items }) => ({
      key,
      links: items.length > 1 ? items.map((link) => (isIt(link) ? copy : link)) : copy,
    }));
}
