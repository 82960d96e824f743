import type { Fields } from "./fields";
import type { Caster } from "./game";
import { flagInput, type Input } from "./inputs";
import { NPC } from "./keys";
import type { Fact, Labelled } from "./reading";
import { orRefusal, Refusal } from "../text/refusal";

export const SHEET_NPC = flagInput({ key: "magic-npc", label: "Non-player character" });

const TAGS = /^#[^\s,]+(?:,? #[^\s,]+)*$/;
const NPC_TAG = /(?:^|[\s#/])(?:npcs?|nscs?|pnjs?|non[- ]?player[- _]?characters?)\b/i;
const NO_PLAYER =
  /^(?:false|no(?:ne|body)?|n\/?a|unknown|tbd|npc|(?:the )?(?:[dg]m|(?:dungeon|game) ?master)|[-–—?]*)$/i;
const PLAYER_TAG = /(?:^|[#/])(?:pcs?|player(?:[- _]?characters?)?)$/im;

/** What the request says, else what the caster's note says. A bare name is a player's character. */
export function isNpc(caster: Caster | undefined, request?: Fields): boolean {
  return flagIn(request, NPC) ?? isNpcSheet(caster?.sheet);
}

export function isNpcSheet(sheet: Fields | undefined): boolean {
  return flagIn(sheet, SHEET_NPC) ?? false;
}

/** Whether their note says that a player has them. */
export function hasPlayer(caster: Caster): boolean {
  return flagIn(caster.sheet, SHEET_NPC) === false;
}

/** The fact that makes a note an NPC's. */
export function npcFactIn(facts: readonly Fact[]): Fact | undefined {
  return facts.find(({ key, items }) => key === SHEET_NPC.key && items[0] === "true");
}

/** A stat block is an NPC's, and so is a note that is tagged as one, unless it names a player or is tagged as a player's. */
export function npcFact(
  values: readonly Labelled[],
  isOwn: (value: Labelled) => boolean,
  { isCreature, challenge }: { isCreature: boolean; challenge?: Labelled },
): Fact[] {
  const tags = values.filter(({ key }) => /^(?:tags?|type|role|noteicon)$/.test(key));
  const stated = tags.find(({ value }) => NPC_TAG.test(value));
  const player =
    (stated ? undefined : tags.find(({ value }) => PLAYER_TAG.test(value))) ??
    values.find((each) => each.key === "player" && isOwn(each) && !NO_PLAYER.test(each.value));
  const tag = stated ?? (player ? undefined : values.find(isNpcTagLine));
  // A stat block that is also marked as an NPC's has the GM for its player.
  if (player && !(isCreature && tag)) return [{ key: SHEET_NPC.key, items: ["false"], line: player.line }];
  if (!(isCreature || tag)) return [];
  const source = challenge ?? tag;
  return [{ key: SHEET_NPC.key, items: ["true"], line: (source ?? values[0])?.line, isGuess: !source }];
}

/** Under a heading, a line of tags may be about somebody whom they know. */
function isNpcTagLine({ form, label, value, within }: Labelled): boolean {
  const tags = form === "text" && !label && within.length === 0 && TAGS.test(value) ? value.split(/,? /) : [];
  return tags.some((tag) => NPC_TAG.test(tag)) && !tags.some((tag) => PLAYER_TAG.test(tag));
}

/** An unreadable flag is reported with the rest of its sheet or request. */
function flagIn(fields: Fields | undefined, input: Input<boolean>): boolean | undefined {
  const flag = orRefusal(() => fields?.get(input));
  return flag instanceof Refusal ? undefined : flag;
}
