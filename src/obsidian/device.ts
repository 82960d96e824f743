import { Notice, type App, type Component, type TAbstractFile } from "obsidian";
import * as v from "valibot";
import type { Device } from "../campaign/ports";
import { isNote } from "../core/text/links";
import { messageOf } from "../core/text/refusal";
import type { Preferences } from "./preferences";

const MARK_KEY = "magic-cast-device";
const OPENED_KEY = "magic-cast-opened";
const PLAYED_KEY = "magic-cast-played";
const REMEMBERED_NOTES = 20;

const OpenedSchema = v.fallback(
  v.object({
    /** The latest first. */
    recent: v.array(v.string()),
    /** The note on screen, if one of our links led there. */
    visited: v.optional(v.string()),
  }),
  { recent: [] },
);
type Opened = v.InferOutput<typeof OpenedSchema>;

/** This device's clock and randomness, and the notes that the GM has opened on it. */
export class ObsidianDevice implements Device {
  private opened: Opened;

  constructor(
    private readonly app: App,
    private readonly preferences: Preferences,
  ) {
    this.opened = v.parse(OpenedSchema, app.loadLocalStorage(OPENED_KEY));
  }

  /** In local storage, because `data.json` may be synced to other devices. */
  get mark(): string {
    const stored: unknown = this.app.loadLocalStorage(MARK_KEY);
    if (typeof stored === "string" && /^[0-9a-z]{2}$/.test(stored)) return stored;
    const mark = this.random().slice(0, 2);
    this.app.saveLocalStorage(MARK_KEY, mark);
    return mark;
  }

  now(): number {
    return Date.now();
  }

  random(): string {
    const values = crypto.getRandomValues(new Uint32Array(12));
    return Array.from(values, (value) => (value % 36).toString(36)).join("");
  }

  sessionNote(): string | undefined {
    const { pinnedNote } = this.preferences.values;
    return this.hasNote(pinnedNote) ? pinnedNote : undefined;
  }

  recentNotes(): string[] {
    return this.opened.recent.filter((path) => this.hasNote(path));
  }

  get playedNotes(): readonly string[] {
    return v.parse(v.fallback(v.array(v.string()), []), this.app.loadLocalStorage(PLAYED_KEY));
  }

  set playedNotes(paths: readonly string[]) {
    this.app.saveLocalStorage(PLAYED_KEY, paths);
  }

  /** Says that the note is about to be opened by a link of ours, and not by the GM's choice. */
  visit(path: string): void {
    this.remember({ ...this.opened, visited: path });
  }

  /** `onOpen` is told of each note that the GM opens, and of those opened before, at the start and on a rename. */
  watch(owner: Component, onOpen: (path: string) => void): void {
    const { workspace, vault } = this.app;
    const open = (): void => {
      const path = workspace.getActiveFile()?.path;
      if (!path || !isNote(path) || path === this.opened.visited) return;
      this.remember({ recent: [...new Set([path, ...this.opened.recent])].slice(0, REMEMBERED_NOTES) });
      onOpen(path);
    };
    workspace.onLayoutReady(() => {
      this.recentNotes().forEach(onOpen);
      open();
      owner.registerEvent(workspace.on("file-open", open));
    });
    const follow = ({ path }: TAbstractFile, from: string): void => {
      this.movePin(from, path);
      const { recent, visited } = this.opened;
      const moved = (each: string): string => (each === from ? path : each);
      this.remember({ recent: recent.map(moved), visited: visited && moved(visited) });
      if (from === visited || recent.includes(from)) onOpen(path);
    };
    owner.registerEvent(vault.on("rename", follow));
  }

  private hasNote(path: string): boolean {
    return isNote(path) && this.app.vault.getFileByPath(path) !== null;
  }

  private remember(opened: Opened): void {
    this.opened = opened;
    this.app.saveLocalStorage(OPENED_KEY, opened);
  }

  private movePin(from: string, to: string): void {
    if (this.preferences.values.pinnedNote !== from) return;
    this.preferences
      .set({ pinnedNote: to })
      .catch((error) => new Notice(`The pin on ${to} could not be saved: ${messageOf(error)}`));
  }
}
