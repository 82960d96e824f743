import { casterIn, type CampaignSnapshot } from "../campaign/state/campaign";
import type { FieldValues } from "../core/engine/fields";
import type { Action, Game } from "../core/engine/game";
import { CASTER, distinctName } from "../core/engine/keys";
import type { UiContext } from "./context";
import { npcKeyFor } from "./npc-key";
import { isAble } from "./party-first";

/** A form opens on whoever's tile is pressed, if they can take the action. `game` is the action's, if it has one. */
export function chosenCasterFor(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  action: Action,
  game?: Game,
): FieldValues {
  const chosen = casterIn(ui.screen.cast, snapshot);
  if (!chosen || (game && chosen.game !== game)) return {};
  if (!action.inputs.includes(CASTER) || !isAble(chosen, action, snapshot)) return {};
  return { [CASTER.key]: distinctName(chosen, snapshot), ...npcKeyFor(chosen, snapshot) };
}
