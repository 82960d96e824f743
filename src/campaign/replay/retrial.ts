import { restatement } from "../../core/engine/actions/checkpoint";
import { nameOrLink } from "../../core/engine/keys";
import { changesOf } from "../../core/engine/report";
import { COMPONENT, foldNoun, isCheckpoint, passesIn, type Counter } from "../../core/ledger/changes";
import { roundsOf } from "../../core/ledger/fight";
import { inOrder } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import { statusOf } from "../reports/status";
import type { CampaignSnapshot } from "../state/campaign";
import { planUnasked } from "../state/plan";
import { asOf, entriesBefore, withEntries } from "./original";
import { replay, type Replay } from "./play";
import { recordingIn } from "./recorded";

// What taking back, changing or restoring one entry means for the rest of the campaign.

export const BEFORE_CHECKPOINT =
  "This entry comes before a checkpoint, which restates all that holds, so this changes no count.";

export const ONLY_RECORD =
  "Entries that this checkpoint restates have been archived, so the clock, the counts and the effects would be lost with it.";

export function isBeforeCheckpoint({ entries }: CampaignSnapshot, entry: Entry): boolean {
  return entries.some(({ entry: later }) => inOrder(later, entry) > 0 && isCheckpoint(later));
}

/** Why an entry that was undone could not be made now, after what has been entered since. */
export async function obstacleTo(snapshot: CampaignSnapshot, entry: Entry): Promise<string | undefined> {
  if (isBeforeCheckpoint(snapshot, entry)) return "A checkpoint has been written since.";
  const retrial = await retrialOf(snapshot, entry);
  const then = retrial?.play(withEntries(snapshot, entriesBefore(snapshot, entry)));
  const now = retrial?.play(snapshot);
  if (!then) return undefined;
  const warning = now?.warnings.find((each) => !then.warnings.includes(each));
  const costs = ({ draft }: Replay): string =>
    changesOf(draft.report)
      .flatMap((change) => (change.kind === "mark" ? [] : writeChange(change)))
      .join();
  return warning ?? (now && costs(now) === costs(then) ? undefined : "It would not go the same way now.");
}

/**
 * A redone entry is written last, and counts where it first stood. Whether it matters that it comes before the entries
 * made after `since`, as it does for a rest that a cast has followed.
 */
export function dependsOnItsPlace(snapshot: CampaignSnapshot, entry: Entry, since: number): boolean {
  const { entries } = snapshot;
  const earlier = entries.filter((each) => each.entry.stamp <= since);
  // A round belongs to its fight.
  const wasFighting = roundsOf(earlier.map((each) => each.entry)).at(-1) !== undefined;
  if (passesIn(entry.changes).length > 0 && wasFighting !== (snapshot.ledger.round !== undefined))
    return true;
  const stateWith = (at: number): string => {
    const { ledger } = withEntries(snapshot, [
      ...entries.slice(0, at),
      { entry, path: "" },
      ...entries.slice(at),
    ]);
    return restatement(ledger).map(writeChange).sort().join("\n");
  };
  return stateWith(earlier.length) !== stateWith(entries.length);
}

/** Each count below zero that these entries spend from, as "Mira short of 1 level 3 slot". */
export function overdraftsBy(snapshot: CampaignSnapshot, entries: readonly Entry[]): string[] {
  const spends = entries.flatMap(({ changes }) => changes.filter((change) => change.kind === "adjust"));
  return spends.flatMap(({ subject, counter, by }) => {
    const caster = by < 0 ? snapshot.readableCaster(nameOrLink(subject)) : undefined;
    if (!caster) return [];
    const count =
      foldNoun(counter.noun) === COMPONENT
        ? snapshot.ledger.account(caster).count(counter)
        : statusOf(caster, snapshot).resources.find((each) => nameOf(each.counter) === nameOf(counter))
            ?.value;
    const noun = counter.item ? `${counter.item} ${counter.noun}` : counter.noun;
    return count !== undefined && count < 0 ? `${caster.name} short of ${counted(-count, noun)}` : [];
  });
}

/** An entry's request, to be tried after the entries of any snapshot. */
interface Retrial {
  /** With the entry's own answers. Gives nothing if it is refused, or asks for more. */
  play: (after: CampaignSnapshot) => Replay | undefined;
  /** Whatever its warnings, and whichever dice it would need. */
  isPossible: (after: CampaignSnapshot) => boolean;
}

/** Nothing for an entry that has no record of its request. */
export async function retrialOf({ campaign }: CampaignSnapshot, entry: Entry): Promise<Retrial | undefined> {
  const { request, answers } = recordingIn(campaign, entry) ?? {};
  if (!request) return undefined;
  const snapshot = await campaign.snapshot(request);
  return {
    play: (after) => replay(asOf(snapshot, after), request, answers),
    isPossible: (after) => !(orRefusal(() => planUnasked(asOf(snapshot, after), request)) instanceof Refusal),
  };
}

function nameOf({ noun, item = "" }: Counter): string {
  return foldName(item) + foldNoun(noun);
}
