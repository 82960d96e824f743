import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openObsidian } from "../../support/browser";
import { PROBE } from "../../support/browser-probe";
import { exampleVault } from "../../support/example-vault";
import {
  castButtons,
  expectEntry,
  expectNotice,
  expectSlots,
  foreignEntry,
  openTable,
  SESSION,
} from "./table";

test("opening, scrolling and printing write nothing", async () => {
  const notes = { ...exampleVault(), "Log.md": foreignEntry("[[Mira]] spends 1 level 2 slot") };
  const obsidian = await openObsidian({ notes, justInstalled: true });
  const drawn = Object.keys(notes).filter((path) => /```magic-|#magic-cast/.test(notes[path]));
  expect(drawn.length).toBeGreaterThan(5);
  for (const path of drawn) {
    for (const mode of ["live", "reading"] as const) {
      const note = await obsidian.open(path, mode);
      await note.locator(".magic-cast").first().waitFor();
      await note.hover();
      await obsidian.page.mouse.wheel(0, 3000);
    }
    const printed = await obsidian.print(path);
    expect(await printed.locator("button:not(.magic-cast-inline):visible").allTextContents(), path).toEqual(
      [],
    );
    await obsidian.endPrint();
  }
  await obsidian.save();
  expect(await obsidian.writes()).toEqual([]);
});

test("opening reads the tagged notes, and the sheets once a view needs them", async () => {
  const lore = Array.from({ length: 50 }, (_, nth) => [
    `Lore/${nth}.md`,
    `---\nkind: lore\n---\n#lore ${nth}`,
  ]);
  const notes = { ...Object.fromEntries(lore), "Log.md": foreignEntry("[[Mira]] spends 1 level 2 slot") };
  const obsidian = await openTable({ notes });
  await expect.poll(() => obsidian.reads()).toEqual(["Log.md"]);
  await expectSlots(obsidian, 2, 2);
  const note = await obsidian.open(SESSION, "reading");
  await expectEntry(obsidian, { after: 8, saying: "Web" }, () => castButtons(note).click());
  expect([...new Set(await obsidian.reads())].sort()).toEqual(["Campaign.md", "Log.md", "Mira.md", SESSION]);
});

test("the ledger follows typing, syncs, renames and deletes", async () => {
  const spent = (count: number, nth: number) => foreignEntry(`[[Mira]] spends ${count} level 1 slot`, nth);
  const obsidian = await openTable({
    notes: { "Log.md": spent(1, 0), "Old.md": spent(1, 1) },
    quirks: { holdSaves: true },
  });
  await expectSlots(obsidian, 1, 2);

  await obsidian.open("Log.md", "source");
  await obsidian.setCursor(1, "> - [[Mira]] spends 1".length);
  await obsidian.page.keyboard.press("Backspace");
  await obsidian.type("2");
  await expectSlots(obsidian, 1, 1);
  await obsidian.open(SESSION, "reading");
  await obsidian.sync("Log.md", spent(3, 0));
  await expectSlots(obsidian, 1, 0);

  await obsidian.rename("Log.md", "Archive/Log.md");
  await obsidian.rename("Mira.md", "Mira Vane.md");
  await obsidian.sidebar
    .getByRole("button", { name: /^Mira Vane/ })
    .first()
    .waitFor();
  expect(await obsidian.readDisk("Archive/Log.md")).toContain("[[Mira Vane]] spends 3");
  await expectSlots(obsidian, 1, 0);

  await obsidian.remove("Archive");
  await expectNotice(obsidian, "Archive/Log.md was deleted with 1 entry");
  await expectSlots(obsidian, 1, 3);
  await obsidian.rename("Old.md", "Old.bak");
  await expectSlots(obsidian, 1, 4);
});

test("a block language that another plugin owns costs only those blocks", async () => {
  const main = `module.exports = class extends require("obsidian").Plugin {
    onload() { this.registerMarkdownCodeBlockProcessor("magic-roll", (_, el) => el.setText("Theirs")); }
  }`;
  const obsidian = await openTable({ plugins: [{ id: "rival", main }] });
  await expectNotice(obsidian, "Another plugin draws magic-roll blocks");
  const note = await obsidian.open(SESSION, "reading");
  await expectEntry(obsidian, { after: 8, saying: "Web" }, () => castButtons(note).click());
});

test("importing main.js leaves the app and the page alone, and asks only for modules that Obsidian supplies", async () => {
  const obsidian = await openObsidian({ plugin: PROBE });
  const { required, calls, globals } = await obsidian.page.evaluate(
    (source) => {
      const [required, calls] = [new Set(), []];
      const spy = (name) =>
        new Proxy(class {}, {
          apply: () => (calls.push(name), spy(name)),
          construct: () => (calls.push(name), spy(name)),
          get: (target, key) =>
            key in target || typeof key === "symbol" ? target[key] : spy(`${name}.${key}`),
        });
      const watched = [
        "setTimeout",
        "setInterval",
        "requestAnimationFrame",
        "fetch",
        "addEventListener",
        "createEl",
      ];
      const parse = JSON.parse;
      JSON.parse = (text) => (calls.push("JSON.parse"), parse(text));
      const before = new Set(Object.keys(window));
      const run = new Function("require", "module", ...watched, source);
      // The Markdown parser's library declares its node types as it loads, and needs the real Lezer for that.
      const supply = (name) => (name.startsWith("@lezer/") ? window.probe.require(name) : spy(name));
      run((name) => (required.add(name), supply(name)), { exports: {} }, ...watched.map(spy));
      JSON.parse = parse;
      return {
        required: [...required],
        calls,
        globals: Object.keys(window).filter((key) => !before.has(key)),
      };
    },
    readFileSync("main.js", "utf8"),
  );
  expect(required).toContain("obsidian");
  const supplied = /^(obsidian|@codemirror\/(state|view|language)|@lezer\/(common|highlight|lr))$/;
  expect(required.filter((name) => !supplied.test(name))).toEqual([]);
  expect({ calls, globals }).toEqual({ calls: [], globals: [] });
});
