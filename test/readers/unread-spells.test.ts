import { describe, expect, test } from "vitest";
import { note, read, vault } from "./open-caster";

const HAG =
  "**Challenge** 2\nWIS 16\n\n**Spellcasting.** Odo casts these, using Wisdom (spell save DC 13):\n\nAt will: light\n1/day: greater invisibility\n\n";
const SHEET = "Class: Wizard 5\nINT 16\n\n## Spells\n- Shield\n- Sleep\n- Web\n";

describe("spells that a note gives, and its lists lack", () => {
  test.each([
    [
      "**Flute.** It is ebony. Once per day, he can use it to cast fly or invisibility.",
      "Fly and Invisibility",
    ],
    ["**Wolf.** He is quick. As a wolf, he can use pass without trace at will.", "Pass without Trace"],
    ["**Shift (Recharge 4-6).** Odo casts alter self or sheds his skin.", "Alter Self"],
  ])("a stat block reports %s", async (trait, names) => {
    expect((await read(HAG + trait)).problems).toEqual([expect.stringContaining(`names ${names} with`)]);
  });

  test.each([
    "Yesterday he cast fireball at the mill.",
    "**Lantern.** He can cast light at will, even asleep.",
    "**Tail.** He can use his tail at will.",
    "**Swallow (Recharge 6).** Whoever is inside can't cast misty step.",
    "**Glare (1/Day).** The foe is blind until someone casts lesser restoration.",
    "## Session log\nThe cultist can cast fireball twice a day.",
  ])("nothing is reported for %s", async (line) => {
    expect((await read(HAG + line)).problems).toEqual([]);
  });

  test("a creature's name is not taken for a heading over plans", async () => {
    const { problems } = await read(
      `# Planetar\n${HAG}**Halo.** It is gold. With it he can cast fly at will.`,
    );
    expect(problems).toEqual([expect.stringContaining("names Fly")]);
  });

  test("doing as the report says gives the uses, and ends it", async () => {
    const feature = "\n## Features\n- **Ring.** You can cast entangle once per long rest.";
    const [, advice] = /add '(.*)'/.exec((await read(SHEET + feature)).problems[0]);
    const { caster, resources } = await vault("Odo", `${SHEET}- ${advice}\n${feature}`);
    expect(caster.problems).toEqual([]);
    expect(await resources()).toMatchObject({ entangle: 1 });
  });

  test("so does the line that it gives for a stat block", async () => {
    const wand = "\n\n**Wand (10/Day).** It is yew. With it he can cast web.";
    const [, advice] = /line '(.*)'/.exec((await read(HAG + wand)).problems[0]);
    const { items, problems } = await read(HAG + advice + wand);
    expect(problems).toEqual([]);
    expect(items("magic-pools")).toContain("Web: 10, long rest");
  });

  test("a spellbook in the body is no rival to the prepared spells in the properties", async () => {
    expect((await read(`---\nprepared: [Shield]\n---\n${SHEET}`)).problems).toEqual([]);
  });

  test("a pool in the properties ends it too", async () => {
    const text = `---\nmagic-pools: ["Entangle: 1, long rest"]\n---\n${SHEET}\nYou can cast entangle once a day.`;
    expect((await read(text)).problems).toEqual([]);
  });

  test("a list in the body that outgrew the properties is reported", async () => {
    expect((await read(`---\nspells: [Shield]\n---\n${SHEET}`)).problems).toEqual([
      "The body also lists Sleep and Web. The property spells stands: add any that it lacks.",
    ]);
    expect((await read(`---\nspells: [Shield, Sleep, Web]\n---\n${SHEET}`)).problems).toEqual([]);
  });

  test("an action that a rest restores casts the spells that it names", async () => {
    const eye =
      "**Stare (Recharges after a Short or Long Rest).** Odo picks one creature that he can see within 10 feet of him and casts one of the following spells on it: bane or sleep.";
    expect((await read(HAG + eye)).items("magic-pools")).toContain("Stare: 1, short rest");
  });

  test.each([
    ["Recharges at the Next Dawn", "1, dawn"],
    ["2/Dawn", "2, dawn"],
    ["Recharges Daily", "1, long rest"],
    ["Recharges after Long Rest", "1, long rest"],
    ["Recharges on a Short or Long Rest", "1, short rest"],
    ["Recharge after a Long or Short Rest", "1, short rest"],
    ["1/Turn", "at will"],
  ])("an action marked (%s) is %s", async (limit, uses) => {
    const { items, problems } = await read(`${HAG}**Mend (${limit}).** Odo casts revivify.`);
    expect([items("magic-pools").at(-1), problems]).toEqual([`Revivify: ${uses}`, []]);
  });

  test.each(["1/Week", "Once per Month", "1/10 Days", "Recharges after 10 Days", "3 Charges"])(
    "an action marked (%s) casts at will, and says that no count is kept",
    async (limit) => {
      const text = `${HAG}**Mend (${limit}).** Odo casts revivify, using Wisdom as his spellcasting ability.`;
      const { items, problems } = await read(text);
      expect(items("magic-pools")).toContain("Revivify: at will");
      expect(problems).toEqual([expect.stringContaining(`'Mend (${limit})' cannot be counted`)]);
      expect((await read(`---\nmagic-pools: ["Revivify: 1"]\n---\n${text}`)).problems).toEqual([]);
    },
  );

  test.each(["Once per Week", "3 Charges"])(
    "so does one marked (%s) that names no ability",
    async (limit) => {
      const { items, problems } = await read(`${HAG}**Mend (${limit}).** Odo casts revivify.`);
      expect(items("magic-pools")).toContain("Revivify: at will");
      expect(problems).toEqual([expect.stringContaining(`'Mend (${limit})' cannot be counted`)]);
    },
  );

  test("a legendary action's cost makes no spell free", async () => {
    const { items } = await read(`${HAG}**Fade (Costs 2 Actions).** Odo casts greater invisibility.`);
    expect(items("magic-pools")).toEqual(["Light: at will", "Greater Invisibility: 1, long rest"]);
  });

  test("a lair's spell that takes no slot is reported", async () => {
    const lair = "## Lair\n- Odo casts darkness or misty step, without expending a spell slot.";
    expect((await read(HAG + lair)).problems).toEqual([expect.stringContaining("Darkness and Misty Step")]);
  });

  test.each([
    ["At 5th level", 1],
    ["At 7th level", 0],
    ["When you reach level 7", 0],
  ])("a Wizard 5 is told of a spell gained '%s' %i times", async (when, count) => {
    const { problems } = await read(`${SHEET}\n## Traits\n${when}, you can cast darkness once a day.`);
    expect(problems).toHaveLength(count);
  });

  test("known spells under a label that cannot be read, among a character's lists, are reported", async () => {
    const sheet = (label) => `Class: Wizard 5\nINT 16\n\n1st: Shield, Sleep\n${label}: Web, Blur\n3rd: Fly`;
    expect((await read(sheet("2end"))).problems).toEqual([expect.stringContaining("names Web and Blur")]);
    expect((await read(sheet("2nd level"))).problems).toEqual([]);
    for (const label of ["2 scrolls", "Immune to"]) expect((await read(sheet(label))).problems).toEqual([]);
  });

  test("a spell that recharges at dawn is spent until the clock passes one", async () => {
    const mend = "**Mend (Recharges at Dawn).** Odo casts bless.";
    const { campaign, cast } = await vault("Odo", HAG + mend);
    await cast("spell: Bless");
    await expect(cast("spell: Bless")).rejects.toThrow(/Bless/);
    await campaign.advance("1 day", { note });
    await expect(cast("spell: Bless")).resolves.toBeDefined();
  });

  test("an action may touch a creature before it casts", async () => {
    const horn = "**Horn (3/Day).** Odo touches a creature with his horn and casts cure wounds.";
    expect((await read(HAG + horn)).items("magic-pools")).toContain("Cure Wounds: 3, long rest");
  });

  test.each(['2nd Level" ', "2nd Level; ", "Level 2= "])("%s is a label", async (label) => {
    const { items } = await read(`Class: Wizard 3\n## Spells\n1st Level: Sleep\n\n${label}[[Web]], [[Blur]]`);
    expect(items("spells")).toEqual(["Sleep", "Web", "Blur"]);
  });
});

describe("what stands beside a character's lists", () => {
  const WIZARD = "Class: Wizard 7\nINT 16\n\n";

  test("a stray line of three known spells is guessed to be theirs, and one of two is reported", async () => {
    const sheet = (spells) =>
      read(`${WIZARD}## Spells\n1st: Sleep\n## Feats\n- **Ritual Caster** - Some rituals: ${spells}`);
    const three = await sheet("Alarm, Identify, Detect Magic");
    expect(three.items("always-prepared")).toEqual(["Alarm", "Identify", "Detect Magic"]);
    expect(three.problems).toEqual([]);
    expect((await sheet("Alarm, Identify")).problems).toEqual([
      expect.stringContaining("Alarm and Identify"),
    ]);
  });

  test("an item's three spells are only reported", async () => {
    const { items, problems } = await read(`${WIZARD}Spells: Sleep\nRing of Spell Storing: Bless, Bane, Aid`);
    expect(items("always-prepared")).toEqual([]);
    expect(problems).toEqual([expect.stringContaining("Bless, Bane and Aid")]);
  });

  test("a heading for spells is shown as not read if only a query stands under it", async () => {
    const text = `${WIZARD}## Spells\n\`\`\`dataview\nLIST FROM #spell\n\`\`\`\n`;
    expect((await read(text)).facts).toContainEqual(expect.objectContaining({ key: "not-read", line: 4 }));
    expect((await read(`---\nspells: [Sleep]\n---\n${text}`)).items("not-read")).toEqual([]);
  });

  test("unknown names under a subheading are shown as not read, and doing as that says lists them", async () => {
    const { items } = await read(`${SHEET}### Gifts\n- Grave Tithe\n- Animate Dead\n- Ash Step`);
    expect(items("not-read")).toEqual([expect.stringMatching(/under Gifts\. .* 1st Level$/)]);
    expect((await read(`${SHEET}### 1st Level\n- Grave Tithe`)).items("spells")).toContain("Grave Tithe");
  });

  test("a lair's spells are shown as not read", async () => {
    const { items } = await read(`${HAG}### Lair Actions\n- The walls close. Odo casts wall of force.`);
    expect(items("also-named")).toEqual(["Wall of Force"]);
  });

  test("both halves of a double name have a capital", async () => {
    const { summary } = await read(HAG.replace("greater invisibility", "enlarge/reduce"));
    expect(summary).toContain("Enlarge/Reduce: 1");
  });

  test("a full stop in brackets is part of a spell's label", async () => {
    const { items } = await read(`${WIZARD}## Spells\n- Sleep\n- **[[Web]]** (Conc.): sticky. Very.`);
    expect(items("spells")).toEqual(["Sleep", "Web"]);
  });
});

describe("a spell among others that are read", () => {
  const SHEET = "Class: Druid 5\nWIS 16\n";
  const BLOCK =
    "**Challenge** 2\nSTR 10, CHA 16\n\n**Spellcasting.** Odo casts with Charisma (spell save DC = 15).\n\n";
  const spellsIn = async (text: string) =>
    (await read(text)).facts.flatMap(({ key, items }) =>
      /^(spells|always-prepared|magic-pools)$/.test(key) ? items : [],
    );

  test.each([
    ["with words after it", `${SHEET}## Spells\n- Alarm\n- Cure Wounds Major- 1st Level\n`, "Cure Wounds"],
    [
      "with its level after it",
      `${BLOCK}3/day: cure wounds L3\n1/day: fear\n`,
      "Cure Wounds (level 3): 3, long rest",
    ],
    [
      "of one word, over its description",
      `${SHEET}## Tricks\n- **Hold Person:** On guards.\n- **Moonbeam:** On oozes.\n- **Cure Wounds:** On Bram.\n`,
      "Moonbeam",
    ],
    ["under too high a level", "WIS 16\n\n3rd: Fly, Haste, Magic Mouth\n", "Magic Mouth"],
    [
      "with free casts in its row",
      `${SHEET}## Spells\n| Spell | Range | Effect |\n|-|-|-|\n| Goodberry | Touch | 2 free casts/long rest |\n| Alarm | Near | Bell |\n`,
      "Goodberry: 2, long rest",
    ],
  ])("is read %s", async (_, text, spell) => {
    expect(await spellsIn(text)).toContain(spell);
  });

  test.each([
    ["a lone word that heads a description", `${SHEET}## Tricks\n- **Fear:** Of spiders.\n`],
    ["a weapon", `${SHEET}## Spells\n- Light Hammer +1\n`],
    ["their ability", `${SHEET}### Spellcasting\n- Wisdom\n`],
    ["a heading's remark", `${SHEET}### Spells (Magic Initiate: Cleric, WIS-based)\n`],
  ])("is not %s", async (_, text) => {
    expect(await spellsIn(text)).toEqual([]);
  });

  test("is reported if it is a known one with only its level", async () => {
    const { problems } = await read(`${BLOCK}At will: light\n\n**Weird (9th-Level).** All weep.`);
    expect(problems).toEqual([expect.stringContaining("'at will: Weird'")]);
  });

  test("is reported if it is an action with a level and no uses", async () => {
    const { problems, items } = await read(
      `${BLOCK}At will: light\n\n**Dirge (2nd-Level Spell).** All weep.`,
    );
    expect(problems).toEqual([expect.stringContaining("'at will: Dirge'")]);
    expect(items("spell-dc")).toEqual(["15"]);
  });
});

describe("on a character's sheet", () => {
  test.each([
    ["Prepared spells are in **bold**.", 1],
    ["(\\* = prepared)", 1],
    ["A star denotes a prepared spell.", 1],
    ["Bold, brash and always prepared.", 0],
    ["INT + level = prepared spells", 0],
  ])("the words %j tell of %i kind of mark that is not read", async (words, count) => {
    const { items } = await read(`${SHEET}\n${words}`);
    expect(items("not-read")).toEqual(
      Array(count).fill(expect.stringContaining("which spells are prepared")),
    );
  });

  test("spells to choose from are not theirs", async () => {
    const { items } = await read(`${SHEET}### To choose from\n- Fly\n- Haste\n- Jump`);
    expect([items("spells"), items("always-prepared")]).toEqual([["Shield", "Sleep", "Web"], []]);
  });

  test.each(["**(R)** [Alarm](alarm.md), (a bell)", "**[R]** Alarm", "R: Alarm", "~~Jump~~ → Alarm"])(
    "the bullet %s lists its spell",
    async (item) => {
      expect((await read(`${SHEET}- ${item}`)).items("spells")).toContain("Alarm");
    },
  );

  test.each([
    ["**Attacks:** Mace +5 (1d6+2) | Fire Bolt +7 (2d10 fire)", ["Fire Bolt"]],
    [
      "## Attacks\n| Name | Hit | Damage |\n|-|-|-|\n| Light crossbow | +4 | 1d8 |\n| Fire Bolt | +6 | 2d10 |",
      ["Fire Bolt"],
    ],
    ["**Attacks:** Dagger +4 (1d4), Light (1d4 off hand)", []],
    ["## Attacks\n- Fire Bolt, if I ever learn it", []],
  ])("%s adds the cantrips %j", async (attacks, cantrips) => {
    const sheet = SHEET.replace("## Spells", `${attacks}\n\n## Spells`);
    expect((await read(sheet)).items("always-prepared")).toEqual(cantrips);
  });

  test("a named trait that casts an unlisted spell is reported", async () => {
    const { problems } = await read(`${SHEET}\n## Traits\n**Giant Magic:** You can cast Detect Magic.`);
    expect(problems).toEqual([expect.stringContaining("Giant Magic names Detect Magic, and is not read")]);
  });

  test("a wish, a pet's spell and a plan add nothing", async () => {
    const { items, problems } = await read(
      `**Ideal:** I want to cast Wish.\n**Familiar:** The imp casts Invisibility.\n${SHEET}- Jump → Fly (next level)`,
    );
    expect([items("spells"), problems]).toEqual([["Shield", "Sleep", "Web", "Jump"], []]);
  });

  test("a count of slots among the spells is none of them", async () => {
    const { items } = await read(`${SHEET}- Spellslots (4 1st / 3 2nd)`);
    expect(items("spells")).toEqual(["Shield", "Sleep", "Web"]);
  });

  test.each(["Sleep + Web", "Sleep + (Web)"])("a plus sign joins the spells of '%s'", async (list) => {
    expect((await read(`Class: Wizard 5\nINT 16\nSpells: Jump, ${list}`)).items("spells")).toEqual([
      "Jump",
      "Sleep",
      "Web",
    ]);
  });

  test("a plus sign in a remark adds no spell", async () => {
    const { items } = await read(
      "Class: Wizard 5\nINT 16\nSpells: Sleep, Mage Armor (AC 18 with Dex + Shield)",
    );
    expect(items("spells")).toEqual(["Sleep", "Mage Armor"]);
  });

  test.each([
    ["4 (1st) / 3 (2nd) / 2 (3rd)", "4, 3, 2"],
    ["4, 3\nUsed slots: 1 (1st level)", "4, 3"],
    ["6 (1st level: 4, 2nd level: 2)", "4, 2"],
  ])("the slots '%s' are %s", async (slots, counts) => {
    expect((await read(`Spell save DC: 13\nSpell slots: ${slots}`)).items("magic-slots")).toEqual([counts]);
  });

  test("a count of slots may have its level in brackets", async () => {
    const { items } = await read("Class: Bard 2\nCHA 16\n**Spell Slots:** 2 (1st level)");
    expect(items("not-read")).toEqual([expect.stringContaining("'magic-slots: 2'")]);
  });

  test("a class that is struck out is reported", async () => {
    expect((await read("Class: ~~Bard 3~~ → Sorcerer 4\nCHA 16")).problems).toContainEqual(
      expect.stringContaining("Bard 3 is struck out"),
    );
  });

  test("a class that is named twice is one class", async () => {
    const { summary } = await read("**Clase**: Mago / Wizard\n**Nivel:** 5\nINT 16");
    expect(summary).toMatch(/^Wizard 5 .*3rd: 2/);
  });
});

describe("on a stat block", () => {
  test("a list of links whose names only hold a spell's is reported", async () => {
    const links = "2/day: [[5e spells fog cloud w]], [[5e spells magic_missile 3 x 1d4]], [[sleep]]";
    expect((await read(HAG + links)).problems).toEqual([expect.stringContaining("under '2/day'")]);
  });

  test.each([
    ["source: Marsh: the book", /^Only its stat block is read/],
    ["class: Druid: of the marsh", /cannot be used/],
    ["tags: [pc]\nquote: He said: no", /cannot be used/],
  ])("with no challenge, under the broken property %s", async (property, message) => {
    const { problems } = await read(`---\n${property}\n---\n${HAG.replace("**Challenge** 2\n", "")}`);
    expect(problems).toEqual([expect.stringMatching(message)]);
  });
});
