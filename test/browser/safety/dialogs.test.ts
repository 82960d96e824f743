import { describe, expect, test } from "vitest";
import type { Mode, Obsidian } from "../../support/browser";
import {
  block,
  button,
  campaign,
  castButtons,
  castFromSidebar,
  countEntries,
  expectEntry,
  expectSaved,
  expectSlots,
  expectUnwritten,
  foreignEntry,
  lines,
  MILL,
  MIRA,
  MODES,
  openTable,
  SESSION,
  undoLast,
} from "./table";

/** Real dice hold a dialog open between the tap and the write. */
const openWithRealDice = (notes = {}, quirks = {}) =>
  openTable({ notes: { "Campaign.md": campaign("dangerous"), ...notes }, data: { dice: "all" }, quirks });

async function beginCast(obsidian: Obsidian, mode: Mode, path = SESSION) {
  await castButtons(await obsidian.open(path, mode)).click();
  await button(obsidian.modal, "17").waitFor();
}

/** A clean cast, whose arithmetic shows the die. */
const roll17 = (obsidian: Obsidian) => button(obsidian.modal, "17").click();

describe.each(MODES)("while a dialog is open over the %s view", (mode) => {
  test("the note is renamed", async () => {
    const obsidian = await openWithRealDice();
    await beginCast(obsidian, mode);
    await obsidian.rename(SESSION, "Mill.md");
    await expectEntry(obsidian, { path: "Mill.md", after: 8, saying: "17" }, () => roll17(obsidian));
    await castFromSidebar(obsidian, "Fireball");
    await button(obsidian.modal, "17").waitFor();
    await obsidian.rename("Mill.md", "Old mill.md");
    await expectEntry(obsidian, { path: "Old mill.md", after: "end", saying: "Fireball" }, () =>
      roll17(obsidian),
    );
    expect((await obsidian.paths()).filter((path) => /Session|Mill/.test(path))).toEqual([]);
  });

  test("a sync moves the block, or takes it away", async () => {
    const other = lines("Loft", "", block("Shield"), "", "Rafters.", "");
    const obsidian = await openWithRealDice({ "Other.md": other });
    await beginCast(obsidian, mode);
    await obsidian.sync(SESSION, `From the phone.\n\n${MILL}`);
    await expectEntry(obsidian, { after: 10, saying: "17" }, () => roll17(obsidian));

    await beginCast(obsidian, mode, "Other.md");
    await obsidian.sync("Other.md", other.replace("Shield", "Fireball"));
    await roll17(obsidian);
    const dialog = await expectUnwritten(obsidian, /changed or removed/, "Shield");
    await expectEntry(obsidian, { path: "Other.md", after: "end", saying: "Shield" }, () =>
      button(dialog, "Write it at the end of Other").click(),
    );
  });

  test("the note is deleted, and then restored", async () => {
    const obsidian = await openWithRealDice();
    await beginCast(obsidian, mode);
    await obsidian.remove(SESSION);
    await roll17(obsidian);
    await (await expectUnwritten(obsidian, /deleted/, "17")).locator(".mod-cta").click();
    const dialog = await expectUnwritten(obsidian, /deleted/, "17");
    expect(await obsidian.writes()).toEqual([]);
    await obsidian.sync(SESSION, MILL);
    await expectEntry(obsidian, { after: 8, saying: "17" }, () => button(dialog, "Try again").click());
  });
});

test("an entry does not go to the twin of a block that a sync took away", async () => {
  const obsidian = await openWithRealDice({ [SESSION]: lines(MILL, block("Web"), "") });
  await castButtons(await obsidian.open(SESSION, "reading"))
    .nth(1)
    .click();
  await button(obsidian.modal, "17").waitFor();
  await obsidian.sync(SESSION, MILL);
  await roll17(obsidian);
  await expectUnwritten(obsidian, /changed or removed/, "17");
  expect(await obsidian.writes()).toEqual([]);
});

test("a roll from a command follows the cursor's paragraph through a sync", async () => {
  const obsidian = await openWithRealDice();
  await obsidian.open(SESSION, "live");
  await obsidian.setCursor(2);
  await obsidian.runCommand("Roll miscast");
  const rollForMe = button(obsidian.modal, "Roll for me");
  await rollForMe.waitFor();
  await obsidian.sync(SESSION, `From the phone.\n\n${MILL}`);
  await expectEntry(obsidian, { after: 5, saying: "Rolled" }, async () => {
    while (await rollForMe.isVisible()) await rollForMe.click();
  });
});

test("the result of a deleted note is offered to the session note, unless that is another campaign's", async () => {
  const obsidian = await openWithRealDice({
    "Prep.md": MILL,
    "Barrow/Campaign.md": campaign("dangerous"),
    "Barrow/Mira.md": MIRA,
    "Barrow/Prep.md": MILL,
  });
  await obsidian.syncData({ dice: "all", pinnedNote: SESSION });
  await beginCast(obsidian, "reading", "Barrow/Prep.md");
  await obsidian.remove("Barrow/Prep.md");
  await roll17(obsidian);
  const refused = await expectUnwritten(obsidian, /deleted/, "17");
  expect(await refused.getByRole("button").allTextContents()).toEqual(["Try again", "Copy", "Discard"]);
  await button(refused, "Discard").click();

  await beginCast(obsidian, "reading", "Prep.md");
  await obsidian.remove("Prep.md");
  await roll17(obsidian);
  const offered = await expectUnwritten(obsidian, /deleted/, "17");
  await expectEntry(obsidian, { after: "end", saying: "17" }, () =>
    button(offered, "Write it at the end of Session").click(),
  );
});

test("a last slot that is spent during the dialog is not spent twice", async () => {
  const obsidian = await openWithRealDice({ [SESSION]: MILL.replace("Web", "Fireball") });
  await beginCast(obsidian, "reading");
  await obsidian.sync("Campaign.md", campaign("dangerous") + foreignEntry("[[Mira]] spends 2 level 3 slot"));
  await roll17(obsidian);
  const dialog = await expectUnwritten(obsidian, /slot/, "17");
  expect(await dialog.textContent()).not.toContain("force: yes");
  expect(await obsidian.writes()).toEqual([]);
  await expectEntry(obsidian, { after: 8, saying: "17" }, () => button(dialog, "Write it anyway").click());
  await expectSlots(obsidian, 3, 0);
});

test("words that arrive in an entry while undo is asking are not discarded", async () => {
  const obsidian = await openTable();
  const note = await obsidian.open(SESSION, "reading");
  await expectEntry(obsidian, { after: 8, saying: "Web" }, () => castButtons(note).click());
  const cast = await obsidian.readDisk(SESSION);
  const withWords = (words: string) => cast.replace(/\[!magic-cast\|.*/, `$&\n> ${words}`);
  await obsidian.sync(SESSION, withWords("It holds."));
  await undoLast(obsidian);
  await obsidian.modal.getByText("It holds.").waitFor();
  await obsidian.sync(SESSION, withWords("It holds.\n> The miller saw it."));
  await obsidian.resetCounts();
  await button(obsidian.modal, "Undo and discard").click();
  await expect.poll(async () => (await obsidian.notices()).join()).toContain("edited in the meantime");
  expect(await obsidian.readDisk(SESSION)).toContain("The miller saw it.");
  expect(await obsidian.writes()).toEqual([]);
});

describe("switching the plugin off", () => {
  test("closes its dialog unwritten, and a restart finds the same state", async () => {
    const obsidian = await openWithRealDice();
    await beginCast(obsidian, "live");
    await obsidian.disablePlugin();
    expect(await obsidian.modal.count()).toBe(0);
    expect(await castButtons(obsidian.note).count()).toBe(0);

    await obsidian.enablePlugin();
    await beginCast(obsidian, "live");
    await expectEntry(obsidian, { after: 8, saying: "17" }, () => roll17(obsidian));
    await expect.poll(() => obsidian.writes()).toEqual([SESSION]);

    await obsidian.reload();
    await expectSlots(obsidian, 2, 2);
    await undoLast(obsidian);
    await expectSaved(obsidian, MILL);
  });

  test("lets a write finish, and leaves no dialog that could write again", async () => {
    const obsidian = await openTable({ quirks: { writeLag: 300 } });
    await castButtons(await obsidian.open(SESSION, "reading")).click();
    await obsidian.runCommand("Choose an action");
    await obsidian.modal.getByRole("textbox").fill("Roll on a table");
    await obsidian.disablePlugin();
    await obsidian.suggestions.first().click();
    await expect.poll(async () => countEntries(await obsidian.readDisk(SESSION))).toBe(1);
    expect(await obsidian.modal.count()).toBe(0);
  });
});
