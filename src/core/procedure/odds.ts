import { faceSets, sidesOf, type Faces } from "../dice/faces";
import { highest, lowest } from "../dice/notation";
import { waysToRoll } from "../dice/ways";
import { Refusal } from "../text/refusal";
import { ALWAYS, fraction, NEVER, plus, times, type Fraction } from "./fraction";
import type { Answer, Procedure, Roll, Step } from "./procedure";

/** Counted in steps of arithmetic and not in time, so that every device gives up on the same odds. */
const MOST_EFFORT = 20_000_000;
const EFFORT_OF_A_BRANCH = 100;
const EFFORT_OF_A_RESULT = 10;
const EFFORT_BETWEEN_PAUSES = 4000;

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
  let effort = 0;
  const spend = (amount: number): void => {
    effort += amount;
    if (effort > MOST_EFFORT) throw new TooManyWays();
  };

  function* explore(path: (Answer | undefined)[]): Generator<void, Odds> {
    spend(EFFORT_OF_A_BRANCH);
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
      if (step.kind === "settle") {
        const settled = certain(step.facets);
        return step.hasMore ? new Map([...settled, ...(yield* explore([...path, undefined]))]) : settled;
      }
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

/** Any answer will do for an opaque roll. A choice is taken to be its first option. */
function assumed(step: Step): Answer {
  if (step.kind === "roll") return step.faces ? sidesOf(step.dice).fill(1) : lowest(step.dice);
  return (step.kind === "choice" && step.options[0]?.value) || "";
}

/** One answer to stand for each group of answers that are alike, with the group's chance. */
function* branchesOf(roll: Roll, spend: (effort: number) => void): Generator<void, [Answer, Fraction][]> {
  const { dice, faces, effort = 0 } = roll;
  // Adding up a pool takes a step for each die and total, all at once, so it must be far within the limit.
  if (!faces && lowest(dice) * highest(dice) > MOST_EFFORT / 100) throw new TooManyWays();
  const work = faces && dice[0] ? faceSets(dice[0].count, dice[0].sides, faces) : totalsOf(roll);
  for (let unpaused = 0, next = work.next(); ; next = work.next()) {
    if (next.done) {
      const allWays = next.value.reduce((sum, [, ways]) => sum + ways, 0n);
      return next.value.map(([answer, ways]) => [answer, fraction(ways, allWays)]);
    }
    const spent = EFFORT_OF_A_RESULT + effort + next.value.length;
    spend(spent);
    unpaused += spent;
    if (unpaused < EFFORT_BETWEEN_PAUSES) continue;
    unpaused = 0;
    yield;
  }
}

/** As `faceSets` does, for a roll that is only added up. */
function* totalsOf({ dice, alike }: Roll): Generator<Faces, [Answer, bigint][]> {
  const groups = new Map<unknown, [Answer, bigint]>();
  const least = lowest(dice);
  for (const [index, ways] of waysToRoll(dice).entries()) {
    yield [];
    const key = alike ? alike(least + index) : index;
    const [total, before] = groups.get(key) ?? [least + index, 0n];
    groups.set(key, [total, before + ways]);
  }
  return [...groups.values()];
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
