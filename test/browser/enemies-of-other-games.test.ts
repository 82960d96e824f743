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

test("a 1d4 that is typed while amending is not taken for the total of 4d4", async () => {
  const { obsidian, latest, cast, tap, pause, button } = await openWarren();
  const { modal } = obsidian;
  await cast("caster: Witch\nspell: Fire Blast", [30, 3]);
  await pause();
  await tap(button("Amend", latest));
  await modal.locator("input").nth(1).fill("4");
  await tap(modal.getByText("Other options"));
  await modal.getByLabel("Level", { exact: true }).first().fill("4");
  await expect.poll(() => modal.innerText()).toMatch(/4d4 \((?!4\))/);
});
