import { TIME } from "../../core/engine/actions/time";
import { Fields } from "../../core/engine/fields";
import { isCast } from "../../core/engine/keys";
import { changesOf } from "../../core/engine/report";
import type { Change, End } from "../../core/ledger/changes";
import { inOrder } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { excerpt, listed } from "../../core/text/words";
import { writeChange } from "../../markdown/entries/change-lines";
import { plainTitle } from "../../markdown/entries/header";
import type { Entry } from "../../markdown/entries/read-entries";
import type { CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import { actionIn } from "../state/plan";
import { isBeforeCheckpoint, retrialOf } from "./retrial";
import { entriesBefore, withEntries } from "./original";
import type { Replay } from "./play";
import { arrivalsPassedOn, departuresAfter, type Addition } from "./scene-marks";

/** What it means for later entries if an earlier one changes the effects, the clock or the pools that they met. */
export interface KnockOn {
  /** Those that could not have been made, latest first. */
  dependents: Entry[];
  /** For those that would have said more, as a later spell ends one that is now concentrated on. One for each entry. */
  additions: Addition[];
}

/** What follows if the entry has `changes` in place of its own. */
export async function knockOnOf(
  snapshot: CampaignSnapshot,
  entry: Entry,
  changes: readonly Change[],
): Promise<KnockOn> {
  const later = snapshot.entries.filter((located) => inOrder(located.entry, entry) > 0);
  if (later.length === 0 || isBeforeCheckpoint(snapshot, entry)) return { dependents: [], additions: [] };
  const [lost, gained] = [without(entry.changes, changes), without(changes, entry.changes)];
  const played = await playedOn(snapshot, entry, { changes, lost, gained }, later);
  const entries = later.map((located) => located.entry);
  const departures = departuresAfter(gained, entries, snapshot);
  // A scene's end still has something to do if somebody else now leaves at it.
  const dependents = played.dependents.filter((each) => !departures.some(({ entry }) => entry === each));
  const standing = entries.filter((each) => !dependents.includes(each));
  const arrivals = arrivalsPassedOn(lost, standing, snapshot);
  return { dependents, additions: oneForEachEntry([...played.additions, ...departures, ...arrivals]) };
}

/** Without the lines that an entry has already. */
function oneForEachEntry(additions: readonly Addition[]): Addition[] {
  const byEntry = new Map<Entry, Addition>();
  for (const each of additions) {
    const { changes: earlier = [], secret = false } = byEntry.get(each.entry) ?? {};
    const added = without(each.changes, [...earlier, ...each.entry.changes]);
    if (added.length > 0)
      byEntry.set(each.entry, { ...each, changes: [...earlier, ...added], secret: secret || each.secret });
  }
  return [...byEntry.values()];
}

/** Plays the later entries after the entry as it is, and as it would be with `changes`, and compares. */
async function playedOn(
  snapshot: CampaignSnapshot,
  entry: Entry,
  { changes, lost, gained }: Record<"changes" | "lost" | "gained", readonly Change[]>,
  later: readonly LocatedEntry[],
): Promise<KnockOn> {
  const found: KnockOn = { dependents: [], additions: [] };
  const lastUse = lastUseOf(lost, later);
  const isAltered =
    lastUse >= 0 ||
    [...lost, ...gained].some(({ kind }) => kind === "begin" || kind === "end" || kind === "pass");
  if (!isAltered) return found;

  const lostEffects = new Set(effectsBegunBy(lost, entry));
  const upTo = (last: Entry): CampaignSnapshot =>
    withEntries(snapshot, [...entriesBefore(snapshot, entry), { entry: last, path: "" }]);
  let [asItIs, asItWouldBe] = [upTo(entry), upTo({ ...entry, changes })];
  for (const [index, located] of later.entries()) {
    const next = located.entry;
    const begun = effectsBegunBy(next.changes, next);
    const retrial = await retrialOf(snapshot, next);
    const [was, wouldBe] = [retrial?.play(asItIs), retrial?.play(asItWouldBe)];
    asItIs = followedBy(asItIs, located);
    if (
      begun.some((effect) => lostEffects.has(effect)) ||
      (was && !wouldBe && !retrial?.isPossible(asItWouldBe)) ||
      (lostEffects.size > 0 && was && wouldBe && isAboutAnother(was, wouldBe, snapshot))
    ) {
      found.dependents.unshift(next);
      for (const effect of begun) lostEffects.add(effect);
      continue;
    }
    const ends = without(endsIn(wouldBe), [...endsIn(was), ...next.changes]);
    const isSecret = ({ origin = "" }: End): boolean =>
      asItWouldBe.ledger.effectsFrom(origin).some(({ secret }) => secret);
    if (ends.length > 0) found.additions.push({ entry: next, changes: ends, secret: ends.some(isSecret) });
    asItWouldBe = followedBy(asItWouldBe, {
      ...located,
      entry: { ...next, changes: [...next.changes, ...ends] },
    });
    if (index >= lastUse && effectsIn(asItIs) === effectsIn(asItWouldBe)) break;
  }
  return found;
}

/** Whether an action, such as a binding, would now fall on something else. A cast or a rest stands whatever it meets. */
function isAboutAnother(was: Replay, wouldBe: Replay, snapshot: CampaignSnapshot): boolean {
  const { report, memo } = was.draft;
  const request = Fields.of(memo.request ?? {});
  if (report.outcome === TIME || isCast(request)) return false;
  const action = orRefusal(() => actionIn(snapshot, request));
  if (action instanceof Refusal || action.isCast) return false;
  const [before, after] = [namesIn(was), namesIn(wouldBe)];
  return before.some((name) => !after.includes(name)) && after.some((name) => !before.includes(name));
}

/** A count may be for one day: "Golem, day 2". */
function namesIn({ draft }: Replay): string[] {
  return changesOf(draft.report).flatMap((change) =>
    change.kind === "begin" ? change.name : ("counter" in change && change.counter.item?.split(",")[0]) || [],
  );
}

/** The index of the last entry that counts something which these changes introduce, as a mark does a pool. */
function lastUseOf(changes: readonly Change[], entries: readonly LocatedEntry[]): number {
  const items = changes.flatMap((change) =>
    change.kind === "mark" ? foldName(change.item.split(":")[0]!) : [],
  );
  const isUse = (change: Change): boolean =>
    "counter" in change && items.includes(foldName(change.counter.item ?? ""));
  return items.length > 0 ? entries.map(({ entry }) => entry.changes.some(isUse)).lastIndexOf(true) : -1;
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
  return ledger.effects.map(({ origin, name, endsAt }) => origin + name + (endsAt - ledger.seconds)).join();
}

/** Applies the entry to the snapshot's own ledger, so the old snapshot must not be used again. */
function followedBy(snapshot: CampaignSnapshot, located: LocatedEntry): CampaignSnapshot {
  snapshot.ledger.apply(located.entry);
  return { ...snapshot, entries: [...snapshot.entries, located] };
}

/** "'Glow lasts 1 hour more' builds on this entry". */
export function describeDependents(dependents: readonly Entry[]): string {
  const titles = dependents.map(({ title }) => `'${excerpt(plainTitle(title))}'`).reverse();
  return `${listed(titles, "and")} ${titles.length > 1 ? "build" : "builds"} on this entry, and would go too.`;
}
