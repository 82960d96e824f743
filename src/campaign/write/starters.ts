import { HOUSE_RULES } from "../../core/engine/addition";
import { GAME_PROPERTY } from "../../core/engine/find-game";
import { noteName, parseLink } from "../../core/text/links";
import type { Starter } from "../../games/custom/starters/starters";
import { SYSTEM_BLOCK } from "../../games/custom/syntax/system";
import { fieldsOf, NONE, readProperties } from "../../markdown/properties";
import { writeTable } from "../../markdown/tables/write-table";
import type { Campaigns } from "../campaigns";
import { folderOf } from "../index/note-index";
import { createReference, setProperty } from "./notes";

function starterNote({ about, text, table }: Starter): string {
  const [block, rest] = text.split("\n---\n");
  const below = table ? `#${writeTable(table)}` : rest;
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
  const { path: campaignPath } = await campaigns.of(ownerPath);
  const stem = folderOf(campaignPath) + starter.name;
  const isThere =
    campaigns.hasNote(`${stem}.md`) && (await campaigns.readNote(`${stem}.md`)).includes(SYSTEM_BLOCK);
  const path = isThere ? `${stem}.md` : await createReference(campaigns, stem, starterNote(starter));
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
