import { expect, test } from "vitest";
import { openCockpit, sheet } from "../support/cockpit";

const SESSION = "The Fen Road/Session 4.md";
const notes = {
  "The Fen Road/The Fen Road.md": sheet("magic-campaign: true", "magic-game: 5e", "magic-start: '16:00'"),
  "The Fen Road/Mira.md": sheet(
    "class: Wizard",
    "level: 7",
    "int: 18",
    "prepared: [Fire Bolt, Magic Missile, Shield, Misty Step, Web, Fireball, Ice Storm]",
  ),
  "The Fen Road/Tobble.md": sheet(
    "class: Cleric",
    "level: 7",
    "wis: 16",
    "prepared: [Guidance, Bless, Cure Wounds, Augury, Spiritual Weapon, Revivify]",
  ),
  "The Fen Road/Vesna.md": sheet(
    "class: Warlock",
    "level: 7",
    "cha: 18",
    "spells: [Eldritch Blast, Hold Person, Fear, Blight]",
  ),
  [SESSION]:
    "## The drowned mill\n\nBog wights rise from the millpond, and the wheel starts to turn by itself.\n",
};

test("an evening at the table, on a tablet", { timeout: 240_000 }, async () => {
  const cockpit = await openCockpit(SESSION, {
    notes,
    touch: true,
    data: { diceByCaster: { Vesna: "checks" } },
  });
  const { obsidian, sidebar, latest, tap, press, answer, choose, entries, text, state } = cockpit;
  const { page, modal } = obsidian;
  await page.evaluate(() => {
    window.input = { taps: 0, keys: 0 };
    document.addEventListener("pointerdown", () => window.input.taps++, true);
    document.addEventListener("keydown", () => window.input.keys++, true);
  });
  const taps = () => page.evaluate(() => window.input.taps);
  const options = () => tap(sidebar.getByText("Options", { exact: true }));

  const casts: { taps: number; needsMore: boolean }[] = [];
  /** The plugin's own dice are not dictated here, so any levelled spell may stop to ask for a second slot. */
  async function cast(who, spell, { before, after } = {}) {
    const [tapsBefore, entriesBefore] = [await taps(), await entries()];
    await choose(who, spell);
    await before?.();
    // An earlier miscast may have left something in the way.
    await tap(sidebar.getByRole("button", { name: /^Cast( anyway)?$/ }));
    await after?.();
    const isWritten = async () => (await entries()) > entriesBefore;
    const drained = modal.getByText("Let the spell fail");
    await expect.poll(async () => (await isWritten()) || (await drained.count()) > 0).toBe(true);
    const isDraining = !(await isWritten());
    if (isDraining) await tap(drained);
    await latest
      .locator(".callout-title")
      .filter({ hasText: `${who} casts ${spell}` })
      .waitFor();
    expect(await entries()).toBe(entriesBefore + 1);
    casts.push({ taps: (await taps()) - tapsBefore, needsMore: !!(before || after || isDraining) });
  }

  await cast("Tobble", "Bless");
  await cast("Mira", "Magic Missile");
  await cast("Vesna", "Eldritch Blast");
  await cast("Tobble", "Spiritual Weapon");
  await cast("Mira", "Web");

  // Vesna's player rolls a real d20: 5 + 7 misses DC 14 by two. Then the bard's +2 turns up.
  await cast("Vesna", "Fear", { after: () => answer(5) });
  expect(await text()).toContain("d20 (5) + 4 modifier + 3 proficiency = 12 against DC 14");
  await press("Amend");
  await answer("Bonus: more", "Bonus: more");
  await modal.getByText(/Fear \(4th level\): clean/).waitFor();
  await answer("Amend the entry");
  await expect.poll(text).toContain("d20 (5) + 4 modifier + 3 proficiency + 2 bonus = 14 against DC 14");
  expect((await state()).casters.Vesna.resources).toEqual({ "pact slot": 1 });

  await cast("Mira", "Shield");
  await cast("Tobble", "Cure Wounds");
  await cast("Mira", "Ice Storm", {
    async before() {
      await options();
      await tap(
        sidebar.getByRole("group", { name: "Dice for this cast" }).getByText("Real dice for everything"),
      );
    },
    after: () => answer(5, 8, 4, 9),
  });
  await latest.getByText(/dark and ominous birds/).waitFor();
  await cast("Mira", "Fireball");
  await cast("Tobble", "Guidance");

  const beforeRitual = (await state()).seconds;
  await cast("Tobble", "Augury", { before: () => press("Ritual") });
  expect((await state()).seconds - beforeRitual).toBe(11 * 60);

  await press("Long rest");
  await expect
    .poll(async () => (await state()).casters.Mira.resources)
    .toEqual({ "slot 1": 4, "slot 2": 3, "slot 3": 3, "slot 4": 1 });
  expect(await text()).toContain("Cannot cast Ice Storm (Mira) ends.");
  await cast("Mira", "Misty Step");
  await cast("Tobble", "Revivify");
  await cast("Mira", "Fire Bolt");

  for (let day = 0; day < 3; day++) await press("+ day");
  await expect.poll(async () => (await state()).seconds).toBe(11 * 60 + 8 * 3600 + 3 * 86_400);
  await expect.poll(() => cockpit.effects.innerText()).toMatch(/Dark birds circle\s+3 days 15 hours left/);

  await press("More actions");
  await tap(obsidian.suggestions.filter({ hasText: "Write a recap" }));
  await answer("Session 4, for players");
  const recap = "The Fen Road/Players' recap of Session 4.md";
  await expect.poll(() => obsidian.read(recap)).toContain("Dark birds circle");
  expect(await obsidian.read(recap)).toContain("Ice Storm");

  const plain = casts.filter(({ needsMore }) => !needsMore);
  expect(casts).toHaveLength(15);
  expect(plain.length).toBeGreaterThanOrEqual(6);
  expect(plain.map(({ taps }) => taps)).toEqual(plain.map(() => 3));
  expect(await page.evaluate(() => window.input.keys)).toBe(0);
  expect((await state()).problems).toEqual([]);
});
