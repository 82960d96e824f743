import { describe, expect, test } from "vitest";
import { factsOf, note, read, vault } from "./open-caster";

const TOP = "**Challenge** 15\n\nSTR 25, DEX 10, CON 23, INT 16, WIS 15, CHA 20\n\n";
const CASTING =
  "**Spellcasting.** Odo casts these, using Charisma (spell save DC 17, +10 to hit with spell attacks):";
const withList = (list: string) => `${TOP}${CASTING}\n\nAt will: detect magic, ${list}\n\n`;
const CASTER = withList("light");

describe("what a stat block changes about a spell", () => {
  test("one that needs no concentration outlasts the next that does", async () => {
    const remark = "(Beast form only, and no Concentration or Temporary Hit Points required to keep it up)";
    const { cast, campaign } = await vault("Odo", withList(`shapechange ${remark}`));
    await cast("spell: Shapechange");
    await cast("spell: Detect Magic");
    expect((await campaign.state()).effects.map(({ text }) => text).sort()).toEqual([
      "Detect Magic",
      "Shapechange",
    ]);
  });

  test.each([
    withList("disguise self (24-hour duration)"),
    withList("disguise self (lasts 24 hours; ends early if he sleeps)"),
    `${CASTER}**Mask.** Odo casts disguise self, using Charisma as the spellcasting ability. The spell's duration is 24 hours.`,
  ])("its duration is the stat block's: %#", async (text) => {
    const { cast, campaign } = await vault("Odo", text);
    await cast("spell: Disguise Self");
    await campaign.advance("23 hours", { note });
    expect((await campaign.state()).effects).toHaveLength(1);
    await campaign.advance("1 hour", { note });
    expect((await campaign.state()).effects).toEqual([]);
  });

  test("a sentence over a list changes none of its spells", async () => {
    const text = withList("fly").replace(
      "Odo casts these",
      "Odo walks without concentration, and casts these",
    );
    expect(await factsOf(text, "Fly")).toContain("10 minutes, concentration");
  });

  test.each([
    withList("fly (no slot but requires concentration)"),
    `${CASTER}**Soar (1/Day).** Odo casts fly. He can attack without breaking concentration.`,
    `${CASTER}**Soar (1/Day).** Odo casts fly. It ends when he is no longer concentrating.`,
    `${CASTER}**Soar (1/Day).** Odo casts bless or fly. Bless doesn't require concentration.`,
    `${CASTER}**Soar (1/Day).** Odo casts fly. The poison's duration is 8 hours.`,
  ])("nor do words that only look like a change: %#", async (text) => {
    expect(await factsOf(text, "Fly")).toContain("10 minutes, concentration");
  });

  test("a reminder hides no DC that an action gives", async () => {
    const action =
      "**Boon (3/Day).** Odo casts fly, using Wisdom as the spellcasting ability (spell save DC 12).";
    expect(await factsOf(withList("fly (self only)") + action, "Fly")).toEqual(
      expect.arrayContaining(["save DC 12", "self only"]),
    );
  });

  test("the attack bonus follows a DC in the properties", async () => {
    expect(await factsOf(`---\nspell-dc: 20\n---\n${CASTER}`, "Light")).toContain("attack +12");
  });

  test("a caster's level gives no slots beside lists that are counted by the day", async () => {
    const trait =
      "**Spellcasting.** Odo is a 7th-level wizard who casts with Intelligence (spell save DC 13).";
    expect((await read(`${TOP}${trait}\n\n2/day each: web, fly`)).summary).not.toContain("1st");
  });

  test("the preview has the stated attack bonus, and what only the GM can apply", async () => {
    expect(await factsOf(withList("levitate (self only)"), "Levitate")).toEqual([
      "60 feet",
      "10 minutes, concentration",
      "save DC 17",
      "attack +10",
      "self only",
    ]);
  });

  test.each(["(level 3 version)", "(XGE)", "(PHB p. 255)", "(1/day)", '(see "Actions" below)'])(
    "%s is no reminder",
    async (remark) =>
      expect((await factsOf(withList(`levitate ${remark}`), "Levitate")).at(-1)).toBe("attack +10"),
  );

  test("an action on a recharge die casts with no list above it, and the preview says so", async () => {
    const action =
      "**Gloom (Recharge 6).** Odo casts darkness at a point near him, requiring no components or concentration. His spellcasting ability is Wisdom.";
    expect(await factsOf(TOP + action, "Darkness")).toEqual([
      "60 feet",
      "10 minutes",
      "save DC 15",
      "attack +7",
      "Recharge 6",
    ]);
  });
});

describe("the spells of an action", () => {
  test("share its uses, whatever they are cast on", async () => {
    const action = "**Boon (3/Day).** Odo casts cure wounds or lesser restoration on that creature.";
    expect((await read(CASTER + action)).items("magic-casts")).toEqual([
      "Cure Wounds, Lesser Restoration: pay Boon",
    ]);
  });

  test("include those that may replace one", async () => {
    const action =
      "**Blaze (Recharge 4-6).** Odo casts Fireball twice, using Charisma as the spellcasting ability. He can replace one Fireball with Hold Monster (level 7 version) or Wall of Fire.";
    expect((await read(CASTER + action)).items("magic-pools").at(-1)).toBe(
      "Fireball, Hold Monster (level 7), Wall of Fire: at will",
    );
  });

  test("may be a book's own, if its name gives a level", async () => {
    const actions =
      "**Rust Lash (Cantrip).** It stings.\n\n**Cold Chains (1/Day; 3rd-Level Spell).** They bind.";
    const { cast } = await vault("Odo", TOP + actions);
    expect((await cast("spell: Rust Lash")).markdown).toContain("Rust Lash (cantrip");
    expect((await cast("spell: Cold Chains")).markdown).toContain("Cold Chains (3rd level");
    await expect(cast("spell: Cold Chains")).rejects.toThrow();
  });

  const block = (...names) =>
    `\`\`\`statblock\nname: Odo\ncr: 2\ntraits:\n${names.map((name) => `- name: ${name}\n  desc: It is loud.\n`).join("")}\`\`\``;

  test("are guessed where three traits are named for spells, and there is no list", async () => {
    const { facts, summary } = await read(block("Thunderwave", "Shatter", "Silence", "Taunt"));
    expect(facts.filter(({ key }) => key === "spells")).toMatchObject(
      ["Thunderwave", "Shatter", "Silence"].map((name) => ({ items: [name], isGuess: true })),
    );
    expect(summary).toMatch(/slots not tracked/i);
  });

  test("are not a monster's ordinary traits", async () => {
    const { items } = await read(block("Spider Climb", "Web", "Teleport", "Invisibility", "Darkness"));
    expect(items("spells")).toEqual([]);
  });

  test.each([
    [
      "**Staff.** It has 10 charges. Odo can spend some to cast one of the following spells: ice storm (4 charges), or fog cloud (1 charge).",
      /^Staff names .* charges yourself.*'at will: Ice Storm, Fog Cloud'/,
    ],
    ["**Bones.** Odo can cast light (at will) and create undead (3/day).", /'3\/long rest: Create Undead'/],
    ["**Throne.** While seated, Odo can use an action to cast disintegrate.", /^Throne names Disintegrate/],
    [
      "**Gem.** The gem has 3 charges. Odo can spend one to cast dispel magic, using Charisma as his spellcasting ability.",
      /'3 charges' cannot be counted/,
    ],
  ])("are reported where they have a price or a condition: %#", async (trait, message) => {
    expect((await read(CASTER + trait)).problems).toEqual([expect.stringMatching(message)]);
  });

  test("are each reported, and doing as that says ends it", async () => {
    const trait =
      "**Rod.** Odo can use an action to cast the fly spell and use his reaction to cast the shield spell.";
    const lines = (await read(CASTER + trait)).problems.map((message) => /'(.*)'/.exec(message)[1]);
    expect(lines).toEqual(["at will: Fly", "at will: Shield"]);
    expect((await read(`${CASTER}${lines.join("\n")}\n\n${trait}`)).problems).toEqual([]);
  });

  test.each([
    "**Return.** Odo is back in a day, unless someone casts dispel magic on his bones.",
    "**Gaze.** A victim is stone until an ally casts greater restoration on it.",
    "**Tactics.** Odo casts fireball at the start of a fight.",
    "**Rush.** Odo casts misty step at will at the end of its charge.",
  ])("raise no doubt for %s", async (trait) => expect((await read(CASTER + trait)).problems).toEqual([]));
});

test("a trait with a DC of its own has the attack bonus to match", async () => {
  const text = `${CASTER}**Innate Spellcasting.** Odo casts by Constitution (spell save DC 13).\n\n1/day: scorching ray\n`;
  expect(await factsOf(text, "Scorching Ray")).toEqual(expect.arrayContaining(["save DC 13", "attack +5"]));
  expect(await factsOf(text.replace("DC 13", "DC 13, +7 to hit"), "Scorching Ray")).toContain("attack +7");
  expect(await factsOf(`---\nspell-attack: 9\n---\n${text}`, "Scorching Ray")).toContain("attack +9");
  expect(await factsOf(text, "Light")).toEqual(expect.arrayContaining(["save DC 17", "attack +10"]));
});

test("a spell that is only a name and a level says that it has no timer", async () => {
  const text = withList("crown of madness");
  expect((await factsOf(text, "Crown of Madness")).join()).toContain("no timer or concentration");
  expect((await factsOf(text, "Detect Magic")).join()).not.toContain("no timer");
});

test("a coven's spell says so in its preview, and her own does not", async () => {
  const text = `${CASTER}**Shared Spellcasting (Coven Only).** They cast by Intelligence (spell save DC 15).\n\n1st level (4 slots): identify\n`;
  expect(await factsOf(text, "Identify")).toContain("with her coven");
  expect(await factsOf(text, "Light")).not.toContain("with her coven");
});

describe("below an innate caster's trait", () => {
  const witch = (lines: string) =>
    read(
      `Challenge: 3\n\n***Innate Spellcasting.*** Her spellcasting ability is Charisma (spell save DC 13).\n\n${lines}`,
    );

  test("a level in brackets needs no word after it", async () => {
    const { items } = await witch("1/day each: magic missile (at 4th), fireball (5th)");
    expect(items("magic-pools")).toEqual(["Magic Missile (level 4), Fireball (level 5): 1, long rest"]);
  });

  test("a total for several spells loses none, and is reported", async () => {
    const { items, problems } = await witch("3/day total: web, sleep");
    expect(items("magic-pools")).toEqual(["Web, Sleep: 3, long rest"]);
    expect(problems).toEqual([expect.stringContaining("is counted for each spell")]);
  });

  test("a daily action with a spell's name is that spell, unless it would take concentration", async () => {
    const { items } = await witch(
      "At will: light\n\n***Counterspell (2/Day).*** She breaks a spell.\n\n***Fog Cloud (1/Day).*** She breathes mist.",
    );
    expect([items("magic-pools"), items("magic-slots")]).toEqual([
      ["Light: at will", "Counterspell: 2, long rest"],
      ["0"],
    ]);
  });
});

test("a DC beside a spell is for that spell alone", async () => {
  const text = withList("bane (save DC 12), web (from a staff; DC 15), grease (escape, DC 11)");
  expect(await factsOf(text, "Bane")).toContain("save DC 12");
  expect(await factsOf(text, "Web")).toContain("save DC 15");
  expect(await factsOf(text, "Grease")).toContain("save DC 17");
  expect((await read(text)).problems).toEqual([]);
});

test.each([
  `${CASTER}3/day each (cast at 5th level): fireball, disintegrate, light`,
  `${TOP}${CASTING.replace("these", "these, each as a 5th-level spell")}\n\n3/day each: fireball, disintegrate`,
])("a level for a whole list raises each lower spell in it: %#", async (text) => {
  const { cast } = await vault("Odo", text);
  expect((await cast("spell: Fireball")).markdown).toContain("casts Fireball (5th level");
  expect((await cast("spell: Disintegrate")).markdown).toContain("casts Disintegrate (6th level");
});

test("one use of a spell at each of two levels is reported", async () => {
  const { problems } = await read(
    `${CASTER}1/day: fireball\n\n**Flare (1/Day).** Odo casts fireball (level 6 version).`,
  );
  expect(problems).toEqual([expect.stringContaining("also as 'level 6: 1, long rest', which stands")]);
});

test("a spell that is cast at will spends nothing of an action that also casts it", async () => {
  const { cast, resources } = await vault("Odo", `${CASTER}**Ward (2/Day).** Odo casts light or shield.`);
  await cast("spell: Light");
  await cast("spell: Shield");
  expect(await resources()).toEqual({ ward: 1 });
});

test.each([
  [`**Saving Throws** Dex +5, **Con** +9\n\n${CASTER}`, "+ 9"],
  [`**Saving Throws** Constitution, Wisdom\n\n${CASTER}`, "+ 11"],
  [CASTER, "+ 6"],
  [CASTER.replace("Odo casts", "Odo is a 5th-level sorcerer, and casts"), "+ 6"],
  ["![[Base#Stat block]]\n\n**Con:** 14", "+ 2"],
])("a creature keeps concentration by its saves, or else by its score: %#", async (text, bonus) => {
  const { cast } = await vault("Odo", text, { "Base.md": `## Stat block\n${CASTER}` });
  await cast("spell: Detect Magic");
  expect((await cast("action: concentration-save; damage: 4")).markdown).toContain(`${bonus} CON save`);
});

test.each(["these (as a 9th-level spellcaster)", "hellish rebuke (as a 5th-level spell) and these"])(
  "a level in the trait that is not for each spell raises none: %s",
  async (words) => {
    const { cast } = await vault("Odo", `${TOP}${CASTING.replace("these", words)}\n\n1/day each: fireball`);
    expect((await cast("spell: Fireball")).markdown).toContain("casts Fireball (3rd level");
  },
);
