import { describe, expect, test } from "vitest";
import { openCampaign } from "../support/open-campaign";
import { summary, tableOf } from "./cases";
import { read, vault } from "./open-caster";

const WIZARD = "Class: Wizard 5\nINT 16\n\n";

describe("a spell's name as it is remembered", () => {
  test.each([
    ["Healing Words", "Healing Word"],
    ["Pass without a Trace", "Pass without Trace"],
    ["Mage Armour", "Mage Armor"],
    ["Speak with the Dead", "Speak with Dead"],
    ["Protection from Good and Evil", "Protection from Evil and Good"],
    ["Lore/Spells/Cure Wounds.md", "Cure Wounds"],
  ])("%s is %s", async (typed, name) => {
    const { caster } = await vault("Odo", `---\nclass: Cleric 5\nwis: 16\nspells: [${typed}]\n---`);
    expect(caster).toMatchObject({ spells: [name], problems: [] });
  });

  test("a spell with a note of its own keeps its name", async () => {
    const own = { "Spells/Healing Words.md": "---\nlevel: 3\nschool: evocation\n---" };
    const { caster, campaign } = await vault("Odo", `${WIZARD}Spells: Healing Words`, own);
    expect(caster.spells).toEqual(["Healing Words"]);
    expect(await campaign.spell("Healing Words")).toMatchObject({ level: 3, classes: [] });
  });

  describe("a note with a source after its name", () => {
    const own = {
      "Spells/Frost Lance (homebrew).md": "---\nlevel: 2\nschool: evocation\nduration: 1 hour\n---",
    };
    const LINK = "[[Frost Lance (homebrew)|Frost Lance]]";

    test("is the spell on a sheet, and a request may still use the short name", async () => {
      const { caster, cast } = await vault("Odo", `${WIZARD}Spells: Sleep, ${LINK}`, own);
      expect(caster.spells).toEqual(["Sleep", "Frost Lance (homebrew)"]);
      expect((await cast("spell: Frost Lance; level: 2")).outcome).toBe("clean");
    });

    test("is paid for from a stat block's uses", async () => {
      const trait = `Challenge: 2\n\nSpellcasting. Its spellcasting ability is Wisdom (spell save DC 13).\n\n2/day: ${LINK}`;
      const { cast, resources } = await vault("Odo", trait, own);
      await cast("spell: Frost Lance (homebrew)");
      await cast("spell: Frost Lance; level: 2");
      expect(await resources()).toEqual({ "frost lance": 0 });
    });
  });

  test("a request and stock keep to the name that was typed", async () => {
    const { campaign, cast } = await vault("Odo", WIZARD);
    expect((await cast("spell: Mage Armour; level: 1; rules: rare")).outcome).toBe("clean");
    await campaign.stock("Odo", "Speak with the Dead", 3, { note: "Session.md" });
    expect((await campaign.state()).casters.Odo.components).toEqual({ "Speak with the Dead": 3 });
  });

  test.each(["Stone to Flesh", "Ball Lightning", "Shields"])("%s is no listed spell", async (name) => {
    const { caster } = await vault("Odo", `---\nclass: Wizard 5\nint: 16\nspells: [${name}]\n---`);
    expect(caster.spells).toEqual([name]);
  });

  test("it keeps its own level, whatever list it is in", async () => {
    const lists = "Cantrips: healing words\n1st level (2 slots): sleep";
    const { cast, resources } = await vault(
      "Odo",
      `**Challenge** 1\n**Spellcasting.** Int, DC 13.\n${lists}`,
    );
    await cast("spell: Healing Word");
    expect(await resources()).toEqual({ "slot 1": 1 });
  });

  test("its pool is counted under the name that was typed", async () => {
    const { cast, resources } = await vault(
      "Odo",
      "**Challenge** 1\n**Spellcasting.** Int, DC 13.\n2/day: misty steps",
    );
    await cast("spell: Misty Step");
    await cast("spell: Misty Steps");
    expect(await resources()).toEqual({ "misty steps": 0 });
  });

  test.each([
    ["---\nclass: Wizard 5\nint: 16\nspells: Sleep and Web\n---", "Is a comma missing after Sleep?"],
    [`${WIZARD}## Spells\n### 3rd level\n- Tounges`, "Did you mean Tongues?"],
  ])("a slip is reported: %j", async (text, hint) => {
    expect((await read(text)).problems).toEqual([expect.stringContaining(hint)]);
  });
});

describe("a character's spells", () => {
  test.each([
    ["links to headings", "- [[Tome#Sleep]]\n- [[Web#Effect]]\n- [[Tome#Moth Dust]]"],
    ["embeds of headings", "- Sleep\n\n![[Tome#Web]]\n\n- Moth Dust"],
    ["headings", "### Sleep\nThey doze.\n### Web\nIt sticks.\n### Moth Dust\nIt itches."],
    ["bold names", "**Sleep** (1st): they doze\n**Web** (2nd): it sticks\n**Moth Dust** (2nd): it itches"],
    ["levels before dashes", "Level 1 - Sleep\n2nd level – Web, Blur, Moth Dust"],
    ["numbers with brackets", "1) Sleep\n2) Web\n3) Moth Dust"],
    ["a book's own name", "### Odo's Grimoire\nx (C) Sleep\no (C) Web\nx (C) Moth Dust"],
    [
      "folded blocks",
      ["Sleep", "Web", "Moth Dust"]
        .map((name) => `<details><summary>${name}</summary>It works.</details>`)
        .join("\n"),
    ],
  ])("are read from %s", async (_, list) => {
    const { caster } = await vault("Odo", `${WIZARD}## Spells\n${list}`);
    expect(caster.spells.filter((name) => name !== "Blur").sort()).toEqual(["Moth Dust", "Sleep", "Web"]);
  });

  test.each([
    ["## Spells\n[[Sleep]] - [[Web]] - [[Blur]]", ["Sleep", "Web", "Blur"]],
    ["## Spells\n- Sleep - light sleepers wake", ["Sleep"]],
    ["## Feats and Spells\n- Sleep\n- Web\n- Lucky", ["Sleep", "Web"]],
    ["## Spells\n**Sleep** (a spell): they doze, deeply\n**Web** (a spell): sticky", ["Sleep", "Web"]],
    [
      "## Level 2\n- **Fighting Style** - a gift\n- **Sleep** - zz\n- **Grease** - slick",
      ["Sleep", "Grease"],
    ],
    ["## Gifts\n- **Misty Step** - a hop\n- **Fear** - crowds", ["Misty Step"]],
    ["## Gifts\n- **Plane Shift** - one day", []],
    ["## Spells\n- Blur from Fey Blood\n- Protection from Energy", ["Blur", "Protection from Energy"]],
    [
      "- Drow Magic:\n  - Dancing Lights\n  - Darkness\n- Wild Magic:\n  - Surge",
      ["Dancing Lights", "Darkness"],
    ],
    ["Cantrips:\nfire bolt\nlight", ["Fire Bolt", "Light"]],
    ["**Spells** (DC 13): sleep, web", ["Sleep", "Web"]],
    ["## Spells\n- [[Snare#Effect]]\n\nSee [[Snare#Range]].", ["Snare"]],
    ["## Spells\n- **Focus:** an orb\n- **Shield:** a ward\n- **Sleep:** a doze", ["Shield", "Sleep"]],
    ["## Enemy magic\n- Fireball\n- Web", []],
    ["**Resistant to magic:** Sleep, Charm Person", []],
    ["## Active effects\n- **Mage Armor:** from Mira", []],
    ["## Backstory\n- **Misty Step** - her mother's trick", []],
    [
      "```stats\nitems:\n  - label: Spells Prepared\n    value: 2\n    sublabel: Sleep, Web\n```",
      ["Sleep", "Web"],
    ],
    ["Features:\n- [[Dark Vision]]\n- [[Minor Illusion]]", ["Minor Illusion"]],
  ])("%j has %j", async (text, spells) => {
    expect((await vault("Odo", WIZARD + text)).caster.spells).toEqual(spells);
  });

  test("a description does not prepare a spell", async () => {
    const text = "---\nclass: Wizard 5\nint: 16\nprepared: [Shield]\n---\n## Lore\n- **Misty Step** - a hop";
    await expect((await vault("Odo", text)).cast("spell: Misty Step")).rejects.toThrow(/Misty Step/);
  });

  test("one may be cast at will, with no brackets", async () => {
    expect((await read(`${WIZARD}## Spells\n- Alarm *at will*`)).items("magic-pools")).toEqual([
      "Alarm: at will",
    ]);
  });

  test("invocations may be headings of one note", async () => {
    const list = "## Invocations\n[[Invocations#Armor of Shadows]]";
    expect((await read(`Class: Warlock 3\nCHA 16\n${list}`)).items("magic-pools")).toEqual([
      "Mage Armor: at will",
    ]);
  });
});

describe("a sheet", () => {
  test.each([
    "Class: Wizard\nHit Dice: 5d6\nINT 16",
    "Class: Wizard (moon — homebrew/playtest, to confirm)\nLevel: 5\nINT 16",
    "Class: Wizard 5\n# Skills\nArcana: 6\n\nAbility Scores (point buy):\n- Intelligence: 16",
    "Class: Wizard 5\n## Ability Modifiers\nSTR 8, DEX 14, INT 16",
    "Class: Wizard 5\nINT 16\nMulticlass: Artificer at level 6",
    "Class: Wizard 5\nINT 16\n## Plans\nMulticlass: Artificer 3",
    "Class: [[Wizard#Light]] 5\nINT 16",
    "Class: Wizard; Level: 5; INT: 16",
    "Class: [[Classes#Wizard]]\nLevel: 5/20\n16 INT",
    '---\nclass: "[[Classes#Wizard]]"\nlevel: 5\n---\n8 STR, 14 DEX, 16 INT',
    "Class: Wizard\nLevel: ~~4~~ 5\nINT: ~~14~~ 16",
    "Class: Wizard\nLevel: 5 - 6,500 XP\nIntelligence (+3): 16",
    "Class: Wizard\nLv. 5\n**INT (16)** +3",
    "| Class | Level |\n|-|-|\n| Wizard | 5 |\n\nINT 16\n\n## Modifiers\nInt:: 3",
  ])("is a Wizard 5 with +3 in %j", async (text) => {
    expect((await vault("Odo", text)).caster).toMatchObject({
      classes: { wizard: 5 },
      modifier: 3,
      problems: [],
    });
  });

  test.each([
    "Class: Fighter/Wizard\nLevel: 1/4",
    "Class: Fighter / Wizard 1/4",
    "Class: Wizard 4 / Fighter 1\nMulticlass: Fighter 1",
    "Class: Wizard 4\nMulticlass: Fighter 1",
    "Class 1: Wizard\nLevel 1: 4\nClass 2: Fighter\nLevel 2: 1",
  ])("has two classes in %j", async (text) => {
    expect((await vault("Odo", `${text}\nINT 16`)).caster.classes).toEqual({ fighter: 1, wizard: 4 });
  });

  test.each([
    "Class: Rogue 5\nRoguish Archetype: Arcane Trickster",
    "# Odo\n## Elf - Rogue (Arcane Trickster)\nLevel: 5",
  ])("casts by its subclass in %j", async (text) => {
    expect((await read(`${text}\nINT 16`)).summary).toMatch(/^Arcane Trickster 5 .* 1st: 3$/);
  });

  test.each([
    ["Class: Wizard 5\nINT 15 (+3)", "It gives int as 15, and its modifier as +3."],
    ["Class: Wizard 5\nINT 15+1", "It gives int as 15, and its modifier as +1."],
    ["---\nclass: Wizard 4\nclass2: Cleric 1\nint: 16\n---", "this line says Cleric"],
  ])("is doubted in %j", async (text, doubt) => {
    expect((await read(text)).problems).toEqual([expect.stringContaining(doubt)]);
  });

  test.each(["Hit Dice: 1d6", "Hit Dice: 5d8\nChallenge: 2"])("has no level from %j", async (text) => {
    expect((await read(`Class: Wizard\nINT 16\n${text}`)).items("level")).toEqual([]);
  });

  test("its title may stand under many inline fields", async () => {
    const fields = [..."abcdefghijk"].map((key) => `${key}:: 1\n`).join("");
    expect((await read(`${fields}level:: 5\nint:: 16\n\nHill Gnome Wizard`)).summary).toMatch(/^Wizard 5 /);
  });

  test("a wrong modifier that it does not cast by is no doubt", async () => {
    expect((await read(`${WIZARD}WIS 15 (+3)`)).problems).toEqual([]);
  });
});

describe("a stat block", () => {
  const BLOCK = "**Challenge** 3\nSTR 10, DEX 12, INT 16\n\n";
  const TRAIT = `${BLOCK}**Spellcasting.** Odo is a 3rd-level spellcaster. His spellcasting ability is Intelligence (spell save DC 13).\n`;

  test.each([
    "Lvl 1 x4: shield, sleep\nLvl 2 x2: web",
    "1st level, 4 slots: shield, sleep\n2nd level, 2 slots: web",
    "4 1st-level slots: shield, sleep\n2 2nd-level slots: web",
    "1st level (3/4): shield, sleep\n2nd level (0/2): web",
    "1st level (four slots): shield, sleep\n2nd level (two slots): web",
    "1st level (4 slots): [[Tome#Shield]], [[Tome#Sleep]]\n2nd level (2 slots): web",
    "1st level (4 slots):\nshield\nsleep\n\n2nd level (2 slots):\nweb\n\nActions",
    "#### 1st level (4 slots)\n[[Shield]]\n\n[[Sleep]]\n#### 2nd level (2 slots)\n![[Web]]",
  ])("has its slots and spells in %j", async (lists) => {
    const { caster, resources } = await vault("Odo", TRAIT + lists);
    expect(caster).toMatchObject({ spells: ["Shield", "Sleep", "Web"], problems: [] });
    expect(await resources()).toEqual({ "slot 1": 4, "slot 2": 2 });
  });

  test.each([
    "**Psionics.** Odo casts these, using Intelligence (save DC 13):\nAt will: light\n2/day: sleep",
    "### Spells\nDC 13, +5 to hit, Int\n- At will: light\n- 2/day: sleep",
    "**Spellcasting** DC 13, Int. At will—light; 2/day—sleep",
    "**Spellcasting.** Int, DC 13.\n- Light\n- Sleep (2/day)",
    "**Spellcasting.** Int, DC 13.\n- **Light.** He glows.\n- **Sleep (2/day).** They doze.",
  ])("has its numbers and uses in %j", async (trait) => {
    const { caster, resources } = await vault("Odo", BLOCK + trait);
    expect(caster).toMatchObject({ ability: "int", saveDc: 13, spells: ["Light", "Sleep"], problems: [] });
    expect(await resources()).toEqual({ sleep: 2 });
  });

  test.each(["He has the following spells prepared: shield, sleep.", "- Shield\n- Sleep"])(
    "casts nothing at will, and lacks slots, in %j",
    async (list) => {
      const { items, problems } = await read(TRAIT + list);
      expect([...items("spells"), ...items("always-prepared")]).toEqual(["Shield", "Sleep"]);
      expect([items("magic-pools"), problems]).toEqual([[], [expect.stringContaining("no slots")]]);
    },
  );

  test("a caster's attack with a cantrip's name is that cantrip", async () => {
    const attack = "\n\n## Actions\n- Fire Bolt: +5 to hit. Hit: 5 (1d10) fire damage.";
    const spellsOf = async (text) => (await vault("Odo", text + attack)).caster.spells;
    expect(await spellsOf(`${TRAIT}1st level (4 slots): sleep`)).toEqual(["Sleep", "Fire Bolt"]);
    expect(await spellsOf(BLOCK)).toEqual([]);
  });

  test("a trait's own uses count, though it has a level", async () => {
    const trait =
      "**Gift (Recharges after a Long Rest).** As a 5th-level spellcaster (DC 13), it can cast Fly.";
    expect((await read(BLOCK + trait)).items("magic-pools")).toEqual(["Fly: 1, long rest"]);
  });

  test("a line under its bullets is no spell", async () => {
    const { caster } = await vault("Odo", `${TRAIT}1/day each:\n- Fly\n- Blur\nKeen Smell`);
    expect(caster.spells).toEqual(["Fly", "Blur"]);
  });

  test("its level may be a caster level", async () => {
    const { items } = await read(
      `${BLOCK}**Spellcasting.** Caster level 5, Int, DC 13.\n1st (4 slots): sleep`,
    );
    expect(items("level")).toEqual(["5"]);
  });
});

test.each([
  "2nd level | Illusion | 1 action | 60 ft | V, S, M (a moth) | Concentration, 1 minute",
  "Spell LV: 2\nSchool: Illusion\nCasting: 1 action\nComps: V, S, M (a moth)\nDuration: 1 minute (C)",
  "Illusion spell of the 2nd level\nAction: 1 action\nRequires: V, M (a moth)\nDuration: [[Rules#Concentration]], 1 minute",
  "#spell #lvl2\n- Casting time 1 action\n- Components V S M (a moth)\n- Duration 1 minute, concentration",
  "2nd-level illusion | 1 action\n**Casting Time:** 1 minute\n**Material:**\na moth\n**Duration** (Concentration): 1 hour",
  "---\nbase_level: 2\ncast_time: Action\nconc: true\nmat_comp_desc: a moth\n---",
])("a spell is read in %j", async (text) => {
  const { campaign } = await openCampaign({ "Moth Dust.md": text });
  const facts = { level: 2, material: "a moth", concentration: true, problems: [] };
  expect(await campaign.spell("[[Moth Dust]]")).toMatchObject(facts);
});

test("a spell's own label gives its school, whatever words follow its level", async () => {
  const text = "---\nlevel: Cantrip Spell Table\nschool: Illusion\ncasting_time: 1 action\n---";
  expect((await read(text)).items("school")).toEqual(["illusion"]);
});

test("a semicolon in brackets does not end a material", async () => {
  const text = "2nd-level illusion\nCasting Time: 1 action\nComponents: V, M (a ruby; Cost: 50 gp)";
  expect((await read(text)).items("material")).toEqual(["a ruby; Cost: 50 gp"]);
});

describe("a table", () => {
  const FACES = [1, 2, 3, 4, 5, 6];
  const grid = (corner) =>
    `${corner}|${FACES.join("|")}\n-|-|-|-|-|-|-\n${FACES.map((a) => `${a}|${FACES.map((b) => `Omen ${a}${b}`).join("|")}`).join("\n")}`;
  const columns = `|d6|d6|Omen|\n|-|-|-|\n${FACES.flatMap((a) => FACES.map((b) => `|${b === 1 ? a : " "}|${b}|Omen ${a}${b}|`)).join("\n")}`;

  test.each([
    ["a grid under d66", grid("d66")],
    ["a grid under 2d6", grid("2d6")],
    ["a column for each die", columns],
  ])("is a d66 as %s", (_, text) => {
    const rows = summary(tableOf(text));
    expect([rows.length, rows[0], rows[1], rows[8], rows[36]]).toEqual([
      37,
      "d36",
      "1 Omen 11",
      "8 Omen 22",
      "36 Omen 66",
    ]);
  });

  test.each([
    ["You turn blue till dawn.", "You turn blue", "dawn"],
    ["You turn blue 'til the next long rest.", "You turn blue", "long rest"],
    ["You shrink (duration 10 min).", "You shrink", 600],
    ["You sleep for 1-4 hours.", "You sleep for 1-4 hours", "cleared"],
    ["You are deaf for 2 turns.", "You are deaf for 2 turns", "cleared"],
  ])("begins an effect with %j", (row, name, until) => {
    expect(tableOf(`d2|Slip\n-|-\n1-2|${row}`).rows[0].lasts).toMatchObject([{ name, timing: { until } }]);
  });

  test("a header's span stands for a row that counts turns", () => {
    const { rows } = tableOf("d2|Slip (lasts 1 minute)\n-|-\n1-2|You spin for 2 turns.");
    expect(rows[0].lasts).toMatchObject([{ timing: { until: 60 } }]);
  });

  test.each(["Coins vanish from the till tonight.", "Farmers till their fields."])(
    "begins none with %j",
    (row) => {
      expect(tableOf(`d2|Slip\n-|-\n1-2|${row}`).rows[0].lasts).toBeUndefined();
    },
  );
});

test.each([
  ["STR: 8 DEX: 13 + 1 = 14 CON: 12 INT: 15 + 2 = 17 WIS: 10 CHA: 10"],
  ["| Ability | Base | Bonus | Total |\n|-|-|-|-|\n| Int | 15 | +2 Background | 17 |\n| Wis | 9 | — | 9 |"],
])("a score that shows its working is its total: %s", async (scores) => {
  expect((await read(`Class: Wizard 5\n\n${scores}`)).items("int")).toEqual(["17"]);
});

describe("a sheet with tabs", () => {
  test("has them for the colons of its class, level and lists", async () => {
    const text =
      "Class\tWizard\nLevel\t5\nINT\t16\n\n## Spells\nCantrips\tLight, Mending\n1st\tShield, Sleep";
    const { items, problems } = await read(text);
    expect(["class", "level", "int", "cantrips", "spells"].map(items)).toEqual([
      ["Wizard"],
      ["5"],
      ["16"],
      ["Light", "Mending"],
      ["Shield", "Sleep"],
    ]);
    expect(problems).toEqual([]);
  });

  test("has a score that its modifier and its skills follow", async () => {
    const { items } = await read("Class: Wizard 5\n\nINT\t16    +3\tArcana, History, Investigation");
    expect(items("int")).toEqual(["16"]);
  });

  test("has none in a sentence that opens with one", async () => {
    const { items } = await read("Class: Wizard 5\n- INT 19 (+4) when attuned to the circlet\n\nINT 16");
    expect(items("int")).toEqual(["16"]);
  });

  test("keeps spells that they set in columns", async () => {
    const { items } = await read("Class: Wizard 5\n## Spells\nShield\tSleep\nAlarm\tMage Armor");
    expect(items("spells")).toEqual(["Shield", "Sleep", "Alarm", "Mage Armor"]);
  });
});

describe("what is struck out", () => {
  test("gives way to a figure after an arrow", async () => {
    const { caster } = await vault("Odo", "Class: Wizard\nLevel: ~~4~~ → 5\nINT 16");
    expect(caster).toMatchObject({ classes: { wizard: 5 }, problems: [] });
  });

  test("is not pointed out if it is only a spell's dice", async () => {
    const { items } = await read("Class: Wizard 5\nINT 16\n## Spells\n- Sleep (~~5d8~~ 7d8)\n- Web");
    expect([items("spells"), items("not-read")]).toEqual([["Sleep", "Web"], []]);
  });

  test("is still a spell of theirs, and is pointed out", async () => {
    const { facts, items } = await read("Class: Wizard 5\nINT 16\n## Spells\n- Shield\n- ~~Sleep~~");
    expect(items("spells")).toEqual(["Shield", "Sleep"]);
    expect(facts.filter(({ key }) => key === "not-read")).toMatchObject([{ line: 5 }]);
  });
});

test.each(["Race: Elf Class: Wizard 5", "Summary: Race: Elf, Class: Wizard, Level: 5"])(
  "labels that run together are parted in %j",
  async (line) => {
    const { caster } = await vault("Odo", `${line}\nINT 16`);
    expect(caster).toMatchObject({ classes: { wizard: 5 }, problems: [] });
  },
);

test("a warlock with a level and no scores has the spell of an invocation", async () => {
  const { items } = await read("Class: Warlock\nLevel: 2\n\n## Invocations\n- Armor of Shadows");
  expect(items("magic-pools")).toEqual(["Mage Armor: at will"]);
});

test.each([
  "Class: Wizard Level: 5",
  "Name: Odo, Exhaustion Level: 1\nClass: Wizard\nLevel: 5",
  "Level 5 wizard\n\nMentor: Name: Vex, Class: Wizard, Level: 12",
])("no other level is taken from a line of labels in %j", async (text) => {
  expect((await vault("Odo", `${text}\nINT 16`)).caster.classes).toEqual({ wizard: 5 });
});

describe("a spell in bold is an item of its list", () => {
  test.each([
    "**Spells:** Sleep, **Shield** (reaction), Web",
    "**Spells:** Sleep, Shield, **Web** (1 hour)",
    "## Spells\n- **Sleep** (5d8), teleport 30 ft\n- Shield\n- Web",
  ])("in %j", async (text) => {
    expect((await vault("Odo", WIZARD + text)).caster.spells).toEqual(["Sleep", "Shield", "Web"]);
  });

  test("in a stat block", async () => {
    const trait = "**Spellcasting.** Its spellcasting ability is Wisdom (spell save DC 13).";
    const list = "**1st level (4 slots):** bless, **Command** (one word), sanctuary";
    const { items, problems } = await read(`**Challenge** 2\n\n${trait}\n\n${list}`);
    expect([items("spells"), problems]).toEqual([["Bless", "Command", "Sanctuary"], []]);
  });

  test("and a label after a comma is still a label", async () => {
    const { caster } = await vault("Odo", "**Class:** Wizard, **Level** 5 (milestone), **INT** 16 (+3)");
    expect(caster).toMatchObject({ classes: { wizard: 5 }, saveDc: 14 });
  });
});

test.each([
  "**Attacks:** Dagger +5 (1d4+2), **Fire Bolt** +6 (2d10)",
  "## Actions\n| Name | Hit | Damage |\n|-|-|-|\n| Dagger | +5 | 1d4+2 |\n| Fire Bolt | +6 | 2d10 |",
])("a cantrip among attacks is theirs in %j", async (attacks) => {
  const { items } = await read(`${WIZARD}Spells: Sleep, Web\n\n${attacks}`);
  expect(items("always-prepared")).toEqual(["Fire Bolt"]);
});

test("an unknown link that stands alone under a level is shown as not read", async () => {
  const { facts } = await read(`${WIZARD}## Spells\n### Level 1\n[[Sleep]]\n### Level 2\n[[Moth Lantern]]`);
  expect(facts.filter(({ key }) => key === "not-read")).toMatchObject([{ line: 8 }]);
});

describe("a class as the label of its level", () => {
  test("counts beside a species", async () => {
    const { caster } = await vault("Odo", "Rogue: 3\nBard: 2\nRace: Gnome\nCHA 16");
    expect(caster.classes).toEqual({ rogue: 3, bard: 2 });
  });

  test("and may otherwise count people", async () => {
    expect((await vault("Odo", "Rogue: 3\nBard: 2\nCHA 16")).caster.classes).toEqual({});
  });
});

describe("a tag in a list in YAML", () => {
  const sheet = (spells: string) => `---\nclass: Wizard 5\nint: 16\nspells: ${spells}\n---`;

  test("begins a comment, which is reported", async () => {
    const { problems } = await read(sheet("Alarm #ritual, Web"));
    expect(problems).toEqual([expect.stringContaining("From #ritual on")]);
  });

  test("is reported in a stat block too", async () => {
    const block =
      "name: Odo\ncr: 2\nspells:\n  - It casts with Wisdom (spell save DC 13)\n  - At will: alarm #ritual, web";
    const { problems } = await read("```statblock\n" + block + "\n```");
    expect(problems).toContainEqual(expect.stringContaining("From #ritual on"));
  });

  test.each([
    "Alarm, Web # ask Sam, later",
    "Alarm, Web #todo",
    "Alarm, Web #was Sleep, until May",
    "[Alarm, Web]\nmotto: 'Be #bold, be brief'",
  ])("loses nothing in %j", async (spells) => expect((await read(sheet(spells))).problems).toEqual([]));
});

test("the sides of a d66's grid may be ranges", () => {
  const table = tableOf("| 2d6 | 1-2 | 3–6 |\n|-|-|-|\n| 1-5 | Ash | Elm |\n| 6 | Oak | Yew |");
  const rows = summary(table);
  expect([...rows.slice(0, 4), ...rows.slice(-2)]).toEqual([
    "d36",
    "1-2 Ash",
    "3-6 Elm",
    "7-8 Ash",
    "31-32 Oak",
    "33-36 Yew",
  ]);
});

test("a comment that opens both of its lines with its marks hides no more than those", async () => {
  const { summary } = await read(
    "Class: Wizard 1\n\n%% Needs a plugin\n%% Ask Sam for it %%\n\nINT 16\n\n%% End %%",
  );
  expect(summary).toContain("save DC 13");
});

test("a count of spells to prepare each day is no count of their uses", async () => {
  const { items } = await read(
    "Class: Wizard 1\nINT 16\n## Spellcasting\n- **Spellbook (prepared 4/day):**\n  - Shield\n  - Sleep",
  );
  expect([items("spells"), items("magic-pools")]).toEqual([["Shield", "Sleep"], []]);
});
