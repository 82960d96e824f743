import { casterIn, type CampaignSnapshot } from "../campaign/state/campaign";
import { rollOnTable } from "../core/engine/actions/roll";
import type { FieldValues } from "../core/engine/fields";
import type { Action, Game } from "../core/engine/game";
import { CASTER, distinctName } from "../core/engine/keys";
import { isPresent } from "../core/engine/world";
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
  // A roll needs no caster, and must not announce a monster that the GM has only looked at.
  if (action === rollOnTable && !isPresent(chosen, snapshot)) return {};
  return { [CASTER.key]: distinctName(chosen, snapshot), ...npcKeyFor(chosen, snapshot) };
}
