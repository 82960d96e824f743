import { expect, test } from "vitest";
import { dnd5e } from "../../src/games/dnd5e/game";
import { HIGH_MATERIALS } from "../../src/games/dnd5e/spells/high-materials";
import { Spellbook } from "../../src/core/engine/spell";
import { foldName } from "../../src/core/text/names";
import { note, table } from "./table";

const book = new Spellbook(dnd5e.spells);

test("holds the 319 spells of SRD 5.1, the 22 that 5.2.1 adds, and two that are known by level alone", () => {
  expect(dnd5e.spells.filter(({ school }) => school)).toHaveLength(319 + 22);
  expect(dnd5e.spells.filter(({ school }) => !school)).toMatchObject([
    { name: "Mental Prison", level: 6 },
    { name: "Scatter", level: 6 },
  ]);
});

test.each([
  ["Mass Cure Wounds", { school: "evocation" }],
  ["Mass Heal", { school: "evocation" }],
  ["Revivify", { school: "necromancy" }],
  ["Animal Friendship", { classes: ["bard", "druid", "ranger"] }],
  ["Arcane Eye", { classes: ["wizard"] }],
  ["Create Food and Water", { classes: ["cleric", "paladin"] }],
  ["Divination", { classes: ["cleric"] }],
  ["Guardian of Faith", { classes: ["cleric"] }],
  ["hunters mark", { classes: ["ranger"] }],
  ["Faerie Fire", { classes: ["bard", "druid"] }],
  ["Find the Path", { classes: ["bard", "cleric", "druid"] }],
  ["Meld into Stone", { classes: ["cleric", "druid"] }],
  ["Poison Spray", { classes: ["druid", "sorcerer", "warlock", "wizard"] }],
  ["Plant Growth", { castingTime: "1 action or 8 hours" }],
  ["Legend Lore", { material: expect.stringMatching(/250 gp.*consumed/) }],
  ["Magic Mouth", { material: expect.stringMatching(/jade dust worth 10 gp/) }],
  ["Shatter", { material: expect.stringMatching(/mica chip/) }],
  ["Spike Growth", { material: expect.stringMatching(/thorns/) }],
])("corrects %s", (name, facts) => expect(book.find(name)).toMatchObject(facts));

test("has an optional material for exactly the high-level spells that lack one", () => {
  const lacking = dnd5e.spells.filter(({ level, material }) => level >= 6 && !material);
  expect(lacking).toHaveLength(33 + 2 + 2);
  expect(Object.keys(HIGH_MATERIALS).sort()).toEqual(lacking.map(({ name }) => foldName(name)).sort());
});

test("a spell note under an inventor's name keeps that name, and leaves the SRD's spell alone", async () => {
  const hut = note({ tags: ["spell"], level: 4, school: "abjuration" });
  const { campaign } = await table({}, {}, { "Oswin's Tiny Hut.md": hut });
  expect(await campaign.spell("Oswin's Tiny Hut")).toMatchObject({ name: "Oswin's Tiny Hut", level: 4 });
  expect(await campaign.spell("Tiny Hut")).toMatchObject({ name: "Tiny Hut", level: 3 });
});

test("a misspelt spell gets a suggestion, and an unlisted one works with its level", async () => {
  const { cast } = await table();
  await expect(cast("caster: Mira; spell: Firebal")).rejects.toThrow(
    /^Line 2: no spell 'Firebal'\. Did you mean Fireball\?$/,
  );
  await expect(cast("spell: Zzyzx Bolt")).rejects.toThrow(/add its 'level'/);
  const { markdown } = await cast("caster: Mira; spell: Zzyzx Bolt; level: 2; rules: none");
  expect(markdown).toContain("casts Zzyzx Bolt (2nd level): clean");
});

test("a spell note with no level is refused until the request gives one", async () => {
  const hex = note({ tags: ["spell"], level: null, school: "necromancy", components: "V, S" });
  const { cast } = await table({}, {}, { "Unfinished Hex.md": hex });
  await expect(cast("spell: [[Unfinished Hex]]; rules: none")).rejects.toThrow(
    /level of Unfinished Hex is unknown/,
  );
  expect((await cast("spell: [[Unfinished Hex]]; level: 1; rules: none")).outcome).toBe("clean");
});
