import { expect, test } from "vitest";
import {
  button,
  castButtons,
  castFromSidebar,
  expectEntry,
  expectNotice,
  openTable,
  SESSION,
} from "./safety/table";

const DATA = ".obsidian/plugins/magic-cast/data.json";
const savedData = async (obsidian) => JSON.parse(await obsidian.readData());

test.each([false, true])("the tab saves each choice (own window: %s)", async (window) => {
  const obsidian = await openTable({ data: { diceByCaster: { Mira: "all" }, fromLater: 1 } });
  const settings = await obsidian.openSettings({ window });
  await settings.getByRole("combobox").selectOption("Real dice for checks");
  await settings.getByRole("textbox").fill("sess");
  await settings.page().locator(".suggestion-item").click();
  await settings.getByText("Forget each caster's dice").click();
  await expect
    .poll(() => savedData(obsidian))
    .toEqual({ version: 1, dice: "checks", pinnedNote: SESSION, diceByCaster: {}, fromLater: 1 });
  expect(await settings.getByText("Replace the settings file").isVisible()).toBe(false);
});

test("a corrupt data.json stops nothing, and is replaced only on request", async () => {
  const data = '{"dice": "al';
  const obsidian = await openTable({ data });
  await expectNotice(obsidian, "cannot be read");
  const note = await obsidian.open(SESSION, "reading");
  await expectEntry(obsidian, { after: 8, saying: "Web" }, () => castButtons(note).click());
  await obsidian.runCommand("Pin this note as the session note");
  await obsidian.rename(SESSION, "Mill.md");
  const settings = await obsidian.openSettings();
  await settings.getByRole("combobox").selectOption("Real dice for checks");
  await obsidian.rename("Mill.md", "Old mill.md");
  expect(await obsidian.readData()).toBe(data);

  await settings.getByText("Replace the settings file").click();
  await expect.poll(() => obsidian.readData()).not.toBe(data);
  expect(await savedData(obsidian)).toMatchObject({ version: 1, dice: "checks", pinnedNote: "Old mill.md" });
});

test("an outside edit is picked up, also by an open tab, and is not saved back", async () => {
  const obsidian = await openTable({ notes: { "Log.md": "Log\n" } });
  await obsidian.open(SESSION, "reading");
  await obsidian.syncData({ pinnedNote: "Log.md" });
  await expectEntry(obsidian, { path: "Log.md", after: "end", saying: "Shield" }, () =>
    castFromSidebar(obsidian, "Shield"),
  );

  const settings = await obsidian.openSettings();
  await obsidian.syncData({ dice: "all" });
  await expect.poll(() => settings.getByRole("combobox").inputValue()).toBe("all");
  await obsidian.syncData({ version: 2 });
  await settings.getByText("Replace the settings file").waitFor();
  expect(await obsidian.writes()).toEqual(["Log.md"]);
});

test("the pinned note follows a rename, and a renamed folder", async () => {
  const obsidian = await openTable({
    notes: { "Logs/One.md": "Log\n" },
    data: { pinnedNote: "Logs/One.md" },
  });
  await obsidian.open(SESSION, "reading");
  await obsidian.rename("Logs/One.md", "Logs/Two.md");
  await obsidian.rename("Logs", "Diary");
  await expect.poll(() => savedData(obsidian)).toMatchObject({ pinnedNote: "Diary/Two.md" });
  await obsidian.reload();
  await expectEntry(obsidian, { path: "Diary/Two.md", after: "end", saying: "Shield" }, () =>
    castFromSidebar(obsidian, "Shield"),
  );
});

test("a choice that cannot be saved says so, and holds for now", async () => {
  const obsidian = await openTable({ data: { pinnedNote: SESSION }, quirks: { failWrites: [DATA] } });
  await obsidian.rename(SESSION, "Mill.md");
  await expectNotice(obsidian, "data.json could not be saved");
  await button(await obsidian.openSidebar(), "Mill").waitFor();
  const settings = await obsidian.openSettings();
  await settings.getByRole("combobox").selectOption("Real dice for checks");
  await expect.poll(async () => (await obsidian.notices()).length).toBe(2);
});
