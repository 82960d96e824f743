import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { planIn } from "../../src/campaign/state/plan";
import { d, formatDice, highest, lowest, parseDice } from "../../src/core/dice/notation";
import { seededRoller } from "../../src/core/dice/seeded";
import { waysToRoll } from "../../src/core/dice/ways";
import { percentOf } from "../../src/core/procedure/fraction";
import { oddsOf } from "../../src/core/procedure/odds";
import { readRequest } from "../../src/markdown/request";
import { vault } from "../campaign/vault";

const dice = fc.array(
  fc.record({ count: fc.integer({ min: 1, max: 2 }), sides: fc.integer({ min: 1, max: 8 }) }),
  {
    minLength: 1,
    maxLength: 2,
  },
);

/** The total of every way that the dice can fall. */
function throwsOf(pool) {
  return pool
    .flatMap(({ count, sides }) => Array(count).fill(sides))
    .reduce(
      (totals, sides) => totals.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1)),
      [0],
    );
}

describe("dice", () => {
  it("read back as written, and fall in as many ways as counting shows", () => {
    const law = fc.property(dice, (pool) => {
      expect(parseDice(formatDice(pool))).toEqual(pool);
      const counts = Array(highest(pool) - lowest(pool) + 1).fill(0n);
      for (const total of throwsOf(pool)) counts[total - lowest(pool)]++;
      expect(waysToRoll(pool)).toEqual(counts);
    });
    fc.assert(law, { seed: 1 });
  });

  it("are the same for the same seed, and differ for another", () => {
    const twenty = (seed) => Array(20).fill(d(20)).map(seededRoller(seed));
    const law = fc.property(fc.string(), (seed) => {
      expect(twenty(seed)).toEqual(twenty(seed));
      expect(twenty(seed)).not.toEqual(twenty(`${seed}1`));
    });
    fc.assert(law, { seed: 1, examples: [["1"]] });
  });

  it("show every face and no other", () => {
    expect(new Set(Array(600).fill(d(6)).map(seededRoller("faces")))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });
});

describe("odds", () => {
  /** Tries every total of every roll that is not opaque, with no use of `alike` or `converge`. */
  function bruteForce(start, answers = [], chance = 1, sums = {}) {
    const procedure = start();
    let { value: step } = procedure.next();
    for (const answer of answers) step = procedure.next(answer).value;
    while (step.kind !== "settle" && (step.kind !== "roll" || step.opaque)) {
      // The highest total, where the real odds assume the lowest: an opaque roll must not matter.
      answers = [...answers, step.dice ? highest(step.dice) : step.options?.[0].value];
      step = procedure.next(answers.at(-1)).value;
    }
    if (step.kind === "settle") {
      for (const key of Object.entries(step.facets).map((pair) => pair.join()))
        sums[key] = (sums[key] ?? 0) + chance;
    } else {
      const totals = throwsOf(step.dice);
      for (const total of totals) bruteForce(start, [...answers, total], chance / totals.length, sums);
    }
    return sums;
  }

  const between = (min, max) => fc.integer({ min, max });
  const REQUESTS = {
    "5e": fc.record({
      spell: fc.constantFrom("Light", "Shield", "Fireball", "Teleport"),
      rules: fc.constantFrom("none", "weird", "dangerous", "weird, dangerous"),
      modifier: between(-3, 9),
      proficiency: between(2, 6),
    }),
    "Free Magic": fc.record({
      spell: fc.constantFrom("Shield", "Fireball"),
      rules: fc.constantFrom("free, weird, dangerous", "free, weird"),
      free: fc.constant("yes"),
      experience: fc.constantFrom("none", "cast"),
      "on-list": fc.constant("yes"),
      modifier: between(0, 5),
      proficiency: between(2, 6),
      bardic: fc.constantFrom("", "d4"),
    }),
    "Dungeon!": fc.record({ game: fc.constant("dungeon"), skill: between(1, 6) }),
    "High Magic": fc.record({
      game: fc.constant("high-magic"),
      spell: fc.constant("Fire Blast"),
      skill: between(10, 130),
      resist: fc.oneof(fc.constant(""), between(10, 130)),
    }),
  };

  it.each(Object.entries(REQUESTS))("in %s equal brute force", async (_, requests) => {
    const campaign = await (await vault()).campaigns.of();
    const law = fc.asyncProperty(requests, async (keys) => {
      const request = readRequest(
        Object.entries(keys)
          .map((pair) => pair.join(": "))
          .join("\n"),
      );
      const { resolve } = planIn(await campaign.snapshot(request), request);
      const exact = [...oddsOf(resolve)].flatMap(([facet, values]) =>
        [...values].map(([value, [ways, all]]) => [
          `${facet},${value}`,
          expect.closeTo(Number(ways) / Number(all), 10),
        ]),
      );
      expect(bruteForce(resolve)).toEqual(Object.fromEntries(exact));
    });
    await fc.assert(law, { seed: 1, numRuns: 10 });
  });

  it("show as 0 or 100 per cent only when they are", () => {
    const chances = [
      [0n, 1n],
      [1n, 10_000n],
      [2n, 3n],
      [9999n, 10_000n],
      [1n, 1n],
    ];
    expect(chances.map(percentOf)).toEqual([0, 0.1, 66.7, 99.9, 100]);
  });
});
