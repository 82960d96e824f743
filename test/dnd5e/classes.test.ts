import { describe, expect, test } from "vitest";
import { parseClasses } from "../../src/games/dnd5e/caster/classes";
import { slotsFor } from "../../src/games/dnd5e/caster/slot-tables";
import { MIRA, note, readCase, table } from "./table";

const CALM = { "magic-rules": [] };
const REVISED = { ...CALM, "magic-edition": 2024 };
const sample = (name) => table({}, CALM, { "Mira.md": readCase(`misread/${name}.md`) });

describe("slots", () => {
  test.each([
    ["Artificer 1", [2], [2]],
    ["Artificer 7", [4, 3], [4, 3]],
    ["Artificer 20", [4, 3, 3, 3, 2], [4, 3, 3, 3, 2]],
    ["Artificer 3 / Wizard 2", [4, 3], [4, 3]],
    ["Eldritch Knight 2", [], []],
    ["Eldritch Knight 3", [2], [2]],
    ["Fighter 4 (Eldritch Knight)", [3], [3]],
    ["Fighter (Eldritch Knight) 7", [4, 2], [4, 2]],
    ["Arcane Trickster Rogue 19", [4, 3, 3, 1], [4, 3, 3, 1]],
    ["Rogue (Arcane Trickster) 7 / Barbarian 2", [4, 2], [4, 2]],
    ["Fighter (Eldritch Knight) 7 / Wizard 2", [4, 3], [4, 3]],
    ["Fighter (Eldritch Knight) 7 / Warlock 2", [4, 2], [4, 2]],
    ["Paladin 1", [], [2]],
    ["Ranger 5", [4, 2], [4, 2]],
    ["Cleric 4 / Paladin 3", [4, 3, 2], [4, 3, 3]],
    ["Paladin 1 / Wizard 2", [3], [4, 2]],
  ])("%s has %j in 2014, and %j in 2024", (text, original, revised) => {
    expect(slotsFor(parseClasses(text), "2014")).toEqual(original);
    expect(slotsFor(parseClasses(text), "2024")).toEqual(revised);
  });

  test("a subclass property makes a fighter a caster, with Intelligence", async () => {
    const { campaign, slots } = await table({
      Mira: { class: "Fighter", level: 7, subclass: "Eldritch Knight", int: 14 },
    });
    expect(await slots()).toEqual({ "slot 1": 4, "slot 2": 2 });
    expect(await campaign.caster("Mira")).toMatchObject({
      classes: { fighter: 7 },
      ability: "int",
      saveDc: 13,
      problems: [],
    });
  });

  test("an artificer's slots are tracked, so Wish is out of reach", async () => {
    const { slots, cast } = await sample("pc-artificer");
    expect(await slots()).toEqual({ "slot 1": 4, "slot 2": 3 });
    await expect(cast("caster: Mira; spell: Wish")).rejects.toThrow(/no slot of level 9/);
  });
});

describe("a class that we do not know", () => {
  test("is named, and leaves the other class's slots tracked", async () => {
    const { campaign, slots } = await sample("pc-misspelt-class");
    expect(await slots()).toEqual({ "slot 1": 3 });
    expect((await campaign.state()).problems).toEqual([expect.stringContaining("Rouge")]);
    expect((await campaign.caster("Mira")).problems).toEqual([
      expect.stringMatching(/^Rouge .* Did you mean Rogue\?/),
    ]);
  });

  test.each([
    [{ class: "Wizzard", level: 3 }, /Did you mean Wizard/],
    [{ class: "Blood Hunter 4", race: "Elf" }, /Blood hunter is not a class.*magic-slots/],
    [{ class: "Fighter 5", spells: ["Shield"] }, /Fighter has no spell slots without a subclass/],
  ])("%j is in the party, with a word about it", async (sheet, message) => {
    const { campaign } = await table({ Mira: sheet });
    expect((await campaign.check()).map(({ message }) => message).join()).toMatch(message);
  });

  test.each([{ class: "Wizard, Evoker", level: 5 }, { class: "Wizard 5, Evoker" }])(
    "takes no levels from the known class in %j",
    async (sheet) => {
      const { campaign, slots } = await table({ Mira: { ...sheet, int: 16 } });
      expect(await slots()).toEqual({ "slot 1": 4, "slot 2": 3, "slot 3": 2 });
      expect(await campaign.caster("Mira")).toMatchObject({
        saveDc: 14,
        problems: [expect.stringMatching(/^Evoker is not a class .* adds no slots/)],
      });
    },
  );

  test("a member of the party with no note is reported", async () => {
    const { campaign } = await table({ Mira: MIRA }, { "magic-party": ["Mira", "[[Tobble]]"] });
    expect((await campaign.check()).map(({ message }) => message).join()).toContain("Tobble");
  });
});

test("a wizard whose note gives their school is in the party", async () => {
  const { slots } = await table({ Mira: { ...MIRA, school: "Evocation" } });
  expect(await slots()).toEqual({ "slot 1": 4, "slot 2": 3, "slot 3": 2 });
});

describe("lists", () => {
  test("a change is offered after days with a rest each night, and takes a list in brackets", async () => {
    const { cast, status, advance, campaign } = await table({ Mira: MIRA }, CALM);
    await cast("action: pass-time; span: 3 days; rests: yes");
    expect((await status("Mira")).shortcuts).toMatchObject([{ label: "Change prepared spells" }]);
    await cast("action: prepare; caster: Mira; spells: [Fly, Web]");
    expect((await campaign.caster("Mira")).spells).toEqual(["Fly", "Web"]);
    await advance("1 minute");
    expect((await status("Mira")).shortcuts).toEqual([]);
  });

  test("cantrips and always-prepared spells can be listed apart", async () => {
    const { campaign, cast } = await sample("pc-cantrips-apart");
    for (const spell of ["Guidance", "Cure Wounds", "Bless"]) await cast(`caster: Mira; spell: ${spell}`);
    await expect(cast("caster: Mira; spell: Sanctuary")).rejects.toThrow(/not prepared/);
    await expect(cast("caster: Mira; spell: Light")).rejects.toThrow(/does not know/);
    expect((await campaign.caster("Mira")).spells.sort()).toEqual([
      "Bless",
      "Cure Wounds",
      "Guidance",
      "Sanctuary",
    ]);
  });

  test("an at-will group spends no slot", async () => {
    const { cast, slots } = await sample("pc-at-will");
    await cast("caster: Mira; spell: Disguise Self");
    await cast("caster: Mira; spell: Shield");
    expect(await slots()).toEqual({ "slot 1": 3, "slot 2": 2 });
  });

  test("a long rest offers a change of prepared spells, which holds until the sheet's list is edited", async () => {
    const sheet = { ...MIRA, spells: ["Sleep", "Knock"], prepared: ["Light", "Shield"] };
    const { campaign, cast, advance, status, notes, plan } = await table({ Mira: sheet }, CALM);
    const ready = async () => {
      const spells = ["Light", "Shield", "Sleep", "Knock"];
      const plans = await Promise.all(spells.map((spell) => plan(`caster: Mira; spell: ${spell}`)));
      return spells.filter((_, index) => plans[index].warnings.length === 0);
    };
    await advance("long rest");
    expect((await status("Mira")).shortcuts).toMatchObject([{ request: { action: "prepare" } }]);
    await expect(cast("action: prepare; caster: Mira; spells: Slep")).rejects.toThrow(
      /^Line 3.*Did you mean Sleep/,
    );
    await cast("action: prepare; caster: Mira; spells: [[Sleep]], knock");
    expect(await ready()).toEqual(["Light", "Sleep", "Knock"]);
    await cast("action: prepare; caster: Mira; spells: none");
    expect(await ready()).toEqual(["Light"]);
    await campaign.undo();
    await cast("action: checkpoint");
    expect(await ready()).toEqual(["Light", "Sleep", "Knock"]);
    notes.set("Mira.md", note({ ...sheet, prepared: ["Light", "Shield", "Knock"] }));
    expect(await ready()).toEqual(["Light", "Shield", "Knock"]);
  });

  test("where two classes could cast a spell, the answer is asked once for that spell", async () => {
    const sheet = { class: "Cleric 4 / Paladin 3", wis: 16, cha: 12, prepared: ["Bless", "Command"] };
    const { cast, status } = await table({ Mira: sheet });
    expect((await status("Mira")).problems).toEqual([]);
    await expect(cast("caster: Mira; spell: Bless")).rejects.toMatchObject({ key: "ability" });
    await cast("caster: Mira; spell: Bless; ability: cha", [20, 10]);
    expect((await cast("caster: Mira; spell: Bless", [20, 10])).markdown).toContain("+ 1 modifier");
    await cast("caster: Mira; spell: Bless; ability: wis", [20, 10]);
    expect((await cast("caster: Mira; spell: Bless", [20, 10])).markdown).toContain("+ 3 modifier");
    await expect(cast("caster: Mira; spell: Command")).rejects.toMatchObject({ key: "ability" });
  });
});

describe("editions", () => {
  test("one that cannot be read is a problem before anyone casts", async () => {
    const { state } = await table({ Mira: { "magic-edition": 2020, ...MIRA } }, { "magic-edition": 5 });
    expect((await state()).problems).toEqual([
      expect.stringMatching(/^Campaign.md, line 4: .*found '5'/),
      expect.stringMatching(/^Mira.md, line 2: .*Did you mean 2024\?$/),
    ]);
  });

  test.each([
    ["Spiritual Weapon", { concentration: false }, { concentration: true }],
    ["Cure Wounds", { school: "evocation" }, { school: "abjuration" }],
    [
      "Chill Touch",
      { range: "120 feet", duration: "1 round" },
      { range: "touch", duration: "instantaneous" },
    ],
    ["Conjure Woodland Beings", { material: expect.stringContaining("holly") }, { material: null }],
    ["Hex", { level: 1, duration: "1 hour" }, { level: 1, classes: ["warlock"] }],
    ["Feeblemind", { level: 8 }, { level: 8 }],
  ])("%s", async (name, original, revised) => {
    expect(await (await table()).campaign.spell(name)).toMatchObject(original);
    expect(await (await table({}, REVISED)).campaign.spell(name)).toMatchObject(revised);
  });

  test("a caster's edition wins over the campaign's", async () => {
    const paladin = { class: "Paladin 1", cha: 16 };
    const { cast, slots } = await table(
      { Mira: paladin, Osk: { ...paladin, "magic-edition": 2014 } },
      REVISED,
    );
    await cast("caster: Mira; spell: Divine Smite");
    expect([await slots(), await slots("Osk")]).toEqual([{ "slot 1": 1 }, {}]);
  });

  test.each([
    [{ ...MIRA, "magic-edition": 2020 }, {}, "Mira", 5],
    [MIRA, { "magic-edition": "next" }, "Campaign", 4],
  ])("one that cannot be read is refused with its line", async (sheet, rulings, name, line) => {
    const { campaign, cast, slots } = await table({ Mira: sheet }, rulings);
    await expect(cast("caster: Mira; spell: Shield")).rejects.toThrow(
      `${name}, line ${line}: magic-edition must be 2014 or 2024`,
    );
    expect(await campaign.check()).toMatchObject([{ path: `${name}.md`, line }]);
    expect((await slots())["slot 1"]).toBe(4);
  });
});

describe("rituals", () => {
  test("must be of a level that the caster could cast", async () => {
    const { cast } = await sample("pc-ritual-too-high");
    await expect(cast("caster: Mira; spell: Water Breathing; ritual: yes")).rejects.toThrow(
      /cannot cast a 3rd-level spell/,
    );
    await cast("caster: Mira; spell: Identify; ritual: yes");
  });

  test("are for some classes in 2014, and for anyone with the spell prepared in 2024", async () => {
    const casters = { Mira: { class: "Sorcerer 3", spells: ["Detect Magic"] } };
    const ritual = (spell) => `caster: Mira; spell: ${spell}; ritual: yes`;
    await expect((await table(casters, CALM)).cast(ritual("Detect Magic"))).rejects.toThrow(
      /no class that casts rituals/,
    );
    const { cast } = await table(casters, REVISED);
    expect((await cast(ritual("Detect Magic"))).outcome).toBe("clean");
    await expect(cast(ritual("Comprehend Languages"))).rejects.toThrow(/not prepared/);
  });
});

test.each([
  [{ ...MIRA, "magic-npc": true }, ""],
  [MIRA, "; npc: yes"],
])("an NPC rolls no Weird Magic", async (sheet, keys) => {
  const { odds } = await table({ Mira: sheet });
  expect((await odds(`caster: Mira; spell: Fireball${keys}`)).phenomenon.none).toBe("1");
});
