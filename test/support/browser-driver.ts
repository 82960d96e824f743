// Drives the browser host. It knows nothing of Vitest, so that a benchmark can use it too.
import type { Locator, Page } from "playwright-core";
import type { Quirks } from "../host/quirks";
import { type HostPage, openPage, type Run } from "./browser-page";
import { type Options, vaultFor } from "./browser-vault";

export type Mode = "live" | "source" | "reading";
export type Obsidian = Awaited<ReturnType<typeof startObsidian>>;

const exactly = (prefix, text) => new RegExp(`^${prefix}${text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}$`);

/** Opens a vault in a fresh page of the browser that startRun() gave. The caller must close() it. */
export async function launchObsidian(run: Run, options: Options = {}): Promise<Obsidian> {
  return startObsidian(await openPage(run, options), options);
}

/** Opens a vault in a page that is fresh or cleared. If the host cannot start, the page is closed. */
export async function startObsidian({ page, show, close }: HostPage, options: Options) {
  const { files, setup, pluginId, dataPath } = vaultFor(options);
  const errors = await show({ files, setup }, options.viewport).catch(async (error) => {
    await close();
    throw error;
  });

  const host = (name: string, ...args: unknown[]) =>
    page.evaluate(([name, args]) => window.host[name](...args), [name, args]);
  const popup = async (name: string): Promise<Page> =>
    (await Promise.all([page.waitForEvent("popup"), host(name)]))[0];
  const panes = page.locator(".mod-root .workspace-leaf:visible .view-content");
  const sidebar = page.locator(".mod-right-split .workspace-leaf:visible .view-content");

  async function showCommands(query: string) {
    await page.keyboard.press("ControlOrMeta+p");
    await page.getByPlaceholder("Select a command...").fill(query);
    return page.locator(".prompt .suggestion-item");
  }

  return {
    page,
    /** Uncaught errors and rejections so far, from every window. */
    errors,
    close,
    /** The note in sight. With two panes, use note.nth(0) and note.nth(1). */
    note: panes,
    sidebar,
    /** The topmost dialog or prompt. */
    modal: page.locator(".modal, .prompt").last(),
    /** The rows of a prompt or of the editor's completion popup. */
    suggestions: page.locator(".suggestion-item"),

    async open(path: string, mode: Mode = "live", where?: "tab" | "split"): Promise<Locator> {
      await host("open", path, mode, where);
      return panes.nth(
        await page.evaluate(() => app.workspace.rootSplit.panes.indexOf(app.workspace.activeLeaf.parent)),
      );
    },
    async openCanvasCard(text: string, { editing = false } = {}): Promise<Locator> {
      await host("openCanvasCard", text, editing);
      return page.locator(".canvas-node");
    },
    /** Shows the right sidebar. If that holds no view yet, taps the plugin's first ribbon icon. */
    async openSidebar(): Promise<Locator> {
      if (!(await host("openSidebar"))) await page.locator(".side-dock-ribbon-action").first().click();
      await sidebar.waitFor();
      return sidebar;
    },
    popOutSidebar: () => popup("popOutSidebar"),
    async openSettings({ window: ownWindow = false } = {}): Promise<Locator> {
      if (ownWindow) return (await popup("popOutSettings")).locator(".vertical-tab-content");
      await page.getByLabel("Open settings", { exact: true }).click();
      return page.locator(".vertical-tab-content");
    },
    async print(path: string): Promise<Locator> {
      await page.emulateMedia({ media: "print" });
      await host("print", path);
      return page.locator(".print");
    },
    async endPrint() {
      await host("endPrint");
      await page.emulateMedia({ media: null });
    },

    /** Runs a command from the palette. The plugin's prefix may be left off. */
    async runCommand(name: string) {
      const row = (await showCommands(name)).filter({ hasText: exactly("([^:]+: )?", name) });
      if ((await row.count()) === 0) throw new Error(`The palette does not offer "${name}".`);
      await row.click();
    },
    async commands(): Promise<string[]> {
      const names = await (await showCommands("")).allTextContents();
      await page.keyboard.press("Escape");
      return names;
    },
    /** Focuses the editor. Lines and columns count from 0. */
    setCursor: (line: number | "end", ch = 0) => host("setCursor", line, ch),
    type: (text: string) => page.keyboard.type(text),

    /** The text on screen if the note is open, else the file's; null if there is no such file. */
    read: (path: string): Promise<string | null> => host("read", path),
    readDisk: (path: string): Promise<string | null> => host("readDisk", path),
    readData: (): Promise<string | null> => host("readDisk", dataPath),
    paths: (): Promise<string[]> => host("paths"),
    notices: (): Promise<string[]> => host("notices"),
    /** The paths read or written since the page loaded or resetCounts(), in order. */
    reads: (): Promise<string[]> => host("reads"),
    writes: (): Promise<string[]> => host("writes"),
    resetCounts: () => host("resetCounts"),

    save: () => host("save"),
    rename: (path: string, newPath: string) => host("rename", path, newPath),
    remove: (path: string) => host("remove", path),
    sync: (path: string, text: string) => host("sync", path, text),
    syncData: (data: unknown) =>
      host("sync", dataPath, typeof data === "string" ? data : JSON.stringify(data)),
    async reload() {
      await host("quit");
      await page.reload();
      await page.evaluate(() => window.hostStarted);
    },
    enablePlugin: (id = pluginId) => host("enablePlugin", id),
    disablePlugin: (id = pluginId) => host("disablePlugin", id),
    async setQuirks(quirks: Partial<Quirks>) {
      Object.assign(setup.quirks, quirks);
      await host("setQuirks", quirks);
    },
    async setTheme(theme: "light" | "dark") {
      setup.theme = theme;
      await host("setTheme", theme);
    },
    async screenshot(name: string): Promise<string> {
      const path = `test-results/${name}.png`;
      await page.evaluate(() => nextFrame().then(nextFrame));
      await page.screenshot({ path });
      return path;
    },
  };
}
