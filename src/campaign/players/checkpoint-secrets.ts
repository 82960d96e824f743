import { foldNoun, type Begin, type Change } from "../../core/ledger/changes";
import type { Effect } from "../../core/ledger/effects";
import type { Ledger } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import { coverageOf, seenIn } from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";

// A checkpoint restates the players' counts in the open, and the difference in its secret callout.

/** The changes that take a campaign from the players' checkpoint to the true one. */
export function differences(open: readonly Change[], whole: readonly Change[], ledger: Ledger): Change[] {
  const lacking = without(whole, open);
  const undone = without(open, whole).flatMap((change): Change[] => {
    if (change.kind === "mark") return [{ ...change, on: false }];
    if (change.kind === "adjust") return [{ ...change, by: -change.by }];
    if (change.kind !== "begin") return [];
    const { subject, name, origin } = change;
    return [{ kind: "end", subject, name, origin }];
  });
  const sums = new Map<unknown, Change>();
  for (const change of [...undone, ...lacking]) {
    const key = change.kind === "adjust" ? `${countedIn(change, ledger)}|${change.sheet}` : change;
    const earlier = sums.get(key);
    sums.set(
      key,
      earlier && "by" in earlier && "by" in change ? { ...change, by: earlier.by + change.by } : change,
    );
  }
  return [...sums.values()];
}

/** `changes` less `others`, compared as written. A line that `others` has once is removed once. */
function without(changes: readonly Change[], others: readonly Change[]): Change[] {
  const left = new Map<string, number>();
  for (const line of others.map(writeChange)) left.set(line, (left.get(line) ?? 0) + 1);
  return changes.filter((change) => {
    const line = writeChange(change);
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}

/**
 * The changes of a checkpoint that players may know. Its own secret callout is not enough: release 1 restated
 * secret counts openly, and an earlier entry may have been hidden or revealed since. So where the earlier entries
 * are all still there and add up to what it restates, the players' counts come from those entries instead.
 */
export function knownFrom(
  checkpoint: Entry,
  earlier: readonly LocatedEntry[],
  whole: Ledger,
  open: Ledger,
): Change[] {
  const { changes, secrets } = checkpoint;
  const isComplete = isAllThere(checkpoint, earlier);
  const totals = totalsOf(changes, whole);
  const before = totalsOf(
    whole.accounts.flatMap((account) => account.restated()),
    whole,
  );
  const isAccountedFor = (change: Change): boolean => {
    const key = countedIn(change, whole);
    return isComplete && before.has(key) && before.get(key) === totals.get(key);
  };
  const isKnown = (change: Change): boolean => {
    if (change.kind === "adjust" && isAccountedFor(change)) return false;
    if (
      change.kind === "mark" &&
      isComplete &&
      whole.account(change.subject).isMarked(change.item, change.mark)
    )
      return open.account(change.subject).isMarked(change.item, change.mark);
    if (change.kind !== "begin") return !secrets?.has(change);
    const [actual, known] = [whole, open].map((ledger) => effectRestatedBy(change, ledger));
    if (actual && !known) return false;
    // One that was extended in secret is restated twice: as the players have it, and then as it is.
    const isOutdated = changes.some(
      (other) => other.kind === "end" && other.origin === change.origin && other.name === change.name,
    );
    return actual && !actual.secret ? !isOutdated || !!secrets?.has(change) : !secrets?.has(change);
  };
  const own = open.accounts.flatMap((account) => account.restated()).filter(isAccountedFor);
  return [...changes.filter(isKnown), ...own];
}

/** Whether these are just the entries that a checkpoint had seen. Release 1's does not say. */
export function isAllThere(checkpoint: Entry, earlier: readonly LocatedEntry[]): boolean {
  const seen = coverageOf(checkpoint)?.seen;
  return seen === undefined || seen === seenIn(earlier);
}

function effectRestatedBy({ origin = "", name }: Begin, ledger: Ledger): Effect | undefined {
  return ledger.effectsFrom(origin).find((effect) => effect.name === name);
}

function totalsOf(changes: readonly Change[], ledger: Ledger): Map<string | undefined, number> {
  const totals = new Map<string | undefined, number>();
  for (const change of changes) {
    const key = countedIn(change, ledger);
    if (change.kind === "adjust") totals.set(key, (totals.get(key) ?? 0) + change.by);
  }
  return totals;
}

/** The same for all changes to one caster's one count. */
function countedIn(change: Change, { identify }: Ledger): string | undefined {
  if (!("counter" in change)) return undefined;
  const { noun, item = "" } = change.counter;
  return `${identify(change.subject)}|${foldName(item)}|${foldNoun(noun)}`;
}
