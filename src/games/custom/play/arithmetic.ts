import { isComparison, PRECEDENCE, type Expression, type Operator } from "../syntax/expression";
import { valueIfAny, type Values } from "./evaluate";

const SIGNS: Partial<Record<Operator, string>> = {
  ...{ "!=": "≠", "<=": "≤", ">=": "≥" },
  ...{ "-": "−", "*": "×", "/": "÷" },
};
const TIGHTEST = 7;

/** An expression for people: "check + wits ≥ 10" or, with values, "check (9) + wits (3) = 12 ≥ 10". */
export function formatExpression(expression: Expression, values?: Values, around = 0): string {
  const inner = (each: Expression, precedence = 0): string => formatExpression(each, values, precedence);
  const bracketed = (text: string, precedence: number): string => (precedence < around ? `(${text})` : text);
  switch (expression.kind) {
    case "number":
      return String(expression.value);
    case "text":
      return `"${expression.value}"`;
    case "name":
      return expression.name.label + shown(expression, values, (value) => ` (${value})`);
    case "faces": {
      const { call, name, args } = expression;
      const [from, to] = args.map((arg) => inner(arg, TIGHTEST));
      const words = {
        count: `dice of ${name.label} showing ${from === to ? from : `${from} to ${to}`}`,
        matches: `dice alike in ${name.label}`,
        highest: `highest die of ${name.label}`,
        lowest: `lowest die of ${name.label}`,
      };
      return words[call] + shown(expression, values, (value) => ` (${value})`);
    }
    case "not":
      return bracketed(`not ${inner(expression.args[0]!, TIGHTEST)}`, PRECEDENCE.not);
    case "minus":
      return `−${inner(expression.args[0]!, TIGHTEST)}`;
    case "binary": {
      const { operator, args } = expression;
      const precedence = PRECEDENCE[operator];
      const [left, right] = args.map(
        (side, index) =>
          inner(side, precedence + index) + (isComparison(operator) ? total(side, values) : ""),
      );
      return bracketed(`${left} ${SIGNS[operator] ?? operator} ${right}`, precedence);
    }
    default:
      return `${expression.kind}(${expression.args.map((arg) => inner(arg)).join(", ")})`;
  }
}

/** "check (9) + wits (3) = 12". */
export function formatSum(expression: Expression, values: Values): string {
  return formatExpression(expression, values) + total(expression, values);
}

function total(expression: Expression, values: Values | undefined): string {
  const isWorked = expression.kind === "binary" || expression.kind === "min" || expression.kind === "max";
  return isWorked ? shown(expression, values, (value) => ` = ${value}`) : "";
}

/** The side of an `and` that was never reached may have no value, as when it would divide by zero. */
function shown(expression: Expression, values: Values | undefined, write: (value: string) => string): string {
  const value = values && valueIfAny(expression, values);
  return value === undefined ? "" : write(String(value).replace(/^-/, "−"));
}
