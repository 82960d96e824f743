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

describe("an action with the name of a spell", () => {
  const caster = "**Challenge** 2\n\n**Spellcasting.** She casts with Charisma (spell save DC 13).\n\n";
  const lists = "At will: light\n1/day: web\n\n### Actions\n\n";
  const pools = async (action) => (await read(caster + lists + action)).items("magic-pools").slice(2);

  test.each([
    ["**Grease.** Odo casts *grease* in a wide ring.", "Grease: at will"],
    ["**Blur (2/Day).** When she is hit, Odo casts blur without concentration.", "Blur: 2, long rest"],
    ["<p><strong><em>Command.</em></strong> Odo casts <em>command</em> on two foes.</p>", "Command: at will"],
  ])("casts it: %s", async (action, pool) => expect(await pools(action)).toEqual([pool]));

  test.each([
    "**Web.** Odo casts web.",
    "**Grease.** Odo casts grease, expending a slot.",
    "**Grease (Scroll).** Odo casts grease.",
    "**Grease.** Odo casts grease three times in a fight.",
    "**Grease.** Odo can't cast grease.",
    "**Darkness.** Odo casts a long shadow.",
  ])("adds nothing: %s", async (action) => expect(await pools(action)).toEqual([]));
});

describe("a character's sheet", () => {
  test("gives a spell the uses that follow its name", async () => {
    const { items } = await read("Class: Wizard 3\nINT 16\n\n## Spells\n- Sleep\n- Misty Step 1/Long Rest");
    expect(items("magic-pools")).toEqual(["Misty Step: 1, long rest"]);
  });

  test("with no level has the spells that it describes", async () => {
    const { items, problems } = await read("Class: Cleric\nWIS 16\n\n**Cure Wounds (4/day)**. Heal 4d8 HP.");
    expect(items("magic-pools")).toEqual(["Cure Wounds: 4, long rest"]);
    expect(problems).toEqual([expect.stringContaining("level in Cleric is missing")]);
  });

  test("keeps the DC that it states for two classes with one ability", async () => {
    const text = "Class: Paladin 4 / Sorcerer 4\nCHA 18\n- Proficiency: +2 | Spellcasting: CHA, DC 14";
    expect(await read(text)).toMatchObject({
      summary: expect.stringContaining("test +6 · save DC 14"),
      problems: [expect.stringContaining("though level 8 has +3")],
    });
  });

  test.each([
    [13, [expect.stringMatching(/DC as 13.* make 14/)]],
    [14, []],
    [15, []],
  ])("doubts a save DC only if it is too low: %i", async (dc, problems) => {
    expect((await read(`Class: Cleric 5\nWIS 16\nSpell save DC: ${dc}`)).problems).toEqual(problems);
  });
});

describe("uses above a character's spells", () => {
  const WIZARD = "Class: Wizard 5\nINT 16\n\n## Spells\n- Shield\n- Sleep\n\n";

  test.each([
    "### Hedge Lore (1/long rest each)\n- Misty Step\n- Bless",
    "**Racial spells (1/day):**\n- Misty Step\n- Bless",
    "**Racial spells (once a day):** Misty Step, Bless",
  ])("give each a pool in %j", async (text) => {
    expect((await read(WIZARD + text)).summary).toMatch(/3rd: 2 · Misty Step: 1 · Bless: 1$/);
  });

  test.each([
    "### 2nd level (3/day)",
    "### Wizard spells (4/day)",
    "### Pact slots (2/short rest)",
    "### 2nd level + feat (4/day)",
    "### Rituals (at will)",
    "### Racial spells (1/day, pick one)",
    "### Staff of Mist (10 charges, regains 1d6+4 per day)",
    "**Arcane Recovery (1/day)**",
  ])("give no pool in %j", async (heading) => {
    expect((await read(`${WIZARD}${heading}\n- Web\n- Blur`)).items("magic-pools")).toEqual([]);
  });

  test("are reported in a sentence, until the list has them", async () => {
    const text = `${WIZARD}### Innate spells\nEach can be cast once per long rest.\n\n- Misty Step`;
    expect((await read(text)).problems).toEqual([expect.stringContaining("'Misty Step (1/long rest)'")]);
    expect((await read(`${text} (1/long rest)`)).problems).toEqual([]);
  });
});
