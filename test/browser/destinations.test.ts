import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  api,
  block,
  campaign,
  cursorLine,
  entriesIn,
  fill,
  holds,
  notices,
  tap,
  wizard,
  words,
} from "../support/table-talk";

const GLOW = [
  "> [!magic-cast|effect v1-my39p5pi-aaaaaa plain] The glow begins",
  '> - [[Mira]] is under "Glow" for 3 days',
  "> #magic-cast\n",
].join("\n");
const FEN = {
  "Fen/Fen.md": campaign(),
  "Fen/Mira.md": wizard(),
  "Fen/One.md": `Intro.\n\n${GLOW}`,
  "Fen/Two.md": "Second night.\n",
};

async function passAnHour(obsidian, destination) {
  await obsidian.runCommand("Pass time");
  await words(obsidian.modal).toContain(`Writes to ${destination}.`);
  await fill(obsidian.modal, "How long", "1 hour");
  await tap(obsidian.modal, "Pass time");
}

test("a checkpoint gets a note of its own, and the notes that it names can go", async () => {
  const obsidian = await openObsidian({ notes: FEN });
  await obsidian.open("Fen/Two.md");
  await passAnHour(obsidian, "Two, in Fen");
  await holds(obsidian, "Fen/Two.md", 1);
  await obsidian.runCommand("Write a recap");
  await tap(obsidian.modal, "The campaign, for players");
  await cursorLine(obsidian).toContain("recap");

  await obsidian.runCommand("Write a checkpoint");
  await words(obsidian.modal).toContain("Writes to a new note, Checkpoint 1, in Fen.");
  await tap(obsidian.modal, "Write a checkpoint");
  await words(obsidian.modal).toContain("Safe to archive or delete: One and Two.");
  await tap(obsidian.modal, "Close");
  await holds(obsidian, "Fen/Checkpoint 1.md", 1);
  const before = await api(obsidian, "Fen/Fen.md", "state");
  for (const path of ["Fen/One.md", "Fen/Two.md"]) await obsidian.remove(path);
  expect(await api(obsidian, "Fen/Fen.md", "state")).toEqual(before);
  await notices(obsidian).not.toContain("Restore it");

  await passAnHour(obsidian, "a new note, Session 1, in Fen");
  await holds(obsidian, "Fen/Session 1.md", 1);

  await obsidian.runCommand("Write a checkpoint");
  await tap(obsidian.modal, "Write a checkpoint");
  await tap(obsidian.modal, "Play on in Session 2");
  await cursorLine(obsidian).toBe("Fen/Session 2.md: ");
  await passAnHour(obsidian, "Session 2, in Fen");
  await holds(obsidian, "Fen/Session 2.md", 1);
});

test("the session note outlasts our links, a look at a sheet, and a restart", async () => {
  const obsidian = await openObsidian({ notes: { ...FEN, "Moor/Moor.md": campaign() } });
  await obsidian.open("Fen/Two.md");
  const sidebar = await obsidian.openSidebar();
  await sidebar.getByRole("button", { name: "Glow", exact: true }).first().click();
  await cursorLine(obsidian).toBe("Fen/One.md: ");
  await obsidian.note.locator(".callout").waitFor();
  await passAnHour(obsidian, "Two, in Fen");
  await holds(obsidian, "Fen/Two.md", 1);

  await obsidian.open("Fen/Mira.md");
  await obsidian.reload();
  await obsidian.setCursor("end");
  await obsidian.runCommand("Roll Minor Phenomenon");
  await holds(obsidian, "Fen/Two.md", 2);
  expect(await obsidian.read("Fen/Mira.md")).toBe(FEN["Fen/Mira.md"]);

  await obsidian.open("Moor/Moor.md", "reading");
  await obsidian.runCommand("Add a caster");
  await words(obsidian.modal).toContain("Writes to a new note, in Moor.");
});

test("a GM who adds a caster and casts before setting up keeps both", async () => {
  const obsidian = await openObsidian({});
  const { modal } = obsidian;
  await obsidian.runCommand("Add a caster");
  for (const [label, text] of Object.entries({
    Name: "Mira",
    Class: "Wizard",
    Level: "5",
    "Intelligence score": "16",
  }))
    await fill(modal, label, text);
  await tap(modal, "Add the caster");
  await notices(obsidian).toContain("Mira.md");
  await passAnHour(obsidian, "a new note, Session 1, in this vault");
  await holds(obsidian, "Session 1.md", 1);

  await tap(await obsidian.openSidebar(), "Set up a campaign");
  await fill(modal, "Name", "Fen");
  await tap(modal, "Make the campaign's folder");
  await cursorLine(obsidian).toContain("Fen/Session 1.md");
  expect(await api(obsidian, "Fen/Fen.md", "state")).toMatchObject({
    seconds: 3600,
    casters: { Mira: {} },
    problems: [],
  });
});

test("an inline cast with twins is written under itself", async () => {
  const cast = "`cast: Mira, Light`";
  const text = `Top.\n\n%% ${cast} %%\n\nFirst ${cast}.\n\n> [!note] Ambush\n> Second ${cast}.\n\nThird ${cast}.\n\nEnd.\n`;
  const obsidian = await openObsidian({
    notes: { "Camp.md": campaign("magic-rules: none"), "Mira.md": wizard(), "Night.md": text },
  });
  const order = async () =>
    (await obsidian.read("Night.md")).match(/First|Second|Third|End\.|\[!magic-cast/g).join(" ");
  const live = await obsidian.open("Night.md");
  await live.locator(".callout .magic-cast-inline").click();
  await holds(obsidian, "Night.md", 1);
  expect(await order()).toBe("First Second [!magic-cast Third End.");
  await obsidian.page.waitForTimeout(700);
  const reading = await obsidian.open("Night.md", "reading");
  await reading.locator("p", { hasText: "First" }).locator(".magic-cast-inline").click();
  await holds(obsidian, "Night.md", 2);
  expect(await order()).toBe("First [!magic-cast Second [!magic-cast Third End.");
});

test("the sidebar shows a doubt unasked and mends it, and so does a block", async () => {
  const notes = { ...FEN, "Fen/Two.md": block("magic-effects", "caster: Mria") };
  const obsidian = await openObsidian({ notes });
  const note = await obsidian.open("Fen/Two.md", "reading");
  const sidebar = await obsidian.openSidebar();
  await words(note).toContain("Did you mean Mira?");
  await words(note).not.toContain("Nothing lingers");
  await tap(note, "Change to [[Mira]]");
  await words(note).toContain("Glow");

  await obsidian.sync("Fen/NPCs/Mira.md", wizard());
  await sidebar.getByText("1 problem").click();
  await words(sidebar.getByRole("group", { name: "Casters" })).toContain("Fen/NPCs/Mira");
  await tap(sidebar, "Give them to Fen/Mira");
  await words(sidebar).not.toContain("1 problem");
  expect(await obsidian.read("Fen/One.md")).toContain('[[Fen/Mira|Mira]] is under "Glow"');
});

test("a fence that hid a note's entries while the plugin was off is reported unasked", async () => {
  const obsidian = await openObsidian({ notes: FEN });
  await api(obsidian, "Fen/Fen.md", "state");
  await obsidian.disablePlugin();
  await obsidian.sync("Fen/One.md", `~~~\n\n${GLOW}`);
  await obsidian.enablePlugin();
  const { problems } = await api(obsidian, "Fen/Fen.md", "state");
  expect(problems).toEqual([expect.stringContaining("line 1: This fence is never closed")]);
});

test("a choice of dice saved under a name follows its caster, and no namesake inherits it", async () => {
  const cast = (caster) => block("magic-cast", `caster: ${caster}`, "spell: Shield");
  const obsidian = await openObsidian({
    notes: {
      ...FEN,
      "Fen/Two.md": cast("Ysolde"),
      "Moor/Moor.md": campaign("magic-rules: [weird]"),
      "Moor/Day.md": cast("Mira"),
    },
    data: { version: 1, diceByCaster: { Mira: "all" } },
  });
  await obsidian.disablePlugin();
  await obsidian.sync("Moor/Mira.md", wizard());
  await obsidian.enablePlugin();
  await obsidian.rename("Fen/Mira.md", "Fen/Ysolde.md");
  await obsidian.reload();
  await tap(await obsidian.open("Moor/Day.md", "reading"), "Cast");
  await holds(obsidian, "Moor/Day.md", 1);
  await tap(await obsidian.open("Fen/Two.md", "reading"), "Cast");
  await obsidian.modal.locator(".magic-cast-pad").waitFor();
  await words(obsidian.modal).toContain("Writes to Two, in Fen.");
  expect(entriesIn(await obsidian.read("Fen/Two.md"))).toEqual([]);
});
