import { playersLedger } from "../campaign/players/players-ledger";
import { casterIn, type CampaignSnapshot } from "../campaign/state/campaign";
import { rollOnTable } from "../core/engine/actions/roll";
import { isPlayedByGm, isTakenForNpc } from "../core/engine/actions/visitors";
import type { FieldValues } from "../core/engine/fields";
import type { Action, Caster, Game } from "../core/engine/game";
import { CASTER, distinctName, SECRET } from "../core/engine/keys";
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
  const secret = isUnseen(chosen, snapshot) ? { [SECRET.key]: "yes" } : {};
  return { [CASTER.key]: distinctName(chosen, snapshot), ...npcKeyFor(chosen, snapshot), ...secret };
}

/** An enemy whom no open entry has named, as in an ambush. */
function isUnseen(caster: Caster, snapshot: CampaignSnapshot): boolean {
  const isEnemy = isPlayedByGm(caster, snapshot) || isTakenForNpc(caster, snapshot);
  return isEnemy && !snapshot.isInParty(caster) && !playersLedger(snapshot).isKnown(caster);
}
