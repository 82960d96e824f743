import type { Fields } from "../../core/engine/fields";
import { CASTER, SPELL, nameOrLink } from "../../core/engine/keys";
import { noteName, parseLink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import type { Campaigns } from "../campaigns";
import type { Scene } from "../state/campaign";

/** A link in a block that leads nowhere. Obsidian does not update links inside fences on a rename. */
export interface StaleLink {
  key: string;
  link: string;
  /** What it might be mended to: the renamed note if we saw that happen, else the casters. */
  mends: string[];
}

export function staleLinksIn(request: Fields, scene: Scene, { library }: Campaigns): StaleLink[] {
  return request.all.flatMap(({ key, items: [link = ""] }) => {
    const { target, part } = parseLink(link) ?? {};
    if (!target || library.directory.resolve(target, scene.chronicle.path)) return [];
    if (request.text(SPELL.key) === link && scene.spellbook(scene.game.id).find(link)) return [];
    const renamed = [...library.renamed]
      .filter(
        ([old, now]) => foldName(noteName(old)) === foldName(noteName(target)) && library.store.has(now),
      )
      .map(([, now]) => `[[${library.directory.linkTo(now)}${part ? `#${part}` : ""}]]`);
    const casters = request.text(CASTER.key) === link ? scene.casters.filter((caster) => caster.link) : [];
    return [{ key, link, mends: renamed.length > 0 ? renamed : casters.slice(0, 8).map(nameOrLink) }];
  });
}
