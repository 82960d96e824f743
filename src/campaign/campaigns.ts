import { Fields } from "../core/engine/fields";
import { isNote } from "../core/text/links";
import { GAMES } from "../games/registry";
import { Refusal } from "../core/text/refusal";
import { findEntry, type FoundEntry } from "../markdown/entries/edit-entry";
import { entryId } from "../markdown/entries/header";
import type { Splice } from "../markdown/lines";
import { Campaign, type CampaignSnapshot } from "./state/campaign";
import { NoteCache } from "./index/note-cache";
import type { Role } from "./index/note-index";
import type { Device, NoteStore } from "./ports";
import { countLost } from "./state/checkpoints";
import type { Games } from "./state/config";
import { Destinations, type Destination } from "./write/destination";

/** Told of every change. `lost` is set when a note was deleted whose entries still counted. */
type Listener = (lost?: { path: string; entries: number }) => void;

/** The campaigns of one vault, and the one queue through which all of their writes go. */
export class Campaigns {
  readonly noteCache: NoteCache;
  readonly destinations: Destinations;
  private readonly byPath = new Map<string, Campaign>();
  private readonly listeners = new Set<Listener>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly store: NoteStore,
    readonly device: Device,
    /** Nothing is read until this resolves. */
    ready: Promise<void> = Promise.resolve(),
    /** The built-in games. A snapshot's `games` are those that its campaign can play. */
    readonly games: Games = GAMES,
  ) {
    this.noteCache = new NoteCache(store, device, games, ready, (deleted) => {
      const entries = deleted && countLost(this.noteCache, deleted.path, deleted.entries);
      this.notify(entries ? { path: deleted.path, entries } : undefined);
    });
    this.destinations = new Destinations(this.noteCache, device);
  }

  /** The campaign that a note is in. With no note: the one that the GM chose, else the vault's only one. */
  async of(path?: string): Promise<Campaign> {
    await this.noteCache.refresh();
    const campaignPath = path === undefined ? this.defaultCampaign() : this.campaignOf(path);
    const campaign = this.byPath.get(campaignPath) ?? new Campaign(this.noteCache, campaignPath, this.games);
    this.byPath.set(campaignPath, campaign);
    return campaign;
  }

  /** The campaign that a note is in, as it stands. */
  async snapshot(path?: string, request?: Fields): Promise<CampaignSnapshot> {
    return (await this.of(path)).snapshot(request);
  }

  /** Catches up with every change to the vault so far. */
  refresh(): Promise<void> {
    return this.noteCache.refresh();
  }

  readUnindexed(): Promise<void> {
    return this.noteCache.readUnindexed();
  }

  /** Has a note read, tagged or not, because the GM has opened it. */
  inspect(path: string): void {
    this.noteCache.inspect(path);
  }

  get hasCampaigns(): boolean {
    return this.noteCache.index.campaigns.length > 0;
  }

  hasNote(path: string): boolean {
    return this.store.has(path);
  }

  readNote(path: string): Promise<string> {
    return this.store.read(path);
  }

  /** An entry as its note has it now. Refuses if it has gone. */
  async readEntry(path: string, id: string): Promise<FoundEntry> {
    return findEntry(await this.readNote(path), id);
  }

  /** The shortest link target that can mean only this note. */
  linkTo(path: string): string {
    return this.noteCache.index.linkTo(path);
  }

  /** Where a note is now, if it has been renamed since the path was taken. */
  currentPath(path: string): string {
    return this.noteCache.currentPath(path);
  }

  roleOf(path: string): Role | undefined {
    return this.noteCache.index.roleOf(path);
  }

  newSeed(): string {
    return this.device.random();
  }

  /** The note of the campaign that a path is in, or "" for the vault as a whole. */
  campaignOf(path: string): string {
    return this.noteCache.index.campaignOf(this.currentPath(path));
  }

  /** Undefined until the GM has opened or pinned a note of a campaign that has one. */
  findSessionNote(): string | undefined {
    if (this.destinations.chosenCampaign === undefined) return undefined;
    const { path, newNote } = this.destinations.sessionEnd();
    return newNote ? undefined : path;
  }

  /** Where a tap's entry goes. A note that was just opened is read first, since it may be only for reading. */
  async sessionEnd(consulted?: string): Promise<Destination> {
    const destinations = this.destinations.asOpenNow();
    await this.refresh();
    return destinations.sessionEnd(consulted);
  }

  async sessionNote(): Promise<string> {
    await this.refresh();
    const path = this.findSessionNote();
    if (path !== undefined) return path;
    throw new Refusal("There is no session note to write to. Open a note, or pin one in the sidebar.");
  }

  /** Runs after all earlier work, so that each cast sees what the last one spent. */
  enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => this.noteCache.readUnindexed()).then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Follows a rename, and gives the path that was written to. */
  async edit(knownPath: string, change: (text: string) => Splice): Promise<string> {
    const path = this.noteCache.currentPath(knownPath);
    if (!this.store.has(path)) throw new Refusal(`The note ${path} does not exist, or has been deleted.`);
    if (!isNote(path)) throw new Refusal(`${path} is not a Markdown note.`);
    await this.store.edit(path, change);
    this.noteCache.markStale(path);
    return path;
  }

  /** As `edit`, from outside the queue. */
  enqueueEdit(path: string, change: (text: string) => Splice): Promise<string> {
    return this.enqueue(() => this.edit(path, change));
  }

  /** Later than every entry so far, even on a device whose clock is behind. Never depends on a seed. */
  nextId({ latestEntry }: Campaign): string {
    const stamp = Math.max(this.device.now(), (latestEntry?.stamp ?? 0) + 1);
    return entryId(stamp, this.device.mark + this.device.random().slice(0, 4));
  }

  isFromThisDevice(id: string): boolean {
    return id.includes(`-${this.device.mark}`);
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(lost?: Parameters<Listener>[0]): void {
    for (const listener of this.listeners) listener(lost);
  }

  private defaultCampaign(): string {
    const [only = "", another] = this.noteCache.index.campaigns;
    return this.destinations.chosenCampaign ?? (another ? "" : only);
  }
}
