import { evaluate, type Values } from "../play/evaluate";
import { isComparison, partsOf, type Expression, type Name } from "./expression";

export type Kind = "number" | "roll" | "track";
export type Range = readonly [least: number, most: number];

const ZERO: Expression = { kind: "number", value: 0 };
/** For a whole block. Past it, a name that only some branches give a value counts as having none. */
const MOST_EFFORT = 1_000_000;

/**
 * The conditions under which each name has been given a value, so that one from under an `if` can be used
 * wherever that `if` is sure to have held. A guard is such a condition, simplified so that each comparison is of one
 * unknown with a number. Trying each unknown around those numbers then covers every case.
 */
export class Assignments {
  private readonly given = new Map<string, { guards: readonly Expression[]; kind: Kind; range?: Range }[]>();
  /** By unknown, the values on each side of every number that it is compared with. */
  private readonly samples = new Map<string, Set<number>>();
  private effort = 0;

  add({ key }: Name, kind: Kind, guards: readonly Expression[]): void {
    this.given.set(key, [...(this.given.get(key) ?? []), { guards, kind }]);
  }

  limit({ key }: Name, range: Range): void {
    this.given.get(key)!.at(-1)!.range = range;
  }

  guardOf(condition: Expression): Expression {
    const guards = (args: Expression[]): Expression[] => args.map((arg) => this.guardOf(arg));
    if (condition.kind === "not") return { ...condition, args: guards(condition.args) };
    if (condition.kind === "binary" && /and|or/.test(condition.operator))
      return { ...condition, args: guards(condition.args) as [Expression, Expression] };

    const isCompared = condition.kind === "binary" && isComparison(condition.operator);
    const [left, right] = isCompared ? condition.args : [condition, ZERO];
    // Where neither side is a number, the unknown is their difference.
    const [unknown, value] = right.kind === "number" ? [[left], right.value] : [[left, right], 0];
    // A name that has been given a new value is a new unknown.
    const key = JSON.stringify(unknown, (field, part: Name) =>
      field === "name" ? [part.key, this.given.get(part.key)?.length] : part,
    );
    const given = unknown.length === 1 && left.kind === "name" ? this.given.get(left.name.key) : undefined;
    const [least, most] = (given?.length === 1 && given[0]?.range) || [-Infinity, Infinity];
    const near = [value - 1, value, value + 1].map((each) => Math.max(least, Math.min(each, most)));
    this.samples.set(key, new Set([...(this.samples.get(key) ?? []), ...near]));
    const name: Expression = { kind: "name", name: { key, label: key } };
    return {
      kind: "binary",
      operator: isCompared ? condition.operator : "!=",
      args: [name, { kind: "number", value }],
    };
  }

  /** What a name is where these guards hold. Gives nothing if there is a way there that gives it no value. */
  kindUnder({ key }: Name, here: readonly Expression[]): Kind | undefined {
    const given = this.given.get(key);
    if (!given || this.effort > MOST_EFFORT) return undefined;
    const ways = given.map(({ guards }) => guards.filter((guard) => !here.includes(guard)));
    const compared = new Set(unknownsIn(ways.flat()));
    const known = here.filter((guard) => unknownsIn([guard]).some((each) => compared.has(each)));
    const unknowns = [...new Set([...compared, ...unknownsIn(known)])].map(
      (each) => [each, [...this.samples.get(each)!]] as const,
    );
    const size = unknownsIn([...here, ...ways.flat()]).length + given.length;
    this.effort += unknowns.reduce((product, [, samples]) => product * samples.length, size);
    if (this.effort > MOST_EFFORT) return undefined;

    const values: Values = new Map();
    const hold = (guards: readonly Expression[]): boolean => guards.every((guard) => evaluate(guard, values));
    const isAlwaysGiven = (index: number): boolean => {
      const [unknown, samples] = unknowns[index] ?? [];
      if (!samples) return !hold(known) || ways.some(hold);
      return samples.every((sample) => values.set(unknown!, sample) && isAlwaysGiven(index + 1));
    };
    if (!isAlwaysGiven(0)) return undefined;
    return given.every(({ kind }) => kind === "roll") ? "roll" : "number";
  }
}

function unknownsIn(guards: readonly Expression[]): string[] {
  return guards.flatMap(partsOf).flatMap((part) => (part.kind === "name" ? part.name.key : []));
}
