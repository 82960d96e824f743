import { expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  api,
  block,
  button,
  campaign,
  holds,
  selectAll,
  tap,
  wizard,
  words,
  written,
} from "../support/table-talk";

test("loot is stocked once for the spells that use it, and the block offers the rule that uses it up", async () => {
  const obsidian = await openObsidian({
    notes: {
      "Campaign.md": campaign(),
      "Mira.md": wizard("prepared: [Fireball, Identify, Web]"),
      "Loot.md": "- [x] 2 pearls (100 gp each)\n- [x] bat guano x3\n- [ ] a wooden leg\n",
      "Prep.md": block("magic-components") + "\n" + block("magic-cast", "caster: Mira", "spell: Web"),
    },
  });
  const { modal } = obsidian;
  const stock = async () => (await api(obsidian, "Prep.md", "state")).casters.Mira.components;
  const addList = async () => {
    await obsidian.open("Loot.md");
    await selectAll(obsidian);
    await obsidian.runCommand("Add the selected components to stock");
  };
  await addList();
  await modal.getByRole("button", { name: "For Identify", pressed: true }).waitFor();
  await tap(modal, "Add 2 items");
  await holds(obsidian, "Loot.md", 1);
  expect(await stock()).toEqual({ Identify: 2, Fireball: 3 });

  await addList();
  await words(modal).toMatch(/pearls \(100 gp\) ?already added.*guano ?already added/);
  expect(await button(modal, "Add 0 items").isDisabled()).toBe(true);
  await obsidian.page.keyboard.press("Escape");

  const prep = await obsidian.open("Prep.md", "reading");
  await words(prep).toContain("not used up without Rare Magic");
  await tap(prep, "Turn on Rare Magic");
  await written(obsidian, "Campaign.md").toMatch(/weird[^]*dangerous[^]*rare/);
  await words(prep).toMatch(/3 castings left.*Mira has no materials for Web/);
  await tap(prep, "Stock the materials for this cast");
  await expect.poll(stock).toEqual({ Identify: 2, Fireball: 3, Web: 0 });
});
