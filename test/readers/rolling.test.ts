import { describe, expect, test } from "vitest";
import { tablesIn } from "../../src/campaign/reports/own-tables";
import { readingOf } from "../../src/campaign/reports/reading";
import { GAMES } from "../../src/games/registry";
import { writeTable } from "../../src/markdown/tables/write-table";
import { openCampaign } from "../support/open-campaign";
import { sample, summary, tableOf } from "./cases";
import { read } from "./open-caster";

const note = "Session.md";

/** A vault with one table: a sample by its name, or `text` as T.md. */
async function vault(name: string, text = sample(`misread/${name}.md`).text, others = {}) {
  const { campaign, notes } = await openCampaign({ [note]: "", [`${name}.md`]: text, ...others });
  const roll = async (dice: number[], part = "", keys = "") =>
    (await campaign.cast(`action: roll\ntable: [[${name}${part}]]\n${keys}`, { note, dice })).markdown;
  return { campaign, notes, roll, table: (part = "") => campaign.table(`[[${name}${part}]]`) };
}

describe("an entry is never part of a table", () => {
  const cast = "caster: Mira\nspell: Mage Armor\nrules: none";
  const mira = { "Mira.md": "---\nclass: Wizard\nlevel: 3\nint: 16\n---\n" };

  test("a note of entries alone holds none", async () => {
    const { campaign, table } = await vault("T", "", mira);
    await campaign.cast(cast, { note: "T.md" });
    await expect(table()).rejects.toThrow(/no table/i);
  });

  test("a plain list is still the note's table after a cast above it", async () => {
    const { campaign, notes, table } = await vault("T", "", mira);
    await campaign.cast(cast, { note: "T.md" });
    notes.set("T.md", `${notes.get("T.md")}\n- Ash\n- Bone\n- Crow\n`);
    expect((await table()).rows.map(({ text }) => text)).toEqual(["Ash", "Bone", "Crow"]);
  });
});

test.each([
  ["[A heron](Heron.md) lands", "> [A heron](Heron.md) lands"],
  ["[!bird](Heron.md) lands", "> &#91;!bird](Heron.md) lands"],
  ["[heron]: lands", "> &#91;heron]: lands"],
])("a row may open with a link, but not with a callout or a definition: %s", async (row, line) => {
  const { roll } = await vault("T", `| d1 | Omen |\n|-|-|\n| 1 | ${row} |`);
  expect(await roll([1])).toContain(line);
});

test("tables whose names differ only by their dice are each listed", async () => {
  const text = "## Omens d2\n1. Ash\n2. Bone\n\n## Omens d3\n1. Clay\n2. Dust\n3. Ember";
  const { campaigns } = await openCampaign({ "T.md": text });
  const links = (await readingOf(campaigns, "T.md")).map(({ summary }) => summary);
  expect(links).toEqual(["[[T#Omens]]", "[[T#Omens d3]]"]);
});

describe("a table with no title of its own", () => {
  const omens = (first: string) => `| d2 | Omen |\n|-|-|\n| 1 | ${first} |\n| 2 | Bone |\n\n`;
  const text = `${omens("Ash")}- Ask first\n\n${omens("Clay")}${omens("Dust")}`;

  test("is linked to by its place among the tables", async () => {
    const { campaigns } = await openCampaign({ "T.md": text });
    const links = (await readingOf(campaigns, "T.md")).map(({ link }) => link);
    expect(links).toEqual(["[[T#Omen]]", "[[T#2nd table]]", "[[T#3rd table]]"]);
    const { roll } = await vault("T", text);
    expect(await roll([1], "#2nd table")).toContain("Clay");
    expect(await roll([1], "#1st list")).toContain("Ask first");
    await expect(roll([1], "#4th table")).rejects.toThrow("T has no roll table at '4th table'");
  });

  test("is told from its namesakes by its first row, when one is picked", async () => {
    const { campaigns } = await openCampaign({ "T.md": text });
    const tables = await tablesIn(await campaigns.snapshot("T.md"), "T.md", "T");
    expect(tables.map(({ name }) => name)).toEqual([
      "Omen · d2 · Ash",
      "Omen · d2 · Clay",
      "Omen · d2 · Dust",
    ]);
  });

  test("gives way to a heading in those words, and is then pointed out", async () => {
    const headed = `${omens("Ash")}${omens("Clay")}## 2nd table\n${omens("Dust")}`;
    expect(await (await vault("T", headed)).roll([1], "#2nd table")).toContain("Dust");
    const { campaigns } = await openCampaign({ "T.md": headed });
    expect((await readingOf(campaigns, "T.md")).flatMap(({ problems }) => problems)).toEqual([
      { message: expect.stringContaining("No link leads to this table"), line: 6 },
    ]);
  });
});

test.each([
  ["Keep the old results", "Weather"],
  ["**Winter**", "Winter"],
  ["Late summer", "Late summer"],
])("under a heading that its header repeats, the line %j leaves a table called %s", (line, name) => {
  expect(tableOf(`## Weather\n\n${line}\n\n| d2 | Weather |\n|-|-|\n| 1-2 | Fog |`).name).toBe(name);
});

test.each([
  "| d2 | Slip | Effect |\n|-|-|-|\n| 1 | You swell | STR +1 |\n| 2 | You muse | WIS +1 |",
  "- A 9th-level wizard and their golem\n- Rats",
])("what a roll may bring makes no caster of its note: %j", async (text) => {
  const { campaigns } = await openCampaign({ "T.md": text });
  expect((await readingOf(campaigns, "T.md")).map(({ title }) => title)).toEqual([
    expect.stringMatching(/^Table/),
  ]);
});

describe("durations", () => {
  test.each([
    [[1], '"A brass heron lands beside you" for 1 minute'],
    [[2], '"Three imps appear" for 10 minutes'],
    [[3], "for 1 hour"],
    [[4], '"You smell of smoke" until the scene ends'],
  ])("row %j begins an effect", async (dice, effect) => {
    expect(await (await vault("table-durations")).roll(dice)).toContain(`${effect}`);
  });

  test("an example begins none", async () => {
    expect(await (await vault("table-durations")).roll([5, 9, 2])).not.toContain("is under");
  });

  test.each([
    "Moths gather, and disperse after 10 minutes",
    "Ivy covers the walls, fading after 10 minutes",
    "The grass burns away, and regrows in 10 minutes",
    "The sky turns a colour, such as red or green, for 10 minutes",
  ])("ten minutes in: %s", (text) => {
    expect(tableOf(`| d1 | Omen |\n|-|-|\n| 1 | ${text} |`).rows[0].lasts).toMatchObject([
      { timing: { until: 600 } },
    ]);
  });

  test.each([
    "A rider returns in 3 days with a reply",
    "A widow looks for 8-year-old twins",
    "For example, for 1 minute you hum",
    "Nothing is permanently harmed",
    "The stain doesn't last for an hour",
    "Something odd, such as blue hair for a day",
    "The bell does not vanish after 10 minutes",
    "After 10 minutes a bell rings",
    "It rains 2 hours later",
  ])("none in: %s", (text) => {
    expect(tableOf(`| d1 | Omen |\n|-|-|\n| 1 | ${text} |`).rows[0].lasts).toBeUndefined();
  });

  test("the dice that count the time set the span, whatever else is rolled", async () => {
    const { roll } = await vault(
      "T",
      "| d2 | Omen |\n|-|-|\n| 1-2 | You burn for 1d6 rounds, taking 1d6 damage |",
    );
    expect(await roll([1, 2, 5])).toContain("for 2 rounds");
  });
});

describe("Dice Roller spans", () => {
  test("each one in a row is rolled, and its result takes its place", async () => {
    const { roll } = await vault("table-two-nested-rolls");
    expect(await roll([1, 2, 2])).toContain("A flock of rooks, all of them silver");
    expect(await roll([2, 1])).toContain("A flock of wrens");
  });

  test("with its column and its count", async () => {
    const { roll } = await vault("table-nested-column-and-count");
    const one = await roll([1, 2]);
    expect(one).toContain("Smoke, coloured violet");
    expect(one).not.toContain("mint");
    expect(await roll([2, 1, 2])).toContain("Two smokes: ochre — tar and violet — mint");
  });

  test("a table may roll on itself, but not for ever", async () => {
    const { roll } = await vault(
      "T",
      "| d2 | Omen |\n|-|-|\n| 1 | Ash |\n| 2 | Both `dice: 2[[T^t]]` |\n\n^t",
    );
    expect(await roll([2, 1, 1])).toContain("Both Ash and Ash");
    await expect(roll(Array(12).fill(2))).rejects.toThrow("at most 10 deep");
  });

  test("a clean copy keeps them", () => {
    const table = tableOf(sample("misread/table-nested-column-and-count.md").text);
    expect(tableOf(writeTable(table)).rows).toEqual(table.rows);
  });
});

describe("what is rolled", () => {
  test("a column of rolls for each region", async () => {
    const { roll, table } = await vault("table-roll-column-per-zone");
    expect(await roll([75], "#Fen")).toContain("> Green sparks");
    expect(await roll([75], "#Waste")).toContain("> A rain of eels");
    expect((await table("#Fen")).problems).toEqual([]);
    expect((await table()).problems).toEqual([expect.stringContaining("each of Town, Fen and Waste")]);
  });

  test("regions to the right of the results, with rows that a region lacks", () => {
    const text =
      "| Omen | Town | Fen |\n|-|-|-|\n| Ash | 1-15 | — |\n| Bone | 16-20 | 1-8 |\n| Clay | — | 9-20 |";
    expect(summary(tableOf(text, "Fen"))).toEqual(["d20", "1-8 Bone", "9-20 Clay"]);
  });

  test.each([
    ["| Omen | Weight |\n|-|-|\n| Ash | 3 |\n| Bone | 0 |\n| Clay | 1 |", ["d4", "1-3 Ash", "4 Clay"]],
    ["| Chance | Omen |\n|-|-|\n| 30% | Ash |\n| 70% | Clay |", ["d100", "1-30 Ash", "31-100 Clay"]],
    ["| % | Omen |\n|-|-|\n| 01-30 | Ash |\n| 31-00 | Clay |", ["d100", "1-30 Ash", "31-100 Clay"]],
    ["| Roll | Omen | Chance |\n|-|-|-|\n| 1 | Ash | 50% |\n| 2 | Clay | 50% |", ["d2", "1 Ash", "2 Clay"]],
  ])("weights, and odds that are none: %j", (text, rows) => {
    expect(summary(tableOf(text))).toEqual(rows);
  });

  test("a column of modifiers to a roll is not the roll", () => {
    const text =
      "| Rarity | d100 Modifier |\n|-|-|\n| Common | +10 |\n| Rare | -10 |\n\n| d2 | Buyer |\n|-|-|\n| 1-2 | A miser |";
    expect(summary(tableOf(text))).toEqual(["d2", "1-2 A miser"]);
  });

  test("Fate dice reach every row", async () => {
    const { roll, table, campaign } = await vault("table-fate-dice");
    expect(await table()).toMatchObject({ die: "2dF", problems: [] });
    expect(await roll([-2])).toContain("Frost");
    const seen = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const { markdown } = await campaign.roll("[[table-fate-dice]]", { note, seed: String(seed) });
      seen.add(/Frost|Mist|Calm|Warmth|Embers/.exec(markdown)[0]);
    }
    expect(seen.size).toBe(5);
  });

  test("a modifier in the header is added", async () => {
    const { roll, table } = await vault("T", "| d4+2 | Omen |\n|-|-|\n| 3-5 | Ash |\n| 6 | Bone |");
    expect(await table()).toMatchObject({ die: "d4+2", problems: [] });
    expect(await roll([4])).toMatch(/d4: 4 \+ 2 = 6[^]*Bone/);
  });

  test("a bonus reaches the rows past the die, and stops at the last", async () => {
    const { roll } = await vault(
      "T",
      "| d4 + level | Omen |\n|-|-|\n| 1-4 | Ash |\n| 5-6 | Bone |\n| 7 | Clay |",
    );
    expect(await roll([4], "", "bonus: 1")).toContain("Bone");
    expect(await roll([4], "", "bonus: 9")).toContain("Clay");
    expect(await roll([1], "", "bonus: -3")).toContain("Ash");
    expect(await roll([4], "", "level: 3")).toContain("Clay");
  });

  test("entities are characters", () => {
    const text =
      "| d4 | Omen |\n|-|-|\n| 1&ndash;3 | Salt &amp; ash&hellip; |\n| 4 | A &#124; of cr&egrave;me |";
    expect(summary(tableOf(text))).toEqual(["d4", "1-3 Salt & ash…", "4 A | of crème"]);
  });

  test.each([
    "d6\n\nOmen\n\n1-2\n\nAsh\n\n3-5\n\nBone\n\n6\n\nClay\n",
    "d6 Omen\n\n1-2 Ash\n\n3-5 Bone\n\n6 Clay\n",
    "| d6 | Omen |\n\n|---|---|\n\n| 1-2 | Ash |\n\n| 3-5 | Bone |\n\n| 6 | Clay |\n",
    "d6\tOmen\n\n1-2\tAsh\n\n3-5\tBone\n\n6\tClay",
    "d6\n\n\t\n\nOmen\n\n1-2\n\n\t\n\nAsh\n\n3-5\n\n\t\n\nBone\n\n6\n\n\t\n\nClay\n\nThat is all of them.",
  ])("text pasted with blank lines: %j", (text) => {
    expect(summary(tableOf(text))).toEqual(["d6", "1-2 Ash", "3-5 Bone", "6 Clay"]);
  });

  test("a table wins over the numbered steps above it", async () => {
    const { rows } = await (await vault("table-steps-before-table")).table();
    expect(rows.map(({ from }) => from)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  test("dice that say how long something lasts make no table of the list below", async () => {
    const text =
      "Lasts **1d4 days**:\n\n- Itch\n- Thirst\n- Chills\n- Dread\n\n| d2 | Symptom |\n|-|-|\n| 1-2 | Ash |";
    expect((await (await vault("T", text)).table()).die).toBe("d2");
  });

  test.each(["#Local", "#^id"])("[[%s]] in a block means the block's own note", async (part) => {
    const text = `\`\`\`magic-cast\naction: roll\ntable: [[${part}]]\n\`\`\`\n\n## Local\n| d2 | Omen |\n|-|-|\n| 1-2 | Ash |\n\n^id\n`;
    const { campaign } = await vault("T", text);
    expect((await campaign.castBlock("T.md", 0)).markdown).toContain("Ash");
  });
});

describe("a row's rule", () => {
  const tables = GAMES.flatMap((game) => game.tables);

  test.each(tables.map((table) => [table.id, table]))(
    "a copy of %s names only rules that it declares",
    async (id, table) => {
      const { campaign } = await vault("T", writeTable(table), {
        "Camp.md": `---\nmagic-campaign: true\nmagic-table-${id}: "[[T]]"\n---\n`,
      });
      expect((await campaign.table(id)).problems).toEqual([]);
    },
  );

  test("a misspelt one is a problem, with its line and a suggestion", async () => {
    const text =
      "| d2 | Effect | Lasts | Rule |\n|-|-|-|-|\n| 1 | Ouch | | searin |\n| 2 | Hush | Mute (caster, no castin): for 1 hour | Searing |";
    const { campaign } = await vault("T", text, {
      "Camp.md": '---\nmagic-campaign: true\nmagic-table-miscast: "[[T]]"\n---\n',
    });
    expect((await campaign.table("miscast")).problems).toEqual([
      expect.stringMatching(/line 3: .*'searin'.*Did you mean searing\?/),
      expect.stringMatching(/line 4: .*Did you mean no casting\?/),
    ]);
  });
});

describe("tables as they are pasted or drawn", () => {
  test("rows may each have a tab before them", () => {
    const text = "# Dunes\n\nRoll each day.\n\n\t01\t\tGnats\n\t02-04\t\tA well";
    expect(summary(tableOf(text)).slice(1)).toEqual(["1 Gnats", "2-4 A well"]);
  });

  test.each([
    ["0.5", "Cup — Weight: 0.5"],
    ["2 lb.", "Cup — 2 lb."],
    ["2", "Cup"],
  ])("beside rolls, a weight of %s is kept unless it may be odds", (weight, text) => {
    expect(tableOf(`| d2 | Item | Weight |\n|-|-|-|\n| 1-2 | Cup | ${weight} |`).rows[0].text).toBe(text);
  });

  test.each(["On a failed save, roll 2d6 psychic damage.", "Then roll 1d4 + 1 for the rounds."])(
    "a list does not take its die from: %s",
    (line) => {
      const rows = Array.from({ length: 12 }, (_, at) => `${at + 1}. Omen`).join("\n");
      expect(summary(tableOf(`${line}\n\n## Omens\n${rows}`))[0]).toBe("d12");
    },
  );

  test("numbers along the top head columns to choose from", () => {
    const text = "Roll a d2.\n\n| | 1 | 2 |\n|-|-|-|\n| 1 | Ash | Oak |\n| 2 | Elm | Yew |";
    expect(tableOf(text, "2").rows.map(({ text }) => text)).toEqual(["Oak", "Yew"]);
  });

  test("a list of spells is a table, with the die and bonus that stand above its heading", async () => {
    const rows = Array.from({ length: 20 }, (_, at) => `${at + 1}. ${at % 2 ? "Sleep" : "Light"}`);
    const text = `Roll a d10 and add your level.\n\n## Wild Spells\n${rows.join("\n")}`;
    const { campaigns } = await openCampaign({ "T.md": text });
    expect(await readingOf(campaigns, "T.md")).toMatchObject([
      { title: "Table: Wild Spells", table: { dice: [{ sides: 10 }], modifier: "your level" } },
    ]);
  });

  test.each([
    ["Rain. 03-04 Hail.", ["1-2 Rain.", "3-4 Hail.", "5-6 Sun."]],
    ["Rain for 3-4 days.", ["1-2 Rain for 3-4 days.", "5-6 Sun."]],
    ["Rain. 2-4 Frogs.", ["1-2 Rain. 2-4 Frogs.", "5-6 Sun."]],
    ["A pack of 3-4 Wolves", ["1-2 A pack of 3-4 Wolves", "5-6 Sun."]],
  ])("a row may have run into the one above, if its rolls are the missing ones: %s", (cell, rows) => {
    expect(summary(tableOf(`| d6 | Sky |\n|-|-|\n| 1-2 | ${cell} |\n| 5-6 | Sun. |`)).slice(1)).toEqual(rows);
  });

  test("numbered rows may each have four spaces before them", () => {
    expect(summary(tableOf("# Trinkets\n    01. A key\n    02. A ring")).slice(1)).toEqual([
      "1 A key",
      "2 A ring",
    ]);
  });

  test("rows from 1:1 to 6:6 are a d66", () => {
    const rows = Array.from(
      { length: 36 },
      (_, at) => `| ${Math.floor(at / 6) + 1}:${(at % 6) + 1} | Woe ${at + 1} |`,
    );
    const found = summary(tableOf(`| Verse | Text |\n|-|-|\n${rows.join("\n")}`));
    expect([found[0], found[7], found[36]]).toEqual(["d36", "7 Woe 7", "36 Woe 36"]);
  });

  test("both halves of a folded d66 may have their dice apart", () => {
    const text = "| d66 | Woe | d66 | Woe |\n|-|-|-|-|\n| 1,1 | Ash | 1,3 | Oak |\n| 1,2 | Elm | 1,4 | Yew |";
    expect(summary(tableOf(text))).toEqual(["d36", "1 Ash", "2 Elm", "3 Oak", "4 Yew"]);
  });

  test("a list counts for itself where nearly all its items are typed as 1", () => {
    expect(summary(tableOf("1. A\n2. B\n1. C\n1. D\n1. E\n1. F")).at(-1)).toBe("6 F");
  });

  test("what befalls the character is on the caster", () => {
    const { rows } = tableOf("| d1 | Omen |\n|-|-|\n| 1 | The character babbles for 1 hour |");
    expect(rows[0].lasts).toMatchObject([{ on: "caster" }]);
  });

  test("a hyphen may join a count to its unit", () => {
    const { rows } = tableOf("| d1 | Omen |\n|-|-|\n| 1 | You doze for *2-hours* |");
    expect(rows[0].lasts).toMatchObject([{ timing: { until: 7200 } }]);
  });
});

describe("a row that says to roll on other tables", () => {
  const others = {
    "Gems.md": "| d2 | Result |\n|-|-|\n| 1 | Ruby |\n| 2 | Jade |",
    "Coins.md": "| d2 | Result |\n|-|-|\n| 1 | Gold |\n| 2 | Lead |",
  };
  const resultsIn = (entry) => entry.match(/(?<=\(d2: \d\): )(?:Ruby|Jade|Gold|Lead)/g).join(" ");
  const hoard = (row) => `| d2 | Result |\n|-|-|\n| 1 | ${row} |\n| 2 | Roll on [[Coins]] |`;

  test.each([
    ["Roll twice on [[Gems]]", [1, 2], "Ruby Jade"],
    ["Roll on the [[Gems]] table three times", [2, 2, 1], "Jade Jade Ruby"],
    ["Roll on [[Gems]], then roll on [[Coins]]", [2, 1], "Jade Gold"],
    [
      "1d4 keys. Roll `1d4` times on [Gems](Gems.md) and 1d4 times on [[Coins]]",
      [4, 1, 2, 1, 2, 2],
      "Ruby Lead Lead",
    ],
    ["Roll 1d4+1 times on [[Gems]]", [1, 1, 1], "Ruby Ruby"],
    ["Roll on [[Gems]] or roll on [[Coins]]", [1], "Ruby"],
    ["Roll on [[Gems]] twice daily", [1], "Ruby"],
    ["If not roll on [[Gems]]", [1], "Ruby"],
    ["It tolls 1d4 times. Roll on [[Gems]] 1d4 times", [4, 1, 2], "Jade"],
    ["Roll twice on [[T]], and then on [[Gems]]", [2], "Jade"],
    ["Do not roll on [[Gems]], but roll on [[Coins]]", [2], "Lead"],
    ["Roll twice on [[Lost]] and once on [[Coins]]", [1], "Gold"],
  ])("%s", async (row, dice, found) => {
    const { roll, notes } = await vault("T", hoard(row), others);
    const rolled = async () => resultsIn(await roll([1, ...dice]));
    expect(await rolled()).toBe(found);
    notes.set("T.md", writeTable(tableOf(hoard(row))));
    expect(await rolled()).toBe(found);
  });

  test.each(["Roll on [[Lost]]", "Roll twice on [[Lost]]", "A box of `dice: [[Lost]]`"])(
    "stands, and says so, if that table cannot be read: %s",
    async (row) => {
      const { roll } = await vault("T", hoard(row), others);
      expect(await roll([1])).toContain("could not be read, and was not rolled");
    },
  );

  test.each([
    ["[[Coins]]", [1], "Gold"],
    ["[[Coins]]; 1d4 × [[Gems]]", [1, 2, 1, 2], "Gold Ruby Jade"],
  ])("the column Next stands in for its words: %s", async (next, dice, found) => {
    const text = `| d2 | Result | Lasts | Next |\n|-|-|-|-|\n| 1-2 | Roll twice on [[Gems]] | | ${next} |`;
    expect(resultsIn(await (await vault("T", text, others)).roll([1, ...dice]))).toBe(found);
  });

  test("an unread table's name is kept from the players", async () => {
    const text = "| d2 | Result | Lasts | Next |\n|-|-|-|-|\n| 1-2 | A chill | | [[Traitor]] |";
    const { roll, campaign } = await vault("T", text);
    await roll([1]);
    const recap = await campaign.recap({ players: true });
    expect(recap).toContain("A chill");
    expect(recap).not.toContain("Traitor");
  });

  test("a counted roll may come back to its own table, which is left to the GM", async () => {
    const back = { "U.md": "| d2 | Result |\n|-|-|\n| 1 | Ruby. Roll on [[T]] |\n| 2 | Jade |" };
    const { roll } = await vault("T", hoard("Roll twice on [[U]]"), back);
    expect(resultsIn(await roll([1, 1, 2]))).toBe("Ruby Jade");
  });

  test("a loop of tables that have one name is told by their notes", async () => {
    const to = (name) => `| d2 | Omen |\n|-|-|\n| 1-2 | Roll on [[${name}]] |`;
    const { roll } = await vault("A", to("B"), { "B.md": to("A") });
    await expect(roll([1, 1])).rejects.toThrow("loop: A → B → A.");
  });
});

describe("a table whose columns are rolled apart", () => {
  const traps = (lead: string, { third = "Sign", last = "Acid" } = {}) =>
    `${lead}\n\n| d2 | Trigger | Harm | ${third} |\n|-|-|-|-|\n| 1 | Wire | Darts | Dust |\n| 2 | Plate | ${last} | Bones |`;
  const EACH = "Roll once on each column.";

  test.each(["Roll 3d2 to make a trap.", EACH])("takes a die for each: %s", async (lead) => {
    const { roll } = await vault("T", traps(lead));
    expect(await roll([1, 2, 1])).toContain("Wire — Acid — Dust");
    expect(await roll([1], "#Harm")).toContain("> Darts");
  });

  test.each([
    ["other dice", traps("Roll 4d2 to make a trap.")],
    ["a count", traps("Roll 3d2 times on this table.")],
    ["a choice", traps("Roll 3d2 and take the highest.")],
    ["a denial", traps("Do not roll on each column.")],
    ["another way", traps("Read across, or roll for each column.")],
    ["a waiver", traps("No need to roll for each column.")],
    ["a blank cell", traps(EACH, { last: "" })],
    ["two columns of one name", traps(EACH, { third: "Harm" })],
    ["a duration for the row", traps(EACH, { third: "Duration" })],
    ["a duration for all rows", traps(`${EACH} Results last 1 minute.`)],
  ])("is read across with %s", async (_, text) => {
    expect(await (await vault("T", text)).roll([1])).toContain("Wire — Darts");
  });

  test("does not roll itself for a column that has its name", async () => {
    expect(await (await vault("T", `## Harm\n${traps(EACH)}`)).roll([1, 2])).toContain(
      "Wire — Darts — Bones",
    );
  });
});

test("a table with no rolls is listed if a Dice Roller button rolls it", async () => {
  const loot =
    "`dice: [[T#^loot]]`\n\n| Loot |\n|-|\n| Rope |\n| Salt |\n^loot\n\n| Price |\n|-|\n| Low |\n^price";
  const { campaigns } = await openCampaign({ "T.md": `| d2 | Omen |\n|-|-|\n| 1-2 | Ash |\n\n${loot}` });
  expect((await readingOf(campaigns, "T.md")).map(({ link }) => link)).toEqual(["[[T#Omen]]", "[[T#^loot]]"]);
});

describe("the Columns plugin's blocks", () => {
  const inColumns = (text: string) =>
    `\`\`\`\`\`col\n\`\`\`\`col-md\nflexGrow=2\n===\n${text}\n\`\`\`\`\n\`\`\`\`\`\n`;

  test("may hold a table", async () => {
    const { name, source } = tableOf(inColumns("| d2 | Effect |\n|-|-|\n| 1-2 | Ash |"));
    expect([name, source?.line]).toEqual([tableOf("| d2 | Effect |\n|-|-|\n| 1-2 | Ash |").name, 5]);
  });

  test("do not take a bare link from the table below them", async () => {
    const table = (name: string) => `| d2 | ${name} |\n|-|-|\n| 1-2 | Ash |`;
    expect(tableOf(`${inColumns(table("Weather"))}\n${table("Surge")}`).name).toBe("Surge");
  });

  test("end their own headings", async () => {
    const aside = inColumns("## Familiar\nAn owl.");
    expect((await read(`Class: Wizard 2\n\n${aside}**Prepared:** Sleep, Shield`)).items("prepared")).toEqual([
      "Sleep",
      "Shield",
    ]);
    const { table } = await vault("T", `## Surge\n${aside}| d2 | Effect |\n|-|-|\n| 1-2 | Ash |`);
    expect((await table("#Surge")).rows).toMatchObject([{ text: "Ash" }]);
  });

  test("may hold a sheet or a stat block", async () => {
    expect((await read(inColumns("**Class:** Wizard 3\nINT 16"))).summary).toContain("save DC 13");
    const block = "```statblock\nname: Odo\ncr: 2\nspells:\n  - 1st level (4 slots): sleep\n```";
    expect((await read(inColumns(block))).items("magic-slots")).toEqual(["4"]);
  });

  test("are still code inside a code block", async () => {
    const text = `\`\`\`\`\`\`md\n${inColumns("| d2 | Omen |\n|-|-|\n| 1-2 | Ash |")}\`\`\`\`\`\``;
    await expect((await vault("T", text)).table()).rejects.toThrow(/no table/i);
  });
});
