import { describe, expect, test } from "vitest";
import { read, vault } from "./open-caster";

describe("a spell among a character's features", () => {
  const RANGER = "Class: Ranger 5\nWIS 16\n\n## Spells\n- Jump\n- Longstrider\n- Alarm\n\n";

  test.each([
    ["a link", `${RANGER}## Feats\n### Hedge Lore\n[[Goodberry]]`],
    ["a label", `${RANGER}## Traits\n- **Spell:** Goodberry`],
    ["a property", `---\nfeats:\n  - Hedge Lore:\n      spell: Goodberry\n---\n${RANGER}`],
  ])("is theirs as %s", async (_, text) => {
    const { cast, caster } = await vault("Odo", text);
    expect(caster.problems).toEqual([]);
    expect((await cast("spell: Goodberry")).outcome).toBe("clean");
    await expect(cast("spell: Fog Cloud")).rejects.toThrow(/Fog Cloud/);
  });

  test("keeps its uses", async () => {
    const { resources } = await vault("Odo", `${RANGER}## Feats\n[[Misty Step]] (1/long rest)`);
    expect(await resources()).toMatchObject({ "misty step": 1 });
  });

  test.each([
    "## Traits\n[[Darkvision]]",
    "## Features\n[[Goodberry]] is what her rival casts.",
    "## Feats\n### Planned\n[[Goodberry]]",
    "## Rumours\n\nA long tale.\n\n[[Goodberry]]",
  ])("is none in %j", async (text) => {
    expect((await read(RANGER + text)).items("always-prepared")).toEqual([]);
  });

  test("a trait's sentence does not change the ability of their class", async () => {
    const trait = "## Traits\n### Marsh Spellcasting\nIntelligence is your ability for these spells.";
    const { summary, problems } = await read(`${RANGER}INT 8\n${trait}`);
    expect([summary, problems]).toEqual([expect.stringContaining("save DC 14"), []]);
  });
});

describe("a trait's sentence with uses in each part", () => {
  test.each([
    "Odo can innately cast light at will, and darkness and faerie fire once each per day, using Wisdom (DC 13).",
    "Odo can innately cast light as a cantrip and darkness and faerie fire once each per long rest, using Wisdom.",
    "Odo can innately cast light at will, darkness once a day, and faerie fire once a day.",
  ])("%s", async (sentence) => {
    const { items } = await read(`**Challenge** 2\nWIS 16\n\n**Dusk Magic.** ${sentence}`);
    expect(items("magic-pools")).toEqual(["Light: at will", "Darkness, Faerie Fire: 1, long rest"]);
  });
});
