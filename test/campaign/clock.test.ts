import { describe, expect, it } from "vitest";
import { withoutMergeMarks } from "../../src/markdown/entries/merge-marks";
import { glow, SESSION, sheet, vault } from "./vault";

// Unless a campaign says otherwise, it begins at 08:00, with dusk at 18:00 and dawn at 06:00.

/** An effect's timing, then each span that passes: "+" if it shows after that, "~" if it waits, "-" if it is over. */
const TIMINGS = [
  ["for 3 hours", "+2 hours 59 minutes", "-1 minute"],
  ["in 2 hours for 1 hour", "~119 minutes", "+1 minute", "-1 hour"],
  ["until dusk", "+599 minutes", "-1 minute"],
  ["until dawn", "+21 hours", "-1 hour"],
  ["from nightfall until dawn", "~9 hours", "+1 hour", "+11 hours", "-1 hour"],
  ["from the next dusk for 1 day", "+until dusk", "+23 hours", "-1 hour"],
  ["from the next sleep for 9 hours", "~short rest", "+long rest", "-1 hour"],
  ["from the next sleep for 8 hours", "~15 hours", "+1 hour", "-8 hours"],
  ["from the next sleep until dawn", "+long rest", "+13 hours", "-1 hour"],
  ["for 3 nights", "+until dusk", "~until dawn", "+until dusk", "+1 day", "+11 hours", "-1 hour"],
  ["for 2 days, daily from 15:00 to 09:00", "~1 hour", "+6 hours", "+17 hours", "~1 hour", "-23 hours"],
  ["permanently, by night", "~1 hour", "+until dusk", "+1 year", "~until dawn"],
  ["until the next full moon", "+14 days 9 hours", "-1 hour"],
  ["until a short rest", "+1 week", "-short rest"],
  ["until a short rest", "-long rest"],
  ["until a long rest", "+1 week", "+short rest", "-long rest"],
  ["until the scene ends", "+10 minutes", "-short rest"],
  ["while concentrating", "+1 round", "-long rest"],
  ["until cleared", "+long rest", "+1 year"],
  ["permanently", "+long rest", "+100 years"],
];

describe.each([false, true])("with a checkpoint at every step: %s", (checkpoints) => {
  it.each(TIMINGS)("an effect %s", async (lasts, ...steps) => {
    const { cast, advance, state, notes } = await vault();
    await cast(glow(lasts));
    const seen = [];
    for (const span of steps.map((step) => step.slice(1))) {
      if (checkpoints) notes.set(SESSION, (await cast("action: checkpoint")).markdown);
      await advance(span);
      const { effects, upcoming } = await state();
      seen.push((effects.length ? "+" : upcoming.length ? "~" : "-") + span);
    }
    expect(seen).toEqual(steps);
  });
});

it.each([
  ["1 round", 6],
  ["an hour", 3600],
  ["half an hour", 1800],
  ["1h30m", 5400],
  ["Two days, and 6 hours", 194_400],
  ["1.5 hours", 5400],
  ["1,000 minutes", 60_000],
  ["Short Rest", 3600],
  ["a long rest", 28_800],
  ["until dusk", 36_000],
  ["till 2pm", 21_600],
  ["until 08:00", 86_400],
  ["until the next full moon", 14 * 86_400 + 36_000],
])("'%s' is %i seconds", async (span, seconds) => {
  const { advance, state } = await vault();
  await advance(span);
  expect((await state()).seconds).toBe(seconds);
});

it.each(["3", "-1 hour", "0 hours", "soon", "until 25:00", "10001 years"])(
  "'%s' is refused",
  async (span) => {
    await expect((await vault()).advance(span)).rejects.toThrow(`found '${span}'`);
  },
);

it("prints what began and ended on the way, in order, with secrets apart", async () => {
  const { cast, advance } = await vault();
  await cast(glow("from nightfall until dawn", "place: [[The Mill]]"));
  await cast(glow("12 hours", "caster: Mira"));
  await cast("action: add-effect\neffect: Curse\nlasts: 1 hour\nsecret: yes");
  const lines = withoutMergeMarks((await advance("1 day")).markdown).split("\n");
  expect(lines[0]).toMatch(/\] 1 day later: Day 2, 08:00$/);
  expect(lines.slice(1, 7)).toEqual([
    "> Day 1, 18:00: Glow (The Mill) begins.",
    "> Day 1, 20:00: Glow (Mira) ends.",
    "> Day 2, 06:00: Glow (The Mill) ends.",
    ">",
    "> > [!magic-secret]- For the GM",
    "> > Day 1, 09:00: Curse ends.",
  ]);
  expect(lines).toContain("> - Time passes: 1 day");
});

it("takes the same effect twice as two, and ends the one that is named", async () => {
  const { cast, advance, effects } = await vault();
  await cast(glow("1 hour"));
  const { id } = await cast(glow("3 hours"));
  expect(await effects()).toEqual(["Glow", "Glow"]);
  await cast(`action: end-effect\neffect: glow\norigin: ${id}`);
  expect(await effects()).toEqual(["Glow"]);
  await advance("1 hour");
  await expect(cast("action: end-effect\neffect: Glow")).rejects.toThrow("'Glow' is not in effect.");
});

it("extends from what is left, but never cuts short what has no end", async () => {
  const { cast, advance, effects } = await vault();
  const extend = () => cast("action: extend-effect\neffect: Glow\nspan: 1 hour");
  await cast(glow("3 hours"));
  await advance("2 hours");
  await extend();
  await advance("119 minutes");
  expect(await effects()).toEqual(["Glow"]);
  await advance("1 minute");
  expect(await effects()).toEqual([]);
  await cast(glow("permanently"));
  await expect(extend()).rejects.toThrow("no end to put off");
});

it("ends a scene, and one caster's concentration", async () => {
  const { cast, state } = await vault();
  const subjects = async () => (await state()).effects.map(({ subject }) => subject);
  await cast(glow("while concentrating", "caster: Mira"));
  await cast(glow("while concentrating", "caster: Bob"));
  await cast(glow("until the scene ends", "place: Barn"));
  await cast(glow("1 hour", "place: Mill"));
  await cast("action: break-concentration\ncaster: Mira");
  expect(await subjects()).toEqual(["Bob", "Barn", "Mill"]);
  await cast("action: end-scene");
  expect(await subjects()).toEqual(["Mill"]);
});

it("runs on a campaign's own calendar", async () => {
  const calendar = {
    "magic-start": "9pm",
    "magic-dawn": "05:30",
    "magic-dusk": 20,
    "magic-moon-days": 10,
    "magic-full-moon": 3,
  };
  const { cast, advance, effects } = await vault({
    "Campaign.md": sheet({ "magic-campaign": true, ...calendar }),
  });
  await cast(glow("from nightfall until dawn"));
  expect(await effects()).toEqual(["Glow"]);
  expect((await advance("until dawn")).markdown).toContain("Day 2, 05:30: Glow ends.");
  expect((await advance("until full moon")).markdown).toContain("Day 3, 20:00");
  expect((await advance("until full moon")).markdown).toContain("Day 13, 20:00");
});

it("lets every note before a checkpoint be deleted", async () => {
  const { cast, advance, campaign, state, notes, reopen } = await vault({ "New.md": "" });
  await cast();
  await campaign.stock("Mira", "Pearl", 3, { note: SESSION });
  await campaign.stock("Mira", "Ruby", 1, { note: SESSION });
  await campaign.stock("Mira", "Ruby", -1, { note: SESSION });
  await cast(glow("from nightfall until dawn", "place: Mill"));
  await cast(glow("3 hours", "caster: Mira\nsecret: yes"));
  await advance("1 hour");
  const before = await state();
  const { markdown } = await campaign.cast("action: checkpoint", { note: "New.md" });
  expect(markdown).toMatch(/magic-secret.*\n> > - \[\[Mira\]\] is under "Glow" for 2 hours/);
  expect(await state()).toEqual(before);
  notes.delete(SESSION);
  expect([await state(), await (await reopen()).state()]).toEqual([before, before]);
});
