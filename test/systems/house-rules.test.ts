import { expect, test } from "vitest";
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
