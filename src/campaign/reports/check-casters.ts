import { hasVisited } from "../../core/engine/actions/visitors";
import { isNpc } from "../../core/engine/npc";
import { subjectOf, type Subject } from "../../core/ledger/changes";
import { noteName, parseLink, unlink, withoutExtension } from "../../core/text/links";
import { didYouMean } from "../../core/text/names";
import { listed } from "../../core/text/words";
import type { Problem } from "../problem";
import type { CampaignSnapshot } from "../state/campaign";
import { sinceCheckpoint } from "../state/checkpoints";
import { PARTY } from "../state/config";
import type { LocatedEntry } from "../state/journal";
import { kindProblem, renamedTo } from "./renamed-casters";

export const MOST_CHOICES = 8;

/** Entries that may not be counting for the caster they were written for. */
export function identityProblems(snapshot: CampaignSnapshot): Problem[] {
  const { campaign, ledger } = snapshot;
  return firstMentions(snapshot).flatMap(({ subject, path, entry }): Problem | [] => {
    const { name, link } = subject;
    const doubt = (message: string, notes: string[], mayUnlink = false): Problem => ({
      path,
      line: entry.line + 1,
      message,
      owners: { subject, notes, mayUnlink },
    });
    const namesakes = campaign.noteCache.namesakes(link ?? name, campaign.path);
    const sheet = snapshot.sheetPath(subject);
    if (sheet && namesakes.length > 1) {
      const notes = listed(namesakes.map(withoutExtension), "and");
      const message = `${notes} are namesakes, so entries that say only '${name}' are in doubt. They count for ${withoutExtension(sheet)}. Whose are they?`;
      return doubt(message, namesakes);
    }
    if (sheet || ledger.account(subject).restated().length + ledger.effectsOn(subject).length === 0)
      return [];
    const renamed = renamedTo(link ?? name, snapshot);
    if (renamed)
      return doubt(`${name} is now ${noteName(renamed)}, and these entries still count under the old name.`, [
        renamed,
      ]);
    if (!link) {
      const lost = kindProblem(subject, snapshot);
      return lost ? { ...lost, path, line: entry.line + 1 } : [];
    }
    const message = `Entries link to ${name}, who has no note. If it was renamed, say whose they are.`;
    // One tap must not spend a player's slots for a monster whose note was deleted.
    const heirs = snapshot.casters.filter(
      (each) => !hasVisited(subject, ledger) || !snapshot.isInParty(each) || isNpc(each),
    );
    return doubt(message, casterNotes({ ...snapshot, casters: heirs }), true);
  });
}

/** A plain name in the party needs no note, unless it had one, or looks like a caster's name misspelt. */
export function partyProblems(snapshot: CampaignSnapshot): Problem[] {
  const { campaign, config } = snapshot;
  const isListed = config.rulings.has(PARTY.key);
  return config.party.flatMap((member) => {
    const sheet = config.casters.pathOf(member);
    if (sheet) return isListed ? takenForNamesake(member, sheet, snapshot) : [];
    const renamed = renamedTo(unlink(member), snapshot);
    const hint = renamed
      ? ` Their note is now ${noteName(renamed)}.`
      : didYouMean(unlink(member), campaign.noteCache.index.notesThatAre("caster").map(noteName));
    const message = `The party has ${unlink(member)}, who has no note, so nothing is tracked for them.${hint}`;
    return hint || parseLink(member) ? { path: campaign.path, property: PARTY.key, message } : [];
  });
}

/** Beside a note that reads as a character's sheet, a namesake does no harm. */
function takenForNamesake(
  member: string,
  sheet: string,
  { campaign, readableCaster }: CampaignSnapshot,
): Problem[] {
  const namesakes = campaign.noteCache.namesakes(parseLink(member)?.target ?? member, campaign.path);
  const taken = namesakes.length > 1 && readableCaster(member);
  if (!taken || (!isNpc(taken) && taken.game.recognises(taken.sheet))) return [];
  const message = `The party has ${unlink(member)}, which could be ${listed(namesakes.map(withoutExtension), "or")}, and is taken for ${withoutExtension(sheet)}. Write the folder of the one that you mean.`;
  return [{ path: campaign.path, property: PARTY.key, message }];
}

/** A second note for the campaign, or a sync tool's copy of a sheet or spell. Only the original counts. */
export function copyProblems({ campaign, casters, sheetPath }: CampaignSnapshot): Problem[] {
  const { index } = campaign.noteCache;
  const inPlay = (path: string): boolean => casters.some((caster) => sheetPath(caster) === path);
  return index.copiesIn(campaign.path).flatMap(({ path, original, isCertain }) => {
    // "Guard 2" is someone in their own right once the party lists them, or they have an entry.
    if (!isCertain && inPlay(path)) return [];
    if (!index.roleOf(original) && !inPlay(original)) return [];
    const message = `${noteName(path)} looks like a copy of ${noteName(original)}, which is the one that holds. Carry over what you need and delete it, or give it another name${index.roleOf(path) === "campaign" ? " and folder" : ""}.`;
    return { path, message };
  });
}

export function casterNotes({ casters, sheetPath }: CampaignSnapshot, most = MOST_CHOICES): string[] {
  return casters.flatMap((caster) => sheetPath(caster) ?? []).slice(0, most);
}

/** Each way in which the entries that still count name a caster, and where it first stands. */
function firstMentions({ entries }: CampaignSnapshot): (LocatedEntry & { subject: Subject })[] {
  const mentions = new Map<string, LocatedEntry & { subject: Subject }>();
  for (const located of sinceCheckpoint(entries)) {
    for (const change of located.entry.changes) {
      const subject = subjectOf(change);
      const key = subject?.link ?? ` ${subject?.name}`;
      if (subject?.kind === "caster" && !mentions.has(key)) mentions.set(key, { ...located, subject });
    }
  }
  return [...mentions.values()];
}
