import { countFaceSets, faceSets, sidesOf } from "../dice/faces";
import { countOf, highest, lowest } from "../dice/notation";
import { waysToRoll } from "../dice/ways";
import { Refusal } from "../text/refusal";
import { ALWAYS, fraction, NEVER, plus, times, type Fraction } from "./fraction";
import type { Answer, Procedure, Roll, Step } from "./procedure";

const MOST_BRANCHES = 200_000;
/** A branch of a long rule costs more than one of a short rule, so the work is limited as well. */
const MOST_EFFORT = 8_000_000;
const RESULTS_PER_STEP = 200;

/** The odds would take too long. The procedure itself can still be run. */
export class TooManyWays extends Refusal {
  constructor() {
    super("These dice can fall in too many ways to count the odds exactly. Casting still works.");
  }
}

/** For each facet, such as "outcome", the chance of each value that can come up. */
export type Odds = Map<string, Map<string, Fraction>>;

/**
 * Exact odds, by running the procedure down every branch until it settles.
 * Yields after each branch, so that a caller can spread the work over frames.
 */
export function* enumerate(start: () => Procedure<unknown>): Generator<void, Odds> {
  const converged = new Map<string, Odds>();
  let [branches, effort] = [0, 0];
  const spend = (amount: number): void => {
    if ((effort += amount) > MOST_EFFORT) throw new TooManyWays();
  };

  function* explore(path: (Answer | undefined)[]): Generator<void, Odds> {
    if (++branches > MOST_BRANCHES) throw new TooManyWays();
    yield;
    // A generator cannot be copied, so each branch replays the answers that led to it.
    const procedure = start();
    let next = procedure.next();
    for (const answer of path) {
      spend(!next.done && next.value.kind === "converge" ? 1 + next.value.effort : 1);
      next = procedure.next(answer);
    }

    while (!next.done) {
      const step = next.value;
      if (step.kind === "settle") return certain(step.facets);
      if (step.kind === "converge") {
        const key = step.key();
        const odds = converged.get(key) ?? (yield* explore([...path, undefined]));
        converged.set(key, odds);
        return odds;
      }
      if (step.kind === "roll" && !step.opaque) {
        const odds: Odds = new Map();
        for (const [answer, chance] of yield* branchesOf(step, spend))
          addTo(odds, yield* explore([...path, answer]), chance);
        return odds;
      }
      const answer = assumed(step);
      path = [...path, answer];
      next = procedure.next(answer);
    }
    return new Map();
  }

  return yield* explore([]);
}

export function oddsOf(start: () => Procedure<unknown>): Odds {
  const work = enumerate(start);
  for (let next = work.next(); ; next = work.next()) if (next.done) return next.value;
}

function assumed(step: Step): Answer {
  if (step.kind === "roll") return step.faces ? sidesOf(step.dice).fill(1) : lowest(step.dice);
  return (step.kind === "choice" && step.options[0]?.value) || "";
}

/** One answer to stand for each group of answers that are alike, with the group's chance. */
function* branchesOf(roll: Roll, spend: (effort: number) => void): Generator<void, [Answer, Fraction][]> {
  const groups = new Map<unknown, { answer: Answer; ways: bigint }>();
  let allWays = 0n;
  let seen = 0;
  for (const [answer, ways, key] of resultsOf(roll)) {
    const group = groups.get(key) ?? { answer, ways: 0n };
    group.ways += ways;
    groups.set(key, group);
    allWays += ways;
    spend(countOf(roll.dice));
    if (++seen % RESULTS_PER_STEP === 0) yield;
  }
  return [...groups.values()].map(({ answer, ways }) => [answer, fraction(ways, allWays)]);
}

function* resultsOf({ dice, alike, faces }: Roll): Generator<[answer: Answer, ways: bigint, key: unknown]> {
  const [least, like] = [lowest(dice), dice[0]];
  if (faces && like) {
    if (countFaceSets(like.count, like.sides) > MOST_BRANCHES) throw new TooManyWays();
    for (const [set, ways] of faceSets(like.count, like.sides)) yield [set, ways, faces(set)];
    return;
  }
  if (least * highest(dice) > MOST_BRANCHES) throw new TooManyWays();
  for (const [index, ways] of waysToRoll(dice).entries())
    yield [least + index, ways, alike ? alike(least + index) : index];
}

function certain(facets: Record<string, string>): Odds {
  return new Map(Object.entries(facets).map(([facet, value]) => [facet, new Map([[value, ALWAYS]])]));
}

function addTo(odds: Odds, branch: Odds, weight: Fraction): void {
  for (const [facet, values] of branch) {
    const sums = odds.get(facet) ?? new Map<string, Fraction>();
    odds.set(facet, sums);
    for (const [value, chance] of values)
      sums.set(value, plus(sums.get(value) ?? NEVER, times(chance, weight)));
  }
}
