import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { otherCasters } from "../../src/campaign/reports/other-casters";
import { problemsIn } from "../../src/campaign/reports/problems";
import { readingOf } from "../../src/campaign/reports/reading";
import { withEarlierValues } from "../../src/campaign/reports/recent-casts";
import { giveEntries } from "../../src/campaign/write/remedies";
import { Fields } from "../../src/core/engine/fields";
import { MAGE } from "../readers/cases";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";

async function fight(others = {}) {
  const vault = await openCampaign({
    [note]: "",
    "Camp.md": "---\nmagic-campaign: true\nmagic-rules: [weird]\n---\n",
    "Mira.md": "---\nclass: Wizard 5\nint: 16\n---\n",
    "Bestiary/Mage.md": MAGE,
    ...others,
  });
  const { campaign, campaigns } = vault;
  return {
    ...vault,
    play: (keys: string) => campaign.cast(keys.replaceAll("; ", "\n"), { note, dice: [1] }),
    present: async () => Object.keys((await campaign.state()).casters),
    slots: async (name: string) => (await campaign.state()).casters[name].resources["slot 1"],
    offered: async () =>
      otherCasters(campaigns, await (await campaigns.of(note)).snapshot()).map(({ name }) => name),
  };
}

test("a bestiary adds no casters, and none of it is read until one is picked", async () => {
  const inProperties = "---\nstatblock: true\ncr: 2\nclass: Wizard\nspellcasting-ability: int\n---\n";
  const bestiary = Array.from({ length: 50 }, (_, index) => [
    `Bestiary/Imp ${index}.md`,
    index % 2 ? MAGE : inProperties,
  ]);
  const { present, store, offered } = await fight(Object.fromEntries(bestiary));
  expect(await present()).toEqual(["Mira"]);
  expect(await offered()).toContain("[[Mage]]");
  expect(store.reads.filter((path) => path.startsWith("Bestiary"))).toEqual([]);
});

test("an enemy rolls no Weird Magic, is hidden from the players, and its note is left alone", async () => {
  const { play, notes, campaign, campaigns } = await fight();
  expect((await play("caster: Mage; spell: Web")).markdown).not.toContain("phenomenon");
  expect((await campaign.state({ players: true })).casters.Mage?.resources ?? {}).toEqual({});
  expect(notes.get("Bestiary/Mage.md")).toBe(MAGE);
  expect(campaigns.noteCache.isForReading("Bestiary/Mage.md")).toBe(true);
});

test("when their note is renamed, the second of a kind is reported, and can follow it", async () => {
  const { play, slots, notes, campaigns } = await fight();
  await play("caster: Mage 2; spell: Shield");
  notes.rename("Bestiary/Mage.md", "Bestiary/Adept.md");
  const [{ path, message, owners }] = problemsIn(await (await campaigns.of(note)).snapshot());
  expect(message).toBe("Mage is now Adept, so the entries of Mage 2 will lose their sheet at a restart.");
  expect(await slots("Mage 2")).toBe(3);
  await giveEntries(campaigns, path, owners.subject, owners.notes[0], owners.number);
  expect(await slots("Adept 2")).toBe(3);
  expect(problemsIn(await (await campaigns.of(note)).snapshot())).toEqual([]);
});

test("a second of a kind is not moved onto one who has taken that number since", async () => {
  const { play, slots, notes, campaigns } = await fight();
  await play("caster: Mage 2; spell: Shield");
  notes.rename("Bestiary/Mage.md", "Bestiary/Adept.md");
  await play("caster: Adept 2; spell: Shield");
  await play("caster: Adept 2; spell: Shield");
  const [{ path, owners }] = problemsIn(await (await campaigns.of(note)).snapshot());
  await giveEntries(campaigns, path, owners.subject, owners.notes[0], owners.number);
  expect([await slots("Adept 2"), await slots("Adept 3")]).toEqual([2, 3]);
});

describe("a rename that updated every link, followed by a restart", () => {
  async function renamed(others = {}) {
    const { play, notes } = await fight();
    await play("caster: [[Mage]]; spell: Shield");
    await play("caster: Mage 2; spell: Shield");
    const log = notes.get(note).replaceAll("[[Mage]]", "[[Adept]]");
    const vault = await openCampaign({ [note]: log, "Adept.md": MAGE, ...others });
    const problems = async () => problemsIn(await (await vault.campaigns.of(note)).snapshot());
    return { ...vault, problems };
  }

  test.each([
    [{}, "Mage is now Adept, so the entries of Mage 2 have no sheet."],
    [
      { "Other/Mage.md": MAGE.replace("DC 13", "DC 17") },
      "Mage 2 has the sheet Other/Mage, though they last cast with the numbers of Adept.",
    ],
  ])("offers the second of a kind its own note: %#", async (others, expected) => {
    const { campaign, campaigns, problems } = await renamed(others);
    const [{ path, message, owners }] = await problems();
    expect(message).toBe(expected);
    await giveEntries(campaigns, path, owners.subject, owners.notes[0], owners.number);
    expect((await campaign.state()).casters["Adept 2"].resources["slot 1"]).toBe(3);
    expect(await problems()).toEqual([]);
  });

  test("says nothing where a note of the old name has the same numbers", async () => {
    expect(await (await renamed({ "Other/Mage.md": MAGE })).problems()).toEqual([]);
  });
});

test("a second of a kind whose note was edited is not taken for a creature with other spells", async () => {
  const others = { "Adept.md": MAGE.replace(/web/i, "blur").replace("name: Mage", "name: Adept") };
  const { play, notes } = await fight(others);
  await play("caster: [[Adept]]; spell: Shield");
  await play("caster: Mage 2; spell: Shield");
  const edited = { [note]: notes.get(note), "Mage.md": MAGE.replace("DC 13", "DC 14"), ...others };
  expect((await (await openCampaign(edited)).campaign.state()).problems).toEqual([]);
});

const INNATE =
  "**Challenge** 2\n\n**Innate Spellcasting.** She casts with Charisma (spell save DC 13).\n\n1/day each: sleep, fog cloud, web\n";

test("a creature's miscast draws from the daily spells that it has left", async () => {
  const { campaign } = await fight({
    "Camp.md": "---\nmagic-campaign: true\nmagic-rules: [dangerous]\n---\n",
    "Bestiary/Hag.md": `STR 10, DEX 10, CHA 16\n\n${INNATE}`,
  });
  // The test fails, and row 2 swaps the spell for another of its level.
  const swap = async (caster: string) =>
    (await campaign.cast(`caster: ${caster}\nspell: Sleep`, { note, dice: [2, 2] })).markdown;
  expect(await swap("Hag")).toContain("Fog Cloud goes off instead (the only spell that fits)");
  await campaign.cast("caster: Hag 2\nspell: Fog Cloud", { note, dice: [20] });
  expect(await swap("Hag 2")).toContain("No other spell on the list fits");
});

test("a number that an NPC's note lacks is remembered for all of its kind", async () => {
  const { play, campaigns } = await fight({
    "Camp.md": "---\nmagic-campaign: true\nmagic-rules: [dangerous]\n---\n",
    "Bestiary/Hag.md": INNATE.replace(" (spell save DC 13)", ""),
  });
  await play("caster: Hag; spell: Sleep; modifier: 20");
  for (const caster of ["Hag", "Hag 2"]) {
    const request = Fields.of({ caster, spell: "Web" });
    const snapshot = await (await campaigns.of(note)).snapshot(request);
    expect(withEarlierValues(snapshot, snapshot.caster(caster), request)).toMatchObject({ modifier: "20" });
  }
});

test.each([
  ["Make a DC {save DC} Dex save.", "Make a DC 13 Dex save.", "Make a DC ? Dex save."],
  ["Dex save against **{save DC}**.", "against **DC 13**", "against **DC ?**"],
  ["Flames (damage: 5 a round).", "(damage: 5 a round)", "(damage: 5 a round)"],
])("the players see an enemy's row '%s' without its die or its save DC", async (row, forGm, forPlayers) => {
  const { play, campaign, notes } = await fight({ "Omens.md": `| d2 | Omen |\n|-|-|\n| 1-7 | ${row} |\n` });
  await play("action: roll; table: [[Omens]]; caster: Mage; bonus: 5");
  const recap = await campaign.recap({ players: true });
  expect(recap).toContain(forPlayers);
  expect(recap).not.toContain("d2");
  expect(await campaign.recap()).toContain(forGm);
  notes.delete("Bestiary/Mage.md");
  expect(await campaign.recap({ players: true })).toContain(forPlayers);
});

test("a rename that nobody saw is reported too, but a numbered stranger is not", async () => {
  const { play, notes } = await fight();
  await play("caster: Mage 2; spell: Shield");
  await play("caster: Cultist 2; spell: Bless; npc: yes");
  const problems = async (text: string) => {
    const { campaign } = await openCampaign({ [note]: notes.get(note), "Adept.md": text });
    return (await campaign.state()).problems;
  };
  expect(await problems(MAGE)).toEqual([expect.stringContaining("no note is called Mage")]);
  expect(await problems(`---\naliases: [Mage]\n---\n${MAGE}`)).toEqual([]);
});

test("two of a kind keep separate counts, however the second is named", async () => {
  const { play, slots, offered, campaign } = await fight();
  await play("caster: Mage; spell: Shield");
  expect((await offered())[0]).toBe("Mage 2");
  for (const name of ["Mage 2", "[[Mage]] #2", "[[Mage|Mage 2]]"])
    await play(`caster: ${name}; spell: Shield`);
  expect([await slots("Mage"), await slots("Mage 2")]).toEqual([3, 1]);
  expect(await campaign.check()).toEqual([]);
});

test("a number after a player's name makes no second of them", async () => {
  expect((await (await fight()).campaign.caster("Mira 2")).classes).toEqual({});
});

test("a dismissed enemy comes back as it left, and undo brings it back too", async () => {
  const { play, present, slots, campaign, offered } = await fight();
  await play("caster: Mage; spell: Shield");
  await play("action: dismiss; caster: Mage");
  expect(await present()).toEqual(["Mira"]);
  expect(await offered()).toEqual(["[[Mage]]", "Mage 2"]);
  await campaign.undo();
  expect(await present()).toContain("Mage");
  await play("action: dismiss; caster: Mage");
  await play("caster: Mage; spell: Shield");
  expect(await slots("Mage")).toBe(2);
  await expect(play("action: dismiss; caster: Mira")).rejects.toThrow("in the party");
});

test.each(["the scene", "a rest"])("enemies leave with %s", async (end) => {
  const { play, present, campaign } = await fight();
  await play("caster: Mage; spell: Fire Bolt; force: yes");
  await play("caster: A cultist; npc: yes; spell: Fire Bolt");
  expect(await present()).toEqual(["Mira", "Mage", "A cultist"]);
  await (end === "a rest" ? campaign.advance("short rest", { note }) : play("action: end-scene"));
  await play("action: checkpoint");
  expect(await present()).toEqual(["Mira"]);
});

test("a secret enemy leaves in secret", async () => {
  const { play, campaign } = await fight();
  await play("caster: Mage; spell: Shield; secret: yes");
  await campaign.advance("long rest", { note });
  expect(await campaign.recap({ players: true })).not.toContain("Mage");
  expect(Object.keys((await campaign.state({ players: true })).casters)).toEqual(["Mira"]);
});

test("the frozen entries of who joined and left still read", async () => {
  const frozen = (name: string) => [
    name,
    readFileSync(new URL(`../fixtures/visitors/${name}`, import.meta.url), "utf8"),
  ];
  const { campaign } = await openCampaign(Object.fromEntries(["Mage.md", "Session.md"].map(frozen)));
  const { casters, problems } = await campaign.state();
  expect({ casters, problems }).toEqual({
    casters: { "Mage 2": { resources: { "slot 1": 1 }, components: {} } },
    problems: [],
  });
});

test("the frozen entry of an enemy who entered keeps it one, with its note rewritten", async () => {
  const text = readFileSync(new URL("../fixtures/visitors/Entered.md", import.meta.url), "utf8");
  const { campaign } = await openCampaign({ [note]: text, "Mage.md": "Slain at the ford." });
  expect(Object.keys((await campaign.state()).casters)).toEqual(["Mage"]);
  await campaign.advance("long rest", { note });
  expect(await campaign.state()).toMatchObject({ problems: [] });
  expect((await campaign.state()).casters).toEqual({});
});

test("a sheet that tags its spells is still a sheet, and a tagged spell is still a spell", async () => {
  const spells = "\n## Spells\n- Bless #spell\n- Light #cantrip\n";
  const { campaign, campaigns, present, offered } = await fight({
    "Ida.md": `---\nclass: Cleric 3\nwis: 16\n---${spells}`,
    "Odo.md": `Class:: Cleric 3\nWIS:: 16\n${spells}`,
    "Moth Call.md": "---\ntags: [spell]\nlevel: 1\n---\n",
    "Ink Spray.md": "#spell\n\n*2nd-level conjuration*\n",
  });
  expect(await present()).toEqual(["Ida", "Mira"]);
  expect(await offered()).toContain("[[Odo]]");
  expect(await offered()).not.toContain("[[Moth Call]]");
  expect(await campaign.caster("[[Odo]]")).toMatchObject({ classes: { cleric: 3 }, modifier: 3 });
  const titles = async (path) => (await readingOf(campaigns, path)).map(({ title }) => title);
  expect([await titles("Odo.md"), await titles("Ink Spray.md")]).toEqual([
    ["Caster: Odo"],
    ["Spell: Ink Spray"],
  ]);
});

test.each([
  ["is rewritten", "Bestiary/Mage.md"],
  ["gains a namesake", "Mage.md"],
])("an enemy stays one when its note %s", async (_, path) => {
  const { play, notes, campaign, present } = await fight();
  await play("caster: Mage; spell: Web");
  notes.set(path, "Slain at the ford.");
  expect((await campaign.state({ players: true })).casters.Mage?.resources ?? {}).toEqual({});
  await play("action: end-scene");
  expect(await present()).toEqual(["Mira"]);
});

test("an enemy whose note comes to name a player no longer leaves at a rest", async () => {
  const { play, notes, campaign, present } = await fight();
  await play("caster: Mage; spell: Web");
  notes.set("Bestiary/Mage.md", `Player: Sam\n\n${MAGE}`);
  await campaign.advance("long rest", { note });
  expect(await present()).toEqual(["Mira", "Mage"]);
});

test("someone who has a player, and is said to cast as an NPC, is hidden from the players", async () => {
  const { play, campaign } = await fight({ "Odo.md": "Player: Sam\nClass: Wizard 3\nINT 16" });
  await play("caster: Odo; spell: Shield; npc: yes");
  expect((await campaign.state({ players: true })).casters.Odo).toBeUndefined();
});

test("a save to keep a secret spell is secret, though the enemy's entries have no mark", async () => {
  const { play, notes, campaign } = await fight();
  await play("caster: Mage; spell: Shield");
  await play("caster: Mage; spell: Web; secret: yes");
  notes.set(note, notes.get(note).replace(/^.* as entered.*\n/m, ""));
  await campaign.cast("action: concentration-save\ncaster: Mage\ndamage: 10", { note, dice: [20] });
  expect(await campaign.recap({ players: true })).not.toContain("concentration kept");
  expect(await campaign.recap()).toContain("concentration kept");
});

test.each(["Mage", "Mage 2"])(
  "%s leaves openly after an open cast, though the first was secret",
  async (name) => {
    const { play, campaign } = await fight();
    await play(`caster: ${name}; spell: Shield; secret: yes`);
    await play(`caster: ${name}; spell: Web`);
    const lingering = async () => (await campaign.state({ players: true })).effects.map(({ text }) => text);
    expect((await lingering()).join()).toContain("Web");
    await play(`action: dismiss; caster: ${name}; end-concentration: yes`);
    expect(await lingering()).toEqual([]);
  },
);
