import type { CampaignSnapshot } from "../campaign/state/campaign";
import { isPlayedByGm } from "../core/engine/actions/visitors";
import type { Action, Caster } from "../core/engine/game";
import { distinctName } from "../core/engine/keys";
import { shownName } from "../core/engine/shown-name";
import type { Subject } from "../core/ledger/changes";
import { foldName } from "../core/text/names";
import { orRefusal } from "../core/text/refusal";
import { writeSubject } from "../markdown/entries/change-lines";

/** The order of every list of casters, so that an enemy's arrival moves nobody's button. */
export function partyFirst(snapshot: CampaignSnapshot): Caster[] {
  const rank = (caster: Caster): number => Number(isPlayedByGm(caster, snapshot));
  return [...snapshot.casters].sort((a, b) => rank(a) - rank(b));
}

/** Their name on a button. It has a folder only if another caster in the scene would have the same. */
export function labelOf(caster: Caster, snapshot: CampaignSnapshot): string {
  const name = shownName(caster);
  const isRival = (other: Caster): boolean =>
    foldName(shownName(other)) === foldName(name) && !snapshot.ledger.isSame(other, caster);
  return snapshot.casters.some(isRival) ? distinctName(caster, snapshot) : name;
}

/** Whom an effect is on, as their button has it. */
export function subjectLabel(subject: Subject, snapshot: CampaignSnapshot): string {
  const caster = snapshot.casters.find((each) => snapshot.ledger.isSame(each, subject));
  return caster ? labelOf(caster, snapshot) : snapshot.shownName(subject);
}

/** An entry's title with the name on its caster's button. One of a kind has no link there to give an alias. */
export function shownTitle(title: string, snapshot: CampaignSnapshot): string {
  const caster = [...snapshot.casters, ...snapshot.absent].find(
    (each) => !each.link && title.startsWith(`${writeSubject(each)} `),
  );
  return caster ? labelOf(caster, snapshot) + title.slice(writeSubject(caster).length) : title;
}

export function castersFor(action: Action, snapshot: CampaignSnapshot): Caster[] {
  return partyFirst(snapshot).filter((caster) => isAble(caster, action, snapshot));
}

/** Whether they could take an action just now. One whose note is at fault could, so that the form can say why not. */
export function isAble(caster: Caster, { isFor }: Action, snapshot: CampaignSnapshot): boolean {
  return orRefusal(() => isFor?.(caster, snapshot)) !== false;
}
