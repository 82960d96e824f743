import { describe, expect, test } from "vitest";
import { MISCAST } from "../../src/games/dnd5e/tables/mishaps";
import { writeTable } from "../../src/markdown/tables/write-table";
import { MIRA, table } from "./table";

const FIREBALL = "caster: Mira; spell: Fireball";
const dangerous = (sheet = {}) => table({ Mira: { ...MIRA, ...sheet } }, { "magic-rules": ["dangerous"] });

describe("the spellcasting test", () => {
  test.each([
    [7, "clean"],
    [6, "miscast"],
    [3, "miscast"],
    [2, "discharge"],
  ])("a %i at +6 against DC 13 is %s, and spends the slot", async (d20, outcome) => {
    const { cast, slots } = await dangerous();
    expect((await cast(FIREBALL, [d20, 5])).outcome).toBe(outcome);
    expect((await slots())["slot 3"]).toBe(1);
  });

  test("prints its arithmetic, from keys alone", async () => {
    const { cast } = await table();
    const keys = "spell: Fireball; modifier: 3; proficiency: 3";
    const { markdown } = await cast(`caster: Mira; ${keys}`, [5, 1, 10]);
    expect(markdown).toContain("Mira casts Fireball (3rd level): miscast");
    expect(markdown).toContain("Spellcasting test: d20 (5) + 3 modifier + 3 proficiency = 11 against DC 13.");
    expect((await cast(keys, [7, 10])).outcome).toBe("clean");
  });

  test("natural 1 and 20 are ordinary, and concentration stops at +10", async () => {
    const { cast } = await dangerous();
    expect((await cast("spell: Wish; modifier: -2; proficiency: 0", [20, 1])).outcome).toBe("miscast");
    const { outcome, markdown } = await cast(`${FIREBALL}; concentrate: 12; bonus: 1`, [1]);
    expect(outcome).toBe("clean");
    expect(markdown).toMatch(/\+ 10 concentration \+ 1 bonus = 18[^]*at most \+10/);
  });

  test("Weird Magic follows a miscast, but not a discharge", async () => {
    const { cast } = await table({ Mira: MIRA });
    expect((await cast(FIREBALL, [5, 1, 2, 1])).markdown).toContain("Glowing eyes");
    expect((await cast(FIREBALL, [5, 10, 5, 1, 1])).markdown).not.toContain("Weird");
  });
});

describe("miscasts", () => {
  test.each([
    [1, /random creature in range/],
    [2, /same level[^]*no spell list/],
    [3, /same school[^]*no spell list/],
    [4, /Caster and target trade/],
    [5, /damage, area and duration are all halved/],
    [7, /attack rolls have disadvantage, and saves against it have advantage/],
  ])("row %i", async (row, text) => {
    expect((await (await dangerous()).cast(FIREBALL, [5, row])).markdown).toMatch(text);
  });

  const spells = ["Fireball", "Fly", "Haste", "Slow", "Magic Missile", "Shatter", "Ice Storm"];

  test("row 2 draws another prepared spell of the same level", async () => {
    const { cast } = await dangerous({ spells, prepared: ["Fireball", "Fly", "Slow", "Shatter"] });
    const { markdown } = await cast(FIREBALL, [5, 2, 2]);
    expect(markdown).toContain("Slow goes off instead (d2: 2)");
    expect(markdown).toContain('is under "Slow"');
  });

  test("row 3 draws from the same school, no higher than the slot", async () => {
    const { cast } = await dangerous({ spells });
    expect((await cast(FIREBALL, [5, 3, 2])).markdown).toContain("Shatter goes off instead (d2: 2)");
    expect((await cast("caster: Mira; spell: Magic Missile", [4, 3])).markdown).toContain("No other spell");
  });

  test.each([
    ["yes", { "slot 1": 2, "slot 2": 3 }],
    ["slot 2", { "slot 1": 3, "slot 2": 2 }],
    ["no", { "slot 1": 3, "slot 2": 3 }],
  ])("row 6, answered %s", async (answer, left) => {
    const { cast, slots } = await table({ Mira: MIRA });
    const { markdown } = await cast("caster: Mira; spell: Shield", [4, 6, 10], [answer]);
    expect(await slots()).toMatchObject(left);
    expect(markdown.includes("Weird Magic")).toBe(answer !== "no");
  });

  test("row 6 fails unasked with no second slot, and asks when slots are untracked", async () => {
    const { cast } = await dangerous();
    await cast(FIREBALL, [20]);
    expect((await cast(FIREBALL, [5, 6])).markdown).toContain("miscast, and the spell fails");
    await expect(cast("spell: Fireball; modifier: 3; proficiency: 3", [5, 6])).rejects.toThrow(/second slot/);
  });

  test("row 8 locks that spell until a long rest", async () => {
    const { cast, advance } = await dangerous();
    await cast(FIREBALL, [5, 8]);
    await cast("caster: Mira; spell: Shield", [20]);
    await advance("short rest");
    await expect(cast(FIREBALL)).rejects.toThrow(/cannot cast Fireball again until a long rest/);
    await advance("long rest");
    expect((await cast(FIREBALL, [20])).outcome).toBe("clean");
  });

  test("row 9 lasts a minute", async () => {
    const { cast, advance, effects } = await dangerous();
    await cast(FIREBALL, [5, 9]);
    await advance("9 rounds");
    expect(await effects()).toEqual([{ text: "Overcome by visions", subject: "Mira" }]);
    await advance("1 round");
    expect(await effects()).toEqual([]);
  });

  test("in an edited copy, the mechanics move with their rows", async () => {
    const rows = MISCAST.rows.map((row) => ({ ...row, from: 11 - row.from, to: 11 - row.to })).reverse();
    const { cast, effects } = await table(
      { Mira: MIRA },
      { "magic-rules": "dangerous", "magic-table-miscast": "[[Backwards]]" },
      { "Backwards.md": writeTable({ ...MISCAST, rows }) },
    );
    expect((await cast(FIREBALL, [5, 1, 5])).outcome).toBe("discharge");
    await cast(FIREBALL, [5, 3]);
    expect(await effects()).toEqual([{ text: "Cannot cast Fireball", subject: "Mira" }]);
  });

  test("row 10 is a discharge, rolled once", async () => {
    const { outcome, markdown } = await (await dangerous()).cast(FIREBALL, [5, 10, 4, 7]);
    expect(outcome).toBe("discharge");
    expect(markdown.match(/Discharge \(/g)).toHaveLength(1);
    expect(markdown).not.toContain("marks");
  });
});

test.each([
  [1, [4], /creatures, 1d6 \(4\)/],
  [2, [9], /2d8 \(9\) illusions/],
  [3, [3], /1d8 \(3\) × 5 = 15 feet: WIS save \(DC 14\)[^]*for 1 minute/],
  [4, [7], /60 feet for 1d10 \(7\) × 3 = 21 lightning damage. A DEX save \(DC 14\) halves/],
  [5, [], /60 feet prone.*STR save \(DC 14\)/],
  [6, [13], /15 feet: 3d8 \(13\) necrotic.*WIS save \(DC 14\)[^]*for 10 minutes/],
  [7, [], /Dispel Magic.*30 feet/],
  [8, [], /120 feet.*disadvantage[^]*for 1 hour/],
  [9, [], /15 feet.*rusts/],
  [10, [9, 4], /2d8 \(9\) \+ 1d8 \(4\) × 3 = 21 fire.*20 feet. A DEX save \(DC 14\)/],
])("discharge row %i", async (row, dice, text) => {
  expect((await (await dangerous()).cast(FIREBALL, [1, row, ...dice])).markdown).toMatch(text);
});
