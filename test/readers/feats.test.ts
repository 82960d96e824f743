import { describe, expect, test } from "vitest";
import { planIn } from "../../src/campaign/state/plan";
import { Fields } from "../../src/core/engine/fields";
import { openCampaign } from "../support/open-campaign";
import { factsOf, note, read, vault } from "./open-caster";

const SHEET = "Class: Wizard 5\nINT 16\nCON 14\n\n## Spells\n- Sleep\n- Web\n\n";

describe("War Caster", () => {
  test.each([
    ["## Feats\n- [[War Caster]]", true],
    ["**Feats:** Alert, Warcaster (Int +1)", true],
    ["## Features\n- **War Caster:** steady under fire", true],
    ["### Eldritch Mind\nSteady under fire.", true],
    ["## Feats\n- Level 4: War Caster", true],
    ["## Feats\n- Level 8: War Caster", false],
    ["## 8th level\n- War Caster", false],
    ["## Feats\n- [ ] War Caster", false],
    ["## Planned feats\n- War Caster", false],
    ["**War Caster:** No", false],
    ["## Feats\n- War Caster (planned)", false],
    ["## Feats\n- War Caster (at level 8)", false],
    ["## Feats\n- ~~War Caster~~", false],
    ["## Feats\n| Level | Feat |\n|-|-|\n| 4 | Alert |\n| 8 | War Caster |", false],
    ["## Feats\n- War Caster - next level", false],
    ["## Feats\n- War Caster (next ASI)", false],
    ["## Feats (next ASI at 8)\n- War Caster", true],
    ["## Feats (next level)\n- War Caster", false],
    ["## Feats to take\n- War Caster", false],
    ["## Feat ideas\n- War Caster", false],
    ["## Feats\n- War Caster - steady under fire", true],
    ["## Feats to consider\n- War Caster", false],
    ["## Allies\n- Brann: War Caster, grumpy", false],
    ["Next feat: War Caster", false],
    ["War Caster would suit her.", false],
  ])("is read from %j: %s", async (lines, isRead) => {
    expect((await read(SHEET + lines)).items("magic-war-caster")).toEqual(isRead ? ["true"] : []);
  });

  test.each([
    ["", "", "kept"],
    ["", "\nadvantage: no", "broken"],
    ["---\nmagic-war-caster: false\n---\n", "", "broken"],
  ])("keeps the better die, unless told otherwise: %j %j", async (properties, keys, outcome) => {
    const { campaign, cast } = await vault("Odo", `${properties}${SHEET}## Feats\n- War Caster`);
    await cast("spell: Web");
    const request = `action: concentration-save\ncaster: Odo\ndamage: 8${keys}`;
    const dice = outcome === "kept" ? [7, 8] : [7];
    expect((await campaign.cast(request, { note, dice })).outcome).toBe(outcome);
  });
});

describe("a feat's spell", () => {
  test.each([
    ["- Misty Step (Fey Touched)", ["Misty Step: 1, long rest"]],
    ["- **Shadow-Touched:** Invisibility, False Life", ["Invisibility, False Life: 1, long rest"]],
    ["### Magic Initiate (Cleric)\n- Light\n- Bless", ["Bless: 1, long rest"]],
    [
      "| Spell | Source | Time |\n|-|-|-|\n| Bless | Magic Initiate | 1A |\n| Grease | Class | 1A |",
      ["Bless: 1, long rest"],
    ],
    ["### Fey Touched\n+1 Int.\n\n**Spells**\n- Shield\n- Grease", []],
    ["### Magic Initiate (Cleric)\n- Bless\n- Grease", []],
    ["### Magic Initiate (Wizard)\n- Misty Step", []],
    ["- Bless (Fey Touched, 2/day)", ["Bless: 2, long rest"]],
    ["### Fey Touched\n- Bless\n\n**1st level:** Shield, Grease", ["Bless: 1, long rest"]],
    ["### Fey Touched and Domain spells\n- Bless\n- Bane", []],
    ["- Hunter's Mark (always prepared 2/long rest)", ["Hunter's Mark: 2, long rest"]],
    ["### Magic Initiate (Wizard)\n- Fireball", []],
    ["- Grease, and one more from Magic Initiate", []],
  ])("has one free cast: %j", async (lines, pools) => {
    expect((await read(SHEET + lines)).items("magic-pools")).toEqual(pools);
  });

  test("is asked for where a feat's heading has several that it could be", async () => {
    const { items } = await read(`${SHEET}### Magic Initiate\n- Bless\n- Grease`);
    expect(items("not-read")).toEqual([expect.stringContaining("Which spell under Magic Initiate is free")]);
  });

  test("takes its DC from the proficiency bonus that the sheet states", async () => {
    const sheet = `Spell save DC: 15\nProficiency bonus: +4\nWIS 12\n${SHEET}### Magic Initiate (Wisdom)\n- Bane`;
    expect(await factsOf(sheet, "Bane")).toContain("save DC 13");
  });
});

test.each([
  ["Web can be cast once per long rest without a slot.", 1],
  ["Web can be cast through her familiar, at twice the range, once per day.", 0],
])("a free cast that a sentence gives a listed spell is reported: %s", async (sentence, count) => {
  const { problems } = await read(`${SHEET}## Features\n- ${sentence}`);
  expect(problems).toEqual(Array(count).fill(expect.stringContaining("Web seems to have a free cast")));
});

test("a template's spell attack of 0 is no stated bonus", async () => {
  const { items, problems } = await read(`Spell attack: 0\n${SHEET}`);
  expect([items("spell-attack"), problems]).toEqual([[], []]);
});

test("a column of prepared spells is shown as not read", async () => {
  const table = "| Spell | Range | Prepared |\n|-|-|-|\n| Shield | Self | ✓ |\n| Grease | 60 feet | |";
  const { items } = await read(`Class: Wizard 5\nINT 16\n## Spells\n${table}`);
  expect(items("spells")).toEqual(["Shield", "Grease"]);
  expect(items("not-read")).toEqual([expect.stringContaining("which spells are prepared")]);
});

test("a monster's spell from another book is no way to pay for its others", async () => {
  const trait =
    "**Innate Spellcasting.** Odo casts with Charisma (spell save DC 13), with no material components.";
  const text = `**Challenge** 2\nCHA 16\n\n${trait}\n\n1/day each: fireball, marsh lash`;
  const { campaigns } = await openCampaign({ [note]: "", "Odo.md": text });
  const request = Fields.of({ caster: "Odo", spell: "Fireball" });
  const [{ options }] = planIn(await campaigns.snapshot(note, request), request).rows();
  expect(options.map(({ label }) => label)).toEqual(["Fireball", "Scroll", "Nothing"]);
});
