import type { CampaignSnapshot } from "../campaign/state/campaign";
import { isVisitor } from "../core/engine/actions/visitors";
import type { Action, Caster } from "../core/engine/game";
import { isNpc } from "../core/engine/npc";
import { orRefusal } from "../core/text/refusal";

export function isPlayedByGm(caster: Caster, snapshot: CampaignSnapshot): boolean {
  return isNpc(caster) || isVisitor(caster, snapshot);
}

/** The order of every list of casters, so that an enemy's arrival moves nobody's button. */
export function partyFirst(snapshot: CampaignSnapshot): Caster[] {
  const rank = (caster: Caster): number => Number(isPlayedByGm(caster, snapshot));
  return [...snapshot.casters].sort((a, b) => rank(a) - rank(b));
}

/** Those who could take an action just now. One whose note is at fault stays, so that the form can say why. */
export function castersFor({ isFor }: Action, snapshot: CampaignSnapshot): Caster[] {
  return partyFirst(snapshot).filter((caster) => orRefusal(() => isFor?.(caster, snapshot)) !== false);
}
