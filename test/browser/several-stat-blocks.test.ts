import { expect, test } from "vitest";
import { AMBUSH } from "../support/ambush";
import { isInSight, openCockpit, SESSION } from "../support/cockpit";
import { campaign, words } from "../support/table-talk";

const openFord = (notes = {}) =>
  openCockpit(SESSION, {
    touch: true,
    notes: {
      [SESSION]: "# Session\n",
      "Camp.md": campaign("magic-rules: []"),
      "Ambush.md": AMBUSH,
      ...notes,
    },
  });

test("a note with several stat blocks offers each that casts", async () => {
  const { obsidian, sidebar, latest, press, pick, tap, button, commit, state } = await openFord();
  await pick("Ambush");
  const choices = sidebar.getByRole("group", { name: "Casters in the note" });
  await words(choices).toMatch(/Shaman\s*Hexer$/);
  await obsidian.screenshot("several-stat-blocks");
  await tap(button("Hexer", choices));
  await press("Web");
  await commit();
  await words(latest).toContain("Hexer casts Web");
  await obsidian.screenshot("one-of-several");
  expect((await state()).casters["Hexer (Ambush)"].resources.web).toBe(1);
  expect(await obsidian.read("Ambush.md")).toBe(AMBUSH);
});

test("those in the session's own note come first, and it still takes the entry", async () => {
  const { obsidian, press, tap, commit } = await openFord({ [SESSION]: AMBUSH });
  await press("Someone else");
  await words(obsidian.suggestions.first()).toContain("Shaman · in Session");
  await tap(obsidian.suggestions.first());
  await press("Bless");
  await commit();
  expect(await obsidian.read(SESSION)).toContain("casts Bless");
});

test("the reading has each caster in sight, and casts as one", async () => {
  const { obsidian, tap, button, state } = await openFord();
  const { modal } = obsidian;
  await obsidian.open("Ambush.md", "reading");
  await obsidian.runCommand("Show what Magic Cast reads here");
  const hexer = modal.locator("section", { hasText: "Caster: Hexer" });
  await expect.poll(() => isInSight(button("Cast a spell", hexer))).toBe(true);
  await tap(hexer.getByText("What was read"));
  await words(hexer).toContain("Sleep, Web: 2, long rest");
  await tap(button("Cast a spell", hexer));
  await tap(button("Sleep", modal));
  await tap(button("Cast", modal));
  await expect.poll(async () => (await state()).casters["Hexer (Ambush)"]?.resources.sleep).toBe(1);
});

test("a block of effects for the players does not name the note", async () => {
  const board = "```magic-effects\ncaster: [[Ambush#Hexer]]\nplayers: yes\n```\n";
  const { obsidian } = await openFord({ "Board.md": board });
  const block = (await obsidian.open("Board.md", "reading")).locator(".magic-cast-block");
  await words(block).toContain("Effects: Hexer");
  await words(block).not.toContain("Ambush");
});
