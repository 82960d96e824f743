import { expect, test } from "vitest";
import { withSecretKey } from "../../src/campaign/players/unseen";
import { readRequest } from "../../src/markdown/request";
import { properties } from "../support/notes";
import { HEDGE_WITCHES, table } from "./table";

test.each([
  ["high-magic", "pow: 16; int: 16", "spell: Farsight", [100, 1, 8], "POW 15 + INT 16"],
  ["high-magic", "pow: 18; int: 16", "spell: Fire Blast; level: 7", [100, 3, 1], "only 18 Magic Points"],
  ["high-magic", "pow: 18; int: 17", "action: learn; spell: Farsight", [], "learns Farsight"],
  ["dungeon", "magic-skill: 3; level: 1; hp: 5", "spell: Sleep", [6, 2, 6], "From 5 HP"],
  ["5e", "class: Wizard 9; int: 16", "spell: Stoneskin; rules: none", [], "none was in stock"],
  [
    "5e",
    "class: Cleric 5; wis: 16; spells: [Bless]",
    "spell: Revivify; rules: rare, free; free: yes; no-materials: allow",
    [20],
    "has no materials",
  ],
  ["5e", "class: Wizard 9; int: 16", "action: research; spell: Stoneskin; arcana: 6", [20], "Diamond dust"],
  ["5e", "class: Wizard 9; int: 16", "action: add-effect; effect: Rage; lasts: 3 hours", [], "3 hours"],
])("%s: of an enemy with %s, after %s, only the GM is told", async (game, sheet, keys, dice, words) => {
  const { act, shown } = await table({
    "Camp.md": properties("magic-campaign: true", `magic-game: ${game}`),
    "Vex.md": properties(...sheet.split("; "), "magic-npc: true"),
  });
  expect((await act(`caster: Vex; ${keys}`, dice)).markdown).toContain(words);
  expect(await shown()).not.toContain(words);
});

const PARTY = {
  "Camp.md": properties(
    "magic-campaign: true",
    "magic-rules: free",
    'magic-start: "05:55"',
    'magic-party: ["[[Mira]]"]',
  ),
  "Mira.md": properties("class: Wizard 5", "int: 16", "spells: [Detect Magic]"),
  "Vex.md": properties("class: Wizard 9", "int: 18", "magic-npc: true"),
};

test.each(["Vex", "Grim; npc: yes"])(
  "the wand of %s recharges unseen in a player's ritual",
  async (caster) => {
    const { act, shown } = await table(PARTY);
    await act(`action: add-pool; caster: ${caster}; resource: Bone Wand; holds: 7, regains 1d6 at dawn`);
    await act(`action: spend; caster: ${caster}; resource: Bone Wand; count: 3`);
    expect((await act("caster: Mira; spell: Detect Magic; ritual: yes", [2])).markdown).toContain(
      "so 6 of 7",
    );
    expect(await shown()).not.toContain("Bone Wand");
  },
);

test("an enemy's spell is extended by no time that the players are told", async () => {
  const { act, campaign } = await table(PARTY);
  await act("caster: Vex; spell: Mage Armor");
  await act("action: extend-effect; caster: Vex; effect: Mage Armor; span: 2 hours");
  expect(await campaign.recap({ players: true })).toContain("Mage Armor lasts longer");
});

test.each(["checkpoint", "end-scene"])(
  "an enemy who was only lined up is still unseen after %s",
  async (action) => {
    const { act, snapshot } = await table(PARTY);
    await act("action: join; caster: Vex");
    await act(`action: ${action}`);
    const request = readRequest("action: add-effect\ncaster: Vex");
    expect(withSecretKey(request, await snapshot(request)).text("secret")).toBe("yes");
  },
);

test("an enemy's cast is on the screen, though a house system tells no story of it", async () => {
  const { act, screen } = await table(HEDGE_WITCHES);
  await act("caster: Vexmoor; npc: yes; spell: Sleep", [9]);
  expect((await screen()).result).toMatchObject({ title: "Vexmoor casts Sleep", rolls: [] });
});

test("one caster's materials do not tell the players what another has yet to research", async () => {
  const party = PARTY["Camp.md"].replace('"[[Mira]]"', '"[[Mira]]", "[[Tom]]"');
  const { act, shown } = await table({
    ...PARTY,
    "Camp.md": party,
    "Tom.md": properties("class: Druid 9", "spells: [Stoneskin]"),
  });
  await act("action: stock; caster: Mira; item: Stoneskin; count: 1");
  expect(await shown()).toContain("Diamond dust");
  await act("action: copy-scroll; caster: Mira; spell: Stoneskin");
  expect(await shown()).not.toContain("Diamond dust");
});
