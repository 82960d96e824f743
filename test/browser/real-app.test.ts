// Ways in which the app is reported to differ from a plain editor in a browser.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { isInSight } from "../support/cockpit";
import { api, fill, holds, tap, words } from "../support/table-talk";
import {
  block,
  button,
  castButtons,
  countEntries,
  expectEntry,
  expectSaved,
  expectUnwritten,
  lines,
  MILL,
  openTable,
  SESSION,
  undoLast,
} from "./safety/table";

const styleOf = (locator, property, pseudo?) =>
  locator.evaluateAll(
    (all, [property, pseudo]) => all.map((el) => getComputedStyle(el, pseudo).getPropertyValue(property)),
    [property, pseudo],
  );

describe("a write to an open note", () => {
  test("leaves a reader who has scrolled away from the cursor where they are", async () => {
    const prose = "The wheel turns.\n\n".repeat(60);
    const obsidian = await openTable({ notes: { [SESSION]: `${prose}${block("Web")}\n\n${prose}` } });
    const note = await obsidian.open(SESSION);
    await obsidian.setCursor(0);
    await obsidian.page.evaluate(() => {
      const at = { line: 120, ch: 0 };
      app.workspace.activeEditor.editor.scrollIntoView({ from: at, to: at }, true);
    });
    await expectEntry(obsidian, { after: 124, saying: "Web" }, () => castButtons(note).click());
    await obsidian.page.evaluate(() => nextFrame().then(nextFrame));
    expect(await isInSight(castButtons(note))).toBe(true);
    await undoLast(obsidian);
    await holds(obsidian, SESSION, 0);
    await obsidian.page.evaluate(() => nextFrame().then(nextFrame));
    expect(await isInSight(castButtons(note))).toBe(true);
  });

  test("does not renumber a list beside it, though typing does", async () => {
    const text = lines("Order", "", block("Web"), "", "1. Mira", "1. Wights", "7. Miller", "");
    const obsidian = await openTable({ notes: { [SESSION]: text } });
    const note = await obsidian.open(SESSION);
    await expectEntry(obsidian, { after: 6, saying: "Web" }, () => castButtons(note).click());
    await undoLast(obsidian);
    await expectSaved(obsidian, text);
    await obsidian.setCursor(7, 7);
    await obsidian.type("!");
    expect(await obsidian.read(SESSION)).toContain("1. Mira!\n2. Wights\n3. Miller");
  });

  test("from a table cell that is being edited goes after the table", async () => {
    const table = ["| Who | Does |", "| - | - |", "| Mira | `cast: Mira, Web` first |"];
    const obsidian = await openTable({ notes: { [SESSION]: lines("Plan", "", ...table, "", "Later.", "") } });
    const note = await obsidian.open(SESSION);
    await note
      .getByRole("cell")
      .last()
      .click({ position: { x: 2, y: 2 } });
    await expectEntry(obsidian, { after: 5, saying: "Web" }, () =>
      tap(note.locator(".table-cell-wrapper"), "Cast: Mira, Web"),
    );
  });

  test("is on disk when it reports success, even if a save was under way", async () => {
    const obsidian = await openTable({ quirks: { holdSaves: true, writeLag: 150 } });
    await obsidian.open(SESSION);
    await obsidian.setCursor(2);
    await obsidian.type("Six ");
    const onDisk = await obsidian.page.evaluate(async (note) => {
      void app.workspace.activeEditor.save();
      await app.plugins.plugins["magic-cast"].api.campaign(note).advance("1 hour", { note });
      return host.readDisk(note);
    }, SESSION);
    expect(countEntries(onDisk)).toBe(1);
  });

  test("is refused in Reading view while typing cannot be saved", async () => {
    const obsidian = await openTable({ quirks: { holdSaves: true, failWrites: true } });
    await obsidian.open(SESSION);
    await obsidian.setCursor(2);
    await obsidian.type("Six ");
    await castButtons(await obsidian.open(SESSION, "reading")).click();
    await expectUnwritten(obsidian, /typing.*not been saved/, "Web");
  });
});

test("a link goes to the background tab that holds its note", async () => {
  const obsidian = await openTable();
  await obsidian.open(SESSION, "reading");
  await api(obsidian, SESSION, "cast", "caster: Mira\nspell: Web", { note: SESSION });
  await obsidian.open("Mira.md", "live", "tab");
  await obsidian.open(SESSION, "reading", "tab");
  await obsidian.reload();
  const sidebar = await obsidian.openSidebar();
  await sidebar.locator("a.internal-link", { hasText: "Mira" }).first().click();
  const tabs = obsidian.page.locator(".mod-root .workspace-tab-header");
  await expect.poll(() => tabs.and(obsidian.page.locator(".is-active")).innerText()).toBe("Mira");
  expect(await tabs.allInnerTexts()).toEqual(["Session", "Mira", "Session"]);
});

test("a spell that has a note is previewed on hover", async () => {
  const bell =
    "_1st-level abjuration_\n\n**Casting Time:** 1 action\n**Components:** V\n\nIt rings unheard.\n";
  const obsidian = await openTable({ notes: { "Quiet Bell.md": bell, [SESSION]: block("Quiet Bell") } });
  await button(await obsidian.open(SESSION, "reading"), "Quiet Bell").hover();
  await words(obsidian.page.locator(".hover-popover")).toContain("It rings unheard.");
});

test("a theme that claims our words does not change an entry, adorn our lists or cover our buttons", async () => {
  const entry = (outcome, nth) =>
    lines(
      `> [!magic-cast|${outcome} v1-m000000${nth}-phone00 good] A cast`,
      "> Words.",
      ">",
      "> #magic-cast",
      "",
    );
  const obsidian = await openTable({
    notes: {
      [SESSION]: lines(...["cast", "clean", "left", "dim"].map(entry), "```magic-effects", "```", ""),
    },
    themeStyles: readFileSync("test/support/claiming-theme.css", "utf8"),
  });
  const note = await obsidian.open(SESSION, "reading");
  for (const [part, properties] of [
    [".callout", ["background-color", "padding", "border", "float", "filter"]],
    [".callout-title", ["color"]],
    [".callout-content", ["--callout-color"]],
  ]) {
    for (const property of properties) {
      const [unclaimed, ...claimed] = await styleOf(note.locator(part), property);
      expect(claimed, property).toEqual([unclaimed, unclaimed, unclaimed]);
    }
  }

  await api(obsidian, SESSION, "cast", "action: add-effect\neffect: Fog\nlasts: 1 hour", { note: SESSION });
  await (await obsidian.openSidebar()).getByText("Fog").first().waitFor();
  const ours = obsidian.page.locator(".magic-cast :is(li, h2, h3, h4):not(.callout *)");
  for (const pseudo of ["::before", "::after"])
    expect(new Set(await styleOf(ours, "content", pseudo))).toEqual(new Set(["none"]));
  const result = obsidian.sidebar.locator(".callout").first();
  await result.waitFor();
  expect(await styleOf(result, "z-index")).toEqual(["auto"]);
});

test("only a button's label is a tooltip", async () => {
  const obsidian = await openTable();
  await castButtons(await obsidian.open(SESSION, "reading")).waitFor();
  const sidebar = await obsidian.openSidebar();
  const icon = sidebar.locator("button[aria-label]", { has: obsidian.page.locator("svg") }).first();
  await icon.hover();
  expect(await obsidian.page.locator(".tooltip").getAttribute("data-text")).toBe(
    await icon.getAttribute("aria-label"),
  );
  const others = obsidian.page.locator(".magic-cast[aria-label], .magic-cast [aria-label]:not(button)");
  expect(new Set(await styleOf(others, "--no-tooltip"))).toEqual(new Set(["true"]));
});

test("on a phone, a dialog keeps its title whole and its field and button above the keyboard", async () => {
  const obsidian = await openTable({ viewport: { width: 320, height: 568 }, touch: true });
  const { modal, page } = obsidian;
  await obsidian.open(SESSION, "reading");
  await obsidian.runCommand("Add an effect");
  const title = modal.locator(".modal-title");
  await title.evaluate((el) => el.append(", with a title that is too long for one line"));
  expect(await title.evaluate((el) => el.scrollWidth <= el.clientWidth)).toBe(true);
  const submit = button(modal, "Add an effect");
  for (const [name, text] of Object.entries({ Effect: "Fog", Lasts: "1 hour" })) {
    await fill(modal, name, text);
    await page.locator(".host-keyboard").waitFor();
    await page.evaluate(() => nextFrame().then(nextFrame));
    expect(await isInSight(modal.getByRole("textbox", { name, exact: true })), name).toBe(true);
    expect(await isInSight(submit)).toBe(true);
  }
  await submit.tap();
  await holds(obsidian, SESSION, 1);
});

test("on a tablet, buttons keep their width, and Cast anyway stands out", async () => {
  const text = lines(MILL, block("Wish"), "", "She tries `cast: Mira, Web`.", "");
  const obsidian = await openTable({ notes: { [SESSION]: text }, touch: true });
  const anyway = button(await obsidian.open(SESSION, "reading"), "Cast anyway");
  const sidebar = await obsidian.openSidebar();
  await sidebar.getByRole("group", { name: "Casters" }).getByRole("button", { name: /^Mira/ }).tap();
  await sidebar.getByRole("button", { name: /^Web/ }).tap();
  await castButtons(sidebar).waitFor();
  const [plain] = await styleOf(button(obsidian.note, "Try it"), "background-color");
  expect(await styleOf(anyway, "background-color")).not.toEqual([plain]);

  const buttons = obsidian.page.locator(".magic-cast button, .magic-cast-inline");
  const onTablet = await styleOf(buttons, "padding");
  await obsidian.page.evaluate(() => document.body.removeClass("is-tablet"));
  expect(await styleOf(buttons, "padding")).toEqual(onTablet);
});
