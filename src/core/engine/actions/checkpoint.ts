import type { Change } from "../../ledger/changes";
import { restated } from "../../ledger/effects";
import type { Ledger } from "../../ledger/ledger";
import { orRefusal, Refusal } from "../../text/refusal";
import type { Action } from "../game";
import { planWithoutDice } from "./without-dice";

export const checkpoint: Action = {
  id: "checkpoint",
  name: "Write a checkpoint",
  inputs: [],
  plan(_, world) {
    // Someone who was named before they had a note gets its link, which follows a rename.
    const linked = (change: Change): Change => {
      if (!("subject" in change) || change.subject?.kind !== "caster" || change.subject.link) return change;
      const { name } = change.subject;
      const caster = orRefusal(() => world.caster(name));
      return caster instanceof Refusal || !caster.link ? change : { ...change, subject: caster };
    };
    const lines = [
      "This restates all that still holds, so earlier entries no longer count and can be archived.",
    ];
    const plan = planWithoutDice({
      title: "Checkpoint",
      outcome: "checkpoint",
      folded: true,
      lines,
      changes: restatement(world.ledger).map(linked),
    });
    return { ...plan, details: lines };
  },
};

/** The changes that make this ledger out of any other. */
export function restatement({ seconds, accounts, effects, round }: Ledger): Change[] {
  const fight: Change[] = round ? [{ kind: "fight", round }] : [];
  return [
    { kind: "checkpoint", seconds },
    ...accounts.flatMap((account) => account.restated()),
    ...effects.map((effect) => restated(effect, seconds)),
    ...fight,
  ];
}
