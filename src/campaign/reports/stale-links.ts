import type { Fields } from "../../core/engine/fields";
import { CASTER, SPELL, nameOrLink } from "../../core/engine/keys";
import { noteName, parseLink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import type { Campaigns } from "../campaigns";
import type { CampaignSnapshot } from "../state/campaign";

/** A link in a block that leads nowhere. Obsidian does not update links inside fences on a rename. */
export interface StaleLink {
  key: string;
  link: string;
  /** What it might be mended to: the renamed note if we saw that happen, else the casters. */
  mends: string[];
}

export function staleLinksIn(
  request: Fields,
  snapshot: CampaignSnapshot,
  { noteCache }: Campaigns,
): StaleLink[] {
  return request.all.flatMap(({ key, items: [link = ""] }) => {
    const { target, part } = parseLink(link) ?? {};
    if (!target || noteCache.index.resolve(target, snapshot.campaign.path)) return [];
    if (request.text(SPELL.key) === link && snapshot.spellbook(snapshot.game.id).find(link)) return [];
    const renamed = [...noteCache.renamed]
      .filter(
        ([old, now]) => foldName(noteName(old)) === foldName(noteName(target)) && noteCache.store.has(now),
      )
      .map(([, now]) => `[[${noteCache.index.linkTo(now)}${part ? `#${part}` : ""}]]`);
    const casters = request.text(CASTER.key) === link ? snapshot.casters.filter((caster) => caster.link) : [];
    return [{ key, link, mends: renamed.length > 0 ? renamed : casters.slice(0, 8).map(nameOrLink) }];
  });
}
