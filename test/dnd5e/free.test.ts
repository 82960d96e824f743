import { describe, expect, test } from "vitest";
import { SURGE } from "../../src/games/dnd5e/tables/surge";
import { MIRA, table } from "./table";

const WIZARD = { ...MIRA, prepared: ["Shield", "Fireball"] };
const free = (casters = {}, rulings = {}) =>
  table({ Mira: WIZARD, ...casters }, { "magic-rules": ["free"], ...rulings });
/** Unprepared, on her list, from a slot of its level: DC 14 at +3. */
const KNOCK = "caster: Mira; spell: Knock; free: yes";
/** A surge with no dice or effect of its own. */
const KNOTS = 3;

describe("the DC", () => {
  test("a warlock who has seen Knock tries it with no slot: 22", async () => {
    const Vex = { class: "Warlock", level: 3, cha: 16, spells: ["Hellish Rebuke"], "spells-seen": ["Knock"] };
    const { cast, slots } = await free({ Vex });
    const { markdown } = await cast("caster: Vex; spell: Knock; free: yes; slot: 0", [19]);
    expect(markdown).toContain(
      "DC 22 = 14 + 8 for level 2 from slot 0 − 2 experience (seen) + 2 off the class list",
    );
    expect(markdown).toContain("d20 (19) + 3 modifier = 22 against DC 22");
    expect(await slots("Vex")).toEqual({ "pact slot": 2 });
  });

  test("a bard with only a first-level slot tries Detect Thoughts: 18", async () => {
    const { cast, slots } = await free({ Lark: { class: "Bard", level: 1, cha: 16, spells: ["Sleep"] } });
    expect((await cast("caster: Lark; spell: Detect Thoughts; free: yes", [15])).markdown).toContain(
      "DC 18 = 14 + 4",
    );
    expect(await slots("Lark")).toEqual({ "slot 1": 1 });
  });

  test("a secret adjustment shows only in the GM's aside", async () => {
    const { cast, plan } = await free();
    const request = `${KNOCK}; secret-adjust: 5`;
    expect((await plan(request)).details.join()).not.toMatch(/19|adjust/);
    const { markdown } = await cast(request, [17]);
    const telling = markdown.split("\n").filter((line) => line.includes("DC 19"));
    expect(telling).toEqual([expect.stringMatching(/^> > .*5 secret adjustment/)]);
  });

  test("experience comes from the ledger, and can be set by hand", async () => {
    const { cast, plan, notes } = await free({ Tam: WIZARD });
    const dc = async (caster, spell) =>
      Number(/DC (\d+)/.exec((await plan(`caster: ${caster}; spell: ${spell}; free: yes`)).details[0])[1]);
    await cast(KNOCK, [20]);
    expect([await dc("Mira", "Knock"), await dc("Tam", "Knock")]).toEqual([11, 12]);
    await cast("action: experience; caster: Tam; spell: Knock; experience: none");
    await cast("action: experience; caster: Mira; spell: Knock; experience: prepared");
    expect([await dc("Mira", "Knock"), await dc("Tam", "Knock")]).toEqual([10, 14]);

    expect(await dc("Mira", "Fireball")).toBe(10);
    await cast("caster: Mira; spell: Fireball");
    const later = await table(
      { Mira: { ...MIRA, prepared: [] } },
      { "magic-rules": "free" },
      { "Session.md": notes.get("Session.md") },
    );
    expect((await later.plan("caster: Mira; spell: Fireball; free: yes")).details[0]).toContain("DC 9");
  });
});

describe("eligibility", () => {
  test("a prepared spell is open only once no slot is left, and is then offered", async () => {
    const { cast, plan } = await free();
    const fireball = "caster: Mira; spell: Fireball";
    await expect(cast(`${fireball}; free: yes`)).rejects.toThrow(/prepared and a slot left/);
    expect((await plan(fireball)).offers).toEqual([]);
    await cast(fireball);
    await cast(fireball);
    expect((await plan(fireball)).offers).toMatchObject([{ request: { free: "yes", slot: "2" } }]);
    expect((await cast(`${fireball}; free: yes; slot: 2`, [10])).outcome).toBe("clean");
  });

  test("someone with no magic cannot try", async () => {
    const { cast } = await free({ Brute: { class: "Fighter", level: 5 } });
    await expect(cast("caster: Brute; spell: Light; free: yes; modifier: 0")).rejects.toThrow(
      /cannot cast any/,
    );
  });

  test("with the option off, the refusal says how to turn it on", async () => {
    await expect((await table({ Mira: WIZARD })).cast(KNOCK)).rejects.toThrow(/Line 3: .*magic-rules/);
  });
});

describe("the check", () => {
  test.each([
    ["", [11], "clean"],
    ["", [10], "surge"],
    ["; modifier: 20", [1], "surge"],
    ["; adjust: 10", [20], "surge"],
    ["; inspiration: yes", [1, 11], "clean"],
    ["; bardic: d6", [7, 4], "clean"],
    ["; bardic: d12", [1, 12], "surge"],
    ["; bonus: 1", [10], "clean"],
  ])("with '%s' and %j is %s", async (keys, dice, outcome) => {
    const { cast, slots } = await free();
    expect((await cast(KNOCK + keys, dice)).outcome).toBe(outcome);
    expect((await slots())["slot 2"]).toBe(2);
  });

  test("comes before the spellcasting test, at the spell's own level, unless it replaces it", async () => {
    const request = `${KNOCK}; slot: 1; rules: free, dangerous`;
    expect((await (await free()).cast(request, [20, 5, 1])).markdown).toMatch(/DC 18[^]*11 against DC 12/);
    const replacing = await free({}, { "magic-free-replaces-dangerous": true });
    expect((await replacing.cast(request, [20, 5, 1])).outcome).toBe("clean");
  });

  test("a long spell is weakened if rushed, and costs half its time if it fails", async () => {
    const { cast, state } = await free();
    const request = "caster: Mira; spell: Find Familiar; free: yes";
    expect((await cast(request, [20])).markdown).toContain("weakened");
    await cast(`${request}; full-time: yes`, [20]);
    await cast(`${request}; full-time: yes`, [1, KNOTS, 20]);
    expect((await state()).seconds).toBe(3600 + 1800);
  });

  test("missing costly materials are put to the GM", async () => {
    const { cast } = await free({}, { "magic-rules": ["free", "rare"] });
    const request = "caster: Mira; spell: Identify; free: yes";
    await expect(cast(request)).rejects.toThrow(/pearl.*'allow', 'fail' or 'valuables'/);
    expect((await cast(request, [20], ["allow"])).outcome).toBe("clean");
    expect((await cast(request, [20], ["valuables"])).markdown).toContain("takes the caster's valuables");
    expect((await cast(`${request}; no-materials: fail`, [KNOTS, 20])).outcome).toBe("surge");
  });
});

describe("failure", () => {
  test("a passed save means psychic damage", async () => {
    const { markdown } = await (await free()).cast(KNOCK, [2, KNOTS, 4, 5]);
    expect(markdown).toMatch(
      /a Magic Cast original[^]*d20 \(4\) \+ 6 = 10 against DC 10[^]*1d6 \(5\) psychic/,
    );
  });

  test("a ranger saves without proficiency, and an unknown bonus is asked for", async () => {
    const { cast } = await free({ Ash: { class: "Ranger", level: 5, wis: 16 } });
    expect((await cast("caster: Ash; spell: Knock; free: yes", [2, KNOTS, 7])).markdown).toContain(
      "(7) + 3 = 10",
    );
    const request = "spell: Knock; free: yes; modifier: 3";
    await expect(cast(request, [2, KNOTS])).rejects.toThrow(/bonus to save/);
    expect((await cast(request, [2, KNOTS, 7], ["+4"])).markdown).toContain("(7) + 4 = 11");
  });

  const SHORT = {
    20: "paralysed",
    30: "incapacitated",
    40: "frightened",
    50: "babbles",
    60: "nearest",
    70: "hallucinations",
    75: "obeys",
    80: "inedible",
    90: "stunned",
    100: "unconscious",
  };
  const LONG = {
    10: "compulsion",
    20: "hallucinations",
    30: "paranoia",
    40: "revulsion",
    45: "potion",
    55: "30 feet",
    65: "deafened (75%)",
    75: "tremors",
    85: "amnesia",
    90: "DC 15 WIS",
    95: "mute",
    100: "woken",
  };

  describe.each([
    ["short-term", SHORT, 3, 7 * 60],
    ["long-term", LONG, 1, 70 * 3600],
  ])("%s madness", (_, rows, save, seconds) => {
    const ranges = Object.entries(rows).map(([to, text], index, all) => [
      Number(all[index - 1]?.[0] ?? 0) + 1,
      Number(to),
      text,
    ]);
    test.each(ranges)("%i to %i", async (from, to, text) => {
      const { cast, snapshot } = await free();
      for (const d100 of [from, to])
        expect((await cast(`${KNOCK}; force: yes`, [2, KNOTS, save, d100, 7])).markdown).toContain(text);
      const lasting = { subject: { name: "Mira" }, endsAt: seconds };
      expect((await snapshot()).ledger.effects).toMatchObject([lasting, lasting]);
    });
  });

  test.each(Array.from({ length: 50 }, (_, index) => 2 * index + 2))("surge %i", async (d100) => {
    const { cast, snapshot } = await free();
    const row = SURGE.rows.find(({ from, to }) => from === d100 - 1 && to === d100);
    const rowDice = (row.text.match(/\d+(?=d\d)/g) ?? []).map(Number);
    const { markdown } = await cast(KNOCK, [2, d100, ...rowDice, 20, 3]);
    expect(markdown).toContain(`d100: ${d100}): ${row.text.split(/\dd\d|\{/)[0]}`);
    expect(markdown).toContain("1d6 (3) psychic");
    expect((await snapshot()).ledger.effects).toHaveLength(row.lasts?.length ?? 0);
  });
});

test("Miscast 3 draws no higher than the slot that a Free cast spent", async () => {
  const { cast } = await table(
    { Mira: { ...MIRA, spells: ["Lightning Bolt", "Magic Missile"] } },
    { "magic-rules": "free, dangerous" },
  );
  const request = "caster: Mira; spell: Fireball; free: yes; slot: 1";
  expect((await cast(request, [20, 5, 3])).markdown).toContain(
    "Magic Missile goes off instead (the only spell",
  );
});

test.each([
  [true, "Sleep: 2, long rest", "DC 10"],
  [false, "Sleep (wand): 7, dawn", "DC 14"],
])("with magic-npc %s, the pool '%s' makes it %s", async (isNpc, pool, dc) => {
  const hag = { ...MIRA, spells: ["Shield"], "magic-npc": isNpc, "magic-pools": [pool] };
  const { plan } = await table({ Hag: hag }, { "magic-rules": "free" });
  expect((await plan("caster: Hag; spell: Sleep; free: yes")).details.join()).toContain(dc);
});
