import { expect, test } from "vitest";
import { planIn } from "../../src/campaign/state/plan";
import { readRequest } from "../../src/markdown/request";
import { sheet } from "../campaign/vault";
import { playBy, SESSION, system } from "./table";

const SORCERER = { class: "Sorcerer", level: 5, cha: 16 };
const STRAIN = system(`track: strain = 0, resets on a long rest
gain: level strain
if: outcome != "discharge" and level > 0
  roll: wild = d6
  if: wild <= level
    outcome: flare, bad`);
const withRule = (note, rules = "none", more = {}) =>
  playBy(note, {
    wren: SORCERER,
    rulings: { "magic-rules": rules, "magic-house-rules": ["[[Rules]]"] },
    ...more,
  });

test("its dice come after the game's, and the outcome stays the game's", async () => {
  const { cast, counts, notes } = await withRule(STRAIN, "dangerous");
  const { outcome, markdown } = await cast({ slot: 2 }, [20, 2]);
  expect(outcome).toBe("clean");
  expect(markdown).toContain("Rules: flare");
  expect(await counts()).toMatchObject({ strain: 2, "slot 2": 2 });
  expect(notes.get(SESSION).match(/\[!magic-cast/g)).toHaveLength(1);
});

test("its odds take in the game's outcome", async () => {
  // +6 against DC 13 discharges on 1 or 2, and on a miscast (3 to 6) whose row is 10: 2/20 + 4/200 = 3/25.
  const chances = await (await withRule(STRAIN, "dangerous")).odds({ slot: 3 });
  expect(chances.outcome.discharge).toBe("3/25");
  expect(chances.rules).toEqual({ Rules: { flare: "11/25", cast: "14/25" } });
});

test("one on a caster's note is theirs alone, and a rest renews its count", async () => {
  const { cast, counts, advance, campaign } = await playBy(STRAIN, {
    rulings: { "magic-rules": "none" },
    wren: { ...SORCERER, "magic-house-rules": "[[Rules]]" },
    others: { "Odo.md": sheet(SORCERER) },
  });
  await cast({}, [6]);
  expect((await cast({ caster: "Odo" })).markdown).not.toContain("Rules");
  expect((await campaign.state()).casters.Odo.resources).not.toHaveProperty("strain");
  expect((await counts()).strain).toBe(1);
  await advance("long rest");
  expect((await counts()).strain).toBe(0);
});

test("it follows a game with no levels, and no action but a cast", async () => {
  const { cast, advance } = await playBy(system("say: Level {level}, {outcome}."), {
    rulings: { "magic-game": "dungeon", "magic-house-rules": ["[[Rules]]"] },
    wren: { "magic-skill": 3 },
  });
  expect((await cast({}, [1])).markdown).toContain("Level 0, clean.");
  expect((await advance("1 hour")).markdown).not.toContain("Level");
});

test("it sees a count as the game and earlier rules left it, in play and in the odds", async () => {
  const { cast, counts, odds } = await playBy(system("track: taint = 0\nroll: die = d4\ngain: die taint"), {
    rulings: { "magic-game": "[[Rules]]", "magic-house-rules": ["[[Price]]"] },
    others: { "Price.md": system("track: taint = 0\nif: taint >= 4\n  outcome: marked\n  spend: 3 taint") },
  });
  expect((await odds()).rules.Price).toEqual({ marked: "1/4", cast: "3/4" });
  await cast({}, [4]);
  expect(await counts()).toEqual({ taint: 1 });
});

test("a countered spell brings no house rule", async () => {
  const { cast, counts, campaign } = await withRule(STRAIN);
  await campaign.amend((await cast({}, [1])).id, { request: "countered: yes" });
  expect(await counts()).toMatchObject({ strain: 0, "slot 1": 3 });
});

test("one that is gone is reported, warns, and can be cast without", async () => {
  const { cast, counts, notes, problems } = await withRule(STRAIN);
  await cast({}, [6]);
  notes.delete("Rules.md");
  expect(await problems()).toEqual([expect.stringContaining("[[Rules]] leads to no note")]);
  await expect(cast()).rejects.toThrow("[[Rules]] leads to no note");
  await cast({ force: "yes" });
  expect(await counts()).toMatchObject({ strain: 1, "slot 1": 2 });
});

test("a request may name other house rules, or none", async () => {
  expect((await (await withRule(STRAIN)).odds({ "house-rules": "none" })).rules).toBeUndefined();
});

test.each([
  ["5e", SORCERER, {}, [20, 10], "clean", "4/5"],
  ["dungeon", { "magic-skill": 3 }, {}, [1], "clean", "1/2"],
  ["high-magic", { pow: 16, int: 16 }, { spell: "Fire Blast", skill: 60 }, [30, 4], "success", "27/50"],
])(
  "three follow a cast of %s, each once, the campaign's first",
  async (game, wren, keys, dice, good, chance) => {
    const { cast, odds, counts } = await playBy(system(`if: outcome = "${good}"\n  outcome: smooth`), {
      rulings: { "magic-game": game, "magic-house-rules": ["[[Rules]]", "[[Taint]]"] },
      wren: { ...wren, "magic-house-rules": ["[[Blood]]", "[[Taint]]"] },
      others: {
        "Taint.md": system("track: taint = 0\nroll: die = d4\ngain: die taint"),
        "Blood.md": system(
          "track: taint = 0\nask: cut = 0 to 2\nroll: die = (cut)d6\nif: highest(die) < taint\n  outcome: gush, bad",
        ),
      },
    });
    const { rules } = await odds({ ...keys, cut: 2 });
    // Both d6 are under the d4 in 0 + 1 + 4 + 9 ways of 144.
    expect(rules).toMatchObject({ Rules: { smooth: chance }, Blood: { gush: "7/72", cast: "65/72" } });
    const { outcome, markdown } = await cast({ ...keys, cut: 2 }, [...dice, 3, [1, 2]], ["no"]);
    expect([outcome, (await counts()).taint]).toEqual([good, 3]);
    expect(markdown).toContain("Blood (cut 2): gush");
    expect(markdown.match(/"taint" counted from/g)).toHaveLength(1);
  },
);

test("a sheet's level is the caster's, though the request gives the spell's", async () => {
  const { cast } = await withRule(system("sheet: level\nsay: A caster of level {level}."));
  expect((await cast({ spell: "Homebrew", level: 2 })).markdown).toContain("A caster of level 5.");
});

test("one that asks for a key of the game's is reported, warns, and can be cast without", async () => {
  const { cast, campaign, counts } = await withRule(system("ask: slot = 1 to 3\nsay: Pushed."));
  const clash = "Rules, line 2 (line 1 of its block): 'slot' is a key of every 5e cast";
  expect(await campaign.check()).toMatchObject([{ message: expect.stringContaining(clash) }]);
  await expect(cast()).rejects.toThrow(clash);
  expect((await cast({ force: "yes" })).markdown).not.toContain("Pushed");
  expect((await counts())["slot 1"]).toBe(3);
});

test("a count named like one of the game's is reported, and the game's stands", async () => {
  const { cast, problems, counts } = await withRule(
    system("track: sorcery_points = 9\nspend: 2 sorcery_points"),
  );
  await cast();
  expect(await problems()).toEqual([expect.stringContaining("cannot change the game's count")]);
  expect((await counts())["sorcery points"]).toBe(5);
});

test("a shared count that is declared in two ways is reported", async () => {
  const { problems } = await playBy(system("track: mana = 6, refills at dawn\nspend: mana"), {
    rulings: { "magic-game": "[[Rules]]", "magic-house-rules": ["[[Leak]]"], "magic-party": ["[[Wren]]"] },
    others: { "Leak.md": system("track: mana = 0\nspend: mana") },
  });
  expect(await problems()).toEqual([expect.stringContaining("'mana' from 0, and another system from 6")]);
});

test.each([
  ["renamed", ["[[Strain]]"], (notes) => notes.rename("Rules.md", "Strain.md")],
  ["dropped from the campaign", [], () => {}],
])("an entry is amended with its dice after the house rule is %s", async (_, links, change) => {
  const { cast, campaign, notes, counts } = await withRule(STRAIN);
  const { id } = await cast({}, [2]);
  change(notes);
  notes.set("Camp.md", sheet({ "magic-campaign": true, "magic-rules": "none", "magic-house-rules": links }));
  const { markdown } = await campaign.amend(id, { request: "slot: 2" });
  expect(markdown).toMatch(/: flare[^]*d6 \(2\)/);
  expect((await counts()).strain).toBe(2);
});

test("the preview doubts a word that is nearly an outcome of the game, and not another game's", async () => {
  const { campaigns } = await withRule(system('if: outcome = "miscat" or outcome = "fumble"\n  say: Oh.'));
  const request = readRequest("caster: Wren\nspell: Shield");
  const { details } = planIn(await (await campaigns.of("Camp.md")).snapshot(request), request);
  expect(details.filter((line) => line.includes("never comes"))).toEqual([
    'Rules looks for the outcome "miscat", which never comes. Did you mean miscast?',
  ]);
});

test("eight house rules that share a count are each counted once, not for every way that the others fall", async () => {
  const names = [..."ABCDEFGH"];
  const rule = system(`track: taint = 0
roll: pool = 4d6
gain: count(pool, 4, 6) taint
if: taint = 0
  outcome: pure
else if: matches(pool) > 2
  outcome: flare`);
  const { odds } = await playBy("", {
    wren: SORCERER,
    rulings: { "magic-house-rules": names.map((name) => `[[${name}]]`) },
    others: Object.fromEntries(names.map((name) => [`${name}.md`, rule])),
  });
  const { rules } = await odds({ slot: 3 });
  expect(names.map((name) => rules[name].pure)).toEqual(names.map((_, index) => `1/${16 ** (index + 1)}`));
});

test("a rest renews the count of an NPC who has left, and then stops naming them", async () => {
  const { cast, advance, campaign } = await withRule(STRAIN, "none", {
    others: { "Foes/Hag.md": sheet({ ...SORCERER, "magic-npc": true }) },
  });
  await cast({ caster: "Hag", slot: 2 }, [6]);
  await campaign.cast("action: dismiss\ncaster: Hag", { note: SESSION });
  await advance("long rest");
  expect((await advance("long rest")).markdown).not.toContain("Hag");
  await cast({ caster: "Hag" }, [6]);
  expect((await campaign.state()).casters.Hag.resources.strain).toBe(1);
});
