import { describe, expect, test } from "vitest";
import {
  block,
  button,
  castButtons,
  castFromSidebar,
  countEntries,
  expectEntry,
  expectNotice,
  expectSaved,
  expectSlots,
  expectUnwritten,
  foreignEntry,
  lines,
  MILL,
  MODES,
  openTable,
  playMainFlows,
  SESSION,
  undoLast,
} from "./table";

describe("unsaved typing", () => {
  test.each(["loses-typing", "loses-write"] as const)(
    "survives the main flows where a merge %s",
    async (merge) => {
      const obsidian = await openTable({ quirks: { holdSaves: true, merge } });
      await obsidian.open(SESSION, "live");
      await obsidian.setCursor(2);
      await obsidian.type("Six\n");
      expect(await obsidian.readDisk(SESSION)).toBe(MILL);
      // From the other pane, where a file write would be the obvious way.
      await playMainFlows(obsidian, await obsidian.open(SESSION, "reading", "split"), "reading", 9);
      expect(await obsidian.readDisk(SESSION)).toContain("Six\nWights rise.");
    },
  );

  test("goes on where it left off after a roll", async () => {
    const obsidian = await openTable({ quirks: { holdSaves: true } });
    await obsidian.open(SESSION, "live");
    await obsidian.setCursor("end");
    await obsidian.type("The miller");
    await expectEntry(obsidian, { after: "end", saying: "[!magic-phenomenon" }, () =>
      obsidian.runCommand("Roll Minor Phenomenon"),
    );
    await obsidian.type(" screams.");
    await undoLast(obsidian);
    await expectSaved(obsidian, `${MILL}The miller screams.`);
  });

  test("is kept when it could not be saved before a switch to Reading view", async () => {
    const obsidian = await openTable({
      quirks: { holdSaves: true, failWrites: true, merge: "loses-typing" },
    });
    await obsidian.open(SESSION, "live");
    await obsidian.setCursor(2);
    await obsidian.type("Six\n");
    const note = await obsidian.open(SESSION, "reading");
    await obsidian.setQuirks({ failWrites: false });
    await expectEntry(obsidian, { after: 9, saying: "Web" }, () => castButtons(note).click());
  });
});

describe("the metadata cache", () => {
  test.each([{ cacheLag: 1500 }, { holdCache: true }])("is not waited for: %o", async (quirks) => {
    const obsidian = await openTable();
    await obsidian.setQuirks(quirks);
    await playMainFlows(obsidian, await obsidian.open(SESSION, "reading"), "reading");
  });

  test("fills the sidebar when it starts empty", async () => {
    const notes = { "Last week.md": foreignEntry("[[Mira]] spends 1 level 1 slot") };
    const obsidian = await openTable({ notes, quirks: { emptyCacheAtStart: true } });
    await expectSlots(obsidian, 1, 3);
    await playMainFlows(obsidian, await obsidian.open(SESSION, "live"), "live");
  });

  test("hides no sheet and no spent slot from a cast, while it is still empty", async () => {
    const notes = {
      "Last week.md": foreignEntry("[[Mira]] spends 3 level 2 slot"),
      [SESSION]: block("Web", "", "slot: 2"),
    };
    const obsidian = await openTable({ notes, quirks: { emptyCacheAtStart: true, holdCache: true } });
    await castButtons(await obsidian.open(SESSION, "reading")).click();
    await button(obsidian.modal, "Cast anyway").waitFor();
    await button(obsidian.modal, "Cancel").click();
    expect(await obsidian.writes()).toEqual([]);
  });

  test("hides no note that has just been synced", async () => {
    const obsidian = await openTable();
    await expectSlots(obsidian, 2, 3);
    await obsidian.setQuirks({ holdCache: true });
    await obsidian.sync("Phone.md", foreignEntry("[[Mira]] spends 1 level 2 slot"));
    await expectSlots(obsidian, 2, 2);
  });
});

describe("a failing disk", () => {
  test.each(["failWrites", "failReads"])("keeps the result, to copy or to try again: %s", async (quirk) => {
    const obsidian = await openTable();
    const note = await obsidian.open(SESSION, "reading");
    const why = quirk === "failWrites" ? /no space left/ : /i\/o error/;
    await obsidian.setQuirks({ [quirk]: [SESSION] });

    await obsidian.runCommand("Roll Minor Phenomenon");
    await button(await expectUnwritten(obsidian, why, "henomenon"), "Discard").click();
    await castFromSidebar(obsidian, "Fireball");
    await button(await expectUnwritten(obsidian, why, "Fireball"), "Discard").click();
    await castButtons(note).click();
    await button(await expectUnwritten(obsidian, why, "Web"), "Try again").click();
    const dialog = await expectUnwritten(obsidian, why, "Web");
    await obsidian.page.evaluate(() => navigator.clipboard.writeText(""));
    await button(dialog, "Copy").click();
    await expectNotice(obsidian, "Copied.");
    expect(await obsidian.page.evaluate(() => navigator.clipboard.readText())).toContain("Web");
    expect(await obsidian.readDisk(SESSION)).toBe(MILL);

    await obsidian.setQuirks({ [quirk]: false });
    await expectEntry(obsidian, { after: 8, saying: "Web" }, () => button(dialog, "Try again").click());

    await expectSlots(obsidian, 2, 2);
    await obsidian.setQuirks({ [quirk]: [SESSION] });
    await undoLast(obsidian);
    await expect.poll(async () => (await obsidian.notices()).at(-1)).toMatch(why);
    await expectSlots(obsidian, 2, 2);
    await obsidian.setQuirks({ [quirk]: false });
    await undoLast(obsidian);
    await expectSaved(obsidian, MILL);
  });

  test("leaves one entry in the editor when only the save fails", async () => {
    const obsidian = await openTable({ quirks: { failWrites: true } });
    const note = await obsidian.open(SESSION, "live");
    await expectEntry(obsidian, { after: 8, saying: "Web" }, () => castButtons(note).click());
    await expectNotice(obsidian, "could not be saved yet");
    expect(await obsidian.modal.count()).toBe(0);
    await expectSlots(obsidian, 2, 2);
    await obsidian.setQuirks({ failWrites: false });
    await obsidian.save();
    expect(countEntries(await obsidian.readDisk(SESSION))).toBe(1);
  });

  test("names a note that it cannot read, and counts it once it can", async () => {
    const notes = { "Last week.md": foreignEntry("[[Mira]] spends 1 level 1 slot") };
    const obsidian = await openTable({
      notes,
      quirks: { failReads: ["Last week.md", "Mira.md", "Campaign.md"] },
    });
    const note = await obsidian.open(SESSION, "reading");
    expect(await note.getByRole("alert").textContent()).toMatch(/could not be read|i\/o error/);
    await expect.poll(async () => (await obsidian.openSidebar()).textContent()).toMatch(/Last week/);
    await obsidian.setQuirks({ failReads: false });
    await obsidian.open(SESSION, "live", "tab");
    await obsidian.sync("Other.md", "");
    await expectSlots(obsidian, 1, 3);
  });
});

describe.each(MODES)("slow writes in the %s view", (mode) => {
  test("five taps for three slots give three entries", async () => {
    const blocks = [1, 2, 3, 4, 5].map((nth) => block("Web", "", "slot: 2", `note: wight ${nth}`));
    const obsidian = await openTable({
      notes: { [SESSION]: `Wights\n\n${blocks.join("\n\n")}\n` },
      quirks: { writeLag: 200 },
      viewport: { width: 1180, height: 1600 },
    });
    const buttons = castButtons(await obsidian.open(SESSION, mode));
    await expect.poll(() => buttons.count()).toBe(5);
    await buttons.evaluateAll((all) => all.forEach((each) => each.click()));
    const warnings = obsidian.page.locator(".modal", { hasText: /no level 2 slot/i });
    await expect.poll(() => warnings.count()).toBe(2);
    const text = await obsidian.readDisk(SESSION);
    expect(text.split("```magic-cast").slice(1).map(countEntries)).toEqual([1, 1, 1, 0, 0]);
  });

  test("a double tap casts once, and undoes once", async () => {
    const obsidian = await openTable({ quirks: { writeLag: 200 } });
    const note = await obsidian.open(SESSION, mode);
    await castButtons(note).dblclick();
    // Writes take turns, so this one comes after any second cast.
    await castFromSidebar(obsidian, "Fireball");
    await expectSlots(obsidian, 3, 1);
    expect(countEntries(await obsidian.read(SESSION))).toBe(2);
    await button(obsidian.sidebar, /^Undo /).dblclick();
    await expectSlots(obsidian, 3, 2);
    await castFromSidebar(obsidian, "Shield");
    await expectSlots(obsidian, 1, 3);
    await expectSlots(obsidian, 2, 2);
  });
});

test("another device's entry is undone only after asking", async () => {
  const text = lines(MILL, foreignEntry("[[Mira]] spends 1 level 2 slot"));
  const obsidian = await openTable({ notes: { [SESSION]: text } });
  await obsidian.open(SESSION, "reading");
  await undoLast(obsidian);
  await obsidian.modal.getByText("not written on this device").waitFor();
  await button(obsidian.modal, "Cancel").click();
  await undoLast(obsidian);
  const confirm = obsidian.modal.getByRole("button", { name: /^Undo/ });
  await confirm.waitFor();
  expect(await obsidian.writes()).toEqual([]);
  await confirm.click();
  await expectSaved(obsidian, MILL);
});
