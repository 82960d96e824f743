import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import { openCockpit } from "../support/cockpit";
import { exampleVault } from "../support/example-vault";
import {
  api,
  block,
  campaign,
  fill,
  holds,
  properties,
  REAL_DICE,
  tap,
  words,
  written,
} from "../support/table-talk";

test("a system is written in an empty vault, mended, cast with real dice, amended and undone", async () => {
  const obsidian = await openObsidian({ notes: { "Bones.md": "" }, data: REAL_DICE });
  const { note, modal, page, suggestions } = obsidian;
  const accept = async (text) => {
    await words(suggestions).toContain(text);
    await page.keyboard.press("Enter");
  };
  await obsidian.open("Bones.md");
  await obsidian.setCursor(0);
  await obsidian.type("```magic-system\ntrack: bones = 3, refills on a long rest\nro");
  await accept("roll:");
  await obsidian.type("throw = 3d6\nspend: count(thr");
  await accept("throw");
  await obsidian.type(", 5, 6) bones\nif: matches(thrwo) > 1\n  outcome: rattled, bad\n");
  await page.keyboard.press("Shift+Home");
  await obsidian.type("```\n\n" + block("magic-cast", "game: [[Bones]]", "caster: Wren", "spell: Augury"));
  await words(note.getByRole("alert").first()).toBe("Line 4: unknown name 'thrwo'. Did you mean throw?");

  await obsidian.setCursor(4, "if: matches(thr".length);
  for (const key of ["Delete", "Delete", "o", "w"]) await page.keyboard.press(key);
  await obsidian.setCursor("end");
  const card = note.getByRole("group", { name: "Rules: Bones" });
  await words(card).toContain("If dice alike in throw > 1: Rattled");
  const before = await obsidian.read("Bones.md");
  await tap(card, "Try it");
  await words(card).toContain("Only a trial");
  expect(await obsidian.read("Bones.md")).toBe(before);

  await words(note.getByRole("group", { name: "Odds: outcome" })).toBe("rattled 44.4% cast 55.6%");
  await tap(note, "Cast");
  for (const face of ["5", "5"]) await tap(modal, face);
  await tap(modal, "2");
  expect(await holds(obsidian, "Bones.md", 1)).toContain("casts Augury: rattled");
  const bones = () =>
    expect.poll(async () => (await api(obsidian, "Bones.md", "state")).casters.Wren?.resources.bones);
  await bones().toBe(1);

  await obsidian.runCommand("Amend the last entry");
  await fill(modal, "Throw, die 2", "3");
  await tap(modal, "Amend the entry");
  await written(obsidian, "Bones.md").toContain("casts Augury: cast");
  await bones().toBe(2);
  await modal.waitFor({ state: "detached" });
  await obsidian.runCommand("Undo the last entry");
  await bones().toBe(1);
  await obsidian.runCommand("Undo the last entry");
  await written(obsidian, "Bones.md").toBe(before);
});

test("a sorcerer is given a wild surge with no typing, and it follows her next cast", async () => {
  const sorcerer = properties("class: Sorcerer", "level: 5", "cha: 16", "spells: [Shield]");
  const notes = { "Camp.md": campaign("magic-rules: none"), "Ilse.md": sorcerer, "Session.md": "" };
  const { obsidian, sidebar, choose, press, answer, text } = await openCockpit("Session.md", {
    notes,
    data: REAL_DICE,
  });
  await obsidian.runCommand("Add a house rule");
  await answer("Ilse", "Add the rule");
  await words(obsidian.note).toMatch(/After each cast.*Wild surge calm surge/);

  await choose("Ilse", /^Shield/);
  await words(sidebar.getByRole("group", { name: "Odds: Wild surge" })).toContain("surge 5%");
  await press("Cast");
  await answer(1);
  // Some rows of the surge table ask for dice of their own.
  do await answer("Roll for me");
  while (await obsidian.modal.count());
  await expect.poll(text).toContain("Wild surge: surge");
});

test("a campaign is set up on a starter, whose number is a row of buttons in the sidebar", async () => {
  const { obsidian, sidebar, choose, press, answer } = await openCockpit("Notes.md", {
    notes: { "Notes.md": "" },
    data: REAL_DICE,
  });
  const { modal } = obsidian;
  await obsidian.runCommand("Set up a campaign");
  await tap(modal, "Magic dice");
  await fill(modal, "Name", "Moor");
  await tap(modal, "Make the campaign's folder");
  await written(obsidian, "Moor/Moor.md").toContain("[[Magic dice]]");
  await words(sidebar).toContain("Session 1");
  await obsidian.runCommand("Add a caster");
  for (const [field, value] of Object.entries({ Name: "Pell", Rank: "3", Spells: "Sleep" }))
    await fill(modal, field, value);
  await tap(modal, "Add the caster");

  await choose("Pell", /^Sleep/);
  await tap(sidebar.getByRole("group", { name: /^Dice/ }), "2");
  await words(sidebar).toContain("mishap 16.7%");
  await press("Cast");
  await answer(4, 1);
  await written(obsidian, "Moor/Session 1.md").toContain("a strength of 5");
});

test("an odds block draws two sets of rules and a day's risks, and is whole when printed", async () => {
  const path = "The Fen Road/Odds.md";
  const odds = block("magic-odds", "caster: Mira", "versus: rules: dangerous; concentrate: 2");
  const obsidian = await openObsidian({ notes: { ...exampleVault(), [path]: odds } });
  const note = await obsidian.open(path, "reading");
  const [first, second] = [0, 1].map((nth) => note.getByRole("group", { name: /^Mira/ }).nth(nth));
  await words(first.getByRole("group", { name: "In a day" })).toMatch(
    /miscast [\d.]+%.*This assumes one spell from each slot/,
  );
  expect((await second.boundingBox())!.y).toBe((await first.boundingBox())!.y);
  await first.getByText("Exact figures").first().click();
  // Mira has +6 against DC 13.
  await words(first.getByRole("row", { name: /^3/ })).toContain("70% (7/10)");

  await words(await obsidian.print(path)).toContain("70% (7/10)");
  await obsidian.endPrint();

  await obsidian.open(path, "source");
  await obsidian.setCursor(1, "caster: Mira".length);
  await obsidian.type("\nacross: bonu");
  await words(obsidian.suggestions).toContain("bonus");
});
