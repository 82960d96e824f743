import { HOUSE_RULES } from "../../core/engine/addition";
import type { Fields } from "../../core/engine/fields";
import { GAME_PROPERTY } from "../../core/engine/find-game";
import { noteName, parseLink } from "../../core/text/links";
import type { Starter } from "../../games/custom/starters/starters";
import { SYSTEM_BLOCK } from "../../games/custom/syntax/system";
import { fieldsOf, NONE, readProperties } from "../../markdown/properties";
import { writeTable } from "../../markdown/tables/write-table";
import type { Campaigns } from "../campaigns";
import { folderOf } from "../index/note-index";
import { EXTEND, REPLACE } from "../state/tables";
import { createReference, setProperty } from "./notes";

/** Where the campaign has its own version of the starter's table, the note rolls on that and needs no copy. */
function starterNote({ about, text, table }: Starter, rulings: Fields): string {
  const own = table && [REPLACE, EXTEND].some((key) => rulings.has(key + table.id)) ? table.id : undefined;
  const [block, rest] = (own ? text.replace(`[[#^${own}]]`, own) : text).split("\n---\n");
  const below = table && !own ? `#${writeTable(table)}` : rest;
  return [about, "", "```" + SYSTEM_BLOCK, block, "```", "", below].join("\n");
}

/**
 * Has a campaign or a caster play by a starter, through a property of their note. The starter is written beside
 * the campaign's note, unless it is there already. Gives its path.
 */
export async function adoptStarter(
  campaigns: Campaigns,
  starter: Starter,
  ownerPath: string,
): Promise<string> {
  const { campaign, rulings } = await campaigns.snapshot(ownerPath);
  const stem = folderOf(campaign.path) + starter.name;
  const isThere =
    campaigns.hasNote(`${stem}.md`) && (await campaigns.readNote(`${stem}.md`)).includes(SYSTEM_BLOCK);
  const path = isThere ? `${stem}.md` : await createReference(campaigns, stem, starterNote(starter, rulings));
  await campaigns.refresh();
  const link = `[[${campaigns.linkTo(path)}]]`;
  if (!starter.addsTo) await setProperty(campaigns, ownerPath, GAME_PROPERTY, link);
  else {
    const properties = fieldsOf(readProperties(await campaigns.readNote(ownerPath), campaigns.store.yaml));
    const others = (properties.get(HOUSE_RULES) ?? []).filter(
      (each) => each !== NONE && noteName(parseLink(each)?.target ?? each) !== noteName(path),
    );
    await setProperty(campaigns, ownerPath, HOUSE_RULES.key, [...others, link]);
  }
  return path;
}
