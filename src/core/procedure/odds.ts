import { lowest } from "../dice/notation";
import { waysToRoll } from "../dice/ways";
import { ALWAYS, fraction, NEVER, plus, times, type Fraction } from "./fraction";
import type { Answer, Procedure, Roll, Step } from "./procedure";

/** For each facet, such as "outcome", the chance of each value that can come up. */
export type Odds = Map<string, Map<string, Fraction>>;

/**
 * Exact odds, by running the procedure down every branch until it settles.
 * Yields after each branch, so that a caller can spread the work over frames.
 */
export function* enumerate(start: () => Procedure<unknown>): Generator<void, Odds> {
  const converged = new Map<string, Odds>();

  function* explore(path: (Answer | undefined)[]): Generator<void, Odds> {
    yield;
    // A generator cannot be copied, so each branch replays the answers that led to it.
    const procedure = start();
    let next = procedure.next();
    for (const answer of path) next = procedure.next(answer);

    while (!next.done) {
      const step = next.value;
      if (step.kind === "settle") return certain(step.facets);
      if (step.kind === "converge") {
        const odds = converged.get(step.key) ?? (yield* explore([...path, undefined]));
        converged.set(step.key, odds);
        return odds;
      }
      if (step.kind === "roll" && !step.opaque) {
        const odds: Odds = new Map();
        for (const [total, chance] of branchesOf(step)) addTo(odds, yield* explore([...path, total]), chance);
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
  if (step.kind === "roll") return lowest(step.dice);
  return (step.kind === "choice" && step.options[0]?.value) || "";
}

/** One total to stand for each group of totals that are alike, with the group's chance. */
function branchesOf({ dice, alike }: Roll): [number, Fraction][] {
  const groups = new Map<unknown, { total: number; ways: bigint }>();
  let allWays = 0n;
  waysToRoll(dice).forEach((ways, index) => {
    const total = lowest(dice) + index;
    const key = alike ? alike(total) : total;
    const group = groups.get(key) ?? { total, ways: 0n };
    group.ways += ways;
    groups.set(key, group);
    allWays += ways;
  });
  return [...groups.values()].map(({ total, ways }) => [total, fraction(ways, allWays)]);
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
