import { sumOf, type Faces } from "../../../core/dice/faces";
import { d, formatDice, parseDice } from "../../../core/dice/notation";
import { working, type ReportPart, type Tone } from "../../../core/engine/report";
import { lock } from "../../../core/ledger/effect-kinds";
import { parseTiming, type Timing } from "../../../core/ledger/timing";
import {
  choose,
  converge,
  roll,
  rollFaces,
  rollOpaque,
  type Procedure,
} from "../../../core/procedure/procedure";
import type { RollContext } from "../../../core/tables/roll-row";
import { describeRolls, effectsOf, lookUpRow, rollTable } from "../../../core/tables/roll-table";
import type { Table } from "../../../core/tables/table";
import { asRefusal, Refusal } from "../../../core/text/refusal";
import { capitalised } from "../../../core/text/words";
import { DICE_IN_A_TIMING } from "../syntax/steps";
import type { SystemStep, StepOf, Template } from "../syntax/system";
import { formatExpression, formatSum } from "./arithmetic";
import { stateKey } from "./deciding-steps";
import { checkSize, evaluate, fill, type Values } from "./evaluate";

export const USUAL_OUTCOME = { outcome: "cast", tone: "good" } as const;

/** All that is settled about a cast before any die is rolled. */
export interface Circumstances {
  spell: string;
  /** Keeps a house rule's questions apart from the game's. */
  idPrefix: string;
  /** By key, the maximum of each count that has one. */
  maximums: ReadonlyMap<string, number>;
  /** The keys of the rolls whose faces a rule looks at. */
  readsFaces: ReadonlySet<string>;
  rollContext: RollContext;
  table(link: string): Table;
}

/** One run of a system's steps, from the top. A step that cannot be carried out is refused, with its line. */
export class Playthrough {
  /** Absent until a step gives one. */
  result?: { outcome: string; tone: Tone };
  /** The keys of the counts that a step has set outright. */
  readonly wasSet = new Set<string>();
  private readonly ids = new Map<string, number>();
  private hasRolled = false;

  constructor(
    private readonly cast: Circumstances,
    readonly values: Values,
    /** A cast gives a `log` to write in. The odds give a `key` that stands for all that came before this run. */
    private readonly purpose: { log: ReportPart; key?: undefined } | { key: string; log?: undefined },
  ) {}

  *run(steps: readonly SystemStep[]): Procedure<void> {
    for (const step of steps) {
      try {
        yield* this.take(step);
      } catch (error) {
        throw onLine(step.line, error);
      }
    }
  }

  private *take(step: SystemStep): Procedure<void> {
    const { values, cast } = this;
    const { log } = this.purpose;
    const { caster } = cast.rollContext;
    if (step.kind === "roll") yield* this.roll(step);
    else if (step.kind === "if") yield* this.run(this.branchOf(step));
    else if (step.kind === "choose") yield* this.choose(step);
    else if (step.kind === "table") yield* this.consultTable(step);
    else if (step.kind === "outcome") this.result = step;
    else if (step.kind === "say") log?.lines.push(fill(step.text, values));
    else if (step.kind === "lock")
      log?.changes.push(lock(caster, cast.spell, yield* this.timing(step.lasts)));
    else if (step.kind === "effect") {
      const timing = yield* this.timing(step.lasts);
      log?.changes.push({ kind: "begin", subject: caster, name: fill(step.text, values), timing });
    } else if (step.kind === "let") {
      const value = evaluate(step.value, values);
      log?.lines.push(working(`${capitalised(step.name.label)}: ${formatSum(step.value, values)}.`));
      values.set(step.name.key, value);
    } else this.changeCount(step);
  }

  private *roll(step: StepOf<"roll">): Procedure<void> {
    const { values, cast, purpose } = this;
    const { name, odds } = step;
    const [count, sides] = [evaluate(step.count, values), evaluate(step.sides, values)];
    if (count < 0 || sides < 1) throw new Refusal(`${count}d${sides} cannot be rolled.`);
    // Reading the notation applies the limits on dice.
    const dice = parseDice(`${count}d${sides}`) ?? d(sides, 0);
    const label = capitalised(name.label);
    if (odds)
      yield* converge(
        () => `${purpose.key} ${step.line} ${this.result?.outcome} ${stateKey(odds.before, values)}`,
      );

    let shown: number | Faces = [];
    if (count > 0) {
      const [id, how] = [this.idFor(name.label), { byPlayer: !this.hasRolled, effort: odds?.effort }];
      let trial: Values | undefined;
      const key = (supposed: number | Faces): unknown =>
        odds ? stateKey(odds.after, (trial ??= new Map(values)).set(name.key, supposed)) : supposed;
      shown =
        (odds?.readsFaces ?? cast.readsFaces.has(name.key))
          ? yield* rollFaces(id, label, dice, { ...how, faces: key })
          : yield* roll(id, label, dice, { ...how, alike: key });
      this.hasRolled = true;
    }
    values.set(name.key, shown);
    const sum = typeof shown === "object" && count !== 1 ? ` = ${sumOf(shown)}` : "";
    purpose.log?.lines.push(
      working(`${label}: ${formatDice(dice)} (${[shown].flat().join(", ") || "none"})${sum}.`),
    );
  }

  /** Prints the comparison that held or, if none did, each that failed. */
  private branchOf({ branches }: StepOf<"if">): readonly SystemStep[] {
    const { values } = this;
    const taken = branches.find(({ condition, line }) => {
      try {
        return !condition || evaluate(condition, values) !== 0;
      } catch (error) {
        throw onLine(line, error);
      }
    });
    const { log } = this.purpose;
    for (const { condition } of taken?.condition ? [taken] : branches) {
      if (!condition || !log) continue;
      const verdict = taken?.condition ? "yes" : "no";
      log.lines.push(working(`${capitalised(formatExpression(condition, values))}: ${verdict}.`));
    }
    return taken?.steps ?? [];
  }

  private *choose({ question, options }: StepOf<"choose">): Procedure<void> {
    const label = fill(question, this.values);
    const labels = options.map((option) => fill(option.label, this.values));
    const answers = labels.map((each) => ({ value: each, label: each }));
    const answer = yield* choose(this.idFor("choice"), label, answers);
    this.purpose.log?.lines.push(`${label} ${answer}${/[.!?]$/.test(answer) ? "" : "."}`);
    yield* this.run(options[labels.indexOf(answer)]?.steps ?? []);
  }

  private *consultTable({ table: link, at }: StepOf<"table">): Procedure<void> {
    const numbers = [...this.values].flatMap(([key, value]) =>
      typeof value === "string" ? [] : [[key, sumOf([value].flat())] as const],
    );
    const { rollContext: common } = this.cast;
    const rollContext = { ...common, values: { ...common.values, ...Object.fromEntries(numbers) } };
    const table = this.cast.table(link);
    const id = this.idFor(table.name);
    const chain = at
      ? yield* lookUpRow(table, evaluate(at, this.values), rollContext, id)
      : yield* rollTable(table, rollContext, id);
    this.purpose.log?.lines.push(...describeRolls(chain));
    this.purpose.log?.changes.push(...effectsOf(chain));
  }

  private changeCount({ kind, name, value }: SystemStep & { kind: "spend" | "gain" | "set" }): void {
    const { values } = this;
    const [before, amount] = [Number(values.get(name.key)), Math.max(0, evaluate(value, values))];
    const wanted = { spend: before - amount, gain: before + amount, set: amount }[kind];
    // A count is out of its bounds only after a correction or a new maximum, and then is not clamped back.
    const least = Math.min(0, before);
    const most = Math.max(this.cast.maximums.get(name.key) ?? Infinity, kind === "set" ? 0 : before);
    const after = checkSize(Math.max(least, Math.min(wanted, most)));
    const how = `${kind === "set" ? "set to" : kind} ${this.purpose.log && formatSum(value, values)}`;
    this.purpose.log?.lines.push(working(`${capitalised(name.label)}: ${how}, from ${before} to ${after}.`));
    values.set(name.key, after);
    if (kind === "set") this.wasSet.add(name.key);
  }

  private *timing(lasts: Template): Procedure<Timing> {
    const written = fill(lasts, this.values);
    let text = written;
    for (const [sum, notation = "", plus = 0] of written.matchAll(DICE_IN_A_TIMING)) {
      const dice = parseDice(notation);
      const total = dice ? yield* rollOpaque(this.idFor("duration"), "How long", dice) : 0;
      this.purpose.log?.lines.push(working(`How long: ${sum.replace(notation, `${notation} (${total})`)}.`));
      text = text.replace(sum, String(total + Number(plus)));
    }
    const timing = parseTiming(text);
    if (!timing) throw new Refusal(`'${text}' is no length of time.`);
    return timing;
  }

  /** By name and not by line, so that an entry can be amended after lines are added to its system. */
  private idFor(name: string): string {
    const id = this.cast.idPrefix + name.toLowerCase().replace(/[^\p{L}\d]+/gu, "_");
    const nth = (this.ids.get(id) ?? 0) + 1;
    this.ids.set(id, nth);
    return nth === 1 ? id : `${id}-${nth}`;
  }
}

/** The innermost line is the one at fault. */
export function onLine(line: number, error: unknown): Refusal {
  const refusal = asRefusal(error);
  return refusal.line === undefined ? new Refusal(refusal.reason, line) : refusal;
}
