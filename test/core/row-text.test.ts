import { expect, it } from "vitest";
import { dictated, run } from "../../src/core/procedure/run";
import { rollText } from "../../src/core/tables/row-text";

const rolled = (text, values = {}) =>
  run(
    rollText("row", "Row", text, values),
    dictated([], [], () => 3),
  ).result.text;

// Every roll shows 3.
it.each([
  ["Take 1d6 damage.", "Take 1d6 (3) damage."],
  ["d4 newts and 2D6 frogs", "d4 (3) newts and 2D6 (3) frogs"],
  ["1d4+1 darts", "1d4 (3)+1 = 4 darts"],
  ["1d6 - 1 days", "1d6 (3) - 1 = 2 days"],
  ["1d6−1, or 1d6–2", "1d6 (3)−1 = 2, or 1d6 (3)–2 = 1"],
  ["2d6 + 1d4 + 2 fire", "2d6 (3) + 1d4 (3) + 2 = 8 fire"],
  ["1d10 × 10 feet", "1d10 (3) × 10 = 30 feet"],
  ["1d4x10 feet", "1d4 (3)x10 = 30 feet"],
  ["1d6*100 gp", "1d6 (3)*100 = 300 gp"],
  ["1d10 x 2,500 gp", "1d10 (3) x 2,500 = 7500 gp"],
  ["1d4 × 10 + 5 feet", "1d4 (3) × 10 + 5 = 35 feet"],
  ["2d6gp and 1d4ft", "2d6 (3)gp and 1d4 (3)ft"],
  ["d% of it, or 1d100%", "d% (3) of it, or 1d100 (3)%"],
  ["1d10,000 ants, 1d1,000 bees", "1d10,000 (3) ants, 1d1,000 (3) bees"],
  ["a 1d6-foot pit", "a 1d6 (3)-foot pit"],
  ["**1d6** rounds", "**1d6 (3)** rounds"],
  ["7 (2d6) damage", "7 (2d6 (3)) damage"],
  ["(1d4+1) × 10 feet", "(1d4 (3)+1 = 4) × 10 feet"],
  // Where a total could mislead, the GM adds up.
  ["2 × 1d6 + 1", "2 × 1d6 (3) + 1"],
  ["10 + 1d4 × 5 feet", "10 + 1d4 (3) × 5 feet"],
  ["1d4 + 1 × 10", "1d4 (3) + 1 × 10"],
  ["1d6 × 1.5 miles", "1d6 (3) × 1.5 miles"],
  ["1d8+1/level", "1d8 (3)+1/level"],
  ["1d8 + 1 per level", "1d8 (3) + 1 per level"],
  ["1d6 + 1/2 level", "1d6 (3) + 1/2 level"],
  ["1d4 × 1d6 rats", "1d4 (3) × 1d6 (3) rats"],
])("%s", (text, wanted) => {
  expect(rolled(text)).toBe(wanted);
});

it.each([
  "See [[d6 Mishaps]]",
  "[it](d6.md)",
  "https://example.com/d20",
  "D&D in 3D, 2nd ed4",
  "Wand20, d20srd",
  "0d6 or d0",
])("rolls nothing in '%s'", (text) => {
  expect(rolled(text)).toBe(text);
});

it("fills in the values that it knows, and leaves the others as words", () => {
  const row = "1d10 × {spell level} fire and {spell level}d2 cold ({save DC})";
  expect(rolled(row, { "spell level": 2, "save DC": 14 })).toBe(
    "1d10 (3) × 2 = 6 fire and 2d2 (3) cold (DC 14)",
  );
  expect(rolled(row)).toBe("1d10 (3) × spell level fire and one 2-sided die per spell level cold (save DC)");
});
