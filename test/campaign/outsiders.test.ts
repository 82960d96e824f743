import { describe, expect, test } from "vitest";
import { screenOf } from "../../src/campaign/players/screen";
import { identityProblems } from "../../src/campaign/reports/check-casters";
import { otherCasters } from "../../src/campaign/reports/other-casters";
import { recentTables } from "../../src/campaign/reports/own-tables";
import { redoLabel } from "../../src/campaign/write/redo";
import { readingOf } from "../../src/campaign/reports/reading";
import { settlementsOf } from "../../src/campaign/reports/settlements";
import { staleLinksIn } from "../../src/campaign/reports/stale-links";
import { planIn } from "../../src/campaign/state/plan";
import { amend } from "../../src/campaign/write/amend";
import { giveEntries } from "../../src/campaign/write/remedies";
import { addCaster, addToParty } from "../../src/campaign/write/set-up";
import { Fields } from "../../src/core/engine/fields";
import { shownName } from "../../src/core/engine/shown-name";
import { MAGE } from "../readers/cases";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";
const SHEET = "Class: Wizard 5\nINT 16\n";

async function scene(others = {}) {
  const { campaign, campaigns, notes } = await openCampaign({
    [note]: "",
    "Camp.md": "---\nmagic-campaign: true\nmagic-rules: []\n---\n",
    "Mira.md": "---\nclass: Wizard 5\nint: 16\n---\n",
    "Bestiary/Mage.md": MAGE,
    ...others,
  });
  const snapshot = async () => (await campaigns.of(note)).snapshot();
  return {
    campaign,
    campaigns,
    notes,
    snapshot,
    play: (keys: string, dice?: number[]) => campaign.cast(keys.replaceAll("; ", "\n"), { note, dice }),
    casters: async (players = false) => (await campaign.state({ players })).casters,
    offered: async () => otherCasters(campaigns, await snapshot()).map(({ name }) => name),
    async screen() {
      const now = await snapshot();
      return screenOf(campaigns, now, { count: now.entries.length });
    },
  };
}

test("the players' screen has no die for a table that only the GM's words lead to", async () => {
  const { play, screen } = await scene({
    "Finds.md": "| d2 | Find | GM notes |\n|-|-|-|\n| 1-2 | A chest | Really `dice: [[Mimics]]` |",
    "Mimics.md": "| d2 | Mimic type |\n|-|-|\n| 1-2 | Sticky |",
  });
  await play("action: roll; table: [[Finds]]", [1, 1]);
  const { result } = await screen();
  expect(result.story).toEqual(["A chest"]);
  expect(JSON.stringify(result)).not.toMatch(/Mimic|Sticky/);
});

describe("another of a kind", () => {
  test("passes over a number that another creature's note has", async () => {
    const { play, offered } = await scene({ "Foes/Hexer.md": MAGE, "Foes/Hexer 2.md": MAGE });
    await play("caster: Hexer; spell: Fire Bolt; force: yes");
    expect(await offered()).toEqual(expect.arrayContaining(["Hexer 3", "[[Hexer 2]]"]));
  });

  test("is named to the players without the folder that tells it from a namesake", async () => {
    const { play, campaign } = await scene({ "Foes/Mage.md": MAGE });
    await play("caster: Bestiary/Mage 2; spell: Shield");
    const recap = await campaign.recap({ players: true });
    expect(recap).toContain("Mage 2 casts Shield");
    expect(recap).not.toContain("Bestiary");
  });

  test("has the sheet of a villain who is written up as a character", async () => {
    const { play, offered, casters } = await scene({ "Cultist.md": SHEET });
    await play("caster: Cultist; spell: Web; npc: yes");
    expect(await offered()).toContain("Cultist 2");
    await play("caster: Cultist 2; spell: Shield");
    expect(Object.keys(await casters(true))).toEqual(["Mira"]);
    expect((await casters())["Cultist 2"].resources).toEqual({ "slot 1": 3, "slot 2": 3, "slot 3": 2 });
  });

  test.each([
    ["in the party", "Mira"],
    ["a player's", "Ida"],
  ])("is not made of someone who is %s", async (_, name) => {
    const { play, offered, campaign } = await scene({ "Ida.md": `Player: Sam\n${SHEET}` });
    await play(`caster: ${name}; spell: Web`);
    expect(await offered()).not.toContain(`${name} 2`);
    expect((await campaign.caster(`${name} 2`)).classes).toEqual({});
  });

  test("is not what a numbered name in the party means", async () => {
    const { casters } = await scene({
      "Camp.md": "---\nmagic-campaign: true\nmagic-party: [Guard 2]\n---\n",
      "Guard.md": SHEET,
    });
    expect(await casters(true)).toHaveProperty(["Guard 2"]);
  });

  test("goes by its plain name, though a note that is no caster's has that name too", async () => {
    const { play, offered, casters } = await scene({ "Mage.md": "A way of life." });
    await play("caster: [[Bestiary/Mage]]; spell: Web");
    expect(await offered()).toContain("Mage 2");
    await play("caster: Mage 2; spell: Shield");
    expect((await casters())["Mage 2"].resources).toEqual({ "slot 1": 3, "slot 2": 2 });
  });
});

describe("coming and going", () => {
  test("enemies are lined up before they cast, unseen by the players, and leave with the scene", async () => {
    const { play, offered, casters, campaign } = await scene();
    await play("action: join; caster: Mage");
    expect(await offered()).toContain("Mage 2");
    await play("action: join; caster: Mage 2");
    await play("action: join; caster: Guard");
    expect(Object.keys(await casters())).toEqual(["Mira", "Mage", "Mage 2", "Guard"]);
    expect(Object.keys(await casters(true))).toEqual(["Mira"]);
    expect(await campaign.recap({ players: true })).not.toMatch(/Mage|Guard/);
    await expect(play("action: join; caster: Mage")).rejects.toThrow("in the scene already");

    await play("action: end-scene");
    expect(Object.keys(await casters())).toEqual(["Mira"]);
    await play("action: join; caster: Mage");
    expect(Object.keys(await casters())).toEqual(["Mira", "Mage"]);
  });

  test.each([
    ["", 1],
    ["; end-concentration: yes", 0],
  ])("a dismissal%s leaves %i of their spells running", async (key, count) => {
    const { play, campaign } = await scene();
    await play("caster: Mage; spell: Web");
    await play(`action: dismiss; caster: Mage${key}`);
    expect((await campaign.state()).effects).toHaveLength(count);
  });

  test("someone who was dismissed as a player's can come back as an NPC", async () => {
    const { play, casters } = await scene({ "Ida.md": SHEET });
    await play("caster: Ida; spell: Shield");
    await play("action: dismiss; caster: Ida");
    await play("caster: Ida; spell: Shield; npc: yes");
    expect(await casters(true)).not.toHaveProperty("Ida");
  });

  test.each(["none", "N/A", "-", "the GM", "Dungeon Master"])(
    "'Player: %s' names no player",
    async (player) => {
      const { play, casters } = await scene({
        "Ida.md": `Player: ${player}\n${SHEET}`,
        "Una.md": `Player: Sam\n${SHEET}`,
      });
      await play("action: join; caster: Ida");
      expect(await casters()).toHaveProperty("Ida");
      await expect(play("action: join; caster: Una")).rejects.toThrow("has a player");
    },
  );
});

test.each([
  ["", ["[[Mira]]", "[[Ida]]"]],
  ["magic-party: [Mira]\n", ["Mira", "[[Ida]]"]],
  ["magic-party: []\n", ["[[Ida]]"]],
])(
  "a newcomer is listed after the party that %j gives, and is no NPC from then on",
  async (listed, party) => {
    const { play, snapshot, campaigns, casters } = await scene({
      "Camp.md": `---\nmagic-campaign: true\n${listed}---\n`,
      "Ida.md": SHEET,
    });
    await play("action: join; caster: Ida");
    await play("action: dismiss; caster: Ida");
    const before = await snapshot();
    await addToParty(campaigns, before, "Ida.md");
    expect((await snapshot()).config.party).toEqual(party);
    expect(await casters(true)).toHaveProperty("Ida");
  },
);

test("a newcomer does not take the name of a sheet that no property marks", async () => {
  const { campaigns, snapshot } = await scene({
    "Party/Ida.md": SHEET,
    "Lore/Fen.md": "**Class:** Barbarian",
  });
  await expect(addCaster(campaigns, await snapshot(), "Ida", {})).rejects.toThrow("can cast as it stands");
  expect(await addCaster(campaigns, await snapshot(), "Fen", {})).toBe("Fen.md");
});

test("a Counterspell under another name still offers to counter once a sheet is edited", async () => {
  const { play, notes, snapshot } = await scene({
    "Unmake.md": "---\naliases: [Counterspell]\n---\nLevel: 3\nCasting time: 1 reaction\nDuration: instant",
  });
  await play("caster: Mage; spell: Web");
  await play("caster: Mira; spell: Unmake");
  notes.set("Mira.md", "---\nclass: Wizard 5\nint: 18\n---\n");
  const now = await snapshot();
  expect(settlementsOf(now.entries.at(-1), now).map(({ label }) => label)).toContain("Counter Mage's Web");
});

test.each(["Party/", ""])(
  "sheets whose names differ only by a dash keep their own numbers, in '%s'",
  async (folder) => {
    const { campaigns } = await scene({
      [`${folder}the-sheet.md`]: SHEET,
      [`${folder}the_sheet.md`]: "Class: Bard 2\nCHA 16",
    });
    const summaryOf = async (name) => (await readingOf(campaigns, `${folder}${name}.md`))[0].summary;
    expect(await summaryOf("the-sheet")).toContain("Wizard 5");
    expect(await summaryOf("the_sheet")).toContain("Bard 2");
  },
);

test("a name's capitals do not lead to a note in another folder", async () => {
  const { snapshot } = await scene({ "Party/ida.md": SHEET, "World/People/Ida.md": "A ferrywoman." });
  expect((await snapshot()).config.casters.pathOf("Ida")).toBe("Party/ida.md");
});

test("a later namesake takes no newcomer's place", async () => {
  const { campaigns, snapshot, notes } = await scene({ "Party/ida.md": SHEET });
  await addToParty(campaigns, await snapshot(), "Party/ida.md");
  await expect(addCaster(campaigns, await snapshot(), "Ida", {})).rejects.toThrow("exists already");
  notes.set("Ida.md", "A fishing village.");
  expect((await snapshot()).casters.at(-1).sheet.text("class")).toBe("Wizard 5");
});

test("a stat block that holds an entry can still be picked", async () => {
  const { campaign, offered } = await scene({ "Hag v2.md": MAGE });
  await campaign.cast("caster: Mira\nspell: Light", { note: "Hag v2.md" });
  expect(await offered()).toContain("[[Hag v2]]");
});

describe("what the players see of an enemy", () => {
  test("no dice, in a request that does not repeat that they are an NPC", async () => {
    const { play, screen } = await scene({ "Cultist.md": `${SHEET}CON 14\n` });
    await play("caster: Cultist; spell: Web; npc: yes");
    await play("action: concentration-save; caster: Cultist; damage: 8");
    expect((await screen()).result.rolls).toEqual([]);
  });

  test("no dice of a second of a kind, once its note is renamed", async () => {
    const { play, screen, notes } = await scene({ "Cultist.md": `${SHEET}CON 14\n` });
    await play("caster: Cultist 2; spell: Web");
    await play("action: concentration-save; caster: Cultist 2; damage: 8");
    notes.rename("Cultist.md", "Zealot.md");
    expect((await screen()).result.rolls).toEqual([]);
  });

  test("nothing, while one who was lined up acts only in secret", async () => {
    const villain = `---\nmagic-pools: ["Wand of Web: 7, regains 1d6+1 at dawn"]\n---\n${SHEET}CON 14\n`;
    const { play, campaign } = await scene({
      "Camp.md": "---\nmagic-campaign: true\nmagic-rules: []\nmagic-party: [Mira]\n---\n",
      "Cultist.md": villain,
    });
    await play("action: join; caster: Cultist");
    await play("caster: Cultist; spell: Web; pay: Wand of Web; npc: yes; secret: yes");
    await play("action: concentration-save; caster: Cultist; damage: 2");
    await play("action: pass-time; span: 2 days");
    expect(await campaign.recap({ players: true })).not.toContain("Cultist");
  });

  test("the name that an exported note was made from", async () => {
    const exported = `---\naliases: [Mage]\n---\n${MAGE}`;
    const { play, screen, campaign } = await scene({ "Bestiary/mage-xyz.md": exported });
    await play("caster: [[mage-xyz]]; spell: Web");
    const { result, effects } = await screen();
    expect(result.title).toMatch(/^Mage casts Web/);
    expect(await campaign.recap({ players: true })).not.toContain("mage-xyz");
    expect(effects[0].subject.shownName).toBe("Mage");
  });

  test.each([
    ["a slot", "spell: Web"],
    ["nothing", "spell: Web; pay: nothing"],
  ])("no numbers of an enemy who spent %s, and whose note is then deleted", async (_, keys) => {
    const { play, notes, screen, casters, campaign } = await scene();
    await play(`caster: Mage; ${keys}; rules: dangerous`, [20]);
    const before = await campaign.recap({ players: true });
    notes.delete("Bestiary/Mage.md");
    expect(await campaign.recap({ players: true })).toBe(before);
    expect(Object.keys(await casters(true))).toEqual(["Mira"]);
    const { result, effects } = await screen();
    expect(result.rolls).toEqual([]);
    expect(effects.map(({ left }) => left)).toEqual([undefined]);
  });
});

test("an enemy whose note is deleted still leaves with the scene", async () => {
  const { play, notes, casters } = await scene();
  await play("caster: Mage; spell: Shield");
  notes.delete("Bestiary/Mage.md");
  await play("action: end-scene");
  expect(Object.keys(await casters())).toEqual(["Mira"]);
});

test.each(["Backgrounds", "Classes", "Spells"])(
  "a monster's name does not mean its namesake under %s",
  async (folder) => {
    const { play, casters, campaign } = await scene({
      [`${folder}/Seer.md`]: "",
      "Bestiary/Humanoids/Seer.md": MAGE.replace("Mage", "Seer"),
    });
    await play("caster: Seer; spell: Shield");
    expect((await casters()).Seer.resources["slot 1"]).toBe(3);
    expect(await campaign.check()).toEqual([]);
  },
);

test("a stat block that is filed with the races wins over a note of lore", async () => {
  const { campaign } = await scene({
    "Races/Seer.md": MAGE.replace("Mage", "Seer"),
    "Lore/Peoples/Seer.md": "",
  });
  expect((await campaign.caster("Seer")).saveDc).toBe(13);
});

test("an entry's title has the name that an exported note was made from", async () => {
  const { play, notes, casters } = await scene({
    "Bestiary/mage-xyz.md": `---\naliases: [Mage]\n---\n${MAGE}`,
  });
  await play("caster: [[mage-xyz]]; spell: Shield");
  expect(notes.get(note)).toContain("[[mage-xyz|Mage]] casts Shield");
  expect((await casters())["mage-xyz"].resources["slot 1"]).toBe(3);
});

test.each([
  ["war-priest-xyz", "War Priest", "War Priest"],
  ["war-priest-xyz 2", "War Priest", "War Priest 2"],
  ["yuan-ti-seer-type-1", "Yuan-ti Seer (Type 1)", "Yuan-ti Seer (Type 1)"],
  ["odo", "The Grey", "odo"],
  ["odo", "Od", "odo"],
  ["Odo the Grey", "Odo", "Odo the Grey"],
])("%s, with the alias %s, is shown as %s", async (name, alias, shown) => {
  const file = `${name.replace(/ 2$/, "")}.md`;
  const { play, snapshot } = await scene({ [file]: `---\naliases: ["${alias}"]\ncr: 2\n---\n` });
  await play(`action: join; caster: ${name}`);
  expect(shownName((await snapshot()).caster(name))).toBe(shown);
});

describe("the name on an exported monster's tile", () => {
  const exported = {
    "Bestiary/hexer-xmm.md": `---\naliases: [Hexer]\n---\n${MAGE.slice(MAGE.indexOf("```"))}`.replace(
      "name: Mage",
      "name: Hexer",
    ),
  };

  test("is the one that a second of its kind is picked under, so a block can use it", async () => {
    const { play, offered } = await scene(exported);
    await play("caster: hexer-xmm; spell: Web");
    expect(await offered()).toContain("Hexer 2");
    await play("caster: hexer-xmm 2; spell: Web");
    expect(await offered()).toContain("Hexer 3");
  });

  test("is not used for a second, where it leads to another note", async () => {
    const { play, offered } = await scene({ ...exported, "Old/Hexer.md": MAGE });
    await play("caster: hexer-xmm; spell: Web");
    expect(await offered()).toContain("hexer-xmm 2");
  });

  test("is reported once a new note takes it, and the entries can be given back", async () => {
    const { play, notes, campaigns, snapshot, casters } = await scene(exported);
    for (const name of ["hexer-xmm", "Hexer 2"]) await play(`caster: ${name}; spell: Web`);
    expect(identityProblems(await snapshot())).toEqual([]);
    notes.set("Old/Hexer.md", MAGE);
    const [{ message, owners }] = identityProblems(await snapshot());
    expect(message).toBe("Hexer 2 has the sheet Old/Hexer, though the Hexer in these entries is hexer-xmm.");
    await giveEntries(campaigns, note, owners.subject, owners.notes[0], owners.number);
    expect(Object.keys(await casters())).toContain("hexer-xmm 2");
    expect(identityProblems(await snapshot())).toEqual([]);
  });

  test("is not given to a second of another note's kind", async () => {
    const { play, offered } = await scene({ ...exported, "Old/Hexer.md": MAGE });
    for (const name of ["hexer-xmm 2", "Hexer"]) await play(`caster: ${name}; spell: Web; force: yes`);
    expect(await offered()).toContain("Hexer 3");
  });

  test("raises no doubt in a block, before that one has cast", async () => {
    const { play, campaigns } = await scene(exported);
    await play("caster: hexer-xmm; spell: Web");
    const request = Fields.of({ caster: "hexer-xmm 2" });
    expect(staleLinksIn(request, await campaigns.snapshot(note, request), false)).toEqual([]);
  });

  test("gives way to its note's on a button, where two would read alike", async () => {
    const twin = { "Bestiary/hexer-mm.md": exported["Bestiary/hexer-xmm.md"] };
    const { play, snapshot } = await scene({ ...exported, ...twin });
    for (const name of ["hexer-xmm", "hexer-mm"]) await play(`caster: ${name}; spell: Web`);
    await play("caster: Mira; spell: Dispel Magic");
    const now = await snapshot();
    expect(settlementsOf(now.entries.at(-1), now).map(({ label }) => label)).toEqual([
      "Countered",
      "Dispel Web (hexer-xmm)",
      "Dispel Web (hexer-mm)",
    ]);
  });

  test("is pointed out in a block, where it leads to another note", async () => {
    const { play, snapshot } = await scene({ ...exported, "Old/Hexer.md": MAGE });
    await play("action: join; caster: hexer-xmm");
    const stale = async (more = {}) =>
      staleLinksIn(Fields.of({ caster: "Hexer", ...more }), await snapshot(), false);
    expect(await stale()).toMatchObject([{ replacements: ["[[hexer-xmm]]"] }]);
    expect(await stale({ players: "yes" })).toEqual([]);
  });

  test("is offered beside its note's once it has left", async () => {
    const { play, snapshot, campaigns } = await scene(exported);
    await play("caster: hexer-xmm; spell: Web");
    await play("action: dismiss; caster: hexer-xmm");
    expect(otherCasters(campaigns, await snapshot())[0].label).toBe("Hexer · hexer-xmm · back, as they left");
  });
});

describe("a Counterspell", () => {
  async function offers(...requests: string[]) {
    const { play, snapshot } = await scene();
    for (const request of requests) await play(`${request}; force: yes`);
    const now = await snapshot();
    return settlementsOf(now.entries.at(-1), now).map(({ label, located }) => [
      label,
      now.entries.indexOf(located),
    ]);
  }
  const [haste, counter] = ["caster: Mira; spell: haste", "caster: Mage; spell: Counterspell"];

  test("looks past an ally's reaction to the other side's last cast", async () => {
    expect(await offers(haste, "caster: Mage 2; spell: Shield", counter)).toEqual([
      ["Counter Mage 2's Shield", 1],
      ["Counter Mira's Haste", 0],
      ["Itself countered", 2],
    ]);
  });

  test("does not look past an older Counterspell for it", async () => {
    const earlier = [`${haste}; countered: yes`, counter, "caster: Mage; spell: Fireball"];
    expect(await offers(...earlier, "caster: Mage 2; spell: Counterspell")).toEqual([
      ["Counter Mage's Fireball", 2],
      ["Itself countered", 3],
    ]);
  });

  test("offers to counter the cast before it", async () => {
    expect(await offers(haste, counter)).toEqual([
      ["Counter Mira's Haste", 0],
      ["Itself countered", 1],
    ]);
  });

  test.each([
    ["2014", "Haste", undefined],
    ["2014", "Cone of Cold", "if a check makes DC 15"],
    ["2024", "Haste", "if it fails a Con save, DC 13"],
  ])("in %s, says what countering %s takes", async (edition, spell, hint) => {
    const camp = `---\nmagic-campaign: true\nmagic-rules: []\nmagic-edition: ${edition}\n---\n`;
    const { play, snapshot } = await scene({ "Camp.md": camp });
    for (const request of [`caster: Mira; spell: ${spell}`, counter]) await play(`${request}; force: yes`);
    const now = await snapshot();
    expect(settlementsOf(now.entries.at(-1), now)[0].hint).toBe(hint);
  });

  test.each([
    ["2014", 1],
    ["2024", 2],
  ])("of %s leaves its victim %i slots of two", async (edition, left) => {
    const camp = `---\nmagic-campaign: true\nmagic-rules: []\nmagic-edition: ${edition}\n---\n`;
    const { play, snapshot, campaigns, casters } = await scene({ "Camp.md": camp });
    const settle = async () => {
      const now = await snapshot();
      const [{ located, request }] = settlementsOf(now.entries.at(-1), now);
      const job = { id: located.entry.id, request: (present) => present.with(request) };
      await amend(campaigns, now.campaign, job);
      return (await casters()).Mira.resources["slot 3"];
    };
    for (const request of [haste, counter]) await play(`${request}; force: yes`);
    expect(await settle()).toBe(left);
    expect(await settle()).toBe(1);
  });

  test.each([
    ["Counterspell", "Fireball", ["Itself countered"]],
    ["Fireball", "Counterspell", ["Counter Mage's Web", "Countered"]],
    ["Dispel Magic", "Fireball", ["Countered"]],
    ["Fireball", "Dispel Magic", ["Countered", "Dispel Web (Mage)"]],
  ])("or a dispelling goes by what went off, when %s is swapped for %s", async (meant, other, labels) => {
    const { play, snapshot } = await scene({
      "Mira.md": `---\nclass: Wizard 5\nint: 16\nspells: [${meant}, ${other}]\n---\n`,
    });
    await play("caster: Mage; spell: Web");
    const { markdown } = await play(`caster: Mira; spell: ${meant}; rules: dangerous`, [5, 2]);
    expect(markdown).toContain(`(3rd level): miscast, and ${other} goes off instead\n`);
    const now = await snapshot();
    expect(settlementsOf(now.entries.at(-1), now).map(({ label }) => label)).toEqual(labels);
  });

  test("of 2024 that is taken back asks before it spends a slot that has gone since", async () => {
    const { play, snapshot, campaigns, casters } = await scene();
    const { id } = await play(`${haste}; countered: yes; slot-kept: yes`);
    await play(haste);
    await play(haste);
    const { campaign } = await snapshot();
    const job = { id, request: (present) => present.with({ countered: "no" }) };
    await expect(amend(campaigns, campaign, { ...job, doubtsOverdrafts: true })).rejects.toThrow(
      "It would leave Mira short of 1 level 3 slot.",
    );
    await amend(campaigns, campaign, job);
    expect((await casters()).Mira.resources["slot 3"]).toBe(-1);
  });

  test("that is amended into a discharge still offers to let its victim stand", async () => {
    const { play, snapshot } = await scene();
    await play(`${haste}; countered: yes`);
    await play("caster: Mira; spell: Counterspell; rules: dangerous", [1, 1, 4]);
    const now = await snapshot();
    expect(settlementsOf(now.entries.at(-1), now)[0].label).toBe("Let Mira's Haste stand");
  });

  test("that is itself countered still offers to let its victim stand", async () => {
    expect(await offers(`${haste}; countered: yes`, `${counter}; countered: yes`)).toEqual([
      ["Let Mira's Haste stand", 0],
      ["Not countered", 1],
    ]);
  });

  test("looks past an enemy who was only lined up", async () => {
    expect((await offers(haste, "action: join; caster: Mage", counter))[0]).toEqual([
      "Counter Mira's Haste",
      0,
    ]);
  });

  test("against another offers to let the first spell stand", async () => {
    expect(await offers(`${haste}; countered: yes`, counter, "caster: Mira; spell: Counterspell")).toEqual([
      ["Counter Mage's Counterspell", 1],
      ["Let Mira's Haste stand", 0],
      ["Itself countered", 2],
    ]);
  });

  test("offers to take that back", async () => {
    expect((await offers(`${haste}; countered: yes`, counter))[0]).toEqual(["Let Mira's Haste stand", 0]);
  });

  test.each([
    ["after their own spell", ["caster: Mage; spell: Web", counter]],
    ["once time has passed", [haste, "action: pass-time; span: 1 round", counter]],
    ["for another spell", [haste, "caster: Mage; spell: Shield"]],
  ])("no other entry is offered %s", async (_, requests) => {
    expect((await offers(...requests)).map(([, at]) => at)).toEqual([requests.length - 1]);
  });
});

test("the GM's own tables are remembered once they are rolled, the latest first", async () => {
  const table = "| d2 | Omen |\n|-|-|\n| 1 | Rooks |\n| 2 | Hail |\n";
  const { play, snapshot } = await scene({ "Omens.md": table, "Signs.md": table });
  for (const name of ["[[Omens]]", "[[Signs]]", "miscast", "[[Omens]]"])
    await play(`action: roll; table: ${name}`);
  expect(recentTables(await snapshot())).toEqual(["[[Omens]]", "[[Signs]]"]);
});

test("a second of a kind joins the scene once", async () => {
  const { play } = await scene();
  expect((await play("action: join; caster: Mage 2")).markdown.match(/as joined/g)).toHaveLength(1);
});

test.each([
  ["an enemy", "true", "Web", "(2nd level)"],
  ["an enemy", "true", "Fly", "(3rd level)"],
  ["an enemy", "true", "Sleep; pay: Ward (Old)", "(1st level)"],
  ["an enemy", "true", "Sleep; pay: scroll", "(1st level, from a scroll)"],
  ["one of their own", "false", "Web", "(2nd level, at will)"],
])("the players are told of %s (NPC: %s) casting %s: %s", async (_, npc, spell, told) => {
  const pools = '["Web: at will", "Fly: 1/day", "Ward (Old): 3, long rest"]';
  const { play, screen } = await scene({
    "Odo.md": `---\nclass: Wizard 5\nint: 16\nmagic-npc: ${npc}\nmagic-pools: ${pools}\n---\n`,
  });
  await play(`caster: Odo; spell: ${spell}`);
  expect(JSON.stringify(await screen())).toContain(`Odo casts ${spell.split(";")[0]} ${told}"`);
});

test("an amendment that was undone is not offered again once the entry is amended otherwise", async () => {
  const { campaign, play, snapshot } = await scene();
  const { id } = await play("caster: Mira; spell: Shield");
  await campaign.amend(id, { request: "caster: Mira\nspell: Sleep" });
  await campaign.undo();
  expect(redoLabel((await snapshot()).campaign)).toContain("the amendment");
  await campaign.amend(id, { request: "caster: Mira\nspell: Alarm" });
  expect(redoLabel((await snapshot()).campaign)).toBeUndefined();
});

test("a block's preview says that a visitor would roll Weird Magic, until it says that they are an NPC", async () => {
  const { play, campaigns } = await scene({ "Odo.md": SHEET });
  await play("action: join; caster: Odo");
  const details = async (keys) => {
    const request = Fields.of({ spell: "Shield", rules: "weird", ...keys });
    return planIn(await campaigns.snapshot(note, request), request).details.join();
  };
  expect(await details({ caster: "Odo" })).toContain("add 'npc: yes'");
  for (const keys of [{ caster: "Odo", npc: "yes" }, { caster: "Odo", npc: "no" }, { caster: "Mira" }])
    expect(await details(keys)).not.toContain("npc: yes");
});

describe("a villain in the party's folder", () => {
  const VEX = { "Vex.md": "---\nclass: Wizard 5\nint: 16\nmagic-npc: true\n---\n" };

  test("prepares and stocks up unseen", async () => {
    const { play, campaign } = await scene(VEX);
    for (const name of ["Mira", "Vex"]) await play(`action: prepare; caster: ${name}; spells: Web`);
    await campaign.stock("Vex", "Diamond", 1, { note });
    expect(await campaign.recap()).toMatch(/Vex.* prepares[^]*Diamond/);
    const recap = await campaign.recap({ players: true });
    expect(recap).toMatch(/Mira.* prepares/);
    expect(recap).not.toMatch(/Vex|Diamond/);
  });

  test("leaves with the GM's remark", async () => {
    const { play, campaign } = await scene(VEX);
    await play("action: dismiss; caster: Vex; note: She flees by the window");
    expect(await campaign.recap({ players: true })).toContain("She flees by the window");
  });

  test("can be found again after being dismissed", async () => {
    const { play, offered } = await scene(VEX);
    await play("action: dismiss; caster: Vex");
    expect(await offered()).toContain("[[Vex]]");
  });
});

test.each([
  ["Draining", [6], /No second slot of level 2 or higher is left/, "so the spell fails"],
  ["Swapped", [2], /the only spell that fits/, "Web goes off instead."],
])("an enemy's %s miscast keeps their slots and spells from the players", async (_, row, secret, story) => {
  const trait =
    "Spellcasting. Odo is a 3rd-level spellcaster (spell save DC 13).\n2nd level (1 slot): blur, web";
  const { play, campaign } = await scene({ "Odo.md": `Challenge 1\nINT 16\n\n${trait}` });
  const { markdown } = await play("caster: Odo; spell: Blur; rules: dangerous", [5, ...row]);
  const recap = JSON.stringify(await campaign.recap({ players: true }));
  expect(markdown).toMatch(secret);
  expect(recap).toContain(story);
  expect(recap).not.toMatch(secret);
});

describe("a monster from the 2024 book", () => {
  const CULTIST = `Challenge 2\n\nSpellcasting. It casts with Wisdom (spell save DC 12).\nAt will: detect magic\n2/day: spiritual weapon`;
  async function planOf(spell: string, caster = "cultist-xmm", properties = "", ritual?: string) {
    const { campaigns } = await scene({ [`${caster}.md`]: properties + CULTIST });
    const request = Fields.of({ caster, spell, ritual });
    return planIn(await campaigns.snapshot(note, request), request);
  }

  test.each([
    ["Spiritual Weapon", "cultist-xmm", "", true],
    ["Spiritual Weapon", "Cultist", "---\nsource: XMM\n---\n", true],
    ["Spiritual Weapon", "cultist-xmm", "---\nmagic-edition: 2014\n---\n", false],
    ["Spiritual Weapon", "Cultist", "", false],
    ["Detect Magic", "cultist-xmm", "", false],
  ])("is told that %s differs, as %s with %j: %s", async (spell, caster, properties, isTold) => {
    const { details } = await planOf(spell, caster, properties);
    expect(details.some((each) => each.includes("In 2024 it needs concentration"))).toBe(isTold);
  });

  test("is told truly why its own spell is no ritual", async () => {
    const { warnings } = await planOf("Detect Magic", "Cultist", "", "yes");
    expect(warnings).toEqual([
      "Cultist casts Detect Magic by its own uses, and has no slots of its level for a ritual.",
    ]);
  });
});
