import { describe, expect, test } from "vitest";
import { recordedRequest } from "../../src/campaign/replay/recorded";
import { timingOf } from "../../src/games/dnd5e/running/spells";
import { catalogue } from "../../src/games/dnd5e/spells/catalogue";
import { MIRA, table } from "./table";

const HASTE = "caster: Mira; spell: Haste; target: Bram";
const TESTED = "; rules: dangerous";
/** With Mira's +6, these faces fail a level 3 spell's test by 1 and by 6. */
const [MISCAST, DISCHARGE] = [6, 1];

async function party(mira = {}, rulings = {}) {
  const casters = { Mira: { ...MIRA, con: 14, ...mira }, Cora: { class: "Cleric", level: 9, wis: 18 } };
  const opened = await table(casters, { "magic-rules": "none", ...rulings });
  return {
    ...opened,
    running: async () => (await opened.effects()).map(({ text }) => text),
    ends: async () => (await opened.snapshot()).ledger.effects.map(({ endsAt }) => endsAt),
    async amendments() {
      const world = await opened.snapshot();
      const { entry } = world.entries.at(-1);
      return world.game.cast.amendments(
        { ...recordedRequest(entry), id: entry.id, outcome: entry.outcome, title: entry.title },
        world,
      );
    },
  };
}

describe("a spell's timer", () => {
  test.each([
    ["1 round", 6],
    ["Concentration, up to 10 minutes", 600],
    ["Conc. up to 1 hour.", 3600],
    ["24 hours (see below)", 86_400],
    ["1 minute or until discharged", 60],
    ["Until dispelled or triggered", "cleared"],
    ["Instantaneous", undefined],
    ["Instantaneous or 1 hour", undefined],
    ["Special", undefined],
  ])("reads '%s'", (duration, until) => expect(timingOf({ duration })?.until).toBe(until));

  test.each(["2014", "2024"])("is known for each spell of %s that lasts", (edition) => {
    const untimed = catalogue(edition).filter((spell) => spell.duration && !timingOf(spell));
    expect(new Set(untimed.map(({ duration }) => duration))).toEqual(new Set(["instantaneous", "special"]));
  });

  test("is on its caster, names its target, and runs out", async () => {
    const { cast, effects, advance } = await party();
    await cast(HASTE);
    await cast("caster: Mira; spell: Fireball");
    await advance("9 rounds");
    expect(await effects()).toEqual([{ text: "Haste on Bram", subject: "Mira" }]);
    expect((await advance("1 round")).markdown).toContain("Haste on Bram (Mira) ends.");
    expect(await effects()).toEqual([]);
  });

  test("starts again when the spell is cast on the same creature", async () => {
    const { cast, advance, ends } = await party();
    await cast("caster: Mira; spell: Mage Armor; target: Bram");
    await cast("caster: Mira; spell: Mage Armor; target: Mira");
    await advance("1 hour");
    await cast("caster: Mira; spell: Mage Armor; target: Bram");
    expect(await ends()).toEqual([8 * 3600, 9 * 3600]);
  });

  test("is ended by its spell's name alone, unless two would answer to it", async () => {
    const { cast, running } = await party();
    await cast(HASTE);
    await cast("caster: Cora; spell: Haste; target: Osk");
    await expect(cast("action: end-effect; effect: Haste")).rejects.toThrow("Did you mean Haste on");
    await cast("action: end-effect; effect: Haste; caster: Mira");
    expect(await running()).toEqual(["Haste on Osk"]);
  });

  test("outlasts a short rest and the scene, and a long rest ends only concentration", async () => {
    const { cast, advance, running } = await party();
    await cast("caster: Cora; spell: Find the Path; slot: 6; force: yes");
    await cast("caster: Cora; spell: Water Breathing");
    await advance("short rest");
    await expect(cast("action: end-scene")).rejects.toThrow("Nothing is waiting");
    expect(await running()).toEqual(["Find the Path", "Water Breathing"]);
    expect((await advance("long rest")).markdown).toContain("Find the Path (Cora) ends.");
    expect(await running()).toEqual(["Water Breathing"]);
  });

  test("keeps its concentration through an extension and a checkpoint", async () => {
    const { cast, running } = await party();
    await cast(HASTE);
    await cast("action: extend-effect; effect: Haste on Bram; span: 1 minute");
    await cast("action: checkpoint");
    await cast("action: break-concentration; caster: Mira");
    expect(await running()).toEqual([]);
  });

  test("is not started where the campaign says so", async () => {
    const { cast, running } = await party({}, { "magic-track-spells": false });
    await cast(HASTE);
    expect(await running()).toEqual([]);
  });
});

test("the preview gives range, duration, save DC and attack bonus", async () => {
  const { spell } = await (await party()).plan(HASTE);
  expect({ ...spell, facts: spell.facts() }).toMatchObject({
    name: "Haste",
    facts: ["30 feet", "1 minute, concentration", "save DC 14", "attack +6"],
  });
});

test.each([
  [{ "spell-attack": 8 }, ["save DC 14", "attack +8"]],
  [{ "spell-dc": 15 }, ["save DC 15", "attack +7"]],
])("the preview follows a sheet with %j", async (sheet, numbers) => {
  const { spell } = await (await party(sheet)).plan(HASTE);
  expect(spell.facts().slice(2)).toEqual(numbers);
});

test.each([
  ["Hex", 1, 2014, 1],
  ["Hex", 2, 2014, 1],
  ["Hex", 2, 2024, 4],
  ["Hex", 4, 2014, 8],
  ["Hunter's Mark", 5, 2024, 24],
  ["Dominate Person", 7, 2014, 1],
])("%s from a level %i slot, under the %i rules, lasts %i hours", async (spell, slot, edition, hours) => {
  const { cast, ends } = await party({ level: 13 }, { "magic-edition": edition });
  await cast(`caster: Mira; spell: ${spell}; slot: ${slot}`);
  expect(await ends()).toEqual([hours * 3600]);
});

test.each([
  ["Bestow Curse", 4, 2014, [600]],
  ["Bestow Curse", 5, 2014, [60, 8 * 3600]],
  ["Major Image", 4, 2014, [600]],
  ["Major Image", 6, 2014, [60, Infinity]],
  ["Major Image", 4, 2024, [60, Infinity]],
])(
  "after Haste, %s from a level %i slot under the %i rules leaves timers of %j",
  async (spell, slot, edition, timers) => {
    const { cast, ends } = await party({ level: 13 }, { "magic-edition": edition });
    await cast(HASTE);
    await cast(`caster: Mira; spell: ${spell}; slot: ${slot}`);
    expect(await ends()).toEqual(timers);
  },
);

test("a held spell that a ritual ends is not also said to run out during it", async () => {
  const { cast } = await party();
  await cast(HASTE);
  const { markdown } = await cast("caster: Mira; spell: Detect Magic; ritual: yes");
  expect(markdown.match(/Haste.* ends\./g)).toEqual(["Haste on Bram ends."]);
});

test("a spell that runs out during days of rest is not also ended by them", async () => {
  const { cast, running } = await party();
  await cast("caster: Mira; spell: Find the Path; pay: scroll");
  const { markdown } = await cast("action: pass-time; span: 3 days; rests: yes");
  expect(markdown.match(/.*Find the Path.*/g)).toEqual(["> Day 2, 08:00: Find the Path (Mira) ends."]);
  expect(await running()).toEqual([]);
});

describe("one concentration at a time", () => {
  const SAVE = "action: concentration-save; caster: Mira; damage: 4";

  test.each([
    ["another spell", "caster: Mira; spell: Web", ["Web"]],
    ["a failed save", SAVE, []],
  ])("a spell that %s ended stays over when its target is amended", async (_, request, left) => {
    const { cast, running, campaign } = await party();
    const { id } = await cast("caster: Mira; spell: Haste");
    await cast(request, [1]);
    await campaign.amend(id, { request: "target: Bram" });
    expect(await running()).toEqual(left);
  });

  test("a save amended to a pass does not revive a spell beside a later one", async () => {
    const { cast, running, campaign } = await party();
    await cast(HASTE);
    const { id } = await cast(SAVE, [1]);
    await cast("caster: Mira; spell: Web");
    await campaign.amend(id, { answers: { save: 20 } });
    expect(await running()).toEqual(["Web"]);
  });

  test("is announced, and is no warning", async () => {
    const { cast, plan, running, campaign } = await party();
    await cast(HASTE);
    await cast("caster: Cora; spell: Bless");
    expect(await plan("caster: Mira; spell: Web")).toMatchObject({
      details: expect.arrayContaining(["Casting it ends Haste on Bram"]),
      warnings: [],
    });
    await cast("caster: Mira; spell: Web");
    expect(await running()).toEqual(["Bless", "Web"]);
    await campaign.undo();
    expect(await running()).toEqual(["Haste on Bram", "Bless"]);
  });

  test.each([
    ["a spell that discharges", "spell: Fly", [DISCHARGE, 9]],
    ["gathering focus", "spell: Fireball; concentrate: 2", [20]],
    ["a countered spell", "spell: Fly; countered: yes", []],
  ])("is let go for %s", async (_, keys, dice) => {
    const { cast, running } = await party();
    await cast(HASTE);
    await cast(`caster: Mira; ${keys}${TESTED}`, dice);
    expect(await running()).toEqual([]);
  });

  test("focus is not offered for a reaction", async () => {
    const { snapshot } = await party({}, { "magic-rules": "dangerous" });
    const world = await snapshot();
    const offers = (spell) =>
      world.game.cast
        .offered(world.rulings.with({ caster: "Mira", spell }), world)
        .some(({ key }) => key === "concentrate");
    expect([offers("Shield"), offers("Fireball")]).toEqual([false, true]);
  });
});

describe("a concentration save", () => {
  const save = (damage, more = "") => `action: concentration-save; caster: Mira; damage: ${damage}${more}`;

  test.each([
    [5, 8, "kept", {}],
    [21, 7, "broken", {}],
    [23, 9, "kept", {}],
    [24, 9, "broken", {}],
    [10, 5, "kept", { class: "Sorcerer", cha: 16 }],
    [10, 7, "broken", { class: "Wizard 5 / Fighter 1", level: 6 }],
    [70, 20, "broken", { "magic-con-save": 10 }],
    [70, 20, "kept", { "magic-con-save": 10, "magic-edition": 2024 }],
  ])("against %i damage, on a %i, is %s", async (damage, face, outcome, sheet) => {
    const { cast, running } = await party(sheet);
    await cast(HASTE);
    expect((await cast(save(damage), [face])).outcome).toBe(outcome);
    expect(await running()).toEqual(outcome === "kept" ? ["Haste on Bram"] : []);
  });

  test("has odds, a button, and can be amended", async () => {
    const { cast, odds, status, campaign, running } = await party();
    await cast(HASTE);
    expect((await status("Mira")).shortcuts[0].label).toBe("Concentration save");
    expect((await odds(save(22))).outcome).toEqual({ kept: "3/5", broken: "2/5" });
    expect((await odds(save(22, "; advantage: yes"))).outcome.broken).toBe("4/25");
    const { id } = await cast(save(22), [8]);
    expect((await campaign.amend(id, { request: "bonus: 1" })).outcome).toBe("kept");
    expect(await running()).toEqual(["Haste on Bram"]);
  });

  test("needs something to lose, and a CON", async () => {
    const { cast } = await party({ con: undefined });
    await expect(cast(save(5))).rejects.toThrow("not concentrating");
    await cast(HASTE);
    await expect(cast(save(5))).rejects.toMatchObject({ property: "magic-con-save" });
  });
});

describe("a miscast", () => {
  test.each([
    [1, ["Haste on a random creature"], [60]],
    [2, ["Fly on Bram"], [600]],
    [4, ["Haste on Mira"], [60]],
    [5, ["Haste on Bram"], [30]],
    [7, ["Haste on Bram"], [60]],
    [9, ["Overcome by visions"], [60]],
  ])("on row %i leaves %s", async (row, names, times) => {
    const { cast, running, ends } = await party({ spells: ["Haste", "Fly"] });
    await cast(HASTE + TESTED, [MISCAST, row]);
    expect([await running(), await ends()]).toEqual([names, times]);
  });

  test("that drains and fails, or discharges, begins nothing", async () => {
    const { cast, running, advance } = await party();
    await cast(HASTE + TESTED, [MISCAST, 6], ["no"]);
    await advance("long rest");
    await cast(HASTE + TESTED, [MISCAST, 10, 9]);
    expect(await running()).toEqual([]);
  });

  test("that lets out a concentration spell ends the one held", async () => {
    const { cast, running } = await party({ spells: ["Web", "Fireball", "Fly"] });
    await cast("caster: Mira; spell: Web");
    await cast(`caster: Mira; spell: Fireball${TESTED}`, [MISCAST, 2]);
    expect(await running()).toEqual(["Fly"]);
  });

  test("halves a single round to nothing", async () => {
    const { cast, running } = await party();
    await cast(`caster: Mira; spell: Shield${TESTED}`, [4, 5]);
    expect(await running()).toEqual([]);
  });
});

test("a countered cast keeps its costs, drops the rest, and can be restored", async () => {
  const { cast, campaign, running, slots, amendments } = await party();
  const { id } = await cast(`${HASTE}; rules: dangerous, weird`, [MISCAST, 8, 1, 1]);
  const before = await running();
  expect(before).toHaveLength(3);
  expect(await amendments()).toEqual([{ label: "Countered", request: { countered: "yes" } }]);
  expect((await campaign.amend(id, { request: "countered: yes" })).outcome).toBe("countered");
  expect([await running(), (await slots())["slot 3"]]).toEqual([[], 1]);
  expect((await campaign.amend(id, { request: "countered: no" })).outcome).toBe("miscast");
  expect(await running()).toEqual(before);
});

describe("dispelling", () => {
  async function enchanted() {
    const opened = await party();
    await opened.cast("caster: Cora; spell: Bless; target: Bram, Mira");
    await opened.cast("caster: Cora; spell: Death Ward");
    return opened;
  }
  const DISPEL = "caster: Mira; spell: Dispel Magic";
  const LABELS = ["Bless on Bram Mira (Cora)", "Death Ward (Cora)"];

  test("offers the running spells, and needs no answer", async () => {
    const { cast, plan, running } = await enchanted();
    expect(
      (await plan(DISPEL))
        .rows()
        .at(-1)
        .options.map(({ label }) => label),
    ).toEqual(LABELS);
    await cast(DISPEL);
    expect(await running()).toHaveLength(2);
    await expect(cast(`${DISPEL}; ends: Bles`)).rejects.toThrow("no running spell 'Bles'");
  });

  test.each([
    [10, ["Death Ward"]],
    [11, []],
  ])("ends a lower spell outright, and a 4th-level one against DC 14: %i", async (face, left) => {
    const { cast, running } = await enchanted();
    await cast(`${DISPEL}; ends: ${LABELS.join(", ")}`, [face]);
    expect(await running()).toEqual(left);
  });

  test.each([[[DISCHARGE, 7]], [[MISCAST, 10, 7]]])("is offered after a discharge: %j", async (dice) => {
    const { cast, campaign, running, amendments } = await enchanted();
    const { id, markdown } = await cast(`caster: Mira; spell: Fireball${TESTED}`, dice);
    expect(markdown).toContain("Death Ward (Cora)");
    const [, bless] = await amendments();
    await campaign.amend(id, { request: `ends: ${bless.request.ends}` });
    expect(await running()).toEqual(["Death Ward"]);
  });
});
