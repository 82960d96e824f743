import { describe, expect, test } from "vitest";
import { Fields } from "../../src/core/engine/fields";
import { sheetOf } from "../../src/games/dnd5e/caster/sheet";
import { openCampaign } from "../support/open-campaign";
import { factsOf, read } from "./open-caster";

const MAGE =
  "**Challenge** 2\nINT 16\n\n**Spellcasting.** Odo is a 5th-level spellcaster. His spellcasting ability is Intelligence (spell save DC 13).\n\n1st level (4 slots): sleep\n2nd level (3 slots): web\n";
const sheet = (level: string, ...spells: string[]) =>
  `Class: ${level}\nINT 16\nWIS 16\nCHA 16\n\n## Spells\n${spells.map((name) => `- ${name}\n`).join("")}`;

describe("a stat block's spells against its slots", () => {
  const scanned = `${MAGE}3rd level (a slot): fireball\n`;

  test("a spell above every slot that was read is reported", async () => {
    expect((await read(scanned)).problems).toEqual([
      expect.stringContaining("No slots of level 3 can be read, though it lists Fireball"),
    ]);
  });

  test("doing as the report says ends it", async () => {
    const { summary, problems } = await read(`---\nmagic-slots: 4, 3, 1\n---\n${scanned}`);
    expect(problems).toEqual([]);
    expect(summary).toContain("3rd: 1");
  });

  test("a spell that a pool pays for needs no slot", async () => {
    const { items, problems } = await read(`${MAGE}\n**Ward (3/Day).** Odo casts counterspell or fly.`);
    expect(items("spells")).toContain("Fly");
    expect(problems).toEqual([]);
  });
});

describe("a character's spells against their level", () => {
  test("a whole class's list is reported", async () => {
    expect((await read(sheet("Cleric 3", "Bless", "Revivify", "Death Ward", "Heal"))).problems).toEqual([
      expect.stringContaining("3 spells, such as Revivify, that are too high"),
    ]);
  });

  test.each([
    ["two feats", sheet("Paladin 4", "Bless", "Misty Step", "Invisibility")],
    ["Mystic Arcanum", sheet("Warlock 15", "Hex", "Eyebite", "Forcecage", "Feeblemind")],
    ["a level that reaches them", sheet("Cleric 11", "Bless", "Revivify", "Death Ward", "Heal")],
  ])("nothing is reported for %s", async (_, text) => {
    expect((await read(text)).problems).toEqual([]);
  });
});

describe("spells beside a character's list", () => {
  const wizard = sheet("Wizard 3", "Shield", "Web");

  test.each([
    ["**Spellbook holds:** all of these plus Identify, Sleep", "Identify and Sleep"],
    ["Other magic:\n\n- Lesser Restoration from Old Hesta", "Lesser Restoration"],
  ])("%s is reported", async (line, names) => {
    expect((await read(`${wizard}\n${line}`)).problems).toEqual([expect.stringContaining(`names ${names},`)]);
  });

  test.each([
    "- Shield - stops Magic Missile",
    "- Misty Step\n  - Teleport up to 30 feet",
    "- Web Sling",
    "- Venomous Light",
  ])("nothing is reported for %s", async (line) => {
    expect((await read(wizard + line)).problems).toEqual([]);
  });

  test("a line of links is a list, though most are from another book", async () => {
    const { items } = await read(`${wizard}## Cantrips\n[[Moth Call]], [[Light]], [[Ink Spray]]`);
    expect(items("cantrips")).toEqual(["Moth Call", "Light", "Ink Spray"]);
  });
});

test("numbers that the main list takes from another trait are guesses, on that trait's line", async () => {
  const { facts } = await read(
    "**Challenge** 2\nCHA 16\n\n**Innate Spellcasting.** Odo's spellcasting ability is Charisma (spell save DC 13).\n\nAt will: light\n\n**Spellcasting.** Odo has these spells:\n\n1st level (4 slots): sleep",
  );
  expect(facts.filter(({ key }) => /ability|dc/.test(key))).toEqual([
    { key: "spellcasting-ability", items: ["cha"], line: 4, isGuess: true },
    { key: "spell-dc", items: ["13"], line: 4, isGuess: true },
  ]);
});

test.each([
  ["lines that end in a carriage return alone", (text) => text.replaceAll("\n", "\r")],
  ["spaces after a rule", (text) => text.replaceAll("---", "--- ")],
])("properties are read on their lines, with %s", async (_, saved) => {
  const { summary, facts } = await read(saved("---\nclass: Cleric 3\nstats:\n  wisdom: 16\n---\nA priest."));
  expect(summary).toContain("Cleric 3 · test +5");
  expect(facts.find(({ key }) => key === "wis")).toMatchObject({ items: ["16"], line: 4 });
});

test("cantrips that only the body lists are reported beside the property spells", async () => {
  const { problems } = await read(
    "---\nclass: Druid 1\nwis: 16\nspells: [Druidcraft, Entangle]\n---\n## Cantrips\n- Druidcraft\n- Guidance",
  );
  expect(problems).toEqual([expect.stringContaining("The body also lists Guidance.")]);
});

test("two classes with one level between them have the slots that the sheet counts out", async () => {
  const { summary } = await read("Class: Cleric / Monk\nLevel: 2\nWIS 16\n\n## Spell slots\n1st: 2");
  expect(summary).toContain("1st: 2");
});

describe("a character's slots against their class", () => {
  const cleric = (slots: string) => `Class: Cleric 4\nWIS 16\n\n${slots}\n`;

  test("more than their class gives are a doubt, since they cannot be what is left", async () => {
    const { summary, problems } = await read(cleric("### 1st-level Spells (6 slots)"));
    expect(summary).toContain("1st: 4 · 2nd: 3");
    expect(problems).toEqual([expect.stringMatching(/more slots than its class.*'magic-slots: 6'/)]);
  });

  test("a first-level paladin has the two of 2024, if the sheet counts them", async () => {
    const paladin = "Class: Paladin 1\nCHA 14\n";
    expect((await read(paladin)).summary).not.toContain("1st");
    expect((await read(`${paladin}1st level spell slots: 2\n`)).summary).toContain("1st: 2");
  });

  test("counts that differ are shown as not read, with the way to use them", async () => {
    const text = cleric("- Spellcasting: By prayer. 4x 1st-level, 2x 2nd-level slots.");
    const { summary, items } = await read(text);
    expect(summary).toContain("1st: 4 · 2nd: 3");
    expect(items("not-read")).toEqual([expect.stringContaining("'magic-slots: 4, 2'")]);
    const mended = await read(`---\nmagic-slots: 4, 2\n---\n${text}`);
    expect(mended.summary).toContain("1st: 4 · 2nd: 2");
    expect(mended.items("not-read")).toEqual([]);
  });

  test.each([
    ["the same counts", "Spell slots: 4-3-0"],
    ["what is left of them", "## Spell slots\n- 1st: 1/4\n- 2nd: 0/3"],
    ["figures among a level's spells", "## 1st Level (4 Slots)\n## 2nd Level (3 Slots)\nPrepared: Lv4 = 7"],
  ])("%s are no difference", async (_, slots) => {
    expect((await read(cleric(slots))).items("not-read")).toEqual([]);
  });
});

describe("a subclass in the place of its class", () => {
  test.each([
    ["Class: Fighter 2 / Divine Soul 3", "Fighter 2 / Sorcerer 3", "1st: 4 · 2nd: 2"],
    ["---\nclass: Hexblade\nlevel: 5\n---", "Warlock 5", "Pact 3rd: 2"],
    ["---\nclasses: [Life Domain 1, Circle of the Moon 2]\n---", "Cleric 1 / Druid 2", "1st: 4 · 2nd: 2"],
  ])("%s is guessed", async (text, classes, slots) => {
    const { summary, facts, problems } = await read(`${text}\nINT 16\nWIS 16\nCHA 16`);
    expect(summary).toContain(classes);
    expect(summary).toContain(slots);
    expect(facts.find(({ key }) => key === "class").isGuess).toBe(true);
    expect(problems).toEqual([]);
  });

  test.each([
    ["beside its class", "Class: Warlock 2 / Hexblade 3"],
    ["in the brackets of another class", "**Class:** Witch (Circle of Thorns) 3"],
    ["in the name of another class", "**Class:** Circle of Thorns Witch 3"],
    ["with slots of its own", "---\nclass: Hexblade 3\nmagic-slots: 2\n---"],
  ])("is left as it is %s", async (_, text) => {
    const { items } = await read(`${text}\nCHA 16`);
    expect(items("class").join()).not.toMatch(/\(Hexblade|Druid/);
    expect(items("class")).toHaveLength(1);
  });
});

describe("a section that lists a whole class's spells", () => {
  const HIGH =
    "Blight, Confusion, Control Water, Dominate Beast, Giant Insect, Ice Storm, Polymorph, Stone Shape, Stoneskin, Wall of Fire, Awaken, Contagion, Geas, Insect Plague, Reincarnate, Scrying, Tree Stride, Wall of Stone, Heal, Sunbeam";
  const list = `## Level 1\n- Goodberry\n## Level 4\n- ${HIGH.replaceAll(", ", "\n- ")}\n`;
  const druid = (level: number) => `${sheet(`Druid ${level}`, "Entangle")}# Druid Spell Reference\n${list}`;

  test("is shown as not read, and their own list stands", async () => {
    const { items, problems } = await read(druid(3));
    expect(items("spells")).toEqual(["Entangle"]);
    expect(items("not-read")).toEqual([expect.stringContaining("Druid Spell Reference")]);
    expect(problems).toEqual([]);
  });

  test("is theirs if their level reaches it", async () => {
    const { facts, items } = await read(druid(11));
    expect(facts.flatMap((fact) => fact.items)).toContain("Sunbeam");
    expect(items("not-read")).toEqual([]);
  });

  test("is only reported if the sheet itself stands under its heading", async () => {
    const { summary, problems } = await read(`# Odo, a Druid Spellcaster\nClass: Druid 3\nWIS 16\n${list}`);
    expect(summary).toContain("Druid 3");
    expect(problems).toEqual([expect.stringContaining("20 spells")]);
  });
});

test.each(["nothing else useful", "etc"])("'%s' at the end of a list is no spell", async (words) => {
  expect((await read(MAGE.replace("web", `web, ${words}`))).items("spells")).toEqual(["Sleep", "Web"]);
});

test("invocations that are listed for reference are not theirs", async () => {
  const text =
    "Class: Warlock 5\nCHA 16\n## Invocations\n- Misty Visions\n## Invocation Reference\n- Fiendish Vigor";
  expect((await read(text)).items("magic-pools")).toEqual(["Silent Image: at will"]);
});

describe("a spell that is given twice", () => {
  const innate = (list: string) =>
    `${MAGE}\n**Innate Spellcasting.** Odo casts these with Intelligence.\n\n${list}\n`;

  test.each([
    [
      "with two counts",
      innate("1/day: fly\n3/day: fly"),
      "'1, long rest', and also as '3, long rest', which stands",
    ],
    [
      "with another DC",
      `${MAGE}\n**Snare.** Odo casts web (spell save DC 17).`,
      "Web with DC 17. A cast shows DC 13",
    ],
    [
      "by the day and by the short rest",
      innate("1/day: fly").replace(
        "Intelligence.\n",
        "Intelligence. Fly comes back when he finishes a short or long rest.\n",
      ),
      "gives back Fly on a short rest",
    ],
  ])("is reported %s", async (_, text, problem) => {
    expect((await read(text)).problems).toEqual([expect.stringContaining(problem)]);
  });

  test.each([
    [
      "as part of a longer word",
      innate("1/day: light").replace(
        "Intelligence.\n",
        "Intelligence. His lightning returns on a short rest.\n",
      ),
    ],
    ["with one count", innate("1/day: fly\n1/day: fly")],
    ["with the same DC", `${MAGE}\n**Snare.** Odo casts web (spell save DC 13).`],
    ["as what another casts", `${MAGE}\n**Slippery.** If a creature casts web (DC 17) on him, he is free.`],
  ])("is no doubt %s", async (_, text) => {
    expect((await read(text)).problems).toEqual([]);
  });
});

test.each([
  ["24", [expect.stringContaining("The duration '24' of Web cannot be counted")]],
  ["24 hours", []],
  ["until dispelled", []],
])("the duration '%s' in magic-casts is checked", async (duration, problems) => {
  expect((await read(`---\nmagic-casts: ["Web: duration ${duration}"]\n---\n${MAGE}`)).problems).toEqual(
    problems,
  );
});

test.each([
  ["Charisma | 16 | +3", ["16"]],
  ["Charisma | 6 | +3", []],
  ["Charisma | +6 | +3", []],
])("under a heading about other figures, '%s' is a score if its modifier fits", async (row, score) => {
  const text = `Class: Warlock 2\n## Proficiency\n\n| Name | Stat | Mod |\n|-|-|-|\n| Wisdom | 8 | -1 |\n| ${row} |`;
  expect((await read(text)).items("cha")).toEqual(score);
});

describe("three known spells beside a list", () => {
  const beside = (label: string) =>
    read(
      `Class: Bard 3\nCHA 16\n- **Spells:** Sleep\n- **${label}:** Poison Spray, Hold Person; also Thaumaturgy`,
    );

  test("are guessed to be theirs under a lineage", async () => {
    const { items } = await beside("Fiendish legacy");
    expect(items("always-prepared")).toEqual(["Poison Spray", "Hold Person", "Thaumaturgy"]);
  });

  test.each(["Black Staff", "Potions"])("are only reported under '%s'", async (label) => {
    const { items, problems } = await beside(label);
    expect([items("always-prepared"), problems]).toEqual([[], [expect.stringContaining("Poison Spray")]]);
  });
});

test.each(["(CR 18)", "Challenge: {'cr': '18', 'lair': '19'}"])(
  "'%s' is a challenge rating",
  async (line) => {
    expect((await read(`${line}\n\nSTR 10, CHA 16, WIS 12`)).items("proficiency-bonus")).toEqual(["6"]);
  },
);

test.each(["- 17 Spell save DC", "> [!note] ## Spellcasting (DC: 17)"])("'%s' states a DC", async (line) => {
  expect((await read(`Class: Druid 3\nWIS 16\n${line}`)).summary).toContain("save DC 17");
});

test("a sheet with a base attack bonus is reported as another game's, until its slots are stated", async () => {
  const text = "Class: Druid 3\nWIS 16\n**BAB** +2";
  expect((await read(text)).problems).toEqual([expect.stringContaining("BAB is from another game")]);
  expect((await read(`---\nmagic-slots: 3, 2\n---\n${text}`)).problems).toEqual([]);
});

test("a score that is kept as its modifier is shown as one", async () => {
  const { facts } = await read("**Challenge** 2\nSTR 22, INT 3 (-4), CHA 10");
  expect(facts.find(({ key }) => key === "int")).toMatchObject({ label: "int modifier", items: ["-4"] });
  expect(facts.find(({ key }) => key === "str").label).toBeUndefined();
});

test("a druid's shape is not her challenge rating", async () => {
  const { summary } = await read("Class: Druid 5\nWIS 16\n\nForms:\n- (CR 1) Brown Bear");
  expect([summary.includes("save DC 14"), summary.includes("NPC")]).toEqual([true, false]);
});

test("a rating in brackets does not hide a labelled one", async () => {
  const { items } = await read("Class: Druid 9\nWIS 16\n- (CR 1) Brown Bear\n\n**Challenge** 6");
  expect([items("magic-npc"), items("proficiency-bonus")]).toEqual([["true"], ["3"]]);
});

test("a bonus to the save DC in a property is reported, until the whole DC is stated", async () => {
  const properties = "class: Warlock 5\ncha: 18\nbonuses:\n  spell_save_dc:\n    value: 1";
  expect((await read(`---\n${properties}\n---`)).problems).toEqual([expect.stringContaining("is not added")]);
  expect((await read(`---\n${properties}\nspell-dc: 16\n---`)).problems).toEqual([]);
});

test("a spell that two traits cast with different DCs is reported", async () => {
  const innate =
    "\n**Innate Spellcasting.** His ability is Charisma (spell save DC 11).\n\n1/day each: web, fly";
  expect((await read(MAGE + innate)).problems).toEqual([
    "This line casts Web with DC 13. A cast shows DC 11, from another line.",
  ]);
});

test("levels that are counted by the day have slots, and a lone daily level has one use", async () => {
  const opening = MAGE.split("1st")[0];
  const { summary } = await read(`${opening}1st level (4/day): sleep, shield\n2nd level (1/day): web, blur`);
  expect(summary).toMatch(/NPC · 1st: 4 · 2nd: 1$/);
  expect((await read(`${MAGE}6th level (1/day): eyebite`)).summary).toMatch(/2nd: 3 · Eyebite: 1$/);
});

test("a proficiency bonus that a new level has left behind is reported", async () => {
  const problemsAt = async (level) =>
    (await read(`Class: Wizard ${level}\nINT 16\nProficiency Bonus: +2`)).problems;
  expect(await problemsAt(4)).toEqual([]);
  expect(await problemsAt(5)).toEqual([expect.stringContaining("though level 5 has +3")]);
});

test("an innate level that is counted by the day gives no slots", async () => {
  const { summary } = await read(
    `${MAGE}\n**Innate Spellcasting.** He uses Intelligence.\n\n3rd level (2/day): fly, haste`,
  );
  expect(summary).toMatch(/2nd: 3 · Fly: 2 · Haste: 2$/);
});

test.each([
  ["magic-modifier: 16", ["magic-modifier: 16 looks like a score, whose modifier is +3."]],
  ["magic-modifier: 3\nint: 18", ["Its magic-modifier is +3, which stands, though its int gives +4."]],
  ["magic-modifier: 5\nint: 18", []],
])("a saved modifier is checked: %j", async (lines, problems) => {
  expect((await read(`---\nclass: Wizard 4\n${lines}\n---\n`)).problems).toEqual(problems);
});

test.each([
  [3, [expect.stringContaining("gives level 3, and its class is labelled as Warlock 1")]],
  [1, []],
])("a title's level %i is checked against the class's label", async (level, problems) => {
  const text = `---\nclass: Warlock 1\ncha: 16\n---\nHigh Elf Warlock\n\nLevel ${level}`;
  expect((await read(text)).problems).toEqual(problems);
});

test.each(["Human Wizard (19 years old)", "## Plans\nLevel 8 Wizard"])(
  "%j is no level that was gained",
  async (line) => {
    expect((await read(`---\nclass: Wizard 5\nint: 16\n---\n${line}`)).problems).toEqual([]);
  },
);

const saveDcs = (text: string, ...spells: string[]) =>
  Promise.all(spells.map(async (spell) => /save DC (\d+)/.exec((await factsOf(text, spell)).join())?.[1]));

describe("a save DC on the sheet of two classes", () => {
  const sheet = (dc: number) => `Class: Cleric 1 / Wizard 5\nINT 18\nWIS 13\nSpell save DC: ${dc}`;
  const previews = (dc: number) => saveDcs(sheet(dc), "Bane", "Fireball");

  test.each([12, 15])("is for the class that %i fits", async (dc) => {
    expect([await previews(dc), (await read(sheet(dc))).problems.join()]).toEqual([
      ["12", "15"],
      expect.not.stringContaining("save DC"),
    ]);
  });

  test("stands for the ability that a property names, as when an item raises it", async () => {
    const text =
      "---\nclass: Sorcerer 5 / Cleric 1\ncha: 14\nwis: 16\nspellcasting-ability: cha\nspell-dc: 14\n---";
    expect(await saveDcs(text, "Fireball")).toEqual(["14"]);
  });

  test("stands for both if it fits neither, and is reported", async () => {
    expect(await previews(16)).toEqual(["16", "16"]);
    expect((await read(sheet(16))).problems).toContainEqual(expect.stringContaining("make 12 and 15"));
  });
});

test("a higher score in brackets is reported", async () => {
  const { items, problems } = await read("Class: Wizard 5\n**INT:** 14 (19 with her circlet)");
  expect([items("int"), problems]).toEqual([["14"], [expect.stringContaining("also as 19")]]);
});

test.each([
  ["**Saving Throws:** Con +5, Int +6", ["+5"]],
  ["## Saving Throws\n| Save | Bonus |\n|-|-|\n| **CON** | +5 |", ["+5"]],
  ["Saves: Constitution (+5), Wisdom (+7)", ["+5"]],
  ["Saves: +7 Wis, +5 Con, +6 Int", ["+5"]],
  ["Concentration: +5", ["+5"]],
  ["Saving Throws: Int, Wis, Con", ["+5"]],
  ["## Saving Throws\n- [x] Constitution", ["+5"]],
  ["## Feats\n- Resilient (Constitution)", ["+5"]],
  ["## Saving Throws\n- [ ] Constitution", []],
  ["## Level 8\n- Resilient (Constitution)", []],
  ["## Saving Throws\n- Con 8 (-1)", []],
  ["### Thunderwave\n**Save:** Con", []],
  ["Saves: Con (advantage)", []],
  ["## Feats\n- Level 8: Resilient (Con)", []],
  ["## Planned feats\n- Resilient (Con)", []],
  ["Saves: Con +4d4 from a ring", []],
  ["**Saving Throws:** Con +2", []],
  ["**Saving Throws:** Con 14", []],
])("a character's Constitution save is read if it is above their class's: %j", async (saves, bonus) => {
  expect((await read(`Class: Wizard 5\nINT 16\nCON 14\n\n${saves}`)).items("magic-con-save")).toEqual(bonus);
});

test.each([
  ["Class: Paladin 5\nCHA 18", 2],
  ["Class: Paladin 6\nCHA 18", 6],
  ["Class: Paladin 6\nCHA 8", 3],
  ["Class: Sorcerer 9\nCHA 18\nSaves: Con +4", 6],
])("the bonus to keep concentration of %j is %i", async (text, bonus) => {
  const { campaigns } = await openCampaign({ "Odo.md": `${text}\nCON 14` });
  const snapshot = await (await campaigns.of()).snapshot(Fields.of({ caster: "[[Odo]]" }));
  expect(sheetOf(snapshot.caster("[[Odo]]")).conSave).toBe(bonus);
});

describe("a spell's own save DC", () => {
  const CLERIC = "Class: Cleric 5\nINT 12\nWIS 18\nCHA 10\n## Spells\n- Bane\n- Command\n";

  test.each([
    "- Sleep (1/day, DC 12)",
    "### Racial spells (Intelligence)\n- Sleep",
    "### Racial spells (DC 12)\n- Sleep",
    "\nSpell save DC: 15\n### Racial spells (Intelligence)\n- Sleep",
    "### Magic Initiate\n**Spell Save DC:** 12\n#### 1st level\n- Sleep",
    "### Magic Initiate\n**Spell Save DC:** 12\n\n**1st level:** Sleep",
  ])("is for it alone in %j", async (more) => {
    expect(await saveDcs(CLERIC + more, "Bane", "Sleep")).toEqual(["15", "12"]);
  });

  test.each([
    "- Sleep (DC 14 Wis, 1/2 on a save)",
    "### Racial spells (Wis save)\n- Sleep",
    "- Sleep\n### Racial spells (Charisma)\n- Sleep (1/day)",
  ])("is not taken from %j", async (more) => expect(await saveDcs(CLERIC + more, "Sleep")).toEqual(["15"]));

  test("is not their only one, under a heading that speaks of feats", async () => {
    const text = "# Odo the Fey-Touched\nClass: Wizard 5\n## Feats & Spellcasting\nSpell save DC: 16";
    expect(await saveDcs(text, "Sleep")).toEqual(["16"]);
  });

  test("is not that of an ability with no score", async () => {
    const text = "Class: Cleric 5\nWIS 18\n## Spells\n- Bane\n### Racial spells (Charisma)\n- Sleep";
    expect(await saveDcs(text, "Sleep")).toEqual(["15"]);
  });

  test("is shown as not read if the properties list the spells", async () => {
    const text =
      "---\nclass: Cleric 5\nwis: 18\nspells: [Bane, Sleep]\n---\n## Magic Initiate\nSpell save DC: 12";
    expect((await read(text)).items("not-read")).toEqual([expect.stringContaining("save DC of a feat")]);
  });

  test("is not that of the first of two classes in a heading", async () => {
    const text = "Class: Cleric 1 / Wizard 5\nINT 18\nWIS 13\n## Cleric/Wizard spells\n- Bane\n- Fireball";
    expect(await saveDcs(text, "Bane", "Fireball")).toEqual(["12", "15"]);
  });

  test("is that of the class under whose heading it stands", async () => {
    const lists = "## Cleric spells\n- Detect Magic\n## Wizard spells\n- Hold Person";
    const text = `Class: Cleric 1 / Wizard 5\nINT 18\nWIS 13\n${lists}`;
    expect(await saveDcs(text, "Detect Magic", "Hold Person")).toEqual(["12", "15"]);
  });
});

test.each([
  ["char_class: Paladin 4\nchar_class2: Warlock 1", "Paladin 4 / Warlock 1", []],
  ["class: Paladin 4\nclass2: Warlock 1", "Paladin 4 ·", [expect.stringContaining("this line says Warlock")]],
])("a second class in %j is read, or else reported", async (classes, start, doubts) => {
  const { summary, problems } = await read(`---\n${classes}\ncha: 16\n---\n`);
  expect([summary.slice(0, start.length), problems]).toEqual([start, doubts]);
});

describe("a DC that is only mentioned", () => {
  const WIZARD = "Class: Wizard 5\nINT: 14\n\n## In a fight\n";
  const doubts = async (text) => (await read(WIZARD + text)).problems.filter((each) => each.includes("DC"));

  test.each([
    "- Fireball: 8d6 fire (Dex save DC 15 halves).\n- Hold Person: Wis save DC 15.",
    "- **Spellcasting** – Use Intelligence (mod +4) as your ability. Spell save DC 15, spell attack +7.",
  ])("is reported if it is not the 13 of their score and level: %j", async (text) => {
    expect(await doubts(text)).toEqual([expect.stringMatching(/speaks of DC 15, .* make 13/)]);
  });

  test.each([
    "- Fireball: Dex save DC 13.",
    "- Fireball: Dex save DC 15.\n- Hold Person: Wis save DC 13.",
    "- Breath Weapon: Dex save DC 15.",
    "## Magic items\n- Fireball: from a necklace, DC 15.",
  ])("is passed over in %j", async (text) => {
    expect(await doubts(text)).toEqual([]);
  });
});

test.each([
  ["Stats at level 9", [expect.stringContaining("under 'Stats at level 9', and is read as theirs today")]],
  ["Stats at level 5", []],
  ["Abilities (next increase at level 8)", []],
])("a 5th-level wizard's score under %s", async (heading, doubts) => {
  expect((await read(`Class: Wizard 5\n\n## ${heading}\nINT: 18`)).problems).toEqual(doubts);
});

test("a save DC beside an ability is not its score", async () => {
  const table =
    "| Class | Ability | Save DC | Attack |\n|-|-|-|-|\n| Bard | CHA | 14 | +6 |\n| Warlock | CHA | 14 | +6 |";
  const { items, problems } = await read(`Class: Bard 3 / Warlock 2\n\n${table}\n\nCHA: 17`);
  expect([items("cha"), problems]).toEqual([["17"], []]);
});
