import type { Change } from "../../ledger/changes";
import { restated } from "../../ledger/effects";
import { orRefusal, Refusal } from "../../text/refusal";
import type { Action } from "../game";
import { planWithoutDice } from "./without-dice";

export const checkpoint: Action = {
  id: "checkpoint",
  name: "Write a checkpoint",
  inputs: [],
  plan(_, world) {
    const { ledger } = world;
    // Someone who was named before they had a note gets its link, which follows a rename.
    const linked = (change: Change): Change => {
      if (!("subject" in change) || change.subject?.kind !== "caster" || change.subject.link) return change;
      const { name } = change.subject;
      const caster = orRefusal(() => world.caster(name));
      return caster instanceof Refusal || !caster.link ? change : { ...change, subject: caster };
    };
    const effects = ledger.effects.map((effect) => linked(restated(effect, ledger.seconds)));
    const accounts = ledger.accounts.flatMap((account) => account.restated()).map(linked);
    const fight: Change[] = ledger.round ? [{ kind: "fight", round: ledger.round }] : [];
    const lines = [
      "This restates all that still holds, so earlier entries no longer count and can be archived.",
    ];
    const plan = planWithoutDice({
      title: "Checkpoint",
      outcome: "checkpoint",
      folded: true,
      lines,
      changes: [{ kind: "checkpoint", seconds: ledger.seconds }, ...accounts, ...effects, ...fight],
    });
    return { ...plan, details: lines };
  },
};
