import { planIn } from "../../src/campaign/state/plan";
import { lowest } from "../../src/core/dice/notation";
import { waysToRoll } from "../../src/core/dice/ways";
import type { Report } from "../../src/core/engine/report";
import {
  formatFraction,
  fraction,
  NEVER,
  plus,
  times,
  type Fraction,
} from "../../src/core/procedure/fraction";
import { answersOf, run, type Answers } from "../../src/core/procedure/run";
import { readRequest } from "../../src/markdown/request";
import { openCampaign } from "../support/open-campaign";

interface Setup {
  notes?: Record<string, string>;
  /** Answers that are given, not enumerated. */
  fixed?: Answers;
}

/**
 * Plays a request down every face of every die, with none of the shortcuts that the odds take.
 * Returns a function for the exact mean of any measure; the mean of a yes or no is its chance.
 */
export async function bruteForce(text: string, { notes = {}, fixed = {} }: Setup = {}) {
  const { campaigns } = await openCampaign(notes);
  const request = readRequest(text);
  const plan = planIn(await (await campaigns.of(Object.keys(notes)[0])).snapshot(request), request);
  const ends: { report: Report; answers: Answers; chance: Fraction }[] = [];

  function explore(answers: Answers, chance: Fraction) {
    const played = run(plan.resolve(), ({ id }) => answers[id]);
    if (!played.open)
      return void ends.push({ report: played.result, answers: answersOf(played.exchanges), chance });
    const { open } = played;
    if (open.kind !== "roll") throw new Error(`No answer to ${open.id}`);
    const ways = waysToRoll(open.dice);
    const all = ways.reduce((sum, each) => sum + each);
    ways.forEach((each, index) =>
      explore({ ...answers, [open.id]: lowest(open.dice) + index }, times(chance, fraction(each, all))),
    );
  }
  explore(fixed, [1n, 1n]);

  return (measure: (report: Report, answers: Answers) => number | boolean) =>
    formatFraction(
      ends.reduce(
        (sum, end) => plus(sum, times(end.chance, [BigInt(measure(end.report, end.answers)), 1n])),
        NEVER,
      ),
    );
}

/** By how much a report moves a counter. */
export function moved({ changes }: Report, noun: string) {
  return changes.reduce(
    (sum, each) => sum + (each.kind === "adjust" && each.counter.noun === noun ? each.by : 0),
    0,
  );
}
