import { expect, test } from "vitest";
import { violationsIn } from "../support/accessibility";
import { isInSight, openCockpit, sheet } from "../support/cockpit";
import { exampleVault } from "../support/example-vault";

const SESSION = "Session.md";
const notes = {
  [SESSION]: "# Session\n",
  "Lore.md": "Old tales.\n",
  "Mira.md": sheet("class: Wizard", "level: 5", "int: 16", "prepared: [Fire Bolt, Shield, Fireball]"),
};
/** With no option on, a cast rolls nothing. */
const tame = { ...notes, "Camp.md": sheet("magic-campaign: true", "magic-game: 5e", "magic-rules: none") };

test("the preview shows odds and cost, and follows the options", async () => {
  const { sidebar, choose, press, obsidian } = await openCockpit(SESSION, { notes });
  await choose("Mira", "Fireball");
  const odds = sidebar.getByRole("group", { name: "Odds: outcome" });
  // d20 + 6 against DC 13 passes on 7 or more.
  await expect.poll(() => odds.innerText()).toContain("clean 70%");
  await expect.poll(() => sidebar.innerText()).toContain("Costs a level 3 slot (2 of 2 left)");
  expect(await sidebar.getByRole("button", { name: /: more$/ }).count()).toBe(0);

  await sidebar.getByText("Options", { exact: true }).click();
  const more = sidebar.getByRole("button", { name: "Rounds of concentration: more" });
  await more.click();
  await more.click();
  await expect.poll(() => odds.innerText()).toContain("clean 80%");
  await press("Shield");
  await expect.poll(() => sidebar.innerText()).toContain("d20 +6 against DC 11");
  expect(await obsidian.writes()).toEqual([]);
});

test("a double tap casts once, and Cast again is one tap", async () => {
  const { sidebar, choose, button, entries, caster, obsidian } = await openCockpit(SESSION, { notes: tame });
  await choose("Mira", "Shield");
  await button("Cast").dblclick({ delay: 60 });
  await caster("Mira").getByRole("img", { name: "slot 1: 3 of 4" }).waitFor();
  await sidebar.getByRole("button", { name: "Cast again Mira, Shield" }).dblclick({ delay: 60 });
  await caster("Mira").getByRole("img", { name: "slot 1: 2 of 4" }).waitFor();
  expect(await entries()).toBe(2);
  expect(await obsidian.modal.count()).toBe(0);
});

test("any spell is found by fuzzy search, and is then a recent one", async () => {
  const { sidebar, caster, press, button, choose, text, obsidian } = await openCockpit(SESSION, {
    notes: tame,
  });
  await caster("Mira").click();
  await press("Find a spell");
  await obsidian.type("lghtnblt");
  await obsidian.suggestions.filter({ hasText: "Lightning Bolt" }).click();
  await sidebar.getByText("Mira has not prepared Lightning Bolt.").waitFor();
  await press("Cast anyway");
  await expect.poll(text).toContain("Cast anyway: Mira has not prepared Lightning Bolt.");
  await choose("Mira", "Lightning Bolt");
  expect(await button("Lightning Bolt").getAttribute("aria-pressed")).toBe("true");
});

test("a spell that no list has is cast by its level, which is then remembered", async () => {
  const { obsidian, sidebar, caster, choose, press, button, text } = await openCockpit(SESSION, {
    notes: { ...tame, "Mira.md": sheet("class: Wizard", "level: 5", "int: 16") },
  });
  const levels = sidebar.getByRole("group", { name: "Spell level" });
  await caster("Mira").click();
  await press("Find a spell");
  await obsidian.type("Tin Rain");
  await obsidian.suggestions.filter({ hasText: "Use 'Tin Rain' as typed" }).click();
  await levels.waitFor();
  await button("2", levels).click();
  await sidebar.getByText("Costs a level 2 slot (3 of 3 left)").waitFor();
  await press("Cast");
  await expect.poll(text).toContain("[[Mira]] casts Tin Rain (2nd level)");

  await choose("Mira", "Tin Rain");
  await sidebar.getByText("Costs a level 2 slot (2 of 3 left)").waitFor();
  expect(await levels.count()).toBe(0);
});

test("a caster with no note keeps the numbers of their last cast", async () => {
  const { sidebar, choose, cast } = await openCockpit(SESSION, { notes: { [SESSION]: "" } });
  await sidebar.getByText("No casters yet.").waitFor();
  await cast("caster: Ned\nnpc: yes\nspell: Tin Rain\nlevel: 2\nmodifier: 4\nproficiency: 2", [20]);
  await choose("Ned", "Tin Rain");
  await expect.poll(() => sidebar.innerText()).toContain("d20 +6 against DC 12");
});

test("with a party in place, someone else can cast, and another caster can be added", async () => {
  const { obsidian, sidebar, caster, press, answer, text } = await openCockpit(SESSION, { notes });
  await press("Add a caster");
  await obsidian.modal.getByRole("textbox", { name: "Name" }).fill("Tobble");
  await obsidian.modal.getByRole("textbox", { name: "Class" }).fill("Cleric 3");
  await answer("Add the caster");
  await caster("Tobble").waitFor();

  await press("Someone else");
  await obsidian.type("The hag");
  await obsidian.suggestions.filter({ hasText: "Use 'The hag' as typed" }).click();
  await expect.poll(() => caster("The hag").getAttribute("aria-pressed")).toBe("true");
  await press("Find a spell");
  await obsidian.type("fire bolt");
  await obsidian.suggestions.filter({ hasText: "Fire Bolt ·" }).click();
  await sidebar.getByText("The hag casts Fire Bolt").waitFor();
  await press("Cast");
  await expect.poll(text).toContain("The hag casts Fire Bolt");
});

test("a number that a caster's note lacks is not blamed on a block", async () => {
  const { sidebar, choose } = await openCockpit(SESSION, {
    notes: { ...notes, "Mira.md": sheet("class: Wizard", "level: 5", "prepared: [Shield]") },
  });
  await choose("Mira", "Shield");
  await expect
    .poll(() => sidebar.innerText())
    .toContain("The ability modifier is missing. You will be asked for it.");
  expect(await sidebar.innerText()).not.toContain("add a line");
});

test("a place that carries over to the next cast is shown before it", async () => {
  const { sidebar, choose, press, entries, button } = await openCockpit(SESSION, { notes: tame });
  await choose("Mira", "Shield");
  await press("Options");
  await sidebar.getByText("Target, place and remarks").click();
  await sidebar.getByRole("textbox", { name: "Place" }).fill("The mill");
  await press("Cast");
  await expect.poll(entries).toBe(1);
  await button("Options").waitFor({ state: "detached" });
  await choose("Mira", "Fireball");
  await expect
    .poll(() => sidebar.locator(".magic-cast-commit").innerText())
    .toMatch(/Fireball[^]*Place: The mill/);
});

test("at 360 px the preview hides neither Options, nor what it opens, nor the keyboard's focus", async () => {
  const { obsidian, sidebar, choose, press, button, caster } = await openCockpit(
    "The Fen Road/Fen session 1.md",
    {
      notes: exampleVault(),
      viewport: "phone",
      touch: true,
    },
  );
  await choose("Mira", "Fireball");
  await sidebar.getByText(/clean \d/).waitFor();
  expect(await isInSight(button("Options"))).toBe(true);
  await press("Options");
  await expect.poll(() => isInSight(button("Rounds of concentration: more"))).toBe(true);
  expect(await isInSight(button("Cast anyway"))).toBe(true);

  const options = sidebar.getByRole("group", { name: "Options", exact: true });
  const stops = await options.locator(":is(button, input, summary):visible").count();
  expect(stops).toBeGreaterThan(8);
  for (let presses = 0; presses < stops; presses++) {
    await obsidian.page.keyboard.press("Tab");
    expect(await isInSight(options.locator(":focus"))).toBe(true);
  }
  await press("Options");
  await expect.poll(() => isInSight(caster("Mira"))).toBe(true);
});

test("a spell is marked when it is unprepared, out of materials or locked, and the key says which is which", async () => {
  const { sidebar, caster, button, cast } = await openCockpit("The Fen Road/Fen session 1.md", {
    notes: exampleVault(),
  });
  // Miscast 8 is Searing, which locks the spell until a long rest.
  await cast("caster: Mira\nspell: Magic Missile", [3, 8, 10]);
  await caster("Mira").click();
  for (const [spell, mark] of [
    ["Detect Magic", "unprepared"],
    ["Fireball", "no materials"],
    ["Magic Missile", "locked"],
  ]) {
    await expect.poll(() => button(spell).getAttribute("aria-description")).toContain(mark);
    expect(await button(spell).locator(`[data-mark="${mark}"] svg`).isVisible()).toBe(true);
    expect(await sidebar.locator(".magic-cast-key").innerText()).toContain(mark);
  }
  expect(await button("Shield").getAttribute("aria-description")).toBe(null);
});

test("stocking up in the example's prep note leaves results going to the session", async () => {
  const { obsidian, sidebar, choose, press, button, entries } = await openCockpit(
    "The Fen Road/Fen session 1.md",
    {
      notes: exampleVault(),
    },
  );
  const prep = await obsidian.open("The Fen Road/Fen prep.md", "reading");
  await button("One more Fireball", prep).click();
  await choose("Mira", "Fireball");
  await sidebar.getByText("(1 casting left)").waitFor();
  await choose("Mira", "Fire Bolt");
  await press("Cast");
  await expect.poll(entries).toBe(1);
});

test("results go to the pinned note, whichever is open", async () => {
  const { sidebar, choose, press, entries, obsidian } = await openCockpit(SESSION, { notes: tame });
  await press("Pin the session note");
  await obsidian.open("Lore.md");
  await expect.poll(() => sidebar.locator("header").innerText()).toMatch(/Pinned:\s+Session/);
  await choose("Mira", "Shield");
  await press("Cast");
  await expect.poll(entries).toBe(1);
  expect(await obsidian.read("Lore.md")).toBe("Old tales.\n");
});

test("unpinned, results follow the open note, but not into a sheet or a reference", async () => {
  const { sidebar, choose, press, entries, obsidian } = await openCockpit(SESSION, {
    notes: { ...tame, "Prep.md": sheet("magic-reference: true") },
  });
  await obsidian.open("Lore.md");
  await expect.poll(() => sidebar.locator("header").innerText()).toMatch(/Writing to\s+Lore/);
  for (const path of [SESSION, "Mira.md", "Camp.md", "Prep.md"]) await obsidian.open(path);
  await choose("Mira", "Shield");
  await press("Cast");
  await expect.poll(entries).toBe(1);
  expect(await obsidian.read("Prep.md")).toBe(sheet("magic-reference: true"));
});

test("a count is corrected by an entry, and a long rest restores it", async () => {
  const { sidebar, caster, press, answer, text } = await openCockpit(SESSION, { notes: tame });
  await caster("Mira").click();
  await sidebar.getByText("Mira's sheet").click();
  await press("slot 2: 3 of 3");
  await answer("Should be: less", "Should be: less", "Correct a count");
  await caster("Mira").getByRole("img", { name: "slot 2: 1 of 3" }).waitFor();
  expect(await text()).toContain("- [[Mira]] has 1 of 3 level 2 slots");
  await press("Long rest");
  await caster("Mira").getByRole("img", { name: "slot 2: 3 of 3" }).waitFor();
});

test("a cast can be made by keyboard alone", async () => {
  const { obsidian, entries, button } = await openCockpit(SESSION, { notes: tame });
  const { page } = obsidian;
  const focused = () => page.evaluate(() => document.activeElement.textContent.trim());
  const tabTo = async (name: RegExp) => {
    for (let presses = 0; presses < 12 && !name.test(await focused()); presses++)
      await page.keyboard.press("Tab");
    expect(await focused()).toMatch(name);
    await page.keyboard.press("Enter");
  };
  await button("More actions").focus();
  await tabTo(/^Mira/);
  await button("Shield").waitFor();
  await tabTo(/^Shield$/);
  await button("Cast").waitFor();
  await tabTo(/^Cast$/);
  await expect.poll(entries).toBe(1);
  // The Cast button has gone, and the keyboard is back where the next cast begins.
  await expect.poll(focused).toMatch(/^Mira/);
});

test("at 360 px, with everything unfolded, it fits and a screen reader can name it all", async () => {
  const { sidebar, choose, cast } = await openCockpit(SESSION, {
    notes,
    viewport: "phone",
    touch: true,
  });
  await cast("caster: Mira\nspell: Fireball", [5, 9, 2, 1]);
  await choose("Mira", "Shield");
  await sidebar.getByRole("button", { name: "End Glowing eyes", exact: true }).waitFor();
  await sidebar.getByText("Options", { exact: true }).tap();
  await sidebar.getByRole("group", { name: "Options", exact: true }).waitFor();
  await sidebar.evaluate((element) =>
    element.querySelectorAll("details").forEach((each) => (each.open = true)),
  );
  expect(await sidebar.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await violationsIn(sidebar)).toEqual([]);
});

test("it works in a pop-out window, dialogs included", async () => {
  const { obsidian, text } = await openCockpit(SESSION, { notes, data: { dice: "all" } });
  const popOut = await obsidian.popOutSidebar();
  for (const name of [/^Mira/, /^Shield$/, /^Cast$/, /^20$/, /^10$/])
    await popOut.getByRole("button", { name }).click();
  await expect.poll(text).toContain("d20 (20) + 3 modifier + 3 proficiency = 26 against DC 11");
  await popOut.getByRole("img", { name: "slot 1: 3 of 4" }).waitFor();
});
