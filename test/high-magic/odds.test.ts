import { expect, test } from "vitest";
import { Contest, skillOf } from "../../src/games/high-magic/checks";
import { formatFraction, fraction, times, type Fraction } from "../../src/core/procedure/fraction";
import odds from "../cases/odds.json";
import { bruteForce, moved } from "../dungeon/brute-force";
import { openCampaign } from "../support/open-campaign";
import { notesFor } from "./table";

const BLAST = "game: high-magic\nspell: Elemental Blast (Fire)";
const parse = (text: string): Fraction => [BigInt(text.split("/")[0]), BigInt(text.split("/")[1] ?? 1)];
const product = (a: string, b: string) => formatFraction(times(parse(a), parse(b)));
const oddsFor = async (request: string, rulings = {}) => {
  const { campaign } = await openCampaign(notesFor({}, rulings));
  await campaign.advance("1 round", { note: "Session.md" });
  return campaign.odds(request);
};

test.each(odds.high_magic)("skill $skill, $grade, $method", async (expected) => {
  const { skill, grade, method, critical, success, failure, fumble } = expected;
  const request = `${BLAST}\nskill: ${skill}\ngrade: ${grade}`;
  const rulings = { "magic-grades": method };
  expect((await oddsFor(request, rulings)).outcome).toEqual({ critical, success, failure, fumble });
  const mean = await bruteForce(request, { notes: notesFor({}, rulings), fixed: { casting: 97 } });
  expect(mean(({ lines }) => Number(/(\d+): d100/.exec(lines[0].working)[1]))).toBe(
    `${expected.effective_skill}`,
  );
});

test.each(odds.high_magic_fumble_edge)("the fumble's edge at $skill", async ({ skill, ...outcome }) => {
  expect((await oddsFor(`${BLAST}\nskill: ${skill}`)).outcome).toEqual(outcome);
});

test.each(odds.opposed)("$a opposed by $b", async ({ a, b, a_wins, b_wins, tie, both_fail }) => {
  const [own, other] = [skillOf("A", a), skillOf("B", b)];
  const contest = new Contest(own, other);
  const ways = { own: 0n, other: 0n, tie: 0n, neither: 0n };
  for (let first = 1; first <= 100; first++) {
    for (let second = 1; second <= 100; second++)
      ways[contest.winner(first, second) ?? (contest.rank(own, first) ? "tie" : "neither")]++;
  }
  const chances = Object.values(ways).map((each) => formatFraction(fraction(each, 10_000n)));
  expect(chances).toEqual([a_wins, b_wins, tie, both_fail]);

  // With a bonus that large, the Dispel itself is cast on 95 faces of 100.
  const { resistance } = await oddsFor(`spell: Dispel\nskill: ${a}\nresist: ${b}\nbonus: 100`);
  expect(resistance["takes effect"]).toBe(product("19/20", a_wins));
});

test.each(odds.resisted)("$caster resisted by $target", async (expected) => {
  const { resistance } = await oddsFor(`${BLAST}\nskill: ${expected.caster}\nresist: ${expected.target}`);
  expect(resistance).toEqual({
    "cast fails": expected.cast_fails,
    resisted: expected.resisted,
    "takes effect": expected.takes_effect,
  });
});

test.each(odds.pow_gain)("gaining POW at skill $skill and POW $pow", async (expected) => {
  const request = `caster: Sorrel\nspell: Vision of the Past\nskill: ${expected.skill}`;
  const { critical } = (await oddsFor(request)).outcome;
  const mean = await bruteForce(request, { notes: notesFor({ pow: expected.pow }), fixed: { casting: 1 } });
  const gains = mean((report) => moved(report, "POW") > 0);
  expect(gains).toBe(expected.gain_given_critical);
  expect(product(critical, gains)).toBe(expected.gain_per_cast);
  expect(
    product(
      critical,
      mean((report) => moved(report, "POW")),
    ),
  ).toBe(expected.expected_pow_per_cast);
});

test.each(odds.mp_cost)("the cost at skill $skill, $mp_per_level × $level", async (expected) => {
  const spell = { 2: "Mindspeech", 3: "Farsight", 4: "Vision of the Past" }[expected.mp_per_level];
  const request = `caster: Sorrel\nspell: ${spell}\nskill: ${expected.skill}\nlevel: ${expected.level}`;
  const fixed = { "pow.own": 100, "pow.other": 100, "high-magic-fumble": 1 };
  const cost = async (basis: string) => {
    const notes = notesFor({ pow: 100 }, { "magic-fumble-cost": basis });
    return (await bruteForce(request, { notes, fixed }))((report) => -moved(report, "magic point"));
  };
  expect(await cost("level")).toBe(expected.expected_mp);
  expect(await cost("full cost")).toBe(expected.expected_mp_if_fumble_multiplies_cost);
});
