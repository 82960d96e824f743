import { describe, expect, test } from "vitest";
import { tablePartsIn } from "../../src/markdown/tables/read-table";
import { decoders, summary, tableOf } from "./cases";

const grid = (header, a = "Ash", b = "Bone") => `\n\n| ${header} |\n|-|-|\n| 1 | ${a} |\n| 2 | ${b} |\n\n`;
const partsOf = (text) => tablePartsIn({ path: "Note.md", text }, decoders, true);

describe("numbered steps with a table under each", () => {
  const STEPS = `# Travel\n\n1. **Sky**${grid("d2 | Effect")}2. **Road**:${grid("d2 | Effect", "Mud", "Dust")}3. Make camp.`;

  test("name their tables", () => {
    expect(partsOf(STEPS)).toEqual(["Sky", "Road"]);
  });

  test("are no rows of the table above", () => {
    expect(summary(tableOf(STEPS, "Road"))).toEqual(["d2", "1 Mud", "2 Dust"]);
  });

  test("name none if they go on to say more", () => {
    const text = `1. **Sky**: see below.${grid("d2 | Wind")}## Sky${grid("d2 | Effect", "Sun", "Rain")}`;
    expect(partsOf(text)).toEqual(["Wind", "Sky"]);
  });

  test("are one table if only rules part them", () => {
    expect(
      tableOf("## Surge (d3)\n\n1. **Fire**\n\n---\n\n2. **Ice**\n\n---\n\n3. **Wind**").rows,
    ).toHaveLength(3);
  });

  test("extend a full table if several count on from it, or a bonus reaches them", () => {
    expect(tableOf(`${grid("d2 | Effect")}3. Clay\n4. Dust`).rows).toHaveLength(4);
    expect(tableOf(`${grid("d2 + level | Effect")}3+: Clay`).rows).toHaveLength(3);
  });

  test("are its rows while the die has room", () => {
    expect(summary(tableOf(`${grid("d3 | Effect")}3. Clay`))).toEqual(["d3", "1 Ash", "2 Bone", "3 Clay"]);
  });
});

test.each([
  ["^wind", "Wind"],
  ["^sky", "Sky"],
])("a labelled Dice Roller button names only its own table: %s", (id, name) => {
  const text = `Wind: \`dice: [[Note#^wind]]\`${grid("d2 | Sky")}${id}`;
  expect(tableOf(text).name).toBe(name);
});

describe("bullets under a caption", () => {
  const BULLETS = "**Wind**\n\n- A gale spoils shots.\n- It also drowns speech.";

  test("do not part it from its table", () => {
    expect(summary(tableOf(BULLETS + grid("d2 | Wind"), "Wind"))).toEqual(["d2", "1 Ash", "2 Bone"]);
  });

  test("are what it names, above a table of something else", () => {
    expect(tableOf(BULLETS + grid("d2 | Loot"), "Wind").rows[0].text).toBe("A gale spoils shots.");
  });
});

test("a column called Result holds the rolls if it counts from 1, and not if it holds checks", () => {
  const lore = "## Lore\n\n| Result | Learnt |\n|-|-|\n| 10 | A name |\n| 15 | A weakness |";
  expect(partsOf(`## Marks${grid("Result | Mark")}${lore}`)).toEqual(["Marks"]);
});

test("such a table does not take the link to a list above it", () => {
  expect(
    tableOf(`## Omens\n\n1. Crow\n2. Comet\n3. Bell${grid("Result | Meaning")}`, "Omens").rows,
  ).toHaveLength(3);
});

test("a cell's own numbered choices are no rows", () => {
  const table = tableOf("| d3 | Fate |\n|-|-|\n| 1 | Pick: 1. Flee. 2. Fight. |\n| 3 | Ash |");
  expect(table.problems).toMatchObject([{ message: "No row covers a roll of 2." }]);
});

test("a header that gives the duration is no name", () => {
  expect(tableOf(`## Fits\n\nSee the index.${grid("d2 | Duration = 1d10 minutes")}`).name).toBe("Fits");
});

test("numbered rows that lost their line breaks are parted, and a number that is not missing is text", () => {
  const list = "Roll a d5.\n\n1. Ash. 2. Bone! 3. Clay.\n4. Dust. 5. Not a row.\n5. Embers.";
  expect(summary(tableOf(list))).toEqual([
    "d5",
    "1 Ash.",
    "2 Bone!",
    "3 Clay.",
    "4 Dust. 5. Not a row.",
    "5 Embers.",
  ]);
});
