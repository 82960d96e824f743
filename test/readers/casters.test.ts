import { describe, expect, test } from "vitest";
import { readingOf } from "../../src/campaign/reports/reading";
import { planIn } from "../../src/campaign/state/plan";
import { readRequest } from "../../src/markdown/request";
import { openCampaign } from "../support/open-campaign";
import { note, read, vault } from "./open-caster";

describe("the sample notes", () => {
  test.each([
    [
      "npc-statblock-spellcasting",
      { classes: { wizard: 3 }, ability: "int", modifier: 3, saveDc: 13 },
      [4, 2],
    ],
    ["fen-hag-xyz", { ability: "wis", modifier: 3 }, []],
    ["npc-body-scores", { ability: "int", modifier: 3 }, [4, 3]],
    ["pc-body-fields", { classes: { cleric: 3 }, ability: "wis", modifier: 3 }, [4, 2]],
    ["pc-beyond-import", { classes: { sorcerer: 5 }, ability: "cha", modifier: 4 }, [4, 3, 2]],
    ["pc-bonus-properties", { ability: "wis", modifier: 3 }, [3]],
    ["pc-artificer", { modifier: 3 }, [4, 3]],
  ])("%s", async (name, facts, slots) => {
    const { caster, resources } = await vault(name);
    expect(caster).toMatchObject({ ...facts, problems: [] });
    const counts = Object.entries(await resources()).filter(([key]) => key.startsWith("slot"));
    expect(counts.map(([, count]) => count)).toEqual(slots);
  });

  test("a misspelt class is named, and the other's slots count", async () => {
    const { caster, resources, cast } = await vault("pc-misspelt-class");
    expect(caster.problems.join()).toContain("Rouge");
    expect(await resources()).toEqual({ "slot 1": 3 });
    await expect(cast("spell: Wish")).rejects.toThrow("no slot");
  });

  test("cantrips and always-prepared spells that are listed apart can be cast", async () => {
    const { cast } = await vault("pc-cantrips-apart");
    for (const spell of ["Guidance", "Cure Wounds"])
      expect((await cast(`spell: ${spell}`)).outcome).toBe("clean");
  });

  test("an at-will spell spends no slot", async () => {
    const { cast, resources } = await vault("pc-at-will");
    await cast("spell: Disguise Self");
    expect(await resources()).toMatchObject({ "slot 1": 4 });
  });

  test("a ritual above the caster's level is warned of", async () => {
    const { cast } = await vault("pc-ritual-too-high");
    await expect(cast("spell: Water Breathing; ritual: yes")).rejects.toThrow(/3rd|level 3/);
  });
});

describe("one stat block in each form", () => {
  const INTRO =
    "Odo is a 3rd-level spellcaster. His spellcasting ability is Wisdom (spell save DC 13, +5 to hit). He has the following cleric spells prepared:";
  const LISTS = [
    "Cantrips (at will): light",
    "1st level (4 slots): bless, command",
    "2nd level (2 slots): aid",
  ];
  const SCORES =
    "| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n| 9 (−1) | 12 (+1) | 11 (+0) | 10 (+0) | 16 (+3) | 10 (+0) |";
  const MARKDOWN = `${SCORES}\n\n- **Challenge** 2 (450 XP)\n\n***Spellcasting.*** ${INTRO}\n\n${LISTS.join("\n\n")}\n\n### Actions\n***Mace.*** One target.`;
  const YAML = `name: Odo (XMM)\nstats: [9, 12, 11, 10, 16, 10]\ncr: 2\nspells:\n  - "${INTRO}"\n  - ${LISTS.join("\n  - ")}`;

  test.each([
    ["plain Markdown", `# Odo\n${MARKDOWN}`],
    ["a callout", `> [!statblock] Odo\n${MARKDOWN.replace(/^/gm, "> ")}`],
    ["an admonition", `\`\`\`ad-statblock\ntitle: Odo\n${MARKDOWN}\n\`\`\``],
    [
      "a Fantasy Statblocks block",
      `\`\`\`statblock\nimage: [[odo.png]]\n${YAML.replace("bless, command", "[[Bless]], [[Command]]")}\n\`\`\``,
    ],
    ["properties", `---\nstatblock: true\n${YAML}\n---`],
    ["a block under its kind's name", `\`\`\`statblock\n${YAML.replace("Odo (XMM)", "Acolyte")}\n\`\`\``],
    ["a block whose sentence YAML takes for a key", `\`\`\`statblock\n${YAML.replaceAll('"', "")}\n\`\`\``],
    [
      "a bullet for each spell",
      `${SCORES}\n\n## Spellcasting\n${INTRO}\n\n**Cantrips (at will)**\n- light\n\nHe saves these for the dead.\n\n### 1st level (4)\n- bless\n- command\n\n2nd level (2 slots):\naid`,
    ],
    ["one paragraph", `${SCORES}\n\n**Spellcasting.** ${INTRO} ${LISTS.join("; ")}.`],
    [
      "text pasted from a page",
      `Odo\nSTR\n9 (-1)\nWIS\n16 (+3)\nChallenge 2 (450 XP)\nSpellcasting. ${INTRO.replace("ability is", "ability\nis")}\n${LISTS.join("\n").replace("bless, ", "bless,\n")}`,
    ],
    ["a plain fence", `\`\`\`\n${MARKDOWN.replaceAll("*", "")}\n\`\`\``],
    [
      "labels with no colon",
      `${SCORES}\n\n**Spellcasting.** ${INTRO} **Cantrips (at will).** light. **1st level (4 slots)** bless, command. **2nd level (2 slots).** aid.`,
    ],
    ["a sentence under its lists", `${SCORES}\n\n***Spellcasting.*** ${LISTS.join("\n\n")}\n\n${INTRO}`],
    ["a terse wording", `${SCORES}\n\n**Spellcasting.** 3rd-level cleric (WIS, DC 13):\n${LISTS.join("\n")}`],
    [
      "lists in traits with no name",
      `\`\`\`statblock\nstats: [9, 12, 11, 10, 16, 10]\ntraits:\n  - name: Spellcasting.\n    desc: "${INTRO}"\n${LISTS.map((list) => `  - name:\n    desc: "${list}"\n`).join("")}\`\`\``,
    ],
    ["an export's tags", MARKDOWN.replace("DC 13", "{@dc 13}").replace("bless", "{@spell bless|PHB}")],
    ["a list with footnote marks", MARKDOWN.replace("bless", "bless<sup>A</sup>")],
    [
      "a YAML list for a level",
      `\`\`\`statblock\n${YAML.replace("bless, command", "[bless, command]")}\n\`\`\``,
    ],
    [
      "a block beside a variant",
      `> [!note] Variant: Bishop\n> ### Spellcasting\n> At will: fly\n\n${MARKDOWN}`,
    ],
    ["a block below a callout about a pet", `> [!tip] Familiar\n> An owl.\n\n${MARKDOWN}`],
    ["a slip in the ability", MARKDOWN.replace("is Wisdom", "is Wisdon")],
    [
      "levels cut short",
      `${SCORES}\n\n**Spellcasting.** ${INTRO} - ${LISTS.join(" - ").replaceAll("level", "lvl")}`,
    ],
    [
      "a block under the full name",
      `Class: Cleric\nCurr Level: 3\n\`\`\`statblock\n${YAML.replace("(XMM)", "of the Mill").replace("is a 3rd-level spellcaster", "prays")}\n\`\`\``,
    ],
    [
      "an export's nested lists",
      `---\nstats: [9, 12, 11, 10, 16, 10]\nspellcasting:\n  - name: Spellcasting\n    headerEntries: ["${INTRO}"]\n    spells:\n      0: { spells: [light] }\n      1: { slots: 4, spells: [bless, command] }\n      2: { slots: 2, spells: [aid] }\n---`,
    ],
    [
      "lists under a key of their own",
      `---\nstats: [9, 12, 11, 10, 16, 10]\nactions:\n  - [Spellcasting, ${INTRO.slice(0, -1)}]\nlists: ${JSON.stringify(LISTS)}\n---`,
    ],
    ["levels in words", MARKDOWN.replace("3rd-level", "third-level").replace("1st level", "First level")],
    ["boxes for slots", MARKDOWN.replace("(4 slots)", "O O O O").replace("(2 slots)", "[2 slots]")],
    [
      "a table of levels",
      `${SCORES}\n\n## Spellcasting\n${INTRO}\n\n| Level | Slots | Spells |\n|-|-|-|\n| Cantrips | - | light |\n| 1st | 4 | bless, command |\n| 2nd | 2 | aid |`,
    ],
    ["a block in a comment", `---\nstatblock: inline\n---\n%%\n\`\`\`statblock\n${YAML}\n\`\`\`\n%%`],
    ["the name of another note's", "```statblock\nmonster: Acolyte\nname: Odo\n```"],
    ["an embed", "The miller's brother.\n\n![[Acolyte#^statblock]]"],
  ])("%s", async (_, text) => {
    const { caster, resources } = await vault("Odo", text, { "Acolyte.md": MARKDOWN });
    expect(caster).toMatchObject({
      classes: { cleric: 3 },
      ability: "wis",
      modifier: 3,
      saveDc: 13,
      problems: [],
    });
    expect([...caster.spells].sort()).toEqual(["Aid", "Bless", "Command", "Light"]);
    expect(await resources()).toEqual({ "slot 1": 4, "slot 2": 2 });
  });

  test.each([
    [
      "two that cast",
      `## Odo the Elder\n${MARKDOWN}\n## Odo the Younger\n${MARKDOWN}`,
      /several stat blocks, and Odo the Elder/,
    ],
    ["only a variant that casts", `${SCORES}\n\n**CR** 2\n## Variant: Priest\n${MARKDOWN}`, /Only a variant/],
    [
      "broken properties",
      `---\naliases: ["Odo "the Grey""]\n---\n${MARKDOWN}`,
      /^Only its stat block is read/,
    ],
    ["a period that no rest has", MARKDOWN.replace("2nd level (2 slots)", "1/week"), /under '1\/week'/],
    ["a slip in a spell", MARKDOWN.replace("command", "sanctuery"), /Did you mean Sanctuary/],
    [
      "no class and no slots",
      `${SCORES}\n\n**Spellcasting.** A 3rd level spellcaster (Wisdom, DC 13)\n1st: bless`,
      /no class and no slots/,
    ],
    ["a kind that has no note", "```statblock\nmonster: Bishop\n```", /based on Bishop/],
    ["broken YAML", "```statblock\nstats: [9,\n```", /not valid YAML/],
    [
      "an unknown wording",
      `${SCORES}\n\n**CR** 2\n\n***Spellcasting.*** Whatever his god allows.`,
      /not in a wording/,
    ],
  ])("is in doubt with %s", async (_, text, problem) => {
    expect((await vault("Odo", text)).caster.problems.join()).toMatch(problem);
  });

  test("a block whose name is a slip for the note's is its own", async () => {
    const block = "```statblock\nname: Odo Millar\nstats: [9, 12, 11, 10, 16, 10]\n```";
    expect((await vault("Odo Miller", `Class: Cleric 3\n${block}`)).caster.modifier).toBe(3);
  });

  test.each([
    ["before each list", `Save DC 14\n  - ${LISTS.join("\n  - ")}`],
    ["on a line of their own", "4 lvl1, 2 lvl2 slots\n  - Bless"],
  ])("beside a class with no level, the slots are those stated %s", async (_, spells) => {
    const { resources, caster } = await vault(
      "Odo",
      `Class: Cleric\n\`\`\`statblock\nname: Odo\nspells:\n  - ${spells}\n\`\`\``,
    );
    expect(await resources()).toEqual({ "slot 1": 4, "slot 2": 2 });
    expect(caster.problems.join()).toContain("The level in Cleric is missing.");
  });

  test.each([
    ["a sheet", "Class: Cleric 5\nWIS 16\n**Spells:** Bless, Daylight Remove Curse"],
    ["a stat block", `${SCORES}\n\n**Spellcasting.** ${INTRO}\n3rd level (2 slots): Daylight Remove Curse`],
  ])("two spells with no comma between them are both read on %s", async (_, text) => {
    const { spells } = (await vault("Odo", text)).caster;
    expect(spells).toEqual(expect.arrayContaining(["Daylight", "Remove Curse"]));
  });

  test("in a property they are reported", async () => {
    const { caster } = await vault("Odo", "---\nclass: Cleric 5\nspells: [Daylight Remove Curse]\n---");
    expect(caster.problems.join()).toContain("Is a comma missing after Daylight?");
  });

  test("a block's list of spells may open with only its save DC", async () => {
    const block = `\`\`\`statblock\n${YAML.replace(INTRO, "Spell save DC 14")}\n\`\`\``;
    expect((await vault("Odo", block)).caster.saveDc).toBe(14);
  });

  test("a second trait on the same line keeps its own numbers", async () => {
    const innate = "Innate Spellcasting. He uses Charisma, DC 10. 1/day: web.";
    const { caster } = await vault(
      "Odo",
      `${SCORES}\n\n${innate} Spellcasting. ${INTRO} ${LISTS.join(". ")}.`,
    );
    expect(caster).toMatchObject({ classes: { cleric: 3 }, ability: "wis", saveDc: 13, problems: [] });
  });

  test("two creatures under one heading do not lend each other their scores", async () => {
    const sexton = `**Armor Class** 10\n\n${SCORES.replace("9 (−1)", "14 (+2)").replace("16 (+3)", "8 (−1)")}`;
    const { caster } = await vault("Clergy", `# Clergy\n${sexton}\n\n**Armor Class** 13\n\n${MARKDOWN}`);
    expect(caster).toMatchObject({ modifier: 3, problems: [expect.stringContaining("several stat blocks")] });
  });
});

describe("uses for the day", () => {
  const WITCH = `# Witch
| | | MOD | SAVE | | | MOD | SAVE |
|-|-|-|-|-|-|-|-|
| **Str** | 9 | −1 | −1 | **Con** | 12 | +1 | +4 |
| **Int** | 17 | +3 | +6 | **Cha** | 12 | +1 | +1 |

**CR** 6 (XP 2,300; PB +3)

**_Spellcasting._** The witch casts one of the following spells, using Intelligence as the spellcasting ability (spell save DC 14):<br>
&emsp;**At Will:** _Light_, _Mage Armor_ (included in AC)<br>
&emsp;**2/Day Each:** _Fireball_ (level 4 version), _Fly_

**_Innate Spellcasting (1/Day)._** The witch can innately cast _darkness_ (spell save DC 12), requiring no material components. Her innate spellcasting ability is Charisma.

**_Ward (3/Day)._** The witch casts _Counterspell_ or _Shield_ in response to the spell's trigger, using the same spellcasting ability as Spellcasting.
`;

  test("are counted for each spell, or shared by those of one action", async () => {
    const { caster, cast, resources } = await vault("Witch", WITCH);
    expect(caster).toMatchObject({ ability: "int", modifier: 3, saveDc: 14, problems: [] });
    expect(caster.spells).not.toContain("Ward");
    expect((await cast("spell: Fireball")).markdown).toContain("Fireball (4th level");
    for (const spell of ["Mage Armor", "Shield", "Counterspell", "Fireball"]) await cast(`spell: ${spell}`);
    expect(await resources()).toEqual({ fireball: 0, fly: 2, darkness: 1, ward: 1 });
    await expect(cast("spell: Fireball")).rejects.toThrow("0 uses");
  });

  test("an action's uses are offered only for its own spells", async () => {
    const { campaigns } = await openCampaign({ "Witch.md": WITCH });
    const offered = async (spell: string) => {
      const request = readRequest(`caster: Witch\nspell: ${spell}`);
      return JSON.stringify(planIn(await (await campaigns.of()).snapshot(request), request).rows?.());
    };
    expect(await offered("Shield")).toContain("Ward");
    expect(await offered("Fireball")).not.toContain("Ward");
  });

  test("an innate spell keeps its own ability, and needs no material", async () => {
    const { campaign } = await vault("Witch", WITCH);
    const request = "caster: Witch\nspell: Darkness\nrules: dangerous, rare";
    expect((await campaign.cast(request, { note, dice: [20] })).markdown).toContain(
      "+ 1 modifier + 3 proficiency",
    );
  });

  test("spells that a sentence gives at will spend no slot", async () => {
    const { cast, resources } = await vault(
      "Seer",
      "**Spellcasting.** A 2nd-level spellcaster (Wisdom, DC 12). She can cast _jump_ and _blur_ at will, and has these ready:\n\n1st level (3 slots): bless",
    );
    for (const spell of ["Jump", "Blur"]) await cast(`spell: ${spell}`);
    expect(await resources()).toEqual({ "slot 1": 3 });
  });

  test.each([
    ["in words", "\nAt will: light\nTwice a day: web\n1x/day: fly"],
    ["after each spell", "She can cast light (at will), web (2/day) and fly (1/day)."],
    ["under other labels", "\nAt will: light\nTricks (2/day): web\n\nEscape (1/day):\n- Fly"],
    ["by actions", "\n\n**Snare (2/Day).** She casts the spell Web.\n\n**Wings (1/Day).** She can cast Fly."],
    ["after a spell's name", "\nAt will: light\n2/day: web\nFly: once a day"],
    ["by a second action on the line", "2/day: web. Wings (1/Day). She casts Fly."],
    ["by one in bold", "2/day: _web_ **Wings (1/Day).** She casts Fly."],
    ["by one after a heading's words", "2/day: web Bonus Actions Wings (1/Day). She casts Fly."],
    ["in a list", "\n### Spells\n- Light (at will)\n- Web (2/day)\n- Fly (once per long rest)"],
  ])("may be given %s", async (_, text) => {
    const { resources } = await vault("Imp", `**CR** 1\n\n**Innate Spellcasting.** Charisma, DC 12. ${text}`);
    expect(await resources()).toEqual({ web: 2, fly: 1 });
  });

  test("a level that is cast at will takes no slot", async () => {
    const text = "**Spellcasting.** Wisdom, DC 12.\n\n1st level (at will): bless\n\n2nd level (2 slots): aid";
    const { cast, resources } = await vault("Imp", text);
    await cast("spell: Bless");
    expect(await resources()).toEqual({ "slot 2": 2 });
  });

  test("an export's nested lists give their uses", async () => {
    const text = "---\ncr: 1\nspellcasting:\n  - will: [light]\n    daily: { 2e: [web, fly] }\n---";
    expect(await (await vault("Imp", text)).resources()).toEqual({ web: 2, fly: 2 });
  });

  test("a trait's own uses outrank an export's 'At will'", async () => {
    const text = "**Innate Spellcasting (1/Day).** Its casting ability is Charisma.\n\n**At will**: blur";
    expect(await (await vault("Imp", text)).resources()).toEqual({ blur: 1 });
  });

  test("a well-known spell that no SRD has needs no level", async () => {
    const { cast } = await vault(
      "Witch",
      WITCH.replace("_Light_", "_Friends_").replace("_Fly_", "_Witch Bolt_"),
    );
    expect((await cast("spell: Friends")).markdown).toContain("Friends (cantrip");
    expect((await cast("spell: Witch Bolt")).markdown).toContain("Witch Bolt (1st level");
  });

  test.each([
    [
      "**Shared Spellcasting.** Her sisters share these slots:\n\n2nd level (3 slots): augury\n\nFor them, each uses Charisma as her spellcasting ability.",
      { "slot 2": 2 },
    ],
    [
      "**Coven Magic.** Near her sisters she can cast one of the following spells, using Charisma as the spellcasting ability: Augury or Identify. She must finish a Long Rest before she can cast that spell again.",
      { augury: 0, identify: 1 },
    ],
  ])("a coven's spells are cast with their own ability: %s", async (trait, left) => {
    const { caster, cast, resources } = await vault("Witch", `${WITCH}\n${trait}`);
    expect(caster).toMatchObject({ ability: "int", saveDc: 14, problems: [] });
    await cast("spell: Augury");
    expect(await resources()).toMatchObject(left);
  });

  test("a coven's DC may be a sum", async () => {
    const trait =
      "**Shared Spellcasting.** They share these:\n\n2nd level (3 slots): augury\n\nEach uses Wisdom as her spellcasting ability. The spell save DC is 12 + the hag's Wisdom modifier.";
    const { items } = await read(`**CR** 2\nINT 10, WIS 16, CHA 8\n\n${trait}`);
    expect(items("spell-dc")).toEqual(["15"]);
  });

  test("a spell from another book takes its level from its list", async () => {
    const text =
      "**Spellcasting.** Its spellcasting ability is Charisma (spell save DC 12).\n\n1st-3rd level (2 3rd-level slots): hex\n\n2nd level: moth cloud";
    expect((await (await vault("Pactling", text)).cast("spell: Moth Cloud")).markdown).toContain(
      "spends 1 level 3 slot",
    );
  });
});

describe("one character in each form", () => {
  test.each([
    ["bold labels", "**Class:** Cleric (Life Domain), Level 3\n- **WIS** 16 | **CHA** 8"],
    ["fields in a sentence", "A [class:: Cleric] of [level:: 3] with (wisdom:: 16)."],
    [
      "an infobox",
      "> [!infobox]\n> | | |\n> |-|-|\n> | Class | [[Cleric]] |\n> | Level | 3 |\n> | Wisdom | 16 (+3) |",
    ],
    [
      "a table of scores",
      "**Class & Level:** Cleric 3\n\n| Ability | Mod | Score |\n|-|-|-|\n| Strength | +0 | 10 |\n| Wisdom | +3 | 16 |",
    ],
    [
      "a row of labels",
      "| Race | Class | Level |\n|-|-|-|\n| Elf | Cleric | 3 |\n\nSTR 10, DEX 12, CON 14, INT 8, WIS 16, CHA 9",
    ],
    ["dashes", "- Class - Cleric\n- Level - 3\n- Wisdom - 16 (+3)"],
    ["labels along a line", "Race: Elf  Class: Cleric  Level: 3\nWIS 16"],
    ["fields in a comment", "%%\nclass:: Cleric\nlevel:: 3\n%%\n%% wis:: 16 %%"],
    ["a level in the byline", "# Ida\n_Level 3 Elf Cleric_\n\n**Class:** Cleric\n**WIS** 16"],
    ["a remark after the level", "**Class:** Cleric 3 (5 sessions so far)\nWIS 16"],
    ["a sum", "Class: Cleric 3\n**Wisdom:** 14 + 2 = 16"],
    ["scores with hyphens", "Class: Cleric 3\nStats: 8-14-12-10-16-10"],
    ["six names over six scores", "Class: Cleric 3\nSTR\nDEX\nCON\nINT\nWIS\nCHA\n8 14 12 10 16 10"],
    [
      "a column of totals",
      "Class: Cleric 3\n\n| Ability | Base | Bonus | Total |\n|-|-|-|-|\n| Strength | 8 | 0 | 8 |\n| Wisdom | 14 | +2 | 16 |",
    ],
    [
      "saves before modifiers",
      "Class: Cleric 3\n\n| Ability | Save | Mod |\n|-|-|-|\n| Strength | -1 | -1 |\n| Wisdom | +5 | +3 |",
    ],
    [
      "a row of totals",
      "Class: Cleric 3\n\n| STR | DEX | CON | INT | WIS | CHA | From |\n|-|-|-|-|-|-|-|\n|8|14|12|10|14|10|Array|\n| | | | |+2| |Species|\n|8|14|12|10|16|10|Total|",
    ],
    ["a Dice Roller span by the score", "Class: Cleric 3\n**WIS** `dice: 1d20+3` 16"],
    [
      "a species' trait",
      "Class: Cleric 3\nWIS 16\n**Innate Spellcasting.** Its casting ability is Charisma (DC 10).\nAt will: light",
    ],
    ["saves above the scores", "Class: Cleric 3\n## Saving throws\n- WIS +5\n## Scores\n- WIS 16"],
    [
      "nested properties",
      "---\ncharacter:\n  class: Cleric\n  level: 3\n  abilities:\n    wis: { score: 16, mod: 3 }\nsaves:\n  wis: 5\n---",
    ],
    ["a list of abilities", "---\nclass: Cleric 3\nabilities:\n  - { name: Wisdom, score: 16 }\n---"],
    ["boxes of HTML", "Class: Cleric 3\n<div><b>STR</b><br>8</div><div><b>WIS</b><br>16</div>"],
    ["labels in code", "`Class: Cleric 3` `Speed: 30` `Wis: 16`"],
    ["a slip in a label", "Class: Cleric 3\nWisdon: 16"],
    ["a species beside the class", "**Race/Class:** Hill Dwarf / Cleric (Level 3)\nWIS 16"],
    ["a class in its level's label", "**Life Domain Cleric Level:** 3\n**Wizard spell level:** 1\nWIS 16"],
    [
      "scores inside cells",
      "Class: Cleric 3\n\n| INT 8 (-1) | WIS 16 (+3) |\n|-|-|\n| Arcana -1 | Insight +5 |",
    ],
    ["a feature's level above", "**Turn Undead**\nLevel: 2\n\n**Class:** Cleric\n**Level:** 3\nWIS 16"],
    [
      "a table of their class's levels",
      "Class: Cleric 3\nWIS 16\n\n| Level | Features | 1st | 2nd |\n|-|-|-|-|\n| 1st | Domain | 2 | - |",
    ],
    ["a class level", "---\nclass: Cleric\nclass_level: 3\nwis: 16\n---"],
    ["classes with titles", "---\nclasses:\n  - { title: Cleric, level: 3, hit_die: d8 }\nwis: 16\n---"],
    ["a familiar below", "Class:: Cleric 3\nWIS:: 16\n## Familiar\n**CR** 1\nLevel: 1\nWIS 12"],
    [
      "queries in the body",
      "---\nclass: Cleric\nlevel: 3\nwisdom_score: 16\n---\n**Class:** `=this.class`\n**WIS:** `=this.wisdom_score`",
    ],
  ])("%s", async (_, text) => {
    const { campaign, caster } = await vault("Ida", text);
    expect(caster).toMatchObject({ classes: { cleric: 3 }, ability: "wis", modifier: 3, problems: [] });
    expect(await campaign.odds("caster: Ida\nspell: Bless\nrules: weird")).toMatchObject({
      phenomenon: { minor: "1/10" },
    });
  });

  test("six small numbers are modifiers, and two scores for one ability are a doubt", async () => {
    expect(
      (await vault("Ida", "---\nclass: Cleric 3\nstats: [-1, 0, 1, 0, 3, 0]\n---")).caster.modifier,
    ).toBe(3);
    const { caster } = await vault("Ida", "Class: Cleric 3\n## At first\nWIS 15\n## Today\nWIS 17");
    expect(caster.problems).toEqual([expect.stringContaining("wis as 15, and also as 17")]);
  });

  test("two levels, with neither beside the class, are a doubt", async () => {
    const { caster } = await vault("Ida", `Class: Cleric\nWIS 16${"\n".repeat(9)}Level: 2\n## Now\nLevel: 3`);
    expect(caster.problems).toEqual([expect.stringContaining("level as 2, and also as 3")]);
  });

  test("the challenge of a druid's shapes does not make them an NPC", async () => {
    const { campaigns } = await openCampaign({ "Ida.md": "Class: Druid 3\nWIS 16\n- CR 1/4 or lower" });
    const [reading] = await readingOf(campaigns, "Ida.md");
    expect(reading.summary).toMatch(/^Druid 3(?!.*NPC)/);
  });

  test("an unusual ability is a doubt", async () => {
    const odd = await vault("Ida", "Class: Cleric 3\nCHA 12\n## Feats\n**Spellcasting ability:** Charisma");
    expect(odd.caster.problems).toEqual([expect.stringContaining("its class uses wis")]);
  });

  test("with no class, the slots are those that it counts, or are said to be untracked", async () => {
    const text = "**Spellcasting ability:** Wisdom\nWIS 16\nLevel: 3";
    expect((await vault("Ida", text)).caster.problems.join()).toContain("no class and no slots");
    const { caster, resources } = await vault("Ida", `${text}\n## Spell slots\n- 1st - 4\n- 2nd: 1/2`);
    expect([caster.problems, await resources()]).toEqual([[], { "slot 1": 4, "slot 2": 2 }]);
  });

  test("an item's save DC is not theirs", async () => {
    const { caster } = await vault("Ida", "Class: Cleric 3\nWIS 16\n## Items\n### Wand\nSpell save DC: 15");
    expect(caster.saveDc).toBe(13);
  });

  test("the entries in a note are no stat block", async () => {
    const { campaign } = await vault("Ida", "Class: Cleric 3\nWIS 16");
    await campaign.cast("caster: Ida\nspell: Bless\nrules: dangerous", { note, dice: [20] });
    expect((await campaign.caster("[[Session]]")).saveDc).toBeUndefined();
  });

  test("running prose is never guessed at", async () => {
    const { caster } = await vault(
      "Ida",
      "Ida is a level 3 cleric, and her class is full. Her wisdom 16 is famous.",
    );
    expect(caster).toMatchObject({ classes: {}, modifier: undefined });
  });

  test.each([
    [
      "under headings",
      "## Spells\n**Spell save DC:** 13\n### Cantrips\n- [[Light]]\n### 1st level (4 slots)\n- Bless (concentration)\n- **Command**: one word\n## Gear\n- Shield",
    ],
    ["as links to a compendium's files", "**Spells:** [[light-xphb]], [[bless-xphb]], [[#Command]]"],
    ["as embeds", "## Spells\n![[Light]]\n![[Bless|clean]]\n![[Command#Command]]"],
    ["under other words", "## Magic\n**Cantrips:** Light\n**Spells from her god:** Bless · Command"],
    [
      "in nested bullets",
      "- Spells\n  - Light\n  - [x] Bless\n  - [ ] Command\n    - One word\n- Turn Undead",
    ],
    [
      "in a table's second column",
      "## Spells\n| Ready | Spell | Time | Level |\n|-|-|-|-|\n| x | [[Light]] | Action | Cantrip |\n| x | Bless | Action | 1st |\n| | Command | Action | 1st |",
    ],
    [
      "in a wide table",
      "## Spells\n| Name | Time | Level | Range |\n|-|-|-|-|\n| [[Light]] | Action | Cantrip | Touch |\n| Bless | Action | 1st | Self |\n| Command | Action | 1st | Touch |",
    ],
    ["with marks and figures", "## Spells\n- ⭐ Light\n- Bless {c}\n- Command 60 ft [v]"],
    [
      "in a column for each level",
      "## Spells\n| Cantrips | 1st level |\n|-|-|\n| Light | Bless |\n| | Command |",
    ],
    ["joined by 'and'", "**Spells:** Light, Bless and Command"],
    ["joined by 'or'", "**Spells:** Light, Bless or Command"],
    ["beside levels cut short", "## Spells\n| | |\n|-|-|\n| Cantrips | Light |\n| Lvl 1 | Bless, Command |"],
    ["from a feat", "## Spells\n**Cantrips:** Light\n**1st level:** Bless\n**Fey Touched:** Command"],
    [
      "beside those of later levels",
      "- **Kin:** At 5th level, cast darkness 1/day, with Charisma as the casting ability.\n## Domain\n- Level 1: Bless, Command\n- Level 5: Revivify\n## Cantrips\n- Light",
    ],
    ["on labelled lines", "**Cantrips:** Light\n**Spells:** [[Bless]] [[Command]]"],
    [
      "in a table",
      "## Spells\n| Spell | Level | Range |\n|-|-|-|\n| Light | 0 | Touch |\n| Bless | 1 | 30 ft |\n| Command | 1 | 60 ft |",
    ],
    [
      "in a table by level",
      "## Spells\n| Level | Spells |\n|-|-|\n| Cantrips | Light |\n| 1st | Bless, Command |",
    ],
  ])("spells %s", async (_, text) => {
    const { caster } = await vault("Ida", `Class:: Cleric 3\nWIS:: 16\n\n${text}`);
    expect([...caster.spells].sort()).toEqual(["Bless", "Command", "Light"]);
  });

  test("a list of only some of their spells forbids no other", async () => {
    const { caster, cast } = await vault(
      "Ida",
      "Class:: Cleric 3\nWIS:: 16\n- 2nd-level spells: Aid\n- Sculpt Spells: When casting, choose",
    );
    expect(caster.spells).toEqual(["Aid"]);
    expect((await cast("spell: Bless")).outcome).toBe("clean");
  });

  test("one class's list forbids none of the other's spells", async () => {
    const { cast } = await vault("Ida", "Class: Cleric 3 / Bard 1\nWIS 16\n## Bard spells prepared\n- Sleep");
    expect((await cast("spell: Bless")).outcome).toBe("clean");
  });

  test("a table gives the level of a spell from another book", async () => {
    const table =
      "| Spell | Level | Notes |\n|-|-|-|\n| Bless | 1st | Three allies |\n| Moth Cloud | 2nd | A swarm |";
    const { cast } = await vault("Ida", `Class: Cleric 3\nWIS 16\n## Spells\n${table}`);
    expect((await cast("spell: Moth Cloud")).markdown).toContain("spends 1 level 2 slot");
  });

  test("a count of slots ends the cantrips above it", async () => {
    const { cast, resources } = await vault(
      "Ida",
      "Class: Cleric 1\nWIS 16\n## Spells\n**Cantrips**\n- Light\n\n**1st level slots:** 2\n- **Moth Cloud** - a swarm",
    );
    await cast("spell: Moth Cloud");
    expect(await resources()).toEqual({ "slot 1": 1 });
  });

  test("a property's links to a compendium's files are the SRD's spells", async () => {
    const { caster } = await vault(
      "Ida",
      '---\nclass: Cleric 3\nwis: 16\nspells: ["[[cure-wounds-xphb]]"]\n---',
    );
    expect(caster).toMatchObject({ spells: ["Cure Wounds"], problems: [] });
  });

  test("an import's list says which spells are prepared", async () => {
    const spell = (name, level, isPrepared) =>
      `      - { name: ${name}, level: ${level}, isPrepared: ${isPrepared} }\n`;
    const text = `---\nclass: Wizard 3\nint: 16\nclassSpells:\n  - name: Wizard\n    spells:\n${spell("Light", 0, false)}${spell("Sleep", 1, true)}${spell("Web", 2, false)}---`;
    const { cast } = await vault("Ida", text);
    for (const name of ["Light", "Sleep"]) await cast(`spell: ${name}`);
    await expect(cast("spell: Web")).rejects.toThrow("not prepared");
  });
});

test("a game with no grammar of its own reads labels that are its properties", async () => {
  const text = "---\nmagic-game: high-magic\ncharacteristics:\n  INT: 14\n---\n**POW:** 16\n";
  expect(await (await vault("Oren", text)).resources()).toMatchObject({ pow: 16, "magic points": 16 });
});
