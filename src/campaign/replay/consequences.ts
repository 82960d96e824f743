import { nameOrLink } from "../../core/engine/keys";
import { changesOf } from "../../core/engine/report";
import { COMPONENT, foldNoun, type Change, type Counter } from "../../core/ledger/changes";
import { inOrder } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { counted } from "../../core/text/words";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import { statusOf } from "../reports/status";
import type { CampaignSnapshot } from "../state/campaign";
import { isCheckpoint } from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";
import { replay, type Replay } from "../write/record";
import { entriesBefore, withEntries } from "./original";
import { recordedRequest } from "./recorded";

// What taking back, changing or restoring one entry means for the rest of the campaign.

export const BEFORE_CHECKPOINT =
  "This entry comes before a checkpoint, which restates all that holds, so this changes no count.";

export function isBeforeCheckpoint({ entries }: CampaignSnapshot, entry: Entry): boolean {
  return entries.some(({ entry: later }) => inOrder(later, entry) > 0 && isCheckpoint(later));
}

/** The later entries, latest first, that could not have been made if this one had held `changes`. */
export async function dependentsOf(
  snapshot: CampaignSnapshot,
  entry: Entry,
  changes: readonly Change[],
): Promise<Entry[]> {
  const later = snapshot.entries.filter((located) => inOrder(located.entry, entry) > 0);
  const kept = new Set(changes.map(writeChange));
  const lost = entry.changes.filter((change) => change.kind === "begin" && !kept.has(writeChange(change)));
  if (later.length === 0 || lost.length === 0 || isBeforeCheckpoint(snapshot, entry)) return [];

  const lostEffects = new Set(lost.map((change) => effectKey(change, entry)));
  const upTo = (last: Entry): CampaignSnapshot =>
    withEntries(snapshot, [...entriesBefore(snapshot, entry), { entry: last, path: "" }]);
  let [asItIs, asItWouldBe] = [upTo(entry), upTo({ ...entry, changes })];
  const dependents: Entry[] = [];
  for (const located of later) {
    const next = located.entry;
    const restates = next.changes.some((change) => lostEffects.has(effectKey(change, next)));
    const play = await player(snapshot, next);
    if (restates || (!play(asItWouldBe) && play(asItIs))) {
      dependents.unshift(next);
      for (const change of next.changes)
        if (change.kind === "begin") lostEffects.add(effectKey(change, next));
    } else asItWouldBe = followedBy(asItWouldBe, located);
    asItIs = followedBy(asItIs, located);
  }
  return dependents;
}

/** Why an entry that was undone could not be made now, after what has been entered since. */
export async function obstacleTo(snapshot: CampaignSnapshot, entry: Entry): Promise<string | undefined> {
  if (isBeforeCheckpoint(snapshot, entry)) return "A checkpoint has been written since.";
  const play = await player(snapshot, entry);
  const [then, now] = [play(withEntries(snapshot, entriesBefore(snapshot, entry))), play(snapshot)];
  if (!then) return undefined;
  const warning = now?.warnings.find((each) => !then.warnings.includes(each));
  const costs = ({ draft }: Replay): string =>
    changesOf(draft.report)
      .flatMap((change) => (change.kind === "mark" ? [] : writeChange(change)))
      .join();
  return warning ?? (now && costs(now) === costs(then) ? undefined : "It would not go the same way now.");
}

/** Each count below zero that these entries spend from, as "Mira 1 level 3 slot short". */
export function overdraftsBy(snapshot: CampaignSnapshot, entries: readonly Entry[]): string[] {
  const spends = entries.flatMap(({ changes }) => changes.filter((change) => change.kind === "adjust"));
  return spends.flatMap(({ subject, counter, by }) => {
    const [caster] = by < 0 ? snapshot.config.casters.findAll([nameOrLink(subject)]) : [];
    if (!caster) return [];
    const count =
      foldNoun(counter.noun) === COMPONENT
        ? snapshot.ledger.account(caster).count(counter)
        : statusOf(caster, snapshot).resources.find((each) => nameOf(each.counter) === nameOf(counter))
            ?.value;
    const noun = counter.item ? `${counter.item} ${counter.noun}` : counter.noun;
    return count !== undefined && count < 0 ? `${caster.name} ${counted(-count, noun)} short` : [];
  });
}

/** Plays an entry's request with its own answers, after the entries of a given snapshot. */
async function player(
  { campaign }: CampaignSnapshot,
  entry: Entry,
): Promise<(after: CampaignSnapshot) => Replay | undefined> {
  const recording = recordedRequest(entry);
  if (!recording) return () => undefined;
  const snapshot = await campaign.snapshot(recording.request);
  return ({ ledger, entries }) =>
    replay({ ...snapshot, ledger, entries }, recording.request, recording.answers);
}

/** Uses up the snapshot, whose ledger it adds to. */
function followedBy(snapshot: CampaignSnapshot, located: LocatedEntry): CampaignSnapshot {
  snapshot.ledger.apply(located.entry);
  return { ...snapshot, entries: [...snapshot.entries, located] };
}

function effectKey(change: Change, { id }: Entry): string {
  return change.kind === "begin" ? `${change.origin ?? id} ${foldName(change.name)}` : "";
}

function nameOf({ noun, item = "" }: Counter): string {
  return foldName(item) + foldNoun(noun);
}
