import { noteName, unlink } from "../../core/text/links";
import { memoized } from "../../core/text/memoized";
import { foldName } from "../../core/text/names";
import { readMemo } from "../../markdown/entries/memo";
import type { Entry } from "../../markdown/entries/read-entries";
import type { CampaignSnapshot } from "./campaign";
import { numberedCreatureIn } from "./numbered-creatures";

// The sidebar asks after each caster who has no note at every draw, and a log may have ten thousand entries.

const keyByEntry = new WeakMap<Entry, string>();
const bySnapshot = new WeakMap<CampaignSnapshot, Map<string, Entry[]>>();

const keyOf = memoized((name): string => foldName(noteName(numberedCreatureIn(name)?.name ?? unlink(name))));

/** The entries whose request names a caster so, in order, whatever folder it gives. */
export function entriesAskingFor(name: string, snapshot: CampaignSnapshot): readonly Entry[] {
  const index = bySnapshot.get(snapshot) ?? indexOf(snapshot);
  bySnapshot.set(snapshot, index);
  return index.get(keyOf(name)) ?? [];
}

function indexOf({ entries }: CampaignSnapshot): Map<string, Entry[]> {
  const index = new Map<string, Entry[]>();
  for (const { entry } of entries) {
    if (!keyByEntry.has(entry)) keyByEntry.set(entry, keyOf(readMemo(entry.memo)?.request?.caster ?? ""));
    const key = keyByEntry.get(entry)!;
    (index.get(key) ?? index.set(key, []).get(key)!).push(entry);
  }
  return index;
}
