import { passesIn, secondsIn, type Change } from "../../ledger/changes";
import { nameWithSubject, type Effect } from "../../ledger/effects";
import type { Ledger } from "../../ledger/ledger";
import { ROUND } from "../../ledger/span";
import { Refusal } from "../../text/refusal";
import type { Action } from "../game";
import { numberInput } from "../inputs";
import type { Report } from "../report";
import { TIME } from "./time";
import { planWithoutDice } from "./without-dice";

export const FIRST_ROUND = numberInput({ key: "round", label: "From round", usual: "1" }, 1, 9999);

export const startFight: Action = {
  id: "start-fight",
  name: "Start a fight",
  inputs: [FIRST_ROUND],
  plan(request, { ledger }) {
    if (ledger.round) throw new Refusal(`A fight is on already, in round ${ledger.round}.`);
    const round = request.get(FIRST_ROUND) ?? 1;
    const lines = endingLines(ledger, ledger.seconds);
    const changes: Change[] = [{ kind: "fight", round }];
    return planWithoutDice({
      title: `Round ${round}: a fight begins`,
      outcome: "fight",
      folded: lines.length === 0,
      lines,
      changes,
    });
  },
};

export const endFight: Action = {
  id: "end-fight",
  name: "End the fight",
  inputs: [],
  plan(_, { ledger: { round } }) {
    if (!round) throw new Refusal("No fight is on.");
    return planWithoutDice({
      title: `The fight ends in round ${round}`,
      outcome: "fight",
      folded: true,
      changes: [{ kind: "fight" }],
    });
  },
};

/** What will be over by the start of the next round. */
export function endingThisRound(ledger: Ledger, start = ledger.seconds): Effect[] {
  return ledger.timedEffects.filter(({ endsAt }) => endsAt > start && endsAt <= start + ROUND);
}

/** In a fight, an entry that passes time is titled with the new round. If it ends the fight, it says so. */
export function inRounds(report: Report, ledger: Ledger): Report {
  const passes = passesIn(report.changes);
  if (!ledger.round || passes.length === 0) return report;
  const round = ledger.roundAfter(passes);
  if (!round) return { ...report, lines: [...report.lines, "The fight is over."] };
  if (report.outcome !== TIME) return report;
  const due = endingLines(ledger, ledger.seconds + secondsIn(passes));
  return {
    ...report,
    title: `Round ${round}`,
    folded: report.folded && due.length === 0,
    lines: [...report.lines, ...due],
  };
}

function endingLines(ledger: Ledger, start: number): string[] {
  return endingThisRound(ledger, start).map((effect) => `Ends this round: ${nameWithSubject(effect)}.`);
}
