import { inOrder } from "../../core/ledger/ledger";
import { noteName } from "../../core/text/links";
import type { Spot } from "../../markdown/insertion";
import type { Properties } from "../../markdown/properties";
import type { NoteCache } from "../index/note-cache";
import { folderOf, REFERENCE } from "../index/note-index";
import { isNumberedSession } from "../index/session-names";
import type { Device } from "../ports";
import { archivedNotes } from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";
import { lastRoundAt } from "./fight-at";
import { hasEntriesOutside, isVaultPlayed } from "./outside-campaigns";

/** Where an entry goes. The note also decides the campaign. */
export interface Destination {
  path: string;
  spot: Spot;
  /** Set when the note does not exist yet. It is made at the write, with these properties. */
  newNote?: Properties;
}

interface Cached {
  latest?: { version: number } & Partial<LocatedEntry>;
  archive?: { version: string; paths: Set<string> };
}

/** How long after its last entry a session is still under way, in milliseconds. */
const LONGEST_BREAK = 6 * 60 * 60 * 1000;

const END: Spot = { after: "end" };

/**
 * The one rule for where an entry goes when no block asked for it: into the campaign that the GM is looking at,
 * and never into a note that is only for reading. Answers as of the cache's last `refresh`.
 */
export class Destinations {
  constructor(
    private readonly noteCache: NoteCache,
    private readonly device: Pick<Device, "now" | "sessionNote" | "recentNotes">,
    private readonly cached: Cached = {},
  ) {}

  /** For a tap that must wait to be answered. A note that is opened or pinned meanwhile does not count. */
  asOpenNow(): Destinations {
    const { noteCache, device } = this;
    const [pinned, recent = []] = [device.sessionNote(), device.recentNotes?.()];
    const atTap = {
      now: () => device.now(),
      sessionNote: () => pinned && noteCache.currentPath(pinned),
      recentNotes: () => recent.map((path) => noteCache.currentPath(path)),
    };
    return new Destinations(noteCache, atTap, this.cached);
  }

  get pinned(): string | undefined {
    const path = this.device.sessionNote();
    return path !== undefined && this.archived.has(path) ? undefined : path;
  }

  /** The campaign of the pin, else of the notes that the GM last opened. Undefined if neither says. */
  get chosenCampaign(): string | undefined {
    const { index } = this.noteCache;
    const { pinned, recent } = this;
    if (pinned !== undefined) return index.campaignOf(pinned);
    const { underWay } = this;
    // Asked of as few notes as may be, since it can take a reading of each.
    const isOrdinary = (path: string): boolean => this.takesEntries(path) && !this.isLookedUp(path, underWay);
    const last = recent.find(isOrdinary);
    const inCampaign = recent.find((path) => index.campaignOf(path) !== "" && isOrdinary(path));
    // A note outside every campaign is only being looked up, unless the vault itself is played as one.
    const session =
      inCampaign === undefined || inCampaign === last || isVaultPlayed(this.noteCache, this.archived)
        ? last
        : inCampaign;
    const playing = session && index.campaignOf(session);
    // Opening a shared spell does not switch campaigns, but opening another campaign's sheet does.
    const looked = recent.find((path) => path === session || !index.isVisible(path, playing ?? ""));
    return looked && index.campaignOf(looked);
  }

  /** The chosen campaign, else the one last played, else the first. */
  get campaignInView(): string {
    const { index } = this.noteCache;
    const chosen = this.chosenCampaign;
    if (chosen !== undefined) return chosen;
    const played = this.lastEntry((path) => !this.archived.has(path))?.path;
    return played ? index.campaignOf(played) : (index.campaigns[0] ?? "");
  }

  /**
   * The end of the pinned note, else of the campaign's note that was last opened or played in, else of a new one.
   * `consulted` is a note whose table or caster the entry is about.
   */
  sessionEnd(consulted?: string): Destination {
    const { index, store } = this.noteCache;
    const { campaignInView: campaign, recent, underWay } = this;
    const fits = (path: string): boolean =>
      index.campaignOf(path) === campaign &&
      this.takesEntries(path) &&
      !this.isLookedUp(path, underWay, consulted);
    const last = recent.find((path) => this.takesEntries(path));
    const resumed = last && this.isLookedUp(last, underWay, consulted) ? underWay : [];
    const known = this.pinned ?? [...resumed, ...recent].find(fits) ?? this.lastEntry(fits)?.path;
    if (known !== undefined) return { path: known, spot: END };
    const path = this.nextSession(campaign, fits);
    return { path, spot: END, ...(!store.has(path) && { newNote: {} }) };
  }

  /** The first "Session 1", "Session 2" and so on that is free or `fits`. A name that was played under elsewhere is not free. */
  nextSession(campaign: string, fits = (_: string): boolean => false): string {
    const taken = [...this.archived, ...this.playedIn(campaign)].map(noteName);
    const willDo = (path: string): boolean =>
      this.noteCache.store.has(path) ? fits(path) : !taken.includes(noteName(path));
    return numbered(`${folderOf(campaign)}Session`, willDo);
  }

  /** At the cursor, if the GM opened its note to play in. Otherwise at the session's end. */
  atCursor(cursor: Destination | undefined): Destination {
    const session = this.sessionEnd();
    if (!cursor) return session;
    const { path } = cursor;
    const isInPlay =
      path === this.recent[0] &&
      this.takesEntries(path) &&
      this.noteCache.index.campaignOf(path) === this.campaignInView;
    return isInPlay || path === session.path ? cursor : session;
  }

  /** Taps on a prep note's counts go to the campaign's pinned note, if it has one, since play has begun. */
  forStockTaps(prepNote: string): Destination | undefined {
    const { pinned } = this;
    const isOurs = this.noteCache.index.campaignOf(prepNote) === this.campaignInView;
    return pinned !== undefined && pinned !== prepNote && isOurs ? { path: pinned, spot: END } : undefined;
  }

  /** A checkpoint gets a note of its own, so that the session notes can be archived without it. */
  forCheckpoint(campaign: string): Destination {
    const path = numbered(`${folderOf(campaign)}Checkpoint`, (each) => !this.noteCache.store.has(each));
    return { path, spot: END, newNote: { [REFERENCE]: true } };
  }

  /** A device remembers only so many, and the note in play must outlast any number of look-ups. */
  private get recent(): readonly string[] {
    const opened = this.device.recentNotes?.() ?? [];
    const all = [...opened, ...(opened.length > 0 ? this.inPlay : [])].filter(
      (path) => !this.archived.has(path),
    );
    const borrowed = this.borrowedInFight(all);
    return all.filter((path) => !borrowed.includes(path));
  }

  /** A look at another campaign's monster or map does not leave a fight. Opening its own note or a session does. */
  private borrowedInFight(recent: readonly string[]): string[] {
    const [inPlay] = this.inPlay;
    if (!inPlay) return [];
    const { index } = this.noteCache;
    const abroad = recent.filter(
      (path) => !index.isVisible(path, index.campaignOf(inPlay)) && this.wasOpenedInFight(path),
    );
    const isPage = (path: string): boolean =>
      index.roleOf(path) ? index.roleOf(path) !== "campaign" : this.noteCache.lookUp(path) !== undefined;
    const entered = abroad
      .filter((path) => recent.indexOf(path) < recent.indexOf(inPlay) && !isPage(path))
      .map((path) => index.campaignOf(path));
    return abroad.filter((path) => isPage(path) && !entered.includes(index.campaignOf(path)));
  }

  /** Archiving the note that was being played in, or rereading one, must not leave its campaign. */
  private get archived(): ReadonlySet<string> {
    const version = `${this.noteCache.index.version}.${this.noteCache.entriesVersion}`;
    if (this.cached.archive?.version !== version)
      this.cached.archive = { version, paths: archivedNotes(this.noteCache) };
    return this.cached.archive.paths;
  }

  private takesEntries(path: string): boolean {
    return !this.noteCache.isForReading(path) && !this.archived.has(path);
  }

  /** While a session is under way elsewhere, a note with a caster or a table in it is opened to be read. */
  private isLookedUp(path: string, underWay: readonly string[], consulted?: string): boolean {
    const { index, entriesByPath } = this.noteCache;
    if (entriesByPath.has(path)) return false;
    // Outside every campaign, it belongs to the vault's own if that has entries.
    const isShared = index.campaignOf(path) !== "" || !hasEntriesOutside(this.noteCache, this.archived);
    const isElsewhere = (note: string): boolean =>
      isShared ? index.isVisible(path, index.campaignOf(note)) : index.campaignOf(note) === "";
    return (path === consulted || underWay.some(isElsewhere)) && this.mayBeLookedUp(path);
  }

  /** So is any page that was opened in mid-fight. */
  private mayBeLookedUp(path: string): boolean {
    const kind = this.noteCache.lookUp(path);
    return kind === "other text" ? this.wasOpenedInFight(path) : kind !== undefined;
  }

  /** Not in a fight that had been left for hours. */
  private wasOpenedInFight(path: string): boolean {
    const { index, entriesByPath, opened } = this.noteCache;
    const [openedAt, [inPlay]] = [opened.get(path), this.inPlay];
    if (!openedAt || !inPlay) return false;
    const entries = this.playedIn(index.campaignOf(inPlay)).flatMap(
      (each) => entriesByPath.get(each)!.entries,
    );
    const round = lastRoundAt(openedAt, entries);
    return round !== undefined && round > openedAt - LONGEST_BREAK;
  }

  /** A new session's note if no other has been opened to play in since, and the one that is being played in. */
  private get underWay(): string[] {
    const { noteCache, recent } = this;
    const isNew = (path: string, at: number): boolean =>
      isNumberedSession(path) &&
      this.takesEntries(path) &&
      !noteCache.entriesByPath.has(path) &&
      recent.slice(0, at).every((later) => !this.takesEntries(later) || this.mayBeLookedUp(later));
    return [...recent.filter(isNew), ...this.inPlay];
  }

  /** The note with the latest entry, if that is fresh. */
  private get inPlay(): string[] {
    const version = this.noteCache.entriesVersion;
    if (this.cached.latest?.version !== version)
      this.cached.latest = { version, ...this.lastEntry(() => true) };
    const { path, entry } = this.cached.latest;
    const isFresh = entry && entry.stamp > this.device.now() - LONGEST_BREAK;
    return path && isFresh ? [this.noteCache.currentPath(path)] : [];
  }

  private playedIn(campaign: string): string[] {
    const { index, entriesByPath } = this.noteCache;
    return [...entriesByPath.keys()].filter((path) => index.campaignOf(path) === campaign);
  }

  /** The latest entry of the notes that fit. */
  private lastEntry(fits: (path: string) => boolean): LocatedEntry | undefined {
    const lasts = [...this.noteCache.entriesByPath].flatMap(([path, { entries }]) =>
      entries.length > 0 && fits(path)
        ? { path, entry: entries.reduce((a, b) => (inOrder(a, b) < 0 ? b : a)) }
        : [],
    );
    return lasts.sort((a, b) => inOrder(a.entry, b.entry)).at(-1);
  }
}

/** The first of "Session 1.md", "Session 2.md" and so on that will do. */
function numbered(stem: string, willDo: (path: string) => boolean): string {
  let number = 1;
  while (!willDo(`${stem} ${number}.md`)) number++;
  return `${stem} ${number}.md`;
}
