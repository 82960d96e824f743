import { d } from "../../../core/dice/notation";
import { ask, roll, rollOpaque, type Procedure } from "../../../core/procedure/procedure";
import { term } from "../../../core/text/words";
import { consult, type Casting, type Tale } from "../cast/context";
import { SAVE } from "../keys";

const SAVE_DC = 10;

/** Psychic damage, or the id of a madness table. */
type Harm = "psychic" | "short-term-madness" | "long-term-madness";

/** What follows a failed Free Magic check: a surge, a save, then damage or madness. */
export function* rollBacklash(casting: Casting, tale: Tale): Procedure<void> {
  yield* consult("surge", casting, tale);
  const harm = yield* rollSave(casting.numbers.save ?? (yield* askSave()), tale.lines);
  if (harm !== "psychic") yield* consult(harm, casting, tale);
  else
    tale.lines.push(
      `The caster takes 1d6 (${yield* rollOpaque("psychic", "Psychic damage", d(6))}) psychic damage.`,
    );
}

export function* rollSave(bonus: number, lines: string[]): Procedure<Harm> {
  const harmOf = (face: number): Harm =>
    face === 1 ? "long-term-madness" : face + bonus >= SAVE_DC ? "psychic" : "short-term-madness";
  const face = yield* roll("save", "Spellcasting saving throw", d(20), { byPlayer: true, alike: harmOf });
  const result = face === 1 ? "a natural 1" : harmOf(face) === "psychic" ? "passed" : "failed";
  lines.push(`Saving throw: d20 (${face})${term(bonus)} = ${face + bonus} against DC ${SAVE_DC}: ${result}.`);
  return harmOf(face);
}

function* askSave(): Procedure<number> {
  const answer = yield* ask(
    "save.bonus",
    "What is the caster's bonus to save with their spellcasting ability?",
  );
  return SAVE.parse(answer.trim(), [answer]);
}
