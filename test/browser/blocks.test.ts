import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openObsidian } from "../support/browser";
import {
  api,
  block,
  button,
  FIREBALL,
  holds,
  REAL_DICE,
  roll,
  tap,
  wizard,
  words,
  written,
} from "../support/table-talk";

async function show(mode, text: string, options = {}) {
  const obsidian = await openObsidian({
    notes: { "Session.md": `Before.\n\n${text}\nAfter.\n` },
    ...options,
  });
  await obsidian.open("Session.md", mode);
  return obsidian;
}

describe.each(["live", "reading"] as const)("in %s view", (mode) => {
  test("a block shows its summary and odds, and Try it writes nothing", async () => {
    const obsidian = await show(mode, FIREBALL.replace("modifier: 3", "modifier: 3\nseed: heron"));
    const { note } = obsidian;
    await words(note).toContain("Mira casts Fireball");
    await words(note.getByRole("group", { name: "Odds: outcome" })).toMatch(
      /clean 70%.*miscast 18%.*discharge 12%/,
    );
    await tap(note, "Try it");
    await words(note).toMatch(/against DC 13.*nothing was written/);
    await obsidian.save();
    expect(await obsidian.writes()).toEqual([]);
  });

  test("Cast writes one entry under the block, even on a double tap", async () => {
    const obsidian = await show(mode, FIREBALL.replace("modifier: 3", "modifier: 20\nrules: dangerous"));
    await button(obsidian.note, "Cast").dblclick();
    await words(obsidian.note).toContain("Fireball (3rd level): clean");
    await api(obsidian, "Session.md", "advance", "1 hour", { note: "Session.md" });
    expect(await holds(obsidian, "Session.md", 2)).toMatch(/```\n\n> \[!magic-cast\|clean[^]*\n\nAfter\./);
  });

  test("a link to a renamed caster is pointed out, and mended in a tap", async () => {
    const text = `Before.\n\n${block("magic-cast", "caster: [[Mira]]", "spell: Fireball")}`;
    const obsidian = await openObsidian({ notes: { "Session.md": text, "Mira.md": wizard() } });
    const note = await obsidian.open("Session.md", mode);
    await words(note).toContain("clean 70%");
    await obsidian.rename("Mira.md", "Mira Vale.md");
    await words(note).toContain("[[Mira]] leads to no note.");
    await tap(note, "Change to [[Mira Vale]]");
    await written(obsidian, "Session.md").toBe(text.replace("[[Mira]]", "[[Mira Vale]]"));
    await words(note).toMatch(/Mira Vale casts Fireball.*clean 70%/);
  });
});

test("a roll block rolls its table", async () => {
  const obsidian = await show("reading", block("magic-roll", "table: minor-phenomenon"), { data: REAL_DICE });
  await words(obsidian.note).toContain("d20, 20 rows");
  await tap(obsidian.note, "Roll");
  await roll(obsidian, 6);
  expect(await holds(obsidian, "Session.md", 1)).toContain("hair turns another colour");
});

test("each mistake is shown in place, with nothing to press", async () => {
  const { note } = await show(
    "live",
    [
      FIREBALL.replace("Fireball", "Firebal"),
      block("magic-cast", "spell: Fireball", "slot: 12"),
      block("magic-roll", "table: miscats"),
      block("magic-components", "spells: Web, Revivfy"),
      block("magic-effects", "plaec: Mill"),
      block("magic-cast"),
    ].join("\n"),
  );
  await expect
    .poll(() => note.getByRole("alert").allInnerTexts())
    .toEqual([
      "Line 2: no spell 'Firebal'. Did you mean Fireball?",
      "Line 2: slot must be 0 to 9, found 12",
      "Line 1: no table 'miscats'. Did you mean miscast?",
      "Line 1: no spell 'Revivfy'. Did you mean Revivify?",
      expect.stringMatching(/^Line 1: .*'plaec'.*Did you mean place\?/),
      expect.stringContaining("This block is empty"),
    ]);
  expect(await note.locator(".magic-cast-block button").count()).toBe(0);
});

test("one seed gives the same dice, in entries with different ids", async () => {
  const seeded = block("magic-cast", "spell: Wish", "modifier: 20", "proficiency: 6", "seed: heron");
  const obsidian = await show("live", `${seeded}\n${seeded}`);
  await button(obsidian.note, "Cast").first().click();
  await holds(obsidian, "Session.md", 1);
  await button(obsidian.note, "Cast").last().click();
  const text = await holds(obsidian, "Session.md", 2);
  const [first, second] = text.match(/"answers":\{.*?\}/g)!;
  expect(second).toBe(first);
  expect(new Set(text.match(/v1-\S+/g)).size).toBe(2);
  expect(text).toMatch(/```\n\n> \[!magic-cast[^]*```magic-cast[^]*```\n\n> \[!magic-cast/);
});

test("an effects block shows the campaign, a caster or a place, and keeps secrets from players", async () => {
  const bodies = [[], ["caster: Mira"], ["place: The mill"], ["players: yes"], ["place: The ford"]];
  const text = bodies.map((lines) => block("magic-effects", ...lines)).join("\n");
  const obsidian = await openObsidian({ notes: { "Board.md": text, "Session.md": "", "Mira.md": wizard() } });
  const blocks = (await obsidian.open("Board.md", "reading")).locator(".magic-cast-block");
  const add = (lines) =>
    api(obsidian, "Session.md", "cast", `action: add-effect\n${lines}`, { note: "Session.md" });
  await add("effect: Hiccups\ncaster: Mira\nlasts: 1 hour");
  await add("effect: Fog\nplace: The mill\nlasts: 2 hours");
  await add("effect: Curse\ncaster: Mira\nlasts: 3 hours\nsecret: yes");

  const shown = (index) => expect.poll(() => blocks.nth(index).getByRole("button").allInnerTexts());
  await shown(0).toEqual(["Hiccups", "Fog", "Curse"]);
  await shown(1).toEqual(["Hiccups", "Curse"]);
  await shown(2).toEqual(["Fog"]);
  await expect.poll(() => blocks.nth(3).locator("li > span").allInnerTexts()).toEqual(["Fog", "Hiccups"]);
  await words(blocks.nth(4)).toContain("Nothing lingers here.");

  await api(obsidian, "Session.md", "advance", "1 hour", { note: "Session.md" });
  await shown(0).toEqual(["Fog", "Curse"]);
});

test("print keeps what the blocks say, and drops their controls", async () => {
  const text = [
    FIREBALL,
    block("magic-components", "caster: Mira", "spells: Web"),
    "She tries `cast: Mira, Web`.\n",
  ];
  const obsidian = await openObsidian({ notes: { "Session.md": text.join("\n"), "Mira.md": wizard() } });
  await api(obsidian, "Session.md", "castBlock", "Session.md", 0, { dice: [15, 1, 1] });
  await obsidian.resetCounts();
  const sheet = await obsidian.print("Session.md");
  await words(sheet).toMatch(/Mira casts Fireball.*eyes glow.*spiderweb.*She tries Mira, Web/);
  expect(await sheet.locator("button:visible").allInnerTexts()).toEqual(["Mira, Web"]);
  expect(await obsidian.writes()).toEqual([]);
});

test("every block in the reference works in an empty vault", async () => {
  const obsidian = await openObsidian({ notes: { "Blocks.md": readFileSync("docs/blocks.md", "utf8") } });
  const note = await obsidian.open("Blocks.md", "reading");
  await expect.poll(() => note.locator(".magic-cast-summary").count()).toBe(6);
  for (const [index, name] of ["Cast", "Add an effect", "Roll", "One more Revivify"].entries()) {
    await tap(note, name);
    await holds(obsidian, "Blocks.md", index + 1);
  }
  await words(note.locator(".magic-cast-block", { hasText: "Effects:" })).toContain("Marsh fog");
  expect(await note.getByRole("alert").count()).toBe(0);
});
