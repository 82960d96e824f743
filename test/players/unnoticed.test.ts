import { expect, test } from "vitest";
import { begun, grid, system, withTable } from "../readers/own-table";

const TABLES = [
  "## Near",
  grid(
    "d2 | Effect | Lasts | Next",
    "1 | Something stirs. | | [[#Far]]",
    "2 | Afar, `dice: [[#Far]]` | 1 day |",
  ),
  "## Far",
  grid("d1 | Effect | Lasts | Rule", "1 | A book goes blank. | Blank book (place): permanently | unnoticed"),
].join("\n");
const MISSILE = "caster: Mira; spell: Magic Missile";

test("an unnoticed row on a linked table hides the phenomenon", async () => {
  const rulings = { "magic-rules": "weird", "magic-table-minor-phenomenon": "[[T#Near]]" };
  const { play, shown } = await withTable(TABLES, rulings);
  expect(begun(await play(MISSILE, [1, 1, 1]))).toEqual(["Blank book permanently"]);
  expect(await shown()).not.toMatch(/blank/i);
});

test.each([
  ["[[T#Far]]", [1]],
  ["[[T#Near]]", [1, 1]],
  ["[[T#Near]]", [2, 1]],
])("it is hidden, with its effect, in a roll on %s of %j", async (link, dice) => {
  const { roll, shown } = await withTable(TABLES);
  expect(begun(await roll(dice, "", link))).toContain("Blank book permanently");
  expect(await shown()).not.toMatch(/blank/i);
});

test("under a house rule it is for the GM, who is told of its effect", async () => {
  const rulings = { "magic-rules": "none", "magic-table-minor-phenomenon": "[[T#Far]]" };
  const { play, shown } = await withTable(TABLES, rulings, { "Rule.md": system("table: minor-phenomenon") });
  expect(await play(`${MISSILE}; house-rules: [[Rule]]`, [1])).toContain(
    "For the GM: A book goes blank. (Not begun, since the players would see it: Blank book, permanently.)",
  );
  expect(await shown()).not.toMatch(/blank/i);
});
