import type { Fields } from "./fields";
import type { Caster } from "./game";
import { flagInput, type Input } from "./inputs";
import { NPC } from "./keys";
import type { Fact } from "./reading";
import { orRefusal, Refusal } from "../text/refusal";

export const SHEET_NPC = flagInput({ key: "magic-npc", label: "Non-player character" });

/** What the request says, else what the caster's note says. A bare name is a player's character. */
export function isNpc(caster: Caster | undefined, request?: Fields): boolean {
  return flagIn(request, NPC) ?? flagIn(caster?.sheet, SHEET_NPC) ?? false;
}

/** Whether their note says that a player has them. */
export function hasPlayer(caster: Caster): boolean {
  return flagIn(caster.sheet, SHEET_NPC) === false;
}

/** The fact that makes a note an NPC's. */
export function npcFactIn(facts: readonly Fact[]): Fact | undefined {
  return facts.find(({ key, items }) => key === SHEET_NPC.key && items[0] === "true");
}

/** An unreadable flag is reported with the rest of its sheet or request. */
function flagIn(fields: Fields | undefined, input: Input<boolean>): boolean | undefined {
  const flag = orRefusal(() => fields?.get(input));
  return flag instanceof Refusal ? undefined : flag;
}
