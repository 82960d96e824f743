import { describe, expect, test } from "vitest";
import { writeTable } from "../../src/markdown/tables/write-table";
import { tableOf } from "./cases";
import { begun, grid, system, withTable } from "./own-table";

describe("an effect's die", () => {
  test.each([
    [
      "You are blinded for 1d4 rounds and deafened for 1d4 hours.",
      ["You are blinded for 2 rounds", "Deafened for 4 hours"],
    ],
    [
      "You are blinded for 1d4 rounds and deafened for 1d4 rounds.",
      ["You are blinded for 2 rounds", "Deafened for 4 rounds"],
    ],
    ["**Tiny** For 1d4 hours you shrink; each 1d4 minutes you hiccup.", ["Tiny for 2 hours"]],
    ["**Sleep** You forget 1d4 hours, and sleep for 1d4 hours.", ["Sleep for 4 hours"]],
    ["**Sleep** You take 1d4 damage, and sleep for **1d4** × 10 minutes.", ["Sleep for 40 minutes"]],
  ])("is its own in '%s'", async (row, effects) => {
    const { roll } = await withTable(grid("d1 | Effect", `1 | ${row}`));
    expect(begun(await roll([1, 2, 4]))).toEqual(effects);
  });

  test.each(["You take 1d10 damage.", "You age 1d10 years.", "You grow 1d10 inches."])(
    "is rolled apart from '%s' when the header states it",
    async (row) => {
      const { roll } = await withTable(grid("d1 | Effect (lasts 1d10 minutes)", `1 | **Odd** ${row}`));
      expect(begun(await roll([1, 7, 2]))).toEqual(["Odd for 2 minutes"]);
    },
  );

  test.each([
    ["You take 1d6 damage.", 1],
    ["You reel for 1d6 rounds.", 5],
    ["You reel for 1d6 turns.", 5],
    ["You reel for a number of rounds equal to 1d6.", 5],
  ])("in a Lasts cell beside '%s' shows %i", async (row, rounds) => {
    const lasts = "Dazed (caster): for 1d6 rounds";
    const { roll } = await withTable(grid("d1 | Effect | Lasts", `1 | ${row} | ${lasts}`));
    expect(begun(await roll([1, 5, 1]))[0]).toContain(`Dazed for ${rounds} round`);
  });

  test.each([
    "[1d4](/roll/1d4) hours",
    "==1d4== hours",
    "<b>1d4</b> hours",
    "1d4 [[Time\\|hours]]",
    "**1d4**+0 hours",
  ])("is the row's in spite of the markup in '%s'", async (span) => {
    const { roll } = await withTable(grid("d1 | Effect", `1 | **Wart** It vanishes after ${span}.`));
    expect(begun(await roll([1, 3, 1]))).toEqual(["Wart for 3 hours"]);
  });

  test.each([
    ["You reel for 1d6 of your turns.", 5],
    ["You reel for 1d6 heartbeats.", 5],
    ["Dazed, 1d6 rds.", 5],
    ["Du bist 1d6 Runden benommen.", 5],
    ["Aturdido durante 1d6 asaltos.", 5],
    ["Оглушён на 1d6 раундов.", 5],
    ["You burn for 1d6 fire damage.", 1],
    ["You slide for 1d6 feet.", 1],
    ["You reel for 1d6 hours.", 1],
  ])("in a Lasts cell beside the other words of '%s' shows %i", async (row, rounds) => {
    const { roll } = await withTable(grid("d1 | Effect | Lasts", `1 | ${row} | Dazed: 1d6 rounds`));
    expect(begun(await roll([1, 5, 1]))[0]).toContain(`Dazed for ${rounds} round`);
  });

  test("is shared by two effects where the row rolls once", async () => {
    const lasts = "Blind: 1d4 rounds; Deaf: 1d4 rounds";
    const { roll } = await withTable(grid("d1 | Effect | Lasts", `1 | You reel for 1d4 rounds | ${lasts}`));
    expect(begun(await roll([1, 3, 1]))).toEqual(["Blind for 3 rounds", "Deaf for 3 rounds"]);
  });
});

describe("an effect's name", () => {
  const span = "`dice: [[Lady Ash is the lich^an]]`";
  const animals = (row: string) => ({
    "Lady Ash is the lich.md": `${grid("d1 | Animal", `1 | ${row}`)}\n^an\n`,
  });

  test.each([
    ["a toad", "a toad"],
    ["1d4 **toads**. %%lich%%", "3 toads"],
    ["a [[Pet of the lich\\|toad]] (GM: a lich)", "a toad"],
  ])("has what the players are told of the nested result '%s'", async (row, told) => {
    const text = grid("d1 | Effect", `1 | You turn into ${span} for 1 hour.`);
    const { roll, shown } = await withTable(text, {}, animals(row));
    expect(begun(await roll([1, 1, 3]))).toEqual([`You turn into ${told} for 1 hour`]);
    expect(await shown()).not.toContain("lich");
  });

  test("has it beside a Lasts cell, and has no link that leads nowhere", async () => {
    const text = grid(
      "d2 | Effect | Lasts",
      `1 | You become ${span} | 1 hour`,
      "2 | You become `dice: [[Lich^x]]` | 1 hour",
    );
    const { roll } = await withTable(text, {}, animals("a toad"));
    expect(begun(await roll([1, 1]))).toEqual(["You become a toad for 1 hour"]);
    expect(begun(await roll([2]))).toEqual(["You become something for 1 hour"]);
  });

  test.each([
    ["You shrink by {spell level} feet", "You shrink by 3 feet"],
    ["You make a {save DC} save or are blind", "You make a save or are blind"],
    ["You make a WIS save ({save DC}) or are blind", "You make a WIS save or are blind"],
    ["You grow {spell level}d4 warts", "You grow some warts"],
    ["You grow 1d4 × {spell level} warts", "You grow some warts"],
  ])("has no braces from '%s'", async (row, name) => {
    const { roll } = await withTable(grid("d1 | Effect", `1 | ${row} for 1 hour.`));
    expect(begun(await roll([1], "level: 3"))).toEqual([`${name} for 1 hour`]);
  });
});

describe("a span that is a sum", () => {
  test.each([
    ["{spell level} hours", "for 3 hours"],
    ["2 × {spell level} hours", "for 6 hours"],
    ["{spell level}d4 rounds", "for 4 rounds"],
    ["1d4 + {spell level} rounds", "for 7 rounds"],
    ["1d10 × {spell level} minutes", "for 12 minutes"],
    ["1d6 + 1d4 hours", "for 6 hours"],
    ["d% minutes", "for 4 minutes"],
    ["1d4x10 minutes", "for 40 minutes"],
    ["{tier} hours", "until cleared"],
    ["1d6/2 hours", "until cleared"],
    ["1d4 × 1d6 minutes", "until cleared"],
    ["1d6 + 1d4 × 10 minutes", "until cleared"],
    ["(1d4+1) x 10 minutes", "until cleared"],
    ["1d4 + spell level rounds", "until cleared"],
  ])("of %s lasts %s, in a copy too", async (span, timing) => {
    const text = grid("d1 | Effect", `1 | **Blind** You are blind for ${span}.`);
    const { roll } = await withTable(text, {}, { "Copy.md": writeTable(tableOf(text)) });
    for (const link of ["[[T]]", "[[Copy]]"])
      expect(begun(await roll([1, 4, 2], "level: 3", link))).toEqual([`Blind ${timing}`]);
  });

  test("may have a system's own name in it", async () => {
    const text = grid("d1 | Effect", "1 | You are blind for {tier} hours.");
    const rules = { "Rules.md": system("ask: tier = 1 to 3", "table: [[T]]") };
    const { play } = await withTable(text, { "magic-game": "[[Rules]]" }, rules, {});
    expect(begun(await play("caster: Mira; spell: Hex; tier: 2", [1]))).toEqual([
      "You are blind for 2 hours",
    ]);
  });
});
