import { expect, test } from "vitest";
import { MAGE } from "../readers/cases";
import { openCockpit } from "../support/cockpit";
import { api, button, campaign, fill, holds, tap, words } from "../support/table-talk";

// The first minutes in a vault whose sheets have no properties.

const SHEET = "Class: Wizard 5\nINT 16\nSpells: Shield, Web\n";
const SESSION = "Logs/Session 4.md";
const NOTES = { [SESSION]: "", "Party/Odo.md": SHEET, "Bestiary/Mage.md": MAGE };
const CAMPAIGN = { "Camp.md": campaign("magic-rules: []") };

test("the open sheet comes first under Someone else", async () => {
  const { obsidian, press } = await openCockpit(SESSION, { notes: NOTES });
  await obsidian.open("Party/Odo.md", "reading");
  await press("Someone else");
  await words(obsidian.suggestions.first()).toBe("Party/Odo");
});

test("a stat block casts from its reading, into the session note", async () => {
  const { obsidian, state } = await openCockpit(SESSION, { notes: { ...NOTES, ...CAMPAIGN } });
  const { modal } = obsidian;
  await obsidian.open("Bestiary/Mage.md", "reading");
  await obsidian.runCommand("Show what Magic Cast reads here");
  await tap(modal, "Cast a spell");
  await button(modal.getByRole("group", { name: "Spells" }), "Shield").click();
  await tap(modal, "Cast");
  await holds(obsidian, SESSION, 1);
  expect((await state()).casters.Mage.resources["slot 1"]).toBe(3);
  expect(await obsidian.read("Bestiary/Mage.md")).toBe(MAGE);
});

test("Add to the party leads through the set-up, which warns of a log that would stay outside", async () => {
  const { obsidian, caster, press, cast } = await openCockpit(SESSION, { notes: NOTES });
  const { modal } = obsidian;
  await cast("caster: Odo\nspell: Shield\nnpc: yes", [20]);
  await caster("Odo").click();
  await press("Add to the party");
  await tap(modal, "Set up a campaign");
  await fill(modal, "Name", "Fen");
  await words(modal).toContain("The slots and effects in Session 4 count only from inside the folder");
  await tap(modal, "Session 4");
  await words(modal).not.toContain("count only from inside");
  await tap(modal, "Make the campaign's folder");
  await expect.poll(() => obsidian.read("Fen/Fen.md")).toContain("[[Party/Odo]]");
  expect((await api(obsidian, "Fen/Fen.md", "state")).casters.Odo.resources["slot 1"]).toBe(3);
  expect(await obsidian.read("Fen/Session 1.md")).toBeNull();
});

test("a sheet from outside the party says, in the dialog too, that it is played as an NPC", async () => {
  const { obsidian } = await openCockpit(SESSION, { notes: { ...NOTES, ...CAMPAIGN } });
  await obsidian.open("Party/Odo.md", "reading");
  await obsidian.runCommand("Show what Magic Cast reads here");
  await tap(obsidian.modal, "Cast a spell");
  await words(obsidian.modal).toContain("Not in the party, so played as an NPC.");
});
