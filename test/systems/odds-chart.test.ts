import { expect, test } from "vitest";
import { chancesOf } from "../../src/campaign/reports/chances";
import { compareOdds } from "../../src/campaign/reports/odds-chart";
import { readRequest } from "../../src/markdown/request";
import { sheet } from "../campaign/vault";
import { playBy, system } from "./table";

const TIERS = system("ask: tier = 1 to 3\nroll: check = d4\nif: check > tier\n  outcome: won, good");

async function compare(body, before = async () => {}) {
  const table = await playBy(TIERS, {
    rulings: {},
    wren: { class: "Wizard", level: 2, int: 16 },
    others: { "Odo.md": sheet({ class: "Cleric", level: 5, wis: 10 }) },
  });
  await before(table);
  const block = readRequest(body);
  const snapshot = await (await table.campaigns.of("Camp.md")).snapshot(block);
  return compareOdds(block, snapshot, (plan) => chancesOf(table.campaigns, plan));
}
const across = ({ chart }, outcome, facet = 0) =>
  Object.fromEntries(
    chart.columns.map(({ value, facets }) => [
      value,
      facets[facet].chances.find((each) => each.value === outcome)?.exact,
    ]),
  );

test("each of the party is charted across the levels that they can cast", async () => {
  const [odo, wren] = await compare("");
  expect([odo.caster, wren.caster]).toEqual(["Odo", "Wren"]);
  // Odo has +3 against 10 + the level. A cantrip is not tested.
  expect(across(odo.sides[0], "clean")).toEqual({ 0: "1", 1: "13/20", 2: "3/5", 3: "11/20" });
});

test("a day's risks are those of one spell from each slot, whatever has been spent", async () => {
  const [{ sides }] = await compare("caster: Wren", ({ cast }) => cast({}, [20, 10]));
  // Three 1st-level slots at +5 against DC 11: a 1 discharges, and 2 to 5 miscast, one in ten of those as a discharge.
  const atLeastOne = (percent) => Math.round(1000 * (1 - (1 - percent / 100) ** 3)) / 10;
  expect(sides[0].chart.day.risks.map(({ percent }) => percent)).toEqual([18, 7, 9.3].map(atLeastOne));
  expect(sides[0].chart.day.assumes).toContain("3 of 1st level");
});

test("other rules stand beside the campaign's", async () => {
  const [{ sides }] = await compare("caster: Wren\nversus: rules: none");
  expect(sides.map((side) => [side.rules, across(side, "clean")[1]])).toEqual([
    ["5e", "3/4"],
    ["5e · rules: none", "1"],
  ]);
});

test("another game is charted across its own number", async () => {
  const [{ sides }] = await compare("caster: Wren\nrules: dangerous\nversus: [[Rules]]");
  expect(across(sides[1], "won")).toEqual({ 1: "3/4", 2: "1/2", 3: "1/4" });
});

test("High Magic is charted with no spell named", async () => {
  const [{ sides }] = await compare("caster: Wren\ngame: high-magic\nskill: 60");
  // 07 to 60 succeed, and 01 to 06 are critical.
  expect(across(sides[0], "success")[1]).toBe("27/50");
});

test("any number of the cast can be varied, and a misspelt one is named", async () => {
  const [{ sides }] = await compare("caster: Wren\nspell: Shield\nacross: bonus -1 to 1");
  expect(across(sides[0], "clean")).toEqual({ "-1": "7/10", 0: "3/4", 1: "4/5" });
  expect((await compare("across: bonsu"))[0].sides[0].chart.message).toContain("Did you mean bonus?");
});

test("a house rule with one outcome has no chart", async () => {
  const [{ sides }] = await compare(
    "caster: Wren\nrules: none\nhouse-rules: [[Rules]], [[Toll]]",
    ({ notes }) => notes.set("Toll.md", system("track: toll = 0\ngain: toll")),
  );
  expect(sides[0].chart.columns[0].facets.map(({ name }) => name)).toEqual(["outcome", "Rules"]);
});

test.each([
  ["caster: Wren\nacross: teir", 3, "Did you mean tier?"],
  ["caster: Wren\nteir: 2", 3, "no key 'teir'"],
  ["caster: Wren\nversus: tier: 1; teir: 2", 3, "no key 'teir'"],
  ["caster: Wren\nversus: [[Gone]]", 3, "[[Gone]] leads to no note"],
])("Check campaign lists a mistake in an odds block: %#", async (body, line, message) => {
  const blocks = ["across: tier", body].map((each) => `\`\`\`magic-odds\n${each}\n\`\`\``);
  const { campaign } = await playBy(TIERS, { others: { "Good.md": blocks[0], "Odds.md": blocks[1] } });
  const problems = (await campaign.check()).map((each) => ({ ...each, message: each.message.toLowerCase() }));
  expect(problems).toEqual([
    { path: "Odds.md", line, message: expect.stringContaining(message.toLowerCase()) },
  ]);
});
