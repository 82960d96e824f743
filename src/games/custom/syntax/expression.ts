import jsep from "jsep";
import { didYouMean, foldKey } from "../../../core/text/names";
import { messageOf, Refusal } from "../../../core/text/refusal";
import { excerpt } from "../../../core/text/words";

export interface Name {
  /** Folded, as keys are. */
  key: string;
  /** With spaces for underscores. */
  label: string;
}

export type Expression =
  | { kind: "number"; value: number }
  | { kind: "text"; value: string }
  | { kind: "name"; name: Name }
  | { kind: "faces"; call: FaceFunction; name: Name; args: Expression[] }
  | { kind: "min" | "max" | "not" | "minus"; args: Expression[] }
  | { kind: "binary"; operator: Operator; args: [Expression, Expression] };

/** How tightly each binds. */
export const PRECEDENCE = {
  or: 1,
  and: 2,
  not: 3,
  ...{ "=": 4, "!=": 4, "<": 4, "<=": 4, ">": 4, ">=": 4 },
  ...{ "+": 5, "-": 5, "*": 6, "/": 6 },
};
export type Operator = Exclude<keyof typeof PRECEDENCE, "not">;

const FACE_FUNCTIONS = ["count", "matches", "highest", "lowest"] as const;
export const FUNCTIONS = [...FACE_FUNCTIONS, "min", "max"];
type FaceFunction = (typeof FACE_FUNCTIONS)[number];

/** A change line holds nine digits. */
export const LARGEST = 999_999_999;

/** What a keyboard or a rulebook has in place of our signs. */
const SIGNS: Record<string, string> = {
  ...{ "==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=" },
  ...{ "×": "*", "÷": "/", "−": "-", "–": "-", "“": '"', "”": '"', "‘": "'", "’": "'" },
};

export function nameOf(word: string): Name {
  return { key: foldKey(word), label: word.replace(/_+/g, " ").trim() };
}

export function isComparison(operator: Operator): boolean {
  return PRECEDENCE[operator] === PRECEDENCE["="];
}

/** An expression and all that it is made of. */
export function partsOf(expression: Expression): Expression[] {
  return [expression, ...("args" in expression ? expression.args.flatMap(partsOf) : [])];
}

export function reads(expression: Expression, name: Name): boolean {
  return (
    ("name" in expression && expression.name.key === name.key) ||
    ("args" in expression && expression.args.some((arg) => reads(arg, name)))
  );
}

export function parseExpression(text: string): Expression {
  if (!text.trim()) throw new Refusal("a number or a name is missing here.");
  const dice = /(?:^|[\s(+*/-])(\d*d(?:\d+\b|%))/i.exec(text.replace(/"[^"]*"/g, ""))?.[1];
  if (dice) throw new Refusal(`${dice} needs a line of its own, such as 'roll: die = ${dice}'.`);
  // jsep binds every unary operator tightly, so `not` is given a left side, and `not a = b` means `not (a = b)`.
  const plain = text
    .replace(/==|<>|[≠≤≥×÷−–“”‘’]/g, (sign) => SIGNS[sign]!)
    .replace(/"[^"]*"|'[^']*'|[\p{L}\p{M}\d_]+/gu, (word) =>
      /^not$/i.test(word) ? "0 not" : /^(and|or)$/i.test(word) ? word.toLowerCase() : word,
    );
  configureParser();
  let tree: jsep.Expression;
  try {
    tree = jsep(plain);
  } catch (error) {
    const cause = messageOf(error).split(" at character")[0]?.toLowerCase();
    throw new Refusal(`'${excerpt(text)}' cannot be worked out: ${cause}.`);
  }
  return convert(tree, text);
}

function configureParser(): void {
  if (jsep.binary_ops.and) return;
  jsep.removeAllLiterals();
  for (const [operator, precedence] of Object.entries(PRECEDENCE))
    jsep.addBinaryOp(operator, precedence, operator === "not");
}

/** Only the forms listed here are let through. The rest of what jsep reads is JavaScript's. */
function convert(tree: jsep.Expression, text: string): Expression {
  const node = tree as jsep.CoreExpression;
  const inner = (each: jsep.Expression): Expression => convert(each, text);
  if (node.type === "Identifier") return { kind: "name", name: nameOf(node.name) };
  if (node.type === "Literal") {
    const { value } = node;
    if (typeof value === "string") return { kind: "text", value };
    if (typeof value === "number" && Number.isInteger(value) && value <= LARGEST)
      return { kind: "number", value };
    throw new Refusal(`numbers must be whole, with nine digits at most, found ${excerpt(node.raw)}.`);
  }
  if (node.type === "UnaryExpression" && node.operator === "+") return inner(node.argument);
  if (node.type === "UnaryExpression" && node.operator === "-")
    return { kind: "minus", args: [inner(node.argument)] };
  if (node.type === "CallExpression" && node.callee.type === "Identifier")
    return convertCall((node.callee as jsep.Identifier).name, node.arguments.map(inner));
  if (node.type === "BinaryExpression" && Object.hasOwn(PRECEDENCE, node.operator)) {
    const [left, right] = [inner(node.left), inner(node.right)];
    if (node.operator === "not" && left.kind === "number") return { kind: "not", args: [right] };
    const operator = node.operator as Operator;
    if (isComparison(operator) && left.kind === "binary" && isComparison(left.operator))
      throw new Refusal("make one comparison at a time, and join them with 'and'.");
    if (node.operator !== "not") return { kind: "binary", operator, args: [left, right] };
  }
  const hint =
    node.type === "Compound"
      ? "A name is one word, with _ for a space, and a sign goes between two values."
      : "Use names, whole numbers, + - * /, comparisons, and, or and not.";
  throw new Refusal(`'${excerpt(text)}' cannot be worked out. ${hint}`);
}

function convertCall(written: string, args: Expression[]): Expression {
  const name = written.toLowerCase();
  if (name === "min" || name === "max") {
    if (args.length < 2) throw new Refusal(`${name} takes two numbers or more, as in ${name}(1, rank).`);
    return { kind: name, args };
  }
  const call = FACE_FUNCTIONS.find((each) => each === name);
  if (!call) throw new Refusal(`there is no function '${excerpt(written)}'.${didYouMean(name, FUNCTIONS)}`);
  const [roll, ...range] = args;
  if (roll?.kind === "name" && range.length === (call === "count" ? 2 : 0))
    return { kind: "faces", call, name: roll.name, args: range };
  throw new Refusal(`${call} takes a roll's name, as in ${call}(pool${call === "count" ? ", 4, 6" : ""}).`);
}
