import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { openCockpit, sheet } from "../support/cockpit";

const SESSION = "Session.md";
const notes = {
  [SESSION]: "# Session\n",
  "Mira.md": sheet("class: Wizard", "level: 5", "int: 16", "prepared: [Shield, Fireball]"),
};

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
