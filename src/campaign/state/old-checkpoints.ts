import { isCheckpoint, subjectOf, type Subject } from "../../core/ledger/changes";
import { inOrder, Ledger, type Identify } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { writeChange } from "../../markdown/entries/change-lines";
import type { CampaignSnapshot } from "./campaign";
import { coverageOf, sinceCheckpoint } from "./checkpoints";
import type { LocatedEntry } from "./journal";

// A checkpoint of release 1 records neither its campaign nor the entries that it had seen, so both are inferred.

/** How many of the entries just before a checkpoint are suspected of arriving after it. Each costs three folds. */
const SUSPECTS = 30;

const inferred = new WeakMap<Identify, { digest: number; ids: Set<string> }>();

/** The entries that the latest such checkpoint never saw: without them, the rest add up to what it restates. */
export function missedByOldCheckpoint({ entries, ledger }: CampaignSnapshot): LocatedEntry[] {
  // One that was typed by hand says what the GM wants, and need not add up.
  const isOld = ({ entry }: LocatedEntry): boolean =>
    isCheckpoint(entry) && !!entry.memo && !coverageOf(entry);
  const checkpoint = entries.filter(isOld).at(-1);
  if (!checkpoint) return [];
  const earlier = sinceCheckpoint(entries.filter(({ entry }) => inOrder(entry, checkpoint.entry) < 0));
  const digest = earlier.reduce((sum, { entry }) => sum + entry.digest, checkpoint.entry.digest);
  if (inferred.get(ledger.identify)?.digest !== digest) {
    const missed = surplusIn(earlier, checkpoint, new Ledger(ledger.calendar, ledger.identify));
    inferred.set(ledger.identify, { digest, ids: new Set(missed.map(({ entry }) => entry.id)) });
  }
  return earlier.filter(({ entry }) => inferred.get(ledger.identify)?.ids.has(entry.id));
}

/** The other campaign whose casters a note's entries link to, if they link to none of this one's. */
export function campaignLinkedFrom(path: string, { campaign }: CampaignSnapshot): string | undefined {
  const { index, entriesByPath } = campaign.noteCache;
  const changes = entriesByPath.get(path)?.entries.flatMap((entry) => entry.changes) ?? [];
  const links = [...new Set(changes.flatMap((each) => subjectOf(each)?.link || []))];
  const isHome = (home: string): boolean =>
    links.some((link) => index.campaignOf(index.resolve(link, home, "caster") ?? "") === home);
  return [campaign.path, ...index.campaigns].find(isHome);
}

function surplusIn(earlier: LocatedEntry[], checkpoint: LocatedEntry, empty: Ledger): LocatedEntry[] {
  const restated = stateOf(foldedOn(empty, [checkpoint]));
  const [settled, suspects] = [foldedOn(empty, earlier.slice(0, -SUSPECTS)), earlier.slice(-SUSPECTS)];
  const deviceOf = ({ entry }: LocatedEntry): string | undefined => /-../.exec(entry.id)?.[0];
  // What arrives late is one entry, or the last few of a note or of a device.
  const guesses = suspects.flatMap((first, at) => [
    suspects.slice(at).filter((each) => deviceOf(each) === deviceOf(first)),
    suspects.slice(at).filter(({ path }) => path === first.path),
    [first],
  ]);
  const addsUpWithout = (guess: LocatedEntry[]): boolean => {
    const others = suspects.filter((each) => !guess.includes(each));
    return stateOf(foldedOn(settled, others)) === restated;
  };
  return [[], ...guesses.reverse()].find(addsUpWithout) ?? [];
}

function foldedOn(start: Ledger, entries: readonly LocatedEntry[]): Ledger {
  const ledger = start.copy();
  for (const { entry } of entries) ledger.apply(entry);
  return ledger;
}

/** The same text for the same clock, counts and effects, however their subjects are spelt. */
function stateOf({ seconds, accounts, effects, identify }: Ledger): string {
  const counts = accounts.flatMap((account) => {
    const subject: Subject = { kind: "caster", name: identify(account.subject) };
    return account
      .restated()
      .map((change) => writeChange("subject" in change ? { ...change, subject } : change));
  });
  return foldName([seconds, ...counts, ...effects.map(({ name }) => name)].sort().join());
}
