import { describe, expect, test } from "vitest";
import { note, read, vault } from "./open-caster";

const SHEET = "Class: Wizard 5\nINT 16\n\n## Spells\n- Shield\n- Sleep\n";

describe("uses beside a character's spell", () => {
  test.each([
    ["Web: 1/day", "1, long rest"],
    ["**Web:** 2/short rest", "2, short rest"],
    ["**Web** (1/day): sticky strands fill a cube", "1, long rest"],
    ["**Web** - once per long rest", "1, long rest"],
    ["Web, 1/day", "1, long rest"],
    ["Web [3/day]", "3, long rest"],
    [
      "**Web**: 1/day. Strands fill a cube of 20 feet, and whoever enters it must save or be held",
      "1, long rest",
    ],
    ["Web: (action) no slots / LONG REST", "1, long rest"],
    ["Web (one free use per short rest)", "1, short rest"],
    ["Web: at will", "at will"],
    ["Web from Drow Lineage, 1 use per long rest", "1, long rest"],
  ])("%s gives %s", async (item, uses) => {
    const { items, problems } = await read(`${SHEET}- ${item}`);
    expect(items("magic-pools")).toEqual([`Web: ${uses}`]);
    expect(problems).toEqual([]);
  });

  test.each([
    "Web: cast it before a long rest",
    "Web: a creature may break free with a check",
    "Web: strands fill a cube of 20 feet, and a creature in it may try to tear loose once per day",
    "Alarm: as a ritual, no slot",
    "Alarm (ritual, no slot, lasts a day)",
    "Alter Self (change form, at will)",
    "Hunter's Mark: moving it is free, lasts a day",
    "Heat Metal: constant 2d8 fire",
    "Web (STR check to break free)",
    "Web\n\n## Pack\n- Sleeping bag, 2 sp/day\n\n## Feats\n- Shield Master (1/short rest)",
  ])("%s gives none, and no doubt", async (item) => {
    const { items, problems } = await read(`${SHEET}- ${item}`);
    expect([items("magic-pools"), problems]).toEqual([[], []]);
  });

  test.each([
    "- Web (PB/long rest)",
    "- Web (without a slot)",
    "- Web\n\n## Boon\nYou can cast the *web* spell, without using a spell slot. It comes back with a short rest.",
    "- Web: snares 15 per day",
    "- Web: 1 per day to keep it up",
    "- Web\n\n## Species\n- **Legacy**: impari web (1 gratis/long rest), and more",
  ])("%s is reported", async (rest) => {
    const { items, problems } = await read(SHEET + rest);
    expect(items("magic-pools")).toEqual([]);
    expect(problems).toEqual([expect.stringContaining("Web seems to have a free cast")]);
  });

  test("a cast at will is reported as one", async () => {
    const { problems } = await read(
      `${SHEET}- Web\n\n## Boon\nYou can cast web at will, without a spell slot.`,
    );
    expect(problems).toEqual([expect.stringContaining("'Web (at will)'")]);
  });

  test.each(["Spells: shield, web (1/day)", "Spells: Shield, Moth Post (1/day)"])(
    "in %s, the uses are not the first spell's",
    async (list) => {
      const { items, problems } = await read(`Class: Wizard 5\nINT 16\n${list}`);
      expect(items("magic-pools")).toEqual([expect.not.stringContaining("Shield")]);
      expect(problems.join()).not.toContain("Shield");
    },
  );

  test.each([
    ["Spiritual Weapon (one free use a day)", "Spiritual Weapon"],
    ["Detect Magic (ritual): 1/day", "Detect Magic"],
  ])("%s is no ritual's casting", async (item, name) => {
    expect((await read(`${SHEET}- ${item}`)).items("magic-pools")).toEqual([`${name}: 1, long rest`]);
  });

  test("the free cast spares a slot", async () => {
    const { campaign, resources } = await vault("Odo", `${SHEET}- **Web:** 1/day`);
    await campaign.cast("caster: Odo\nspell: Web\npay: Web", { note });
    expect(await resources()).toMatchObject({ web: 0, "slot 2": 3 });
  });
});

describe("uses that are given to several spells", () => {
  test.each([
    "## Feats\n- **Fey Touched:** Misty Step and Bless, each 1/long rest",
    "## Racial spells\n- Misty Step, Bless (1/day each)",
  ])("make a pool for each: %j", async (lines) => {
    const { items, problems } = await read(SHEET + lines);
    expect([items("magic-pools"), problems]).toEqual([["Misty Step, Bless: 1, long rest"], []]);
  });

  test.each([
    ["1st level: Magic Missile, Bless (1/day each)", ["Bless: 1, long rest"]],
    ["## Feats\n- **Magic Initiate:** Light, Guidance, Bless (1/day each)", ["Bless: 1, long rest"]],
    ["## Features\n- **Level 9:** Web, Bless (1/day each)", []],
  ])("make none for a spell that takes slots, a cantrip or a later level: %j", async (lines, pools) => {
    expect((await read(SHEET + lines)).items("magic-pools")).toEqual(pools);
  });

  test.each([
    ["1/day", [expect.stringContaining("is counted for each spell")]],
    ["1/Day Each", []],
  ])("are in doubt if a stat block offers one or the other: %s", async (label, problems) => {
    const trait = "**Innate Spellcasting.** Odo casts with Charisma (spell save DC 13).";
    const text = `**Challenge** 2\nCHA 16\n\n${trait}\n\n${label}: fireball or lightning bolt`;
    expect((await read(text)).problems).toEqual(problems);
  });
});

test.each([
  ["2nd level, 1/day", "2nd"],
  ["as a 2nd-level spell, once per long rest, Charisma", "2nd"],
  ["3rd level, 1/day", "1st"],
  ["1/day, gained at 2nd level", "1st"],
  ["1/day, as a 3rd-level character", "1st"],
])("a free cast with the remark '%s' is at %s level", async (remark, level) => {
  const { cast } = await vault("Odo", `${SHEET}## Racial spells\n- Hellish Rebuke (${remark})`);
  const { markdown } = await cast("spell: Hellish Rebuke; pay: Hellish Rebuke");
  expect(markdown).toContain(`casts Hellish Rebuke (${level} level`);
});

test.each([
  ["Y, long rest", ["Web: 1, long rest"]],
  ["Lasts until a long rest", []],
])("a row whose last cell is '%s' gives %j", async (cell, pools) => {
  const rows = `\n| Name | Level | Free? |\n|-|-|-|\n| Blur | 2 | |\n| Web | 2 | ${cell} |\n`;
  expect((await read(SHEET + rows)).items("magic-pools")).toEqual(pools);
});

test.each([
  ["- **Gloom Magic:** Light cantrip. Faerie Fire 1/day. Darkness 1/day.", ["Faerie Fire", "Darkness"]],
  ["- At 5th level: Daylight 1/long rest.", ["Daylight"]],
  ["- At 7th level: Daylight 1/long rest.", []],
  ["- Second Wind 1/short rest.", []],
])("uses in the shorthand '%s' are reported for %j", async (line, names) => {
  const { problems } = await read(`${SHEET}\n## Gear and such\nA staff.\n\nA hat.\n\n## Heritage\n${line}`);
  expect(problems).toEqual(names.map((name) => expect.stringContaining(`names ${name} with uses`)));
});

test.each([
  ["2/day: Hex, Hold Person", [expect.stringContaining("beside their 2 pact slots")]],
  ["1/day: Hex, Hold Person", []],
  ["2/day: Hex", []],
])("a warlock's '%s' may be their pact slots", async (line, problems) => {
  expect((await read(`Class: Warlock 3\nCHA 16\n\n## Spells\n- ${line}`)).problems).toEqual(problems);
});
