import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPoolLine } from "../../src/games/dnd5e/pay/pool-lines";
import { MIRA, table } from "./table";

const CALM = { "magic-rules": [] };
const WAND = "Wand of Web: 7, regains 1d6+1 at dawn";
const FULL = { "slot 1": 4, "slot 2": 3, "slot 3": 2 };
const withPools = (pools, more = {}, rulings = CALM) =>
  table({ Mira: { ...MIRA, "magic-pools": pools, ...more } }, rulings);
const labels = ({ options }) => options.map(({ label, isChosen }) => (isChosen ? `[${label}]` : label));

describe("a pool's line", () => {
  const d6 = [{ count: 1, sides: 6 }];
  test.each([
    ["7, regains 1d6+1 at dawn", { most: 7, refills: "dawn", regains: { dice: d6, plus: 1 } }],
    [
      "7 charges, regains 1d6 + 1 expended charges daily at dawn.",
      { most: 7, refills: "dawn", regains: { dice: d6, plus: 1 } },
    ],
    ["10 (recharges 1d6−1 each dawn)", { most: 10, refills: "dawn", regains: { dice: d6, plus: -1 } }],
    ["3, regains 1 on a Long Rest", { most: 3, refills: "long rest", regains: { plus: 1 } }],
    ["3, regains all at dawn", { most: 3, refills: "dawn" }],
    ["2 per short or long rest", { most: 2, refills: "short rest" }],
    ["1/day", { most: 1, refills: "long rest" }],
    ["7; recovers 1d6+1 each day at sunrise", { most: 7, refills: "dawn", regains: { dice: d6, plus: 1 } }],
    ["once per long rest", { most: 1, refills: "long rest" }],
    ["2x/day", { most: 2, refills: "long rest" }],
    ["35 hp, resets on a long rest", { most: 35, refills: "long rest" }],
    ["1/SR", { most: 1, refills: "short rest" }],
    ["1, long or short rest", { most: 1, refills: "short rest" }],
    [
      "2, regains 1 on a short rest, all on a long rest",
      { most: 2, refills: "short rest", regains: { plus: 1 } },
    ],
    ["At-will", { most: Infinity }],
    ["5", { most: 5 }],
  ])("%s", (terms, pool) => expect(readPoolLine(`Rod: ${terms}`)).toEqual({ name: "Rod", ...pool }));

  test.each([
    "lots",
    "5/7",
    "0",
    "-1",
    "7, regains 1d6",
    "7, at dusk",
    "3 weekly",
    "7 2 dawn",
    "7, regains 1d4-9 at dawn",
    "7, regains 9999d6 at dawn",
  ])("'%s' is not guessed at", (terms) => expect(readPoolLine(`Rod: ${terms}`)).toBeUndefined());

  test.each([
    ["[Wand of Web: 7, regains 1d6+1 at dawn, Ki: 2, short rest]", { "wand of web": 7, ki: 2 }],
    ["\n  - [[Wand of Web]]: 7, dawn", { "wand of web": 7 }],
    ["\n  - Wand of Web (7 charges)\n  - Misty Step 1/day", { "wand of web": 7, "misty step": 1 }],
  ])("is read from the properties %j", async (yaml, pools) => {
    const sheet = `---\nclass: Fighter 3\nmagic-pools: ${yaml}\n---\n`;
    const { slots, state } = await table({}, CALM, { "Mira.md": sheet });
    expect([await slots(), (await state()).problems]).toEqual([pools, []]);
  });

  test("one that cannot be read is reported at its line, and nothing is spent in its place", async () => {
    const { campaign, cast, slots, notes } = await withPools([WAND, "Misty Step: often"]);
    const message = /^Mira, line 7: The pool 'Misty Step: often' cannot be read/;
    await expect(cast("caster: Mira; spell: Misty Step")).rejects.toThrow(message);
    await expect(cast("caster: Mira; spell: Blur; pay: misty step")).rejects.toThrow(message);
    expect(await campaign.check()).toMatchObject([{ path: "Mira.md", line: 7 }]);
    expect(await slots()).toEqual({ ...FULL, "wand of web": 7 });
    expect(notes.get("Session.md")).toBe("# Session\n");
  });
});

test("two pools of one name are pointed out, since they would share a count", async () => {
  const { status } = await withPools([WAND, WAND]);
  expect((await status("Mira")).problems).toEqual([
    expect.stringContaining("Two pools are called Wand of Web"),
  ]);
});

describe("paying", () => {
  test("one spell's uses do not pay for another", async () => {
    const { cast } = await withPools(["Disguise Self: at will"]);
    await expect(cast("caster: Mira; spell: Fireball; pay: Disguise Self")).rejects.toThrow(
      "Disguise Self does not cast Fireball",
    );
  });

  test("a wand spends charges and no slot, needs no place on the list, and is still tested", async () => {
    const { cast, slots, effects } = await withPools([WAND], { prepared: ["Shield"] }, {});
    const { markdown } = await cast("caster: Mira; spell: Web; pay: wand of web", [20, 10]);
    expect(markdown).toMatch(/Web \(2nd level, from Wand of Web\): clean[^]*DC 12[^]*spell level 2/);
    const upcast = await cast("caster: Mira; spell: Web; pay: Wand of Web; cost: 3; slot: 4", [20, 10]);
    expect(upcast.markdown).toContain("DC 14");
    expect(await slots()).toEqual({ ...FULL, "wand of web": 3 });
    expect(await effects()).toEqual([{ text: "Web", subject: "Mira" }]);
    await expect(cast("caster: Mira; spell: Web; pay: Wand of Web; cost: 4")).rejects.toThrow(
      /3 charges of Wand of Web left, and this costs 4/,
    );
  });

  test("an at-will spell is free, then a slot pays, then the spell's own pool", async () => {
    const { cast, slots } = await withPools(["Disguise Self: at will", "Fly: 1, long rest"]);
    await cast("caster: Mira; spell: Disguise Self");
    expect(await slots()).toEqual({ ...FULL, fly: 1 });
    const left = [];
    for (let count = 0; count < 3; count++) {
      await cast("caster: Mira; spell: Fly");
      left.push([(await slots())["slot 3"], (await slots()).fly]);
    }
    expect(left).toEqual([
      [1, 1],
      [0, 1],
      [0, 0],
    ]);
    await expect(cast("caster: Mira; spell: Fly")).rejects.toThrow(/0 uses of Fly left/);
    await expect(cast("caster: Mira; spell: Disguise Self; slot: 3")).rejects.toThrow(/no level 3 slot/);
    await cast("caster: Mira; spell: Disguise Self; pay: slot");
    expect((await slots())["slot 1"]).toBe(3);
  });

  test("a spell that only a pool gives is paid from the pool", async () => {
    const { cast, slots } = await withPools(["Misty Step: 1, long rest"], { prepared: ["Shield"] });
    await cast("caster: Mira; spell: Misty Step");
    expect(await slots()).toEqual({ ...FULL, "misty step": 0 });
  });

  test("a pool that also names its feat is the spell's own, and two such pay in turn", async () => {
    const pools = ["Misty Step (Fey Touched): 1, long rest", "Eladrin (Misty Step): 1, long rest"];
    const { cast, slots } = await withPools(pools, { prepared: ["Shield"] });
    await cast("caster: Mira; spell: Misty Step");
    await cast("caster: Mira; spell: Misty Step");
    expect(await slots()).toEqual({ ...FULL, "misty step (fey touched)": 0, "eladrin (misty step)": 0 });
  });

  test("a wand is an item whenever it recharges, so it needs no material", async () => {
    const { cast } = await withPools(["Wand of Web: 3/day"], {}, { "magic-rules": ["rare"] });
    expect((await cast("caster: Mira; spell: Web; pay: Wand of Web")).outcome).toBe("clean");
  });

  test("more charges raise the level of a wand's own spell, and not of a staff's", async () => {
    const { plan } = await withPools(["Wand of Fireballs: 7, dawn", "Staff of Fire: 10, dawn"]);
    const third = async (pool) =>
      (await plan(`caster: Mira; spell: Fireball; pay: ${pool}`)).rows()[1].options[2].request;
    expect(await third("Wand of Fireballs")).toEqual({ cost: "3", slot: "5" });
    expect(await third("Staff of Fire")).toEqual({ cost: "3" });
  });

  test("a feat's one spell is enough to try Free Magic", async () => {
    const { plan } = await withPools(["Misty Step: 1/day"], { class: "Monk" }, { "magic-rules": ["free"] });
    expect((await plan("caster: Mira; spell: Sleep; free: yes; ability: int")).warnings).toEqual([]);
  });

  test.each([
    [{ prepared: ["Shield"] }, 6],
    [{ class: "Fighter" }, 6],
    [{ prepared: ["Web"] }, 7],
  ])("with %j, a wand that is not named is left with %i charges", async (sheet, charges) => {
    const { cast, slots } = await withPools([WAND], sheet);
    await cast("caster: Mira; spell: Web");
    expect((await slots())["wand of web"]).toBe(charges);
  });

  test("a scroll needs no material and leaves stock, where a feature needs its material", async () => {
    const { cast, stock, slots, components } = await withPools(
      [WAND, "Sleep: at will"],
      {},
      { "magic-rules": ["rare"] },
    );
    await stock("Mira", "Scroll of Fireball", 2);
    await cast("caster: Mira; spell: Fireball; pay: scroll");
    await cast("caster: Mira; spell: Wish; pay: scroll");
    await cast("caster: Mira; spell: Web; pay: Wand of Web");
    await cast("caster: Mira; spell: Knock; pay: nothing");
    await expect(cast("caster: Mira; spell: Sleep")).rejects.toThrow(/no materials for Sleep/);
    expect(await slots()).toMatchObject(FULL);
    expect(await components()).toEqual({ "Scroll of Fireball": 1 });
  });

  test("a campaign can spare items and scrolls the dice, but not features", async () => {
    const { odds } = await withPools([WAND, "Sleep: at will"], {}, { "magic-safe-items": true });
    for (const pay of ["scroll", "Wand of Web"])
      expect((await odds(`caster: Mira; spell: Web; pay: ${pay}`)).outcome.clean).toBe("1");
    expect((await odds("caster: Mira; spell: Sleep")).outcome.clean).toBe("4/5");
  });

  test.each([
    ["pay: Wand of Wbe", /^Line 3: Mira has no pool 'Wand of Wbe'. Did you mean Wand of Web/],
    ["cost: 2", /^Line 3: only a pool has a cost/],
    ["pay: scroll; slot: 1", /^Line 4: Web needs a slot of level 2/],
    ["pay: nothing; free: yes; rules: free", /^Line 3: Free Magic cannot be paid/],
    ["pay: scroll; ritual: yes", /^Line 3: a ritual cannot be paid/],
  ])("'%s' is a mistake", async (keys, message) => {
    await expect((await withPools([WAND])).cast(`caster: Mira; spell: Web; ${keys}`)).rejects.toThrow(
      message,
    );
  });

  test("the preview has one row of the ways that fit, and each leads to itself", async () => {
    const { plan } = await withPools([WAND, "Misty Step: 1, long rest", "Staff: 2"]);
    const [row] = (await plan("caster: Mira; spell: Web")).rows();
    expect(labels(row)).toEqual(["[2nd]", "3rd", "Wand of Web", "Staff", "Scroll", "Nothing"]);
    for (const { label, request } of row.options) {
      const keys = Object.entries(request).flatMap(([key, value]) => (value ? `; ${key}: ${value}` : []));
      const [chosen] = (await plan(`caster: Mira; spell: Web${keys.join("")}`)).rows();
      expect(labels(chosen).filter((each) => each.startsWith("["))).toEqual([`[${label}]`]);
    }
  });

  test("a pool can be added and removed by an entry, with no note", async () => {
    const { cast, slots, status } = await table({}, CALM);
    await cast("action: add-pool; caster: Osk; resource: Wand of Fireballs; holds: 3, dawn");
    expect((await status("Osk")).spells).toEqual(["Fireball"]);
    await cast("action: spend; caster: Osk; resource: wand of fireballs; count: 2");
    await cast("action: checkpoint");
    expect(await slots("Osk")).toEqual({ "wand of fireballs": 1 });
    await expect(cast("action: add-pool; caster: Osk; resource: Rod; holds: some")).rejects.toThrow(
      /^Line 4: The pool/,
    );
    await cast("action: remove-pool; caster: Osk; resource: Wand of Fireballs");
    expect(await slots("Osk")).toEqual({});
  });
});

describe("refilling", () => {
  const POOLS = ["Ki: 4, short rest", "Fly: 2, long rest", "Ring: 3, dawn", "Beads: 5"];
  async function spent(pools = POOLS) {
    const game = await withPools(pools);
    for (const [resource, count] of Object.entries(await game.slots()))
      await game.cast(`action: spend; caster: Mira; resource: ${resource}; count: ${count}`);
    return game;
  }

  test.each([
    ["span: short rest", { ki: 4, fly: 0, ring: 0, "slot 1": 0 }],
    ["span: long rest", { ki: 4, fly: 2, ring: 0, "slot 1": 4 }],
    ["span: 21 hours", { ki: 0, fly: 0, ring: 0, "slot 1": 0 }],
    ["span: until dawn", { ki: 0, fly: 0, ring: 3, "slot 1": 0 }],
    ["span: 3 days", { ki: 0, fly: 0, ring: 3, "slot 1": 0 }],
    ["span: 3 days; rests: yes", { ki: 4, fly: 2, ring: 3, "slot 1": 4 }],
    ["span: 3 hours; rests: yes", { ki: 0, fly: 0, ring: 0, "slot 1": 0 }],
  ])("%s", async (keys, counts) => {
    const { cast, slots, state } = await spent();
    await cast(`action: pass-time; ${keys}`);
    expect(await slots()).toMatchObject({ ...counts, beads: 0 });
    expect((await state()).problems).toEqual([]);
  });

  test("what comes back in part on a short rest is whole after a long one", async () => {
    const { advance, slots } = await spent(["Channel Divinity: 3, regains 1 on a short rest"]);
    await advance("short rest");
    expect((await slots())["channel divinity"]).toBe(1);
    await advance("long rest");
    expect((await slots())["channel divinity"]).toBe(3);
  });

  test("a wand rolls at each dawn until it is full, and no more", async () => {
    const { cast, slots } = await spent([WAND]);
    expect((await cast("action: pass-time; span: 1 day", [1])).markdown).toContain(
      "Wand of Web regains 2 charges",
    );
    const { markdown } = await cast("action: pass-time; span: 9 days", [2, 6, 99]);
    expect(markdown).toContain("d6 (2) + 1 and d6 (6) + 1");
    expect((await slots())["wand of web"]).toBe(7);
    await cast("action: pass-time; span: 1 day", [99]);
  });

  test("a dawn's whole roll counts when the spend before it is amended", async () => {
    const { cast, campaign, slots } = await withPools([WAND]);
    const { id } = await cast("caster: Mira; spell: Web; pay: Wand of Web");
    await cast("action: pass-time; span: 1 day", [3]);
    expect((await slots())["wand of web"]).toBe(7);
    await campaign.amend(id, { request: "cost: 5" });
    expect((await slots())["wand of web"]).toBe(6);
  });

  test("a dawn during other work refills too, after that work's own dice", async () => {
    const { cast, slots } = await spent([WAND]);
    const { outcome } = await cast("action: research; caster: Mira; spell: Web; arcana: 0", [17, 6]);
    expect([outcome, (await slots())["wand of web"]]).toEqual(["success", 7]);
  });

  test("the nights' rests keep the whole span, and end what waits on a rest that first night", async () => {
    const { cast, state } = await table({ Mira: MIRA });
    await cast("action: add-effect; effect: Hiccups; lasts: until a long rest");
    const { markdown } = await cast("action: pass-time; span: 3 days; rests: yes");
    expect(markdown).toContain("Day 2, 06:00: Hiccups ends.");
    expect(await state()).toMatchObject({ seconds: 3 * 86400, effects: [] });
  });
});

describe("class features", () => {
  const of = (sheet, rulings = {}) => table({ Mira: sheet }, { ...CALM, ...rulings });

  test("sorcery points become slots and back, and a long rest takes a made slot away", async () => {
    const { cast, slots, advance } = await of({ class: "Sorcerer 7", cha: 16 });
    await expect(cast("action: convert-slot; caster: Mira; slot: 1")).rejects.toThrow(/points are full/);
    await cast("action: create-slot; caster: Mira; slot: 5");
    expect(await slots()).toMatchObject({ "sorcery points": 0, "slot 5": 1 });
    await expect(cast("action: create-slot; caster: Mira; slot: 1")).rejects.toThrow(/costs 2/);
    await cast("action: convert-slot; caster: Mira; slot: 4");
    await cast("action: create-slot; caster: Mira; slot: 1");
    await cast("action: spend; caster: Mira; resource: sorcery points");
    await advance("short rest");
    expect(await slots()).toEqual({
      "slot 1": 5,
      "slot 2": 3,
      "slot 3": 3,
      "slot 4": 0,
      "slot 5": 1,
      "sorcery points": 1,
    });
    await advance("long rest");
    expect(await slots()).toEqual({
      "slot 1": 4,
      "slot 2": 3,
      "slot 3": 3,
      "slot 4": 1,
      "sorcery points": 7,
    });
  });

  test.each([
    [1, 2],
    [2, 3],
    [3, 5],
    [4, 6],
    [5, 7],
  ])("a level %i slot costs %i points", async (slot, cost) => {
    const { cast, slots } = await of({ class: "Sorcerer 10" });
    await cast(`action: create-slot; caster: Mira; slot: ${slot}`);
    expect((await slots())["sorcery points"]).toBe(10 - cost);
  });

  test("a first-level sorcerer has no points", async () => {
    const { cast } = await of({ class: "Sorcerer 1" });
    await expect(cast("action: create-slot; caster: Mira; slot: 1")).rejects.toThrow(/no sorcery points/);
  });

  test("Arcane Recovery is offered after a short rest, within its budget, once between long rests", async () => {
    const { cast, slots, advance, status } = await of(MIRA);
    const offers = async () => (await status("Mira")).shortcuts.map(({ label }) => label);
    const recover = (levels) => cast(`action: recover-slots; caster: Mira; slots: ${levels}`);
    for (const spell of ["Fireball", "Knock", "Magic Missile"]) await cast(`caster: Mira; spell: ${spell}`);
    expect(await offers()).toEqual([]);
    await advance("short rest");
    expect(await offers()).toEqual(["Arcane Recovery: 3rd", "Arcane Recovery: 2nd + 1st"]);
    await expect(recover("3, 1")).rejects.toThrow(/gives 3 levels of slots, and these come to 4/);
    await expect(recover("1, 1")).rejects.toThrow(/spent 1 level 1 slot, not 2/);
    await recover("2, 1");
    expect(await slots()).toEqual({ ...FULL, "slot 3": 1 });
    expect(await offers()).toEqual([]);
    await expect(recover("3")).rejects.toThrow(/has used Arcane Recovery/);
    await advance("long rest");
    await cast("caster: Mira; spell: Fireball");
    await recover("3rd");
    expect(await slots()).toEqual(FULL);
  });

  test.each([
    [{ class: "Wizard 13" }, 6, /no slot above 5th/],
    [{ class: "Druid 4", subclass: "Circle of the Moon" }, 1, /neither/],
    [{ class: "Druid 4", subclass: "Circle of the Land (Coast)" }, 2],
    [{ class: "Druid (Land) 4" }, 2],
  ])("%j recovering a level %i slot", async (sheet, level, refusal?) => {
    const { cast } = await of(sheet);
    await cast(`caster: Mira; spell: Cure Wounds; slot: ${level}`);
    const recovery = cast(`action: recover-slots; caster: Mira; slots: ${level}`);
    if (refusal) await expect(recovery).rejects.toThrow(refusal);
    else expect((await recovery).markdown).toContain("Natural Recovery");
  });

  test("Mystic Arcanum casts one spell of each level between long rests", async () => {
    const { cast, slots, advance } = await of({ class: "Warlock 13", cha: 18 });
    await cast("caster: Mira; spell: Circle of Death");
    await cast("caster: Mira; spell: Finger of Death; pay: mystic arcanum");
    await advance("short rest");
    expect(await slots()).toEqual({ "pact slot": 3, "mystic arcanum 6": 0, "mystic arcanum 7": 0 });
    await expect(cast("caster: Mira; spell: Eyebite")).rejects.toThrow(/0 uses of Mystic Arcanum 6/);
    await expect(cast("caster: Mira; spell: Demiplane")).rejects.toThrow(/no slot of level 8/);
    await advance("long rest");
    expect(await slots()).toMatchObject({ "mystic arcanum 6": 1, "mystic arcanum 7": 1 });
  });

  test.each(["Circle of Death", "Eyebite", "Circle of Death; pay: Mystic Arcanum 6"])(
    "an arcanum that the sheet lists too is one pool: %s",
    async (spell) => {
      const warlock = { class: "Warlock 13", cha: 18, "magic-pools": ["Circle of Death (1/day)"] };
      const { cast, slots, state, advance } = await of(warlock);
      await cast(`caster: Mira; spell: ${spell}`);
      expect(await slots()).toEqual({
        "pact slot": 3,
        "circle of death": 0,
        "mystic arcanum 6": 0,
        "mystic arcanum 7": 1,
      });
      expect((await state()).problems).toEqual([]);
      for (const again of ["Circle of Death", "Eyebite"])
        await expect(cast(`caster: Mira; spell: ${again}`)).rejects.toThrow(/0 uses/);
      await advance("long rest");
      expect(await slots()).toMatchObject({ "circle of death": 1 });
      await cast("action: correct; caster: Mira; resource: mystic arcanum 6; to: 0");
      expect(await slots()).toMatchObject({ "circle of death": 0 });
    },
  );

  test.each([
    ["Mystic Arcanum (6th level): 1/day", "mystic arcanum", 0],
    ["Circle of Death (Mystic Arcanum): 1/day", "circle of death (mystic arcanum)", 0],
    ["Circle of Death (Tome): 1/day", "circle of death (tome)", 1],
    ["Circle of Death: 1, dawn", "circle of death", 1],
    ["Misty Step: 1/day", "misty step", 1],
  ])("a warlock with '%s' who spends the arcanum has %s at %i", async (line, pool, left) => {
    const { cast, slots } = await of({ class: "Warlock 11", cha: 18, "magic-pools": [line] });
    await cast("caster: Mira; spell: Eyebite; pay: Mystic Arcanum 6");
    expect(await slots()).toEqual({ "pact slot": 3, "mystic arcanum 6": 0, [pool]: left });
  });
});

test("the frozen entries for pools, prepared spells and nightly rests still read as they were written", async () => {
  const read = (name) => [name, readFileSync(new URL(`../fixtures/pools/${name}`, import.meta.url), "utf8")];
  const { state, plan } = await table({}, {}, Object.fromEntries(["Mira.md", "Session.md"].map(read)));
  const resources = { "slot 1": 5, "slot 2": 3, "wand of web": 5, "misty step": 1, "sorcery points": 1 };
  expect(await state()).toMatchObject({ seconds: 2 * 86400, casters: { Mira: { resources } }, problems: [] });
  expect(await plan("caster: Mira; spell: Knock")).toMatchObject({
    warnings: [],
    present: { ability: "cha" },
  });
});

test("a monster's spell from another book is not offered as a way to pay for the rest", async () => {
  const trait = "**Innate Spellcasting.** Odo casts with Charisma (spell save DC 13).";
  const lists = "At will: toll the dead, cause fear\n1/day each: fireball, ice knife";
  const { plan } = await table({}, {}, { "Odo.md": `**Challenge** 2\nCHA 16\n\n${trait}\n\n${lists}` });
  const waysFor = async (spell) =>
    (await plan(`caster: Odo; spell: ${spell}`)).rows()[0].options.map(({ label }) => label);
  expect(await waysFor("Fireball")).toEqual(["Fireball", "Scroll", "Nothing"]);
  expect(await waysFor("Cause Fear")).toEqual(["Cause Fear", "Scroll", "Nothing"]);
});

test("an NPC's ki points are offered for any spell", async () => {
  const odo = { ...MIRA, "magic-npc": true, "magic-pools": "Ki: 3, short rest" };
  const { rows } = await (await table({ Odo: odo })).plan("caster: Odo; spell: Web");
  expect(rows()[0].options.map(({ label }) => label)).toContain("Ki");
});

describe.each([
  ["10, dawn", "10, long rest"],
  ["10, long rest", "10, regains 1d6+4 at dawn"],
])("a staff that goes from '%s' to '%s'", (before, after) => {
  const SPEND = "action: spend; caster: Mira; resource: Staff; count: 4";

  test("on the sheet is reported with its count, which one correction settles", async () => {
    const { cast, notes, slots, state } = await withPools([`Staff: ${before}`]);
    await cast(SPEND);
    notes.set("Mira.md", notes.get("Mira.md").replace(before, after));
    expect((await state()).problems).toEqual([
      expect.stringMatching(/refill was changed.*Correct it, to 6 .*already corrected/),
    ]);
    await cast("action: correct; caster: Mira; resource: staff; to: 6");
    expect([(await slots()).staff, (await state()).problems]).toEqual([6, []]);
  });

  test("in an entry keeps what was spent", async () => {
    const { cast, slots, state } = await withPools([]);
    const ADD = "action: add-pool; caster: Mira; resource: Staff; holds:";
    for (const request of [`${ADD} ${before}`, SPEND, `${ADD} ${after}`]) await cast(request);
    expect([(await slots()).staff, (await state()).problems]).toEqual([6, []]);
  });
});
