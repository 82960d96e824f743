import type { Calendar } from "../../core/ledger/calendar";
import type { Subject } from "../../core/ledger/changes";
import { inOrder, Ledger } from "../../core/ledger/ledger";
import { foldName } from "../../core/text/names";
import { excerpt } from "../../core/text/words";
import { findCallouts } from "../../markdown/entries/find-entries";
import { stampOf } from "../../markdown/entries/header";
import type { Entry, NoteEntries, NounUse } from "../../markdown/entries/read-entries";
import { outline } from "../../markdown/outline";
import type { NoteCache } from "../index/note-cache";
import { countSecretLines } from "../players/secret-lines";
import type { Problem } from "../problem";

export interface LocatedEntry {
  entry: Entry;
  path: string;
}

interface Fold {
  ledger: Ledger;
  /** In order, each id once. */
  located: LocatedEntry[];
  /** For each id whose copies differ, the digest of the one that counts. */
  disputed: Map<string, number>;
  entriesByPath: Map<string, NoteEntries>;
  entriesVersion: number;
  /** The names and the calendar that it was folded under. */
  basis: string;
  /** The ledger after the first `count` entries, so that an undo need fold only those after them. */
  saved?: { count: number; ledger: Ledger };
}

/** How many of the latest entries can be undone or amended without folding from the start. */
const RECENT = 32;

/** One campaign's entries in order, and the ledger that they fold into. */
export class Journal {
  private fold?: Fold;
  private updating?: Promise<Ledger>;

  constructor(
    private readonly noteCache: NoteCache,
    private readonly campaignPath: string,
  ) {}

  /** As of the last `update`. Lines may have moved since: ask `copiesOf`. */
  get entries(): readonly LocatedEntry[] {
    return this.fold?.located ?? [];
  }

  /** One at a time, so that a screenful of blocks shares one fold. */
  update(calendar: Calendar): Promise<Ledger> {
    const refold = (): Promise<Ledger> => this.refold(calendar);
    return (this.updating = this.updating?.then(refold, refold) ?? refold());
  }

  copiesOf(id: string): LocatedEntry[] {
    const stamp = stampOf(id);
    const copies: LocatedEntry[] = [];
    for (const [path, { entries }] of this.entriesByPath)
      for (const entry of entries) if (entry.stamp === stamp && entry.id === id) copies.push({ entry, path });
    return copies;
  }

  notesHolding(ids: ReadonlySet<string>): string[] {
    return this.entriesByPath.flatMap(([path, { entries }]) =>
      entries.some(({ id }) => ids.has(id)) ? path : [],
    );
  }

  get nouns(): (NounUse & { path: string })[] {
    return this.entriesByPath.flatMap(([path, { nouns }]) =>
      [...nouns.values()].map((use) => ({ ...use, path })),
    );
  }

  problems(): Problem[] {
    const unread = [...this.noteCache.unreadable].filter(([path]) => this.holds(path));
    const disputes = (this.fold?.disputed.size ? this.entriesByPath : []).flatMap(([path, { entries }]) =>
      entries.flatMap(({ id, digest, title, line }): Problem[] => {
        const counted = this.fold?.disputed.get(id);
        if (counted === undefined) return [];
        const verdict = digest === counted ? "This copy counts" : "This copy is ignored";
        const message = `The copies of '${excerpt(title)}' differ. ${verdict}; delete whichever is wrong.`;
        return [{ path, line: line + 1, message }];
      }),
    );
    return [
      ...unread.map(([path, why]) => ({ path, message: `This note could not be read (${why}).` })),
      ...this.entriesByPath.flatMap(([path, { problems }]) => problems.map((each) => ({ ...each, path }))),
      ...disputes,
    ];
  }

  private get entriesByPath(): [string, NoteEntries][] {
    return [...(this.fold?.entriesByPath ?? [])];
  }

  private async refold(calendar: Calendar): Promise<Ledger> {
    const { index, entriesVersion } = this.noteCache;
    const basis = JSON.stringify([index.version, calendar]);
    if (this.fold?.basis === basis && this.catchUp(this.fold)) return this.fold.ledger;

    const entriesByPath = new Map([...this.noteCache.entriesByPath].filter(([path]) => this.holds(path)));
    let { located, disputed } = inOrderOnce(entriesByPath);
    if (disputed.size > 0)
      ({ located, disputed } = inOrderOnce(entriesByPath, await this.secretLinesOf(disputed, entriesByPath)));
    const before = this.fold?.basis === basis ? this.fold : undefined;
    let saved = before?.saved;
    for (let at = 0; saved && at < saved.count; at++)
      if (!isSame(before?.located[at]?.entry, located[at]?.entry)) saved = undefined;

    const ledger = saved?.ledger.copy() ?? new Ledger(calendar, this.identifier());
    const savingAt = located.length - RECENT;
    for (let count = saved?.count ?? 0; count < located.length; count++) {
      if (count === savingAt && count >= (saved?.count ?? 0) + RECENT)
        saved = { count, ledger: ledger.copy() };
      ledger.apply(located[count]!.entry);
      const pause = this.noteCache.store.yieldIfBusy();
      if (pause) await pause;
    }
    this.fold = { ledger, located, disputed, entriesByPath, entriesVersion, basis, saved };
    return ledger;
  }

  /** For each copy of these entries, by its digest. Only the text tells, so it is read only when copies differ. */
  private async secretLinesOf(
    disputed: Fold["disputed"],
    entriesByPath: Fold["entriesByPath"],
  ): Promise<Map<number, number>> {
    const counts = new Map<number, number>();
    for (const [path, { entries }] of entriesByPath) {
      const copies = entries.filter(({ id }) => disputed.has(id));
      if (copies.length === 0) continue;
      const note = outline(await this.noteCache.store.read(path).catch(() => ""));
      const callouts = new Map(findCallouts(note).map((callout) => [callout.first, callout]));
      for (const { line, digest, secrets } of copies) {
        const callout = callouts.get(line);
        counts.set(digest, callout ? countSecretLines(callout, note) : (secrets?.size ?? 0));
      }
    }
    return counts;
  }

  private holds(path: string): boolean {
    return this.noteCache.index.campaignOf(path) === this.campaignPath;
  }

  /** Updates the fold in place if the entries are unchanged, or one has been added last. Otherwise gives false. */
  private catchUp(fold: Fold): boolean {
    if (fold.entriesVersion === this.noteCache.entriesVersion) return true;
    const added: LocatedEntry[] = [];
    const changed: [string, NoteEntries][] = [];
    for (const path of fold.entriesByPath.keys()) if (!this.noteCache.entriesByPath.has(path)) return false;
    for (const [path, noteEntries] of this.noteCache.entriesByPath) {
      const before = fold.entriesByPath.get(path);
      if (before === noteEntries || (!before && !this.holds(path))) continue;
      const known = before?.entries ?? [];
      let kept = 0;
      for (const entry of noteEntries.entries) {
        if (isSame(known[kept], entry)) kept++;
        else added.push({ entry, path });
      }
      if (kept < known.length) return false;
      changed.push([path, noteEntries]);
    }
    const [latest, [next]] = [fold.located.at(-1), added];
    if (added.length > 1 || (latest && next && inOrder(latest.entry, next.entry) >= 0)) return false;

    if (next) {
      fold.located.push(next);
      fold.ledger.apply(next.entry);
    }
    for (const [path, noteEntries] of changed) fold.entriesByPath.set(path, noteEntries);
    fold.entriesVersion = this.noteCache.entriesVersion;
    return true;
  }

  /** A subject's key is its note's path if it has one, and otherwise its name. */
  private identifier(): (subject: Subject) => string {
    const known = { caster: new Map<string, string>(), place: new Map<string, string>() };
    return ({ kind, name, link = name }) => {
      let key = known[kind].get(link);
      if (key === undefined) {
        const path = this.noteCache.index.resolve(
          link,
          this.campaignPath,
          kind === "caster" ? kind : undefined,
        );
        key = `${kind}:${path ?? foldName(link.slice(link.lastIndexOf("/") + 1))}`;
        known[kind].set(link, key);
      }
      return key;
    };
  }
}

function isSame(a: Entry | undefined, b: Entry | undefined): boolean {
  return a === b || (a?.id === b?.id && a?.digest === b?.digest);
}

function inOrderOnce(
  entriesByPath: Fold["entriesByPath"],
  secretLines = new Map<number, number>(),
): Pick<Fold, "located" | "disputed"> {
  const all: LocatedEntry[] = [];
  for (const [path, { entries }] of entriesByPath) for (const entry of entries) all.push({ entry, path });
  const located: LocatedEntry[] = [];
  const disputed = new Map<string, number>();
  // Of copies that differ, every device must pick the same one, wherever they lie. It is the most secret.
  const hidden = ({ digest }: Entry): number => secretLines.get(digest) ?? 0;
  const byRank = (a: Entry, b: Entry): number =>
    Number(b.secret) - Number(a.secret) || hidden(b) - hidden(a) || a.digest - b.digest;
  for (const each of all.sort((a, b) => inOrder(a.entry, b.entry) || byRank(a.entry, b.entry))) {
    const previous = located[located.length - 1]?.entry;
    if (previous?.stamp !== each.entry.stamp || previous.id !== each.entry.id) located.push(each);
    else if (previous.digest !== each.entry.digest) disputed.set(previous.id, previous.digest);
  }
  return { located, disputed };
}
