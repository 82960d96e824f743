import { describe, expect, test } from "vitest";
import { readingOf } from "../../src/campaign/reports/reading";
import { openCampaign } from "../support/open-campaign";
import { MAGE, spellOf, summary, tableOf } from "./cases";
import { read, vault } from "./open-caster";

const row = (...cells) => `<tr class="odd">${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const table = (...rows) => `<table><tbody>${rows.join("")}</tbody></table>`;

describe("a page exported as HTML, inside a table that frames it", () => {
  const link = (name) => `<li><p><a href="notes:${"x".repeat(2000)}"><em>${name}</em></a></p></li>`;
  const mage = table(
    row(
      "<p><strong>Odo</strong></p>" +
        table(row("STR", "DEX", "CON", "INT", "WIS", "CHA"), row(9, 14, 11, "17 (+3)", 12, 11)) +
        "<p><strong>Challenge:</strong> 2</p><p><strong><em>Spellcasting</em>.</strong> Odo is a 3rd-level spellcaster. His spellcasting ability is Intelligence (spell save DC 13). He has these wizard spells:</p>" +
        table(
          row("1st level (4 slots)", `<ul>${["sleep", "moth ward", "shield"].map(link).join("")}</ul>`),
          row("2nd level (2 slots)", `<ul>${link("web")}</ul>`),
        ),
    ),
  );

  test("a stat block casts, and its facts link to the line that holds them", async () => {
    const { summary, items, lines, problems } = await read(`Imported.\n\n${mage}`);
    expect(summary).toBe("Wizard 3 · test +5 · save DC 13 · NPC · 1st: 4 · 2nd: 2");
    expect([items("spells"), problems]).toEqual([["Sleep", "Moth Ward", "Shield", "Web"], []]);
    expect(lines).toEqual([3]);
  });

  test("a table with another in a later cell is no frame", async () => {
    const sheet = table(row("Class", "Wizard 5"), row("INT", 16), row("Gear", table(row("Rope", 1))));
    expect((await read(sheet)).summary).toContain("Wizard 5 · test +6");
  });

  test("a spell's duration ends where its description begins", () => {
    const labels = ["Casting Time:</strong> 1 action", "Components:</strong> V", "Duration:</strong> 1 hour"];
    const list = labels.map((each) => `<li><p><strong>${each}</p></li>`).join("");
    const page = `<h1 id="a">Hush [Moth Lore]</h1><p><em>2nd-level illusion</em></p><ul>${list}</ul><p>It is quiet.</p>`;
    expect(spellOf(table(row(page)))).toMatchObject({ name: "Hush", level: 2, duration: "1 hour" });
  });
});

test("a spell's labels may be its only headings", () => {
  const text =
    "#### Type\nCast\n#### Casting Time:\n1 action\n#### Range:\nSelf\n#### Components:\nV\n#### Duration:\n1 hour";
  expect(spellOf(text)).toMatchObject({ name: "Hush", range: "Self", duration: "1 hour" });
});

test("a spell may be announced as new, above a heading for its figures", () => {
  const text =
    "# New Spell - Hush\n## Statblock\n- 3rd level abjuration\n- Casting time: 1 action\n- Components: V S";
  expect(spellOf(text, "Spell - Hush.md")).toMatchObject({ name: "Hush", level: 3 });
});

test("a broken block in a note that is tagged as a spell is reported", () => {
  const text =
    '---\ntags: [spell]\n---\n```statblock\ncasting_time: "1 action"\ndescription: "Say "hush" twice"\n```';
  expect(spellOf(text).problems).toContain("Its statblock block is not valid YAML, so it is not read.");
});

test("a spell's level and school may be tags above its labels", () => {
  const text = "#2nd-level #illusion #ritual\n**Casting Time:** 1 minute\n**Components:** V, S";
  expect(spellOf(text)).toMatchObject({ level: 2, school: "illusion", ritual: true });
});

describe("a list of spells", () => {
  test.each([
    ["Spells/Druid.md", "## Cantrip\n- [[Guidance]]\n\n## 1st Level\n- [[Entangle]]"],
    ["Tomb.md", "---\ntags: [ttrpg-cli/spell/list/subclass/tomb]\n---\n## 1st Level\n- [[Bane]]"],
  ])("is no spell, as in %s", (path, text) => {
    expect(spellOf(text, path)).toBeUndefined();
  });

  test("is not what a spell's one level makes it", () => {
    expect(spellOf("# Hush\n## 2nd Level\nNobody hears you.", "Spells/Hush.md").level).toBe(2);
  });
});

describe("a spell under broken properties", () => {
  const BROKEN =
    "---\ncasting_time: 1 minute (ritual: 11)\n---\n# Hush\n*2nd-level illusion*\n\n**Casting Time:** 1 action\n";
  const reading = async (text) =>
    (await readingOf((await openCampaign({ "Hush.md": text })).campaigns, "Hush.md"))[0];

  test("is read from a body that is whole, and reported", async () => {
    const { title, facts, problems } = await reading(`${BROKEN}**Components:** V, M (a felt clapper)`);
    expect(title).toBe("Spell: Hush");
    expect(facts).toContainEqual(expect.objectContaining({ key: "material", items: ["a felt clapper"] }));
    expect(problems).toMatchObject([
      { message: expect.stringMatching(/^Only its body is read.*YAML/), line: 2 },
    ]);
  });

  test("is not read where they may hold its material", async () => {
    expect(await reading(BROKEN)).toMatchObject({
      facts: [],
      problems: [{ message: expect.stringContaining("YAML") }],
    });
  });
});

describe("a sheet", () => {
  test.each([
    "### Wisdom\n\n| Score | Modifier |\n|-|-|\n| 16 | +3 |",
    "### WIS\n- Modifier: +3\n- Score: 16",
    "## Saving throws\n### Wisdom\nTotal: 6\n\n## Ability scores\nWIS 16",
    "STR12 (+1), DEX10 (+0), WIS16 (+3)",
  ])("gives a score as %j", async (scores) => {
    const { items, problems } = await read(`Class: Cleric 3\n\n${scores}`);
    expect([items("wis"), problems]).toEqual([["16"], []]);
  });

  test("may list spells with remarks and no bullets", async () => {
    const { items } = await read("Class: Wizard 3\nINT 16\n\nCantrips\nLight (1 hour)\nMage Hand (30 ft)");
    expect(items("cantrips")).toEqual(["Light", "Mage Hand"]);
  });

  test("has no spell in the pips that count its slots", async () => {
    const { items } = await read(
      "Class: Cleric 3\nWIS 16\n\n## Spells\n### 1st Level (4 Slots: OOOO)\n- Bless\n- Command",
    );
    expect(items("spells")).toEqual(["Bless", "Command"]);
  });

  test("has no roll table in its row of slots", async () => {
    const slots = "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|-|-|-|-|-|-|-|-|-|\n| 3 | | | | | | | | |";
    const { campaigns } = await openCampaign({
      "Odo.md": `Class: Artificer 3\nINT 16\nWIS 10\nCON 12\n\n## Spell Slots\n${slots}`,
    });
    expect((await readingOf(campaigns, "Odo.md")).map(({ title }) => title)).toEqual(["Caster: Odo"]);
  });

  test.each([
    ["[[Sleep]] for crowds", "Sleep"],
    ["[Shield](Spells/Shield.md) reaction", "Shield"],
    ["[[Shield]] of Faith", "Shield of Faith"],
    ["[[Shield Bash]]", "Shield Bash"],
    ["See Through Walls", "See Through Walls"],
    ["Sleep (1 action | Touch | Instant)", "Sleep"],
    ["Moth\u2011Light", "Moth-Light"],
  ])("%s is the spell %s", async (item, name) => {
    const { items } = await read(`Class: Wizard 3\n## Spells\n- [[Alarm]]\n- ${item}\n`);
    expect(items("spells")).toEqual(["Alarm", name]);
  });

  test.each([
    ["class: Bard / Warlock", "**Species / Class:** Gnome [[Bard]] 3 / [[Warlock]] 1", "Bard 3 / Warlock 1"],
    ["class: Bard 4 / Warlock 1", "**Class:** Bard 3 / Warlock 1", "Bard 4 / Warlock 1"],
    ["class: Sorceress\nlevel: 3", "", "Sorcerer 3"],
    ["class: Sorceror 3", "", "Sorcerer 3"],
  ])("with %j and %j is a %s", async (properties, body, classes) => {
    const { summary, problems } = await read(`---\n${properties}\ncha: 16\n---\n${body}`);
    expect([summary.split(" · ")[0], problems]).toEqual([classes, []]);
  });

  test("takes no levels that come to another total than its own", async () => {
    const sheet =
      "---\nclass: Bard / Warlock\nlevel: 4\ncha: 16\n---\n## Plan\n**Class:** Bard 14 / Warlock 6";
    expect((await read(sheet)).summary).toContain("save DC 13");
  });

  test("keeps the subclass that stands beside its levels", async () => {
    const sheet =
      "---\nclass: Fighter / Wizard\nint: 16\n---\n**Class:** Fighter 6 (Eldritch Knight) / Wizard 2";
    expect((await read(sheet)).summary).toContain("1st: 4 · 2nd: 3");
  });

  test("casts a spell that it links to in a compendium which the vault lacks", async () => {
    const sheet = '---\nclass: Cleric 5\nwis: 16\nspells: ["[[aura-of-vitality-xphb]]"]\n---\n';
    const { campaign, cast, resources } = await vault("Odo", sheet);
    const [name] = (await campaign.caster("Odo")).spells;
    await cast(`spell: ${name}`);
    expect((await resources())["slot 3"]).toBe(1);
  });

  test("has its scores under links whose addresses have figures", async () => {
    const names = ["STR", "DEX", "CON", "INT", "WIS", "CHA"].map((name) => `[${name}](5e/${name}.md)`);
    const scores = `|${names.join("|")}|\n|-|-|-|-|-|-|\n|8|10|12|17|11|9|`;
    expect((await read(`Class: Wizard 3\n\n${scores}`)).items("int")).toEqual(["17"]);
  });

  const WIZARD = "Class: Wizard 7\n\n";

  test("has not prepared a linked spell that it says is not", async () => {
    const { items } = await read("Class: Wizard 3\n## Prepared spells\n- [[Sleep]]\n- [[Web]] not prepared");
    expect(items("prepared")).toEqual(["Sleep"]);
  });

  test.each([
    "Class: Wizard 7 | INT: 16 | Gear: 1) staff",
    `${WIZARD}INT 16\n\n\`\`\`json\n{ "class": "Cleric", "level": 2, "int": 8 }\n\`\`\``,
  ])("is a wizard's in %s", async (text) => {
    expect((await read(text)).summary).toContain("Wizard 7 · test +6");
  });

  test("may have Spells in its title, and one label for its DC and its attack", async () => {
    const { summary } = await read(`# Odo's Spells\n\n${WIZARD}INT 16\n\nSpell save DC / attack: 15 / +7`);
    expect(summary).toMatch(/^Wizard 7 .* save DC 15 /);
  });

  test.each(["See Class Features", "Unarmed Strike"])("has no spell called %s", async (item) => {
    expect((await read(`Class: Wizard 3\n## Spells\n- Sleep\n- ${item}`)).items("spells")).toEqual(["Sleep"]);
  });

  test.each([
    "| Ability | Base | Racial | Total | Save |\n|-|-|-|-|-|\n| INT | 17 | +2 | 19 | **+7** (Prof) |\n| WIS | 12 | - | 12 | +1 |",
    "| Ability | Base | Bonus | Total | Why |\n|-|-|-|-|-|\n| INT | 17 | +2 | 19 | A feat |\n| WIS | 12 | 0 | 12 | |",
    "- Int *16+2+1* 19 (+4)",
    "| Str | Dex | Con | Int | Wis | Cha |\n|-|-|-|-|-|-|\n| (-1) | (0) | (0) | (+4) | (0) | (0) |\n| 8 | 10 | 10 | 19 | 10 | 10 |",
    "| Attribute | Value | Ability | Score |\n|-|-|-|-|\n| AC | 12 | INT | 19 |\n| HP | 30 | WIS | 12 |",
  ])("has Intelligence 19 in %s", async (scores) => {
    const { items, problems } = await read(WIZARD + scores);
    expect([items("int"), problems]).toEqual([["19"], []]);
  });

  test("keeps a class in bold after another, and a beast's rating makes no NPC of them", async () => {
    const { summary } = await read("**Class:** Cleric 1 | **Druid 5**\n\nWIS 16\n## Forms\n- CR1: Bear");
    expect(summary).toMatch(/^Cleric 1 \/ Druid 5 · test \+6 · save DC 14 · 1st/);
  });

  test.each([
    "**Player:** Sam | **High Elf Cleric 3** | **Soldier**\n\nWIS 16",
    "Level: 3\nWIS 16\n\n## Light Cleric Features",
    "# Odo\nMaleHill DwarfCleric 3\n\nWIS 16",
    "Level: 3\nWIS 16\n\n_**Hill Dwarf Cleric**_, lawful good",
    "Level: 3\nWIS 16\n\n## Cleric Features & Traits",
  ])("names its class in %s", async (text) => {
    const { summary, problems } = await read(text);
    expect(summary).toContain("Cleric 3");
    expect(problems).toEqual([expect.stringContaining("guessed")]);
  });

  test("reports levels in the body that the properties count towards the casting class", async () => {
    const { problems } = await read("---\nclass: Bard\nlevel: 4\ncha: 16\n---\n**Class:** Bard 3 / Rogue 1");
    expect(problems).toEqual([expect.stringContaining("this line says Rogue")]);
  });

  test.each([
    ["4-3-2", ["4, 3, 2"]],
    ["4/3/2", ["4, 3, 2"]],
    ["2/3", []],
  ])("counts spell slots: %s", async (counts, slots) => {
    expect((await read(`WIS 16\n\nSpell slots: ${counts}`)).items("magic-slots")).toEqual(slots);
  });

  test("may count its spells before it names them", async () => {
    const text = `${WIZARD}INT 16\n\n**Cantrips:** Light\n\n## Cantrips\n- 2 from a feat (Message, Mending)`;
    const { cast } = await vault("Odo", text);
    expect((await cast("spell: Message")).outcome).toBe("clean");
  });

  test.each(["2 scrolls (Fireball, Fly)", "2 more at level 9 (Fireball, Fly)"])(
    "gains nothing from %s",
    async (item) => {
      const { caster } = await vault("Odo", `${WIZARD}INT 16\n## Spells\n- Shield\n- ${item}`);
      expect(caster.spells).toEqual(["Shield"]);
    },
  );

  test.each([
    "Class Levels:\n- Level 2 Artificer\n\t- Tinker\n- Level 4 Wizard\n\t- Evoker",
    "**Class:**\n- Artificer 2\n- Wizard 4\n- Sage\n- Bard 3 is her rival",
  ])("has each class with a bullet of its own in %j", async (classes) => {
    expect((await read(`${classes}\n\nINT 16`)).summary).toMatch(
      /^Artificer 2 \/ Wizard 4 · .*1st: 4 · 2nd: 3 · 3rd: 2$/,
    );
  });

  test("may have a table with a column of prepared spells, whose rows run on", async () => {
    const rows =
      "| Level | Slots | Used | Prepared spells |\n|-|-|-|-|\n| 0 | - | - | Light |\n| 1 | 4 | 0 | Shield, Sleep, |\n| | | | Jump |\n| 2 | 3 | 1 | Web |";
    const { caster } = await vault("Odo", `${WIZARD}INT 16\n## Spells\n${rows}`);
    expect(caster.spells.sort()).toEqual(["Jump", "Light", "Shield", "Sleep", "Web"]);
  });

  test("reports a slip of the pen among spells that stand together", async () => {
    const { problems } = await read(`${WIZARD}INT 16\n\nSongs\n- Sleep\n- Magic Missle\n- Web\n- Blur`);
    expect(problems).toEqual([expect.stringContaining("Did you mean Magic Missile?")]);
  });

  test("may link to a spell that has a slash in its name", async () => {
    const { caster } = await vault(
      "Odo",
      `---\nspells: ["[[blindness/deafness-xphb]]"]\n---\n${WIZARD}INT 16`,
    );
    expect(caster.spells).toEqual(["Blindness/Deafness"]);
  });

  test("keeps a callout's lines in it, though only the first has its mark", async () => {
    const callout = "> [!note]- Prepared\n> Shield\n  Sleep\n  Web\n\nMagic Missile";
    const { items } = await read(`${WIZARD}INT 16\n# Spells\n${callout}`);
    expect([items("prepared"), items("spells")]).toEqual([["Shield", "Sleep", "Web"], ["Magic Missile"]]);
  });

  test("takes no spell from the rows that describe one", async () => {
    const card = "| **Sleep** | Action |\n|-|-|\n| Description | They doze |\n| Range | 90 feet |";
    const { caster } = await vault("Odo", `${WIZARD}INT 16\n## Spells\n### Level 1\n${card}`);
    expect(caster.spells).toEqual(["Sleep"]);
  });
});

describe("a stat block", () => {
  test("that is broken JSON is reported", async () => {
    const { problems } = await read('```\n{ "name": "Odo", "cr": "2" "cha": [14 }\n```\n');
    expect(problems).toContain("Its stat block is not valid JSON, so it is not read.");
  });

  test.each(["", "json"])("may be JSON, in a fence with the language '%s'", async (language) => {
    const headerEntries = ["Odo casts using Charisma as the spellcasting ability (spell save {@dc 12}):"];
    const spellcasting = [{ name: "Spellcasting", headerEntries, daily: { "2e": ["{@spell sleep}"] } }];
    const json = JSON.stringify({ name: "Odo", cha: 14, cr: "2", spellcasting }, null, "\t");
    const { summary, problems } = await read(`A bard.\n\n\`\`\`${language}\n${json}\n\`\`\`\n`);
    expect([summary, problems]).toEqual(["Test +4 · save DC 12 · NPC · Sleep: 2", []]);
  });

  const INNATE =
    "CHA 16\n\n***Innate Spellcasting.*** Her spellcasting ability is Charisma (spell save DC 14).\n\nAt will: light\n\n";

  test("has none of the slots or spells of a variant among its traits", async () => {
    const variant =
      "***Variant: Marsh Coven.*** Use these spells instead:\n\n1st level (4 slots): bane, bless";
    const { summary, items, problems } = await read(INNATE + variant);
    expect([summary, items("spells"), problems]).toEqual(["Test +6 · save DC 14 · NPC", [], []]);
    expect(items("not-read")).toEqual(["The spells under a variant"]);
  });

  test("casts a list that has no numbers of its own by those of its other trait", async () => {
    const { summary } = await read(`${INNATE}**Gift.** It is old.\n\n1st level (4 slots): bane, bless`);
    expect(summary).toBe("Test +6 · save DC 14 · NPC · 1st: 4");
  });

  test("of a variant human casts", async () => {
    expect((await read(`Variant human, neutral\n\n${INNATE}`)).items("magic-pools")).toEqual([
      "Light: at will",
    ]);
  });

  test.each(["6th-level Marsh spellcaster", "6th-level-spellcaster", "6th-level cleric spellcaster"])(
    "may be a %s",
    async (words) => {
      const trait = `**Spellcasting.** Odo is a ${words} (Wisdom, DC 13), with these cleric spells:`;
      const { items } = await read(`**Challenge** 2\n\n${trait}\n\n1st level (4 slots): bless`);
      expect(items("class")).toEqual(["Cleric 6"]);
    },
  );

  test("may have a dash for each save that it lacks", async () => {
    const scores =
      "| | | MOD | SAVE | | | MOD | SAVE |\n|-|-|-|-|-|-|-|-|\n|Str|7|−2|—|Con|14|+2|—|\n|Int|12|+1|—|Wis|16|+3|+5|";
    const { items } = await read(`**CR** 1\n\n${scores}`);
    expect(["str", "con", "int", "wis"].flatMap(items)).toEqual(["7", "14", "12", "16"]);
  });

  describe("among several in another note", () => {
    const hag = (name, dc) =>
      `## ${name}\n**Challenge** 2\n\nSTR 10, DEX 10, CHA 16\n\n**Spellcasting.** She casts with Charisma (spell save DC ${dc}).\n\nAt will: light\n\n`;
    const hags = { "Hags.md": `# Hags\n${hag("Fen Hag", 12)}${hag("Moor Hag", 13)}${hag("Salt Hag", 14)}` };

    test.each([
      ["Odo", "## Stat block\n![[Hags#Salt Hag]]", 14],
      ["Odo", "## Stat block\n![[Hags#Hags#Moor Hag]]", 13],
      ["Moor Hag", "![[Hags#Moor Hag]]", 13],
      ["Fen Hag", "![[Hags#Fen Hag]]", 12],
    ])("is the one whose heading %s embeds: %j", async (name, text, saveDc) => {
      expect((await vault(name, text, hags)).caster).toMatchObject({ saveDc, problems: [] });
    });

    test("is the embedded one, though another bears that note's name", async () => {
      const { caster } = await vault("Odo", "## Stat block\n![[Salt Hag#Fen Hag]]", {
        "Salt Hag.md": hags["Hags.md"],
      });
      expect(caster).toMatchObject({ saveDc: 12, problems: [] });
    });

    test("has none of the spells of another with the same scores", async () => {
      const text = hag("Fen Hag", 12).replace("light", "sleep") + hag("Salt Hag", 14);
      expect((await vault("Salt Hag", text)).caster.spells).toEqual(["Light"]);
    });

    test("is told from a namesake by the words in brackets", async () => {
      const ages = { "Hags.md": hag("Hag (Young)", 12) + hag("Hag (Old)", 15) };
      expect((await vault("Odo", "## Stat block\n![[Hags#Hag (Old)]]", ages)).caster.saveDc).toBe(15);
    });

    test.each(["![[Mage]]", "# Odo\n![[Mage]]", "A smuggler.\n\n## Stats\n![[Mage]]"])(
      "is theirs whose note is %j",
      async (text) => {
        expect((await vault("Odo", text, { "Lore/Mage.md": MAGE })).caster.saveDc).toBe(13);
      },
    );

    test("is nobody's who only quotes it", async () => {
      expect((await vault("Odo", "## Enemies\n![[Hags#Salt Hag]]", hags)).caster.saveDc).toBeUndefined();
    });
  });

  test("may give its challenge as a tag", async () => {
    expect((await read(`#cr13 (10,000 XP)\n\n${INNATE}`)).items("proficiency-bonus")).toEqual(["5"]);
  });

  test("keeps the slots of a level with no spells, and reads 'w/' as 'with'", async () => {
    const { items } = await read(
      "```statblock\nname: Odo\ncr: 2\nspells:\n  - A 3rd-level spellcaster (Wisdom, DC 13).\n  - 1st level (4 slots): Speak w/ Animals\n  - 2nd level (2 slots):\n```",
    );
    expect([items("magic-slots"), items("spells")]).toEqual([["4, 2"], ["Speak with Animals"]]);
  });
});

describe("a roll table", () => {
  const ROWS = "\n\n| d2 | Result |\n|-|-|\n| 1 | Ash |\n| 2 | Bone |";

  test.each(["DC 16 Con save", "`Roll 1d2.`", "Roll d2 each day:", "Note: for the marsh only"])(
    "is named by its heading, and not by '%s'",
    (line) => expect(tableOf(`## Fumes\n\n${line}${ROWS}`).name).toBe("Fumes"),
  );

  test("wins over a table above it that has no rolls, and does not fit the die before it", () => {
    const odds = "Roll 2d6 to flee:\n\n| Where | Needs |\n|-|-|\n| Lost | hard |\n| Home | easy |";
    expect(summary(tableOf(`${odds}\n\n## Caught${ROWS}`))).toEqual(["d2", "1 Ash", "2 Bone"]);
  });

  test.each(["_Wondrous item, rare_\n\nIt is a die. Throw it.", "# %%Hidden%%"])(
    "takes the file's name under %s",
    (lines) => expect(tableOf(lines + ROWS).name).toBe("Note"),
  );

  test.each([
    "Unless it says otherwise, a fume effect lasts for 10 minutes.",
    "They suffer an effect from the Fumes table for 10 minutes.",
  ])("gives every row the duration in '%s'", (line) => {
    expect(tableOf(line + ROWS).rows.map(({ lasts }) => lasts[0].timing.until)).toEqual([600, 600]);
  });

  test("begins no effect for a roll that is repeated until it fits", () => {
    const text = ROWS.replace("Ash", "Roll on the Omens table until you get one about fire.");
    expect(tableOf(text).rows[0].lasts).toBeUndefined();
  });

  test("keeps a title in bold, whatever it says", () => {
    expect(tableOf(`## Fumes\n\n**Needle (DC 15)**${ROWS}`).name).toBe("Needle (DC 15)");
  });

  test("that is a list one row out wins over a table under it", () => {
    expect(tableOf(`# Slips (d4)\n- a\n- b\n- c\n- d\n- e\n\n## Colour${ROWS}`).rows).toHaveLength(5);
  });

  test("reports the rows past its die once", () => {
    expect(tableOf(`${ROWS}\n| 3 | Clay |\n| 4-5 | Dust |`).problems).toMatchObject([
      { message: expect.stringContaining("2 rows, from 3 on, go beyond the die"), line: 7 },
    ]);
  });

  test("names an effect after what it is, and not after its end", () => {
    const [first] = tableOf(ROWS.replace("Ash", "You are soaked. After 1 minute, it dries.")).rows;
    expect(first.lasts).toMatchObject([{ name: "You are soaked", timing: { until: 60 } }]);
  });
});

describe("a sheet's spells", () => {
  const WIZARD = "Class: Wizard 3\nINT 16\n## Spells\n";

  test("a table may have only one", async () => {
    const table = (...spells) =>
      `| Spell | Source | Time |\n|-|-|-|\n${spells.map((spell) => `| ${spell} | Class | 1A |\n`).join("")}`;
    const { items } = await read(
      `${WIZARD}### 1st Level\n${table("Sleep", "Grease")}\n### 2nd Level\n${table("Web")}`,
    );
    expect(items("spells")).toEqual(["Sleep", "Grease", "Web"]);
  });

  test("may stand on lines of their own under a label", async () => {
    const { items } = await read(
      "Class: Ranger 2\nWIS 14\n\nSpells:\n\nJump\n\nFog Cloud\nIt lasts an hour.",
    );
    expect(items("spells")).toEqual(["Jump", "Fog Cloud"]);
  });
});

test.each([
  ["**Odo** — Human, Level 5, Monk 2 (Shadow) / Druid 3 (Spores)", 3, ["Monk 2 / Druid 3"]],
  ["Tortle Bard 7 — level 7. Campaign: The Long Road.", 3, ["Bard 7"]],
  ["**Mentor** — Human, Druid 7", 3, []],
  ["**Mentor** — Human, Level 11, Druid 11", 3, []],
  ["She was a Druid 5 years ago.", 3, []],
])(
  "an opening line gives a class only if its level and the proficiency bonus fit: %s",
  async (line, bonus, classes) => {
    const { items } = await read(`# Sheet\n\n${line}\n\nProficiency bonus: +${bonus}\nWIS 16`);
    expect(items("class")).toEqual(classes);
  },
);

describe("a stat block in a comment", () => {
  const block = (dc) =>
    `Challenge 2\n\n**Innate Spellcasting.** Its spellcasting ability is Charisma (spell save DC ${dc}).\n\nAt will: light\n`;

  test("is read as a guess", async () => {
    const { summary, facts } = await read(`An abbot.\n\n%%\n${block(13)}%%\n`);
    expect(summary).toContain("save DC 13 · NPC");
    expect(facts.find(({ key }) => key === "spell-dc")).toMatchObject({ line: 6, isGuess: true });
  });

  test("gives way to one that shows", async () => {
    expect((await read(`%%\n${block(13)}%%\n\n${block(15)}`)).summary).toContain("save DC 15");
  });

  test("is not a character's", async () => {
    const { summary, items } = await read(`Level: 3\nINT 16\n\n%%\n${block(17)}%%\n`);
    expect([summary.includes("NPC"), items("spell-dc")]).toEqual([false, []]);
  });
});

describe("a small edit loses nothing", () => {
  const spellsIn = async (body) => {
    const { items } = await read(`**Class:** Wizard 5\nINT 16\n${body}`);
    return [...items("spells"), ...items("always-prepared")];
  };

  test.each([
    ["## Spells\n**1st Level:** Shield - my favourite, Sleep, Jump", "Shield, Sleep, Jump"],
    ["## Spells\n**1st Level:** Shield - blocks Magic Missile, arrows", "Shield"],
    [
      "## Spells\n**1st Level:** Shield, Sleep\n**2nd Level:** pick two\n**3rd Level:** empty",
      "Shield, Sleep",
    ],
    [
      "## Spellcasting\n**Spell save DC 14**\n\n- **1st level:** Shield, Sleep\n- **2nd level:** Gravewind",
      "Shield, Sleep, Gravewind",
    ],
    ["## Spells\n### Level 1\nShield, Sleep\n### Level 2\nWeb, Gravewind", "Shield, Sleep, Web, Gravewind"],
    ["## Spells\n### Level 1\n[[Wizard List]]", ""],
    ["## Spells\n### Level 1\nDagger, Shield, Rope, Rations", ""],
    ["## Spells\n**1st Level:** Shield, Sleep - next level take Fly, Haste", "Shield, Sleep"],
    ["## Spells\n### Level 1\n- Detect Magic - ritual, Divination", "Detect Magic"],
    ["## Spells\n**1st Level:** Shield, Empty Mind", "Shield, Empty Mind"],
    ["Level 1: Shield, Sleep\nLevel 2: Sculpt Spells, Savant", "Shield, Sleep"],
    [
      "## Spellcasting\n**Save DC 14**\n\n- **1st level:** Shield, Sleep\n- **2nd level:** not yet",
      "Shield, Sleep",
    ],
  ])("%j", async (body, spells) => {
    expect((await spellsIn(body)).join(", ")).toBe(spells);
  });

  test("a remark after a spell in the properties", async () => {
    const { caster } = await vault(
      "Odo",
      "---\nclass: Wizard 3\nspells:\n  - Shield - my favourite\n  - Sleep\n---\n",
    );
    expect(caster.spells).toEqual(["Shield", "Sleep"]);
  });

  test.each([
    ["Warlock 1", "Cleric 3 / Warlock 1"],
    ["cleric 4", "Cleric 3"],
    ["Life Cleric 3", "Cleric 3"],
    ["Fighter 2 (planned)", "Cleric 3"],
  ])("a second line for a class: %s", async (second, classes) => {
    const { summary } = await read(`**Class:** Cleric 3\n**Class:** ${second}\nWIS 16`);
    expect(summary.split(" · ")[0]).toBe(classes);
  });

  test.each([
    ["V, S (a coal)", "a coal"],
    ["V, S (no material)", null],
  ])("a remark after the components %s", (components, material) => {
    const text = `# Ember\n*1st-level evocation*\nCasting Time: 1 action\nComponents: ${components}`;
    expect(spellOf(text).material).toBe(material);
  });
});

test.each([
  `---\n{"dg-publish":true,"dg-note-properties":{"class":"Sorcerer 6","cha":15}}\n---`,
  "# Odo\n\n**Sorcerer 6** • Sea Elf\n\nCHA 15",
])("the class of a published sheet is read in %j", async (text) => {
  expect((await vault("Odo", text)).caster).toMatchObject({ classes: { sorcerer: 6 }, saveDc: 13 });
});

describe("a statblock block under a table of disguises", () => {
  const hag = (end: string) =>
    "| d2 | Guise |\n|-|-|\n| 1 | Pedlar |\n| 2 | Nurse |\n\n```statblock\nname: Odo\ncr: 2\nspells:\n" +
    `  - It casts with Charisma (spell save DC 12)\n  - At will: light\n${end}\n\n## Lair\nA wet cave: cold, dark.`;

  test("is read though a block id follows its closing marks", async () => {
    const { items, problems } = await read(hag("``` ^statblock"));
    expect([items("magic-pools"), problems]).toEqual([["Light: at will"], []]);
  });

  test("is reported if it is broken, and the table does not hide that", async () => {
    expect((await read(hag("hp: [9\n```"))).problems).toContainEqual(
      expect.stringContaining("not valid YAML"),
    );
  });
});

test("the trait below a list is no lost spell, though it has a spell's name", async () => {
  const trait =
    "- Innate Spellcasting. Its spellcasting ability is Charisma (spell save DC 12):\n  - At will: light";
  const { problems } = await read(`CR: 2\n\n${trait}\n- Magic Weapons. Its attacks are magical.`);
  expect(problems).toEqual([]);
});

test.each([
  ["---\nclass: Ranger\n---\n**Class:** Ranger 4", "Ranger 4 "],
  [
    "---\nclass: Ranger\n---\n| Label | Value |\n|-|-|\n| **Species / Class** | Elf Ranger Lvl 4 |",
    "Ranger 4 ",
  ],
  ["---\nclass: Ranger\n---\n**Class:** Ranger 4 / Druid 1", "Ranger · slots not"],
  ["---\nclass: Ranger\n---\n# Odo\n## Mentor\n**Class:** Ranger 9", "Ranger · slots not"],
  ['\n---\nlevel: "4"\nclass: "Ranger"\n---\n', "Ranger 4 "],
])("a level is found for the class in %j", async (text, start) => {
  expect((await read(text)).summary.slice(0, start.length)).toBe(start);
});

test("a stat block in a comment is read, though the properties give a challenge rating", async () => {
  const trait = "**Spellcasting.** Odo casts with Wisdom (spell save DC 13).\n\nAt will: light";
  expect((await read(`---\ncr: 5\n---\n%%\nWIS 14\n\n${trait}\n%%`)).summary).toContain("save DC 13");
});

describe("what is added to a note changes nothing in it", () => {
  const TRAIT = "**Spellcasting.** He casts with Wisdom (spell save DC 13).\n\n1/day: sleep";

  test.each(["<br>", '<div class="wide">', "<span>"])("%s on a line of a callout", async (tag) => {
    const lines = ["[!statblock] Odo", "**Challenge** 2", "", tag, "", ...TRAIT.split("\n")];
    const { items } = await read(lines.map((line) => `> ${line}`).join("\n"));
    expect([items("spell-dc"), items("magic-pools")]).toEqual([["13"], ["Sleep: 1, long rest"]]);
  });

  test("a line break above a table in a callout", () => {
    const table = tableOf(
      "> [!note] Omens\n> <br>\n>\n> | d2 | Omen |\n> |-|-|\n> | 1 | Rooks |\n> | 2 | Hail |",
    );
    expect(table.rows.map(({ text }) => text)).toEqual(["Rooks", "Hail"]);
  });

  const MOTH = [
    "*1st-level illusion*",
    "- **Casting Time:** 1 action",
    "- **Duration:** Concentration, up to 1 minute",
    "___",
    "You blur, and fade.",
  ];

  test.each([
    ["a callout around", ["[!note]", "#### Moth Wing", ...MOTH].map((line) => `> ${line}`)],
    ["its name again above", ["# Moth wing", "#### Moth Wing", ...MOTH]],
  ])("%s a spell", async (_, lines) => {
    const { items } = await read(lines.join("\n"), "Moth Wing");
    expect([items("level"), items("duration")]).toEqual([["1"], ["1 minute"]]);
  });

  test("a callout around an HTML table", () => {
    const lines = [
      "[!note] Omens",
      "<table>",
      "<tr><th>d2<th>Omen",
      "<tr><td>1<td>Rooks",
      "<tr><td>2<td>Hail",
      "</table>",
    ];
    expect(summary(tableOf(lines.map((line) => `> ${line}`).join("\n")))).toEqual([
      "d2",
      "1 Rooks",
      "2 Hail",
    ]);
  });

  test.each(["✨", "🧙‍♀️", "⚔️"])("the icon %s before a heading", async (icon) => {
    const { items } = await read(`CHA 16\n\n${"A line.\n\n".repeat(12)}## ${icon} Bard 3\nSpell slots: 4, 2`);
    expect(items("class")).toEqual(["Bard 3"]);
  });

  test.each([
    ["a block id", "Level: 4 ^a1b2c3", "## Spells"],
    ["a footnote", "Level: 4[^1]", "## Spells"],
    ["marks that close a heading", "Level: 4", "## Spells ##"],
    ["a line under a heading", "Level: 4", "Spells\n======"],
  ])("%s", async (_, level, heading) => {
    const text = `Class: Wizard\n${level}\nINT 16\n\n${heading}\n\nShe has few.\n\nSave DC: 15\n\n- Sleep\n- Moth Wing`;
    const { items } = await read(text);
    expect(["level", "spell-dc", "spells"].map(items)).toEqual([["4"], ["15"], ["Sleep", "Moth Wing"]]);
  });

  test("a pack whose weights could be odds", async () => {
    const pack = "## Inventory\n| Item | Qty | Weight |\n|-|-|-|\n| Torch | 5 | 5 |\n| Rations | 3 | 6 |";
    const { campaigns } = await openCampaign({ "Odo.md": `Class: Wizard 5\nINT 16\n\n${pack}` });
    expect((await readingOf(campaigns, "Odo.md")).map(({ title }) => title)).toEqual(["Caster: Odo"]);
  });

  test("a friend's class near the top", async () => {
    const { items } = await read(`## Relationships\n- [[Bram]] - Level 9 Cleric\n\n## Magic\n${TRAIT}`);
    expect([items("class"), items("spell-dc")]).toEqual([[], ["13"]]);
  });
});

test("a sheet that is an Excalidraw drawing is read, with a doubt", async () => {
  const texts = "Class: Cleric ^wwJ04BoZ\n\nLevel ^fW1kO3QX\n\n3 ^yLL842D9\n\nWIS ^Wp8cCfAZ\n\n15 ^q537UW0x";
  const { summary, problems } = await read(`---\nexcalidraw-plugin: parsed\n---\n## Text Elements\n${texts}`);
  expect(summary).toMatch(/^Cleric 3 .*save DC 12/);
  expect(problems).toEqual([expect.stringContaining("It is a drawing")]);
});

test.each([
  ["a list that wraps in a callout", "Class: Wizard 5\n\n> Spells: Sleep, Web\n> Jump, Find Familiar"],
  [
    "a heading over summoning spells",
    "Class: Wizard 5\n## Spells\n- Sleep\n- Web\n- Jump\n### Summons\n- Find Familiar",
  ],
  ["a rule under a list", "Class: Wizard 5\n## Spells\n\nSleep, Web, Jump, Find Familiar\n---"],
  [
    "a summoned creature's powers",
    "Class: Wizard 5\n## Spells\n- Sleep\n- Web\n- Jump\n### Summons\n- Find Familiar\n  - Invisibility\n- Fly 40 ft",
  ],
  ["a variant human", "## Variant Human\nClass: Wizard 5\nSpells: Sleep, Web, Jump, Find Familiar"],
])("the spells are the same with %s", async (_, text) => {
  const { items } = await read(`INT 16\n${text}`);
  expect(items("spells")).toEqual(["Sleep", "Web", "Jump", "Find Familiar"]);
});
