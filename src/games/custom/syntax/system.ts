import type { Tone } from "../../../core/engine/report";
import { partsOf, type Expression, type Name } from "./expression";

/** A `magic-system` block as data. Nothing in it is ever run as JavaScript. */
export interface System {
  sheet: SheetNumber[];
  asks: AskedNumber[];
  tracks: Track[];
  needs: Need[];
  steps: SystemStep[];
  /** The lines that use `level` or `outcome`, which only a house rule is given. */
  seesCastOn: number[];
  /** A system with any is never played. */
  mistakes: Mistake[];
}

export interface Mistake {
  /** Counted from 1, in the block. */
  line: number;
  /** Continues a sentence, so it begins in lower case. */
  reason: string;
}

export interface SheetNumber {
  name: Name;
  usual?: number;
}

export interface AskedNumber {
  line: number;
  name: Name;
  min: number;
  max: number;
}

export type Renewal = "short rest" | "long rest" | "dawn";

export interface Track {
  line: number;
  name: Name;
  /** What it begins at and goes back to. */
  base: Expression;
  /** Whether `base` is also its maximum. */
  isCapped: boolean;
  renewals: Renewal[];
}

export interface Need {
  line: number;
  condition: Expression;
  message?: Template;
}

/** Text, with an expression for each pair of braces. */
export type Template = (string | Expression)[];

export type SystemStep = { line: number } & (
  | { kind: "roll"; name: Name; count: Expression; sides: Expression; odds?: RollOdds }
  | { kind: "let"; name: Name; value: Expression }
  | { kind: "if"; branches: Branch[] }
  | { kind: "choose"; question: Template; options: Option[] }
  | { kind: "spend" | "gain" | "set"; name: Name; value: Expression }
  | { kind: "table"; table: string; at?: Expression }
  | { kind: "effect"; text: Template; lasts: Template }
  | { kind: "lock"; lasts: Template }
  | { kind: "say"; text: Template }
  | { kind: "outcome"; outcome: string; tone: Tone }
);

export type StepOf<Kind extends SystemStep["kind"]> = SystemStep & { kind: Kind };

interface Branch {
  line: number;
  /** Absent for `else`. */
  condition?: Expression;
  steps: SystemStep[];
}

export interface Option {
  label: Template;
  steps: SystemStep[];
}

/** What the outcome can still depend on, just before a roll and just after it. */
interface RollOdds {
  before: readonly Use[];
  after: readonly Use[];
  readsFaces: boolean;
  effort: number;
}

export type Use = Expression | { kind: "each face"; name: Name };

export const SYSTEM_BLOCK = "magic-system";

/** In place of a table's link, for the table in the spell's own note. */
export const SPELL_TABLE = "spell";

/** Every step at any depth, in the order written. */
export function allSteps(steps: readonly SystemStep[]): SystemStep[] {
  return steps.flatMap((step) => {
    const nested = step.kind === "if" ? step.branches : step.kind === "choose" ? step.options : [];
    return [step, ...nested.flatMap((each) => allSteps(each.steps))];
  });
}

/** Every outcome that is written, in that order, with its tone. */
export function outcomesOf({ steps }: System): Map<string, Tone> {
  const written = allSteps(steps).flatMap((step) =>
    step.kind === "outcome" ? [[step.outcome, step.tone] as const] : [],
  );
  return new Map(written);
}

/** Every expression in these steps, and all that each is made of. */
export function partsIn(steps: readonly SystemStep[]): Expression[] {
  return allSteps(steps).flatMap(expressionsOf).flatMap(partsOf);
}

/** The expressions on a step's own line, and on those of its `else if`s. */
function expressionsOf(step: SystemStep): Expression[] {
  const parts = [
    ...(step.kind === "roll" ? [step.count, step.sides] : []),
    ...(step.kind === "if" ? step.branches.map(({ condition }) => condition) : []),
    ...(step.kind === "choose" ? [...step.question, ...step.options.flatMap(({ label }) => label)] : []),
    ...("text" in step ? step.text : []),
    ...("lasts" in step ? step.lasts : []),
    "value" in step ? step.value : undefined,
    "at" in step ? step.at : undefined,
  ];
  return parts.filter((part) => typeof part === "object");
}
