import { expect, test } from "vitest";
import { violationsIn } from "../support/accessibility";
import { isInSight, openCockpit } from "../support/cockpit";
import { block, campaign, notices, wizard, words } from "../support/table-talk";

const SESSION = "Fen/Session.md";
const FIREBALL = "caster: Mira\nspell: Fireball";
const NOTES = {
  "Fen/Fen.md": campaign(),
  "Fen/Mira.md": wizard("spells: [Fireball, Shield]"),
  "Fen/Hag.md": wizard("magic-npc: true"),
  [SESSION]: block("magic-party"),
};

test("the players' screen follows the table, and shows only what the GM lets through", async () => {
  const { obsidian, latest, button, press, pause, choose, cast } = await openCockpit(SESSION, {
    notes: NOTES,
    data: { pinnedNote: SESSION },
  });
  const [window] = await Promise.all([
    obsidian.page.waitForEvent("popup"),
    press("Open the players' screen"),
  ]);
  const screen = window.locator(".magic-cast-players");
  const slots = (within) => within.getByRole("img", { name: /^slot 3/ }).getAttribute("aria-label");

  await choose("Mira", "Fireball");
  await words(screen).toMatch(/Next: Mira casts Fireball \(3rd level\) clean 70%/);
  await cast("caster: Hag\nspell: Haste", [20]);
  await cast(FIREBALL, [5, 4, 1, 13]);
  await words(screen).toMatch(
    /Miscast The spell goes awry\. Reversed\..* 5 Spellcasting test 11 against DC 13/,
  );
  await words(screen).toMatch(/IN THE WORLD Haste Hag$/);
  await words(screen).not.toMatch(/book|phenomenon\./);
  expect(await slots(screen)).toBe("slot 3: 1 of 2");
  expect(await screen.locator("button, a, input").count()).toBe(0);

  await button("Reveal phenomenon", latest).click();
  await words(screen).toMatch(/one random book go blank.*A book gone blank/);
  expect(await violationsIn(screen)).toEqual([]);

  await pause();
  await button("Hide", obsidian.note.locator(".callout", { hasText: "Reversed" }).first()).click();
  await words(screen).toContain("Hag casts Haste");
  await words(screen).not.toMatch(/Reversed|book|DC/);

  await press("Hold results back");
  await cast(FIREBALL, [20, 10]);
  await obsidian.rename("Fen/Fen.md", "Fen/The Fen.md");
  await words(obsidian.sidebar).toContain("The Fen");
  await button("Show players").waitFor();
  expect([await slots(screen), await slots(obsidian.note)]).toEqual(["slot 3: 2 of 2", "slot 3: 2 of 2"]);
  await words(screen).toContain("Hag casts Haste");
  await press("Show players");
  await words(screen).toMatch(/Mira casts Fireball \(3rd level\) Clean/);
  await expect.poll(() => slots(obsidian.note)).toBe("slot 3: 1 of 2");
});

test("a narrow screen shortens a long name, and shows each of its pips", async () => {
  const pool = "The Most Venerable Blessing of the Drowned Abbess of Fen";
  const { obsidian, press } = await openCockpit(SESSION, {
    notes: { ...NOTES, "Fen/Mira.md": wizard(`magic-pools: ["${pool}: 3, long rest"]`) },
  });
  const [window] = await Promise.all([
    obsidian.page.waitForEvent("popup"),
    press("Open the players' screen"),
  ]);
  await window.setViewportSize({ width: 260, height: 600 });
  const screen = window.locator(".magic-cast-players-side");
  const pip = screen.getByRole("img", { name: pool }).locator("i").last();
  await pip.waitFor();
  const [inner, outer] = [await pip.boundingBox(), await screen.boundingBox()];
  expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width + 1);
});

test("a held Counterspell counters nothing for the players until it is shown", async () => {
  const notes = { ...NOTES, "Fen/Mira.md": wizard(), [SESSION]: block("magic-effects", "players: yes") };
  const { obsidian, effects, press, cast } = await openCockpit(SESSION, {
    notes,
    data: { pinnedNote: SESSION },
  });
  const running = obsidian.note.locator(".block-language-magic-effects");
  await cast("caster: Mira\nspell: Haste", [20, 10]);
  await Promise.all([obsidian.page.waitForEvent("popup"), press("Open the players' screen")]);
  await press("Hold results back");
  await cast("caster: Hag\nspell: Counterspell", [20]);
  await press("Counter Mira's Haste");
  await expect.poll(() => effects.getByText("Haste").count()).toBe(0);
  await words(running).toContain("Haste");
  await press("Show players");
  await words(running).not.toContain("Haste");
});

test("a drawn entry has its story, then its arithmetic and time, and no bookkeeping", async () => {
  const notes = { ...NOTES, "Fen/Fen.md": campaign("magic-rules: [weird, dangerous, free]"), [SESSION]: "" };
  const { obsidian, cast, press, text, entries } = await openCockpit(SESSION, { notes });
  await cast("caster: Mira\nspell: Shield", [20, 10]);
  await cast(`${FIREBALL}\ntarget: the hag`, [5, 8, 1, 1]);
  const entry = obsidian.note.locator('.callout[data-callout="magic-cast"]').last();
  await words(entry).toMatch(
    /^Mira casts Fireball.* Day 1, 08:00 The spell goes awry\. Searing\..*eyes glow.*against DC 13\. Miscast \(d10: 8\) Weird.*spends 1 level 3 slot/,
  );
  expect(await text()).toMatch(/marks "Fireball"[^]*; kind "|; kind "[^]*marks "Fireball"/);
  expect((await obsidian.note.allTextContents()).join()).not.toMatch(/marks|kind|magic-cast|%%|\(from /);

  for (const step of ["+ hour", "+ hour", "+ minute"]) await press(step);
  await expect.poll(text).toContain("Time passes: 2 hours 1 minute");
  expect(await entries()).toBe(3);
});

test.each(["live", "reading"] as const)(
  "in %s view, a new entry comes into sight unless the GM is elsewhere",
  async (mode) => {
    const prep = "A line of prep.\n\n".repeat(80);
    const notes = { ...NOTES, [SESSION]: prep, "Fen/Lore.md": prep };
    const { obsidian, press, pause, entries } = await openCockpit(SESSION, { notes });
    const pane = obsidian.page.locator(
      mode === "live" ? ".cm-scroller" : ".markdown-reading-view .markdown-preview-view",
    );
    // Having scrolled another note in this tab is no sign that the GM is reading this one.
    await obsidian.open("Fen/Lore.md", mode);
    await pane.evaluate((element) => ((element.scrollTop = 500), nextFrame().then(nextFrame)));
    const note = await obsidian.open(SESSION, mode);
    const rest = async (count: number) => {
      await press("Short rest");
      await expect.poll(entries).toBe(count);
      await pause();
    };
    for (const count of [1, 2]) {
      await rest(count);
      expect(await isInSight(note.getByText(`Short rest: Day 1, ${count === 1 ? "09" : 10}:00`))).toBe(true);
    }
    await pane.evaluate((element) => (element.scrollTop = 0));
    await rest(3);
    expect(await pane.evaluate((element) => element.scrollTop)).toBe(0);
  },
);

test("an idle cantrip is announced and not written, and no entry scrolls a GM who is typing", async () => {
  const notes = {
    "Fen/Fen.md": campaign("magic-quiet-cantrips: true"),
    "Fen/Mira.md": wizard("spells: [Fire Bolt]"),
    [SESSION]: "A line of prep.\n\n".repeat(80),
  };
  const { obsidian, choose, button, press, pause, entries } = await openCockpit(SESSION, { notes });
  await choose("Mira", "Fire Bolt");
  await press("Cast");
  await notices(obsidian).toMatch(/casts Fire Bolt.*left out of the note/);
  await button("Cast").waitFor({ state: "detached" });

  await obsidian.open(SESSION, "live");
  await obsidian.setCursor(0);
  await obsidian.type("They ");
  // As a hotkey would, this leaves the focus in the editor.
  await button("Short rest").dispatchEvent("click");
  await expect.poll(entries).toBe(1);
  await pause();
  expect(await obsidian.page.locator(".cm-scroller").evaluate((pane) => pane.scrollTop)).toBe(0);
});

test("no entry scrolls a GM who is typing in a window of its own", async () => {
  const notes = { [SESSION]: "A line of prep.\n\n".repeat(80) };
  const { obsidian, button, pause, entries } = await openCockpit(SESSION, { notes });
  await obsidian.open(SESSION, "live");
  const [popOut] = await Promise.all([
    obsidian.page.waitForEvent("popup"),
    obsidian.page.evaluate(
      () => void app.workspace.moveLeafToPopout(app.workspace.getLeavesOfType("markdown")[0]),
    ),
  ]);
  await popOut.locator(".cm-line").first().click();
  await popOut.keyboard.type("They ");
  await button("Short rest").dispatchEvent("click");
  await expect.poll(entries).toBe(1);
  await pause();
  const scroll = (pane) => ({ top: pane.scrollTop, canScroll: pane.scrollHeight > pane.clientHeight });
  expect(await popOut.locator(".cm-scroller").evaluate(scroll)).toEqual({ top: 0, canScroll: true });
});
