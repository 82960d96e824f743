import { describe, expect, test } from "vitest";
import { settlementsOf } from "../../src/campaign/reports/settlements";
import { planIn } from "../../src/campaign/state/plan";
import { readRequest } from "../../src/markdown/request";
import { table } from "../players/table";
import { properties } from "../support/notes";

const ADEPT = `Challenge 6

**Spellcasting.** The adept casts one of these spells, using Intelligence as the spellcasting ability (spell save DC 14):

At will: Light
2/day each: Fireball
1/day each: Cloudkill

**Warding (3/Day).** The adept casts Counterspell or Shield in response to the spell's trigger.
`;

async function duel(mira, rules = "none") {
  const played = await table({
    "Camp.md": properties("magic-campaign: true", `magic-rules: ${rules}`, "magic-edition: 2024"),
    "Mira.md": mira,
    "Adept.md": ADEPT,
  });
  return {
    ...played,
    async buttons() {
      const now = await played.snapshot();
      return settlementsOf(now.entries.at(-1), now);
    },
    async plan(text) {
      const request = readRequest(text.replaceAll("; ", "\n"));
      return planIn(await played.snapshot(request), request);
    },
  };
}
const WIZARD = properties("class: Wizard 17", "int: 20");

test.each([
  [properties("class: Cleric 5 / Wizard 5", "int: 14", "wis: 20", "spellcasting-ability: wis"), "slot", 14],
  [properties("class: Cleric 5 / Wizard 5", "int: 14", "wis: 20"), "slot", 14],
  [WIZARD, "slot", 19],
  [WIZARD, "scroll", 15],
  [WIZARD, "scroll; slot: 9", 19],
  [WIZARD, "scroll; save-dc: 12", 12],
])("the Counter button has the preview's DC: %j pays by %s", async (sheet, pay, saveDc) => {
  const { act, plan, buttons } = await duel(sheet);
  const request = `caster: Mira; spell: Counterspell; pay: ${pay}`;
  await act("caster: Adept; spell: Fireball");
  expect((await plan(request)).spell.facts()).toContain(`save DC ${saveDc}`);
  await act(request);
  expect((await buttons())[0].hint).toBe(`if it fails a Con save, DC ${saveDc}`);
});

test("a scroll has its own attack bonus, and is found in stock under any name of its spell", async () => {
  const { act, plan, campaign } = await duel(WIZARD);
  const request = "caster: Mira; spell: Acid Arrow; pay: scroll";
  await campaign.stock("Mira", "Scroll of Melf's Acid Arrow", 2, { note: "Session.md" });
  expect((await plan(request)).spell.facts()).toContain("attack +5");
  await act(request);
  expect(Object.values((await campaign.state()).casters.Mira.components)).toEqual([1]);
});

describe("dispelling", () => {
  test.each([
    ["Mage Armor", 1],
    ["Mage Armor, Mage Armor", 0],
  ])("'%s' leaves %i of two castings", async (ends, left) => {
    const { act, campaign } = await duel(WIZARD);
    await act("caster: Mira; spell: Mage Armor");
    await act("caster: Mira; spell: Mage Armor");
    await act(`caster: Mira; spell: Dispel Magic; ends: ${ends}`);
    expect((await campaign.state()).effects).toHaveLength(left);
  });

  test("does not offer again a spell that held", async () => {
    const { act, buttons } = await duel(WIZARD);
    await act("caster: Adept; spell: Cloudkill");
    await act("caster: Mira; spell: Dispel Magic; ends: Cloudkill", [2]);
    expect((await buttons()).map(({ label }) => label)).toEqual(["Countered"]);
  });
});

test("a miscast swaps a creature's reaction for a spell that it has by the day", async () => {
  const { act } = await duel(WIZARD, "dangerous");
  const { markdown } = await act("caster: Adept; spell: Counterspell; modifier: 3", [5, 2]);
  expect(markdown).toContain("Fireball goes off instead");
});

test("a conversion names the kind of slot that it takes", async () => {
  const { act, plan } = await duel(properties("class: Warlock 3 / Sorcerer 5", "cha: 18"));
  await act("caster: Mira; action: create-slot; slot: 1");
  const request = "caster: Mira; action: convert-slot; slot: 2";
  expect((await plan(request)).summary).toContain("turns a pact slot into 2");
  expect((await plan(`${request}; pact: no`)).summary).toContain("turns a level 2 slot into 2");
});

test("a Constitution save under its own label counts among the saving throws too", async () => {
  const saves = "**saving throws**\n\n| | | |\n|-|-|-|\n| | Constitution Saving Throw | +5 |\n";
  const { act, plan } = await duel(properties("class: Wizard 9", "int: 18", "con: 18") + saves);
  await act("caster: Mira; spell: Haste");
  expect((await plan("caster: Mira; action: concentration-save; damage: 10")).present["con-save"]).toBe("5");
});
