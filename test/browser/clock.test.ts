import { expect, test } from "vitest";
import { openCockpit } from "../support/cockpit";

const SESSION = "Session.md";

async function withPhenomena(...rolls: [string, number][]) {
  const cockpit = await openCockpit(SESSION, { notes: { [SESSION]: "# Session\n" } });
  await cockpit.obsidian.page.evaluate(async (rolls) => {
    const campaign = app.plugins.plugins["magic-cast"].api.campaign();
    for (const [table, face] of rolls) await campaign.roll(`${table}-phenomenon`, { dice: [face] });
  }, rolls);
  const clock = () => cockpit.sidebar.getByRole("group", { name: "Clock" }).innerText();
  return { ...cockpit, clock };
}

test("every clock button moves the clock, and quick taps add up", async () => {
  const { press, answer, button, clock, state, obsidian } = await withPhenomena();
  await button("+ round").click({ clickCount: 3, delay: 50 });
  await expect.poll(async () => (await state()).seconds).toBe(18);
  const steps = [
    ["+ minute", "Day 1, 08:01"],
    ["+ hour", "Day 1, 09:01"],
    ["Short rest", "Day 1, 10:01"],
    ["Until dusk", "Day 1, 18:00"],
    ["Long rest", "Day 2, 02:00"],
    ["Until dawn", "Day 2, 06:00"],
    ["+ day", "Day 3, 06:00"],
  ];
  for (const [name, moment] of steps) {
    await press(name);
    await expect.poll(clock).toContain(moment);
  }
  await press("Another span…");
  await obsidian.modal.getByLabel("How long").fill("a while");
  await obsidian.modal.getByText(/found 'a while'/).waitFor();
  await obsidian.modal.getByLabel("How long").fill("2 days and 90 minutes");
  await obsidian.modal.getByText(/Day 5, 07:30/).waitFor();
  await answer("Pass time");
  await expect.poll(clock).toContain("Day 5, 07:30");
});

test("passing time writes what began and ended, and the timeline follows", async () => {
  const { press, effects, text } = await withPhenomena(["minor", 1], ["major", 16], ["major", 13]);
  await expect
    .poll(() => effects.innerText())
    .toMatch(/Glowing eyes\s+3 hours left[^]*No moon rises\s+starts in 10 hours/);
  const [eyes, moon] = await effects
    .locator(".magic-cast-track > span")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().toJSON()));
  expect(moon.left).toBeGreaterThan(eyes.right);

  await press("+ day");
  await expect
    .poll(text)
    .toMatch(
      /Day 1, 11:00: Glowing eyes ends\.\n> Day 1, 18:00: No moon rises begins\.\n> Day 2, 06:00: No moon rises ends\./,
    );
  await expect
    .poll(() => effects.getByRole("listitem").allInnerTexts())
    .toEqual([expect.stringContaining("A road has vanished")]);
});

test("the same effect twice is two, and each is ended or extended by itself", async () => {
  const { effects, latest, button, answer, state, obsidian } = await withPhenomena(
    ["minor", 1],
    ["minor", 1],
  );
  await expect.poll(() => effects.getByRole("listitem").count()).toBe(2);
  await button("Extend Glowing eyes", effects).first().click();
  await answer("1 hour");
  await obsidian.modal.getByText("Glowing eyes lasts 1 hour more").waitFor();
  await answer("Extend an effect");
  await expect.poll(() => effects.innerText()).toMatch(/3 hours left[^]*4 hours left/);
  // The result above the list is drawn last, and moves it.
  await latest.getByRole("status").getByText("lasts 1 hour more").waitFor();
  await button("End Glowing eyes", effects).first().dblclick({ delay: 60 });
  await expect
    .poll(() => effects.getByRole("listitem").allInnerTexts())
    .toEqual([expect.stringContaining("4 hours left")]);
  expect((await state()).effects).toHaveLength(1);
});

test("after a checkpoint, the old note can go", async () => {
  const { obsidian, press, answer, effects, clock } = await withPhenomena(["minor", 11]);
  await press("+ day");
  await expect.poll(clock).toContain("Day 2");
  await press("More actions");
  await obsidian.suggestions.filter({ hasText: "Write a checkpoint" }).click();
  await answer("Write a checkpoint");
  await obsidian.modal.getByText("Safe to archive or delete: Session.").waitFor();
  await answer("Close");
  await obsidian.remove(SESSION);
  await obsidian.reload();
  await obsidian.openSidebar();
  await expect.poll(() => effects.innerText()).toMatch(/Insects flee\s+6 days left/);
  expect(await clock()).toContain("Day 2, 08:00");
});
