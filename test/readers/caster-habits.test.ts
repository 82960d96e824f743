import { describe, expect, test } from "vitest";
import { factsOf, read, vault } from "./open-caster";

describe("notes as people keep them", () => {
  const INNATE =
    "**Challenge** 2\nWIS 16\n\n**Spellcasting.** Odo casts these, using Wisdom (spell save DC 13)";
  const BLOCK = `\`\`\`statblock\nname: Odo, the Grey\nstats: [10, 10, 10, 10, 18, 10]\ncr: 2\nspells:\n  - His spellcasting ability is Wisdom.\n  - At will: light\n\`\`\``;

  test("a remark in a list is no spell, and forbids none", async () => {
    const { caster, cast } = await vault("Ida", "Class: Cleric 3\nWIS 16\n## Spells\n- Ask the table later");
    expect(caster.spells).toEqual([]);
    expect((await cast("spell: Bless")).outcome).toBe("clean");
  });

  test("the words after an action's spells are no spell", async () => {
    const action =
      "Mend (2/Day). The hag casts Bless ,\nAid , or Cure Wounds , using the same\nspellcasting ability as Spellcasting.";
    const { facts } = await read(`${INNATE}:\n\nAt Will: Light\nBonus Actions\n${action}`);
    expect(JSON.stringify(facts)).toMatch(/^(?!.*Using).*Cure Wounds/);
  });

  test("a spell with only verbal components needs no material", async () => {
    const { items } = await read(`${INNATE}, with only verbal components:\n\n1/day: bless`);
    expect(items("magic-casts")).toEqual(["Bless: no materials"]);
  });

  test.each(["at third level", "as a 3rd-level spell"])("an action casts a spell %s", async (words) => {
    const { items } = await read(
      `${INNATE}:\n\nAt will: light\n\n**Mend (2/Day).** Odo casts cure wounds ${words}.`,
    );
    expect(items("magic-pools")).toEqual(["Light: at will", "Cure Wounds (level 3): 2, long rest"]);
  });

  test("a stat block that is marked as an NPC's is one, whoever plays it", async () => {
    expect((await read(`Type: NPC\nPlayer: Sam\n\n${BLOCK}`)).summary).toContain("NPC");
    expect((await read(`Player: Sam\n\n${BLOCK}`)).summary).not.toContain("NPC");
  });

  test.each([
    ["pc", false],
    ["player character", false],
    ["non-player character", true],
    ["player-facing", true],
  ])("a stat block tagged %s is an NPC's: %s", async (tag, isNpc) => {
    expect((await read(`---\ntags: [hero, ${tag}]\n---\n${BLOCK}`)).summary?.includes("NPC")).toBe(isNpc);
  });

  test("a limit on what a spell acts on is not the level of its cast", async () => {
    const { items } = await read(`${INNATE}:\n\n1/day: dispel magic (ends only those of 4th level or lower)`);
    expect(items("magic-pools")).toEqual(["Dispel Magic: 1, long rest"]);
  });

  test("a row for each ability gives a save, and a bonus may stand apart from its sign", async () => {
    const table =
      "| Ability | Score | Mod | Save |\n|-|-|-|-|\n| Dexterity | 10 | +0 | +0 |\n| Constitution | 14 | +2 | +6 |";
    const { items } = await read(`${table}\n\n**Spell attack:** + 5\n${INNATE}:\n\nAt will: light`);
    expect([items("magic-con-save"), items("spell-attack")]).toEqual([["+6"], ["5"]]);
  });

  test("rests may be cut short, and a level's uses are its slots", async () => {
    const { items } = await read(
      "Class: Wizard 1\n## Spells\n### Innate\n- Jump (1/LR)\n- Sleep (2/SR)\n### 1st Level (2/LR)\n#### Feather Fall\n![[Feather Fall]]",
    );
    expect(items("magic-pools")).toEqual(["Jump: 1, long rest", "Sleep: 2, short rest"]);
    expect(items("always-prepared")).toEqual(["Jump", "Sleep"]);
    expect(items("spells")).toContain("Feather Fall");
  });

  test("'any spell' is the name of none, and is reported", async () => {
    const { items, problems } = await read(
      "**Challenge** 2\nWIS 16\n\n**Spellcasting.** Odo uses Wisdom (spell save DC 13). He can cast any spell.",
    );
    expect([items("magic-pools"), problems]).toEqual([[], [expect.stringContaining("not in a wording")]]);
  });

  test("one of several creatures keeps its own challenge rating", async () => {
    const [acolyte, prior] = ["Acolyte", "Prior"].map((name) => BLOCK.replace("Odo, the Grey", name));
    const { items } = await read(
      `---\ncr: 9\n---\n${acolyte}\n\n${prior.replace("cr: 2", "cr: 9")}`,
      "Abbey",
    );
    expect(items("proficiency-bonus")).toEqual(["2"]);
  });

  test("a summary of several creatures' ratings is not the first one's", async () => {
    const body = (name: string, rating: number) =>
      `## ${name}\nSTR 10\nWIS 16\n\n**Challenge** ${rating}\n\n**Spellcasting.** It uses Wisdom.\n\nAt will: light\n`;
    const { items } = await read(`**CR:** 2 / 9\n\n${body("Prior", 9)}${body("Acolyte", 2)}`, "Abbey");
    expect(items("proficiency-bonus")).toEqual(["4"]);
  });

  test("a block that repeats a sheet's scores does not hide the sheet", async () => {
    const scores = "STR 10, DEX 10, CON 10, INT 10, WIS 18, CHA 10";
    const block = "```statblock\nname: Odo\nstats: [10, 10, 10, 10, 18, 10]\n```";
    const { items } = await read(`# At a glance\nClass: Cleric 3\n${scores}\n# Spells\n- Bless\n\n${block}`);
    expect([items("class"), items("spells")]).toEqual([["Cleric 3"], ["Bless"]]);
  });

  test.each([
    ["a line of its own", "Class: Cleric 3\nWIS 16\n\n- Spell save DC 14 (8 + WIS + 3)"],
    [
      "a numbered trait",
      "WIS 16\n\n**3. Spellcasting** _(Spell Save DC 14)_\nOdo uses Wisdom.\n\nAt will: light",
    ],
  ])("a save DC is read on %s", async (_, text) => {
    expect((await read(text)).summary).toContain("save DC 14");
  });

  test("a trait that casts at will needs no count in its name", async () => {
    const { items } = await read(
      "**Challenge** 2\nWIS 16\n\n**Fade.** Odo can cast invisibility on himself at will.",
    );
    expect(items("magic-pools")).toEqual(["Invisibility: at will"]);
  });

  test("a final score wins over the roll and the bonus that make it", async () => {
    const table = "Ability|Dice Score|Bonus|Final Score\n-|-|-|-\nWIS|15|0|15\nCHA|18|+2 (Racial)|20";
    expect((await read(`Class: Bard 1\n\n${table}`)).items("cha")).toEqual(["20"]);
  });

  test("a challenge rating may be a decimal with no zero", async () => {
    const { items } = await read(`${INNATE.replace("**Challenge** 2", "cr: .25")}:\n\nAt will: light`);
    expect(items("proficiency-bonus")).toEqual(["2"]);
  });

  test("a creature's level past 20 is not its level as a caster", async () => {
    const { items, problems } = await read(`**Level** 30\n${INNATE}:\n\nAt will: light`);
    expect([items("level"), problems]).toEqual([[], []]);
  });

  test("an address under a label is not the rest of its value", async () => {
    const { summary } = await read("Level: 3\nClass: Bard\n\thttps://example.com/classes/21-bard\nCHA 16");
    expect(summary).toContain("Bard 3");
  });

  test("a spell's uses may stand after a dash", async () => {
    const { items } = await read(
      "Class: Cleric 3\n## Spells\n- [[Bless]] — from a feat, 1/long rest\n- Aid — Cleric",
    );
    expect([items("magic-pools"), items("spells")]).toEqual([["Bless: 1, long rest"], ["Bless", "Aid"]]);
  });

  test("a slip in one of two spells loses neither", async () => {
    const { items } = await read("Class: Druid 3\n## Circle Spells\n- Barkskin, genlte repose");
    expect(items("always-prepared")).toEqual(["Barkskin", "Genlte Repose"]);
  });

  test("a trait may leave out the word 'level'", async () => {
    const { items } = await read("WIS 16\n\n**Spellcasting.** Odo is a 3rd spellcaster.\n\nAt will: light");
    expect(items("level")).toEqual(["3"]);
  });

  test("a modifier with no sign may stand before its score, and a DC after its formula", async () => {
    const { items } = await read(
      "Class: Cleric 3\nSTR: 0 (11)\nWIS: 3 (16)\nSpell save DC: 8 + PB + WIS (14)",
    );
    expect([items("str"), items("wis"), items("spell-dc")]).toEqual([["11"], ["16"], ["14"]]);
  });

  test("links under a label need no bullets", async () => {
    const { items } = await read("Class: Cleric 3\n\n**Prepared Spells**:\n  [[Bless]]\n  [[Aid]]");
    expect(items("prepared")).toEqual(["Bless", "Aid"]);
  });

  test.each([
    ["ornaments for bullets", "### 1st Level (4 Slots):\n\n❖ Bless\n❖ Command"],
    ["a heading of its own", "## Spells\n1st level (4 slots): bless, command"],
  ])("a trait's list may have %s", async (_, list) => {
    const intro = "Odo is a 3rd-level spellcaster, using Wisdom (spell save DC 14).";
    const { items } = await read(`WIS 16\n## Spellcasting\n${intro}\n\n${list}`);
    expect([items("level"), items("spell-dc"), items("spells")]).toEqual([
      ["3"],
      ["14"],
      ["Bless", "Command"],
    ]);
  });

  test("columns headed C, 1 and 2 list the spells of each level", async () => {
    const table = "| C | 1 | 2 |\n|-|-|-|\n| Light | Bless | Aid |";
    const { items } = await read(`Class: Cleric 3\nWIS 16\n## Spells\n${table}`);
    expect([items("cantrips"), items("spells")]).toEqual([["Light"], ["Bless", "Aid"]]);
  });

  test.each([
    ["Fighter", [expect.stringMatching(/class as Fighter, and this line says Wizard/)]],
    ["Wizard", []],
  ])("a wizard's sheet under properties that say %s", async (name, doubts) => {
    const { problems } = await read(`---\nclass: ${name}\nlevel: 1\n---\n**Class:** Wizard 5\nINT 16`);
    expect(problems).toEqual(doubts);
  });

  test("a block with the note's name wins over the working above it", async () => {
    const { items, problems } = await read(`## First thoughts\n- Str: 10\n- Wis: 14\n\n${BLOCK}`);
    expect([items("wis"), problems]).toEqual([["18"], []]);
  });
});

describe("a character's spells, however they are kept", () => {
  const IDA = "Class: Cleric 3\nWIS 16\n\n";

  test("spells side by side under unknown words are theirs, and forbid no other", async () => {
    const { caster, cast } = await vault(
      "Ida",
      `${IDA}Hymns\n- Bless (a song)\n\tFor three allies.\n- Aid\n- Command`,
    );
    expect(caster.spells).toEqual(["Bless", "Aid", "Command"]);
    expect((await cast("spell: Sanctuary")).outcome).toBe("clean");
  });

  test.each([
    ["scrolls", "**Scrolls:** Fireball, Fly, Haste"],
    ["a wand's", "## Equipment\n- **Wand of Fear:** Command, Fear, Cause Fear"],
    ["those to learn", "## Spells to learn\n- Bless\n- Aid\n- Command"],
    ["the looks of a book", "**Spellbook:** Purple, with brass clasps"],
    ["things in a pack", "## Pack\n- Shield\n- Light\n- Rope"],
    ["those of later levels", "## Domain\n- 5th: Revivify, Daylight\n- 9th: Commune, Hallow"],
    ["suggestions", "## Spells\n### Suggested swaps\n- Bless\n- Aid\n- Command"],
  ])("%s are not their spells", async (_, text) => {
    expect((await vault("Ida", IDA + text)).caster.spells).toEqual([]);
  });

  test.each([
    ["the properties", "---\nclass: Wizard 3\nwis: 10\nint: 16\nprepared: [Shield]\n---\n"],
    ["the body", "Class: Wizard 3\nWIS 10\nINT 16\n**Prepared:** Shield\n"],
  ])("a book does not prepare what a list in %s leaves out", async (_, sheet) => {
    const { cast } = await vault("Ida", `${sheet}## Grimoire\n- Sleep\n- Web\n- Grease`);
    await expect(cast("spell: Sleep")).rejects.toThrow("not prepared");
  });

  test("a trait that shares an invocation's name is none", async () => {
    expect((await read(`${IDA}- **Beast Speech:** Animals know her mood`)).items("magic-pools")).toEqual([]);
  });

  test.each([
    [
      "a domain's, up to their level",
      "**Domain Spells:**\n**1st level:** Bless\n**3rd level:** Aid\n**9th level:** Hallow",
      ["Bless", "Aid"],
    ],
    [
      "a book's, most of them unknown",
      "**Spellbook:** Bless, Moth Cloud, Ash Fall",
      ["Bless", "Moth Cloud", "Ash Fall"],
    ],
    ["a list's, and not a staff's", "**Spells:** Bless\n## Staff\n- Sleep\n- Web\n- Fly", ["Bless"]],
    [
      "bullets, and not a count among them",
      "## Spells\n- **Bless:** d4\n- **Aid:** 5\n- **Luck Points:** 3",
      ["Bless", "Aid"],
    ],
  ])("their spells are %s", async (_, text, spells) => {
    expect((await vault("Ida", IDA + text)).caster.spells).toEqual(spells);
  });

  test.each([
    "- [ ] Armor of Shadows",
    "**Replaced:** Armor of Shadows",
    "## Level-up plan\n- Ascendant Step",
    "## Spells\n| Spell | Level | Notes |\n|-|-|-|\n| Hex | 1 | Cast it once a day, at noon |",
  ])("%j gives no free cast", async (text) => {
    expect((await read(`Class: Warlock 3\nCHA 16\n${text}`)).items("magic-pools")).toEqual([]);
  });

  test("a labelled line is all of their spells, however few", async () => {
    const { cast } = await vault("Ida", "Class: Cleric 8\nWIS 16\n**Prepared Spells:** Bless");
    await expect(cast("spell: Command")).rejects.toThrow("not prepared");
  });

  test("an invocation casts its spell with no slot", async () => {
    const text = "Class: Warlock 2\nWIS 10\nCHA 16\n## Invocations\n1. Mask of Many Faces (any face)";
    const { cast, resources } = await vault("Ida", text);
    const before = await resources();
    await cast("spell: Disguise Self");
    expect([Object.values(before), await resources()]).toEqual([[2], before]);
  });

  test("a table's other columns may give a spell's uses", async () => {
    const table =
      "| Spell | Range | Notes |\n|-|-|-|\n| Bless | 30 ft | 1/LR free |\n| Command | 60 ft | One word |";
    expect((await read(`${IDA}## Spells\n${table}`)).items("magic-pools")).toEqual(["Bless: 1, long rest"]);
  });

  test.each([
    [8, "clean"],
    [3, "refused"],
  ])("two spells at level %i leave a third %s", async (level, outcome) => {
    const { cast } = await vault("Ida", `Class: Cleric\nLevel: ${level}\nWIS 16\n## Spells\n- Bless\n- Aid`);
    expect(
      await cast("spell: Command").then(
        ({ outcome }) => outcome,
        () => "refused",
      ),
    ).toBe(outcome);
  });

  test.each([
    ["remarks in brackets", "## Spells\n- Bless (action), (V, S)\n- Aid (action), (V)"],
    ["a link's suffix and a reminder", "## Spells\n- [[Bless Spell]]\n- Aid\n- TODO"],
    ["rings and crosses", "## Spells\no (R, C) [[Bless]]\nx Aid"],
    ["indented lines", "Cleric Spells:\n\n    1st Level: Bless\n    2nd Level: Aid"],
    [
      "a table with a button under it",
      "## Spells\n| Spell | Level | Ready |\n|-|-|-|\n| Bless | 1 | x |\n| Aid | 2 | x |\n`button-more`",
    ],
    ["hard line breaks", "**Spells:** Bless, Aid \\\n**Speed:** 30"],
  ])("a list with %s", async (_, text) => {
    expect((await read(IDA + text)).items("spells")).toEqual(["Bless", "Aid"]);
  });

  test("a spell from another book counts among those that we know", async () => {
    const table = "| 1st level (4/4 slots) | Ready |\n|-|-|\n| [[Bless]] | Yes |\n| [[Moth Cloud]] | Yes |";
    expect((await read(`${IDA}## Spells\n${table}`)).items("spells")).toEqual(["Bless", "Moth Cloud"]);
  });
});

describe("a class with an unusual label", () => {
  test.each([
    ["---\ntags: [pc/class/cleric, pc/level/3]\n---\nWIS 16", "Cleric 3"],
    ["**Class:**\n- Cleric (Life): They heal.\n\n**Level:** 3\nWIS 16", "Cleric 3"],
    ["**Class:** Cleric\n**Level (LVL):** 3\nWIS 16", "Cleric 3"],
    ["**Class:** Cleric\n**Level 1:** 4 slots\n**Level 2:** 2 slots\n**Level:** 3\nWIS 16", "Cleric 3"],
    ["Level & Class: 3 Cleric (Life), 2 Druid\nWIS 16", "Cleric 3 / Druid 2"],
  ])("%j", async (text, classes) => {
    expect((await read(text)).summary).toContain(`${classes} ·`);
  });

  test.each([
    ["# Ida, Oath of the Moth Paladin\n**Level 6** | Goliath\n\nCHA 16", "Paladin 6"],
    ["# Ida, Level 7 Eldritch Knight Fighter\nINT 16", "Eldritch Knight 7"],
    ["# Ida\n**Goliath** | **Druid 4 / Bard 5** | **Level 9**\n\nWIS 16\nCHA 16", "Druid 4 / Bard 5"],
    ["Elf Cleric 7 (Life Domain) Druid 3 - Neutral\n\nWIS 16", "Cleric 7 / Druid 3"],
    [`Level: 4\nWIS 16\n${"Some words.\n\n".repeat(10)}# Cleric Features`, "Cleric 4"],
    ["Calm and quiet.\n18th level sorcerer.\n\nCHA 16", "Sorcerer 18"],
    ["# Ida, Level 3 Elf Cleric\n**Level:** 4\nWIS 16", "Cleric 4"],
  ])("%j is read, as a doubt", async (text, classes) => {
    const { summary, problems } = await read(text);
    expect(summary).toContain(`${classes} ·`);
    expect(problems[0]).toContain("guessed from this line");
  });

  describe("in a heading further down", () => {
    const TOP = `# Ida\nCHA: 16\nWIS: 10\n${"Some words.\n\n".repeat(10)}`;
    const CASTING =
      "\n#### Spellcasting\nSave DC: 14\nCantrips: Light, Mending\n1st (4): Sleep, Charm Person\n";

    test.each(["### Bard 5:", "### Lore Bard 5"])("%s is read over their casting", async (heading) => {
      const { summary, problems } = await read(TOP + heading + CASTING);
      expect(summary).toBe("Bard 5 · test +6 · save DC 14 · 1st: 4 · 2nd: 3 · 3rd: 2");
      expect(problems[0]).toContain("guessed from this line");
    });

    test.each([
      ["with no casting under it", "### Bard 5\nSong of Rest"],
      ["among plans", `## Plans\n### Bard 5${CASTING}`],
      ["beside another level", `### Bard 5${CASTING}### Bard 6`],
    ])("is not read %s", async (_, text) => {
      expect((await read(TOP + text)).items("class")).toEqual([]);
    });
  });

  test.each(["*Bodyguard of the wizard Orm*", "## Ranger Station contacts", "## Variant: Swamp Cleric"])(
    "%s names no class",
    async (line) => {
      expect((await read(`WIS 16\nINT 12\n\n${line}`)).items("class")).toEqual([]);
    },
  );

  test("a title adds no class to properties that are written for us", async () => {
    const { items, problems } = await read("---\nspellcasting-ability: wis\nwis: 16\n---\n# The Old Druid");
    expect([items("class"), problems]).toEqual([[], []]);
  });

  test("an indented line in a comment stays hidden", async () => {
    const { items } = await read("%%\n\n    Class: Wizard 9\n\n%%\n\nClass: Cleric 3\nWIS 16");
    expect(items("class")).toEqual(["Cleric 3"]);
  });

  test("several classes that are not written plainly are only pointed out", async () => {
    const { items, problems } = await read("# Ida, Cleric 3 - Wizard Lvl 2\nWIS 16");
    expect([items("class"), problems[0]]).toEqual([
      [],
      expect.stringContaining("'class: Cleric 3 / Wizard 2'"),
    ]);
  });
});

describe("a stat block's spells, however they are kept", () => {
  const ODO =
    "**Challenge** 2\nWIS 16\n\n**Spellcasting.** Odo is a 3rd-level cleric, using Wisdom (spell save DC 13).\n\n";

  test.each([
    [
      "two labels",
      "***Level 1.*** *4 per LR:* Cure Wounds, Shield of Faith, Bless\n\n***Level 2.*** *2 per LR:* Aid",
    ],
    [
      "boxes to tick",
      "- 1st level [ ] - [ ] - [x] - [ ]\n\t- cure wounds\n\t- shield of faith\n\t- bless\n- 2nd level [ ] - [ ]\n\t- aid",
    ],
    [
      "wrapped lines",
      "- **1st level (4 slots):** Cure Wounds (by touch — once), Shield of\n  Faith, Bless\n- **2nd level (2 slots):** Aid",
    ],
    ["no commas", "1st level (4 slots): cure wounds\nshield of faith\nbless\n2nd level (2 slots): aid"],
    [
      "a table",
      "| Slot Level | Slots | Spells Prepared |\n|-|-|-|\n| 1st | 4 | Cure Wounds, Shield of Faith, Bless |\n| 2nd | 2 | Aid |",
    ],
  ])("a list with %s", async (_, list) => {
    const { items } = await read(ODO + list);
    expect(items("spells")).toEqual(["Cure Wounds", "Shield of Faith", "Bless", "Aid"]);
    expect(items("magic-slots")).toEqual(["4, 2"]);
  });

  test("a level with neither slots nor spells is no doubt", async () => {
    const { problems } = await read(`${ODO}1st level (4 slots): bless\n\n3rd level (2 slots): daylight`);
    expect(problems).toEqual([]);
  });

  test("two counts of one level's slots are reported, until a property settles them", async () => {
    const counted = (slots: number) => `${ODO}1st level (4 slots): bless\n\n1st level (${slots} slots): bane`;
    const { items, problems } = await read(counted(2));
    expect(items("magic-slots")).toEqual(["4"]);
    expect(problems).toEqual([expect.stringContaining("as '4', and also as '2'")]);
    expect((await read(counted(4))).problems).toEqual([]);
    expect((await read(`---\nmagic-slots: 4, 2\n---\n${counted(2)}`)).problems).toEqual([]);
  });

  test("a level of slots that cannot be read is reported", async () => {
    const { problems } = await read(`${ODO}1st Level (4 slts): bless\n\n2nd level (2 slots): aid`);
    expect(problems).toEqual([expect.stringContaining("No slots of level 1")]);
  });

  test.each([
    [
      "**Wild Ways.** Odo can innately cast blur and jump once each per long rest.",
      ["Blur, Jump: 1, long rest"],
    ],
    ["**Fireball (1/Day; 5th-Level Spell).** Odo throws fire.", ["Fireball (level 5): 1, long rest"]],
    ["**Fire Bolt (Cantrip).** One target.", ["Fire Bolt: at will"]],
    ["**Teleport (1/Day).** Odo steps away.", []],
  ])("%s", async (action, pools) => {
    expect((await read(`${ODO}1st level (4 slots): bless\n\n${action}`)).items("magic-pools")).toEqual(pools);
  });

  test("an action that is a spell keeps its own attack bonus", async () => {
    const action = "**Fire Bolt (Cantrip).** Ranged Spell Attack: +11 to hit, one target.";
    const block = `${ODO}1st level (4 slots): guiding bolt\n\n${action}`;
    expect(await factsOf(block, "Fire Bolt")).toContain("attack +11");
    expect(await factsOf(block, "Guiding Bolt")).not.toContain("attack +11");
  });

  test("bold words in a remark end no list", async () => {
    const { items } = await read(
      `${ODO}- **Cantrips:** Light (from her **Pale Lamp** and\n  from no other), Mending`,
    );
    expect(items("cantrips")).toEqual(["Light", "Mending"]);
  });

  test("a bold label in brackets may have a figure", async () => {
    expect((await read("**Class:** Wizard 5 (Evoker, with **INT** 18)")).items("int")).toEqual(["18"]);
  });

  test("a whole line of uses that is struck out is pointed out", async () => {
    const { items } = await read(`${ODO}At will: light\n\n~~1/day: fireball, fly~~`);
    expect(items("not-read")).toEqual([expect.stringContaining("struck out")]);
  });

  test("each spell that a sentence grants 'with this trait' is reported", async () => {
    const sheet =
      "Class: Druid 1\nWIS 16\nSpells: Entangle\n\nOld Blood: You can cast Jump or Fog Cloud with this trait.";
    expect((await read(sheet)).problems).toEqual([expect.stringContaining("Jump and Fog Cloud")]);
  });

  test("an action's '(Cantrip)' is no reminder", async () => {
    const { items } = await read(`${ODO}1st level (4 slots): bless\n\n**Fire Bolt (Cantrip).** One target.`);
    expect(items("magic-casts").join()).not.toContain("reminder");
  });

  test("scores may stand under links whose notes have figures in their names", async () => {
    const header = ["STR", "DEX", "CON", "INT", "WIS", "CHA"].map((each) => `[[5e rules\\|${each}]]`);
    const { items } = await read(
      `Class: Cleric 3\n\n|${header.join("|")}|\n|-|-|-|-|-|-|\n|8|9|10|11|16|12|`,
    );
    expect(items("wis")).toEqual(["16"]);
  });

  test("bare lists take their class from the line under the title", async () => {
    const { summary } = await read(
      "# Odo\n*Level 3 Druid*\n\n**Challenge** 2\nWIS 16\n\n1st level (4 slots): entangle",
    );
    expect(summary).toContain("Druid 3 · test +5 · save DC 13");
  });

  test.each(["Lvl 2 | Human | Druid\n\nWIS 16\n\nSpells:\nLvl 1:\nEntangle", "Wood Elf Druid\n\nLevel 2"])(
    "a level may stand apart from the title that ends in its class: %j",
    async (text) => {
      const { summary, problems } = await read(text);
      expect([summary, problems[0]]).toEqual([
        expect.stringMatching(/^Druid 2 .* 1st: 3$/),
        expect.stringContaining("'class: Druid 2'"),
      ]);
    },
  );

  test("a heading over spells gives no level to the class above it", async () => {
    const lists = "## Wizard\n### Level 1\n- Shield\n\n### Level 2\n- Web";
    expect((await read(`Class: Wizard\nHit Dice: 7d6\n\n${lists}`)).summary).toContain("Wizard 7");
  });

  test("headings in HTML part two creatures", async () => {
    const block = (name) => `<div>\n<h2>${name}</h2>\n<p>STR 10</p>\n</div>\n\n${ODO}At will: light\n\n`;
    const { caster } = await vault("Odo", block("Wraith") + block("Lich"));
    expect(caster.problems).toEqual([expect.stringContaining("Wraith is the one read")]);
  });

  test("where only the second of two creatures casts, it is read and the doubt reported", async () => {
    const text = `## Odo\nSTR 10\nWIS 10\n\n## Odo the Elder\nSTR 12\n${ODO}At will: light`;
    const { items, problems } = await read(text);
    expect([items("wis"), problems]).toEqual([
      ["16"],
      [expect.stringContaining("Odo the Elder is the one read")],
    ]);
  });
});

describe("classes, sums and lists in other places", () => {
  test.each([
    "| Class | Subclass | Level |\n|-|-|-|\n| Cleric | Light | 3 |\n| Fighter | Eldritch Knight | 3 |",
    "**Level:** 6 (Cleric 3 / Eldritch Knight 3)",
  ])("two classes in %j", async (text) => {
    const { resources } = await vault("Ida", `WIS 16\n\n${text}`);
    // Three levels and a third of three make a caster of level 4.
    expect(await resources()).toMatchObject({ "slot 1": 4, "slot 2": 3 });
  });

  test.each([
    [
      "a table of spells by class",
      "Class: Cleric 3\n## Spells\n| Class | Level | Spell |\n|-|-|-|\n| Cleric | 1 | Bless |\n| Cleric | 2 | Aid |",
      "spells",
      ["Bless", "Aid"],
    ],
    [
      "a remark under a level",
      "Class: Cleric 1\n## Spells\n### 1st Level\n- Bane\n- Sleep was swapped out at level 4",
      "spells",
      ["Bane"],
    ],
    ["a class that is yet to come", "Level: 5 (next: Fighter 1)\nWIS 16", "class", []],
    ["a bonus in brackets", "Class: Bard 1\nSpell attack: +7 (with rod = +8)", "spell-attack", ["7"]],
    [
      "a DC with more to its sum",
      "**CR** 2\nWIS 14\n\n**Spellcasting.** Its spell save DC is 8 + its Wisdom modifier plus its proficiency bonus.\n\nAt will: light",
      "spell-dc",
      [],
    ],
    [
      "somebody else's cast",
      "**CR** 2\nWIS 14\n\n**Hex (1/Day).** It lasts until someone casts remove curse.",
      "magic-pools",
      [],
    ],
  ])("%s is not misread", async (_, text, key, found) => {
    expect((await read(text)).items(key)).toEqual(found);
  });

  test.each([
    "| | |\n|-|-|\n| __Level__ | Cleric - 3 |\n\nWIS 16",
    "**Class / Subclass (or Archetype)**: Light Cleric\nLevel: 3\nWIS 16",
    "Class: Cleric 3\n```rpg attributes\nstrength: 8\nwisdom: 16\n```",
  ])("a cleric of level 3 in %j", async (text) => {
    expect((await read(text)).summary).toMatch(/^Cleric 3 .* save DC 13/);
  });

  test("a spell that is marked as unprepared is known, and no more", async () => {
    const { items } = await read("Class: Druid 1\n## Prepared Spells\n- Jump (V) (unprepared)\n- Entangle");
    expect([items("spells"), items("prepared")]).toEqual([["Jump"], ["Entangle"]]);
  });

  test("a label over a trait's lists does not end the trait", async () => {
    const { summary, items } = await read(
      "**CR** 2\nCHA 16\n\n**Spellcasting.** Odo is a 3rd-level spellcaster. His spellcasting ability is Charisma (spell save DC 15).\n\n**Bard spells known:**\n- Cantrips (2): light\n- 1st level (4 slots): sleep",
    );
    expect(summary).toContain("save DC 15");
    expect([items("level"), items("cantrips")]).toEqual([["3"], ["Light"]]);
  });

  test("a trait that has lost its lists still gives its ability and DC", async () => {
    const { items } = await read(
      "```statblock\nname: Odo\ncr: 2\nspells:\n  - His spellcasting ability is Charisma (spell save DC 12).\n```",
    );
    expect([items("spellcasting-ability"), items("spell-dc")]).toEqual([["cha"], ["12"]]);
  });

  test("a heading with a full stop may give the class, and CHAR is Charisma", async () => {
    const { summary } = await read("# Odo\n### Bard of the Moth, Tall Folk, Level 5.\nCHAR: 18");
    expect(summary).toMatch(/^Bard 5 .* save DC 15/);
  });

  test("a spell attack is the end of its sum", async () => {
    const { items } = await read("Class: Bard 1\nSpell Attack: +3 (CHA) + 2 (Prof) = +5");
    expect(items("spell-attack")).toEqual(["5"]);
  });

  test.each(["1. Bless", "[Bless]", "Bless [See here!](x) : 1d4"])(
    "the bullet %j is a spell",
    async (bullet) => {
      const { items } = await read(`Class: Cleric 1\n## Spells\n### 1st Level\n- Bane\n- ${bullet}`);
      expect(items("spells")).toEqual(["Bane", "Bless"]);
    },
  );

  test("an export's list under an action with a choice is one pool", async () => {
    const { items } = await read(
      "**CR** 2\nINT 16\n\n**Ward (3/Day).** Odo casts shield or counterspell, using Intelligence as the spellcasting ability.\n\n3/day: counterspell, shield",
    );
    expect(items("magic-pools")).toEqual(["Ward: 3, long rest"]);
  });
});

describe("a warlock's stat block", () => {
  const ODO =
    "**Challenge** 2\nCHA 16\n\n**Spellcasting.** Odo is a 5th-level warlock, using Charisma (spell save DC 13).\n\n";

  test("with slots of several levels has no pact slots besides", async () => {
    const { resources } = await vault("Odo", `${ODO}1st level (4 slots): hex\n2nd level (3 slots): shatter`);
    expect(await resources()).toEqual({ "slot 1": 4, "slot 2": 3 });
  });

  test("casts a spell whose name ends in the word spell, written apart", async () => {
    const { cast } = await vault("Odo", `${ODO}1st-3rd level (2 slots): hex, counter spell`);
    expect((await cast("spell: Counterspell")).markdown).toContain("casts Counterspell (3rd level)");
  });
});

test("the first cell of a table stands in for a heading over spells or slots", async () => {
  const { items } = await read(`WIS 16

| Spellslots | slots | used |
|-|-|-|
| lvl 1 | 4 | |
| lvl 2 | 2 | |

| Spells | Action | Range |
|-|-|-|
| Cure Wounds | Action | 5 ft |
| Moonbeam | Action | 120 ft |
`);
  expect([items("magic-slots"), items("spells")]).toEqual([["4, 2"], ["Cure Wounds", "Moonbeam"]]);
});
