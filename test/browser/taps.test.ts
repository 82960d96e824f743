import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { ONE_WIZARD as notes, openCockpit, SESSION } from "../support/cockpit";

test("a number typed on the pad is that number, wherever the keyboard was", async () => {
  const { obsidian, choose, press, button, text } = await openCockpit(SESSION, {
    notes,
    data: { dice: "all" },
  });
  const { modal } = obsidian;
  await choose("Mira", "Fireball");
  await press("Cast");
  await modal.getByText("Spellcasting test (d20)").waitFor();
  // No d20 shows 71, so it is selected, and the next digits replace it.
  await obsidian.type("71\n17\n");
  await modal.getByText("Weird Magic (d10)").waitFor();
  await button("1", modal).focus();
  await obsidian.type("0\n");
  await expect.poll(text).toMatch(/d20 \(17\)[^]*d10 \(10\)/);
});

test("on a phone, a double tap answers one die, and presses nothing behind a dialog", async () => {
  const { obsidian, choose, press, pause, button, text } = await openCockpit(SESSION, {
    notes,
    data: { dice: "all" },
    viewport: "phone",
    touch: true,
  });
  const { page, modal } = obsidian;
  const doubleTap = async (target: Locator) => {
    const { x, y, width, height } = (await target.boundingBox())!;
    const point = { x: x + width / 2, y: y + height / 2 };
    const session = await page.context().newCDPSession(page);
    // The times are given, so that a busy machine cannot turn it into two taps.
    const now = Date.now() / 1000;
    for (const [step, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
      const touchPoints = type === "touchStart" ? [point] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + step * 0.06 });
    }
    await pause();
  };
  await choose("Mira", "Fireball");
  await press("Cast");
  await modal.getByText("Spellcasting test (d20)").waitFor();
  expect(await page.locator(".host-keyboard").isVisible()).toBe(false);
  await doubleTap(button("8", modal));
  await modal.getByText("Weird Magic (d10)").waitFor();

  await page.evaluate(() => {
    window.behind = 0;
    document.querySelector(".workspace").addEventListener("click", () => window.behind++, true);
  });
  await doubleTap(button("9", modal));
  await expect.poll(text).toMatch(/d20 \(8\)[^]*d10 \(9\)/);
  expect(await page.evaluate(() => window.behind)).toBe(0);
});

test("a stepper steps from the value in force", async () => {
  const { sidebar, choose, press } = await openCockpit(SESSION, { notes });
  await choose("Mira", "Fireball");
  await press("Options");
  await sidebar.getByText("Override the sheet and the rules").click();
  await press("Ability modifier: more");
  await press("Proficiency bonus: less");
  const value = (name) => sidebar.getByRole("textbox", { name }).inputValue();
  expect([await value("Ability modifier"), await value("Proficiency bonus")]).toEqual(["4", "2"]);
});

test("set-up shows the usual rules as on, explains each, and queries a class that it does not know", async () => {
  const { obsidian, press, answer } = await openCockpit(SESSION, { notes: { [SESSION]: "" } });
  const { modal } = obsidian;
  const rulesOn = () => modal.getByRole("group", { name: "Rules" }).getByRole("button", { pressed: true });
  await press("Set up a campaign");
  await modal.getByText("Rare: materials are scarce").waitFor();
  expect(await rulesOn().allInnerTexts()).toEqual(["weird", "dangerous"]);
  await answer("rare");
  expect(await rulesOn().allInnerTexts()).toEqual(["weird", "rare", "dangerous"]);
  await answer("weird", "rare", "dangerous");
  expect(await rulesOn().allInnerTexts()).toEqual(["none"]);
  await obsidian.page.keyboard.press("Escape");

  await press("Add a caster");
  await answer("Wisdom score: more");
  expect(await modal.getByRole("textbox", { name: "Wisdom score" }).inputValue()).toBe("11");
  await modal.getByRole("textbox", { name: "Name" }).fill("Mira");
  await modal.getByRole("textbox", { name: "Class", exact: true }).fill("Wizzard 5");
  await answer("Add the caster");
  await modal.getByText("Did you mean Wizard?").waitFor();
  expect(await obsidian.read("Mira.md")).toBeNull();
  await modal.getByRole("textbox", { name: "Class", exact: true }).fill("Wizard 5");
  await answer("Add the caster");
  await expect.poll(() => obsidian.read("Mira.md")).toContain("Wizard 5");
});

test("a tap on a stock is written though the app quits at once", async () => {
  const prep = "```magic-components\ncaster: Mira\n```\n";
  const { obsidian, button, state } = await openCockpit(SESSION, { notes: { ...notes, [SESSION]: prep } });
  await button("One more Fireball", obsidian.note).click();
  await obsidian.reload();
  expect((await state()).casters.Mira.components).toEqual({ Fireball: 1 });
});
