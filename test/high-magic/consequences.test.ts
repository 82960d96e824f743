import { describe, expect, test } from "vitest";
import { notesFor, sitDown } from "./table";

const DAY = 86_400;
/** A casting roll that fumbles, a cost of 1, then the table's row and its duration. */
const fumbleOn = (row) => [99, 1, row, 3];

async function withBoundScintilla(term = "") {
  const table = await sitDown();
  await table.act("spell: Summon Scintilla", [50]);
  await table.act(`action: bind; object: a lamp${term}`, [1, 50]);
  return table;
}

describe("a fumble that lingers", () => {
  test("makes later casts one grade harder, until it ends", async () => {
    const { act, advance, plan } = await sitDown({ "magic-skill": 65 });
    await act("spell: Farsight", fumbleOn(4));
    const { outcome, markdown } = await act("spell: Farsight", [60]);
    expect(outcome).toBe("failure");
    expect(markdown).toContain("High Magic 65, hard × 2/3 = 44");
    expect(markdown).toContain('one harder for "High Magic is one grade harder"');
    expect((await plan("spell: Farsight; grade: easy")).details[0]).toBe("High Magic 65");
    expect((await plan("spell: Summon Golem; grade: hard")).details[0]).toContain("formidable");
    await advance("3 hours");
    expect((await act("spell: Farsight", [60])).outcome).toBe("success");
  });

  test("of summoning bears on summoning alone, and on nobody else", async () => {
    const { act } = await sitDown();
    await act("spell: Summon Golem", fumbleOn(4));
    expect((await act("spell: Farsight", [50])).outcome).toBe("success");
    expect((await act("spell: Summon Golem; caster: Burdock", [50])).outcome).toBe("success");
    expect((await act("spell: Summon Golem", [50])).outcome).toBe("failure");
  });

  test.each([
    [2, "Reeling"],
    [10, "Senseless"],
  ])("on row %i is a warning", async (row, name) => {
    const { act } = await sitDown({ pow: 20 });
    await act("spell: Farsight", fumbleOn(row));
    await expect(act("spell: Farsight", [50])).rejects.toThrow(name);
    expect((await act("spell: Farsight; force: yes", [50])).outcome).toBe("success");
  });

  test("that leaves a mage senseless ends their Control", async () => {
    const { act, effects } = await sitDown({ pow: 20 });
    await act("spell: Control; resist: 40; target: Rat", [50, 50, 90]);
    await act("spell: Mindspeech", fumbleOn(10));
    expect(await effects()).toEqual(["Senseless"]);
  });
});

describe("Dispel", () => {
  const INVISIBLE = "spell: Invisibility; target: Vole; caster: Burdock";

  test.each(["", "; resist: 40", "; target: Invisibilty; resist: 40", "; against: Farsight; resist: 40"])(
    "asks which spell, given '%s'",
    async (keys) => {
      const { act, points } = await sitDown();
      await act(INVISIBLE, [40]);
      await expect(act(`spell: Dispel${keys}`)).rejects.toThrow(
        "Dispel which: Invisibility on Vole or another?",
      );
      expect(await points()).toBe(18);
    },
  );

  test("names its mark in the preview, and finds it by its target", async () => {
    const { act, plan, effects } = await sitDown();
    await act(INVISIBLE, [40]);
    expect((await plan("spell: Dispel; target: Vole")).summary).toContain("against Invisibility on Vole");
    await act("spell: Dispel; target: Vole", [50, 50, 90]);
    expect(await effects()).toEqual([]);
  });

  test("can be aimed at a spell that is not on record", async () => {
    const { act, effects } = await sitDown();
    await act(INVISIBLE, [40]);
    await expect(act("spell: Dispel; against: another")).rejects.toThrow("High Magic skill is missing");
    await act("spell: Dispel; against: another; resist: 40", [50, 50, 90]);
    expect(await effects()).toEqual(["Invisibility on Vole"]);
  });
});

test("Control asks for the target's Willpower", async () => {
  await expect((await sitDown()).plan("spell: Control")).rejects.toMatchObject({
    key: "resist",
    message: expect.stringContaining("Willpower"),
  });
});

test.each(["Control", "Dispel", "Dispel; target: The fog"])(
  "a script, which cannot be asked, casts '%s' with one die and no contest, and can amend it",
  async (spell) => {
    const { act, campaign } = await sitDown();
    const { id, outcome, markdown } = await act(`spell: ${spell}`, [50]);
    expect([outcome, markdown.match(/"answers":\{(.*?)\}/)[1].split(",").length]).toEqual(["success", 1]);
    expect((await campaign.amend(id, { request: "note: Loud" })).outcome).toBe("success");
  },
);

describe("a bound elemental", () => {
  test.each([[["2 days"]], [["1 hour"]], [["40 minutes", "40 minutes"]]])(
    "gives a new service after %s",
    async (spans) => {
      const { text, advance, effects } = await withBoundScintilla();
      await text("action: attack", [50, 7]);
      await advance("10 minutes");
      expect(await text("action: attack", [50, 7])).not.toContain("of 4 today");
      for (const span of spans) await advance(span);
      expect(await effects()).toEqual(["Scintilla (fire elemental)"]);
      expect(await text("action: attack", [50, 7])).toContain("of 4 today");
    },
  );

  test("gives a new service after time that did not end the old one", async () => {
    const { act, text, advance, notes, effects } = await withBoundScintilla();
    await act("action: attack", [50, 7]);
    await advance("2 days");
    notes.set("Session.md", notes.get("Session.md").replace(/^.*is free of "Scintilla serves.*\n/m, ""));
    expect(await effects()).toHaveLength(2);
    expect(await text("action: attack", [50, 7])).toContain("Service 1 of 4 today");
    expect(await effects()).toHaveLength(2);
  });

  test("has one card, its holder's, unless the holder has no note", async () => {
    const { act, status } = await withBoundScintilla();
    const counts = async () => [(await status()).cards.length, (await status("Burdock")).cards.length];
    await act("action: transfer; recipient: Burdock", [50]);
    expect(await counts()).toEqual([0, 1]);
    await act("action: transfer; recipient: Old Tam; recipient-pow: 15; caster: Burdock", [50]);
    expect(await counts()).toEqual([1, 0]);
  });

  test("takes its service with it when it is ended, but not when it is extended", async () => {
    const { act, effects } = await withBoundScintilla("; for: 1 week");
    await act("action: attack", [50, 7]);
    await act("action: extend-effect; effect: Scintilla (fire elemental); span: 1 day");
    expect(await effects()).toContain("Scintilla serves: attack");
    await act("action: end-effect; effect: Scintilla (fire elemental)");
    expect(await effects()).toEqual([]);
  });

  test("takes its service with it when its binding runs out", async () => {
    const { act, advance, effects } = await withBoundScintilla("; for: 5 minutes");
    await act("action: attack", [50, 7]);
    await advance("5 minutes");
    expect(await effects()).toEqual([]);
  });

  test("is not held past a year without a warning, however it is extended", async () => {
    const { act, advance } = await withBoundScintilla("; for: 200 days");
    const extend = "action: extend-effect; effect: Scintilla (fire elemental); span: 100 days";
    await advance("150 days");
    await act(extend);
    await expect(act(extend)).rejects.toThrow("at most 1 year, not 400 days");
  });

  test("has buttons that ask for an attack's grade and for what a service is", async () => {
    const { status, text } = await withBoundScintilla();
    const asking = (await status()).cards[0].buttons.filter(({ asks }) => asks);
    expect(asking.map(({ label }) => label)).toEqual(["Attack", "Other service"]);
    expect(await text("action: service; task: warm the bath")).toContain(
      "commands Scintilla (warm the bath)",
    );
  });
});

describe("POW", () => {
  /** A critical, a won contest, and 2 on the d2. */
  const GAIN = [1, 50, 95, 2];

  test("corrected downwards leaves Magic Points at 0, or lowers them with it", async () => {
    const { act, points } = await sitDown();
    await act("action: correct; resource: pow; to: 17");
    expect(await points()).toBe(17);
    await act("action: correct; resource: magic points; to: 0");
    await act("action: correct; resource: pow; to: 14");
    expect(await points()).toBe(0);
  });

  test("written into the note short of its gains says what was lost, until the GM settles it", async () => {
    const { act, notes, pow, points, status } = await sitDown();
    await act("spell: Farsight", GAIN);
    await act("action: correct; resource: magic points; to: 0");
    notes.set("Sorrel.md", notesFor({ pow: 19 })["Sorrel.md"]);
    expect([await pow(), await points()]).toEqual([19, 0]);
    expect((await status()).problems[0].message).toContain("20 = 18 + 2, so a gain of 1 no longer counts");
    await act("action: correct; resource: pow; to: 19");
    expect([await pow(), await points(), (await status()).problems]).toEqual([19, 0, []]);
  });

  test("written into the note with its gains is no problem", async () => {
    const { act, notes, status } = await sitDown();
    await act("spell: Farsight", GAIN);
    notes.set("Sorrel.md", notesFor({ pow: 20 })["Sorrel.md"]);
    expect((await status()).problems).toEqual([]);
  });
});

describe("study", () => {
  const learn = (caster, spell) => `action: learn; caster: ${caster}; spell: ${spell}`;

  test("takes two mages the same month, and a second spell another", async () => {
    const { act, campaign, advance } = await sitDown();
    const days = async () => (await campaign.state()).seconds / DAY;
    await act(learn("Sorrel", "Teleport"));
    await act(learn("Burdock", "Teleport"));
    expect(await days()).toBe(30);
    await act(learn("Sorrel", "Dispel"));
    expect(await days()).toBe(60);
    await advance("2 days");
    await act(learn("Burdock", "Dispel"));
    expect(await days()).toBe(92);
  });

  test.each([10, undefined])("is a rest for everyone, with CON %s", async (con) => {
    const { act, points } = await sitDown({ con });
    await act("spell: Farsight", [50]);
    await act("spell: Farsight; caster: Burdock", [50]);
    await act(learn("Sorrel", "Teleport"));
    expect([await points(), await points("Burdock")]).toEqual([18, 15]);
  });
});

test("a warning about what is no cast is not called casting anyway", async () => {
  const { act, text } = await sitDown({ pow: 10 });
  await expect(act("action: learn; spell: Dispel")).rejects.toThrow("To do it anyway");
  expect(await text("action: learn; spell: Dispel; force: yes")).toContain("Done anyway: Sorrel has POW 10");
});
