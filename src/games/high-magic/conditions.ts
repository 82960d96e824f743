import { conditionsWith } from "../../core/engine/conditions";
import type { Fields } from "../../core/engine/fields";
import type { World } from "../../core/engine/game";
import type { Effect } from "../../core/ledger/effects";
import type { HighSpell } from "./spells";

// The rules by which an effect bears on High Magic, beyond those of every game.

const HARDER = "one grade harder";
const SUMMONING_HARDER = "summoning one grade harder";

export const CONDITIONS = [HARDER, SUMMONING_HARDER];

/** Each of these makes the casting roll one grade harder. A summoning is High Magic too. */
export function hardenedBy(spell: HighSpell, request: Fields, world: World): Effect[] {
  return conditionsWith(request, world, HARDER, ...(spell.summons ? [SUMMONING_HARDER] : []));
}
