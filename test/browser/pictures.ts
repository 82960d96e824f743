import { test } from "vitest";
import { openBigFight } from "../support/big-fight";

// Not part of the suite. docs/testing.md says how to run it.
test("the README's pictures", async () => {
  const { obsidian, choose, press, answer, button, latest } = await openBigFight({
    scale: 1.5,
    data: { diceByCaster: { Perrin: "all" } },
  });
  const { page, note, sidebar } = obsidian;
  const picture = async (name, of = page) => {
    await page.waitForTimeout(900);
    await of.screenshot({ path: `docs/images/${name}.png` });
  };
  const showLastEntry = () =>
    note
      .locator(".callout")
      .last()
      .evaluate((entry) => entry.scrollIntoView());
  await page.mouse.move(0, 500);
  await page.evaluate(() => app.workspace.leftSplit.collapse());
  await choose("Mira", "Web");
  await sidebar.getByText(/clean \d/).waitFor();
  await sidebar.locator(".magic-cast-level", { hasText: "1st" }).evaluate((level) => level.scrollIntoView());
  await showLastEntry();
  await picture("fight-preview");

  await choose("Perrin", "Call Lightning");
  await button("4th 1 left").tap();
  await press("Cast");
  await picture("fight-dice");
  await answer(5, 8, 4, 9);
  await latest.getByText(/ominous birds/).waitFor();
  await obsidian.setTheme("dark");
  await showLastEntry();
  await picture("fight-miscast");

  await page.evaluate(() => app.workspace.rightSplit.collapse());
  await obsidian.runCommand("Open the GM's screen");
  await note.getByRole("button", { name: /^Mira slot/ }).tap();
  await button("Fireball", note).tap();
  await picture("fight-screen");

  await page.setViewportSize({ width: 1324, height: 800 });
  await obsidian.runCommand("Open the players' screen");
  await picture("players-screen", note);
});
