import { describe, expect, test } from "vitest";
import { sitDown } from "./table";

const BIND = "action: bind; object: a lantern";
const SERVE = "action: service";

async function summoned(element = "fire", sheet = {}) {
  const table = await sitDown(sheet);
  await table.act(`spell: Summon Elemental (${element})`, [50]);
  return {
    ...table,
    card: async (name?: string) => (await table.status(name)).cards.at(-1)?.lines.join("\n"),
  };
}

async function bound(element = "fire", sheet = {}) {
  const table = await summoned(element, sheet);
  await table.act(BIND, [1, 50]);
  return table;
}

test.each([
  ["air", "Sylphid", "asphyxiating"],
  ["earth", "Golem", "2d6 (9) damage"],
  ["fire", "Scintilla", "18 metres, for 2d6 (9) damage"],
  ["water", "Naiad", "asphyxiating"],
])("%s brings a %s, which attacks at POW × 3", async (element, name, hit) => {
  const { points, effects, card, text } = await summoned(element);
  expect(await points()).toBe(14);
  expect(await effects()).toEqual([`${name} (${element} elemental)`]);
  expect(await card()).toContain("18 of 18 Hit Points · 2 Action Points");
  expect(await text("action: attack", [54, 9])).toContain(hit);
  expect(await text("action: attack", [55])).toContain("misses");
});

test("Hit Points are the POW from before a critical's gain", async () => {
  const { text, pow } = await sitDown();
  expect(await text("spell: Summon Golem; level: 3", [1, 55, 40, 2])).toContain("18 Hit Points");
  expect(await pow()).toBe(20);
});

describe("one service", () => {
  test.each([
    ["earth", "pass", "wall"],
    ["fire", "ignite", "kindles"],
    ["water", "extinguish", "small fire"],
    ["water", "drink", "drinkers"],
  ])("%s: after %s it leaves", async (element, power, words) => {
    const { text, effects } = await summoned(element);
    expect(await text(`${SERVE}; power: ${power}`)).toContain(words);
    expect(await effects()).toEqual([]);
  });

  test.each([
    ["air", "divert", "one grade harder"],
    ["air", "guide", "one grade easier"],
    ["earth", "carry", "beetle"],
    ["earth", "crumble", "half a square metre"],
    ["fire", "light", "small area"],
    ["fire", "merge", "1d4 (3) more damage"],
  ])("%s: %s lasts the scene, and is all that it owes", async (element, power, words) => {
    const { act, text, effects } = await summoned(element);
    expect(await text(`${SERVE}; power: ${power}`, [3])).toContain(words);
    await expect(act("action: attack")).rejects.toThrow("owes 1 service");
    await act("action: end-scene; caster:");
    expect(await effects()).toEqual([]);
  });

  test.each([
    ["air", "move"],
    ["water", "transport"],
  ])("%s: %s lasts 1d8 minutes", async (element, power) => {
    const { text, advance, effects } = await summoned(element);
    expect(await text(`${SERVE}; power: ${power}`, [8])).toContain("SIZ 2");
    await advance("7 minutes");
    expect(await effects()).toHaveLength(2);
    await advance("1 minute");
    expect(await effects()).toEqual([]);
  });

  test("another kind's power is refused", async () => {
    await expect((await summoned()).act(`${SERVE}; power: drink`)).rejects.toThrow("ignite, light or merge");
  });
});

describe("binding", () => {
  test("takes 1d4 + 2 rounds and POW × 4, and ties up a Magic Point until the term ends", async () => {
    const { act, advance, points, pow, effects, campaign } = await summoned();
    expect((await act(`${BIND}; for: 3 days`, [4, 72])).outcome).toBe("success");
    expect((await campaign.state()).seconds).toBe(36);
    expect([await pow(), await points()]).toEqual([18, 13]);
    await advance("long rest");
    expect(await points()).toBe(17);
    await advance("64 hours");
    expect([await effects(), await points()]).toEqual([[], 18]);
  });

  test("a failure ties up nothing, and the service is still owed", async () => {
    const { act, points, card } = await summoned();
    expect((await act(BIND, [1, 73])).outcome).toBe("failure");
    expect(await points()).toBe(14);
    expect(await card()).toContain("Owes one service");
  });

  test("needs a vessel, and lasts at most a year", async () => {
    const { act } = await summoned();
    await expect(act("action: bind")).rejects.toThrow("into what?");
    await expect(act(`${BIND}; for: 366 days`)).rejects.toThrow("at most 1 year");
  });

  test("counts against the 32, but the elemental still obeys", async () => {
    const { act } = await bound("fire", { pow: 16 });
    await expect(act("spell: Farsight")).rejects.toThrow("POW 16 + INT 16 − 1 bound = 31");
    expect((await act(SERVE)).outcome).toBe("service");
  });

  test("past INT ÷ 5, rounded up, the summoner fumbles and falls unconscious", async () => {
    const { act, effects, pow, status } = await bound("fire", { pow: 30, int: 6 });
    await act("spell: Summon Golem", [50]);
    await act(`${BIND}; elemental: earth`, [1, 50]);
    await act("spell: Summon Golem", [50]);
    await expect(act(BIND)).rejects.toThrow("Scintilla, Golem or Golem 2?");
    await expect(act(`${BIND}; elemental: Golem 2`)).rejects.toThrow("INT 6 ÷ 5 = 2");
    expect((await act(`${BIND}; elemental: Golem 2; force: yes`, [8])).outcome).toBe("fumble");
    expect(await effects()).toContain("Unconscious");
    expect(await pow()).toBe(29);
    expect((await status()).summary).toContain("2 of 2 bound");
  });

  test("release gives the point back", async () => {
    const { act, points, effects } = await bound();
    await act("action: release");
    expect([await effects(), await points()]).toEqual([[], 14]);
  });
});

describe("daily services", () => {
  test("the fifth is done, then comes a fumble, and it leaves", async () => {
    const { text, effects, pow, points } = await bound();
    for (const count of [1, 2, 3, 4]) expect(await text(SERVE)).toContain(`Service ${count} of 4`);
    expect(await text(`${SERVE}; power: ignite`, [8])).toMatch(/kindles[^]*own plane[^]*Summoning fumble/);
    expect([await effects(), await pow(), await points()]).toEqual([[], 17, 13]);
  });

  test("they reset at dawn, not at midnight, and survive a checkpoint", async () => {
    const { act, advance, card } = await bound();
    await act(SERVE);
    await advance("until 05:59");
    await act("action: checkpoint; caster:");
    expect(await card()).toContain("3 of 4 services");
    await advance("1 minute");
    expect(await card()).toContain("4 of 4 services");
  });

  test("a whole fight is one service", async () => {
    const { act, card } = await bound();
    for (let turn = 0; turn < 5; turn++) await act("action: attack", [90]);
    expect(await card()).toContain("3 of 4 services");
    await act("action: end-scene; caster:");
    await act("action: attack", [90]);
    expect(await card()).toContain("2 of 4 services");
  });
});

test("damage never heals, sends it home at 0, and does not pass to the next", async () => {
  const { act, advance, card, effects } = await bound();
  await act("action: damage; damage: 17");
  await advance("long rest");
  expect(await card()).toContain("1 of 18 Hit Points");
  await act("action: damage; damage: 1");
  expect(await effects()).toEqual([]);
  await act("spell: Summon Scintilla", [50]);
  expect(await card()).toContain("18 of 18 Hit Points");
});

test("banishing the opposite sends both home, bound or not", async () => {
  const { act, effects } = await bound();
  await act("caster: Burdock; spell: Summon Naiad; name: Drip", [40]);
  await act("caster: Burdock; spell: Summon Golem", [40]);
  await expect(act("action: banish")).rejects.toThrow("Drip or another?");
  await expect(act("action: banish; against: Golem")).rejects.toThrow("only water elementals");
  await act("action: banish; against: Drip");
  expect(await effects()).toEqual(["Golem (earth elemental)"]);
});

describe("transfer", () => {
  const GIVE = "action: transfer; recipient: Burdock";

  test("on the recipient's POW × 4 they command it, and it still counts against the summoner", async () => {
    const { act, text, card, points } = await bound();
    await act(GIVE, [60]);
    expect(await card("Burdock")).toContain("Commanded by Burdock, summoned by Sorrel");
    expect(await text("caster: Burdock; action: attack", [54, 7])).toContain(
      "[[Burdock]] commands Scintilla",
    );
    expect([await points(), await points("Burdock")]).toEqual([13, 15]);
  });

  test("on a failure the recipient fumbles, and it is released", async () => {
    const { act, effects, pow, points } = await bound();
    await act(GIVE, [61, 8]);
    expect([await pow("Burdock"), await pow(), await points(), await effects()]).toEqual([14, 18, 14, []]);
  });

  test("needs an object, and the recipient's POW", async () => {
    await expect((await bound()).act("action: transfer; recipient: Pip")).rejects.toThrow(
      "Pip's POW is missing",
    );
    const { act } = await summoned();
    await act("action: bind; place: the well", [1, 50]);
    await expect(act(GIVE)).rejects.toThrow("not bound into an object");
  });
});

test("every button on a card acts at once, or names the one thing that it needs", async () => {
  const needs = { Damage: "damage:", Bind: "object:", Transfer: "recipient:" };
  const seen = new Set();
  for (const start of [summoned, bound]) {
    for (const { label, request } of (await (await start()).status()).cards[0].buttons) {
      const keys = Object.entries(request).map(([key, value]) => `${key}: ${value}`);
      const result = (await start()).act(keys.join("; "));
      if (needs[label]) await expect(result).rejects.toThrow(needs[label]);
      else expect((await result).markdown).toContain("Scintilla");
      seen.add(label);
    }
  }
  expect(seen.size).toBe(10);
});

test("an elemental that leaves after a fifth service no longer counts against the 32", async () => {
  const { act, text } = await summoned("fire", { int: 17 });
  await act(BIND, [1, 30]);
  for (let count = 0; count < 4; count++) await act(SERVE);
  const entry = await text(SERVE, [10]);
  expect(entry).toContain("POW 18 − 3 = 15");
  expect(entry).not.toContain("needs 32");
});

test("harming a dismissed enemy's elemental does not bring her back", async () => {
  const { act, campaign } = await summoned("fire", { "magic-npc": true });
  await act("action: dismiss");
  await act("action: damage; damage: 3");
  expect(Object.keys((await campaign.state()).casters)).toEqual(["Burdock"]);
});
