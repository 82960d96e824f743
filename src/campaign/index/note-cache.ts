import type { Game } from "../../core/engine/game";
import type { Table } from "../../core/tables/table";
import { isNote, noteName } from "../../core/text/links";
import { once } from "../../core/text/memoized";
import { foldName } from "../../core/text/names";
import { messageOf, orRefusal, Refusal } from "../../core/text/refusal";
import { isCastersNote, looksLikeCreature, type NoteText } from "../../markdown/casters/recognise";
import { isNamedForSession, mayBeSession } from "./session-names";
import { TAG } from "../../markdown/entries/header";
import { tagsOutsideEntries, withNoteFaults } from "../../markdown/entries/note-faults";
import { readEntries, type Entry, type NoteEntries } from "../../markdown/entries/read-entries";
import { isHandout } from "../../markdown/handout";
import { readProperties } from "../../markdown/properties";
import { forgetSections } from "../../markdown/sections";
import { readSpellNote, type SpellNote } from "../../markdown/spells/read-spell";
import { looksLikeSpell } from "../../markdown/spells/recognise";
import { isTableNote } from "../../markdown/tables/recognise";
import { lookUpKind, type LookUp } from "./look-ups";
import { folderOf, NoteIndex } from "./note-index";
import type { Device, NoteEvent, NoteStore } from "../ports";
import { ParseCache } from "./parse-cache";

/**
 * What is known of the vault: its index, each note's entries, and the text of the notes that rules need.
 * Events only mark notes as stale. `refresh` reads them, so typing costs nothing until someone asks.
 */
export class NoteCache {
  readonly index: NoteIndex;
  /** Only notes that have entries, or problems with them. */
  readonly entriesByPath = new Map<string, NoteEntries>();
  /** Why a note could not be read. Its last known entries still count. */
  readonly unreadable = new Map<string, string>();
  /** When each note was last opened. */
  readonly opened = new Map<string, number>();
  readonly tables = new ParseCache<Table>();
  readonly spells = new ParseCache<SpellNote | undefined>();
  /** Incremented when what `text` or `statBlock` returned goes out of date, so that its readers read again. */
  textVersion = 0;
  /** Incremented when any note's entries change, so that a journal can skip a fold. */
  entriesVersion = 0;

  private readonly stale = new Map<string, "edited" | "indexed">();
  private readonly texts = new Map<string, string>();
  private readonly statBlocks = new Map<string, string | undefined>();
  /** Handouts, sheets and notes of tables with no entries, which only their text shows to be such. */
  private readonly references = new Set<string>();
  private readonly sheets = new Set<string>();
  /** For each opened note with no entries. The answer takes a reading of it, so it waits until it is asked for. */
  private readonly lookUps = new Map<string, () => LookUp | undefined>();
  private readonly renames = new Map<string, string>();
  private hasNewlyPlayed = false;
  private refreshing: Promise<void>;
  private readingUnindexed?: Promise<void>;

  constructor(
    readonly store: NoteStore,
    private readonly device: Pick<Device, "playedNotes" | "now">,
    private readonly games: readonly Game[],
    ready: Promise<void>,
    private readonly onChange: (deleted?: { path: string; entries: readonly Entry[] }) => void,
  ) {
    this.index = new NoteIndex(games);
    this.refreshing = ready.then(() => {
      store.watch((event) => this.handleEvent(event));
      store.bestiary?.watch(() => this.handleBestiaryChange());
      for (const path of store.paths()) if (!this.stale.has(path)) this.stale.set(path, "indexed");
      for (const path of device.playedNotes ?? []) if (store.has(path)) this.stale.set(path, "edited");
    });
  }

  /** Catches up with every change so far. */
  refresh(): Promise<void> {
    // One failure must not stop every later reading.
    const readStale = (): Promise<void> => this.readStale();
    return (this.refreshing = this.refreshing.then(readStale, readStale));
  }

  /** Once, before the first write: a note with no metadata yet may hold the rules, a sheet or a spent slot. */
  readUnindexed(): Promise<void> {
    const { store } = this;
    return (this.readingUnindexed ??= this.refresh().then(() => {
      for (const path of store.paths()) if (isNote(path) && !store.metadata(path)) this.markStale(path);
    }));
  }

  /** Refuses if the note cannot be read. */
  async text(path: string): Promise<string> {
    try {
      const text = this.texts.get(path) ?? (await this.store.read(path));
      this.texts.set(path, text);
      return text;
    } catch (error) {
      // So that a configuration which met this failure is read again.
      this.textVersion++;
      throw new Refusal(messageOf(error));
    }
  }

  /** That of a creature in the bestiary. */
  statBlock(name: string): string | undefined {
    if (!this.statBlocks.has(name)) this.statBlocks.set(name, this.store.bestiary?.statBlock(name));
    return this.statBlocks.get(name);
  }

  /** Where a note is now, if it was renamed since the path was taken. */
  currentPath(path: string): string {
    return this.store.has(path) ? path : (this.renames.get(path) ?? path);
  }

  /** Old path and new, for the renames since the vault was opened. */
  get renamed(): ReadonlyMap<string, string> {
    return this.renames;
  }

  /** The note that had this name, if it has been renamed since the vault was opened. */
  renamedTo(name: string, campaignPath: string): string | undefined {
    const { index } = this;
    const isIt = ([old, now]: [string, string]): boolean =>
      foldName(noteName(old)) === foldName(noteName(name)) &&
      index.has(now) &&
      index.isVisible(now, campaignPath);
    return [...this.renames].find(isIt)?.[1];
  }

  /** Whether a note is there to be looked at and not played in: a sheet, a spell, a table, a recap or a handout. */
  isForReading(path: string): boolean {
    if (this.index.roleOf(path)) return true;
    const isReference =
      this.references.has(path) ||
      this.sheets.has(path) ||
      this.isCreature(path) ||
      this.isOtherPlugins(path);
    return isReference && !this.entriesByPath.has(path);
  }

  /** Nothing for a note that shows a sign of being played in. */
  lookUp(path: string): LookUp | undefined {
    return this.lookUps.get(path)?.();
  }

  /** For a caster's note that its metadata does not mark as one. */
  markAsSheet(path: string): void {
    this.sheets.add(path);
  }

  /** The casters that a name could equally mean. Beside a note that is marked as one, only other sheets count. */
  namesakes(target: string, campaignPath: string): string[] {
    const notes = this.index.namesakes(target, campaignPath);
    const isMarked = (path: string): boolean => this.index.roleOf(path) === "caster";
    if (!notes.some(isMarked)) return this.index.withoutRules(notes);
    return notes.filter((path) => isMarked(path) || this.sheets.has(path));
  }

  /** Only its text shows that a note is for reading, or that an open fence hides its entries and their tag. */
  inspect(path: string): void {
    this.opened.set(path, this.device.now());
    if (!this.entriesByPath.has(path)) this.markStale(path);
  }

  /** Has a note read at the next `refresh`, whatever its tags. */
  markStale(path: string): void {
    this.handleEvent({ kind: "edited", path });
  }

  private handleEvent(event: NoteEvent): void {
    const { kind, path } = event;
    if (kind === "renamed") {
      const noteEntries = this.entriesByPath.get(event.from);
      const wasEdited = this.stale.get(event.from) === "edited";
      this.index.move(event.from, path);
      for (const paths of [this.references, this.sheets]) if (paths.has(event.from)) paths.add(path);
      const openedAt = this.opened.get(event.from);
      if (openedAt) this.opened.set(path, openedAt);
      this.forget(event.from);
      if (noteEntries) this.setEntries(path, noteEntries);
      if (noteEntries || wasEdited) this.stale.set(path, "edited");
      for (const [old, now] of this.renames) if (now === event.from) this.renames.set(old, path);
      this.renames.set(event.from, path);
    }
    if (kind === "deleted") {
      const entries = this.entriesByPath.get(path)?.entries;
      this.forget(path);
      return this.onChange(entries ? { path, entries } : undefined);
    }
    if (this.stale.get(path) !== "edited") this.stale.set(path, kind === "edited" ? kind : "indexed");
    this.onChange();
  }

  private handleBestiaryChange(): void {
    if ([...this.statBlocks].every(([name, text]) => this.store.bestiary?.statBlock(name) === text)) return;
    this.statBlocks.clear();
    this.textVersion++;
    this.onChange();
  }

  private setEntries(path: string, found: NoteEntries): void {
    this.hasNewlyPlayed ||= !this.entriesByPath.has(path);
    this.entriesByPath.set(path, found);
  }

  private forget(path: string): void {
    this.index.remove(path);
    for (const known of [
      this.stale,
      this.unreadable,
      this.references,
      this.sheets,
      this.opened,
      this.lookUps,
    ])
      known.delete(path);
    for (const readings of [this.tables, this.spells]) readings.forget(path);
    if (this.entriesByPath.has(path)) forgetSections();
    if (this.entriesByPath.delete(path)) this.entriesVersion++;
    if (this.texts.delete(path)) this.textVersion++;
  }

  private async readStale(): Promise<void> {
    for (const path of this.unreadable.keys()) this.stale.set(path, "edited");
    for (const [path, why] of this.stale) {
      this.stale.delete(path);
      const metadata = this.store.metadata(path);
      const isTagged = metadata?.tags.some((tag) => tag.toLowerCase() === TAG);
      if (why === "edited" || isTagged || this.entriesByPath.has(path) || this.texts.has(path))
        await this.read(path);
      else this.index.update(path, metadata);
      const pause = this.store.yieldIfBusy();
      if (pause) await pause;
    }
    if (this.hasNewlyPlayed) this.device.playedNotes = [...this.entriesByPath.keys()];
    this.hasNewlyPlayed = false;
  }

  private async read(path: string): Promise<void> {
    const { store, index } = this;
    let text: string;
    try {
      text = await store.read(path);
    } catch (error) {
      if (!store.has(path)) return;
      this.unreadable.set(path, messageOf(error));
      return index.update(path, store.metadata(path));
    }
    if (!store.has(path)) return;
    this.unreadable.delete(path);
    if (this.texts.has(path) && this.texts.get(path) !== text) {
      this.texts.set(path, text);
      this.textVersion++;
    }
    if (!isNote(path)) return index.update(path, undefined);

    const properties = orRefusal(() => readProperties(text, store.yaml));
    const isBroken = properties instanceof Refusal;
    const note = { path, text, properties: isBroken ? {} : properties };
    const found = withNoteFaults(readEntries(text), text, note.properties);
    let tags = store.metadata(path)?.tags ?? [];
    if (found.entries.length > 0 && looksLikeSpell("", tags, {})) tags = tagsOutsideEntries(tags, text);
    if (!isBroken) index.update(path, { tags, properties });
    // Half-typed properties must not take away the note's role. The fault is reported where they are used.
    else if (!index.has(path)) index.update(path, undefined);
    const hasEntries = found.entries.length + found.problems.length > 0;
    if (!hasEntries && this.isReference(note)) this.references.add(path);
    else this.references.delete(path);
    this.lookUps.delete(path);
    if (!hasEntries && this.opened.has(path))
      this.lookUps.set(
        path,
        once(() => lookUpKind(note, this.games, store)),
      );
    if (hasEntries || this.entriesByPath.has(path)) this.entriesVersion++;
    if (hasEntries) this.setEntries(path, found);
    else this.entriesByPath.delete(path);
  }

  private isCreature(path: string): boolean {
    const { tags = [], properties = {} } = this.store.metadata(path) ?? {};
    // A campaign's own folder may be called Villains.
    return looksLikeCreature(path.slice(folderOf(this.index.campaignOf(path)).length), tags, properties);
  }

  /** A drawing or a board is marked as "excalidraw-plugin" or "kanban-plugin". Its plugin may drop what we add. */
  private isOtherPlugins(path: string): boolean {
    return Object.keys(this.store.metadata(path)?.properties ?? {}).some((key) => key.endsWith("-plugin"));
  }

  private isReference(note: NoteText): boolean {
    const { path, text } = note;
    if (isHandout(text)) return true;
    // Before play, a session's note may hold only its encounter table.
    if (isNamedForSession(path)) return false;
    if (isTableNote(text, this.store.yaml)) return true;
    // Reading a sheet is slow, and only a note that was opened can become the session's.
    if (!this.opened.has(path) || this.index.roleOf(path) || this.isCreature(path) || mayBeSession(path))
      return false;
    // An evening's plan may have a level, a duration and materials too.
    const isSpells = ({ spellWords }: Game): boolean =>
      !!spellWords &&
      !!readSpellNote(note, spellWords, this.store)?.statements.some(({ facts }) => facts.castingTime);
    return this.games.some((game) => isCastersNote(note, game, this.store) || isSpells(game));
  }
}
