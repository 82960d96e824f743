import { didYouMean } from "../../../core/text/names";
import { Refusal } from "../../../core/text/refusal";
import { excerpt } from "../../../core/text/words";
import { Assignments, type Kind, type Range } from "./assignments";
import { nameOf, parseExpression, partsOf, type Expression, type Name } from "./expression";
import type { Template } from "./system";

/** What a house rule is told of the cast that it follows. */
export const LEVEL = nameOf("level");
export const OUTCOME = nameOf("outcome");

/** The names that have a value at one line. Reading through it refuses any other. */
export class Scope {
  constructor(
    /** Each name that the block gives a value anywhere, as written. */
    private readonly written: ReadonlyMap<string, string>,
    /** Told when `level` or `outcome` is used. Absent where they may not be. */
    private readonly onSeesCast?: () => void,
    private readonly kinds = new Map<string, Kind>(),
    private readonly assignments = new Assignments(),
    /** What holds on every way to this line. */
    private readonly guards: readonly Expression[] = [],
  ) {}

  kindOf({ key }: Name): Kind | undefined {
    return this.kinds.get(key);
  }

  define(name: Name, kind: Kind): void {
    this.kinds.set(name.key, kind);
    this.assignments.add(name, kind, this.guards);
  }

  /** Says what a name that has just been defined can be. */
  limit(name: Name, range: Range): void {
    this.assignments.limit(name, range);
  }

  copy(onSeesCast = this.onSeesCast, guards = this.guards): Scope {
    return new Scope(this.written, onSeesCast, new Map(this.kinds), this.assignments, guards);
  }

  /** The scopes in which a condition holds, and in which it does not. */
  split(condition: Expression): [Scope, Scope] {
    const guard = this.assignments.guardOf(condition);
    const under = (each: Expression): Scope => this.copy(this.onSeesCast, [...this.guards, each]);
    return [under(guard), under({ kind: "not", args: [guard] })];
  }

  /** After branches, a name is sure to have a value if each of them gave it one. */
  join(branches: readonly Scope[]): void {
    for (const [key, kind] of branches[0]?.kinds ?? []) {
      const kinds = branches.map((branch) => branch.kinds.get(key));
      if (kinds.every(Boolean)) this.kinds.set(key, kinds.every((each) => each === kind) ? kind : "number");
    }
  }

  read(text: string): Expression {
    const expression = parseExpression(text);
    this.check(expression);
    return expression;
  }

  readTemplate(text: string): Template {
    const parts = text.split(/\{([^{}]*)\}/);
    if (parts.some((part) => /[{}]/.test(part)))
      throw new Refusal("a brace is never closed, or never opened.");
    return parts.map((part, index) => {
      if (index % 2 === 0) return part;
      const expression = parseExpression(part);
      if (!this.isOutcome(expression)) this.check(expression);
      return expression;
    });
  }

  readsOutcome(expression: Expression): boolean {
    return partsOf(expression).some((part) => this.isOutcome(part));
  }

  /** The count that a line changes. */
  readTrack(word: string): Name {
    const name = nameOf(word);
    if (this.kindOf(name) === "track") {
      this.define(name, "track");
      return name;
    }
    if (!/^\p{L}/u.test(word)) throw new Refusal("the count's name comes last, as in 'spend: 1 mana'.");
    const tracks = [...this.written].flatMap(([key, each]) => (this.kinds.get(key) === "track" ? each : []));
    // Only the last word of `spend: 1 magic dice` is taken for the count's name.
    const spaced = tracks.find((each) => each.toLowerCase().endsWith(`_${word.toLowerCase()}`));
    const hint = spaced
      ? ` Did you mean ${spaced}?`
      : didYouMean(word, tracks) || ` Declare it with 'track: ${word} = 0'.`;
    throw new Refusal(`'${excerpt(word)}' is not a count.${hint}`);
  }

  private check(expression: Expression): void {
    if (expression.kind === "binary" && expression.args.some((side) => this.isOutcome(side))) {
      const isTest = expression.operator === "=" || expression.operator === "!=";
      if (isTest && expression.args.some(({ kind }) => kind === "text")) return;
    }
    if (expression.kind === "text" || this.isOutcome(expression))
      throw new Refusal(`words can only be compared with the outcome, as in outcome = "miscast".`);
    const kind = "name" in expression && this.checkName(expression.name);
    if (expression.kind === "faces" && kind !== "roll")
      throw new Refusal(`${expression.call} needs a roll, and '${expression.name.label}' is only a number.`);
    if (!("args" in expression)) return;
    for (const arg of expression.args) this.scopeOf(arg, expression).check(arg);
  }

  /** The right side of `and` or `or` is reached only if the left has not settled it. */
  private scopeOf(arg: Expression, whole: Expression): Scope {
    if (whole.kind !== "binary" || !/and|or/.test(whole.operator) || arg === whole.args[0]) return this;
    const isSure = partsOf(arg).every((part) => !("name" in part) || this.kindOf(part.name));
    return isSure ? this : this.split(whole.args[0])[whole.operator === "and" ? 0 : 1];
  }

  private isOutcome(expression: Expression): boolean {
    return expression.kind === "name" && expression.name.key === OUTCOME.key && this.seesCast(OUTCOME);
  }

  /** A system's own `level` hides the spell's. */
  private seesCast({ key }: Name): boolean {
    if (this.written.has(key) || !this.onSeesCast) return false;
    this.onSeesCast();
    return true;
  }

  private checkName(name: Name): Kind {
    const kind = this.kindOf(name) ?? this.assignments.kindUnder(name, this.guards);
    if (kind || (name.key === LEVEL.key && this.seesCast(LEVEL))) return kind ?? "number";
    const word = this.written.get(name.key);
    if (word !== undefined) {
      const hint = `Give it one on every way to this line, as with 'let: ${word} = 0' at the top.`;
      throw new Refusal(`'${word}' is used before it has a value. ${hint}`);
    }
    const hint = didYouMean(name.label, this.written.values()) || " Declare it with sheet, ask or track.";
    throw new Refusal(`unknown name '${excerpt(name.label.replaceAll(" ", "_"))}'.${hint}`);
  }
}

/** A name that a line gives a value. */
export function newName(word: string): Name {
  if (!/^\p{L}[\p{L}\p{M}\d_]{0,39}$/u.test(word)) {
    const mended = word.replace(/[\s-]+/g, "_");
    const hint = /^\p{L}[\p{L}\d_]{0,39}$/u.test(mended) ? ` Did you mean ${mended}?` : "";
    throw new Refusal(`a name is one word, with _ for a space, found '${excerpt(word)}'.${hint}`);
  }
  if (/^(and|or|not|this|d\d+)$/i.test(word))
    throw new Refusal(`'${word}' means something else here, so choose another name.`);
  return nameOf(word);
}
