import { expect, test } from "vitest";
import { openCockpit, SESSION, sheet } from "../support/cockpit";

const WITCH = "#npc\n\n**POW:** 17\n**INT:** 16\n**High Magic:** 73%\n";
const MORWEN = "**POW:** 17\n**INT:** 16\n**Spells:** Farsight\n";

const openWarren = () =>
  openCockpit(SESSION, {
    touch: true,
    notes: {
      [SESSION]: "# Session\n",
      "Camp.md": sheet("magic-campaign: true", "magic-game: high-magic"),
      "Wren.md": sheet("pow: 18", "int: 16"),
      "Witch.md": WITCH,
      "Morwen.md": MORWEN,
    },
  });

test("a sheet that is only looked at takes no entry", async () => {
  const { obsidian, commit } = await openWarren();
  await commit("Short rest");
  await obsidian.open("Morwen.md", "reading");
  await commit("Long rest");
  expect(await obsidian.read("Morwen.md")).toBe(MORWEN);
});

test("a dismissed enemy's elemental keeps its card, and she is the first match for her name", async () => {
  const { obsidian, sidebar, cast, caster, tap, commit, press } = await openWarren();
  const roster = sidebar.getByRole("region", { name: "Roster" });
  await cast("caster: Witch\nspell: Summon Scintilla", [40]);
  await tap(caster("Witch"));
  await commit("Dismiss");
  await roster.getByRole("group", { name: "Scintilla" }).scrollIntoViewIfNeeded();
  await obsidian.screenshot("elemental-left-behind");
  await commit("End the scene");
  await roster.waitFor({ state: "detached" });

  await press("Someone else");
  await obsidian.page.keyboard.type("Witch");
  await expect.poll(() => obsidian.suggestions.first().innerText()).toContain("as they left");
});
