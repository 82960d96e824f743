import { expect, test } from "vitest";
import { isInSight, ONE_WIZARD as notes, openCockpit, SESSION } from "../support/cockpit";

test("a tap outside a dialog loses neither the dice given so far nor an unwritten result", async () => {
  const { obsidian, choose, press, answer, text } = await openCockpit(SESSION, {
    notes,
    touch: true,
    data: { dice: "all" },
  });
  const tapOutside = () => obsidian.page.touchscreen.tap(100, 700);
  await choose("Mira", "Shield");
  await press("Cast");
  await answer(17);
  await tapOutside();
  await obsidian.setQuirks({ failWrites: true });
  await answer(9);
  await obsidian.modal.getByText("Nothing was written").waitFor();
  await tapOutside();
  await obsidian.setQuirks({ failWrites: false });
  await answer("Try again");
  await expect.poll(text).toMatch(/d20 \(17\)[^]*Weird Magic: d10 \(9\)/);
});

test("a tap outside closes a dialog that holds nothing, and Escape closes any", async () => {
  const { obsidian, press } = await openCockpit(SESSION, { notes });
  await obsidian.runCommand("Check campaign");
  await obsidian.modal.getByText("Nothing is wrong.").waitFor();
  await obsidian.page.mouse.click(100, 700);
  await expect.poll(() => obsidian.modal.count()).toBe(0);
  await press("Another span…");
  await obsidian.modal.getByText("How long").waitFor();
  await obsidian.page.keyboard.press("Escape");
  await expect.poll(() => obsidian.modal.count()).toBe(0);
});

test("a stepper holds still while the amended result changes length", async () => {
  const { obsidian, cast, press, answer, button } = await openCockpit(SESSION, { notes, touch: true });
  await cast("caster: Mira\nspell: Fireball", [6, 8, 9]);
  await press("Amend");
  await obsidian.modal.getByText(/Searing/).waitFor();
  const more = button("Spellcasting test: more", obsidian.modal);
  const before = await more.boundingBox();
  await answer("Spellcasting test: more");
  await obsidian.modal.getByText(/: clean/).waitFor();
  expect(await more.boundingBox()).toEqual(before);
});

test("at 360 px a long dialog keeps its button, and a form its complaint, in sight", async () => {
  const { obsidian, cast, press, answer, button } = await openCockpit(SESSION, {
    notes,
    viewport: "phone",
    touch: true,
  });
  await cast("caster: Mira\nspell: Fireball", [5, 8, 2, 1]);
  await press("Amend");
  await obsidian.modal.getByText(/Searing/).waitFor();
  expect(await isInSight(button("Amend the entry", obsidian.modal))).toBe(true);
  await answer("Cancel");

  await press("Add a caster");
  await answer("Add the caster");
  await expect.poll(() => isInSight(obsidian.modal.getByRole("alert"))).toBe(true);
});
