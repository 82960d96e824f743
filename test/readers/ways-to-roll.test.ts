import { expect, test } from "vitest";
import { writeTable } from "../../src/markdown/tables/write-table";
import { tableOf } from "./cases";
import { grid, withTable } from "./own-table";

const leading = (row: string, die = "d12") =>
  [
    "## Main",
    grid("d1 | Find", `1 | ${row}`),
    "## Gems",
    grid(`${die} | Gem`, "1-4 | Quartz.", "5-8 | Jade.", "9-12 | Ruby."),
  ].join("\n");

test.each([
  ["Roll 1d12 on [[#Gems]].", "(d12: 2): Quartz."],
  ["Roll `dice: 1d12` on [[#Gems]].", "(d12: 2): Quartz."],
  ["Roll a d12 on the Gems table.", "(d12: 2): Quartz."],
  ["Roll 1d4 on [[#Gems]].", "(d4: 2): Quartz."],
  ["Roll 1d12+4 on [[#Gems]].", "(d12: 2 + 4 = 6): Jade."],
  ["Roll 1d4 + {spell level} on [[#Gems]].", "(d4: 2 + 3 = 5): Jade."],
  ["Roll on [[#Gems]] with +4.", "(d12: 2 + 4 = 6): Jade."],
  ["Roll on the Gems table with a -1 penalty.", "(d12: 2 − 1 = 1): Quartz."],
  ["Roll on [[#Gems]], adding the spell level.", "(d12: 2 + 3 = 5): Jade."],
  ["Roll on [[#Gems]] and add your Wis modifier to the roll.", "(d12: 2, Wis modifier not added): Quartz."],
  ["Roll twice on [[#Gems]] with +1.", "(d12: 11 + 1 = 12): Ruby."],
  ["Roll 1d4 on [[#Gems]], then 2d6 on [[#Gems]].", "(2d6: 11): Ruby."],
  ["Roll on [[#Gems]], with +1 swords beside them.", "(d12: 2): Quartz."],
  ["Roll on [[#Gems]], plus 2,500 gp.", "(d12: 2): Quartz."],
  ["Roll 1d20 on [[#Gems]].", "(d12: 2, since d20 runs past its rows): Quartz."],
])("'%s' gives %s, in a copy too", async (row, result) => {
  const text = leading(row);
  const { roll } = await withTable(text, {}, { "Copy.md": writeTable(tableOf(text, "Main", "T.md")) });
  for (const link of ["[[T#Main]]", "[[Copy]]"])
    expect(await roll([1, 2, 11], "level: 3", link)).toContain(result);
});

test("the row's other dice are still rolled, under the ids that they had", async () => {
  const { roll } = await withTable(leading("Roll 1d12 on [[#Gems]], and take 1d12 damage."));
  const entry = await roll([1, 7, 2]);
  expect(entry).toMatch(/Roll 1d12 on .*, and take 7 damage\.\n> Quartz/);
  expect(entry).toMatch(/\.1\.2\W+7/);
});

test.each(["Roll 1d12+1 on [[#Gems]].", "Roll on [[#Gems]] with +1.", "Roll 1d12 on [[#Gems]]."])(
  "'%s' adds the header's modifier once",
  async (row) => {
    const { roll } = await withTable(leading(row, "d12+1").replace("1-4", "2-4"));
    expect(await roll([1, 4])).toContain("(d12: 4 + 1 = 5)");
  },
);

test.each([
  ["Roll 1d4 on each of your turns.", "(d12: 11): Ruby."],
  ["Roll a d4 on the Injury table.", "(d12: 11): Ruby."],
  ["Roll 1d4 on the Gems table.", "(d4: 2): Quartz."],
])("beside a Next cell, '%s' gives %s", async (row, result) => {
  const main = grid("d1 | Find | Lasts | Next", `1 | ${row} | | [[#Gems]]`);
  const { roll } = await withTable(leading("").replace(/\| d1 [^#]*/, main));
  expect(await roll([1, 2, 11], "", "[[T#Main]]")).toContain(result);
});

test("the die for a table that cannot be read is rolled, for the GM to look up", async () => {
  const { roll } = await withTable(leading("Roll 1d12 on [[Missing]], and take 1d6 damage."));
  expect(await roll([1, 5, 2])).toContain("Roll 5 on [[Missing]], and take 2 damage.");
});
