import { describe, expect, test } from "vitest";
import { writeTable } from "../../src/markdown/tables/write-table";
import { tableOf } from "./cases";
import { grid, system, withTable } from "./own-table";

const under = (header: string) => grid(`${header} | Result`, "1 or less | Nil.", "2-6 | Low.", "7+ | High.");
const CAST = "caster: Mira; spell: Sleep";

const inSystem = (text: string, ...lines: string[]) =>
  withTable(text, { "magic-game": "[[Rules]]" }, { "Rules.md": system(...lines) }, { lore: 3, level: 4 });

describe("a header's modifier", () => {
  test.each([
    ["d6 - lore", "3 − 3 = 0"],
    ["d6 − Lore", "3 − 3 = 0"],
    ["d6 + 2 × lore", "3 + 6 = 9"],
    ["d6 + 2*lore", "3 + 6 = 9"],
    ["d6 + lore x 2", "3 + 6 = 9"],
    ["d6 + 2 per lore", "3 + 6 = 9"],
    ["d6 + 1 + lore", "3 + 4 = 7"],
    ["d6+lore-1", "3 + 2 = 5"],
    ["d6 + lore + level", "3 + 7 = 10"],
    ["d6 + caster level", "3 + 4 = 7"],
    ["d6 + magic_dice", "3 + 1 = 4"],
    ["d6 + half lore", "3, half lore not added"],
    ["d6 + lore/2 + 1", "3 + 1 = 4, lore/2 not added"],
    ["d6 - luck", "3, luck not subtracted"],
  ])("%s makes a 3 '%s', in a copy too", async (header, sum) => {
    const { play } = await inSystem(under(header), "sheet: lore, level, magic_dice = 1", "table: [[T]]");
    expect(await play(CAST, [3])).toContain(`(d6: ${sum})`);
    const table = tableOf(under(header));
    expect(tableOf(writeTable(table)).modifier).toBe(table.modifier);
  });

  test.each(["d6 - Wild Magic", "d6 - result", "d6 - 1st level", "d6/d8", "d6 per day"])(
    "%s has none",
    (header) => {
      const { modifier, problems } = tableOf(grid(`${header} | Omen`, "1-6 | Ash"));
      expect([modifier, problems]).toEqual([undefined, []]);
    },
  );

  test.each([
    ["d6+1 - Level", "3 + 1 = 4"],
    ["d6 + lore - Omens", "3 + 3 = 6"],
    ["d6 + 4 − Lore", "3 + 1 = 4"],
  ])("%s ends at a title, and makes a 3 '%s', in a copy too", async (header, sum) => {
    const text = grid(`${header} | Result`, "2-7 | Ash.");
    for (const each of [text, writeTable(tableOf(text))]) {
      const { play } = await inSystem(each, "sheet: lore, level", "table: [[T]]");
      expect(await play(CAST, [3])).toContain(`(d6: ${sum})`);
    }
  });

  test.each(["d6 × 10", "d6!"])("%s is reported", (header) => {
    const { problems } = tableOf(grid(`${header} | Omen`, "1-6 | Ash"));
    expect(problems).toMatchObject([{ message: expect.stringContaining("only d6 is rolled") }]);
  });

  test("that nothing supplies is said not to be added, unless the roll has a bonus", async () => {
    const { roll } = await withTable(under("d6 + Wis"));
    expect(await roll([3])).toContain("(d6: 3, Wis not added)");
    expect(await roll([3], "bonus: 2")).toContain("(d6: 3 + 2 = 5)");
    expect(await roll([3], "bonus: 0")).toContain("(d6: 3)");
  });
});

test.each([
  ["action: roll; caster: Mira; table: [[T]]", [3]],
  ["caster: Mira; spell: Magic Missile", [1, 3]],
])("a name that was not added is for the GM alone, after '%s'", async (request, dice) => {
  const rulings = { "magic-rules": "weird", "magic-table-minor-phenomenon": "[[T]]" };
  const { play, shown } = await withTable(under("d6 + doom"), rulings);
  expect(await play(request, dice)).toContain("(d6: 3, doom not added)");
  expect(await shown()).not.toContain("doom");
});

describe("the level in a header", () => {
  test.each([
    ["level", "5 + 3 = 8"],
    ["spell level", "5 + 3 = 8"],
    ["your level", "5 + 9 = 14"],
  ])("'%s' in a 5e cast", async (name, sum) => {
    const rulings = { "magic-rules": "dangerous", "magic-table-miscast": "[[T]]" };
    const { play } = await withTable(under(`d6 + ${name}`), rulings);
    expect(await play("caster: Mira; spell: Fireball", [4, 5])).toContain(`(d6: ${sum})`);
  });

  test("is the spell's in a High Magic fumble", async () => {
    const rulings = { "magic-game": "high-magic", "magic-table-high-magic-fumble": "[[T]]" };
    const mage = { pow: 18, int: 16, "magic-skill": 60 };
    const { play } = await withTable(under("d6 + spell level"), rulings, {}, mage);
    expect(await play("caster: Mira; spell: Fire Blast; level: 3", [100, 1, 5])).toContain("5 + 3 = 8");
  });

  test("is the one that a system asks for", async () => {
    const { play } = await inSystem(under("d6 + spell level"), "ask: level = 1 to 5", "table: [[T]]");
    expect(await play(`${CAST}; level: 3`, [5])).toContain("5 + 3 = 8");
  });
});

describe("a d66", () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const rows = faces.flatMap((tens) => faces.map((ones) => `${tens}${ones} | Row ${tens}${ones}.`));
  const d66 = grid("d66 | Omen", ...rows);

  test.each([
    [23, 23],
    [11, 11],
    [41, 41],
    [5, 11],
    [70, 66],
  ])("at %i takes row %i", async (at, row) => {
    const { play } = await inSystem(d66, `table: [[T]] at ${at}`);
    expect(await play(CAST, [])).toContain(`(at ${at}): Row ${row}.`);
  });

  test("at a number between its rows asks which stands", async () => {
    const { play } = await inSystem(d66, "table: [[T]] at 28");
    expect(await play(CAST, [], ["2"])).toContain("Row 31.");
  });

  test("has a bonus added to its number as written", async () => {
    const { roll } = await withTable(d66);
    expect(await roll([9])).toMatch(/\(d36: 9\)[^]*Row 23/);
    expect(await roll([9], "bonus: 10")).toMatch(/\(d66: 23 \+ 10 = 33\)[^]*Row 33/);
  });

  test.each(["11-36", "21-36"])(
    "keeps its header's modifier over rows from %s, in a copy too",
    async (first) => {
      const text = grid("d66 + 10 | Omen", `${first} | Ash`, "41-66 | Bone", "71-76 | Clay");
      for (const each of [text, writeTable(tableOf(text))]) {
        const { roll } = await withTable(each);
        expect(await roll([13])).toMatch(/31 \+ 10 = 41[^]*Bone/);
        expect(await roll([31])).toMatch(/61 \+ 10 = 71[^]*Clay/);
      }
    },
  );
});

test("a d66 with a modifier may have a row that two d6 alone cannot show", async () => {
  const { roll } = await withTable(grid("d66 + 1 | Omen", "12-16 | Ash", "17 | Bone", "22-67 | Clay"));
  expect(await roll([6])).toMatch(/16 \+ 1 = 17[^]*Bone/);
});

test("a d66's row that two d6 cannot show is reported", () => {
  const { problems } = tableOf(grid("d66 | Omen", "11-16 | Ash", "17 | Bone", "21-66 | Clay"));
  expect(problems.map(({ message }) => message).join()).toContain("17 (line 4)");
});
