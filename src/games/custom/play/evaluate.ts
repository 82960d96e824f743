import { sumOf, type Faces } from "../../../core/dice/faces";
import { foldName } from "../../../core/text/names";
import { Refusal } from "../../../core/text/refusal";
import { LARGEST, type Expression, type Name, type Operator } from "../syntax/expression";
import type { Template } from "../syntax/system";

/** By each name's key. A roll has its faces where a rule looks at them. Only `outcome` is text. */
export type Values = Map<string, number | Faces | string>;

const OPERATIONS: Record<Exclude<Operator, "and" | "or">, (a: number, b: number) => number | boolean> = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.floor(a / b),
};

/** Told why an expression has no value. Gives a number to go on with, unless it throws. */
type Fail = (reason: string) => number;

function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** What holds is 1, and what does not is 0. */
export function evaluate(expression: Expression, values: Values, fail: Fail = refuse): number {
  if (expression.kind === "number") return expression.value;
  if (expression.kind === "text") return 0;
  if (expression.kind === "name") {
    const value = lookUp(expression.name, values, fail);
    return typeof value === "object" ? sumOf(value) : Number(value);
  }
  if (expression.kind === "binary") return operate(expression.operator, expression.args, values, fail);
  const args = expression.args.map((arg) => evaluate(arg, values, fail));
  if (expression.kind === "faces") {
    const faces = lookUp(expression.name, values, fail);
    if (typeof faces !== "object") return fail(`'${expression.name.label}' is not a roll yet.`);
    if (expression.call === "count")
      return faces.filter((face) => face >= args[0]! && face <= args[1]!).length;
    if (faces.length === 0) return 0;
    if (expression.call === "matches") return mostAlike(faces);
    return expression.call === "highest" ? Math.max(...faces) : Math.min(...faces);
  }
  if (expression.kind === "not") return Number(args[0] === 0);
  return expression.kind === "minus" ? 0 - args[0]! : Math[expression.kind](...args);
}

export function fill(template: Template, values: Values): string {
  return template.map((part) => (typeof part === "string" ? part : valueOf(part, values))).join("");
}

export function valueOf(expression: Expression, values: Values, fail: Fail = refuse): number | string {
  const value = expression.kind === "name" ? values.get(expression.name.key) : undefined;
  if (typeof value === "string") return value;
  return expression.kind === "text" ? expression.value : evaluate(expression, values, fail);
}

/** Nothing if it has no value. The odds ask this millions of times, and an error takes long to make. */
export function valueIfAny(expression: Expression, values: Values): number | string | undefined {
  let faults = 0;
  const value = valueOf(expression, values, () => ++faults);
  return faults === 0 ? value : undefined;
}

/** The parser ensures that a cast never lacks a value. The odds and the printed arithmetic may look ahead. */
function lookUp({ key, label }: Name, values: Values, fail: Fail): number | Faces | string {
  return values.get(key) ?? fail(`'${label}' has no value yet.`);
}

function operate(
  operator: Operator,
  [left, right]: [Expression, Expression],
  values: Values,
  fail: Fail,
): number {
  const holds = (side: Expression): boolean => evaluate(side, values, fail) !== 0;
  // These stop early, so that one side can keep the other from dividing by zero.
  if (operator === "and") return Number(holds(left) && holds(right));
  if (operator === "or") return Number(holds(left) || holds(right));
  const [a, b] = [valueOf(left, values, fail), valueOf(right, values, fail)];
  if (typeof a === "string" || typeof b === "string")
    return Number((foldName(String(a)) === foldName(String(b))) === (operator === "="));
  if (operator === "/" && b === 0) return fail(`it divides ${a} by zero.`);
  // Adding 0 turns −0 into 0.
  return checkSize(Number(OPERATIONS[operator](a, b)) + 0, fail);
}

export function checkSize(result: number, fail: Fail = refuse): number {
  return Math.abs(result) > LARGEST ? fail(`it comes to ${result}, and nine digits are the most.`) : result;
}

function mostAlike(faces: Faces): number {
  const counts = new Map<number, number>();
  for (const face of faces) counts.set(face, (counts.get(face) ?? 0) + 1);
  return Math.max(...counts.values());
}
