import { describe, expect, test } from "vitest";
import { SPELL_FUMBLES, SUMMONING_FUMBLES } from "../../src/games/high-magic/cast/fumble-tables";
import { writeTable } from "../../src/markdown/tables/write-table";
import { sitDown } from "./table";

const SIGHT = "spell: Farsight; level: 3";

describe("the casting roll", () => {
  test.each([
    [[6, 99, 99], "critical", 1],
    [[7], "success", 9],
    [[60], "success", 9],
    [[61], "failure", 9],
    [[98], "failure", 9],
    [[99, 2, 1], "fumble", 6],
  ])("%j is a %s, and costs %i", async (dice, outcome, cost) => {
    const { act, points } = await sitDown();
    const result = await act(SIGHT, dice);
    expect(result.outcome).toBe(outcome);
    expect(result.markdown).toContain(`[[Sorrel]] casts Farsight at level 3: ${outcome}`);
    expect(result.markdown).toContain("2 Action Points");
    expect(await points()).toBe(18 - cost);
  });

  test("the base skill is POW + INT, and a bonus comes after the grade", async () => {
    const { text } = await sitDown({ "magic-skill": undefined });
    expect(await text(`${SIGHT}; grade: hard; bonus: 10`, [33])).toContain(
      "High Magic (POW 18 + INT 16) 34, hard × 2/3 = 23 + 10 (bonus) = 33: d100 (33), a success.",
    );
  });

  test("a block works with no note, and checks the gate only if it can", async () => {
    const { act } = await sitDown();
    const stranger = `caster: Stranger; ${SIGHT}`;
    await expect(act(stranger)).rejects.toThrow("skill is missing");
    expect((await act(`${stranger}; skill: 50`, [1])).markdown).toContain("left to the table");
    await expect(act(`${stranger}; pow: 15; int: 16`)).rejects.toThrow("= 31, and High Magic needs 32");
    expect((await act(`${stranger}; pow: 16; int: 16`, [32])).outcome).toBe("success");
    await expect(act("caster: Stranger; spell: Summon Golem; skill: 50")).rejects.toThrow("POW is missing");
  });

  test("the full cost must be in hand, and points stop at 0", async () => {
    const { act, points } = await sitDown();
    await act("spell: Farsight; level: 4", [61]);
    await expect(act(SIGHT, [1])).rejects.toThrow(
      "Sorrel has 6 Magic Points, and Farsight at level 3 costs 9.",
    );
    await act(`${SIGHT}; force: yes`, [50]);
    expect(await points()).toBe(0);
  });
});

describe("POW", () => {
  test("a won contest gains 1d2 POW and as many Magic Points, on the ungraded skill", async () => {
    const { text, points, pow, status } = await sitDown();
    expect(await text(`${SIGHT}; grade: herculean`, [1, 55, 40, 2])).toContain("POW 18 × 5 = 90");
    expect([await pow(), await points()]).toEqual([20, 19]);
    expect((await status()).resources[1].origin).toBe("POW 20 = sheet 18 + 2");
  });

  test.each([
    ["a loss", 40, 55],
    ["a tie", 40, 40],
    ["two failures", 70, 95],
  ])("%s gains nothing", async (_, own, other) => {
    const { act, pow } = await sitDown();
    await act(SIGHT, [1, own, other]);
    expect(await pow()).toBe(18);
  });

  test("a fumble can close the gate", async () => {
    const { act, text, points, pow, status } = await sitDown();
    expect(await text("spell: Farsight", [100, 1, 10, 4])).toContain("= 31, and High Magic needs 32");
    expect([await pow(), await points()]).toEqual([15, 14]);
    await expect(act("spell: Farsight")).rejects.toThrow("needs 32");
    expect((await status()).cards[0].title).toBe("Cannot cast High Magic");
  });

  test("losing POW never takes Magic Points below 0", async () => {
    const { act, points, campaign } = await sitDown();
    await act("spell: Farsight; level: 6", [100, 3, 9]);
    expect(await points()).toBe(0);
    expect((await campaign.state()).problems).toEqual([]);
  });
});

describe.each([
  [SPELL_FUMBLES, "spell: Farsight"],
  [SUMMONING_FUMBLES, "spell: Summon Golem"],
])("the table $0.name", (table, keys) => {
  const copy = { "Copy.md": writeTable(table) };
  const lasting = table === SPELL_FUMBLES ? [2, 4, 6, 9, 10] : [4, 5, 6, 9, 10];

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("row %i, built in and copied", async (row) => {
    for (const isCopy of [false, true]) {
      const rulings = isCopy ? { [`magic-table-${table.id}`]: "[[Copy]]" } : {};
      const { text, points, pow, effects } = await sitDown({}, rulings, copy);
      const lost = Math.max(0, row - 7);
      expect((await text(keys, [100, 3, row, 2])).includes("a Magic Cast original")).toBe(!isCopy);
      expect([await pow(), await points()]).toEqual([18 - lost, row === 7 ? 0 : 15 - lost]);
      expect(await effects()).toHaveLength(lasting.includes(row) ? 1 : 0);
    }
  });
});

describe("recovery", () => {
  test.each([
    [6, 1],
    [7, 2],
    [12, 2],
    [13, 3],
    [18, 3],
    [19, 4],
    [25, 5],
  ])("CON %i regains %i an hour", async (con, rate) => {
    const { act, advance, points } = await sitDown({ con });
    await act("spell: Farsight; level: 6", [50]);
    await advance("5 hours");
    await advance("short rest");
    expect(await points()).toBe(rate);
    await advance("long rest");
    expect(await points()).toBe(Math.min(18, 9 * rate));
  });

  test("with no CON, the rest says so", async () => {
    const { act, advance, points } = await sitDown({ con: undefined });
    await act(SIGHT, [50]);
    expect((await advance("long rest")).markdown).toContain("needs con");
    expect(await points()).toBe(9);
  });
});

describe("learning", () => {
  test("a mouse starts with 1d2 + 1 spells, none opposed, and then knows no others", async () => {
    const { act, status } = await sitDown();
    const spells = ["Summon Elemental (Air)", "Dispel", "Teleport"];
    const start = (choices: string[]) => act("action: starting-spells", [2], choices);
    await expect(start([spells[0], "Summon Elemental (Earth)"])).rejects.toThrow("spell 2 of 3");
    await start(spells);
    expect((await status()).spells).toEqual(spells);
    await expect(act(SIGHT)).rejects.toThrow("Sorrel does not know Farsight.");
  });

  test("a spell takes 5 Experience Rolls and a month, up to half of INT, rounded up", async () => {
    const { act, text, campaign } = await sitDown({
      pow: 30,
      int: 5,
      spells: ["Dispel", "Control", "Warmth"],
    });
    expect(await text("action: learn; spell: Farsight")).toContain("5 Experience Rolls");
    expect((await campaign.state()).seconds).toBe(30 * 86_400);
    expect((await act(SIGHT, [50])).outcome).toBe("success");
    await expect(act("action: learn; spell: Teleport")).rejects.toThrow("the limit is INT 5 ÷ 2 = 3");
    await expect(act("action: learn; spell: Farsight")).rejects.toThrow("already knows");
  });

  test("opposed elements restrict summoning only", async () => {
    const { act } = await sitDown({ spells: ["Summon Elemental (Fire)", "Fire Blast"] });
    await expect(act("action: learn; spell: Summon Naiad")).rejects.toThrow("opposed");
    await expect(act("spell: Summon Naiad")).rejects.toThrow("opposed");
    expect((await act("action: learn; spell: Water Blast")).outcome).toBe("learned");
    expect((await act("action: learn; spell: Summon Sylphid")).outcome).toBe("learned");
  });

  test("under the gate nothing can be learned", async () => {
    const { act } = await sitDown({ pow: 15 });
    await expect(act("action: learn; spell: Dispel")).rejects.toThrow("needs 32");
  });

  test("mistakes in the note's list are named", async () => {
    const { status } = await sitDown({
      int: 2,
      spells: ["Telport", "Warmth", "Summon Air", "Summon Earth"],
    });
    expect((await status()).problems.map(({ message }) => message)).toEqual([
      "'Telport' is not a High Magic spell. Did you mean Teleport?",
      "The note lists 2 High Magic spells, and INT 2 allows 1.",
      "The note lists Summon Elemental (Air) and Summon Elemental (Earth), which are opposed.",
    ]);
  });
});
