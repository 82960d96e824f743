import { clickableIcon } from "./api/icons";
import { Keymap, Scope } from "./api/keymap";
import { Preview } from "./markdown/preview";
import { Plugins } from "./plugins";
import { FileManager } from "./vault/file-manager";
import { MetadataCache } from "./vault/metadata-cache";
import { Vault } from "./vault/vault";
import { CanvasView } from "./workspace/canvas-view";
import { FileList } from "./workspace/file-list";
import { previewOnHover } from "./workspace/hover-preview";
import { MarkdownView } from "./workspace/markdown-view";
import { CommandPalette } from "./workspace/palette";
import { SettingsDialog } from "./workspace/settings-dialog";
import { EmptyView } from "./workspace/view";
import { allWindows } from "./workspace/windows";
import { Workspace } from "./workspace/workspace";

const VIEWS = { markdown: MarkdownView, canvas: CanvasView, empty: EmptyView, "file-explorer": FileList };

export class App {
  keymap = new Keymap();
  scope = new Scope();
  plugins = new Plugins(this);
  /** What the app and its plugins have registered. */
  registry = {
    commands: [],
    editorExtensions: [],
    editorSuggests: [],
    hoverSources: [],
    languages: [],
    postProcessors: [],
    settingTabs: [],
    views: Object.entries(VIEWS).map(([type, View]) => ({ type, create: (leaf) => new View(leaf) })),
  };

  constructor(disk, name) {
    this.vault = new Vault(disk, name);
    this.metadataCache = new MetadataCache(this.vault);
    this.fileManager = new FileManager(this);
    this.workspace = new Workspace(this);
    this.keymap.pushScope(this.scope);
    this.workspace.on("hover-link", (link) => previewOnHover(this, link));

    const note = () => this.workspace.getActiveViewOfType(MarkdownView);
    const openPalette = () => new CommandPalette(this).open();
    clickableIcon(this.workspace.ribbonEl, "terminal", "Open command palette", openPalette);
    this.#addCommand("Open command palette", openPalette, "p");
    this.#addCommand("Create new note", () => this.createNote(), "n");
    this.#addCommand("Open settings", () => this.openSettings(), ",");
    this.#addCommand("Toggle reading view", () => note()?.toggleMode(), "e");
    this.#addCommand("Save current file", () => note()?.save(), "s");
    this.#addCommand("Toggle light/dark mode", () => this.setTheme(this.isDarkMode() ? "light" : "dark"));
  }

  isDarkMode() {
    return document.body.hasClass("theme-dark");
  }
  loadLocalStorage(key) {
    return JSON.parse(localStorage.getItem(`vault-${key}`));
  }

  saveLocalStorage(key, data) {
    if (data === null) localStorage.removeItem(`vault-${key}`);
    else localStorage.setItem(`vault-${key}`, JSON.stringify(data));
  }

  setTheme(theme) {
    for (const { document } of allWindows()) {
      document.body.toggleClass("theme-dark", theme === "dark");
      document.body.toggleClass("theme-light", theme !== "dark");
    }
    this.workspace.trigger("css-change");
  }

  async createNote() {
    let path = "Untitled.md";
    for (let nth = 1; this.vault.getFileByPath(path); nth += 1) path = `Untitled ${nth}.md`;
    const leaf = this.workspace.getLeaf("tab");
    await leaf.openFile(await this.vault.create(path, ""), { state: { mode: "source" } });
    leaf.view.editTitle();
  }

  openSettings() {
    const dialog = new SettingsDialog(this);
    dialog.open();
    return dialog;
  }

  createPreview(parent, options) {
    return new Preview(this, parent, options);
  }

  #addCommand(name, callback, key?) {
    this.registry.commands.push({ id: `app:${name}`, name, callback });
    if (!key) return;
    this.scope.register(["Mod"], key, () => {
      callback();
      return false;
    });
  }
}
