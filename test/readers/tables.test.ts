import { describe, expect, test } from "vitest";
import { formatDice } from "../../src/core/dice/notation";
import { rowsAt } from "../../src/core/tables/table";
import { expected, readTable, sample, summary, tableOf } from "./cases";

describe("the sample tables", () => {
  for (const each of expected.tables) {
    test(`${each.file}: ${each.form}`, () => {
      const table = readTable(sample(each.file));
      if (each.problem) {
        expect(table.problems).toHaveLength(1);
        expect(table.problems[0].line).toBeGreaterThan(0);
        for (const word of each.mustName) expect(table.problems[0].message).toContain(word);
        expect(table.rows.length).toBeGreaterThan(0);
        return;
      }
      expect(table.problems).toEqual([]);
      expect(formatDice(table.dice)).toBe(each.die);
      expect(table.rows).toHaveLength(each.rowCount);
      for (const { roll, contains } of each.probes)
        expect(rowsAt(table, roll).map((row) => row.text)).toEqual([expect.stringContaining(contains)]);
      for (const { roll, text } of each.notContains ?? [])
        expect(rowsAt(table, roll)[0].text).not.toContain(text);
    });
  }
});

describe("picking a table", () => {
  test.each([
    ["01-cli-d100.md", "^marsh-surge", "Marsh Surge", "Reeds"],
    ["02-dice-roller-en-dash.md", "^ley", "Ley Backlash", "You are"],
    ["04-three-tables-blank-row.md", "Lasting Fraying", "Lasting Fraying", "You distrust"],
    ["04-three-tables-blank-row.md", "Frayed Minds", "Brief Fraying", "You count"],
    ["05-split-repeated-header.md", "great omen", "Great Omen", "The river"],
    ["07-two-tables-side-by-side.md", "What happens", "What happens", "Turns plaid"],
    ["09-in-callout-title-row.md", "Cracked Orb", "Orb Failures", "[[Pocket Fog]]"],
    ["12-lazy-numbering.md", "Scroll slips (d4)", "Scroll slips", "The scroll"],
    ["26-column-per-tier.md", "Level 4-6", "26-column-per-tier (Level 4-6)", "A wall cracks"],
  ])("%s at %s", (file, part, name, opening) => {
    const table = readTable(sample(`tables/${file}`), part);
    expect(table).toMatchObject({ id: `[[tables/${file}#${part}]]`, name, problems: [] });
    expect(table.rows[0].text.slice(0, opening.length)).toBe(opening);
  });

  test("with no tier picked, every roll has a row for each", () => {
    expect(rowsAt(readTable(sample("tables/26-column-per-tier.md")), 3).map((row) => row.text)).toEqual([
      "Level 1-3: A moth wakes",
      "Level 4-6: An owl shouts",
      "Level 7-9: A roc lands",
    ]);
  });

  test("a part that is not there is refused with a suggestion", () => {
    expect(() => readTable(sample("tables/05-split-repeated-header.md"), "Grate Omen")).toThrow(
      "no roll table at 'Grate Omen'. Did you mean Great Omen?",
    );
  });

  test("a pasted article gives its table by title or by mention, and no table for an empty heading", () => {
    const text =
      "Rune Lore\n\nOn a slip, roll 2d4 on the Slip table below.\n\n2, 3\tDust.\n4-8\tSmoke.\n\nFumble Table\n\nThe end.";
    for (const part of ["Slip", "Rune Lore"])
      expect(summary(tableOf(text, part, "a.txt"))).toEqual(["2d4", "2-3 Dust.", "4-8 Smoke."]);
    expect(() => tableOf(text, "Fumble Table", "a.txt")).toThrow("no roll table");
  });

  test("rows that carry on under their own heading are an extension, apart from the table", () => {
    const text =
      "## Base\n| d2 | Omen |\n|-|-|\n| 1 | Ash |\n| 2 | Bone |\n## More\n| d2 | Omen |\n|-|-|\n| 3 | Clay |";
    expect(tableOf(text, "Base").rows).toHaveLength(2);
    expect(tableOf(text, "More").rows).toEqual([{ from: 3, to: 3, text: "Clay" }]);
  });
});

describe("other forms of one table", () => {
  test.each([
    ["keys with colons", "a.md", "d6\n1-2: Ash\n3-5: Bone\n6: Clay"],
    ["keys with dashes", "a.md", "Roll 1d6.\n1-2 - Ash\n3-5 – Bone\n6 - Clay"],
    ["bold keys in bullets", "a.md", "## Omens (d6)\n- **1-2** Ash\n- **3-5** Bone\n- **6** Clay"],
    ["keys on lines of their own", "a.txt", "d6\nOmen\n1-2\nAsh\n3-5\nBone\n6\nClay"],
    ["a page break in pasted text", "a.txt", "d6 Omen\n1-2 Ash\n\n41\n\nd6 Omen\n3-5 Bone\n6 Clay"],
    ["a tabbed header", "a.md", "d6\tOmen\n1-2\tAsh\n3-5\tBone\n6\tClay"],
    ["signs for open ends", "a.md", "| d6 | Omen |\n|-|-|\n| <3 | Ash |\n| 3,4,5 | Bone |\n| ≥6 | Clay |"],
    ["keys in the last column", "a.md", "| Omen | d6 |\n|-|-|\n| Ash | 1-2 |\n| Bone | 3-5 |\n| Clay | 6 |"],
    [
      "blank lines between rows",
      "a.md",
      "| d6 | Omen |\n|-|-|\n| 1-2 | Ash |\n\n| 3-5 | Bone |\n\n| 6 | Clay |",
    ],
    ["an example in a fence", "a.md", "```\nd4\n1. No\n2. Nor\n```\nd6|Omen\n-|-\n1-2|Ash\n3-5|Bone\n6|Clay"],
    [
      "HTML on one line",
      "a.md",
      "<table><tr><th>d6<th>Omen<tr><td>1&ndash;2<td>Ash<tr><td>3-5<td>Bone<tr><td>6<td>Clay</table>",
    ],
    ["semicolons under a title", "a.csv", "sep=;\nMy omens\n\nd6;Omen\n1-2;Ash\n3, 4, 5;Bone\n6;Clay\n;"],
    ["a row count before the keys", "a.csv", ",d6,Omen\n0,1-2,Ash\n1,3-5,Bone\n2,6.0,Clay"],
    ["low and high columns", "a.tsv", "Omens (d6)\nMin\tMax\tOmen\n1\t2\tAsh\n3\t5\tBone\n6\t6\tClay"],
    [
      "words beside keys",
      "a.md",
      "| d6 | Omen |\n|-|-|\n| Nat 1-2 | Ash |\n| 3-5 | Bone |\n| 6 (best) | Clay |\nSee [[A|b]].",
    ],
    ["rolls along the top", "a.md", "| d6 | 1-2 | 3-5 | 6 |\n|-|-|-|-|\n| Omen | Ash | Bone | Clay |"],
    ["keys in square brackets", "a.md", "d6\n[1-2] Ash\n[3 through 5] Bone\n[6] Clay"],
    ["a word processor's escapes", "a.md", "d6\n\n1-2\\. Ash\n\n3-5\\. Bone\n\n6\\. Clay"],
    ["an export pasted into a note", "a.md", "---\ntags: [a, b]\n---\nd6,Omen\n1-2,Ash\n3-5,Bone\n6,Clay"],
    ["an export saved as text", "a.txt", "d6;Omen\r\n1-2;Ash\r\n3-5;Bone\r\n6;Clay"],
    ["slashes between faces", "a.md", "| d6 | Omen |\n|-|-|\n| 1/2 | Ash |\n| 3/4/5 | Bone |\n| 6 | Clay |"],
    [
      "a heading for each row",
      "a.md",
      "# Omens (d6)\n## 1-2. Ash\n## 3-5 – Bone\n## 6: Clay\n## Notes\nRare.",
    ],
    ["a heading for each roll", "a.md", "Roll a d6.\n### 1-2\nAsh\n\n### 3-5\n- Bone\n\n---\n### 6\nClay"],
    ["keys that touch their text", "a.txt", "d6\n1-2=Ash\n3-5=Bone\n6=Clay"],
    ["a word before each key", "a.md", "d6\nRoll 1-2: Ash\nRoll 3-5: Bone\nRoll 6: Clay"],
    ["an admonition", "a.md", "```ad-note\nd6|Omen\n-|-\n1-2|Ash\n3-5|Bone\n6|Clay\n```"],
    ["rows under a bullet", "a.md", "- Roll a d6\n\t- [1-2] Ash\n\t- [3-5] Bone\n\t- [6] Clay"],
    ["footnote marks on keys", "a.md", "d6|Omen\n-|-\n2 or less †|Ash\n3-5[^1]|Bone\n6 ‡ *|Clay"],
    ["rows that head others", "a.md", "|d6|Omen|\n|-|-|\n|1-2|Ash|\n|**Dire**||\n|3-5|Bone|\n|6|Clay|"],
    ["old Mac line ends", "a.csv", "d6,Omen\r1-2,Ash\r3-5,Bone\r6,Clay"],
  ])("%s", (_, path, text) => {
    const table = tableOf(text, undefined, path);
    expect(summary(table)).toEqual(["d6", "1-2 Ash", "3-5 Bone", "6 Clay"]);
    expect(table.problems).toEqual([]);
  });

  test("commas typed in a CSV file's results are kept, or reported where they could mean a column", () => {
    const csv = (text) => tableOf(text, undefined, "a.csv");
    expect(summary(csv("Ash\nBone, dry\nClay, then fire"))).toEqual([
      "d3",
      "1 Ash",
      "2 Bone, dry",
      "3 Clay, then fire",
    ]);
    expect(summary(csv("d2,Omen\n1,Ash\n2,Bone, dry, old"))).toEqual(["d2", "1 Ash", "2 Bone, dry, old"]);
    expect(csv("d2,Omen,Duration\n1,Ash,1 hour\n2,Bone, dry, 2 days").problems).toEqual([
      { message: expect.stringContaining("more cells than the header"), line: 3 },
    ]);
  });

  test("zero is the top of a d10 or d100", () => {
    expect(summary(tableOf("d10\n1-9 Ash\n0 Bone"))).toEqual(["d10", "1-9 Ash", "10 Bone"]);
    expect(summary(tableOf("d%\n00-49 Ash\n50-99 Bone"))).toEqual([
      "d100",
      "1-49 Ash",
      "100 Ash",
      "50-99 Bone",
    ]);
  });

  test("a row's own opening number stays in its text", () => {
    expect(summary(tableOf("1 - Ash\n2 - 3 crows land\n3 - Clay")).slice(1)).toEqual([
      "1 Ash",
      "2 3 crows land",
      "3 Clay",
    ]);
    expect(tableOf("d4\n1 Fog fills\n2 rooms nearby\n2-4 Rain").rows[0].text).toBe(
      "Fog fills 2 rooms nearby",
    );
  });

  test("a text file with one result to a line is an even pick", () => {
    expect(summary(tableOf("Ash\nBone\n\nClay\n", undefined, "a.txt"))).toEqual([
      "d3",
      "1 Ash",
      "2 Bone",
      "3 Clay",
    ]);
  });

  test("a title in bold with its key keeps its emphasis", () => {
    expect(summary(tableOf("d4\n\n**1-3. Ash.** It falls.\n\n**4. Bone**"))).toEqual([
      "d4",
      "1-3 **Ash.** It falls.",
      "4 **Bone**",
    ]);
  });

  test("a row under a heading has the heading's title and the text below it", () => {
    const text = "# Omens\nRoll 1d2.\n## 1. Ash\nIt falls.\n\nIt stays.\n## 2. Bone\n- Dry\n- Old";
    for (const part of [undefined, "Omens"])
      expect(summary(tableOf(text, part))).toEqual(["d2", "1 Ash — It falls. It stays.", "2 Bone — Dry Old"]);
    expect(summary(tableOf(text, "2. Bone"))).toEqual(["d2", "1 Dry", "2 Old"]);
  });

  test("numbered chapters are not rows", () => {
    expect(() => tableOf("# Plan\n## 1. Arrival\nRain.\n## 2. The mill\nRats.")).toThrow("no table");
    const text = "Bring a d2.\n## 1. Arrival\nRain.\n## 2. Omens\n| Roll | Omen |\n|-|-|\n| 1-4 | Ash |";
    expect(summary(tableOf(text))).toEqual(["d4", "1-4 Ash"]);
  });

  test.each([
    ["| d4 | Omen |", ["d4", "1 Ash", "3 Ash", "2 Bone", "4 Bone"]],
    ["Roll a d4.\n\n| Roll | Omen |", ["d4", "1 Ash", "3 Ash", "2 Bone", "4 Bone"]],
    ["| Roll | Omen |", ["d2", "1 Ash", "2 Bone"]],
  ])("odd and even rows share the die under %j", (header, rows) => {
    expect(summary(tableOf(`${header}\n|-|-|\n| **Odd** | Ash |\n| Evens | Bone |`))).toEqual(rows);
  });

  test("where a table opens with a row that has no roll, such rows are reported and join no other", () => {
    const table = tableOf("|d2|Omen|\n|-|-|\n||Mild|\n|1|Ash|\n||Dire|\n|2|Bone|");
    expect(summary(table)).toEqual(["d2", "1 Ash", "2 Bone"]);
    expect(table.problems.map(({ line }) => line)).toEqual([3, 5]);
  });

  test("neither a tag nor a header that would fit any table is its name", () => {
    expect(tableOf("#secret\n\n|d2|Effect Description|\n|-|-|\n|1-2|Ash|").name).toBe("Note");
  });

  test("a heading that is a Dataview query is not its name, though a link may lead by it", () => {
    const text = "# `=this.title`\n\n|d2|Effect|\n|-|-|\n|1-2|Ash|";
    expect([tableOf(text).name, tableOf(text, "=this.title").name]).toEqual(["Note", "Note"]);
  });

  test("stray marks above a table are not its name", () => {
    expect(tableOf("`dice: [[Note^a]]`]]\n\n|d2|Effect|\n|-|-|\n|1-2|Ash|").name).toBe("Note");
  });

  test("a link above a table is not its name, and a die leaves no gap in one", () => {
    expect(tableOf("[Home](Home.md)\n\n|d2|Effect|\n|-|-|\n|1-2|Ash|").name).toBe("Note");
    expect(tableOf("Fen d2 omens\n\n1. Ash\n2. Bone").name).toBe("Fen omens");
  });

  test.each([
    "**Roll here when the bell rings.**",
    "Whenever the old bell rings in the tower, a\ncaster who hears it rolls here.",
    "Whenever the old bell rings in the tower of\nSaint Orrin, a caster who hears it rolls here.",
  ])("a sentence above a table is not its name: %j", (prose) => {
    expect(tableOf(`${prose}\n\n|d2|Effect|\n|-|-|\n|1-2|Ash|`).name).toBe("Note");
  });

  test("a column for each season is a tier", () => {
    const text = "| d2 | Summer | Winter |\n|-|-|-|\n| 1-2 | Dust | Sleet |";
    expect(summary(tableOf(text))).toEqual(["d2", "1-2 Summer: Dust", "1-2 Winter: Sleet"]);
    expect(tableOf(text).problems[0].message).toContain("are alternatives");
  });

  test.each([
    [
      "Melee attack | Ranged attack | Spell attack",
      ["Melee attack: A", "Ranged attack: B", "Spell attack: C"],
    ],
    ["Spell | Spell school | Spell source", ["A — B — C"]],
    ["Weapon | Melee | Ranged", ["A — B — C"]],
  ])("columns are alternatives if each is for its own kind of attack: %s", (header, texts) => {
    const { rows } = tableOf(`| d2 | ${header} |\n|-|-|-|-|\n| 1-2 | A | B | C |`);
    expect(rows.map(({ text }) => text)).toEqual(texts);
  });

  test("the average that an export prints after its dice is dropped", () => {
    expect(summary(tableOf("| d2 | Find |\n|-|-|\n| 1-2 | `2d4` (5) gems |"))).toEqual([
      "d2",
      "1-2 2d4 gems",
    ]);
  });

  test.each(["-", "--", "---", "—"])("a result of %s is nothing", (dashes) => {
    const table = tableOf(`| d2 | Omen |\n|-|-|\n| 1 | ${dashes} |\n| 2 | Ash |`);
    expect([summary(table), table.problems]).toEqual([["d2", "1 Nothing.", "2 Ash"], []]);
  });

  test.each([
    ["*Wondrous item, rare*", "Trinket"],
    ["*Small finds*", "Small finds"],
  ])("under the line %s, it is called %s", (line, name) => {
    expect(tableOf(`# Bag\n\n${line}\n\n| d2 | Trinket |\n|-|-|\n| 1-2 | Ash |`).name).toBe(name);
  });

  test("each row may be a fold, with its roll in the summary", () => {
    const fold = (title, text) => `<details open>\n<summary>${title}</summary>\n${text}\n</details>\n`;
    const table = tableOf(
      `## Omens (d2)\n${fold("<b>1. Ash</b>", "It falls.")}${fold("2. Bone", "It cracks.")}`,
    );
    expect(summary(table)).toEqual(["d2", "1 **Ash** It falls.", "2 **Bone** It cracks."]);
  });

  test.each(["Roll %", '<span style="white-space: nowrap; color: grey">Roll</span>'])(
    "the header %s marks a table to roll on",
    (header) => {
      const text = `| Level | Slots |\n|-|-|\n| 1 | Two |\n\nThen:\n\n| ${header} | Omen |\n|-|-|\n| 1-100 | Ash |`;
      expect(summary(tableOf(text))).toEqual(["d100", "1-100 Ash"]);
    },
  );

  test.each([
    ["bonuses", "| # | Skill |\n|-|-|\n| +4 | Arcana |\n| +1 | Stealth |\n| +2 | Survival |"],
    ["counts", "| Item | Number |\n|-|-|\n| Rope | 1 |\n| Torch | 1 |\n| Oil | 1 |"],
  ])("a column of %s does not stand in for the table below it", (_, figures) => {
    expect(summary(tableOf(`${figures}\n\nThen:\n\n| | Omen |\n|-|-|\n| 1 | Ash |\n| 2 | Bone |`))).toEqual([
      "d2",
      "1 Ash",
      "2 Bone",
    ]);
  });

  test.each(["", "d"])("a hundred lines numbered like '%s1.' come before a small table below", (mark) => {
    const rows = Array.from({ length: 100 }, (_, at) => `${mark}${at + 1}. Omen ${at + 1}`).join("\n");
    const table = tableOf(`${rows}\n\n## Colour\n| d2 | Hue |\n|-|-|\n| 1-2 | Red |`);
    expect(summary(table).slice(0, 2)).toEqual(["d100", "1 Omen 1"]);
  });

  test("of two dice in a header, the one that the rows fit is rolled", () => {
    expect(summary(tableOf("| d4 or d6 | Omen |\n|-|-|\n| 1-4 | Ash |\n| 5-6 | Bone |"))[0]).toBe("d6");
  });

  test("a list carries on under new headings, up to the die that it says to roll", () => {
    const table = tableOf("Roll d4 or choose.\n## Sky\n1. Ash\n2. Hail\n## Earth\n3. Bone\n4. Salt");
    expect([summary(table), table.problems]).toEqual([["d4", "1 Ash", "2 Hail", "3 Bone", "4 Salt"], []]);
  });

  test.each([
    ["Roll a d6 and add the spell's level to the result.", "spell level"],
    ["Roll `1d6 + 2`, and look below.", 2],
  ])("rows past the die are reached by '%s'", (words, modifier) => {
    const table = tableOf(`${words}\n\n| Result | Omen |\n|-|-|\n| 1-6 | Ash |\n| 7-8 | Bone |`);
    expect([summary(table)[0], table.modifier]).toEqual(["d6", modifier]);
  });

  test("a blank line after every row loses no header", () => {
    const table = tableOf("|d6|Omen|\n\n|1-2|Ash|\n\n|3-6|Bone|");
    expect([summary(table), table.problems]).toEqual([["d6", "1-2 Ash", "3-6 Bone"], []]);
  });

  test("a Dice Roller button is no part of a title", () => {
    expect(tableOf("Giants: `dice: [[Note^a]]`\n\n|d2|Name|\n|-|-|\n|1-2|Oro|").name).toBe("Giants");
  });

  test("two columns of bounds are one of rolls, whatever their headers", () => {
    const table = tableOf("a,b,effect\n1,2,Ash\n3,3,Bone\n4,6,Salt", undefined, "a.csv");
    expect(summary(table)).toEqual(["d6", "1-2 Ash", "3 Bone", "4-6 Salt"]);
  });

  test("a bonus in a column keeps its header", () => {
    expect(tableOf("|d2|Omen|Luck|\n|-|-|-|\n|1-2|Ash|+2|").rows[0].text).toBe("Ash — Luck: +2");
  });

  test("so does an amount with its average, and a last 0 past ten is 100", () => {
    const table = tableOf("|d100|CP|GP|\n|-|-|-|\n|1-96|4d6 (14)|—|\n|97-0|—|2d6 × 10 (70)|");
    expect(summary(table)).toEqual(["d100", "1-96 CP: 4d6 (14)", "97-100 GP: 2d6 × 10 (70)"]);
  });

  test("a table that opens with 00 is not the rest of the one above", () => {
    const table = (omen) => `|d100|Omen|\n|-|-|\n|01-50|${omen}|\n|51-99|Salt|`;
    const text = `${table("Ash")}\n\n## Night\n${table("Bone").replace("|01", "|00|Hail|\n|01")}`;
    expect(summary(tableOf(text))).toEqual(["d100", "1-50 Ash", "51-99 Salt"]);
  });

  test("items typed as 1. count up, though later ones have other numbers", () => {
    const table = tableOf("1. Ash\n1. Bone\n1. Salt\n7. Hail");
    expect(summary(table)).toEqual(["d4", "1 Ash", "2 Bone", "3 Salt", "4 Hail"]);
  });

  test.each([
    [
      "a table of twenty levels above",
      "| | Mana |\n|-|-|\n|1|2|\n|20|9|\n\n## Surge\n|d6|Omen|\n|-|-|\n|1-6|Ash|",
      "d6",
    ],
    [
      "a mistyped roll",
      "## Surge (d4)\n|Roll|Omen|\n|-|-|\n|1|A|\n|2|B|\n|2|C|\n|4|D|\n\n## Rare\n|d2|E|\n|-|-|\n|1-2|F|",
      "d4",
    ],
    ["a smaller die in brackets", "|d6 (d4 if rested)|Omen|\n|-|-|\n|1-3|Ash|\n|4+|Bone|", "d6"],
    [
      "a check above",
      "Roll a d20 + your level against DC 15.\n\n|Roll|Omen|\n|-|-|\n|1-20|Ash|\n|21-30|Bone|",
      "d30",
    ],
    [
      "a roll in the section above",
      "Roll a d6 + 2.\n## Omens\n|Roll|Omen|\n|-|-|\n|1-6|Ash|\n|7-8|Bone|",
      "d8",
    ],
    ["a column of counts", "|Roll|Number|Beast|\n|-|-|-|\n|1|1|Rat|\n|2|2|Bat|\n|3|3|Cat|\n|4|6|Owl|", "d4"],
  ])("%s leaves the die as it is", (_, text, die) => {
    expect(summary(tableOf(text))[0]).toBe(die);
  });

  test("a row for one column of rolls is not missed in the other", () => {
    const table = tableOf("|A: d2|B: d4|Omen|\n|-|-|-|\n||1|Ash|\n|1|2-3|Bone|\n|2|4|Salt|", "A: d2");
    expect([summary(table), table.problems]).toEqual([["d2", "1 Bone", "2 Salt"], []]);
  });

  test("dice in code lose their marks", () => {
    expect(tableOf("|d2|Omen|\n|-|-|\n|1-2|`1d4 + 1` crows|").rows[0].text).toBe("1d4 + 1 crows");
  });

  test("a d66 keeps its odds", () => {
    expect(summary(tableOf("d66\n11-36 Ash\n41-66 Bone"))).toEqual(["d36", "1-18 Ash", "19-36 Bone"]);
    expect(summary(tableOf("d66|Omen\n-|-\n1,1|Ash\n2-3|Bone"))).toEqual(["d36", "1 Ash", "9 Bone"]);
  });
});

describe("what is amiss", () => {
  test.each(["d4+1", "d4 - 1"])("the header %s is not added to rows that fit the die alone", (header) => {
    expect(tableOf(`| ${header} | Omen |\n|-|-|\n| 1-4 | Ash |`).problems).toEqual([
      { message: expect.stringContaining("only d4 is rolled"), line: 1 },
    ]);
  });

  test("a fraction is not a roll", () => {
    expect(tableOf("| d4 | Omen |\n|-|-|\n| 1-4 | Ash |\n| 1/4 | Bone |").problems).toEqual([
      { message: expect.stringContaining("'1/4' is not a roll"), line: 4 },
    ]);
  });

  test("a list of 10,000 reports each gap, duplicate and empty row by line, and stays usable", () => {
    const lines = Array.from(
      { length: 10_000 },
      (_, index) => `${String((index + 1) % 10_000).padStart(4, "0")} Omen ${index + 1}`,
    );
    lines[99] = "0099 A second ninety-nine";
    lines[4999] = "5000";
    const table = tableOf(lines.join("\n"));
    expect(table.rows).toHaveLength(9999);
    expect(rowsAt(table, 10_000)[0].text).toBe("Omen 10000");
    expect(table.problems).toEqual([
      { line: 100, message: "Two rows claim a roll of 99: 0099 (line 99) and 0099 (line 100)." },
      { line: 101, message: "No row covers a roll of 100." },
      { line: 5000, message: "Row 5000 has no text, so it is left out." },
      { line: 5001, message: "No row covers a roll of 5000." },
    ]);
  });

  test("a run of empty rows is reported once", () => {
    const table = tableOf("|d6|Omen|\n|-|-|\n|1|Ash|\n|2||\n|3||\n|4||\n|5|Bone|\n|6||");
    expect(table.problems.filter(({ message }) => message.includes("no text"))).toEqual([
      { line: 4, message: "Rows 2 to 4 have no text, so they are left out." },
      { line: 8, message: "Row 6 has no text, so it is left out." },
    ]);
  });

  test("a range that a spreadsheet made into a date is named", () => {
    expect(tableOf("d6,Omen\n5-Jan,Ash\n6,Bone", undefined, "a.csv").problems[0]).toEqual({
      line: 2,
      message: expect.stringMatching(/'5-Jan' is not a roll.*date/),
    });
  });

  test("an unclosed quotation mark is named", () => {
    expect(tableOf('d2,Omen\n1,"Ash\n2,Bone', undefined, "a.csv").problems[0]).toEqual({
      line: 2,
      message: expect.stringContaining("quotation mark"),
    });
  });

  test.each([
    ["Only prose.", "no table or list"],
    ["| d4 | Omen |\n|-|-|\n| 1-4 | |", "Line 1: Omen has no row with both a roll and a result."],
    ["\n| 21d6 | Omen |\n|-|-|\n| 21+ | Ash |", "Line 2: A table may roll at most 20 dice."],
    ["- Ash\n".repeat(50_001), "Line 50001: A table may have at most 50,000 rows."],
  ])("refusal %#", (text, message) => {
    expect(() => tableOf(text)).toThrow(message);
  });
});

test("a die with a range, as Dice Roller writes it, rolls that range", () => {
  const table = tableOf("| 1d[46,100] | Danger |\n|-|-|\n| 46-70 | Mud |\n| 71-100 | Wasps |");
  expect([formatDice(table.dice), table.modifier, table.problems]).toEqual(["d55", 45, []]);
});

test("a list from 0 that skips numbers does not win over a table above it", () => {
  const { rows } = tableOf(
    "| Valeur | Effet |\n|-|-|\n| 1 | Boue |\n| 2 | Feu |\n\nSorts :\n0. a\n1. b\n9. c",
  );
  expect(rows.map(({ text }) => text)).toEqual(["Boue", "Feu"]);
});
