import { isPlayedByGm } from "../../core/engine/actions/visitors";
import type { Fields } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import { SECRET } from "../../core/engine/keys";
import { splitList } from "../../core/text/links";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { casterIn, type CampaignSnapshot } from "../state/campaign";
import { actionIn } from "../state/plan";
import { playersLedger } from "./players-ledger";

/**
 * The enemy in a request whose secrecy is worth a word. Unless the request speaks of secrecy, that is one whom only
 * secret entries have named: one who is merely lined up is meant to be seen when they cast.
 */
export function unseenEnemyIn(request: Fields, snapshot: CampaignSnapshot): Caster | undefined {
  const isAsked = request.has(SECRET.key);
  if (!isAsked && !snapshot.entries.some(({ entry }) => entry.secret)) return undefined;
  return [casterIn(request, snapshot), ...fellowsIn(request, snapshot)].find((subject) => {
    if (!isEnemy(subject, snapshot)) return false;
    const { isKnown, isUnheardOf } = playersLedger(snapshot);
    return isAsked ? !isKnown(subject) : isUnheardOf({ subject });
  });
}

/** A form's request, which is secret if its caster is an enemy whom no open entry has named, unless the GM has said otherwise. */
export function withSecretKey(request: Fields, snapshot: CampaignSnapshot): Fields {
  const caster = request.has(SECRET.key) ? undefined : casterIn(request, snapshot);
  return isEnemy(caster, snapshot) && !playersLedger(snapshot).isKnown(caster)
    ? request.with({ [SECRET.key]: "yes" })
    : request;
}

/** Someone who is only taken for an NPC may be a player's fighter, so their note or their entries must say so. */
export function isEnemy(caster: Caster | undefined, snapshot: CampaignSnapshot): caster is Caster {
  return !!caster && !snapshot.isInParty(caster) && isPlayedByGm(caster, snapshot);
}

/** Those who act beside its caster, as in a ritual. */
function fellowsIn(request: Fields, snapshot: CampaignSnapshot): (Caster | undefined)[] {
  const action = orRefusal(() => actionIn(snapshot, request));
  return (action instanceof Refusal ? [] : action.inputs)
    .flatMap(({ key, control }) => (control.kind === "casters" ? request.items(key) : []))
    .flatMap(splitList)
    .map(snapshot.readableCaster);
}
