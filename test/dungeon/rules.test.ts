import { describe, expect, test } from "vitest";
import { MISCAST_TABLE } from "../../src/games/dungeon/miscast-table";
import { writeTable } from "../../src/markdown/tables/write-table";
import { openCampaign } from "../support/open-campaign";

async function sitDown({ hp = 12, rulings = "", notes = {} } = {}) {
  const { campaign } = await openCampaign({
    "Campaign.md": `---\nmagic-campaign: true\nmagic-game: dungeon\n${rulings}\n---\n`,
    "Wick.md": `---\nlevel: 3\nhp: ${hp}\nspell-points: 2\nmagic-skill: 3 in 6\n---\n`,
    "Session.md": "",
    ...notes,
  });
  const note = "Session.md";
  return {
    campaign,
    cast: (dice: number[], choices: string[] = [], keys = "") =>
      campaign.cast(`caster: Wick\nspell: Sleep\n${keys}`, { note, dice, choices }),
    advance: (span: string) => campaign.advance(span, { note }),
    points: async () => (await campaign.state()).casters.Wick.resources["spell points"],
    effects: async () => (await campaign.state()).effects.map(({ text }) => text),
  };
}

describe("the check", () => {
  test("passes at the skill, costs a point and is folded", async () => {
    const { cast, points } = await sitDown();
    const { outcome, markdown } = await cast([3]);
    expect(outcome).toBe("clean");
    expect(markdown).toContain("]- [[Wick]] casts Sleep: clean");
    expect(markdown).toContain("Magic Skill 3 in 6: d6 (3) passes.");
    expect(await points()).toBe(1);
  });

  test.each([
    ["", 3],
    ["skill: 5", 5],
    ["bonus: +1", 4],
    ["chance: 15 in 20", 15],
    ["chance: 75%", 75],
  ])("with '%s' passes on %i and no higher", async (keys, top) => {
    const { cast } = await sitDown();
    expect((await cast([top], [], keys)).outcome).toBe("clean");
    expect((await cast([top + 1, 5], [], keys)).outcome).toBe("miscast");
  });

  test.each([
    ["skill: 7", "Line 3: skill must be 0 to 6, found 7"],
    ["chance: 15", "'15 in 20' or '75%'"],
    ["chance: 21 in 20", "'15 in 20' or '75%'"],
    ["skill: 3\nchance: 50%", "Line 4: give either skill or chance"],
  ])("refuses '%s'", async (keys, message) => {
    const { cast } = await sitDown();
    await expect(cast([1], [], keys)).rejects.toThrow(message);
  });

  test("a caster with no note needs a skill, and is asked for a level only by row 2", async () => {
    const { campaign } = await sitDown();
    const cast = (keys: string, dice: number[], choices: string[] = []) =>
      campaign.cast(`caster: Stranger\nspell: Sleep\n${keys}`, { note: "Session.md", dice, choices });
    await expect(cast("", [1])).rejects.toThrow("Magic Skill is missing");
    expect((await cast("skill: 2", [6, 5])).markdown).not.toContain("spends");
    await expect(cast("skill: 2", [6, 2])).rejects.toThrow("caster's level");
    expect((await cast("skill: 2", [6, 2, 17], ["4"])).markdown).toContain("4d6 (17) damage");
  });
});

describe("the table", () => {
  test.each([
    [2, "3d6 (11) damage", 1, []],
    [3, "Inverted", 1, []],
    [4, "halved", 1, []],
    [5, "Fizzled", 1, []],
    [9, "costs no point", 2, []],
    [10, "doubled", 1, ["Exhausted"]],
    [11, "twice", 1, ["Exhausted"]],
  ])("row %i", async (row, words, left, lasting) => {
    const { cast, points, effects } = await sitDown();
    expect((await cast([6, row, 11])).markdown).toContain(words);
    expect(await points()).toBe(left);
    expect(await effects()).toEqual(lasting);
  });

  test.each([6, 7, 8])("row %i asks before it rolls the damage", async (row) => {
    const { cast, points } = await sitDown();
    await expect(cast([6, row])).rejects.toThrow("Take 1d6 damage");
    expect((await cast([6, row, 4], ["yes"])).markdown).toContain("1d6 (4) damage, and the spell is cast");
    expect((await cast([6, row], ["no"])).markdown).toContain("lets the spell go");
    expect(await points()).toBe(0);
  });

  test("the choice warns at 6 HP and not at 7", async () => {
    const { cast } = await sitDown({ hp: 6 });
    await expect(cast([6, 7])).rejects.toThrow("0 is death");
    await expect(cast([6, 7], [], "hp: 7")).rejects.not.toThrow("death");
    expect((await cast([6, 7, 5], ["yes"])).markdown).not.toContain("death");
    expect((await cast([6, 7, 6], ["yes"])).markdown).toContain("that is death");
  });

  test("Exhausted is one flag, and outlasts a rest", async () => {
    const { cast, advance, effects } = await sitDown();
    await cast([6, 10]);
    await cast([6, 11]);
    await advance("long rest");
    expect(await effects()).toEqual(["Exhausted"]);
  });

  test("row 12 records the Ability for good", async () => {
    const { cast, advance, effects } = await sitDown();
    await cast([6, 12], ["Moth wings"]);
    await advance("10 years");
    expect(await effects()).toEqual(["Ability: Moth wings"]);
  });

  test("an edited copy carries its rules to other numbers", async () => {
    const rows = MISCAST_TABLE.rows
      .toReversed()
      .map((row) => ({ ...row, from: 14 - row.to, to: 14 - row.from }));
    const { cast, points } = await sitDown({
      rulings: 'magic-table-dungeon-miscast: "[[Upside down]]"',
      notes: { "Upside down.md": writeTable({ ...MISCAST_TABLE, rows }) },
    });
    await cast([6, 5]);
    expect(await points()).toBe(2);
    expect((await cast([6, 12, 9])).markdown).toContain("3d6 (9) damage");
  });
});

test("Spell Points run out, are never overdrawn, and return only on a long rest", async () => {
  const { cast, advance, points } = await sitDown();
  await cast([1]);
  await cast([1]);
  await expect(cast([1])).rejects.toThrow("Wick has 0 Spell Points, and a cast costs 1.");
  expect((await cast([1], [], "force: yes")).markdown).toContain("Cast anyway");
  await advance("short rest");
  await advance("2 days");
  expect(await points()).toBe(0);
  await advance("long rest");
  expect(await points()).toBe(2);
});

describe("what the entry tells", () => {
  test.each([
    [12, true],
    [11, false],
  ])("of %i damage out of control, at 12 HP", async (damage, dies) => {
    const { markdown } = await (await sitDown()).cast([6, 2, damage]);
    expect(markdown.includes("From 12 HP, that is death.")).toBe(dies);
  });

  test("names an awakened Ability in its story, and not only in its record", async () => {
    const { markdown } = await (await sitDown()).cast([6, 12], ["Antlers"]);
    expect(markdown).toMatch(/^> Ability: Antlers/m);
  });
});

test("a level that is asked for reaches every row that needs it", async () => {
  const { campaign } = await openCampaign({
    "Session.md": "",
    "Camp.md":
      '---\nmagic-campaign: true\nmagic-game: dungeon\nmagic-table-dungeon-miscast: "[[Mine]]"\n---\n',
    "Mine.md": "| d2 | Result |\n|-|-|\n| 1-2 | Roll twice on [[Burns]] |",
    "Burns.md": "| d2 | Result |\n|-|-|\n| 1-2 | Take {caster level}d6 damage |",
  });
  const request = "caster: Stranger\nspell: Sleep\nskill: 2";
  const { markdown } = await campaign.cast(request, {
    note: "Session.md",
    dice: [6, 1, 1, 1, 5, 9],
    choices: ["2"],
  });
  expect(markdown).toContain("2d6 (5) damage");
  expect(markdown).toContain("2d6 (9) damage");
});

test("damage that comes each round can kill at its first roll", async () => {
  const { cast } = await sitDown({
    rulings: 'magic-table-dungeon-miscast: "[[Mine]]"',
    notes: { "Mine.md": "| d2 | Result |\n|-|-|\n| 1-2 | Take 3d6 damage each round |" },
  });
  expect((await cast([6, 1, 12])).markdown).toContain("From 12 HP, that is death.");
});

test.each([
  ["The caster takes 2d6 fire damage.", true],
  ["You and your target take 2d6 points of damage.", true],
  ["Take 2d6 damage.", true],
  ["It misses its target, and burns the caster for 2d6 damage.", true],
  ["Your spells do 2d6 extra damage for a day.", false],
  ["The nearest enemy takes 2d6 damage.", false],
  ["The spell deals 2d6 damage more to its target.", false],
  ["Nothing (GM: the caster takes 2d6 damage)", false],
  ["You heal 2d6 damage.", false],
  ["It heals you for 2d6 damage.", false],
  ["The spell deals an extra 2d6 damage.", false],
  ["You are immune to the next 10 damage.", false],
  ["Creatures within 10 feet of you take 2d6 damage.", false],
  ["You take 2 damage, and the nearest enemy takes 2d6 damage.", false],
  ["You take 2 damage, or 2d6 damage if wet.", false],
  ["You cannot move, and take 2d6 damage.", true],
  ["The spell deals 2d6 damage to you.", true],
  ["A surge deals the caster 2d6 force damage.", true],
  ["You receive 2d6 damage.", true],
  ["The caster is dealt 2d6 damage.", true],
  ["You take an additional 2d6 damage.", true],
  ["Lightning strikes you, doing 2d6 damage.", true],
  ["The spell does not go off so you take 2d6 damage.", true],
  ["Deals 2d6 damage per spell level to caster.", true],
  ["You do not take 2d6 damage.", false],
  ["You deal 2d6 damage.", false],
  ["Backlash: 2d6 damage.", true],
  ["You take 7 (2d6) damage.", true],
  ["You take 3 fire and 2 cold damage.", true],
  ["You take 3 damage. You fall, and take 2 damage.", true],
])("a GM's own row '%s' tells of death: %s", async (row, dies) => {
  const notes = { "Own.md": `| 2d6 | Result |\n|-|-|\n| 2-12 | ${row} |\n` };
  const { cast } = await sitDown({ hp: 5, rulings: 'magic-table-dungeon-miscast: "[[Own]]"', notes });
  expect((await cast([6, 7, 9])).markdown.includes("that is death")).toBe(dies);
});

test.each([
  ["You take 1d6 fire damage and 1d6 cold damage.", [5, 5], true],
  ["You take 1d6 fire damage and 1d6 cold damage.", [5, 2], false],
  ["Ouch: `dice: [[Burn]]`", [1, 5], false],
  ["Ouch: `dice: 2[[Burn]]`", [1, 5, 1, 3], true],
])("at 8 HP, each damage in '%s' counts once: %j", async (row, dice, dies) => {
  const notes = {
    "Own.md": `| d1 | Result |\n|-|-|\n| 1 | ${row} |\n`,
    "Burn.md": "| d1 | Burn |\n|-|-|\n| 1 | take 1d6 damage |\n",
  };
  const { cast } = await sitDown({ hp: 8, rulings: 'magic-table-dungeon-miscast: "[[Own]]"', notes });
  expect((await cast([6, 1, ...dice])).markdown.includes("that is death")).toBe(dies);
});

test("a level that is asked for adds only its own dice to the row", async () => {
  const row = "You take {caster level}d4 damage, turn `dice: [[Hues]]` and sleep for 1d6 hours.";
  const { campaign } = await sitDown({
    rulings: 'magic-table-dungeon-miscast: "[[Own]]"',
    notes: {
      "Own.md": `| d1 | Result |\n|-|-|\n| 1 | ${row} |\n`,
      "Hues.md": "| d2 | Hue |\n|-|-|\n| 1 | red |\n| 2 | blue |\n",
    },
  });
  const answers = { note: "Session.md", dice: [6, 1, 3, 2, 5, 6], choices: ["2"] };
  const { markdown } = await campaign.cast("caster: Stranger\nspell: Sleep\nskill: 2", answers);
  expect(markdown).toContain("You take 5 damage, turn blue and sleep for 3 hours.");
  expect(markdown).toMatch(/is under .* for 3 hours/);
  expect(markdown).toMatch(/by-level\.1\W+5/);
});
