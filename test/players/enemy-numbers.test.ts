import { expect, test } from "vitest";
import { properties } from "../support/notes";
import { table } from "./table";

test.each([
  ["high-magic", "pow: 16; int: 16", "spell: Farsight", [100, 1, 8], "POW 15 + INT 16"],
  ["high-magic", "pow: 18; int: 16", "spell: Fire Blast; level: 7", [100, 3, 1], "only 18 Magic Points"],
  ["high-magic", "pow: 18; int: 17", "action: learn; spell: Farsight", [], "learns Farsight"],
  ["dungeon", "magic-skill: 3; level: 1; hp: 5", "spell: Sleep", [6, 2, 6], "From 5 HP"],
  ["5e", "class: Wizard 9; int: 16", "spell: Stoneskin; rules: none", [], "none was in stock"],
])("%s: of an enemy with %s, after %s, only the GM is told", async (game, sheet, keys, dice, words) => {
  const { act, shown } = await table({
    "Camp.md": properties("magic-campaign: true", `magic-game: ${game}`),
    "Vex.md": properties(...sheet.split("; "), "magic-npc: true"),
  });
  expect((await act(`caster: Vex; ${keys}`, dice)).markdown).toContain(words);
  expect(await shown()).not.toContain(words);
});
