import { expect, test } from "vitest";
import { isInSight, openCockpit } from "../support/cockpit";
import { exampleVault } from "../support/example-vault";

const table = { notes: exampleVault(), data: { dice: "all" } };

test("Dungeon!: a block's miscast asks for blood, and row 12 for an Ability", async () => {
  const { obsidian, button, caster, choose, press, answer, text, effects, undo } = await openCockpit(
    "Under the Barrow/Barrow session 1.md",
    table,
  );
  await expect.poll(() => obsidian.note.innerText()).toMatch(/clean 50%\s+miscast 50%/);
  await button("Cast", obsidian.note).click();
  await answer(4, 7);
  await obsidian.modal
    .getByRole("button", { name: /damage/i })
    .first()
    .click();
  await answer(3);
  await expect.poll(text).toContain("[[Odo]] casts Light: miscast");
  await caster("Odo").getByRole("img", { name: "spell points: 3 of 4" }).waitFor();

  await choose("Odo", "Sleep");
  await press("Cast");
  await answer(6, 12);
  await obsidian.modal.getByRole("textbox").fill("A shadow that fetches things");
  await answer("Go on");
  await expect.poll(() => effects.innerText()).toMatch(/A shadow that fetches things[^]*permanently/);

  await caster("Odo").click();
  await press("Find a spell");
  await obsidian.modal.getByRole("textbox").fill("Mend Candle");
  await answer("Go on");
  await press("Cast");
  await answer(3);
  await expect.poll(text).toContain("casts Mend Candle: clean");
  await undo();
  await caster("Odo").getByRole("img", { name: "spell points: 2 of 4" }).waitFor();
  await press("Long rest");
  await caster("Odo").getByRole("img", { name: "spell points: 4 of 4" }).waitFor();
});

test("High Magic: from summoning an elemental to its fifth service", async () => {
  const { obsidian, sidebar, button, caster, choose, press, pause, answer, text } = await openCockpit(
    "The Hedge Court/Hedge session 1.md",
    table,
  );
  await obsidian.note
    .getByRole("group", { name: "Odds: resistance" })
    .getByText(/resisted \d/)
    .waitFor();
  await choose("Wren", "Elemental Blast (Fire)");
  await button(
    "3",
    sidebar.getByRole("region", { name: "Preview" }).getByRole("group", { name: "Level" }),
  ).click();
  await sidebar.getByText("Wren casts Elemental Blast (Fire) at level 3").waitFor();
  await sidebar.getByText("6 Magic Points (18 of 18 left)").waitFor();

  await press("Summon Elemental (Air)");
  await press("Cast");
  await answer(4, 0, "Enter");
  const card = sidebar.getByRole("region", { name: "Roster" }).getByRole("group", { name: /Sylphid/ });
  await expect.poll(() => card.innerText()).toContain("18 of 18 Hit Points");
  await caster("Wren").getByRole("img", { name: "magic points: 14 of 18" }).waitFor();

  await button("Bind", card).click();
  await obsidian.modal.getByRole("textbox", { name: "Into the object" }).fill("an acorn cup");
  // 1d4 + 2 rounds of talk, then POW × 4 = 72.
  await answer("Bind an elemental", 2, 7, 2, "Enter");
  await expect.poll(() => card.innerText()).toContain("4 of 4 services left today");
  await caster("Wren").getByRole("img", { name: "magic points: 13 of 17" }).waitFor();
  await card.scrollIntoViewIfNeeded();

  for (const left of [3, 2, 1, 0]) {
    await button("Other service", card).click();
    await obsidian.modal.locator(".mod-cta").click();
    await expect.poll(() => card.innerText()).toContain(`${left} of 4 services left today`);
    await pause();
  }
  await button("Other service", card).click();
  await obsidian.modal.locator(".mod-cta").click();
  await obsidian.modal
    .getByText(/fumble/i)
    .first()
    .waitFor();
  while (await obsidian.modal.count()) await answer("Roll for me");
  await card.waitFor({ state: "detached" });
  expect(await text()).toMatch(/fifth service[^]*a Magic Cast original/i);
});

test("High Magic: the scene ends, and concentration breaks", async () => {
  const notes = {
    ...table.notes,
    "The Hedge Court/Wren.md": "---\npow: 18\nint: 16\nspells: [Farsight, Mindspeech]\n---\n",
  };
  const { choose, press, answer, effects, state } = await openCockpit("The Hedge Court/Hedge session 1.md", {
    ...table,
    notes,
  });
  for (const spell of ["Mindspeech", "Farsight"]) {
    await choose("Wren", spell);
    await press("Cast");
    await answer(2, 0, "Enter");
    await expect.poll(() => effects.innerText()).toContain(spell);
  }
  await press("Break concentration: Wren");
  await expect
    .poll(async () => (await state()).effects.map(({ text }) => text))
    .toEqual([expect.stringContaining("Mindspeech")]);
  await press("End the scene");
  await effects.getByText("Nothing lingers.").waitFor();
});

async function withSylphid(options = {}) {
  const cockpit = await openCockpit("The Hedge Court/Hedge session 1.md", { ...table, ...options });
  await cockpit.cast("caster: Wren\nspell: Summon Elemental (Air)", [40]);
  return { ...cockpit, card: cockpit.sidebar.getByRole("group", { name: /Sylphid/ }) };
}

test("High Magic: the roster binds an elemental to a place, for a term", async () => {
  const { obsidian, card, button, answer, text } = await withSylphid();
  await button("Bind", card).click();
  await obsidian.modal.getByRole("textbox", { name: "Place" }).fill("the ford");
  await obsidian.modal.getByRole("textbox", { name: "For", exact: true }).fill("3 days");
  await obsidian.modal.getByText("Ties up 1 Magic Point for 3 days").waitFor();
  await answer("Bind an elemental", 2, 7, 2, "Enter");
  await expect.poll(() => card.innerText()).toContain("Bound into the ford");
  expect(await text()).toContain("Sylphid is bound for 3 days");
});

test("High Magic: the result of a roster action comes into sight", async () => {
  const { obsidian, card, button, answer, latest } = await withSylphid({ viewport: "phone" });
  await card.evaluate((element) => element.scrollIntoView());
  expect(await isInSight(latest.locator(".callout-title"))).toBe(false);
  await button("Attack", card).click();
  await obsidian.modal.locator(".mod-cta").click();
  await answer(9, 0, "Enter");
  await expect.poll(() => isInSight(latest.getByText(/Sylphid misses/))).toBe(true);
});
