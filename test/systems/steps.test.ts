import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sheet } from "../campaign/vault";
import { playBy, SESSION, system } from "./table";

const OMENS =
  "\n## Omens\n\n| d3 | Omen |\n|---|---|\n| 1 | Crows. |\n| 2 | You glow for 1 hour. |\n| 3 | Frost. |\n";
const MANA = system(`sheet: rank
track: mana = rank * 2, refills on a long rest
ask: tier = 1 to 5
need: mana >= tier, Only {mana} mana is left.
spend: tier mana
roll: check = d20
if: check + rank >= 10 + tier
  outcome: cast, good
else:
  outcome: lost, odd`);
const mage = (others) => playBy(MANA, { wren: { rank: 3 }, others });

test.each([
  ["7 / 2", 3],
  ["-7 / 2", -4],
  ["2 + 3 * 4", 14],
  ["10 - 3 - 2", 5],
  ["(2 + 3) × 4", 20],
  ["min(4, 2, 9) + max(1, 5)", 7],
  ["not 1 = 2", 1],
  ["1 < 2 and not 3 <= 2 or 0", 1],
  ["0 != 0 and 1 / 0", 0],
  ["count(pool, 4, 6)", 3],
  ["matches(pool)", 2],
  ["highest(pool) - lowest(pool)", 4],
  ["pool", 18],
])("%s is %i", async (expression, value) => {
  const { cast } = await playBy(system(`roll: pool = 4d6\nsay: It is {${expression}}.`));
  expect((await cast({}, [[5, 2, 6, 5]])).markdown).toContain(`It is ${value}.`);
});

test("an entry prints each roll, each asked number and the comparison that decided", async () => {
  const { markdown } = await (await mage()).cast({ tier: 2 }, [9]);
  expect(markdown).toContain("casts Shield (tier 2): cast");
  expect(markdown).toContain("Check: d20 (9).");
  expect(markdown).toContain("Check (9) + rank (3) = 12 ≥ 10 + tier (2) = 12: yes.");
});

test("with no outcome step, the outcome is 'cast', and otherwise the last one reached", async () => {
  expect((await (await playBy(system("say: Done."))).cast()).outcome).toBe("cast");
  expect((await (await playBy(system("outcome: first\noutcome: Second try, odd"))).cast()).outcome).toBe(
    "second try",
  );
});

test("a cast is in the recap, whatever its outcome is called", async () => {
  const { cast, campaign } = await playBy(system("outcome: spent"));
  await cast();
  expect(await campaign.recap()).toContain("casts Shield: spent");
});

describe("numbers", () => {
  test("a name matches a property however either is written", async () => {
    const { cast } = await playBy(system("sheet: spell_power, luck = 2\nsay: {spell_power + luck} in all."), {
      wren: { "Spell Power": 5 },
    });
    expect((await cast()).markdown).toContain("7 in all");
    expect((await cast({ "spell-power": 1, luck: 0 })).markdown).toContain("1 in all");
  });

  test("one that is on no sheet is asked for", async () => {
    await expect((await playBy(MANA)).cast()).rejects.toThrow("Rank is missing");
  });

  test("an asked number is the spell note's, else the last used with that spell, else the lowest", async () => {
    const { cast } = await mage({ "Ember.md": sheet({ tier: 2 }) });
    const title = async (values) => (await cast({ ...values, force: "yes" }, [9])).markdown;
    expect(await title({})).toContain("Shield (tier 1)");
    expect(await title({ tier: 3 })).toContain("Shield (tier 3)");
    expect(await title({ spell: "Gust" })).toContain("Gust (tier 1)");
    expect(await title({})).toContain("Shield (tier 3)");
    expect(await title({ spell: "Ember" })).toContain("Ember (tier 2)");
    await expect(title({ tier: 6 })).rejects.toThrow("tier must be 1 to 5, found 6");
  });

  test("a note that gives the sheet's numbers is in the party before any cast", async () => {
    expect(await (await mage()).counts()).toEqual({ mana: 6 });
  });
});

describe("counts", () => {
  test("a need warns, and spending stops at 0 when it is overruled", async () => {
    const { cast, counts } = await mage();
    await cast({ tier: 5 }, [9]);
    await expect(cast({ tier: 2 })).rejects.toThrow("Only 1 mana is left.");
    await cast({ tier: 2, force: "yes" }, [9]);
    expect(await counts()).toEqual({ mana: 0 });
  });

  test("gaining stops at a maximum, and later lines see the new value", async () => {
    const lines = "track: mana = 3, refills at dawn\ntrack: strain = 1, resets on a long rest";
    const { cast, counts } = await playBy(system(`${lines}\nspend: 2 mana\ngain: 5 mana\ngain: mana strain`));
    await cast();
    expect(await counts()).toEqual({ mana: 3, strain: 4 });
  });

  test.each([
    ["1 hour", { a: 0, b: 0, c: 0, d: 0 }],
    ["short rest", { a: 2, b: 0, c: 0, d: 0 }],
    ["long rest", { a: 2, b: 2, c: 0, d: 0 }],
    ["until dawn", { a: 0, b: 0, c: 2, d: 0 }],
  ])("after %s", async (span, expected) => {
    const clauses = {
      a: ", refills on a short rest",
      b: ", resets on a long rest",
      c: ", refills at dawn",
      d: "",
    };
    const lines = Object.entries(clauses).map(
      ([name, clause]) => `track: ${name} = 2${clause}\nset: ${name} = 0`,
    );
    const { cast, advance, counts } = await playBy(system(lines.join("\n")));
    await cast();
    await advance(span);
    expect(await counts()).toEqual(expected);
  });

  test("a count may be any word, and is not taken for one of a game's", async () => {
    const { cast, counts, problems } = await playBy(
      system("track: épuisement = 0\ntrack: spell_slots = 2\ngain: 2 épuisement\nspend: spell_slots"),
    );
    await cast();
    expect([await counts(), await problems()]).toEqual([{ épuisement: 2, "spell slots": 1 }, []]);
  });

  test("one that is corrected past its maximum is spent from there", async () => {
    const { cast, counts, campaign } = await mage();
    const correction = "action: correct\ncaster: Wren\nresource: mana\nto: 9";
    expect((await campaign.cast(correction, { note: SESSION })).markdown).toContain(
      "9 points of mana, not 6",
    );
    await cast({ tier: 1 }, [9]);
    expect(await counts()).toEqual({ mana: 8 });
  });

  test("spending does not give back what a lowered maximum has overdrawn", async () => {
    const { cast, counts, notes } = await mage();
    await cast({ tier: 5 }, [9]);
    notes.set("Wren.md", sheet({ rank: 1 }));
    await cast({ tier: 1, force: "yes" }, [9]);
    expect(await counts()).toEqual({ mana: -3 });
  });

  test("they follow undo and amending, and survive a checkpoint", async () => {
    const { cast, counts, campaign } = await mage();
    const { id } = await cast({ tier: 2 }, [9]);
    expect((await campaign.amend(id, { request: "tier: 3" })).outcome).toBe("lost");
    expect(await counts()).toEqual({ mana: 3 });
    await cast({ tier: 1 }, [9]);
    await campaign.undo();
    await campaign.cast("action: checkpoint", { note: SESSION });
    expect(await counts()).toEqual({ mana: 3 });
  });

  test("their lines are read as they were first written", async () => {
    const session = readFileSync("test/fixtures/named-counts/Session.md", "utf8");
    const { counts, problems } = await playBy("", { rulings: {}, others: { [SESSION]: session } });
    expect([await counts(), await problems()]).toEqual([{ "magic dice": 2, dooms: 2 }, []]);
  });

  test.each(["deleted", "rewritten"])("they still show once the system is %s", async (fate) => {
    const { cast, counts, notes } = await mage();
    await cast({ tier: 2 }, [9]);
    const session = notes.get(SESSION);
    if (fate === "deleted") notes.delete("Rules.md");
    else notes.set("Rules.md", system("say: Nothing is counted."));
    expect([await counts(), notes.get(SESSION)]).toEqual([{ mana: 4 }, session]);
  });
});

describe("dice", () => {
  const POOL = system("ask: n = 0 to 3\nroll: pool = (n)d(n + 3)\nsay: {count(pool, 4, 6)} high.");

  test("a total will do only where no face is used", async () => {
    const plain = await playBy(system("roll: move = 2d6\nsay: {move} in all."));
    for (const dice of [9, [4, 5]]) expect((await plain.cast({}, [dice])).markdown).toContain("9 in all");
    await expect((await playBy(POOL)).cast({ n: 2 }, [9])).rejects.toThrow("needs the face of each die");
  });

  test("their number and size may be worked out, down to none", async () => {
    const { cast } = await playBy(POOL);
    expect((await cast({ n: 3 }, [[6, 1, 4]])).markdown).toContain("2 high");
    expect((await cast({ n: 1 }, [4])).markdown).toContain("1 high");
    expect((await cast({ n: 0 })).markdown).toContain("0 high");
    await expect(cast({ n: 2 }, [[6, 1]])).rejects.toThrow("2d5 cannot show 6, 1");
  });

  test("faces are kept in the entry, and can be amended", async () => {
    const { cast, campaign } = await playBy(POOL);
    const { id } = await cast({ n: 3 }, [[6, 1, 4]]);
    expect((await campaign.amend(id, { request: "note: Again" })).markdown).toContain("3d6 (6, 1, 4) = 11");
    expect((await campaign.amend(id, { answers: { pool: [1, 1, 4] } })).markdown).toContain("1 high");
  });
});

describe("tables", () => {
  test.each([
    [-3, "Crows"],
    [2, "You glow"],
    [40, "Frost"],
  ])("at %i takes a row, and rolls no die", async (n, text) => {
    const { cast } = await playBy(system(`table: [[#Omens]] at ${n}\nroll: after = d20`, OMENS));
    const { markdown } = await cast({}, [17]);
    expect(markdown).toContain(text);
    expect(markdown).toContain("d20 (17)");
  });

  test("a row's duration begins, and one table can be rolled twice", async () => {
    const { cast, effects } = await playBy(system("table: [[#Omens]]\ntable: [[#Omens]]", OMENS));
    expect((await cast({}, [2, 3])).markdown).toContain("Frost");
    expect(await effects()).toHaveLength(1);
  });

  test("a long story that leads to a second table is amended, unless that table has been reworded", async () => {
    const lead = "\n## Lead\n\n| d1 | Lead |\n|---|---|\n| 1 | Roll on [[#Omens]]. |\n";
    const note = system("table: [[#Lead]]\nsay: One.\nsay: Two.\nsay: Three.", lead + OMENS);
    const { cast, campaign, notes } = await playBy(note);
    const { id } = await cast({}, [1, 1]);
    expect((await campaign.amend(id, { request: "note: Again" })).markdown).toContain("Crows");
    notes.set("Rules.md", note.replace("Crows", "Owls"));
    await expect(campaign.amend(id, { request: "note: More" })).rejects.toThrow("does not come out as");
  });

  test("the spell's own note may hold the table", async () => {
    const { cast } = await playBy(system("roll: check = d6\ntable: spell at check"), {
      others: { "Ember.md": OMENS },
    });
    expect((await cast({ spell: "Ember" }, [6])).markdown).toContain("Frost");
    await expect(cast({ spell: "Gust" })).rejects.toThrow(/line 2 of its block.*Gust/);
  });
});

test("an effect lasts for a worked-out time, and a lock warns off that spell alone", async () => {
  const { cast, advance, effects } = await playBy(
    system("ask: tier = 1 to 3\neffect: Shaken, pale, for {tier} hours\nlock: for 1d4 days"),
  );
  await cast({ tier: 2 }, [1]);
  await advance("119 minutes");
  expect(await effects()).toContain("Shaken, pale");
  await advance("1 minute");
  expect(await effects()).not.toContain("Shaken, pale");
  await expect(cast()).rejects.toThrow("Wren cannot cast Shield");
  expect((await cast({ spell: "Gust" })).outcome).toBe("cast");
  await advance("22 hours");
  expect((await cast()).outcome).toBe("cast");
});

test.each([
  "from the next dusk for 1 week, by night",
  "in 2 hours for 3 hours, daily from 15:00 to 09:00",
  "for 10 minutes, while concentrating",
  "for 1 hour or until the scene ends",
  "until the next full moon",
])("an effect may last %s", async (timing) => {
  const { cast } = await playBy(system(`effect: Shaken, ${timing}`));
  expect((await cast()).markdown).toContain(`is under "Shaken" ${timing}`);
});

test("a rolled length may have a number added", async () => {
  const { markdown } = await (await playBy(system("effect: Shaken, for 1d4+1 rounds"))).cast({}, [3]);
  expect(markdown).toContain('"Shaken" for 4 rounds');
});

test("an option and a table's row may show the cast's numbers", async () => {
  const toll = "\n## Toll\n\n| d1 | Toll |\n|---|---|\n| 1 | It takes {blood cost} of {pool}. |\n";
  const lines = `roll: pool = 2d6
let: blood_cost = lowest(pool)
choose: Pay?
  option: Refuse
  option: Pay {blood_cost} blood
    table: [[#Toll]]`;
  const { cast } = await playBy(system(lines, toll));
  expect((await cast({}, [[2, 5]], ["pay 2 blood"])).markdown).toContain("It takes 2 of 7.");
});

test("a lock holds however the spell is written", async () => {
  const { cast } = await playBy(system("lock: until dawn"));
  await cast({ spell: "[[Spells/Ember|the flame]]" });
  await expect(cast({ spell: "ember" })).rejects.toThrow("Wren cannot cast");
});

test("a choice is answered by its label in any case, and the odds assume the first", async () => {
  const { cast, odds, campaign } = await playBy(
    system("choose: Pay?\n\toption: Pay up\n\t\toutcome: paid\n\toption: Refuse\n\t\toutcome: refused"),
  );
  expect((await cast({}, [], ["REFUSE"])).outcome).toBe("refused");
  expect(await campaign.recap()).toContain("Pay? Refuse.");
  await expect(cast()).rejects.toThrow("'Pay up' or 'Refuse'");
  expect((await odds()).outcome).toEqual({ paid: "1" });
});

test("a caster or a request may have a system of its own", async () => {
  const own = await playBy(MANA, { rulings: {}, wren: { rank: 1, "magic-game": "[[Rules]]" } });
  await own.cast({}, [9]);
  await own.advance("short rest");
  expect(await own.counts()).toEqual({ mana: 1 });
  const asked = await playBy(MANA, { rulings: {} });
  expect((await asked.cast({ game: "[[Rules]]", rank: 1 }, [10])).outcome).toBe("cast");
});
