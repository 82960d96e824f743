import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  api,
  cursorLine,
  FIREBALL,
  holds,
  REAL_DICE,
  roll,
  tap,
  words,
  written,
} from "../support/table-talk";

test("a typed block casts, its effects outlive a reload, and undo restores the note to the byte", async () => {
  const obsidian = await openObsidian({ notes: { "Session.md": "" }, data: REAL_DICE });
  const { note, sidebar } = obsidian;
  await obsidian.open("Session.md");
  await obsidian.setCursor(0);
  await obsidian.type(FIREBALL);
  expect(await obsidian.read("Session.md")).toBe(FIREBALL);

  await tap(note, "Cast");
  await roll(obsidian, 15, 1, 1);
  const cast = await holds(obsidian, "Session.md", 1);
  expect(cast.startsWith(FIREBALL)).toBe(true);
  await words(note).toContain("d20 (15) + 3 modifier + 3 proficiency = 21 against DC 13");

  await obsidian.setCursor("end");
  await obsidian.runCommand("Roll Major Phenomenon");
  await roll(obsidian, 3);
  const rolled = await holds(obsidian, "Session.md", 2);

  await obsidian.reload();
  await obsidian.runCommand("Open the sidebar");
  const effects = sidebar.getByRole("region", { name: "Effects" });
  await words(effects).toContain("Glowing eyes");
  await words(effects).toContain("Doubled daylight");

  await obsidian.runCommand("Undo the last entry");
  await written(obsidian, "Session.md").toBe(cast);
  await words(effects).not.toContain("Doubled daylight");
  await obsidian.runCommand("Undo the last entry");
  await expect.poll(() => obsidian.readDisk("Session.md")).toBe(FIREBALL);

  await obsidian.runCommand("Redo the undone entry");
  await written(obsidian, "Session.md").toBe(cast);
  await obsidian.runCommand("Redo the undone entry");
  await written(obsidian, "Session.md").toBe(rolled);
  await words(effects).toContain("Doubled daylight");
});

/** A vault whose session note holds one cast, which left Mira's eyes glowing for 3 hours. */
async function afterACast() {
  const obsidian = await openObsidian({ notes: { "Session.md": FIREBALL, "Other.md": "Elsewhere.\n" } });
  await api(obsidian, "Session.md", "castBlock", "Session.md", 0, { dice: [15, 1, 1] });
  return obsidian;
}

test("undo asks before it discards words that were added to the callout", async () => {
  const obsidian = await afterACast();
  const edited = (await obsidian.read("Session.md"))!.replace("> Weird", "> The ogre ducks.\n> Weird");
  await obsidian.sync("Session.md", edited);
  const note = await obsidian.open("Session.md", "reading");

  await obsidian.runCommand("Undo the last entry");
  await words(obsidian.modal).toContain("The ogre ducks.");
  await tap(obsidian.modal, "Cancel");
  expect(await obsidian.read("Session.md")).toBe(edited);

  await tap(note, "Undo");
  await tap(obsidian.modal, "Undo and discard");
  await written(obsidian, "Session.md").toBe(FIREBALL);
});

test.each(["Glowing eyes", /^Mira casts Fireball/])(
  "the sidebar's link %s opens its callout",
  async (name) => {
    const obsidian = await afterACast();
    await obsidian.open("Other.md");
    await tap(await obsidian.openSidebar(), name);
    // The cursor stays outside it, so that it is drawn.
    await cursorLine(obsidian).toBe("Session.md: ");
    await obsidian.note.locator(".callout-title", { hasText: "Mira casts Fireball" }).waitFor();
  },
);

test("a callout reads well with the plugin off", async () => {
  const obsidian = await afterACast();
  await obsidian.disablePlugin();
  const callout = (await obsidian.open("Session.md", "reading")).locator(".callout").first();
  await words(callout).toMatch(/^Mira casts Fireball.*eyes glow.*for 3 hours.*against DC 13/);
  await words(callout).not.toMatch(/[{%]|v1-|Undo/);
});

test.each(["live", "reading"] as const)("the time left runs out in %s view, with no write", async (mode) => {
  const obsidian = await afterACast();
  const badge = (await obsidian.open("Session.md", mode)).locator(".magic-cast-badge");
  await words(badge).toBe("3 hours left");
  await obsidian.resetCounts();
  await api(obsidian, "Other.md", "advance", "1 hour", { note: "Other.md" });
  await words(badge).toBe("2 hours left");
  await api(obsidian, "Other.md", "advance", "2 hours", { note: "Other.md" });
  await words(badge).toBe("over");
  await obsidian.save();
  expect(await obsidian.writes()).not.toContain("Session.md");
});

test("the API gives odds and state, and refuses without writing", async () => {
  const obsidian = await afterACast();
  const call = (method, ...args) => api(obsidian, "Session.md", method, ...args);
  const odds = await call("odds", "spell: Fireball\nmodifier: 3\nproficiency: 3");
  // Faces 3 to 6 miscast, and one miscast in ten goes on to a discharge.
  expect(odds.outcome).toMatchObject({ clean: "7/10", miscast: "9/50", discharge: "3/25" });
  expect((await call("state")).effects).toEqual([
    { text: expect.stringContaining("Glowing eyes"), subject: "Mira" },
  ]);
  await expect(call("cast", "spell: Firebal", { note: "Session.md" })).rejects.toThrow(
    "Did you mean Fireball?",
  );
  await call("undo");
  expect(await obsidian.read("Session.md")).toBe(FIREBALL);
});
