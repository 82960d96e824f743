// The host is checked against a probe plugin, so that it owes nothing to the plugin it will judge.
import { describe, expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import { PROBE } from "../support/browser-probe";

const SESSION = `---
tags: [session]
level: 3
---
## The bridge

[[Mira]] sees a **troll** and \`code\`. %%secret%% #bridge

\`\`\`probe
top [[Mira]]
\`\`\`

> [!omen|dark v1]+ An omen for [[Mira]]
> With \`inner\` code. #omen
> \`\`\`probe
> nested
> \`\`\`
> > [!tip]- Folded
> > Hidden

| d2 | Result |
| -- | ------ |
| 1 | Rain |

^weather

- [x] Done
- Plain
`;
const NOTES = { "Session.md": SESSION, "Party/Mira.md": "A wizard.\n", "Loot.csv": "a,b\n" };

const start = (options = {}) => openObsidian({ plugin: PROBE, notes: NOTES, ...options });
const probe = ({ page }, key) => page.evaluate((key) => window.probe[key], key);
async function ask(obsidian, name, scope = obsidian.note) {
  await scope.getByRole("button", { name }).click();
  return probe(obsidian, "asked");
}

describe("loading", () => {
  test("a plugin hears of every file before the layout is ready, and can require only what the app has", async () => {
    const obsidian = await start();
    expect(await probe(obsidian, "events")).toEqual([
      "create Session.md",
      "create Party",
      "create Party/Mira.md",
      "create Loot.csv",
      "ready",
    ]);
    await expect(obsidian.page.evaluate(() => probe.require("crypto"))).rejects.toThrow("Cannot find module");
    await expect(obsidian.page.evaluate(() => probe.obsidian.loadPdfJs)).rejects.toThrow("does not model");
  });

  test("uncaught errors and rejections are collected", async () => {
    const obsidian = await start();
    await obsidian.page.evaluate(() => void setTimeout(() => Promise.reject(new Error("Oops"))));
    await expect.poll(() => obsidian.errors.join()).toContain("Oops");
    obsidian.errors.length = 0;
  });

  test("a second plugin can offer a global, or own a language first", async () => {
    const other = (body) => ({
      id: "other",
      main: `module.exports = class extends require("obsidian").Plugin { onload() { ${body} } }`,
    });
    const obsidian = await start({ plugins: [other("window.Calendarium = 7")], justInstalled: true });
    expect(await obsidian.page.evaluate(() => window.Calendarium)).toBe(7);
    expect(await probe(obsidian, "events")).toEqual(["ready", "enabled"]);
    const rival = other('this.registerMarkdownCodeBlockProcessor("probe", () => {})');
    await expect(start({ plugins: [rival] })).rejects.toThrow("already registered");
  });

  test.each(["live", "reading"])(
    "unloading in %s leaves nothing behind, and loading brings it back",
    async (mode) => {
      const obsidian = await start();
      const note = await obsidian.open("Session.md", mode);
      await obsidian.openSidebar();
      await obsidian.disablePlugin();
      await expect.poll(() => probe(obsidian, "live")).toBe(0);
      expect(await obsidian.page.getByRole("button").count()).toBe(0);
      expect(await obsidian.commands()).not.toContain("Probe: Ask");
      await obsidian.enablePlugin();
      await expect.poll(() => note.getByRole("button").count()).toBe(2);
      await expect.poll(() => obsidian.sidebar.innerText()).toContain("Panel of Mira");
    },
  );

  test("a reload keeps notes, typing and the layout, and defers background tabs", async () => {
    const obsidian = await start();
    await obsidian.open("Session.md");
    await obsidian.open("Party/Mira.md", "live", "tab");
    await obsidian.openSidebar();
    await obsidian.setCursor("end");
    await obsidian.type("More.");
    await obsidian.reload();
    expect(await obsidian.readDisk("Party/Mira.md")).toBe("A wizard.\nMore.");
    expect(await obsidian.sidebar.innerText()).toContain("Panel of Mira");
    const real = () =>
      obsidian.page.evaluate(() =>
        app.workspace
          .getLeavesOfType("markdown")
          .map(({ view }) => view instanceof probe.obsidian.MarkdownView),
      );
    expect(await real()).toEqual([false, true]);
    await obsidian.page.getByTitle("Session").click();
    await expect.poll(real).toEqual([true, true]);
  });
});

describe("drawing", () => {
  test.each(["live", "reading"])("%s draws callouts, tables and blocks, and writes nothing", async (mode) => {
    const obsidian = await start({ theme: mode === "live" ? "light" : "dark" });
    const note = await obsidian.open("Session.md", mode);
    const omen = note.locator(
      '.callout.is-collapsible[data-callout="omen"][data-callout-metadata="dark v1"]',
    );
    await omen.locator("> .callout-title > .callout-icon > .lucide-moon").waitFor();
    expect(
      await omen
        .locator(".callout-title")
        .first()
        .evaluate((el) => getComputedStyle(el).color),
    ).toBe("rgb(200, 0, 100)");
    expect(await note.getByText("Hidden").isVisible()).toBe(false);
    await note.getByText("Folded").click();
    expect(await note.getByText("Hidden").isVisible()).toBe(true);
    expect(await note.locator("td").allTextContents()).toEqual(["1", "Rain"]);
    expect(await note.locator(".seen").allTextContents()).toEqual(
      mode === "live" ? ["inner"] : ["code", "inner"],
    );
    expect((await note.innerText()).includes("secret")).toBe(mode === "live");
    await obsidian.openSidebar();
    await omen.locator("a.internal-link").click();
    await expect.poll(() => probe(obsidian, "events")).toContain("file-open Party/Mira.md");
    expect(await obsidian.writes()).toEqual([]);
  });

  test("Live Preview shows a block's source while the cursor is inside it", async () => {
    const obsidian = await start();
    const note = await obsidian.open("Session.md");
    await obsidian.setCursor(9);
    expect(await note.innerText()).toContain("```probe");
    expect(await probe(obsidian, "live")).toBe(1);
    await obsidian.setCursor(7);
    expect(await probe(obsidian, "live")).toBe(2);
  });

  test("Reading view redraws only the sections that changed", async () => {
    const obsidian = await start();
    await obsidian.open("Session.md", "reading");
    const before = await probe(obsidian, "drawn");
    await obsidian.sync(
      "Session.md",
      SESSION.replace("## The", "Intro\n\n## The").replace("nested", "changed"),
    );
    expect(await probe(obsidian, "drawn")).toEqual([...before, "changed"]);
    expect((await ask(obsidian, "top")).info).toMatchObject({ lineStart: 10, lineEnd: 12 });
  });

  test.each([
    ["live", "exact", "top", [9, 11]],
    ["live", "exact", "nested", null],
    ["live", "stale", "top", [8, 10]],
    ["live", "container", "nested", [13, 19]],
    ["reading", "exact", "nested", [13, 19]],
    ["reading", "null", "top", null],
    ["reading", "stale", "top", [8, 10]],
    ["reading", "container", "top", [0, 29]],
  ])("section info in %s, when %s, for the %s block", async (mode, sectionInfo, block, lines) => {
    const obsidian = await start({ quirks: { sectionInfo } });
    await obsidian.open("Session.md", mode);
    const moved = SESSION.replace("## The", "\n## The");
    await obsidian.sync("Session.md", moved);
    const text = sectionInfo === "stale" ? SESSION : moved;
    expect((await ask(obsidian, block)).info).toEqual(
      lines && { text, lineStart: lines[0], lineEnd: lines[1] },
    );
  });

  test("an embed names its own note, and a canvas card none", async () => {
    const block = "## Part\n```probe\ninside\n```";
    const obsidian = await start({ notes: { "A.md": "![[B#Part]]", "B.md": `Intro\n\n${block}` } });
    await obsidian.open("A.md");
    expect(await ask(obsidian, "inside")).toEqual({
      path: "B.md",
      info: { text: block, lineStart: 1, lineEnd: 3 },
    });
    await obsidian.openCanvasCard(block);
    expect((await ask(obsidian, "inside")).path).toBe("");
    const card = await obsidian.openCanvasCard(block, { editing: true });
    expect(await card.locator(".cm-editor").getAttribute("data-probe")).toBe("undefined true");
  });

  test("printing waits for processors, and gives no section info", async () => {
    const obsidian = await start();
    const sheet = await obsidian.print("Session.md");
    expect(await sheet.locator(".is-finished").count()).toBe(2);
    expect((await ask(obsidian, "top", sheet)).info).toBeNull();
    await obsidian.endPrint();
    expect(await probe(obsidian, "live")).toBe(0);
  });
});

describe("editing", () => {
  test("a new note is named and written, and its tasks can be ticked in either view", async () => {
    const obsidian = await start();
    await obsidian.page.getByLabel("New note").click();
    await obsidian.note.getByText("Untitled").waitFor();
    await obsidian.type("Errands\n");
    await expect.poll(() => obsidian.paths()).toContain("Errands.md");
    await obsidian.type("- [ ] Rope\n\n> [!note]\n> - [ ] Oil\n> - [x] Salt\n\n");
    const boxes = obsidian.note.getByRole("checkbox");
    for (const nth of [0, 2]) await boxes.nth(nth).click();
    expect(await obsidian.read("Errands.md")).toMatch(/\[x] Rope.*\[ ] Oil.*\[ ] Salt/s);
    await obsidian.open("Errands.md", "reading");
    for (const nth of [0, 1]) await boxes.nth(nth).click();
    expect(await obsidian.read("Errands.md")).toMatch(/\[ ] Rope.*\[x] Oil.*\[ ] Salt/s);
  });

  test("typing reaches a second pane at once and the file later, and can be undone", async () => {
    const obsidian = await start({ quirks: { holdSaves: true } });
    const reading = await obsidian.open("Party/Mira.md", "reading");
    await obsidian.open("Party/Mira.md", "live", "split");
    await obsidian.setCursor("end");
    await obsidian.runCommand("Stamp");
    expect(await reading.innerText()).toContain("STAMP");
    expect(await obsidian.readDisk("Party/Mira.md")).toBe("A wizard.\n");
    await obsidian.setQuirks({ holdSaves: false });
    await obsidian.page.keyboard.press("ControlOrMeta+z");
    await obsidian.type("spell: fi");
    await expect.poll(() => obsidian.suggestions.allTextContents()).toEqual(["Fireball", "Fire Bolt"]);
    await obsidian.page.keyboard.press("ArrowDown");
    await obsidian.page.keyboard.press("Enter");
    await expect.poll(() => obsidian.readDisk("Party/Mira.md")).toBe("A wizard.\nspell: Fire Bolt");
  });

  test.each([
    ["both", "Hi. A wizard.\nWritten."],
    ["loses-typing", "A wizard.\nWritten."],
    ["loses-write", "Hi. A wizard.\n"],
  ])("a write during unsaved typing: %s", async (merge, text) => {
    const obsidian = await start({ quirks: { holdSaves: true, merge } });
    await obsidian.open("Party/Mira.md");
    await obsidian.setCursor(0);
    await obsidian.type("Hi. ");
    await obsidian.page.evaluate(() => app.vault.append(app.workspace.getActiveFile(), "Written."));
    expect(await obsidian.read("Party/Mira.md")).toBe(text);
    expect(await obsidian.notices()).toEqual([expect.stringContaining("modified externally")]);
  });

  test.each([
    ["reading", 5],
    ["live", 1],
  ])("in %s, an editor change on line %i is lost", async (mode, line) => {
    const obsidian = await start();
    await obsidian.open("Session.md", mode);
    await obsidian.page.evaluate(
      (line) => app.workspace.activeEditor.editor.replaceRange("x", { line, ch: 0 }),
      line,
    );
    await obsidian.save();
    expect(await obsidian.readDisk("Session.md")).toBe(SESSION);
  });
});

describe("the vault", () => {
  const cacheOf = ({ page }, path) => page.evaluate((path) => app.metadataCache.getCache(path), path);

  test("the cache lists properties, tags and top-level sections", async () => {
    const cache = await cacheOf(await start(), "Session.md");
    expect(cache.frontmatter).toEqual({ tags: ["session"], level: 3 });
    expect(cache.tags.map(({ tag }) => tag)).toEqual(["#bridge", "#omen"]);
    expect(cache.sections.map(({ type }) => type).join(" ")).toBe(
      "yaml heading paragraph code callout table list",
    );
    expect(cache.blocks.weather.position.start.line).toBe(20);
  });

  test("the cache can start empty and lag", async () => {
    const obsidian = await start({ quirks: { emptyCacheAtStart: true, holdCache: true } });
    expect(await cacheOf(obsidian, "Session.md")).toBeNull();
    await obsidian.setQuirks({ holdCache: false });
    await expect.poll(() => probe(obsidian, "events")).toContain("changed Session.md");
  });

  test("a rename mends links outside fences, and a deletion closes the note", async () => {
    const obsidian = await start();
    await obsidian.open("Party/Mira.md");
    await obsidian.rename("Party/Mira.md", "Party/Myra.md");
    expect((await obsidian.read("Session.md")).match(/\[\[\w+/g)).toEqual(["[[Myra", "[[Mira", "[[Myra"]);
    await obsidian.remove("Party/Myra.md");
    expect(await obsidian.paths()).toEqual(["Loot.csv", "Session.md"]);
    expect(await obsidian.note.innerText()).toBe("No file is open");
    expect(await probe(obsidian, "events")).toContain("deleted Party/Myra.md");
  });

  test("concurrent writes all land, and failed reads and writes reject", async () => {
    const obsidian = await start();
    const append = () =>
      obsidian.page.evaluate(() =>
        Promise.all([1, 2, 3].map((n) => app.vault.append(app.vault.getFileByPath("Loot.csv"), n))),
      );
    await append();
    await obsidian.setQuirks({ failWrites: true });
    await expect(append()).rejects.toThrow("ENOSPC");
    await obsidian.setQuirks({ failReads: ["Loot.csv"] });
    await expect(append()).rejects.toThrow("EIO");
    expect(await obsidian.read("Loot.csv")).toBe("a,b\n123");
    expect(await obsidian.writes()).toHaveLength(3);
  });

  test("10,000 notes and a 2 MB note open and can be edited", async () => {
    const notes = Object.fromEntries(
      Array.from({ length: 10_000 }, (_, n) => [`Lore/${n}.md`, `# Note ${n}\n\nText #lore\n`]),
    );
    const big = `${"word ".repeat(340_000)}\n\n${"A line of the journal.\n".repeat(14_000)}\n\`\`\`probe\nlast\n\`\`\`\n`;
    const obsidian = await start({ notes: { ...notes, "Big.md": big } });
    await obsidian.open("Big.md");
    await obsidian.setCursor("end");
    await obsidian.page.keyboard.insertText("End");
    expect((await ask(obsidian, "last")).info.lineStart).toBe(14_003);
    await obsidian.open("Big.md", "reading");
    expect(await obsidian.note.getByRole("button").count()).toBe(1);
    await expect.poll(async () => (await obsidian.readDisk("Big.md")) === `${big}End`).toBe(true);
    expect(await obsidian.reads()).toEqual([]);
  });
});

describe("dialogs and windows", () => {
  test("the palette offers what can run, and Escape returns the focus from a dialog", async () => {
    const obsidian = await start();
    const offered = async () => (await obsidian.commands()).filter((name) => name.startsWith("Probe"));
    await obsidian.open("Session.md", "reading");
    expect(await offered()).toEqual(["Probe: Ask"]);
    await obsidian.open("Party/Mira.md");
    expect(await offered()).toEqual(["Probe: Ask", "Probe: Stamp"]);
    await obsidian.setCursor(0);
    await obsidian.runCommand("Ask");
    await obsidian.type("17");
    expect(await obsidian.modal.locator("input").inputValue()).toBe("17");
    await obsidian.page.keyboard.press("Escape");
    await obsidian.type("!");
    expect(await obsidian.read("Party/Mira.md")).toBe("!A wizard.\n");
  });

  test("a menu runs the item chosen", async () => {
    const obsidian = await start();
    await obsidian.page.evaluate(() => {
      const { Menu, Notice } = probe.obsidian;
      const greet = () =>
        new Notice(createFragment((fragment) => fragment.createEl("b", { text: "Chosen" })));
      new Menu().addItem((item) => item.setTitle("Choose").onClick(greet)).showAtPosition({ x: 99, y: 99 });
    });
    await obsidian.page.getByText("Choose").click();
    expect(await obsidian.notices()).toEqual(["Chosen"]);
    expect(await obsidian.page.locator(".menu").count()).toBe(0);
  });

  test.each([false, true])("settings validate and save (own window: %s)", async (window) => {
    const obsidian = await start({ data: "{corrupt" });
    expect(await probe(obsidian, "data")).toBeUndefined();
    const settings = await obsidian.openSettings({ window });
    await settings.getByRole("checkbox").click();
    await settings.getByRole("spinbutton").fill("12");
    await settings.getByText("Too loud").waitFor();
    await settings.getByRole("combobox").selectOption("Second");
    await settings.getByRole("textbox").fill("mir");
    await settings.page().locator(".suggestion-item").click();
    await expect
      .poll(async () => JSON.parse(await obsidian.readData()))
      .toEqual({ loud: true, game: "b", note: "Party/Mira.md" });
    await obsidian.syncData({ game: "a" });
    expect(await probe(obsidian, "data")).toEqual({ game: "a" });
  });

  test("a popped-out sidebar has its own document, and its dialogs open there", async () => {
    const obsidian = await start();
    await obsidian.openSidebar();
    const popout = await obsidian.popOutSidebar();
    await popout.getByRole("button", { name: "Ask" }).click();
    await popout.getByText("A question").waitFor();
    const facts = await obsidian.page.evaluate(() => {
      const el = app.workspace.getLeavesOfType("probe")[0].view.contentEl.doc.createElement("div");
      return [el.win === window, el instanceof HTMLElement, el.instanceOf(HTMLElement)];
    });
    expect(facts).toEqual([false, false, true]);
  });

  test("on a phone the sidebar is a drawer as wide as the screen", async () => {
    const obsidian = await start({ viewport: "phone", touch: true });
    await obsidian.open("Session.md");
    expect((await (await obsidian.openSidebar()).boundingBox()).width).toBe(360);
    expect(await obsidian.page.evaluate(() => probe.obsidian.Platform.isPhone)).toBe(true);
  });
});
