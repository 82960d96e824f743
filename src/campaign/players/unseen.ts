import { isPlayedByGm } from "../../core/engine/actions/visitors";
import type { Fields } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import { SECRET } from "../../core/engine/keys";
import { casterIn, type CampaignSnapshot } from "../state/campaign";
import { playersLedger } from "./players-ledger";

/** Whether a request's caster is an enemy whom no open entry has named, as in an ambush. */
export function isByUnseen(request: Fields, snapshot: CampaignSnapshot): boolean {
  const enemy = enemyIn(request, snapshot);
  return !!enemy && !playersLedger(snapshot).isKnown(enemy);
}

/** Whether only secret entries have named them. One who is merely lined up is meant to be seen when they cast. */
export function isByHidden(request: Fields, snapshot: CampaignSnapshot): boolean {
  const enemy = snapshot.entries.some(({ entry }) => entry.secret) && enemyIn(request, snapshot);
  return !!enemy && playersLedger(snapshot).isUnheardOf({ subject: enemy });
}

/** A form's request, which is secret if it would give an enemy away, unless the GM has said otherwise. */
export function withSecretKey(request: Fields, snapshot: CampaignSnapshot): Fields {
  return !request.has(SECRET.key) && isByUnseen(request, snapshot)
    ? request.with({ [SECRET.key]: "yes" })
    : request;
}

function enemyIn(request: Fields, snapshot: CampaignSnapshot): Caster | undefined {
  const caster = casterIn(request, snapshot);
  return caster && !snapshot.isInParty(caster) && isPlayedByGm(caster, snapshot, request)
    ? caster
    : undefined;
}
