import { Notice, type App, type Component, type TAbstractFile } from "obsidian";
import type { Device } from "../campaign/ports";
import { isNote } from "../core/text/links";
import { messageOf } from "../core/text/refusal";
import type { Preferences } from "./preferences";

const MARK_KEY = "magic-cast-device";
const REMEMBERED_NOTES = 20;

/** This device's clock, randomness and session note. */
export class ObsidianDevice implements Device {
  /** The latest first. */
  private recent: string[] = [];

  constructor(
    private readonly app: App,
    private readonly preferences: Preferences,
    /** False for a sheet or a spell, which a GM opens to look something up. */
    private readonly takesEntries: (path: string) => boolean,
  ) {}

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
    const exists = (path: string): boolean => isNote(path) && this.app.vault.getFileByPath(path) !== null;
    const { pinnedNote } = this.preferences.values;
    if (exists(pinnedNote)) return pinnedNote;
    const active = this.app.workspace.getActiveFile()?.path ?? "";
    return [active, ...this.recent].find((path) => exists(path) && this.takesEntries(path));
  }

  watch(owner: Component, onChange: () => void): void {
    const { workspace, vault } = this.app;
    const remember = (): void => {
      const path = workspace.getActiveFile()?.path;
      if (path) this.recent = [...new Set([path, ...this.recent])].slice(0, REMEMBERED_NOTES);
      onChange();
    };
    workspace.onLayoutReady(remember);
    owner.registerEvent(workspace.on("file-open", remember));
    const follow = ({ path }: TAbstractFile, from: string): void => {
      this.movePin(from, path);
      if (!this.recent.includes(from)) return;
      this.recent = this.recent.map((each) => (each === from ? path : each));
      onChange();
    };
    owner.registerEvent(vault.on("rename", follow));
  }

  private movePin(from: string, to: string): void {
    if (this.preferences.values.pinnedNote !== from) return;
    this.preferences
      .set({ pinnedNote: to })
      .catch((error) => new Notice(`The pin on ${to} could not be saved: ${messageOf(error)}`));
  }
}
