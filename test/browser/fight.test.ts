import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { violationsIn } from "../support/accessibility";
import { openBigFight, SESSION, WIZARDS_SPELLS } from "../support/big-fight";
import { isInSight, openCockpit, sheet } from "../support/cockpit";

/** The text of those that a finger could not reach without scrolling. */
const outOfSight = (locator: Locator) =>
  locator.evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const isAt = (down) => element.contains(document.elementFromPoint(x + width / 2, y + down));
      return isAt(4) && isAt(height - 4) ? [] : element.textContent;
    }),
  );

const partsOf = (view: Locator) => ({
  tiles: view.getByRole("group", { name: "Casters" }).getByRole("button"),
  spells: view.getByRole("group", { name: "Spells" }).getByRole("button"),
  clock: view.getByRole("group", { name: "Clock" }),
  preview: view.getByRole("region", { name: "Preview" }),
});

test("on a tablet, a full fight needs no scrolling, and each thing takes the taps that it should", async () => {
  const { obsidian, sidebar, caster, button, effects, latest, text, state } = await openBigFight();
  const { page, modal } = obsidian;
  const { tiles, spells, clock, preview } = partsOf(sidebar);
  const paying = (name) => preview.getByRole("group", { name: "Pay with" }).getByRole("button", { name });
  /** Each must be in sight when its turn comes, and so must the clock and every caster. */
  async function tapsOn(...targets: Locator[]) {
    for (const target of targets) {
      await target.waitFor();
      await expect.poll(() => outOfSight(target)).toEqual([]);
      if ((await modal.count()) === 0) expect(await outOfSight(tiles.or(clock))).toEqual([]);
      await target.tap();
    }
  }
  await expect.poll(() => effects.getByRole("listitem").count()).toBe(8);
  expect(await tiles.count()).toBe(8);
  expect(await caster("Mira").textContent()).toMatch(/Wand of Web.*7\/7.*Haste, 8 rounds/);
  expect(await clock.innerText()).toMatch(/Round 3[^]*Ends this round: Shield \(Osk\)/);

  expect(await obsidian.note.textContent()).not.toMatch(/%%|\bid \w+-|"request"|kind "|#magic-cast/);
  expect(await violationsIn(obsidian.note)).toEqual([]);

  await tapsOn(caster("Mira"));
  await expect.poll(() => spells.allTextContents()).toEqual(WIZARDS_SPELLS);
  expect(await outOfSight(spells)).toEqual([]);
  const third = sidebar.locator(".magic-cast-level", { hasText: "3rd" });
  expect(await third.getByRole("button").allTextContents()).toEqual([
    "Counterspell",
    "Fireball",
    "Fly",
    "Haste",
  ]);
  await third.getByRole("img", { name: "slot 3: 2 of 3" }).waitFor();
  expect(await button("Detect Magic").getAttribute("aria-description")).toBe("concentration, ritual");
  await page.waitForTimeout(450);
  await tapsOn(caster("Mira"));
  await spells.first().waitFor({ state: "detached" });

  // From here on the dice are typed in or there are none, so nothing goes awry.
  await obsidian.sync("The Fen Road/The Fen Road.md", sheet("magic-campaign: true", "magic-rules: none"));
  await page.waitForTimeout(450);
  await tapsOn(caster("Mira"), button("Ice Storm"), button("Cast"));
  await latest.getByText("casts Ice Storm (4th level)").last().waitFor();
  await tapsOn(caster("Mira"), button("Magic Missile"), paying("3rd"), button("Cast"));
  await latest.getByText("casts Magic Missile (3rd level)").last().waitFor();

  await tapsOn(button("Concentration save: Tobble"));
  await modal.getByRole("textbox", { name: "Damage" }).waitFor();
  expect(await modal.locator(".modal-title").innerText()).toBe("Concentration save: Tobble");
  await obsidian.type("60");
  await modal.getByText("against DC 30").waitFor();
  await tapsOn(button("Concentration save", modal));
  await expect.poll(() => caster("Tobble").textContent()).not.toContain("Bless");

  await tapsOn(caster("Mira"), button("Web"));
  await preview.getByText("ends Haste").waitFor();
  expect(await outOfSight(preview.locator("button, .magic-cast-details, .magic-cast-odds"))).toEqual([]);
  expect(await violationsIn(sidebar)).toEqual([]);
  const misfits = await tiles
    .or(spells)
    .or(preview.getByRole("button"))
    .or(clock.getByRole("button"))
    .evaluateAll((buttons) =>
      buttons.flatMap((each) =>
        each.offsetHeight < 40 || each.scrollWidth > each.clientWidth ? each.textContent : [],
      ),
    );
  expect(misfits).toEqual([]);
  await tapsOn(paying("Wand of Web"), button("Cast"));
  await expect.poll(() => caster("Mira").textContent()).toMatch(/Wand of Web.*6\/7.*Web, /);

  await tapsOn(button("End the fight"), button("Short rest"));
  await tapsOn(sidebar.getByRole("button", { name: /^Arcane Recovery.*4th.*Mira$/ }));
  await expect.poll(async () => (await state()).casters.Mira.resources["slot 4"]).toBe(1);
  expect(await text()).not.toContain("anyway");

  // More ways to pay than one row holds are all in sight too.
  const pools = 'magic-pools: ["Wand of Magic Missiles: 7, dawn", "Staff of the Woodlands: 10, dawn"]';
  await obsidian.sync(
    "The Fen Road/Mira.md",
    sheet("class: Wizard", "level: 13", "int: 18", `prepared: [${WIZARDS_SPELLS}]`, pools),
  );
  await caster("Mira").getByText("Staff of the Woodlands").waitFor();
  await tapsOn(caster("Mira"), button("Magic Missile"), paying("Staff of the Woodlands"));
  await preview.getByRole("group", { name: "Charges" }).waitFor();
  expect(await outOfSight(preview.getByRole("button").or(tiles))).toEqual([]);

  await tapsOn(button("More actions"));
  const makeSlot = obsidian.suggestions.getByText("Make a slot from sorcery points");
  await makeSlot.waitFor();
  // Every held spell has run out in the rest.
  expect(await obsidian.suggestions.allInnerTexts()).not.toContain("Break concentration");
  await makeSlot.click();
  const offered = modal.getByRole("group", { name: "Caster options" }).getByRole("button");
  await expect.poll(() => offered.allInnerTexts()).toEqual(["Osk"]);
  await expect.poll(() => offered.getAttribute("aria-pressed")).toBe("true");
});

test.each([
  { width: 360, height: 740 },
  { width: 320, height: 568 },
])("at $width × $height the preview leaves the form in sight", async (viewport) => {
  const { sidebar, caster, choose, button, press } = await openBigFight({ viewport, theme: "dark" });
  const { clock, preview } = partsOf(sidebar);
  await choose("Mira", "Polymorph");
  await preview.getByText(/clean \d/).waitFor();
  const inReach = [clock, caster("Mira"), button("Someone else"), button("Polymorph"), button("Cast")];
  for (const part of [...inReach, preview.getByText(/clean \d/)])
    await expect.poll(() => isInSight(part), { message: String(part) }).toBe(true);
  const [form, foot] = await Promise.all(
    [sidebar.locator(".magic-cast-body"), preview].map((part) => part.boundingBox()),
  );
  expect(form.height).toBeGreaterThan(100);
  expect(form.y + form.height).toBeLessThanOrEqual(foot.y + 1);

  await press("Options");
  await expect.poll(() => isInSight(button("Rounds of concentration: more"))).toBe(true);
  expect(await isInSight(button("Cast"))).toBe(true);
  expect(await sidebar.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await violationsIn(sidebar)).toEqual([]);
});

test("in a main tab it spreads into columns, and works from the keyboard", async () => {
  const { obsidian, button, press, text } = await openBigFight({ touch: false });
  const { page, note: screen, suggestions } = obsidian;
  await press("More actions");
  await suggestions.getByText("End the fight").waitFor();
  expect(await suggestions.allInnerTexts()).not.toContain("Start a fight");
  await suggestions.getByText("Open the GM's screen").click();
  await page.evaluate(() => app.workspace.rightSplit.collapse());
  const { tiles, spells, preview } = partsOf(screen);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await tiles.first().focus();
  await keys("ArrowDown", "Enter");
  await button("Blur", screen).waitFor();
  await keys("Escape");
  await spells.first().waitFor({ state: "detached" });
  await keys("ArrowUp", "Enter");
  await button("Web", screen).waitFor();
  for (let presses = 0; presses < 15 && (await focused()) !== "Fire Bolt"; presses++) await keys("Tab");
  await keys("ArrowRight", "Enter");
  await preview.getByText("Mira casts Light").waitFor();

  const effects = screen.getByRole("region", { name: "Effects" });
  const [left, middle, right] = await Promise.all(
    [tiles.first(), preview, effects].map((part) => part.boundingBox()),
  );
  expect(left.x + left.width).toBeLessThanOrEqual(middle.x);
  expect(middle.x + middle.width).toBeLessThanOrEqual(right.x);
  expect(await outOfSight(tiles.or(spells).or(effects.getByRole("listitem")))).toEqual([]);
  expect(await violationsIn(screen)).toEqual([]);
  await keys("Enter");
  await expect.poll(text).toContain("casts Light");
});

test("rounds come from a button or from the Initiative Tracker, and head the entries", async () => {
  const notes = { [SESSION]: "", "Mira.md": sheet("class: Wizard", "level: 5", "int: 16") };
  const { obsidian, sidebar, press, cast, state, text } = await openCockpit(SESSION, { notes });
  const { clock } = partsOf(sidebar);
  const track = (...rounds: (number | "stop")[]) =>
    obsidian.page.evaluate((rounds) => {
      for (const round of rounds) {
        if (round !== "stop") window.round = round;
        const encounter = { creatures: [], name: null, state: round !== "stop", round: window.round };
        app.workspace.trigger("initiative-tracker:save-state", encounter);
      }
    }, rounds);
  await press("Start a fight");
  await press("Next round");
  await clock.getByText("Round 2").waitFor();
  await cast("caster: Mira\nspell: Fire Bolt", []);
  await expect
    .poll(() => sidebar.getByRole("region", { name: "Recent" }).textContent())
    .toMatch(/Round 2Mira casts Fire Bolt.*Round 1/);

  await track(3);
  await press("Follow");
  await expect.poll(() => obsidian.readData()).toMatch(/"followsTracker": ?true/);
  expect((await state()).seconds).toBe(6);
  await track(3, 4, 3, 2, 3, 4, 4, 5);
  await clock.getByText("Round 5").waitFor();
  await track("stop");
  await expect.poll(text).toContain("The fight ends in round 5");
  expect((await state()).seconds).toBe(24);
});

test("a part that fails says that it is a bug, and the rest carries on", async () => {
  const notes = { [SESSION]: "", "Mira.md": sheet("class: Wizard", "level: 5", "prepared: [Shield]") };
  const { obsidian, sidebar, caster, press, state } = await openCockpit(SESSION, { notes });
  await obsidian.page.evaluate(() => {
    app.plugins.plugins["magic-cast"].ui.campaigns.games[0].marksOn = () => undefined.oops;
  });
  await caster("Mira").click();
  await sidebar
    .getByRole("alert")
    .getByText(/a bug in Magic Cast.*oops/)
    .waitFor();
  await press("+ hour");
  await expect.poll(async () => (await state()).seconds).toBe(3600);
  expect(await isInSight(caster("Mira"))).toBe(true);
});
