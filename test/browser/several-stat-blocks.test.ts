import { expect, test } from "vitest";
import { AMBUSH } from "../support/ambush";
import { openCockpit, SESSION } from "../support/cockpit";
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
