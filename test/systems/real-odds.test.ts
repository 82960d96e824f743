import { expect, test } from "vitest";
import { countOver, fractions, mostAlike, playBy, system } from "./table";

// Systems in the manner of published games. Each one's odds are counted here in another way than the plugin's.

const oddsOf = async (lines, keys = {}) => (await (await playBy(system(lines))).odds(keys)).outcome;
const times = (count, sides) => Array(count).fill(sides);

/** Adds one die at a time to a running tally, for pools too large to list. */
function tallyOver(sides, start, add, outcomeOf) {
  let tallies = new Map([[JSON.stringify(start), 1n]]);
  for (const most of sides) {
    const next = new Map();
    for (const [tally, ways] of tallies)
      for (let face = 1; face <= most; face++) {
        const key = JSON.stringify(add(JSON.parse(tally), face, most));
        next.set(key, (next.get(key) ?? 0n) + ways);
      }
    tallies = next;
  }
  const weights = {};
  for (const [tally, ways] of tallies) {
    const outcome = outcomeOf(JSON.parse(tally));
    weights[outcome] = (weights[outcome] ?? 0n) + ways;
  }
  return fractions(weights);
}

test.each([4, 10, 20])("%i d10 against an asked difficulty, where each 1 cancels a success", async (dice) => {
  const lines = `ask: dice = 1 to 20
ask: difficulty = 3 to 10
roll: pool = (dice)d10
let: hits = count(pool, difficulty, 10)
let: net = hits - count(pool, 1, 1)
if: hits = 0 and lowest(pool) = 1
  outcome: botch, bad
else if: net <= 0
  outcome: failure, odd`;
  expect(await oddsOf(lines, { dice, difficulty: 7 })).toEqual(
    tallyOver(
      times(dice, 10),
      [0, 0],
      ([hits, ones], face) => [hits + (face >= 7), ones + (face === 1)],
      ([hits, ones]) => (hits === 0 && ones > 0 ? "botch" : hits <= ones ? "failure" : "cast"),
    ),
  );
});

test("thirty d6 for hits and glitches, then twenty to resist the drain", async () => {
  const lines = `roll: pool = 30d6
let: hits = min(count(pool, 5, 6), 12)
roll: resist = 20d6
if: count(pool, 1, 1) * 2 > 30
  outcome: glitch, bad
else if: hits > count(resist, 5, 6) + 3
  outcome: drained, odd`;
  expect(await oddsOf(lines)).toEqual(
    tallyOver(
      times(50, 6),
      [0, 0, 0, 0],
      ([n, hits, ones, resisted], face) =>
        n < 30
          ? [n + 1, Math.min(12, hits + (face > 4)), ones + (face === 1), 0]
          : [n + 1, hits, ones > 15 ? 16 : 0, resisted + (face > 4)],
      ([, hits, ones, resisted]) => (ones > 15 ? "glitch" : hits > resisted + 3 ? "drained" : "cast"),
    ),
  );
});

test("twenty-five d10 where tens count twice", async () => {
  const lines = "roll: pool = 25d10\nif: count(pool, 7, 10) + count(pool, 10, 10) < 12\n  outcome: short";
  expect(await oddsOf(lines)).toEqual(
    tallyOver(
      times(25, 10),
      0,
      (hits, face) => hits + (face >= 7) + (face === 10),
      (hits) => (hits < 12 ? "short" : "cast"),
    ),
  );
});

test("twelve d10 whose widest set decides", async () => {
  const odds = await oddsOf("roll: pool = 12d10\nif: matches(pool) = 2\n  outcome: narrow");
  // With k pairs: the faces of the pairs, those of the single dice, and the orders.
  const factorial = (n) => (n ? BigInt(n) * factorial(n - 1) : 1n);
  const narrow = [2, 3, 4, 5, 6]
    .map(
      (k) =>
        (factorial(10) / factorial(k) / factorial(12 - 2 * k) / factorial(k - 2)) *
        (factorial(12) >> BigInt(k)),
    )
    .reduce((sum, ways) => sum + ways);
  expect(odds).toEqual(fractions({ narrow, cast: 10n ** 12n - narrow }));
});

test("a sum against a casting number, with curses for doubles and triples", async () => {
  const lines = `roll: pool = 5d10
if: highest(pool) = 1
  outcome: ruin, bad
else if: matches(pool) >= 3
  outcome: curse, bad
else if: pool < 24
  outcome: failed, odd`;
  expect(await oddsOf(lines)).toEqual(
    countOver(times(5, 10), (...faces) => {
      if (faces.every((face) => face === 1)) return "ruin";
      return mostAlike(faces) >= 3 ? "curse" : faces.reduce((a, b) => a + b) < 24 ? "failed" : "cast";
    }),
  );
});

test.each([0, 3])("the best of %i dice, or the worse of two for none", async (rating) => {
  const lines = `sheet: rating
roll: omen = d2
if: rating + omen = 1
  roll: pool = 2d6
  let: best = lowest(pool)
else:
  roll: pool = (rating + omen - 1)d6
  let: best = highest(pool)
if: best = 6 and count(pool, best, best) > 1
  outcome: critical, good
else if: best < 4 or matches(pool) = 4
  outcome: bad, bad`;
  expect(await oddsOf(lines, { rating })).toEqual(
    countOver([2, 6, 6, 6, 6], (omen, ...faces) => {
      const size = rating + omen - 1;
      const pool = faces.slice(0, size || 2);
      const best = size ? Math.max(...pool) : Math.min(...pool);
      if (pool.filter((face) => face === 6).length > 1 && best === 6) return "critical";
      return best < 4 || mostAlike(pool) === 4 ? "bad" : "cast";
    }),
  );
});

test("a trait die and a wild die that each roll again on their highest face", async () => {
  const ace = (name, sides) => `roll: ${name} = d${sides}
let: ${name}_total = ${name}
if: ${name} = ${sides}
  roll: again = d${sides}
  let: ${name}_total = ${name}_total + again`;
  const lines = `${ace("trait", 8)}\n${ace("wild", 6)}
if: trait = 1 and wild = 1
  outcome: backlash, bad
else if: max(trait_total, wild_total) >= 10
  outcome: raise, good`;
  expect(await oddsOf(lines)).toEqual(
    countOver([8, 8, 6, 6], (trait, a, wild, b) => {
      const best = Math.max(trait === 8 ? 8 + a : trait, wild === 6 ? 6 + b : wild);
      return best === 1 ? "backlash" : best >= 10 ? "raise" : "cast";
    }),
  );
});

test("three d100 at once: the cast, the resistance and the backlash", async () => {
  const lines = `roll: check = d100
roll: resist = d100
roll: backlash = d100
let: margin = (65 - check) / 10 - (40 - resist) / 10
if: check - check / 11 * 11 = 0 and backlash + margin > 60
  outcome: miscast, bad
else if: margin < 0
  outcome: resisted, odd`;
  expect(await oddsOf(lines)).toEqual(
    countOver([100, 100, 100], (check, resist, backlash) => {
      const margin = Math.floor((65 - check) / 10) - Math.floor((40 - resist) / 10);
      return check % 11 === 0 && backlash + margin > 60 ? "miscast" : margin < 0 ? "resisted" : "cast";
    }),
  );
});

test("three d20 against three scores, with points to make up the shortfall", async () => {
  const lines = `roll: a = d20
roll: b = d20
roll: c = d20
if: (a = 20) + (b = 20) + (c = 20) >= 2
  outcome: botch, bad
else if: max(0, a - 14) + max(0, b - 12) + max(0, c - 13) > 7
  outcome: failed, odd`;
  expect(await oddsOf(lines)).toEqual(
    countOver([20, 20, 20], (...faces) => {
      if (faces.filter((face) => face === 20).length > 1) return "botch";
      const short = faces.map((face, index) => Math.max(0, face - [14, 12, 13][index]));
      return short[0] + short[1] + short[2] > 7 ? "failed" : "cast";
    }),
  );
});

test("an action die against two challenge dice", async () => {
  const lines = `roll: action = d6
roll: challenge = 2d10
let: beaten = count(challenge, 1, action + 1)
if: beaten = 0 and matches(challenge) = 2
  outcome: twist, bad
else if: beaten < 2
  outcome: weak, odd`;
  expect(await oddsOf(lines)).toEqual(
    countOver([6, 10, 10], (action, a, b) =>
      a === b && action + 2 <= a ? "twist" : action + 2 > Math.max(a, b) ? "cast" : "weak",
    ),
  );
});

test("a pool that is rolled first, against a number that is rolled after it", async () => {
  const lines = "roll: pool = 4d6\nroll: ward = d6\nif: count(pool, ward, 6) < 2\n  outcome: warded";
  expect(await oddsOf(lines)).toEqual(
    countOver(times(5, 6), (ward, ...pool) =>
      pool.filter((face) => face >= ward).length < 2 ? "warded" : "cast",
    ),
  );
});

test("a pool whose misses are rolled again, and whose sixes add dice", async () => {
  const lines = `roll: pool = 10d6
roll: again = (count(pool, 2, 5))d6
roll: extra = (count(pool, 6, 6))d6
if: count(pool, 6, 6) + count(again, 6, 6) + count(extra, 6, 6) < 3
  outcome: weak, odd`;
  // Each die has one more after it, unless it shows 1.
  expect(await oddsOf(lines)).toEqual(
    tallyOver(
      times(10, 36),
      0,
      (sixes, pair) => sixes + (pair > 30) + (pair > 6 && pair % 6 === 0),
      (sixes) => (sixes < 3 ? "weak" : "cast"),
    ),
  );
});

test("a die that is rolled under one condition, and read under the same", async () => {
  const lines = `ask: tier = 1 to 3
if: tier = 1
  let: cost = 2
else if: tier = 2
  let: cost = 3
else if: tier = 3
  let: cost = 5
roll: check = d20
if: check <= cost
  roll: severity = 2d6
roll: luck = d4
if: check <= cost and matches(severity) + luck > 3
  outcome: mishap, bad`;
  expect(await oddsOf(lines, { tier: 3 })).toEqual(
    countOver([20, 6, 6, 4], (check, a, b, luck) =>
      check <= 5 && (a === b ? 2 : 1) + luck > 3 ? "mishap" : "cast",
    ),
  );
});
