import { d } from "../../../core/dice/notation";
import { ask, rollOpaque, type Procedure } from "../../../core/procedure/procedure";
import { working, type Line } from "../../../core/engine/report";
import { term } from "../../../core/text/words";
import { rollAndLog, type CastContext, type CastLog } from "../cast/context";
import { SAVE } from "../keys";
import { edgeOnSaves, explain, rollD20, type Edge } from "./d20";

const SAVE_DC = 10;

/** Psychic damage, or the id of a madness table. */
type Harm = "psychic" | "short-term-madness" | "long-term-madness";

/** What follows a failed Free Magic check: a surge, a save, then damage or madness. */
export function* rollBacklash(context: CastContext, log: CastLog): Procedure<void> {
  yield* rollAndLog("surge", context, log);
  const edge = edgeOnSaves(context.request, context.world);
  const harm = yield* rollSave(context.numbers.save ?? (yield* askSave()), log.lines, edge);
  if (harm !== "psychic") yield* rollAndLog(harm, context, log);
  else
    log.lines.push(
      `The caster takes 1d6 (${yield* rollOpaque("psychic", "Psychic damage", d(6))}) psychic damage.`,
    );
}

export function* rollSave(bonus: number, lines: Line[], edge?: Edge): Procedure<Harm> {
  const harmOf = (face: number): Harm =>
    face === 1 ? "long-term-madness" : face + bonus >= SAVE_DC ? "psychic" : "short-term-madness";
  const { face, shown } = yield* rollD20("save", "Spellcasting saving throw", edge, harmOf);
  const result = face === 1 ? "a natural 1" : harmOf(face) === "psychic" ? "passed" : "failed";
  lines.push(
    working(`Saving throw: ${shown}${term(bonus)} = ${face + bonus} against DC ${SAVE_DC}: ${result}.`),
    ...explain(edge).map((line) => working(line)),
  );
  return harmOf(face);
}

function* askSave(): Procedure<number> {
  const answer = yield* ask(
    "save.bonus",
    "What is the caster's bonus to save with their spellcasting ability?",
  );
  return SAVE.parse(answer.trim(), [answer]);
}
