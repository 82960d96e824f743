import { describe, expect, test } from "vitest";
import { checkCampaign } from "../../src/campaign/reports/check";
import { planIn } from "../../src/campaign/state/plan";
import { Fields } from "../../src/core/engine/fields";
import { MAGE } from "../readers/cases";
import { read } from "../readers/open-caster";
import { openCampaign } from "../support/open-campaign";

const note = "Camp/Session.md";
const camp = (more = "") => `---\nmagic-campaign: true\nmagic-rules: []\n${more}\n---\n`;
const cleric = (spells: string) => `Class: Cleric 3\nWIS 16\n\n## Spells\n${spells}\n`;

async function table(notes: Record<string, string>) {
  const opened = await openCampaign({ [note]: "", "Camp/Camp.md": camp("magic-party: [Ida]"), ...notes });
  const { campaign } = opened;
  const play = (keys: string) => campaign.cast(keys.replaceAll("; ", "\n"), { note });
  return {
    ...opened,
    play,
    cast: (spell: string) => play(`caster: Ida; spell: ${spell}`),
    messages: async () => (await campaign.check()).map(({ message }) => message),
  };
}

describe("a property that the body has outgrown is reported", () => {
  test.each([
    ["level: 2", "Class: Cleric\nLevel: 3", /gives level 3, and its properties give 2/],
    ["magic-slots: 4, 2", "Class: Cleric 5\nSpell slots: 4-3-2", /magic-slots.*'4, 3, 2'/],
  ])("%s", async (property, body, message) => {
    const { messages } = await table({ "Camp/Ida.md": `---\n${property}\n---\n${body}\nWIS 16\n` });
    expect(await messages()).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["level: 3", "Class: Cleric\nLevel: 2"],
    ["level: 1", "Class: Cleric\n## Items\n### Scroll of Fireball\nLevel: 3\n## Scores"],
    ["magic-slots: 0", "Class: Cleric 3\nSpell slots: 4-2"],
  ])("but not %s, above %j", async (property, body) => {
    const { messages } = await table({ "Camp/Ida.md": `---\n${property}\n---\n${body}\nWIS 16\n` });
    expect(await messages()).toEqual([]);
  });
});

describe("prepared spells", () => {
  test("follow a cleric's one list again once it is edited", async () => {
    const { play, cast, notes } = await table({ "Camp/Ida.md": cleric("- Bless") });
    await play("action: prepare; caster: Ida; spells: Bane");
    await expect(cast("Bless")).rejects.toThrow("has not prepared Bless");
    notes.set("Camp/Ida.md", cleric("- Bless\n- Command"));
    expect((await cast("Command")).markdown).toContain("spends 1 level 1 slot");
  });

  test("stay as they are when a cantrip is added", async () => {
    const { play, cast, notes } = await table({ "Camp/Ida.md": cleric("- Bless") });
    await play("action: prepare; caster: Ida; spells: Bane");
    notes.set("Camp/Ida.md", cleric("- Bless\n- Light"));
    expect((await cast("Bane")).markdown).toContain("spends 1 level 1 slot");
  });

  test.each(["- [x] Bless\n- [ ] Bane", "- Bless\n- Bane (not prepared)"])(
    "are not told by marks in a plain list, which is shown: %j",
    async (list) => {
      const { items } = await read(cleric(list));
      expect([items("spells"), items("prepared")]).toEqual([["Bless", "Bane"], []]);
      expect(items("not-read")).toEqual([expect.stringContaining("add the property prepared")]);
    },
  );
});

test.each(["", "Class: Wizard 3\n\n"])(
  "an enemy's numbers stay secret while its stat block has a slip: %j",
  async (above) => {
    const mage = above + MAGE.slice(MAGE.indexOf("```"));
    const { play, notes, campaign } = await table({ "Camp/Ida.md": cleric(""), "Mage.md": mage });
    await play("caster: Mage; spell: Web");
    notes.set("Mage.md", mage.replace("name: Mage", 'name: "Mage'));
    expect(Object.keys((await campaign.state({ players: true })).casters)).toEqual(["Ida"]);
  },
);

test("so do those of an enemy in the party", async () => {
  const mage = `---\nclass: Wizard 3\nint: 16\n---\n${MAGE.slice(MAGE.indexOf("```"))}`;
  const party = { "Camp/Camp.md": camp("magic-party: [Ida, Mage]"), "Camp/Ida.md": cleric("") };
  const { notes, campaign } = await table({ ...party, "Camp/Mage.md": mage });
  notes.set("Camp/Mage.md", mage.replace("stats: [", "stats: [["));
  expect(Object.keys((await campaign.state()).casters)).toEqual(["Ida", "Mage"]);
  expect(Object.keys((await campaign.state({ players: true })).casters)).toEqual(["Ida"]);
});

test("a familiar's broken stat block makes no NPC of its owner", async () => {
  const familiar = "\n```statblock\nname: Owl\ncr: 0\nstats: [3, 13\n```\n";
  const { campaign } = await table({ "Camp/Ida.md": cleric("") + familiar });
  expect(Object.keys((await campaign.state({ players: true })).casters)).toEqual(["Ida"]);
});

test("a namesake that takes nobody's place in the party is not reported", async () => {
  const { messages } = await table({ "Camp/Ida.md": cleric(""), "People/Ida.md": "My aunt." });
  expect(await messages()).toEqual([]);
});

test("a namesake of someone in the party is reported before they have cast", async () => {
  const { messages } = await table({ "Camp/Players/Ida.md": cleric(""), "Camp/Foes/Ida.md": MAGE });
  expect(await messages()).toContainEqual(
    expect.stringContaining("could be Camp/Foes/Ida or Camp/Players/Ida"),
  );
});

test("Redo survives a rename of the campaign's note", async () => {
  const { cast, campaign, notes } = await table({ "Camp/Ida.md": cleric("") });
  await cast("Bless");
  await campaign.undo();
  notes.rename("Camp/Camp.md", "Camp/Fen.md");
  await campaign.redo();
  expect(notes.get(note)).toContain("casts Bless");
});

test("a renamed spell's casts and stock are reported, and its old name as an alias mends the casts", async () => {
  const hush = "level: 1\nschool: illusion\nmaterial: a candle\nduration: 1 hour\nconcentration: true";
  const { cast, campaign, notes, messages } = await table({
    "Camp/Ida.md": cleric(""),
    "Spells/Hush.md": `---\n${hush}\n---\n`,
  });
  await campaign.stock("Ida", "Hush", 2, { note });
  const { id } = await cast("Hush");
  notes.rename("Spells/Hush.md", "Spells/Lull.md");
  const stock = "Ida's materials for it are still stocked under the old name.";
  expect(await messages()).toEqual([
    `Hush is now Lull. To amend its earlier casts, give it the alias Hush. ${stock}`,
  ]);
  notes.set("Spells/Lull.md", `---\n${hush}\naliases: [Hush]\n---\n`);
  expect(await messages()).toEqual([`Hush is now Lull. ${stock}`]);
  const { markdown } = await campaign.amend(id, { request: "slot: 2\nforce: yes" });
  expect(markdown).toContain("while concentrating");
});

test("a ritual's preview says that it would end the fight", async () => {
  const { play, campaigns } = await table({ "Camp/Ida.md": cleric("") });
  const request = Fields.of({ caster: "Ida", spell: "Detect Magic", ritual: "yes" });
  const details = async () => planIn(await campaigns.snapshot(note, request), request).details.join();
  expect(await details()).not.toContain("fight");
  await play("action: start-fight");
  expect(await details()).toContain("the fight ends");
});

describe("a note that changes after it was used", () => {
  const IDA = "Camp/Ida.md";
  const change = (notes, path, from, to) => notes.set(path, notes.get(path).replace(from, to));

  test("a villain whom only their folder put in the party stays hidden when their note is rewritten", async () => {
    const { play, campaign, notes } = await table({
      "Camp/Camp.md": camp(),
      "Camp/Vex.md": "---\nclass: Wizard\nlevel: 9\nint: 18\ntags: [npc]\n---\n",
    });
    await play("caster: Vex; spell: Fly");
    await campaign.advance("short rest", { note });
    expect(Object.keys((await campaign.state()).casters)).toEqual(["Vex"]);
    notes.set("Camp/Vex.md", "Fled north.");
    expect((await campaign.state({ players: true })).casters).toEqual({});
  });

  test.each([
    ["Class: Sorcerer 4\nCHA 16\n", "action: spend; resource: sorcery points; count: 3", "sorcery points", 4],
    [
      "Class: Wizard 4\nINT 16\nSpells: Misty Step (1/day)",
      "spell: Misty Step; pay: Misty Step",
      "misty step",
      1,
    ],
  ])(
    "a long rest refills what was spent by a sheet that cannot be read just then: %j",
    async (sheet, keys, pool, full) => {
      const { play, campaign, notes } = await table({ [IDA]: sheet });
      await play(`caster: Ida; ${keys}`);
      notes.set(IDA, "Being rewritten.");
      await campaign.advance("long rest", { note });
      notes.set(IDA, sheet);
      expect((await campaign.state()).casters.Ida.resources[pool]).toBe(full);
    },
  );

  test("a change of prepared spells does not come back when the sheet returns to the old list", async () => {
    const { play, cast, campaign, notes } = await table({ [IDA]: cleric("- Bless\n- Aid") });
    await play("action: prepare; caster: Ida; spells: Bless, Silence");
    await campaign.advance("long rest", { note });
    await expect(cast("Aid")).rejects.toThrow("Aid");
    change(notes, IDA, "Aid", "Augury");
    await campaign.advance("long rest", { note });
    change(notes, IDA, "Augury", "Aid");
    expect((await cast("Aid")).outcome).toBe("clean");
    await expect(cast("Silence")).rejects.toThrow("Silence");
  });

  test("a change of prepared spells outlasts a long rest while the sheet cannot be read", async () => {
    const { play, cast, campaign, notes } = await table({ [IDA]: cleric("- Bless\n- Aid") });
    await play("action: prepare; caster: Ida; spells: Bless, Silence");
    notes.set(IDA, "Being rewritten.");
    await campaign.advance("long rest", { note });
    notes.set(IDA, cleric("- Bless\n- Aid"));
    expect((await cast("Silence")).outcome).toBe("clean");
  });

  test("the renamed note of an NPC in the party is offered for their entries", async () => {
    const vex = "---\nclass: Wizard\nlevel: 9\nint: 18\ntags: [npc]\n---\n";
    const { play, notes } = await table({ "Camp/Camp.md": camp(), "Camp/Vex.md": vex });
    await play("caster: [[Vex]]; spell: Fly");
    notes.rename("Camp/Vex.md", "Camp/Vex the Grey.md");
    const { campaigns } = await openCampaign(Object.fromEntries(notes));
    const problems = await checkCampaign(campaigns, await campaigns.of(note));
    expect(problems.flatMap(({ owners }) => owners?.notes ?? [])).toEqual(["Camp/Vex the Grey.md"]);
  });

  test("a plain name in the party is reported when its note is renamed", async () => {
    const { messages, notes } = await table({ [IDA]: cleric("- Bless") });
    expect(await messages()).toEqual([]);
    notes.rename(IDA, "Camp/Ida of the Ford.md");
    expect(await messages()).toEqual([expect.stringContaining("Their note is now Ida of the Ford.")]);
  });

  test("amending says so when a row of a replaced table has another span", async () => {
    const { campaign, notes } = await table({
      "Camp/Camp.md": camp('magic-table-miscast: "[[Slips]]"').replace("[]", "[dangerous]"),
      "Camp/Slips.md": "| d2 | Slip |\n|-|-|\n| 1-2 | You glow for 1 hour |\n",
      [IDA]: cleric("- Bless\n- Aid"),
    });
    const { id } = await campaign.cast("caster: Ida\nspell: Aid", { note, dice: [5, 1] });
    change(notes, "Camp/Slips.md", "1 hour", "8 hours");
    await expect(campaign.amend(id, { request: "target: Odo" })).rejects.toThrow("does not come out");
    const { markdown } = await campaign.amend(id, { request: "target: Odo\nforce: yes" });
    expect([markdown.includes("1 hour"), markdown.includes('"You glow" for 8 hours')]).toEqual([false, true]);
  });

  test("an effect that the GM hid stays hidden when its row is reworded", async () => {
    const { campaign, notes } = await table({
      "Camp/Slips.md": "| d2 | Slip |\n|-|-|\n| 1-2 | You glow for 1 hour |\n",
    });
    const { id } = await campaign.cast("action: roll\ntable: [[Slips]]\ncaster: Ida", { note, dice: [1] });
    change(notes, note, /> - .*for 1 hour.*\n/, ">\n> > [!magic-secret]\n> $&");
    change(notes, "Camp/Slips.md", "glow", "shine");
    await campaign.amend(id, { request: "note: Late\nforce: yes" });
    const effects = async (players) => (await campaign.state({ players })).effects.map(({ text }) => text);
    expect([await effects(false), await effects(true)]).toEqual([["You shine"], []]);
  });

  describe("a spell's note", () => {
    const SPELL = "Camp/Spells/Glass Skin.md";
    const glass = (duration) => `*1st-level illusion*\n\n**Components:** V, S\n**Duration:** ${duration}\n`;
    const open = async (duration) => {
      const opened = await table({ [IDA]: cleric("- Glass Skin"), [SPELL]: glass(duration) });
      return { ...opened, id: (await opened.cast("Glass Skin")).id };
    };

    test.each(["1 minute", "Instantaneous", "Concentration, up to 2 hours"])(
      "that said %s gives an amendment its new duration",
      async (was) => {
        const { campaign, notes, id } = await open(was);
        notes.set(SPELL, glass("Concentration, up to 8 hours"));
        await expect(campaign.amend(id, { request: "target: Odo" })).rejects.toThrow("does not come out");
        const { markdown } = await campaign.amend(id, { request: "target: Odo\nforce: yes" });
        expect(markdown).toContain("for 8 hours, while concentrating");
      },
    );

    test("that has changed leaves hidden an effect that the GM hid, and deleted a cost that they deleted", async () => {
      const { campaign, notes, id } = await open("1 minute");
      change(notes, note, /> - .*spends.*\n/, "");
      change(notes, note, /> - .*for 1 minute.*\n/, ">\n> > [!magic-secret]\n> $&");
      notes.set(SPELL, glass("1 hour"));
      const { markdown } = await campaign.amend(id, { request: "note: Late\nforce: yes" });
      expect([markdown.includes("for 1 hour"), markdown.includes("spends")]).toEqual([true, false]);
      expect((await campaign.state({ players: true })).effects).toEqual([]);
    });

    test("whose duration is only worded otherwise raises no doubt", async () => {
      const { campaign, notes, id } = await open("1 hour");
      notes.set(SPELL, glass("60 minutes"));
      expect((await campaign.amend(id, { request: "note: Late" })).markdown).toContain("for 1 hour");
    });

    test("whose effect the GM hid stays hidden when it gains a target", async () => {
      const { campaign, notes, id } = await open("1 minute");
      change(notes, note, /> - .*for 1 minute.*\n/, ">\n> > [!magic-secret]\n> $&");
      await campaign.amend(id, { request: "target: Odo" });
      const effects = async (players) => (await campaign.state({ players })).effects.map(({ text }) => text);
      expect([await effects(false), await effects(true)]).toEqual([["Glass Skin on Odo"], []]);
    });

    test("that is unchanged does not bring back an effect that the GM deleted, however often it is amended", async () => {
      const { campaign, notes, id } = await open("1 minute");
      change(notes, note, /> - .*for 1 minute.*\n/, "");
      for (const words of ["one", "two", "three"]) await campaign.amend(id, { request: `note: ${words}` });
      expect((await campaign.state()).effects).toEqual([]);
    });
  });
});
