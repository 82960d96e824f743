import { expect, test } from "vitest";
import { read } from "./open-caster";

const scores = (row: string) => `| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n|${row}|\n`;
const OWN = scores("10|12|14|10|16|8");
const BEAR = `## Brown Bear\n**Challenge** 1\n\n${scores("19|10|16|2|13|7")}`;
const SHEET = `# Odo\n**Class:** Druid 5\n\n${OWN}`;
const SPELLS = "**Spell save DC:** 15\n- Entangle\n- Moonbeam\n";

test.each([
  ["a summary of their own scores", `## At a Glance\n${OWN}\n## Spells\n${SPELLS}`],
  ["a beast's stat block", `${BEAR}\n## Spells\n${SPELLS}`],
])("a sheet goes on after %s", async (_, rest) => {
  const { items } = await read(`${SHEET}\n${rest}`);
  expect([items("wis"), items("spell-dc"), items("spells")]).toEqual([
    ["16"],
    ["15"],
    ["Entangle", "Moonbeam"],
  ]);
});

test.each([
  ["under its heading", `${BEAR}\n### Spells\n${SPELLS}`],
  [
    "in its block",
    "```statblock\nname: Acolyte\nstats: [10, 10, 10, 10, 14, 11]\nspells:\n  - Cantrips: light, guidance\n  - 1st level (3 slots): bless\n```",
  ],
  ["in a plan", `## At level 9\n${OWN}\n${SPELLS}`],
  ["as its trait", `${BEAR}\n## Spellcasting\n${SPELLS}`],
])("the spells beside a second set of scores are not theirs %s", async (_, rest) => {
  const { items } = await read(`${SHEET}\n${rest}`);
  expect([items("spell-dc"), items("spells")]).toEqual([[], []]);
});
