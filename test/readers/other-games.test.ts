import { describe, expect, test } from "vitest";
import { readingOf } from "../../src/campaign/reports/reading";
import { isCastersNote } from "../../src/markdown/casters/recognise";
import { table } from "../players/table";
import { block, properties } from "../support/notes";

const MAGE = ["pow: 18", "int: 16"];
const DELVER = ["magic-skill: 3", "spell-points: 4"];
const HEDGE = block("magic-system", "sheet: rank, challenge = 0", "track: mana = rank * 2", "spend: 1 mana");

async function open(game, note) {
  const campaign = properties("magic-campaign: true", `magic-game: "${game}"`);
  const played = await table({ "Camp.md": campaign, "Hedge.md": HEDGE, "Vex.md": note });
  const [reading] = await readingOf(played.campaigns, "Vex.md");
  const items = (key) => reading.facts.flatMap((fact) => (fact.key === key ? fact.items : []));
  return { ...played, ...reading, items };
}

describe("in any game, the players are not shown", () => {
  test.each([
    ["high-magic", properties(...MAGE, "tags: [npc]")],
    ["high-magic", `${properties(...MAGE)}#npc #villain\n`],
    ["high-magic", properties(...MAGE, "cr: 3")],
    ["high-magic", `${properties(...MAGE)}## For the GM\nmagic-npc:: true\n`],
    ["dungeon", properties(...DELVER, "type: NPC")],
    ["[[Hedge]]", properties("rank: 4", "tags: [npc]")],
    ["5e", `${properties("class: Wizard 5", "int: 16")}#npc\n`],
  ])("an NPC of %s: %j", async (game, note) => {
    const { act, players, campaign } = await open(game, note);
    await act(`caster: Vex; spell: ${game === "high-magic" ? "Farsight" : "Shield"}`);
    expect(Object.keys((await campaign.state()).casters)).toEqual(["Vex"]);
    expect((await players()).casters).toEqual({});
  });

  test.each([
    ["high-magic", properties(...MAGE, "cr: 3", "player: Sam")],
    ["high-magic", `${properties(...MAGE)}Owes money to an #npc in town.\n`],
    ["high-magic", `${properties(...MAGE)}# Vex\n## Allies\n#npc\n`],
    ["[[Hedge]]", properties("rank: 4", "challenge: 2")],
    ["5e", `${properties("class: Wizard 5", "int: 16")}#pc #npc\n`],
    [
      "high-magic",
      `${properties(...MAGE)}# Vex\n**Role:** talks to NPCs\n## Servant\n**Type:** NPC\n**Challenge** 2 (450 XP)\n`,
    ],
    ["5e", `${properties("class: Wizard 5", "int: 16")}## Contacts\nOld Tom\n#npc/ally\n`],
    ["5e", `${properties("class: Wizard 5", "int: 16", "tags: [pc]")}#npc\n`],
    ["dungeon", `${properties(...DELVER)}**Challenge:** find her brother\n## Gear\n**CR:** 25\n`],
    ["dungeon", `${properties(...DELVER)}## The town\n### Old Tom\n**Role:** friendly NPC\n`],
  ])("but for a character of %s: %j", async (game, note) => {
    expect(Object.keys((await (await open(game, note)).players()).casters)).toEqual(["Vex"]);
  });
});

describe("a labelled value", () => {
  test.each([
    "**POW:** 18\n**INT:** 16\n**High Magic:** 60%\n",
    "**POW:** 18\n**INT:** 16 (80%)\n\n| Skill | % |\n|--|--|\n| High Magic | 60% |\n| Willpower | 55% |\n",
    properties(...MAGE, "High Magic: 60"),
    "## Familiar\n**POW:** 6\n**INT:** 4\n\n## Characteristics\n**POW:** 18\n**INT:** 16\n**High Magic:** 60%\n",
    ...["Summoner", "Minion of Orcus", "Vex the Companion"].map(
      (title) => `# ${title}\nPOW: 18\nINT: 16\nHigh Magic: 60%\n`,
    ),
    "STR 9, INT 16, POW 18\n\n**Skills:** Evade 40%, High Magic 60%\n",
    `${properties(...MAGE)}## Skills\n- High Magic 60%\n`,
    `${properties(...MAGE)}## Experience rolls\n- High Magic: +3\n## Skills\n**High Magic skill:** 60\n`,
    `${properties(...MAGE)}## Allies\n### Burdock\n**High Magic:** 90%\n## Skills\n**High Magic:** 60%\n`,
    "# Pet, the hedge witch\n**POW:** 18\n**INT:** 16\n**High Magic:** 60%\n",
  ])("is theirs in %j", async (note) => {
    const { summary, problems } = await open("high-magic", note);
    expect(summary).toMatch(/High Magic 60%.*POW: 18/);
    expect(problems).toEqual([]);
  });

  test("under Spells is no level of theirs, though it may be their points", async () => {
    const note = "## Spells\n**Spell Points:** 4\n### Sleep\n**Level:** 1\n\n## Stats\n**Level:** 5\n";
    const { items } = await open("dungeon", note);
    expect([items("level"), items("spell-points")]).toEqual([["5"], ["4"]]);
  });

  test("gives the Hit Points now and the Spell Points when rested", async () => {
    const { summary } = await open("dungeon", "**Magic Skill:** 3\n**HP:** 9 / 12\n**Spell Points:** 1/4\n");
    expect(summary).toMatch(/9 HP.*: 4/);
  });

  test("that cannot be read is reported on its line, and stops no cast", async () => {
    const { problems, act } = await open("dungeon", `${properties(...DELVER)}**Level:** Novice\n`);
    expect(problems).toMatchObject([{ message: expect.stringContaining("Level is 'Novice'"), line: 5 }]);
    expect((await act("caster: Vex; spell: Sleep", [1])).outcome).toBe("clean");
  });

  test("that is given twice is reported, if the two differ", async () => {
    const { problems, items } = await open("high-magic", "**POW:** 18\n**INT:** 16\n\nINT: 16\nPOW: 15\n");
    expect(items("pow")).toEqual(["18"]);
    expect(problems).toMatchObject([{ message: expect.stringContaining("line 1 stands"), line: 5 }]);
  });
});

describe("bullets under Spells", () => {
  test("are offered, and forbid no other", async () => {
    const list =
      "## Spells\n- Control (4 MP)\n- Elemental Blast (Fire)\n  - Her favourite\n- Farsight - scouting\n";
    const { items, act } = await open("high-magic", properties(...MAGE) + list);
    expect(items("spells")).toEqual(["Control", "Elemental Blast (Fire)", "Farsight"]);
    expect((await act("caster: Vex; spell: Teleport", [20])).outcome).toBe("success");
  });

  test("are shown as not read, if none is a spell of the game", async () => {
    const { items, act } = await open("high-magic", `${properties(...MAGE)}## Spells\n- None yet\n`);
    expect(items("not-read")).toEqual([expect.stringContaining("Any spells under Spells")]);
    expect((await act("caster: Vex; spell: Farsight", [20])).outcome).toBe("success");
  });
});

test.each([
  "## Spells\n- Farsight. Her favourite\n- Teleport (3 MP) - to escape",
  "## Spells\n- Farsight\n### Learned in play\n- Teleport 2",
  "## Spells\n- Level 1: Farsight\n- Movement\n  - Teleport",
  "**Spells:** Farsight (her favourite), Teleport (level 2)",
])("High Magic's list is whole in %j", async (list) => {
  const { items } = await open("high-magic", properties(...MAGE) + list);
  expect(items("spells")).toEqual(["Farsight", "Teleport"]);
});

test("where any name will do, a level or a remark is no spell", async () => {
  const list = "## Spells\n- Level 1: Sleep, Light\n- Charm. Makes a friend\n  - Range 30 feet\n";
  const { items } = await open("dungeon", properties(...DELVER) + list);
  expect(items("spells")).toEqual(["Sleep", "Light", "Charm"]);
});

test.each([
  "## Experience\n- High Magic: +3",
  "## Goals\n- High Magic 90%",
  "## Mentor\n**High Magic:** 90%",
])("the skill is not theirs in %j", async (body) => {
  expect((await open("high-magic", properties(...MAGE) + body)).summary).toContain("High Magic 34%");
});

test.each([
  ["**POW:** 17\n**INT:** 16", true],
  ["# Vex, the hedge witch\nMagic Skill: 3\nSpell Points: 4", true],
  ["# Vexing news\n**POW:** 17\n**INT:** 16", false],
  ["The hag waits in the loft:\n\nSTR 12, INT 14, POW 16", false],
  ["- Mira\n  - HP: 9\n  - Spell Points: 2", false],
  ["Spell Points: 3\n## Spells", false],
  ["Level: 3\nHP: 9", false],
])("%j is a caster's note: %s", async (text, isTheirs) => {
  const { campaigns } = await table({});
  const note = { path: "Vex.md", text, properties: {} };
  expect(campaigns.games.some((game) => isCastersNote(note, game, campaigns.store))).toBe(isTheirs);
});
