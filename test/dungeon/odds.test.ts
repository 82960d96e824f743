import { expect, test } from "vitest";
import { lineText, type Report } from "../../src/core/engine/report";
import odds from "../cases/odds.json";
import { openCampaign } from "../support/open-campaign";
import { bruteForce, moved } from "./brute-force";

const notes = { "Wick.md": "---\nmagic-game: dungeon\nspell-points: 3\n---\n" };
const ROWS = {
  "2": "Out of control",
  "3": "Inverted",
  "4": "Weakened",
  "5": "Fizzled",
  "6-8": "Slipping away",
  "9": "Fed by the land",
  "10": "Swollen",
  "11": "Echoed",
  "12": "Awakened",
};
const says = (words: string) => (report: Report) =>
  report.lines.some((line) => lineText(line).includes(words));

test("the rows of the 2d6 table", async () => {
  const fixed = { bargain: "no", ability: "Horns" };
  const mean = await bruteForce("caster: Wick\nskill: 0\ncaster-level: 1", { notes, fixed });
  for (const { row, p } of odds.dungeon_2d6) expect(mean(says(ROWS[row])), row).toBe(p);
});

test.each(odds.dungeon)("$x_in_6 in 6 at level $level, paying: $pays_hp", async (expected) => {
  const request = `caster: Wick\nskill: ${expected.x_in_6}\ncaster-level: ${expected.level}`;
  const { campaign } = await openCampaign(notes);
  expect((await campaign.odds(request)).outcome.clean).toBe(expected.check_passed);

  const fixed = { bargain: expected.pays_hp ? "yes" : "no", ability: "Horns" };
  const mean = await bruteForce(request, { notes, fixed });
  for (const [row, words] of Object.entries(ROWS))
    expect(mean(says(words)), row).toBe(expected[`row_${row}`]);
  expect(mean(({ tone }) => tone !== "bad")).toBe(expected.spell_cast);
  expect(mean(({ changes }) => changes.some((each) => each.name === "Exhausted"))).toBe(expected.exhausted);
  expect(mean((report) => -moved(report, "spell point"))).toBe(expected.expected_sp);
  expect(mean(({ lines }) => Number(/\((\d+)\) damage/.exec(lines.map(lineText).join())?.[1] ?? 0))).toBe(
    expected.expected_self_damage,
  );
});
