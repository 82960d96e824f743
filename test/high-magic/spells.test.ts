import { describe, expect, test } from "vitest";
import { highMagic } from "../../src/games/high-magic/game";
import { sitDown } from "./table";

test("there are 21 spells", () => expect(new Set(highMagic.spells.map(({ name }) => name)).size).toBe(21));

test.each([
  ["Diminish Skill", 3, "2 grades harder", "scene"],
  ["Elemental Blast (Air)", 2, "2d4 (7) air damage", ""],
  ["elemental blast: earth", 2, "2d4 (7) earth damage", ""],
  ["Fire Blast", 2, "Range 60 metres", ""],
  ["Elemental Blast Water", 2, "resist with Evade", ""],
  ["Enhance Skill", 3, "2 grades easier", "scene"],
  ["Farsight", 3, "200 metres in a familiar area, or 20 metres", "concentrating"],
  ["Illusion (Auditory)", 2, "loudness 2", "scene"],
  ["Scent Illusion", 2, "resist with Perception", "scene"],
  ["Illusion (Visual)", 2, "SIZ 3 × 2 = 6", "scene"],
  ["Invisibility", 2, "SIZ 3 × 2 = 6", "concentrating"],
  ["Mindspeech", 2, "2 minds", "scene"],
  ["Restore Health", 4, "2d6 (7) + 6 = 13 Hit Points", ""],
  ["Teleport", 2, "within 18 metres, moves up to 18 × 10 × 2 = 360 metres", ""],
  ["Vision of the Past", 4, "100 metres, up to 2 days ago", "concentrating"],
])("%s at level 2", async (spell, cost, words, lasts) => {
  const { text, points } = await sitDown();
  const markdown = await text(`spell: ${spell}; level: 2`, [50, 7]);
  expect(markdown).toContain(words);
  expect(/is under .*(concentrating|scene)/.exec(markdown)?.[1] ?? "").toBe(lasts);
  expect(await points()).toBe(18 - 2 * cost);
});

test("Control and Dispel at level 2", async () => {
  const { text, points } = await sitDown();
  const control = await text("spell: Control; level: 2; resist: 40", [50, 50, 90]);
  expect(control).toContain("2 intelligent beings");
  expect(control).toMatch(/is under .*concentrating/);
  expect(await points()).toBe(18 - 2 * 4);
  expect(await text("spell: Dispel; level: 2; against: another; resist: 40", [50, 50, 90])).not.toContain(
    "is under",
  );
  expect(await points()).toBe(18 - 2 * 4 - 2 * 3);
});

test.each([
  ["spell: Teleprot", "Line 1: no spell 'Teleprot'. Did you mean Teleport?"],
  ["spell: Illusion", "Illusion (Auditory), Illusion (Scent) or Illusion (Visual)?"],
  ["spell: Diminish Skill; level: 3", "up to level 2, not 3"],
  ["spell: Enhance Skill; level: 3", "up to level 2, not 3"],
  ["spell: Invisibility; level: 2; siz: 7", "covers SIZ 6, not 7"],
  ["spell: Control; resist: 40, 50", "reaches 1 target, not 2"],
  ["spell: Control; resist: high", "Line 2: resist must be"],
  ["spell: Dispel; against: Farsight", "no active spell 'Farsight'"],
])("'%s' is stopped", async (keys, message) => {
  await expect((await sitDown()).act(keys)).rejects.toThrow(message);
});

test("SIZ sets the level", async () => {
  expect(await (await sitDown()).text("spell: Teleport; siz: 7", [50])).toContain("at level 3");
});

describe("resistance", () => {
  test.each([
    ["a higher success", 41, true],
    ["a critical", 5, true],
    ["a tie", 40, false],
    ["a lower success", 39, false],
    ["a failure", 51, false],
  ])("%s", async (_, die, resists) => {
    const { text, points } = await sitDown();
    const markdown = await text("spell: Fire Blast; resist: 50", [40, die, 3]);
    expect(markdown.includes("1d4 (3) fire damage")).toBe(!resists);
    expect(await points()).toBe(16);
  });

  test("over 100 regrades the contest, not the cast", async () => {
    const { act } = await sitDown();
    const { outcome, markdown } = await act("spell: Diminish Skill; resist: 130", [40, 20]);
    expect(outcome).toBe("success");
    expect(markdown).toContain("High Magic 60 − 30 (over 100) = 30: d100 (40), a failure");
    expect(markdown).toContain("resists");
  });

  test("on a critical, the POW contest comes before resistance and damage", async () => {
    const { text, pow } = await sitDown();
    expect(await text("spell: Fire Blast; resist: 50", [1, 55, 40, 1, 50, 4])).toContain("1d4 (4) fire");
    expect(await pow()).toBe(19);
  });

  test("Teleport into a solid makes the Willpower roll Easy", async () => {
    const { text } = await sitDown();
    const keys = "spell: Teleport; resist: 40; solid: yes";
    expect(await text(keys, [30, 60])).toContain("easy × 3/2 = 60: d100 (60), a success. The target resists");
    expect(await text(keys, [30, 61])).toContain("Luck Point");
  });

  test("an illusion outlasts a witness who sees through it", async () => {
    const { act, effects } = await sitDown();
    await act("spell: Visual Illusion; resist: 50, 50", [10, 40, 45]);
    expect(await effects()).toEqual(["Illusion (Visual)"]);
  });
});

test("concentration ends when broken or on another cast, and the rest with the scene", async () => {
  const { act, effects } = await sitDown();
  await act("spell: Invisibility; target: Burdock", [50]);
  await act("spell: Enhance Skill", [50]);
  await act("spell: Farsight", [50]);
  expect(await effects()).toEqual(["Enhance Skill", "Farsight"]);
  await act("action: break-concentration");
  expect(await effects()).toEqual(["Enhance Skill"]);
  await act("action: end-scene; caster:");
  expect(await effects()).toEqual([]);
});

describe("Control", () => {
  const control = async () => {
    const table = await sitDown();
    // POW × 5 is 90. The caster beats the rat and the vole, and only ties with the shrew.
    await table.act(
      "spell: Control; level: 3; target: Rat, Shrew, Vole; resist: 60",
      [50, 80, 55, 30, 30, 20, 70],
    );
    return table;
  };

  test("each target is a fresh contest that the caster must win", async () => {
    expect(await (await control()).effects()).toEqual(["Control on Rat", "Control on Vole"]);
  });

  test.each([
    ["objectionable", 40],
    ["wholly objectionable", 90],
    ["suicidal", 95],
  ])("an order that is %s is refused up to %i", async (order, top) => {
    const { act } = await control();
    const keys = `action: balk; controlled: Rat; order: ${order}`;
    expect((await act(keys, [top])).outcome).toBe("balks");
    expect((await act(keys, [top + 1])).outcome).toBe("obeys");
  });

  test("a critical frees that target alone, from its card", async () => {
    const { act, effects, status } = await control();
    const { request } = (await status()).cards[0].buttons[1];
    const keys = Object.entries(request).map(([key, value]) => `${key}: ${value}`);
    expect((await act(keys.join("; "), [4])).outcome).toBe("breaks free");
    expect(await effects()).toEqual(["Control on Vole"]);
  });

  test("coordination is the caster's Willpower", async () => {
    const { act, text } = await control();
    await expect(act("action: coordinate")).rejects.toThrow("Willpower is missing");
    expect(await text("action: coordinate; willpower: 45", [45])).toContain("its own task");
    expect(await text("action: coordinate; willpower: 45", [46])).toContain("stand idle");
  });

  test("another spell idles the targets without freeing them", async () => {
    const { text, effects } = await control();
    expect(await text("spell: Fire Blast", [50])).toContain("stand idle");
    expect(await effects()).toHaveLength(2);
  });
});

describe("Dispel", () => {
  const DISPEL = "spell: Dispel; against: Diminish Skill";

  test("needs the spell's level and a win over its caster, and ends it", async () => {
    const { act, text, effects, points } = await sitDown();
    await act("caster: Burdock; spell: Diminish Skill; level: 2; target: Sorrel", [30]);
    await expect(act(`${DISPEL}; level: 1`)).rejects.toThrow("cannot end a spell of level 2");
    expect(await text(DISPEL, [50, 70, 80])).toContain("against High Magic 50");
    expect(await effects()).toEqual(["Diminish Skill on Sorrel"]);
    await act(DISPEL, [50, 45, 44]);
    expect(await effects()).toEqual([]);
    expect(await points()).toBe(6);
  });

  test("ends Hedge Magic with no contest", async () => {
    const markdown = await (await sitDown()).text("spell: Dispel; hedge: yes; resist: 90", [50]);
    expect(markdown).toContain("is dispelled");
    expect(markdown.match(/d100/g)).toHaveLength(1);
  });
});

test.each(["Mindspeech", "Control; resist: none"])(
  "%s reaches one target a level, though none resists",
  async (spell) => {
    const { act } = await sitDown();
    await expect(act(`spell: ${spell}; level: 2; target: A, B, C`)).rejects.toThrow(
      "reaches 2 targets, not 3",
    );
  },
);
