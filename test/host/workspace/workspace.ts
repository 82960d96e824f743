import { debounce } from "../api/debounce";
import { Events } from "../api/events";
import { clickableIcon } from "../api/icons";
import { Keymap } from "../api/keymap";
import { Menu } from "../api/menu";
import { parseLinktext } from "../api/paths";
import { WorkspaceLeaf } from "./leaf";
import { MarkdownView } from "./markdown-view";
import { Split } from "./tabs";
import { openWindow } from "./windows";

export const isNarrow = () => innerWidth <= 700;

export class Workspace extends Events {
  layoutReady = false;
  activeLeaf = null;
  #app;
  #popouts = [];
  #recentLeaves = [];
  #announced = { leaf: null, file: null };
  #waiting = [];

  constructor(app) {
    super();
    this.#app = app;
    this.containerEl = document.body.createDiv("app-container").createDiv("workspace");
    const ribbon = this.containerEl.createDiv("workspace-ribbon");
    const changed = () => this.layoutChanged();
    this.leftSplit = new Split(this.containerEl, "mod-sidedock mod-left-split", changed);
    this.rootSplit = Object.assign(new Split(this.containerEl, "mod-root", changed), {
      win: window,
      doc: document,
    });
    this.rightSplit = new Split(this.containerEl, "mod-sidedock mod-right-split", changed);
    clickableIcon(ribbon, "panel-left", "Toggle left sidebar", () => this.leftSplit.toggle());
    this.ribbonEl = ribbon.createDiv("side-dock-actions");
    clickableIcon(ribbon, "panel-right", "Toggle right sidebar", () => this.rightSplit.toggle());
    clickableIcon(ribbon, "settings", "Open settings", () => app.openSettings());
    this.statusBarEl = this.containerEl.createDiv("status-bar");

    app.vault.on("rename", (file, oldPath) => {
      for (const leaf of this.#leavesOn(oldPath)) leaf.view.getState().file = file.path;
      changed();
    });
    app.vault.on("delete", (file) => this.#leavesOn(file.path).forEach((leaf) => leaf.detach()));
    addEventListener("resize", () => this.trigger("resize"));
  }

  get #splits() {
    return [this.rootSplit, this.leftSplit, this.rightSplit, ...this.#popouts];
  }
  get #leaves() {
    return this.#splits.flatMap((split) => split.leaves);
  }
  #leavesOn(path) {
    return this.getLeavesOfType("markdown").filter((leaf) => leaf.view.getState().file === path);
  }

  onLayoutReady(callback) {
    if (this.layoutReady) callback();
    else this.#waiting.push(callback);
  }

  finishLayout() {
    this.layoutReady = true;
    this.layoutChanged();
    for (const callback of this.#waiting.splice(0)) this.tryTrigger({ callback }, []);
  }

  iterateAllLeaves(callback) {
    this.#leaves.forEach((leaf) => void callback(leaf));
  }
  iterateRootLeaves(callback) {
    this.rootSplit.leaves.forEach((leaf) => void callback(leaf));
  }
  getLeavesOfType(type) {
    return this.#leaves.filter((leaf) => leaf.view.getViewType() === type);
  }
  detachLeavesOfType(type) {
    for (const leaf of this.getLeavesOfType(type)) leaf.detach();
  }
  getActiveViewOfType(type) {
    return this.activeLeaf?.view instanceof type ? this.activeLeaf.view : null;
  }

  /** Null while a sidebar has the focus. */
  get activeEditor() {
    return this.getActiveViewOfType(MarkdownView) ?? this.activeLeaf?.view.card ?? null;
  }

  /** Falls back to the last active note while a sidebar has the focus. */
  getActiveFile() {
    return this.#recentLeaves.find(({ view }) => view.navigation)?.view.file ?? null;
  }

  getMostRecentLeaf(root = this.rootSplit) {
    return (
      this.#recentLeaves.find((leaf) => leaf.parent?.parent === root) ??
      root.leaves[0]?.parent.current ??
      null
    );
  }

  getLeaf(kind?) {
    const recent = this.getMostRecentLeaf();
    if (!kind && recent) return recent;
    const pane = kind === "split" || !recent ? this.rootSplit.addPane() : recent.parent;
    return pane.add(new WorkspaceLeaf(this.#app));
  }

  getLeftLeaf() {
    return this.leftSplit.panes[0].add(new WorkspaceLeaf(this.#app));
  }
  getRightLeaf() {
    return this.rightSplit.panes[0].add(new WorkspaceLeaf(this.#app));
  }

  async ensureSideLeaf(type, side, { active = false, reveal = true, state } = {}) {
    const existing = this.getLeavesOfType(type)[0];
    const leaf = existing ?? (side === "left" ? this.getLeftLeaf() : this.getRightLeaf());
    if (!existing || state) await leaf.setViewState({ type, state });
    if (reveal) await this.revealLeaf(leaf);
    if (active) this.setActiveLeaf(leaf);
    return leaf;
  }

  async revealLeaf(leaf) {
    leaf.parent.select(leaf);
    leaf.getRoot().expand();
    this.layoutChanged();
    await leaf.loadIfDeferred();
  }

  setActiveLeaf(leaf, { focus = false } = {}) {
    const moved = leaf !== this.activeLeaf || leaf.parent.current !== leaf;
    this.activeLeaf = leaf;
    this.#recentLeaves = [leaf, ...this.#recentLeaves.filter((other) => other !== leaf)];
    leaf.parent.select(leaf);
    // On a phone the drawers cover the note.
    if (isNarrow() && leaf.getRoot() === this.rootSplit)
      for (const dock of [this.leftSplit, this.rightSplit]) dock.collapse();
    if (moved) this.#refresh();
    if (focus) leaf.view.editor?.focus();
  }

  async openLinkText(linktext, sourcePath, newLeaf?, openState = {}) {
    const { path, subpath } = parseLinktext(linktext);
    const { metadataCache, vault } = this.#app;
    // A link to nothing creates its note.
    const file =
      metadataCache.getFirstLinkpathDest(path, sourcePath) ??
      (await vault.create(path.replace(/(\.md)?$/, ".md"), ""));
    await this.getLeaf(newLeaf).openFile(file, { ...openState, eState: { subpath, ...openState.eState } });
  }

  /** Only notes follow their links: Markdown that a plugin draws in its own view must do so itself. */
  followLink(event, sourcePath) {
    const link = event.target.closest("a.internal-link, a.tag, .cm-hmd-internal-link[data-href]");
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    if (!link.hasClass("tag"))
      this.openLinkText(link.dataset.href ?? link.getAttr("href"), sourcePath, Keymap.isModEvent(event));
  }

  showEditorMenu(event, view) {
    event.preventDefault();
    const menu = new Menu().addItem((item) =>
      item
        .setTitle("Undo")
        .setIcon("undo-2")
        .onClick(() => view.editor.undo()),
    );
    this.trigger("editor-menu", menu, view.editor, view);
    menu.showAtMouseEvent(event);
  }

  async moveLeafToPopout(leaf) {
    const win = await openWindow(this.#app.keymap, () => {
      for (const orphan of popout.leaves) orphan.detach();
      this.#popouts.remove(popout);
      this.trigger("window-close", popout, win);
    });
    const popout = new Split(
      win.document.body.createDiv("app-container").createDiv("workspace"),
      "mod-root",
      () => {},
    );
    this.#popouts.push(Object.assign(popout, { win, doc: win.document }));
    this.trigger("window-open", popout, win);
    leaf.parent.remove(leaf);
    popout.addPane().add(leaf);
    // CodeMirror looks for the focus and the selection in its root.
    leaf.view.editor?.cm.setRoot(win.document);
    this.layoutChanged();
  }

  updateOptions() {
    for (const { view } of this.#leaves) if (view instanceof MarkdownView) view.updateOptions();
  }

  rebuildViews(type) {
    for (const leaf of this.getLeavesOfType(type)) leaf.defer();
    this.layoutChanged();
  }

  layoutChanged() {
    if (!this.layoutReady) return;
    this.#refresh();
    this.#announceLayout();
  }

  #refresh() {
    if (this.rootSplit.leaves.length === 0) this.getLeaf();
    this.#recentLeaves = this.#recentLeaves.filter((leaf) => leaf.parent);
    if (!this.activeLeaf?.parent) return this.setActiveLeaf(this.getMostRecentLeaf());
    for (const split of this.#splits) {
      split.dropEmptyPanes();
      for (const pane of split.panes) {
        pane.drawHeaders(this);
        const type = pane.current?.view.getViewType();
        if (!split.collapsed && this.#app.registry.views.some((view) => view.type === type))
          pane.current.loadIfDeferred();
      }
    }
    for (const leaf of this.#leaves) leaf.containerEl.toggleClass("mod-active", leaf === this.activeLeaf);
    this.#announceActive();
  }

  // As in the app, these events come a moment after the change.
  #announceLayout = debounce(() => this.trigger("layout-change"));
  #announceActive = debounce(() => {
    const before = this.#announced;
    const now = (this.#announced = { leaf: this.activeLeaf, file: this.getActiveFile() });
    if (now.leaf !== before.leaf || now.file !== before.file) this.trigger("active-leaf-change", now.leaf);
    if (now.file !== before.file) this.trigger("file-open", now.file);
  });
}
