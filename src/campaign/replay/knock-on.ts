import { changesOf } from "../../core/engine/report";
import type { Change, End } from "../../core/ledger/changes";
import { inOrder } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import type { CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import type { Replay } from "../write/record";
import { isBeforeCheckpoint, player } from "./consequences";
import { entriesBefore, withEntries } from "./original";

/** What it means for later entries if one of them begins or ends other effects than it does. */
export interface KnockOn {
  /** Those that could not have been made, latest first. */
  dependents: Entry[];
  /** Those that would have ended one more effect, as a later spell ends one that is now concentrated on. */
  endings: { entry: Entry; ends: End[]; secret: boolean }[];
}

/** Plays the later entries after the entry as it is, and as it would be with `changes`, and compares. */
export async function knockOnOf(
  snapshot: CampaignSnapshot,
  entry: Entry,
  changes: readonly Change[],
): Promise<KnockOn> {
  const found: KnockOn = { dependents: [], endings: [] };
  const later = snapshot.entries.filter((located) => inOrder(located.entry, entry) > 0);
  const lost = without(entry.changes, changes);
  const isAltered = [...lost, ...without(changes, entry.changes)].some(
    ({ kind }) => kind === "begin" || kind === "end",
  );
  if (later.length === 0 || !isAltered || isBeforeCheckpoint(snapshot, entry)) return found;

  const lostEffects = new Set(effectsBegunBy(lost, entry));
  const upTo = (last: Entry): CampaignSnapshot =>
    withEntries(snapshot, [...entriesBefore(snapshot, entry), { entry: last, path: "" }]);
  let [asItIs, asItWouldBe] = [upTo(entry), upTo({ ...entry, changes })];
  for (const located of later) {
    const next = located.entry;
    const begun = effectsBegunBy(next.changes, next);
    const play = await player(snapshot, next);
    const [was, wouldBe] = [play(asItIs), play(asItWouldBe)];
    asItIs = followedBy(asItIs, located);
    if (begun.some((effect) => lostEffects.has(effect)) || (was && !wouldBe)) {
      found.dependents.unshift(next);
      for (const effect of begun) lostEffects.add(effect);
      continue;
    }
    const ends = without(endsIn(wouldBe), [...endsIn(was), ...next.changes]);
    const isSecret = ({ origin = "" }: End): boolean =>
      asItWouldBe.ledger.effectsFrom(origin).some(({ secret }) => secret);
    if (ends.length > 0) found.endings.push({ entry: next, ends, secret: ends.some(isSecret) });
    asItWouldBe = followedBy(asItWouldBe, {
      ...located,
      entry: { ...next, changes: [...next.changes, ...ends] },
    });
    if (effectsIn(asItIs) === effectsIn(asItWouldBe)) break;
  }
  return found;
}

function without<Each extends Change>(changes: readonly Each[], others: readonly Change[]): Each[] {
  const lines = new Set(others.map(writeChange));
  return changes.filter((change) => !lines.has(writeChange(change)));
}

/** Not those that are ended only to be begun again. */
function endsIn(replay: Replay | undefined): End[] {
  const changes = replay ? changesOf(replay.draft.report) : [];
  const begun = changes.flatMap((change) => (change.kind === "begin" ? change.origin : []));
  return changes.filter((change): change is End => change.kind === "end" && !begun.includes(change.origin));
}

function effectsBegunBy(changes: readonly Change[], { id }: Entry): string[] {
  return changes.flatMap((change) =>
    change.kind === "begin" ? `${change.origin ?? id} ${foldName(change.name)}` : [],
  );
}

function effectsIn({ ledger }: CampaignSnapshot): string {
  return ledger.effects.map(({ origin, name, endsAt }) => origin + name + endsAt).join();
}

/** Uses up the snapshot, whose ledger it adds to. */
function followedBy(snapshot: CampaignSnapshot, located: LocatedEntry): CampaignSnapshot {
  snapshot.ledger.apply(located.entry);
  return { ...snapshot, entries: [...snapshot.entries, located] };
}
