import { describe, expect, test } from "vitest";
import {
  block,
  button,
  castButtons,
  expectEntry,
  expectSaved,
  expectUnwritten,
  lines,
  MILL,
  MODES,
  openTable,
  playMainFlows,
  SESSION,
  undoLast,
} from "./table";

const pair = (prefix: string, between: string) =>
  lines(block("Light", prefix), between, block("Light", prefix));

/** Each note's identical blocks close on these lines. */
const TWINS = {
  "Top.md": { closing: [6, 13], text: lines("Twins", "", pair("", "\nAgain.\n"), "", "End.", "") },
  "Callout.md": {
    closing: [7, 12],
    text: lines("Twins", "", "> [!note]", pair("> ", "> Again."), "", "End.", ""),
  },
  "List.md": { closing: [7, 12], text: lines("Twins", "", "- One", pair("  ", "- Two"), "", "End.", "") },
};
const twinNotes = Object.fromEntries(Object.entries(TWINS).map(([path, { text }]) => [path, text]));

describe.each(MODES)("in the %s view", (mode) => {
  test.each(["null", "stale", "container"] as const)(
    "the main flows work with %s section info",
    async (sectionInfo) => {
      const obsidian = await openTable({ quirks: { sectionInfo } });
      const note = await obsidian.open(SESSION, mode);
      await castButtons(note).waitFor();
      await obsidian.sync(SESSION, MILL.replace("Wights rise.", "Wights rise.\n\nMore follow."));
      await playMainFlows(obsidian, note, mode, 10);
    },
  );

  test("of identical blocks the pressed one gets the entry, or none does", async () => {
    const obsidian = await openTable({ notes: twinNotes });
    for (const sectionInfo of ["exact", "stale", "container", "null"] as const) {
      await obsidian.setQuirks({ sectionInfo });
      for (const [path, { text, closing }] of Object.entries(TWINS)) {
        const buttons = castButtons(await obsidian.open(path, mode));
        const isLocated =
          sectionInfo === "container"
            ? path === "Callout.md" || (path === "List.md" && mode === "reading")
            : sectionInfo !== "null" && (path === "Top.md" || mode === "reading");
        if (isLocated) {
          for (const nth of [1, 0]) {
            await expect.poll(() => buttons.count()).toBe(2);
            await expectEntry(obsidian, { path, after: closing[nth], saying: "Light" }, () =>
              buttons.nth(nth).click(),
            );
          }
          await obsidian.save();
          await obsidian.sync(path, text);
        } else {
          await buttons.nth(1).click();
          await button(await expectUnwritten(obsidian, /are identical/, "Light"), "Discard").click();
          expect(await obsidian.read(path)).toBe(text);
        }
      }
    }
  });

  test("a block that was drawn before its note was renamed writes to that note, not its successor", async () => {
    const obsidian = await openTable();
    const note = await obsidian.open(SESSION, mode);
    await castButtons(note).waitFor();
    await obsidian.rename(SESSION, "Session 1.md");
    await obsidian.sync(SESSION, MILL);
    await expectEntry(obsidian, { path: "Session 1.md", after: 8, saying: "Web" }, () =>
      castButtons(note).click(),
    );
    expect(await obsidian.readDisk(SESSION)).toBe(MILL);
  });

  test("a note in two panes gets each entry once", async () => {
    const obsidian = await openTable();
    await obsidian.open(SESSION, "live");
    await playMainFlows(obsidian, await obsidian.open(SESSION, mode, "split"), mode);
  });

  test("an embedded block writes to its own note", async () => {
    const rooms = lines("# Loft", "", block("Shield"), "", "# Cellar", "", block("Web"), "");
    const twins = lines("# Loft", "", block("Light"), "", "# Cellar", "", block("Light"), "");
    const host = lines("Tonight", "", "![[Session]]", "", "![[Rooms#Cellar]]", "", "![[Twins#Cellar]]", "");
    const obsidian = await openTable({
      notes: { "Host.md": host, "Rooms.md": rooms, "Twins.md": twins },
      viewport: { width: 1180, height: 1600 },
    });
    const buttons = castButtons(await obsidian.open("Host.md", mode));
    await expect.poll(() => buttons.count()).toBe(3);
    await buttons.nth(2).click();
    await button(await expectUnwritten(obsidian, /are identical/, "Light"), "Discard").click();
    await expectEntry(obsidian, { path: "Rooms.md", after: 13, saying: "Web" }, () => buttons.nth(1).click());
    await expectEntry(obsidian, { after: 8, saying: "Web" }, () => buttons.nth(0).click());
    await undoLast(obsidian);
    await expectSaved(obsidian, MILL);
    expect(await obsidian.writes()).toEqual(["Rooms.md", SESSION, SESSION]);
  });
});

test("twins in a callout are told apart despite their spacing, or an embedded third", async () => {
  const notes = {
    "Spaced.md": lines("> [!note]", block("Light", "> "), ">", block(" Light", "> "), ""),
    "Embeds.md": lines("> [!note]", "> ![[Third]]", ">", pair("> ", ">"), ""),
    "Third.md": block("Light"),
  };
  const obsidian = await openTable({ notes });
  for (const [path, drawn, after] of [
    ["Spaced.md", 2, 10],
    ["Embeds.md", 3, 7],
  ] as const) {
    const buttons = castButtons(await obsidian.open(path, "reading"));
    await expect.poll(() => buttons.count()).toBe(drawn);
    await expectEntry(obsidian, { path, after, saying: "Light" }, () => buttons.nth(1).click());
  }
});

test("a canvas card only tries a block, and other results go to the last note", async () => {
  const obsidian = await openTable();
  await obsidian.open(SESSION, "reading");
  for (const editing of [false, true]) {
    await obsidian.open(SESSION, "reading");
    const card = await obsidian.openCanvasCard(lines("A card", "", block("Web"), ""), { editing });
    await button(card, "Try it").click();
    await card.getByText("Only a trial").waitFor();
    expect(await castButtons(card).count()).toBe(0);
  }
  expect(await obsidian.writes()).toEqual([]);
  await expectEntry(obsidian, { after: "end", saying: "[!magic-phenomenon" }, () =>
    obsidian.runCommand("Roll Minor Phenomenon"),
  );
  await undoLast(obsidian);
  await expectSaved(obsidian, MILL);
});
