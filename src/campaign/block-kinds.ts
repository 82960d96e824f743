import { rollOnTable, TABLE } from "../core/engine/actions/roll";
import { HOUSE_RULES_KEY } from "../core/engine/addition";
import type { Fields } from "../core/engine/fields";
import { flagInput, listInput, numberInput, textInput } from "../core/engine/inputs";
import { CASTER, GAME, PLACE, SPELL } from "../core/engine/keys";
import { checkKeys } from "../core/engine/plan/find-action";
import { Refusal } from "../core/text/refusal";
import { readRequest } from "../markdown/request";

export const CAST_BLOCK = "magic-cast";
export const ROLL_BLOCK = "magic-roll";
export const COMPONENTS_BLOCK = "magic-components";
export const EFFECTS_BLOCK = "magic-effects";
export const PARTY_BLOCK = "magic-party";
export const ODDS_BLOCK = "magic-odds";
export const BLOCKS = [ODDS_BLOCK, CAST_BLOCK, ROLL_BLOCK, COMPONENTS_BLOCK, EFFECTS_BLOCK, PARTY_BLOCK];

export const SPELLS = listInput({ key: "spells", label: "Spells" }, "spells");
export const WANT = numberInput({ key: "want", label: "Castings to keep in stock" }, 1, 1000);
export const PLAYERS = flagInput({ key: "players", label: "For players' eyes" });
export const ACROSS = textInput({ key: "across", label: "The number to vary" });
export const VERSUS = textInput({ key: "versus", label: "Other rules to compare with" });

/** The keys of the blocks that only show things. The others take their action's. */
export const DISPLAY_KEYS = new Map([
  [COMPONENTS_BLOCK, [CASTER, SPELLS, WANT, PLAYERS]],
  [EFFECTS_BLOCK, [CASTER, PLACE, PLAYERS]],
  [PARTY_BLOCK, [PLAYERS]],
  [ODDS_BLOCK, [CASTER, ACROSS, VERSUS, GAME, HOUSE_RULES_KEY, SPELL]],
]);

export function readBlock(language: string, body: string): Fields {
  if (language === ROLL_BLOCK) return readRequest(body, TABLE.key).with({ action: rollOnTable.id });
  const request = readRequest(body);
  // It also takes the keys of any cast, which its game checks.
  if (language === ODDS_BLOCK) return request;
  const keys = DISPLAY_KEYS.get(language);
  if (keys) checkKeys(request, keys);
  else if (request.all.length === 0)
    throw new Refusal("This block is empty. Add lines such as 'caster: Mira' and 'spell: Fireball'.");
  return request;
}
