import { noticeLog } from "./api/notice";
import { quirks } from "./quirks";
import { saveLayout } from "./workspace/layout";
import { OpenNote } from "./workspace/open-note";
import { openWindow } from "./workspace/windows";

const MODES = {
  live: { mode: "source", source: false },
  source: { mode: "source", source: true },
  reading: { mode: "preview", source: false },
};

/** What the test driver can do besides tapping and typing. It is `window.host`. */
export function backstage(app) {
  const { vault, workspace, plugins } = app;
  const existing = (path) => {
    const file = vault.getAbstractFileByPath(path);
    if (!file) throw new Error(`The vault has no "${path}".`);
    return file;
  };
  let printed = null;

  return {
    async open(path, mode, where) {
      if (!MODES[mode]) throw new Error(`The mode must be live, source or reading, found "${mode}".`);
      await workspace.getLeaf(where).openFile(existing(path), { state: MODES[mode] });
      await nextFrame();
    },
    async openCanvasCard(text, editing) {
      await workspace.getLeaf().setViewState({ type: "canvas", state: { text, editing }, active: true });
    },
    async openSidebar() {
      const { current } = workspace.rightSplit.panes[0];
      if (current) await workspace.revealLeaf(current);
      return current !== null;
    },
    popOutSidebar: () => workspace.moveLeafToPopout(workspace.rightSplit.panes[0].current),
    async popOutSettings() {
      await openWindow(app.keymap, () => dialog.close(), { width: 900, height: 700 });
      const dialog = app.openSettings();
    },
    async print(path) {
      const file = existing(path);
      printed = app.createPreview(document.body.createDiv("print"), { file: () => file, located: false });
      printed.load();
      await printed.set(vault.adapter.files.get(path));
    },
    endPrint() {
      printed.unload();
      printed.containerEl.detach();
    },
    setCursor(line, ch) {
      const leaf = workspace.getMostRecentLeaf();
      const { editor } = leaf.view.card ?? leaf.view;
      workspace.setActiveLeaf(leaf);
      editor.focus();
      editor.setCursor(line === "end" ? editor.offsetToPos(Infinity) : { line, ch });
    },
    read: (path) => OpenNote.find(vault.getFileByPath(path))?.text ?? vault.adapter.files.get(path) ?? null,
    readDisk: (path) => vault.adapter.files.get(path) ?? null,
    paths: () =>
      vault
        .getFiles()
        .map(({ path }) => path)
        .sort(),
    save: () => OpenNote.saveAll().then(() => {}),
    rename: (path, newPath) => app.fileManager.renameFile(existing(path), newPath),
    remove: (path) => vault.delete(existing(path)),
    async sync(path, text) {
      await vault.changeOutside(path, text);
      const id = /^\.obsidian\/plugins\/([^/]+)\/data\.json$/.exec(path)?.[1];
      await plugins.getPlugin(id)?.onExternalSettingsChange?.();
    },
    /** What the app does before it closes. */
    async quit() {
      saveLayout(app);
      const work = [];
      const tasks = {
        add: (task) => work.push(task()),
        addPromise: (task) => work.push(task),
        isEmpty: () => work.length === 0,
      };
      workspace.trigger("quit", tasks);
      await Promise.all(work);
      await OpenNote.saveAll();
      await vault.adapter.inTurn(() => {});
    },
    enablePlugin: (id) => plugins.enablePlugin(id),
    disablePlugin: (id) => plugins.disablePlugin(id),
    setQuirks: (changes) => void Object.assign(quirks, changes),
    setTheme: (theme) => app.setTheme(theme),
    notices: () => noticeLog,
    reads: () => vault.adapter.reads,
    writes: () => vault.adapter.writes,
    resetCounts: () => void Object.assign(vault.adapter, { reads: [], writes: [] }),
  };
}
