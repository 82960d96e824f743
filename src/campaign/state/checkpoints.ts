import { isCheckpoint, type Change } from "../../core/ledger/changes";
import { inOrder } from "../../core/ledger/ledger";
import { writeChange } from "../../markdown/entries/change-lines";
import { shortHash, splitHashes } from "../../markdown/entries/fingerprints";
import { readMemo, type Memo } from "../../markdown/entries/memo";
import type { Entry } from "../../markdown/entries/read-entries";
import type { NoteCache } from "../index/note-cache";
import type { LocatedEntry } from "./journal";

/** What a checkpoint had seen when it was written. It is kept in its comment, and changes none of the GM's counts. */
type Coverage = NonNullable<Memo["checkpoint"]>;

/** Of entries in order, the latest checkpoint and those after it: all that still count. */
export function sinceCheckpoint(entries: readonly LocatedEntry[]): LocatedEntry[] {
  let first = entries.length - 1;
  while (first > 0 && !isCheckpoint(entries[first]!.entry)) first--;
  return entries.slice(Math.max(0, first));
}

/** For a checkpoint that is about to follow these entries. */
export function coverageAfter(campaign: string, entries: readonly LocatedEntry[]): Coverage {
  const counted = sinceCheckpoint(entries);
  const since = counted[0] && isCheckpoint(counted[0].entry) ? counted[0].entry.stamp : 0;
  const notes: Record<string, string> = {};
  for (const { entry, path } of counted)
    if (isRestated(entry)) notes[path] = (notes[path] ?? "") + fingerprintOf(entry) + changesPrintOf(entry);
  return { campaign, since, seen: seenIn(entries), notes };
}

/** The `seen` of a checkpoint that follows these entries. */
export function seenIn(entries: readonly LocatedEntry[]): string {
  return sinceCheckpoint(entries)
    .map(({ entry }) => fingerprintOf(entry))
    .join("");
}

const coverages = new WeakMap<Entry, Coverage | undefined>();

/** Absent from a checkpoint of release 1, and from one that has lost its comment. */
export function coverageOf(entry: Entry): Coverage | undefined {
  if (!isCheckpoint(entry)) return undefined;
  if (!coverages.has(entry)) coverages.set(entry, readMemo(entry.memo)?.checkpoint);
  return coverages.get(entry);
}

/** What has changed under a checkpoint: the entries that were amended, and the notes that have lost one. */
export function revisedSince(
  checkpoint: LocatedEntry,
  entries: readonly LocatedEntry[],
  noteCache: NoteCache,
): { amended: LocatedEntry[]; undoneIn: string[] } {
  const { since = 0, seen, notes } = coverageOf(checkpoint.entry) ?? {};
  if (!notes) return { amended: [], undoneIn: [] };
  const isCovered = ({ stamp }: Entry): boolean => stamp >= since && stamp < checkpoint.entry.stamp;
  const printsIn = (joined: string): string[] => joined.match(/.{8}/g) ?? [];
  const prints = new Map(
    Object.values(notes)
      .flatMap(printsIn)
      .map((print) => [idOf(print), print.slice(4)]),
  );
  // In a long log, two ids may share a fingerprint, which then tells nothing.
  const isUnique = new Map<string, boolean>();
  for (const id of splitHashes(seen)) isUnique.set(id, !isUnique.has(id));
  const amended = entries.filter(({ entry }) => {
    const id = isCovered(entry) ? fingerprintOf(entry) : "";
    return isUnique.get(id) && prints.get(id) !== (isRestated(entry) ? changesPrintOf(entry) : undefined);
  });

  const { index, store, entriesByPath } = noteCache;
  const idsIn = (path: string): string[] => entriesByPath.get(path)?.entries.map(fingerprintOf) ?? [];
  let inVault: Set<string> | undefined;
  const undoneIn = Object.entries(notes).flatMap(([old, joined]) => {
    const path = noteCache.currentPath(old);
    if (!store.has(path) || index.campaignOf(path) !== index.campaignOf(checkpoint.path)) return [];
    const [ids, inNote] = [printsIn(joined).map(idOf), new Set(idsIn(path))];
    const gone = ids.filter((id) => !inNote.has(id));
    // Several that are gone from the top of a note have been cleared out, as a checkpoint allows.
    if (gone.length === 0 || (gone.length > 1 && gone[1] === ids[1])) return [];
    const elsewhere = (inVault ??= new Set([...entriesByPath.keys()].flatMap(idsIn)));
    return gone.some((id) => !elsewhere.has(id)) ? path : [];
  });
  return { amended, undoneIn };
}

/** Whether a checkpoint restates entries that are gone. An old one is assumed to if no earlier entry is left. */
export function isOnlyRecord(entry: Entry, entries: readonly LocatedEntry[]): boolean {
  if (!isCheckpoint(entry) || sinceCheckpoint(entries)[0]?.entry.id !== entry.id) return false;
  const earlier = entries.filter((each) => inOrder(each.entry, entry) < 0);
  const seen = coverageOf(entry)?.seen;
  if (seen === undefined) return earlier.length === 0 && entry.changes.length > 1;
  const left = new Set(earlier.map((each) => fingerprintOf(each.entry)));
  return splitHashes(seen).some((print) => !left.has(print));
}

/** The entries that arrived after a later checkpoint was written, and so no longer count. Oldest first. */
export function missedByCheckpoints(entries: readonly LocatedEntry[]): LocatedEntry[] {
  const missed: LocatedEntry[] = [];
  let [since, seen] = [Infinity, new Set<string>()];
  for (const located of [...entries].reverse()) {
    const { entry } = located;
    if (entry.stamp >= since && !seen.has(fingerprintOf(entry))) missed.push(located);
    // Each checkpoint covers the entries back to the checkpoint before it.
    else if (entry.stamp <= since && isCheckpoint(entry)) {
      const coverage = coverageOf(entry);
      [since, seen] = [coverage?.since ?? entry.stamp, new Set(splitHashes(coverage?.seen))];
    }
  }
  return missed.reverse();
}

/** How many of a deleted note's entries still counted: no checkpoint came after them, and they have no copy. */
export function countLost({ entriesByPath, index }: NoteCache, path: string, gone: readonly Entry[]): number {
  const campaign = index.campaignOf(path);
  const left = [...entriesByPath].flatMap(([other, { entries }]) =>
    index.campaignOf(other) === campaign ? entries : [],
  );
  const ids = new Set(left.map(({ id }) => id));
  const checkpoint = [...left, ...gone].filter(isCheckpoint).sort(inOrder).at(-1);
  return gone.filter((entry) => !ids.has(entry.id) && (!checkpoint || inOrder(entry, checkpoint) >= 0))
    .length;
}

/** The notes that have been moved out of every campaign, after a campaign's checkpoint had restated them. */
export function archivedNotes({ entriesByPath, index }: NoteCache): Set<string> {
  const notes = [...entriesByPath].map(([path, { entries }]) => ({
    path,
    entries,
    isOutside: !index.campaignOf(path),
  }));
  const outside = notes.filter(({ isOutside }) => isOutside);
  const hasCheckpoint = ({ entries, isOutside }: (typeof notes)[number]): boolean =>
    !isOutside && entries.some(isCheckpoint);
  if (outside.length === 0 || !notes.some(hasCheckpoint)) return new Set();
  // Earlier checkpoints may have been archived too.
  const covering = notes
    .flatMap(({ entries }) => entries.filter(isCheckpoint))
    .map((entry) => ({ stamp: entry.stamp, ...coverageOf(entry) }))
    .filter(({ campaign }) => campaign)
    .map(({ stamp, since = 0, seen }) => ({ stamp, since, seen: new Set(splitHashes(seen)) }));
  const isCovered = (entry: Entry): boolean =>
    covering.some(
      ({ stamp, since, seen }) =>
        entry.stamp >= since && entry.stamp < stamp && seen.has(fingerprintOf(entry)),
    );
  return new Set(outside.flatMap(({ path, entries: [first] }) => (first && isCovered(first) ? path : [])));
}

function fingerprintOf({ id }: Entry): string {
  return shortHash(id);
}

function idOf(print: string): string {
  return print.slice(0, 4);
}

/** An earlier checkpoint's lines move when something is hidden, so they are not compared. */
function isRestated(entry: Entry): boolean {
  return entry.changes.length > 0 && !isCheckpoint(entry);
}

const changesPrints = new WeakMap<Entry, string>();

/** Without subjects, links, punctuation or order, so that it survives relinking, a rename, a formatter and hiding. */
function changesPrintOf(entry: Entry): string {
  const lineOf = (change: Change): string =>
    writeChange("subject" in change ? { ...change, subject: { kind: "caster", name: "" } } : change)
      .replace(/\[\[[^[\]]*\]\]|[^\p{L}\d]/gu, "")
      .toLowerCase();
  const print = changesPrints.get(entry) ?? shortHash(entry.changes.map(lineOf).sort().join("\n"));
  changesPrints.set(entry, print);
  return print;
}
