import { ask, type Answer, type Procedure, type Question } from "../../core/procedure/procedure";
import type { Exchange } from "../../core/procedure/run";
import type { RollContext, Rolled } from "../../core/tables/roll-row";
import { rollTable } from "../../core/tables/roll-table";
import type { Table } from "../../core/tables/table";
import { CASTER_LEVEL } from "./keys";

const NEEDS_LEVEL = /\{caster[ _]?level\}/i;

/**
 * A level that is not known is asked for only when a row turns out to need it. The rows are then read again
 * with the dice that they had, so that only those which go by the level are new.
 */
export function* rollByLevel(table: Table, rollContext: RollContext, level?: number): Procedure<Rolled[]> {
  const rollAt = (known?: number): Procedure<Rolled[]> =>
    rollTable(table, { ...rollContext, values: { "caster level": known } });
  if (level !== undefined) return yield* rollAt(level);

  const earlier: Exchange[] = [];
  const chain = yield* answered(rollAt(), function* (question) {
    const answer = (yield question)!;
    earlier.push({ question, answer });
    return answer;
  });
  const needing = chain.filter(({ row }) => NEEDS_LEVEL.test(row.text)).map(({ rowId }) => rowId);
  if (needing.length === 0) return chain;

  const given = (yield* ask("caster-level", "What is the caster's level (caster-level)?")).trim();
  return yield* answered(rollAt(CASTER_LEVEL.parse(given, [given])), function* (question) {
    const at = earlier.findIndex((each) => isSame(each.question, question));
    return at < 0 ? (yield { ...question, id: newId(question, needing) })! : earlier.splice(at, 1)[0]!.answer;
  });
}

function* answered<Result>(
  procedure: Procedure<Result>,
  answer: (question: Question) => Procedure<Answer>,
): Procedure<Result> {
  let next = procedure.next();
  while (!next.done) {
    const step = next.value;
    next = procedure.next("id" in step ? yield* answer(step) : yield step);
  }
  return next.value;
}

/** A row's dice are numbered in order, and the new ones among them shift the rest. */
function isSame(first: Question, second: Question): boolean {
  const [one, other] = [first, second].map(({ id, label }) =>
    id.includes(".lasts") ? id : `${stemOf(id)} ${label}`,
  );
  return one === other;
}

function newId({ id }: Question, needing: readonly string[]): string {
  const at = needing.indexOf(stemOf(id));
  return at < 0 ? `by-level.${id}` : id.replace(stemOf(id), at === 0 ? "by-level" : `by-level~${at + 1}`);
}

function stemOf(id: string): string {
  return id.replace(/\.\d+$/, "");
}
