import { canShowFaces, sidesOf, sumOf, type Faces } from "../dice/faces";
import { canShow, d, formatDice, highest, lowest } from "../dice/notation";
import type { Roller } from "../dice/seeded";
import { foldName } from "../text/names";
import { Refusal } from "../text/refusal";
import { listed } from "../text/words";
import type { Answer, Procedure, Question, Roll } from "./procedure";

export type Answers = Readonly<Record<string, Answer>>;

export interface Exchange {
  question: Question;
  answer: Answer;
}

/** A procedure played as far as the answers go: to its result, or to the question that is open. */
export type Run<Result> = { exchanges: Exchange[] } & (
  { result: Result; open?: undefined } | { open: Question }
);

export type Answerer = (question: Question) => Answer | undefined;

export function run<Result>(procedure: Procedure<Result>, answerer: Answerer): Run<Result> {
  const exchanges: Exchange[] = [];
  let next = procedure.next();
  while (!next.done) {
    const question = next.value;
    if (question.kind === "converge" || question.kind === "settle") {
      next = procedure.next();
      continue;
    }
    const answer = answerer(question);
    if (answer === undefined) return { exchanges, open: question };
    exchanges.push({ question, answer });
    next = procedure.next(answer);
  }
  return { exchanges, result: next.value };
}

export function answersOf(exchanges: readonly Exchange[]): Answers {
  return Object.fromEntries(exchanges.map(({ question, answer }) => [question.id, answer]));
}

/** Keeps each earlier answer that still fits its question. */
export function recalled(answers: Answers, otherwise: Answerer): Answerer {
  return (question) => {
    const answer = Object.hasOwn(answers, question.id) ? answers[question.id] : undefined;
    return answer !== undefined && fits(question, answer) ? answer : otherwise(question);
  };
}

/** The plugin's own roll: a total, or the faces where the question needs them. */
export function rolledBy(roller: Roller, { dice, faces }: Roll): number | Faces {
  return faces ? sidesOf(dice).map((sides) => roller(d(sides))) : roller(dice);
}

/** Takes dice and choices from lists, in the order asked. Rolls for itself once the dice run out. */
export function dictated(
  dice: readonly (number | Faces)[],
  choices: readonly string[],
  roller: Roller,
): Answerer {
  let rolled = 0;
  let chosen = 0;
  return (question) => {
    const given =
      question.kind === "roll" ? (dice[rolled++] ?? rolledBy(roller, question)) : choices[chosen++];
    return given === undefined ? undefined : checked(question, given);
  };
}

/** An answer that someone typed, as the question needs it. Refuses one that does not fit. */
export function checked(question: Question, given: Answer): Answer {
  if (question.kind === "ask") return String(given);
  if (question.kind === "roll") return checkedRoll(question, given);
  const option = question.options.find(({ value }) => foldName(value) === foldName(String(given)));
  if (option) return option.value;
  throw new Refusal(`${describeQuestion(question)} Found '${String(given)}'.`);
}

function checkedRoll({ label, dice, faces }: Roll, given: Answer): Answer {
  const name = `${label}: ${formatDice(dice)}`;
  if (typeof given === "object") {
    if (canShowFaces(dice, given)) return faces ? given : sumOf(given);
    throw new Refusal(`${name} cannot show ${given.join(", ") || "nothing"}.`);
  }
  if (faces) throw new Refusal(`${name} needs the face of each die, as a list, not the total ${given}.`);
  if (canShow(dice, Number(given))) return Number(given);
  throw new Refusal(`${name} shows ${lowest(dice)} to ${highest(dice)}, not ${given}.`);
}

/** "Spellcasting test (d20)". A label that names its dice already is left as it is. */
export function labelWithDice(question: Question): string {
  const dice = question.kind === "roll" ? formatDice(question.dice) : undefined;
  return dice && !question.label.split(" ").includes(dice) ? `${question.label} (${dice})` : question.label;
}

export function describeQuestion(question: Question): string {
  if (question.kind !== "choice") return question.label;
  const values = question.options.map(({ value }) => `'${value}'`);
  return `${question.label} The choice is ${listed(values, "or")}.`;
}

function fits(question: Question, answer: Answer): boolean {
  if (question.kind === "roll") {
    return question.faces
      ? typeof answer === "object" && canShowFaces(question.dice, answer)
      : typeof answer === "number" && canShow(question.dice, answer);
  }
  return question.kind === "ask" || question.options.some(({ value }) => value === answer);
}

/** Rolls every die, and leaves any other question open. */
export function rollingWith(roller: Roller): Answerer {
  return (question) => (question.kind === "roll" ? rolledBy(roller, question) : undefined);
}
