import { isPlayedByGm } from "../../core/engine/actions/visitors";
import type { Fields } from "../../core/engine/fields";
import type { Caster } from "../../core/engine/game";
import { CASTER, SECRET, SPELL, TARGET } from "../../core/engine/keys";
import { noteName, splitList } from "../../core/text/links";
import { recordedRequest } from "../replay/recorded";
import { casterIn, type CampaignSnapshot } from "../state/campaign";
import { playersLedger } from "./players-ledger";

/** Whether a request's caster is an enemy whom no open entry has named, as in an ambush. */
export function isByUnseen(request: Fields, snapshot: CampaignSnapshot): boolean {
  const enemy = enemyIn(request, snapshot);
  return !!enemy && !playersLedger(snapshot).isKnown(enemy) && !isNamedOpenly(enemy, snapshot);
}

/** Whether only secret entries have named them. One who is merely lined up is meant to be seen when they cast. */
export function isByHidden(request: Fields, snapshot: CampaignSnapshot): boolean {
  const enemy = snapshot.entries.some(({ entry }) => entry.secret) && enemyIn(request, snapshot);
  return (
    !!enemy && playersLedger(snapshot).isUnheardOf({ subject: enemy }) && !isNamedOpenly(enemy, snapshot)
  );
}

/** A form's request, which is secret if it would give an enemy away, unless the GM has said otherwise. */
export function withSecretKey(request: Fields, snapshot: CampaignSnapshot): Fields {
  return !request.has(SECRET.key) && isByUnseen(request, snapshot)
    ? request.with({ [SECRET.key]: "yes" })
    : request;
}

/** Someone who is only taken for an NPC may be a player's fighter, so their note or their entries must say so. */
function enemyIn(request: Fields, snapshot: CampaignSnapshot): Caster | undefined {
  const caster = casterIn(request, snapshot);
  return caster && !snapshot.isInParty(caster) && isPlayedByGm(caster, snapshot) ? caster : undefined;
}

/** A cantrip changes no count, and nor does being a target. */
function isNamedOpenly(enemy: Caster, snapshot: CampaignSnapshot): boolean {
  const isEnemy = (name: string): boolean => snapshot.ledger.isSame(snapshot.readableCaster(name), enemy);
  return playersLedger(snapshot).entries.some(({ entry, isSecret }) => {
    const request =
      !isSecret && entry.memo?.includes(noteName(enemy.name)) && recordedRequest(entry)?.request;
    if (!request || !request.has(SPELL.key)) return false;
    return [request.text(CASTER.key) ?? "", ...splitList(request.text(TARGET.key) ?? "")].some(isEnemy);
  });
}
