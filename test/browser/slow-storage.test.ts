// The GM does not wait for the last tap, though a synced vault on a tablet can take a while over each file.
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
const PREP = {
  "Campaign.md": campaign("magic-rules: [weird, rare]"),
  [SESSION]: block("magic-components", "caster: Mira"),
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

test("a tap that waits its turn does not follow the GM into another note", async () => {
  const { obsidian, commit, choose, press } = await openCockpit(SESSION, {
    notes: { ...notes, "Session 1.md": "" },
  });
  await commit("Short rest");
  await choose("Mira", "Fireball");
  await obsidian.setQuirks({ readLag: SLOW / 2 });
  await press("Long rest");
  await press("Cast");
  await obsidian.open("Session 1.md", "reading");
  expect(await holds(obsidian, SESSION, 3)).toMatch(/Long rest[^]*casts Fireball/i);
  expect(await obsidian.read("Session 1.md")).toBe("");
});

test("Undo straight after Next round takes back that round", async () => {
  const { obsidian, commit, press, sidebar } = await openCockpit(SESSION, { notes });
  await commit("Start a fight");
  await commit("Next round");
  await obsidian.setQuirks({ readLag: SLOW / 2 });
  await press("Next round");
  await obsidian.runCommand("Undo the last entry");
  await expect.poll(obsidian.notices).toEqual(["Undone: Round 3"]);
  await words(sidebar.getByRole("group", { name: "Clock" })).toContain("Round 2");
});

test("the latest entry's buttons are off until they are for the cast that was just made", async () => {
  const { obsidian, commit, choose, press, latest, button, text } = await openCockpit(SESSION, { notes });
  await choose("Cora", "Bless");
  await commit();
  await choose("Mira", "Fireball");
  await obsidian.setQuirks({ readLag: SLOW / 2, writeLag: SLOW });
  await press("Cast");
  await button("Hide", latest).click({ force: true });
  // This one waits for the button to be on.
  await tap(latest, "Hide");
  await written(obsidian, SESSION).toMatch(/secret.*casts Fireball/);
  expect(await text()).not.toMatch(/secret.*casts Bless/);
});

test("a count of stock never runs backwards while its taps are written", async () => {
  const { obsidian, press } = await openCockpit(SESSION, { notes: { ...notes, ...PREP } });
  const more = obsidian.note.getByRole("button", { name: /^One more/ }).first();
  await more.waitFor();
  await obsidian.setQuirks({ writeLag: 2 * SLOW });
  await press("Short rest");
  for (const count of ["1", "2", "3"]) {
    await more.click();
    // Long enough to end a run of taps.
    await obsidian.page.waitForTimeout(1400);
    expect(await obsidian.note.locator("output").first().innerText()).toBe(count);
  }
});

test("a dice pad in a pop-out holds nothing up, and goes with its window", async () => {
  const { obsidian, text, undo } = await openCockpit(SESSION, {
    notes: { ...notes, ...PREP },
    data: { dice: "all" },
  });
  const popOut = await obsidian.popOutSidebar();
  for (const name of [/^Mira/, /^Shield$/, /^Cast$/]) await popOut.getByRole("button", { name }).click();
  await popOut.locator(".modal").waitFor();
  await tap(obsidian.note, "One more Fireball");
  await expect.poll(text).toContain("Components: Fireball");
  await Promise.all([popOut.waitForEvent("close"), popOut.evaluate(() => setTimeout(() => window.close()))]);
  await obsidian.openSidebar();
  await undo();
  await expect.poll(text).not.toContain("Components: Fireball");
});

test.each([
  ["Add a caster", "Add the caster", ["Wrote Osk.md."]],
  ["Set up a campaign", "Make the campaign's folder", []],
])("%s writes once, though its button is tapped again meanwhile", async (command, name, notices) => {
  const { obsidian, pause } = await openCockpit(SESSION, { notes });
  const { modal } = obsidian;
  await obsidian.runCommand(command);
  await fill(modal, "Name", "Osk");
  await obsidian.setQuirks({ writeLag: 3 * SLOW });
  await tap(modal, name);
  await pause();
  await tap(modal, name);
  await obsidian.setQuirks({ writeLag: 0 });
  await modal.waitFor({ state: "detached" });
  await obsidian.page.waitForTimeout(SLOW);
  expect(await obsidian.notices()).toEqual(notices);
});

test("an entry's own Amend opens once, though it is tapped again while its note is read", async () => {
  const { obsidian, cast, pause } = await openCockpit(SESSION, { notes });
  await cast("caster: Mira\nspell: Shield", []);
  await obsidian.note.locator(".callout-title").first().click();
  await obsidian.setQuirks({ readLag: 3 * SLOW });
  await tap(obsidian.note, "Amend");
  await pause();
  await tap(obsidian.note, "Amend");
  await obsidian.setQuirks({ readLag: 0 });
  await obsidian.modal.first().waitFor();
  await obsidian.page.waitForTimeout(2 * SLOW);
  expect(await obsidian.page.locator(".modal").count()).toBe(1);
});
