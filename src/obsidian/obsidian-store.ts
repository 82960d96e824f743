import {
  getAllTags,
  getFrontMatterInfo,
  parseYaml,
  sanitizeHTMLToDom,
  stringifyYaml,
  TFile,
  type App,
  type Component,
  type TAbstractFile,
} from "obsidian";
import type { Bestiary, NoteEvent, NoteMetadata, NoteStore } from "../campaign/ports";
import { applySplice, type Splice } from "../markdown/lines";
import { editInEditor, editingView, viewsOf } from "./editors";
import { fantasyStatblocks } from "./fantasy-statblocks";
import { saveView } from "./saving";

const READABLE = new Set(["md", "txt", "csv", "tsv"]);
/** How long work may hold the screen before it lets a frame through. */
const SLICE_MS = 5;

/** The note-store port over a real vault. */
export class ObsidianStore implements NoteStore {
  readonly yaml = { parseYaml, stringifyYaml, getFrontMatterInfo };
  readonly decodeEntity = (entity: string): string => sanitizeHTMLToDom(entity).textContent ?? entity;
  readonly bestiary: Bestiary;
  private sliceBegan?: number;

  /** Listeners last as long as `owner`. */
  constructor(
    private readonly app: App,
    private readonly owner: Component,
  ) {
    this.bestiary = fantasyStatblocks(app.workspace, owner);
  }

  paths(): string[] {
    return this.app.vault
      .getFiles()
      .filter(isReadable)
      .map(({ path }) => path);
  }

  has(path: string): boolean {
    return this.app.vault.getFileByPath(path) !== null;
  }

  metadata(path: string): NoteMetadata | undefined {
    const cache = this.app.metadataCache.getCache(path);
    return cache ? { tags: getAllTags(cache) ?? [], properties: cache.frontmatter ?? {} } : undefined;
  }

  async read(path: string): Promise<string> {
    return editingView(this.app, path)?.editor.getValue() ?? this.app.vault.cachedRead(this.file(path));
  }

  /** Through the editor if one is open, since a file write could collide with unsaved typing. */
  async edit(path: string, change: (text: string) => Splice): Promise<void> {
    const view = editingView(this.app, path);
    if (view) return editInEditor(view, change);
    await this.saveTyping(path);
    await this.app.vault.process(this.file(path), (text) => applySplice(text, change(text)));
  }

  async create(path: string, text: string): Promise<void> {
    const { vault } = this.app;
    const folder = path.slice(0, Math.max(0, path.lastIndexOf("/")));
    if (folder && !vault.getFolderByPath(folder)) await vault.createFolder(folder);
    await vault.create(path, text);
  }

  move(from: string, to: string): Promise<void> {
    return this.app.fileManager.renameFile(this.file(from), to);
  }

  async setProperty(path: string, key: string, value: string | number | boolean | string[]): Promise<void> {
    await this.saveTyping(path);
    await this.app.fileManager.processFrontMatter(this.file(path), (properties: Record<string, unknown>) => {
      properties[key] = value;
    });
  }

  watch(listener: (event: NoteEvent) => void): void {
    const { vault, metadataCache, workspace } = this.app;
    const tell = (kind: "edited" | "indexed" | "deleted") => (file: TAbstractFile | null) => {
      if (isReadable(file)) listener({ kind, path: file.path });
    };
    const renamed = (file: TAbstractFile, from: string): void => {
      // Under another extension a note is no longer one, and its entries stop counting.
      const isSameKind = extensionOf(from) === extensionOf(file.path);
      if (isSameKind && isReadable(file)) return listener({ kind: "renamed", path: file.path, from });
      if (READABLE.has(extensionOf(from))) listener({ kind: "deleted", path: from });
      tell("edited")(file);
    };
    const references = [
      // A note that arrives by sync counts at once, however late its metadata is.
      vault.on("create", tell("edited")),
      vault.on("modify", tell("edited")),
      vault.on("delete", tell("deleted")),
      vault.on("rename", renamed),
      metadataCache.on("changed", tell("indexed")),
      workspace.on("editor-change", (_, { file }) => tell("edited")(file)),
    ];
    for (const reference of references) this.owner.registerEvent(reference);
  }

  yieldIfBusy(): Promise<void> | undefined {
    const now = performance.now();
    if (this.sliceBegan === undefined) {
      this.sliceBegan = now;
      // Fires only once the work has let go of the thread, which ends the slice.
      window.setTimeout(() => (this.sliceBegan = undefined));
    }
    return now - this.sliceBegan > SLICE_MS
      ? new Promise((resolve) => window.setTimeout(resolve))
      : undefined;
  }

  /** Even a view in Reading mode can hold unsaved typing, which a file write would collide with. */
  private async saveTyping(path: string): Promise<void> {
    const [view] = viewsOf(this.app, path);
    if (view && !(await saveView(view))) throw new Error(`the typing in ${path} has not been saved yet`);
  }

  private file(path: string): TFile {
    const file = this.app.vault.getFileByPath(path);
    if (!file) throw new Error(`${path} does not exist`);
    return file;
  }
}

function isReadable(file: TAbstractFile | null): file is TFile {
  return file instanceof TFile && READABLE.has(extensionOf(file.path));
}

function extensionOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1).toLowerCase();
}
