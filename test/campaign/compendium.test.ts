import { describe, expect, test } from "vitest";
import { playersView } from "../../src/campaign/players/players-view";
import { otherCasters } from "../../src/campaign/reports/other-casters";
import { stockFor } from "../../src/campaign/reports/prep";
import { planIn } from "../../src/campaign/state/plan";
import { Fields } from "../../src/core/engine/fields";
import { properties } from "../support/notes";
import { openCampaign } from "../support/open-campaign";

const note = "Session.md";
const wizard = (...lines) => properties("class: Wizard 9", "int: 16", ...lines);
const spell = (name, kind, time, duration) =>
  `# ${name}\n*${kind}*\n\n- **Casting time:** ${time}\n- **Components:** V, S\n- **Duration:** ${duration}\n`;

async function table(notes, ...rulings) {
  const rules = rulings.some((line) => line.startsWith("magic-rules")) ? [] : ["magic-rules: none"];
  const camp = properties("magic-campaign: true", ...rules, ...rulings);
  const { campaign, campaigns } = await openCampaign({
    [note]: "",
    "Camp.md": camp,
    "Mira.md": wizard(),
    ...notes,
  });
  const asked = async (values) => {
    const request = Fields.of({ caster: "Mira", ...values });
    return { request, snapshot: await campaigns.snapshot(note, request) };
  };
  return {
    campaign,
    campaigns,
    asked,
    cast: async (keys, dice?) =>
      (await campaign.cast(`caster: Mira\n${keys.replaceAll("; ", "\n")}`, { note, dice })).markdown,
    async details(values) {
      const { request, snapshot } = await asked(values);
      return planIn(snapshot, request).details.join("\n");
    },
  };
}

describe("spell notes of both editions", () => {
  const weapon = (duration) => spell("Magic Weapon", "2nd-level transmutation", "1 bonus action", duration);
  const [OLD, NEW] = [weapon("Concentration, up to 1 hour"), weapon("1 hour")];

  test.each([
    ["Spells/magic-weapon.md", "Spells/magic-weapon-xphb.md"],
    ["DnD 2024/Spells/magic-weapon.md", "DnD 2024/Spells/magic-weapon-xphb.md"],
    ["2014/Spells/Magic Weapon.md", "2024/Spells/Magic Weapon.md"],
  ])("of %s and %s, a caster has that of their edition", async (earlier, later) => {
    const notes = { [earlier]: OLD, [later]: NEW, "Odo.md": wizard("magic-edition: 2014") };
    const { campaign, cast } = await table(notes, "magic-edition: 2024");
    expect(await cast("spell: Magic Weapon")).toContain('"Magic Weapon" for 1 hour;');
    const { markdown } = await campaign.cast("caster: Odo\nspell: Magic Weapon", { note });
    expect(markdown).toContain("for 1 hour, while concentrating");
  });

  test("a note of the GM's own still wins by its path", async () => {
    const notes = {
      "Books/Spells/magic-weapon-xphb.md": NEW,
      "Homebrew/Spells/Magic Weapon.md": weapon("8 hours"),
    };
    const { cast } = await table(notes, "magic-edition: 2024");
    expect(await cast("spell: Magic Weapon")).toContain("for 8 hours");
  });

  test("a note is checked against the campaign's edition", async () => {
    const problems = async (edition) =>
      (await table({ "Spells/Magic Weapon.md": NEW }, `magic-edition: ${edition}`)).campaign.check();
    expect([(await problems(2014)).length, (await problems(2024)).length]).toEqual([1, 0]);
  });
});

describe("a long casting", () => {
  test("'1 hour unless cast as a ritual' is an hour, and a ritual adds ten minutes", async () => {
    const familiar = spell(
      "Find Familiar",
      "1st-level conjuration (ritual)",
      "1 hour unless cast as a ritual",
      "Instantaneous",
    );
    const { cast } = await table({ "Spells/find-familiar.md": familiar });
    expect(await cast("spell: Find Familiar; ritual: yes")).toContain("A ritual of 1 hour 10 minutes");
  });

  test.each([
    [{ spell: "Alarm", ritual: "yes" }, true],
    [{ spell: "Alarm", action: "begin-ritual" }, true],
    [{ spell: "Identify" }, true],
    [{ spell: "Magic Missile" }, false],
    [{ spell: "Detect Magic", ritual: "yes" }, false],
  ])("the preview of %j points out a spell that is still held: %s", async (values, isSaid) => {
    const { cast, details } = await table({});
    await cast("spell: Invisibility");
    expect((await details(values)).includes("Invisibility is left running")).toBe(isSaid);
  });
});

test.each([
  ["Magic Circle", "3 hours"],
  ["Animal Messenger", "1 week"],
])("%s lasts %s from a 5th-level slot", async (name, span) => {
  const { cast } = await table({});
  expect(await cast(`spell: ${name}; slot: 5`)).toContain(`"${name}" for ${span}`);
});

test("a spell that a miscast lets out is the caster's own version of it", async () => {
  const sheet = wizard(
    "prepared: [Shatter, Invisibility]",
    'magic-casts: ["Invisibility: no concentration, duration 24 hours"]',
  );
  const { cast } = await table({ "Mira.md": sheet }, "magic-rules: dangerous");
  // 3 + 7 misses DC 12 by 2, and Miscast 2 swaps the spell.
  expect(await cast("spell: Shatter", [3, 2])).toContain('"Invisibility" for 1 day;');
});

test.each([
  "The character withdraws from the world around them and becomes paralyzed.",
  "The character mutters without end, in no known tongue, and is incapable of normal speech.",
])("a row that is too long for an effect's name still bears on the next cast: %s", async (row) => {
  const madness = `| d2 | Effect (lasts 10 minutes) |\n|-|-|\n| 1-2 | ${row} |\n`;
  const { cast, details } = await table(
    { "Madness.md": madness },
    "magic-rules: dangerous",
    'magic-table-miscast: "[[Madness]]"',
  );
  await cast("spell: Fly", [4, 1]);
  expect(await details({ spell: "Haste" })).toMatch(/(?:paralyzed|normal speech)" may bear on this/);
});

describe("an enemy's components", () => {
  const wyrm = async (words) => {
    const text = `**Challenge** 10\nCHA 18\n\n**Innate Spellcasting.** It casts with Charisma (spell save DC 16)${words}:\n\n1/day each: fireball, scrying\n`;
    const { asked } = await table({ "Bestiary/Wyrm.md": text }, "magic-rules: rare");
    const { request, snapshot } = await asked({ caster: "Wyrm" });
    const items = stockFor(request, snapshot).flatMap(({ rows }) => rows.map(({ item }) => item));
    return { items, shown: playersView(snapshot, { components: request }).stocks };
  };

  test("are listed for the GM, and not for the players", async () => {
    expect(await wyrm("")).toEqual({ items: ["Fireball", "Scrying"], shown: [] });
  });

  test("are none if it needs no materials", async () => {
    expect((await wyrm(", requiring no material components")).items).toEqual([]);
  });
});

describe("an exported monster", () => {
  const [caster, PATH] = ["dozer-xmm", "bestiary/fey/dozer-xmm.md"];
  const dozer = (list, needs = "no material components") =>
    `---\naliases: [Dozer]\n---\n**Challenge** 2\nCHA 16\n\n**Spellcasting.** It casts with Charisma (spell save DC 13), requiring ${needs}:\n\n${list}\n`;

  test("spends a use on a cantrip that it has by the day", async () => {
    const { campaign } = await table({ [PATH]: dozer("3/day each: poison spray, suggestion") });
    await campaign.cast(`caster: ${caster}\nspell: Poison Spray`, { note });
    expect((await campaign.state()).casters[caster].resources).toEqual({ "poison spray": 2, suggestion: 3 });
  });

  test("spends none on what its prose calls a cantrip", async () => {
    const text =
      "**Challenge** 2\nCHA 16\n\n**Innate Spellcasting.** Its spellcasting ability is Charisma (spell save DC 13). It can cast the dancing lights cantrip. It can cast darkness once per day.";
    const { campaign } = await table({ [PATH]: text });
    await campaign.cast(`caster: ${caster}\nspell: Dancing Lights`, { note });
    expect((await campaign.state()).casters[caster].resources).toEqual({});
  });

  test("is told that its spell differs in 2024, though the spell has a note", async () => {
    const sleep = spell("Sleep", "1st-level enchantment", "1 action", "1 minute");
    const { details } = await table({ [PATH]: dozer("1/day: sleep"), "Spells/sleep.md": sleep });
    expect(await details({ caster, spell: "Sleep" })).toContain("This is the 2014 spell");
  });

  test.each([
    ["no spell components", 0],
    ["no somatic or verbal components", 0],
    ["no material components", 1],
    ["no components other than verbal ones", 1],
  ])("that requires %s has %i warnings while it cannot speak", async (needs, count) => {
    const { campaign, asked } = await table({ [PATH]: dozer("At will: levitate", needs) });
    await campaign.cast(
      `action: add-effect\ncaster: ${caster}\neffect: Gagged\nrule: no speech\nlasts: 1 minute`,
      { note },
    );
    const { request, snapshot } = await asked({ caster, spell: "Levitate" });
    expect(planIn(snapshot, request).warnings).toHaveLength(count);
  });

  test("goes by its alias when its spell is turned on itself", async () => {
    const { campaign } = await table({ [PATH]: dozer("At will: bless") }, "magic-rules: dangerous");
    await campaign.cast(`caster: ${caster}\nspell: Bless`, { note, dice: [4, 4] });
    expect((await campaign.state()).effects.map(({ text }) => text)).toEqual(["Bless on Dozer"]);
  });

  test("is offered as a creature, and the note on its lair is not", async () => {
    const lair = "---\naliases: [Dozer]\n---\n## Regional effects\n";
    const { campaigns } = await table({
      [PATH]: dozer("At will: bane"),
      "bestiary/legendary-group/dozer.md": lair,
    });
    const creatures = otherCasters(campaigns, await campaigns.snapshot(note)).filter(
      ({ creature }) => creature,
    );
    expect(creatures.map(({ name }) => name)).toEqual([`[[${caster}]]`]);
  });
});

test.each([
  ["Forcecage", 2014, 2],
  ["Forcecage", 2024, 1],
  ["Gentle Repose", 2014, 2],
  ["Gentle Repose", 2024, 1],
])("a cast of %s in %i leaves %i of two materials", async (name, edition, left) => {
  const { campaign, cast } = await table(
    { "Mira.md": wizard().replace("Wizard 9", "Wizard 13") },
    `magic-edition: ${edition}`,
  );
  await campaign.stock("Mira", name, 2, { note });
  await cast(`spell: ${name}`);
  expect((await campaign.state()).casters.Mira.components).toEqual({ [name]: left });
});

test("a price may be written '500 + GP'", async () => {
  const stew = spell("Stew", "2nd-level conjuration", "1 action", "1 minute").replace(
    "V, S",
    "V, M (a spoon worth 500 + GP)",
  );
  const { request, snapshot } = await (await table({ "Spells/Stew.md": stew })).asked({ spells: "Stew" });
  expect(stockFor(request, snapshot)[0].rows[0].material.gp).toBe(500);
});

describe("changing prepared spells, with some from other books", () => {
  const open = () => table({ "Mira.md": wizard("cantrips: [Light, Toll the Dead]", "prepared: [Shield]") });

  test("takes up one that is near an SRD spell's name, and casts it at its level", async () => {
    const { cast } = await open();
    await cast("action: prepare; spells: Shield, Thunder Step");
    expect(await cast("spell: Thunder Step")).toContain("spends 1 level 3 slot");
  });

  test("sets no cantrip aside", async () => {
    const { cast } = await open();
    expect(await cast("action: prepare; spells: Sleep")).toContain("Mira sets aside Shield.");
  });
});

test.each([
  [2024, 6, 1],
  [2024, 7, 0],
  [2014, 6, 0],
])(
  "in %i a sorcerer of level %i who makes a 4th-level slot has %i warnings",
  async (edition, level, count) => {
    const { asked } = await table(
      { "Mira.md": properties(`class: Sorcerer ${level}`, "cha: 16") },
      `magic-edition: ${edition}`,
    );
    const { request, snapshot } = await asked({ action: "create-slot", slot: "4" });
    expect(planIn(snapshot, request).warnings).toHaveLength(count);
  },
);
