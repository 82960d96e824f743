import { describe, expect, test } from "vitest";
import { conditionRules, rulesIn } from "../../src/core/engine/conditions";
import { MISCAST } from "../../src/games/dnd5e/tables/mishaps";
import { GAMES } from "../../src/games/registry";
import { writeTable } from "../../src/markdown/tables/write-table";
import { MIRA, table } from "./table";

const FIREBALL = "caster: Mira; spell: Fireball";
const WEB = "caster: Mira; spell: Web";

async function party(rulings = {}, others = {}) {
  const casters = {
    Mira: { ...MIRA, level: 7, con: 14 },
    Cora: { class: "Cleric", level: 5, wis: 16, con: 10 },
  };
  const opened = await table(casters, { "magic-rules": "dangerous", ...rulings }, others);
  return {
    ...opened,
    warnings: async (request) => (await opened.plan(request)).warnings.join(" "),
    madden: (term, d100, caster = "Mira") =>
      opened.cast(`action: roll; table: ${term}-term-madness; caster: ${caster}`, [d100, 5]),
  };
}

test("every rule that a built-in table's effect names is one of its game's", () => {
  for (const game of GAMES) {
    const effects = game.tables.flatMap(({ rows }) => rows.flatMap(({ lasts = [] }) => lasts));
    expect(conditionRules(game)).toEqual(
      expect.arrayContaining(effects.flatMap(({ rule }) => rulesIn(rule))),
    );
  }
});

describe("visions", () => {
  const olderCopy = writeTable(MISCAST)
    .replace(/\(caster, [^)]*\)/, "(caster)")
    .replace("impotent", "");
  const ownRow = writeTable(MISCAST).replace(/Overcome by visions \([^)]*\)/, "Reeling (caster)");

  test.each([
    ["the built-in table", undefined],
    ["a copy", writeTable(MISCAST)],
    ["a copy that states no rule for the effect", olderCopy],
    ["a row that names its own effect", ownRow],
  ])("end and forbid concentration of both kinds, from %s", async (_, own) => {
    const { cast, warnings, effects, advance } = await party(
      own && { "magic-table-miscast": "[[Own]]" },
      own && { "Own.md": own },
    );
    await cast(WEB, [20]);
    await cast(FIREBALL, [6, 9]);
    expect(await effects()).toHaveLength(1);
    expect(await warnings(WEB)).toContain("cannot keep concentration");
    expect(await warnings(`${FIREBALL}; concentrate: 2`)).toContain("cannot keep concentration");
    expect(await warnings(FIREBALL)).toBe("");
    expect(await warnings("caster: Cora; spell: Bless")).toBe("");
    await advance("1 minute");
    expect(await warnings(WEB)).toBe("");
  });

  test("end at once a concentration spell that a later miscast lets out", async () => {
    const { cast, effects } = await table({ Mira: { ...MIRA, spells: ["Fireball", "Fly"] } });
    await cast(FIREBALL, [6, 9, 10]);
    expect((await cast(FIREBALL, [6, 2, 10])).markdown).toContain(
      "Fly needs concentration, so it ends at once",
    );
    expect(await effects()).toEqual([{ text: "Overcome by visions", subject: "Mira" }]);
  });

  test("a copy that states no rule for row 5 still halves", async () => {
    const { cast } = await party({ "magic-table-miscast": "[[Own]]" }, { "Own.md": olderCopy });
    expect((await cast("caster: Mira; spell: Haste", [6, 5])).markdown).toContain("for 5 rounds");
  });

  test("of nobody in particular hinder nobody", async () => {
    const { roll, warnings } = await party();
    await roll("miscast", [9]);
    expect(await warnings(WEB)).toBe("");
  });
});

describe("portents of doom", () => {
  const SAVE = "action: concentration-save; caster: Cora; damage: 5";

  test("give everyone's saves disadvantage, for an hour", async () => {
    const { cast, odds, advance } = await party();
    await cast(FIREBALL, [1, 8]);
    await cast("caster: Cora; spell: Bless", [20]);
    expect((await odds(SAVE)).outcome.kept).toBe("121/400");
    expect((await odds(`${SAVE}; advantage: yes`)).outcome.kept).toBe("11/20");
    const { outcome, markdown } = await cast(SAVE, [15, 9]);
    expect(outcome).toBe("broken");
    expect(markdown).toMatch(/d20 \(9, the worse of 15 and 9\)[^]*"Portents of doom" gives disadvantage/);
    await advance("1 hour");
    await cast("caster: Cora; spell: Bless", [20]);
    expect((await odds(SAVE)).outcome.kept).toBe("11/20");
  });

  test("do not reach another place", async () => {
    const { cast, odds } = await party();
    await cast(`${FIREBALL}; place: The Mill`, [1, 8]);
    await cast("caster: Cora; spell: Bless", [20]);
    expect((await odds(`${SAVE}; place: The Mill`)).outcome.kept).toBe("121/400");
    expect((await odds(`${SAVE}; place: The Fen`)).outcome.kept).toBe("11/20");
  });

  test("bear on the save after a surge", async () => {
    const { cast } = await party({ "magic-rules": "dangerous, free" });
    await cast(FIREBALL, [1, 8]);
    const { markdown } = await cast("caster: Mira; spell: Wish; free: yes; slot: 1", [2, 3, 20, 1, 1, 1]);
    expect(markdown).toContain("the worse of 20 and 1");
  });
});

describe("madness", () => {
  test.each([
    ["short", 1, true],
    ["short", 25, true],
    ["short", 45, false],
    ["short", 85, true],
    ["short", 95, true],
    ["long", 100, true],
  ])("%s-term, on %i, forbids casting", async (term, d100, breaks) => {
    const { cast, madden, warnings, effects } = await party();
    await cast(WEB, [20]);
    await madden(term, d100);
    expect(await warnings(FIREBALL)).toContain("cannot cast");
    expect((await effects()).some(({ text }) => text === "Web")).toBe(!breaks);
  });

  test("that is mute forbids only spells with words", async () => {
    const { madden, warnings } = await party();
    await madden("long", 93);
    expect(await warnings(FIREBALL)).toContain("cannot speak");
    expect(await warnings("caster: Mira; spell: Counterspell")).toBe("");
  });

  test("that hinders checks hinders the spellcasting test, by ability", async () => {
    const { madden, odds } = await party();
    const clean = async (caster) => (await odds(`caster: ${caster}; spell: Dispel Magic`)).outcome.clean;
    for (const caster of ["Mira", "Cora"]) await madden("long", 25, caster);
    expect([await clean("Mira"), await clean("Cora")]).toEqual(["7/10", "49/100"]);
    await madden("short", 65);
    expect(await clean("Mira")).toBe("49/100");
  });

  test.each([
    ["long", 50, "lucky charm"],
    ["short", 35, "frightened"],
  ])("that only the GM can judge is named, and stops nothing: %s-term, on %i", async (term, d100, name) => {
    const { madden, cast } = await party();
    await madden(term, d100);
    expect((await cast(FIREBALL, [20])).markdown).toContain(`"Madness: ${name}" may bear on this.`);
  });
});

test.each([
  [35, "Misses a turn"],
  [71, "A level of exhaustion"],
  [75, "Advantage on the next roll"],
  [85, "No reactions"],
])("the surge on %i is named at the next cast", async (d100, name) => {
  const { cast } = await party();
  await cast("action: roll; table: surge; caster: Mira", [d100]);
  expect((await cast(FIREBALL, [20])).markdown).toContain(`"${name}" may bear on this.`);
});

test("a GM's own table or effect can bear on casts", async () => {
  const own =
    "| d2 | Effect | Lasts |\n|---|---|---|\n| 1-2 | Hush. | Hush (place, no speech): for 1 minute |\n";
  const { roll, cast, warnings } = await party({}, { "Own.md": own });
  await roll("[[Own]]", [1]);
  expect(await warnings(FIREBALL)).toContain('under "Hush"');
  const add = "action: add-effect; caster: Mira; effect: Manacles; lasts: 1 hour; rule: ";
  await expect(cast(`${add}no castin`)).rejects.toThrow("Did you mean no casting?");
  await cast(`${add}No casting`);
  expect(await warnings(FIREBALL)).toContain('under "Manacles", and cannot cast');
});

test.each([
  ["You are stunned for 1 minute.", ['"You are stunned" may bear on this.']],
  ["You can't speak for 1 minute.", ['"You can\'t speak" may bear on this.']],
  ["You glow for 1 minute.", []],
])("a GM's row with no rule is named in the preview if it may stop a cast: %s", async (row, hints) => {
  const { cast, plan, advance } = await party({}, { "Own.md": `| d2 | Effect |\n|-|-|\n| 1-2 | ${row} |` });
  const hintsFor = async (request) => (await plan(request)).details.filter((each) => /may bear/.test(each));
  await cast("action: roll; table: [[Own]]; caster: Mira", [1]);
  expect(await hintsFor(FIREBALL)).toEqual(hints);
  expect(await hintsFor("caster: Cora; spell: Bless")).toEqual([]);
  expect((await cast(FIREBALL, [20])).markdown).not.toContain("may bear");
  await advance("1 minute");
  expect(await hintsFor(FIREBALL)).toEqual([]);
});

test("a checkpoint ends no spell that is held in spite of a condition", async () => {
  const { cast, effects } = await table({ Mira: MIRA }, { "magic-rules": "none" });
  await cast("action: add-effect; caster: Mira; effect: Visions; rule: no concentration; lasts: 1 hour");
  await cast("caster: Mira; spell: Fly; force: yes");
  await cast("action: checkpoint");
  expect((await effects()).map(({ text }) => text)).toEqual(["Visions", "Fly"]);
});
