// A synced vault on a tablet can take a while over each file, and the GM does not wait for it.
import { expect, test } from "vitest";
import { ONE_WIZARD, openCockpit, SESSION, sheet } from "../support/cockpit";
import { block, campaign, fill, holds, tap, words, written } from "../support/table-talk";

const SLOW = 1000;
const RULES = "A prone creature can only crawl.";
const notes = {
  ...ONE_WIZARD,
  "Campaign.md": campaign("magic-rules: []"),
  "Cora.md": sheet("class: Cleric", "level: 5", "wis: 16", "prepared: [Bless]"),
  "Rules/Prone.md": RULES,
};

test("a name typed straight after Someone else is searched for", async () => {
  const { obsidian, press } = await openCockpit(SESSION, { notes });
  await obsidian.setQuirks({ readLag: SLOW });
  await press("Someone else");
  await obsidian.type("The hag");
  await words(obsidian.suggestions.last()).toBe("Use 'The hag' as typed");
});

test.each(["Next round", "Short rest"])("%s does not go into a page that is yet to be read", async (name) => {
  const { obsidian, commit } = await openCockpit(SESSION, { notes });
  await commit("Start a fight");
  await obsidian.setQuirks({ readLag: SLOW });
  await obsidian.open("Rules/Prone.md", "reading");
  await commit(name);
  expect(await obsidian.read("Rules/Prone.md")).toBe(RULES);
});

test("the next caster stays chosen when the last cast is written", async () => {
  const { obsidian, caster, choose, press, latest } = await openCockpit(SESSION, { notes });
  await choose("Mira", "Shield");
  await obsidian.setQuirks({ writeLag: SLOW });
  await press("Cast");
  await choose("Cora", "Bless");
  await words(latest).toContain("casts Shield");
  expect(await caster("Cora").getAttribute("aria-pressed")).toBe("true");
  await press("Cast");
  expect(await holds(obsidian, SESSION, 2)).toContain("casts Bless");
});

test("a block that is yet to be redrawn follows its note's new name", async () => {
  const text = block("magic-cast", "caster: Mira", "spell: Shield");
  const { obsidian } = await openCockpit(SESSION, { notes: { ...notes, [SESSION]: text } });
  await words(obsidian.note).toContain("Mira casts Shield");
  await obsidian.setQuirks({ readLag: SLOW });
  await obsidian.rename(SESSION, "Session 1.md");
  await obsidian.sync(SESSION, text);
  await tap(obsidian.note, "Cast");
  await holds(obsidian, "Session 1.md", 1);
  expect(await obsidian.readDisk(SESSION)).toBe(text);
});

test("two quick undos take back two entries", async () => {
  const { obsidian, commit } = await openCockpit(SESSION, { notes });
  await commit("Short rest");
  await commit("Long rest");
  await obsidian.setQuirks({ readLag: SLOW / 2 });
  await obsidian.runCommand("Undo the last entry");
  await obsidian.runCommand("Undo the last entry");
  await written(obsidian, SESSION).toBe(notes[SESSION]);
});

test("an amendment to another caster waits for their note, which shows them to be a player's", async () => {
  const ida = "Player: Sam\n\n**Class:** Wizard 5\n**Intelligence:** 16\n**Spells:** Shield\n";
  const { obsidian, cast, latest } = await openCockpit(SESSION, { notes: { ...notes, "Ida.md": ida } });
  await cast("caster: Ned\nnpc: yes\nspell: Shield\nmodifier: 3", []);
  await tap(latest, "Amend");
  await obsidian.modal.getByText("Other options").click();
  await obsidian.setQuirks({ readLag: SLOW });
  await fill(obsidian.modal, "Caster", "Ida");
  await tap(obsidian.modal, "Amend the entry");
  await written(obsidian, SESSION).toContain("[[Ida]] casts");
  expect(await obsidian.read(SESSION)).not.toContain('"npc":"yes"');
});
