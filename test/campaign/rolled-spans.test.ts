import { expect, it } from "vitest";
import { entry, SESSION, vault } from "./vault";

const HOUR = 3600;

it.each([
  ["1d4 hours", [3], 3 * HOUR],
  ["d6 rounds", [5], 30],
  ["2D6 + 1 days", [7], 8 * 24 * HOUR],
  ["1d10 × 10 minutes", [6], HOUR],
  ["1d4hours and 1d6 minutes", [2, 5], 2 * HOUR + 300],
  ["1d 4h", [], 28 * HOUR],
  ["1d12h", [], 36 * HOUR],
])("'%s' with the dice %j is %i seconds", async (span, dice, seconds) => {
  const { campaign, state } = await vault();
  await campaign.advance(span, { note: SESSION, dice });
  expect((await state()).seconds).toBe(seconds);
});

it("rolls how long an effect lasts, and how much longer, and shows the die", async () => {
  const { cast } = await vault();
  const { markdown } = await cast("action: add-effect\neffect: Glow\nlasts: for 1d4 hours", [3]);
  expect(markdown).toContain("1d4 (3) hours");
  expect(markdown).toContain('is under "Glow" for 3 hours');
  const longer = await cast("action: extend-effect\neffect: Glow\nspan: 1d6 hours", [1]);
  expect(longer.markdown).toContain('is under "Glow" for 4 hours');
  expect(longer.markdown).toContain("1d6 (1) hours = 1 hour.");
});

it("refuses dice that it cannot add up, and writes nothing", async () => {
  const { advance, text } = await vault();
  await expect(advance("1d4 - 1 hours")).rejects.toThrow("found '1d4 - 1 hours'");
  await expect(advance("1d4 parsecs")).rejects.toThrow("span must be something like");
  expect(text()).toBe("# Session\n");
});

it("never rolls a line that is already in a note", async () => {
  const { state } = await vault({ [SESSION]: entry(1, "Time passes: 1d4 hours") });
  expect((await state()).seconds).toBe(28 * HOUR);
});
