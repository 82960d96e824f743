import { expect, test } from "vitest";
import { ONE_WIZARD as notes, openCockpit, SESSION } from "../support/cockpit";
import { campaign, wizard } from "../support/table-talk";

test("every die can be entered, with Back, and cancelling writes nothing", async () => {
  const { obsidian, sidebar, choose, press, pause, answer, text } = await openCockpit(SESSION, { notes });
  await choose("Mira", "Fireball");
  await sidebar.getByText("Options", { exact: true }).click();
  await sidebar
    .getByRole("group", { name: "Dice for this cast" })
    .getByText("Real dice for everything")
    .click();
  await press("Cast");
  await answer(5, 8, "Cancel");
  expect(await obsidian.writes()).toEqual([]);

  await pause();
  await press("Cast");
  await answer(1, "Back", 5, 8, 2, 1);
  await expect.poll(text).toContain("d20 (5) + 3 modifier + 3 proficiency = 11 against DC 13");
  expect(await text()).toContain("Miscast (d10: 8)");
  expect(await text()).toContain('[[Mira]] is under "Glowing eyes" for 3 hours');
});

test("a caster can keep their own d20, and the plugin rolls the rest", async () => {
  const { obsidian, sidebar, caster, press, answer, text, entries } = await openCockpit(SESSION, { notes });
  await caster("Mira").click();
  await sidebar.getByText("Mira's sheet").click();
  await sidebar.getByRole("group", { name: "Mira's dice" }).getByText("Real dice for checks").click();
  await press("Shield");
  await press("Cast");
  await answer(17);
  await expect.poll(text).toMatch(/d20 \(17\)[^]*Weird Magic: d10 \(\d+\)/);
  expect(JSON.parse((await obsidian.readData())!).diceBySheet).toEqual({ "Mira.md": "checks" });

  await sidebar.getByRole("button", { name: /^Cast again/ }).click();
  await answer("Roll for me");
  await expect
    .poll(async () => (await entries()) === 2 || (await obsidian.modal.innerText()).includes("draining"))
    .toBe(true);
});

test("amending changes a choice, a die or a bonus in place, and keeps the user's words", async () => {
  const { obsidian, choose, press, answer, text, entries, state } = await openCockpit(SESSION, {
    notes,
    data: { dice: "all" },
  });
  const slots = async () => (await state()).casters.Mira.resources["slot 3"];
  await choose("Mira", "Fireball");
  await press("Cast");
  await answer(5, 6, "Spend a level 3 slot", 9);
  await expect.poll(slots).toBe(0);
  await obsidian.sync(SESSION, (await text()).replace("> - [[Mira]]", "> The miller faints.\n> - [[Mira]]"));

  await press("Amend");
  await answer("Let the spell fail", "Amend the entry");
  await expect.poll(slots).toBe(1);
  expect(await text()).toContain("miscast, and the spell fails");

  await press("Amend");
  await obsidian.modal.getByRole("textbox", { name: "Miscast" }).fill("8");
  await obsidian.modal.getByRole("textbox", { name: "Weird Magic" }).fill("9");
  await obsidian.modal.getByText(/Searing/).waitFor();
  await answer("Amend the entry");
  await expect
    .poll(async () => (await state()).effects)
    .toEqual([{ text: "Cannot cast Fireball", subject: "Mira" }]);

  await press("Amend");
  await obsidian.modal.getByRole("textbox", { name: "Bonus" }).fill("2");
  await obsidian.modal.getByText(/: clean/).waitFor();
  await answer("Amend the entry");
  await expect.poll(text).toContain("d20 (5) + 3 modifier + 3 proficiency + 2 bonus = 13 against DC 13");
  expect(await text()).toContain("Weird Magic: d10 (9)");
  expect((await text()).match(/The miller faints\./g)).toHaveLength(1);
  expect((await state()).effects).toEqual([]);
  expect(await entries()).toBe(1);
});

test("one die can be rerolled from the callout's own Amend button", async () => {
  const { obsidian, answer, text, button, cast } = await openCockpit(SESSION, { notes });
  await cast("caster: Mira\nspell: Shield\nmodifier: 20", [7, 1, 1]);
  await button("Amend", obsidian.note).click();
  const die = obsidian.modal.getByRole("textbox", { name: "Spellcasting test" });
  await expect.poll(async () => (await answer("Reroll Spellcasting test"), die.inputValue())).not.toBe("7");
  const face = await die.inputValue();
  await answer("Amend the entry");
  await expect.poll(text).toContain(`Spellcasting test: d20 (${face})`);
  expect(await text()).toContain("Glowing eyes");
});

test("a cast follows a sheet that is renamed while its die is asked for", async () => {
  const { obsidian, choose, press, answer, pause, text } = await openCockpit(SESSION, {
    notes: {
      "Camp.md": campaign("magic-rules: [weird]"),
      [SESSION]: "",
      "Mira.md": wizard("prepared: [Haste]"),
    },
    data: { dice: "all" },
  });
  await choose("Mira", "Haste");
  await press("Cast");
  await obsidian.modal.waitFor();
  await obsidian.rename("Mira.md", "Mira Vale.md");
  await pause();
  await answer(9);
  await expect.poll(text).toContain("[[Mira Vale]] spends 1 level 3 slot");
});
