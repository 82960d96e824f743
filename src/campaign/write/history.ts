import type { Answers } from "../../core/procedure/run";
import type { Entry } from "../../markdown/entries/read-entries";
import type { NoteCache } from "../index/note-cache";
import type { Campaign } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import type { Revision } from "./revise";

/** What is remembered of one campaign while the plugin runs. The rest is in the entries. */
interface History {
  /** Those that still stand, the latest last. */
  amendments: Amended[];
  /** The latest last. */
  undone: Undone[];
  /** For each amended entry, every answer given to it, so that undoing an amendment loses no die. */
  answers: Map<string, Answers>;
  /** The latest last. An undone one stays, since it may be redone. */
  reactions: Reacted[];
}

/** An amendment that a later entry brought about, as a Counterspell does. */
export interface Reacted {
  /** The id of that later entry. */
  cause: string;
  /** The amended entry as it was. */
  before: { entry: Entry; lines: readonly string[] };
  /** Of the entry as it became. */
  digest: number;
}

export interface Amended {
  id: string;
  /** The campaign's latest entry at the time. Undo takes any later one first. */
  after: Entry;
  back: Revision;
  /** It only added a round to an entry, and is not called an amendment. */
  isRound?: boolean;
}

export interface Undone extends Pick<Amended, "isRound"> {
  /** What was taken back, in plain text. */
  label: string;
  back: Revision;
  /** The counts that were below zero even then, and so are no reason to refuse. */
  overdrafts: string[];
  /** The campaign's entries as the undo left them, to tell whether there are new ones. */
  digest: number;
  /** The stamp of the latest entry that the undo left. */
  stamp: number;
}

/** By the path that the campaign's note had at first, so that a rename loses nothing. */
const histories = new WeakMap<NoteCache, Map<string, History>>();

export function historyOf({ noteCache, path }: Campaign): History {
  const byPath = histories.get(noteCache) ?? new Map<string, History>();
  const [known = path] = [...byPath.keys()].filter((old) => noteCache.currentPath(old) === path);
  const history = byPath.get(known) ?? { amendments: [], undone: [], answers: new Map(), reactions: [] };
  histories.set(noteCache, byPath.set(known, history));
  return history;
}

export function digestOf(entries: readonly LocatedEntry[]): number {
  return entries.reduce((sum, { entry }) => (sum + entry.digest + entry.stamp) % 2 ** 32, 0);
}
