import {
  additionsFor,
  type CastSoFar,
  type Decision,
  type FollowedCast,
} from "../../../core/engine/addition";
import { lockedOut } from "../../../core/engine/conditions";
import { Fields, type FieldValues } from "../../../core/engine/fields";
import type { Caster, Facet, World } from "../../../core/engine/game";
import { casterOf, rollContextOf, SPELL } from "../../../core/engine/keys";
import { isSameCounter } from "../../../core/engine/named-counts";
import type { ReportPart, Tone } from "../../../core/engine/report";
import { spellbookFor } from "../../../core/engine/world";
import type { Change, Counter } from "../../../core/ledger/changes";
import { converge, type Procedure } from "../../../core/procedure/procedure";
import { noteName, parseLink, unlink } from "../../../core/text/links";
import { foldKey } from "../../../core/text/names";
import { asRefusal, orRefusal, Refusal } from "../../../core/text/refusal";
import { capitalised } from "../../../core/text/words";
import { afterChanges, changeTo, counterOf, recordBase, type Count } from "../counts";
import type { Rules } from "../rules";
import type { Expression } from "../syntax/expression";
import { LEVEL, OUTCOME } from "../syntax/scope";
import { allSteps, outcomesOf, partsIn, type SystemStep } from "../syntax/system";
import { formatExpression } from "./arithmetic";
import { decidingSteps } from "./deciding-steps";
import { evaluate, fill, type Values } from "./evaluate";
import { onLine, Playthrough, USUAL_OUTCOME, type Circumstances } from "./playthrough";

interface PlayedSteps extends ReportPart {
  /** Absent if no step gave one. */
  result?: { outcome: string; tone: Tone };
}

/** One request under one system, read in full before any die is rolled. Only a house rule is `following`. */
export class SystemCast {
  readonly caster?: Caster;
  readonly spell: string;
  /** The sheet's numbers and the asked ones. */
  private readonly values: Values;
  private readonly counts: Count[];
  private readonly circumstances: Circumstances;
  private deciding?: { steps: SystemStep[]; effort: number };
  private shared?: Count[];

  constructor(
    private readonly rules: Rules,
    private readonly request: Fields,
    private readonly world: World,
    following?: FollowedCast,
  ) {
    const level = following?.level;
    const { system, source } = rules;
    const caster = (this.caster = casterOf(request, world));
    const named = request.get(SPELL) ?? "a spell";
    const spell = (this.spell = spellbookFor(caster, world).find(named)?.name ?? nameIn(named));
    const values = (this.values = rules.sheetValues(caster, request));
    // To the game that a house rule follows, a request's `level` is the spell's, so the caster's comes first.
    const ownLevel = following && rules.levelOf(caster, following.casterNumbers?.level);
    if (ownLevel !== undefined) values.set(LEVEL.key, ownLevel);
    const missing = rules.missingFrom(values);
    if (missing?.key === LEVEL.key && following?.keys.includes(LEVEL.key)) {
      const remedy = "Add the property level to their note, or cast with 'house-rules: none'";
      throw new Refusal(`${source.name} needs the caster's level. ${remedy}.`);
    }
    if (missing) throw missing;
    const casterLevel = values.has(LEVEL.key) ? Number(values.get(LEVEL.key)) : undefined;
    this.counts = rules.counts(caster, values, world);
    for (const [index, { name, min }] of system.asks.entries()) {
      const input = rules.askInputs[index]!;
      const asked = request.get(input) ?? source.spellProperties(named)?.get(input);
      // Another system of this cast may have chosen it. That value, or the last, may be out of this one's range.
      const last =
        asked ??
        orRefusal(
          () =>
            Fields.of(following?.assumed ?? {}).get(input) ?? world.lastCastOf(spell, input.key)?.get(input),
        );
      values.set(name.key, last === undefined || last instanceof Refusal ? min : last);
    }
    if (level !== undefined && !values.has(LEVEL.key)) values.set(LEVEL.key, level);

    this.circumstances = {
      spell,
      idPrefix: following ? `rule${following.place}.` : "",
      maximums: new Map(
        this.counts.flatMap(({ track, base }) => (track.isCapped ? [[track.name.key, base]] : [])),
      ),
      readsFaces: new Set(partsIn(system.steps).flatMap((use) => (use.kind === "faces" ? use.name.key : []))),
      rollContext: rollContextOf(request, world, {
        [foldKey("spell level")]: level ?? this.askedLevel,
        [foldKey("caster level")]: casterLevel,
        [foldKey("save DC")]: following?.casterNumbers?.saveDc,
      }),
      table: (link) => world.table(source.linkToTable(link, named)),
    };
    // A table that is missing must not waste a roll.
    for (const step of allSteps(system.steps))
      if (step.kind === "table") this.atLine(step.line, () => this.circumstances.table(step.table));
  }

  /** " (tier 2)", to follow a name. Empty if no number is asked. */
  get asked(): string {
    const numbers = this.rules.system.asks.map(({ name }) => `${name.label} ${this.numberOf(name.key)}`);
    return numbers.length > 0 ? ` (${numbers.join(", ")})` : "";
  }

  /** Each asked number by its key, whether the request gave it or not. */
  get askedValues(): FieldValues {
    return this.byKey(this.rules.askInputs);
  }

  get present(): FieldValues {
    return this.byKey(this.rules.inputs);
  }

  get level(): number {
    return this.askedLevel ?? 0;
  }

  private get askedLevel(): number | undefined {
    return this.rules.system.asks.some(({ name }) => name.key === LEVEL.key)
      ? Number(this.values.get(LEVEL.key))
      : undefined;
  }

  get details(): string[] {
    const held = ({ track, value, base }: Count): string =>
      `${capitalised(track.name.label)} ${value}${track.isCapped ? ` of ${base}` : ""}`;
    return this.counts.length > 0 ? [this.counts.map(held).join(" · ")] : [];
  }

  get warnings(): string[] {
    const values = this.start({ outcome: "", changes: [] }).values;
    const unmet = this.rules.system.needs.flatMap(({ line, condition, message }) =>
      this.atLine(line, () => {
        if (evaluate(condition, values) !== 0) return [];
        return message ? fill(message, values) : `This needs ${formatExpression(condition, values)}.`;
      }),
    );
    const locks = allSteps(this.rules.system.steps).some(({ kind }) => kind === "lock");
    return [...unmet, ...(locks ? lockedOut(this.caster, this.spell, this.world) : [])];
  }

  get tones(): Facet["tones"] {
    return Object.fromEntries([...outcomesOf(this.rules.system), ...this.unwritten]);
  }

  *play(before: CastSoFar): Procedure<PlayedSteps> {
    const { caster, world } = this;
    const log: ReportPart = { lines: [], changes: [] };
    const { counts, values } = this.start(before);
    const run = new Playthrough(this.circumstances, values, { log });
    yield* this.located(run.run(this.rules.system.steps));
    const isNew = ({ counter }: { counter: Counter }): boolean =>
      !before.changes.some((change) => change.kind === "set" && isSameCounter(change.counter, counter));
    const bases = caster ? counts.flatMap((count) => recordBase(count, caster, world)).filter(isNew) : [];
    const changes = [...bases, ...this.changesAfter(run, counts), ...log.changes];
    return { lines: log.lines, changes, result: run.result };
  }

  /** Only what bears on the outcome, for the odds. `key` names all that has been decided before. */
  *decide(facet: string, before: CastSoFar, key: string): Procedure<Decision> {
    const shared = this.sharedCounts;
    if (!this.deciding) {
      const read = shared.map(({ track }): Expression => ({ kind: "name", name: track.name }));
      const steps = decidingSteps(this.rules.system.steps, read);
      this.deciding = {
        steps,
        effort: allSteps(steps).length + partsIn(steps).length + this.counts.length + this.values.size,
      };
    }
    yield* converge(`${facet} ${key}`, this.deciding.effort);
    const { counts, values } = this.start(before);
    const run = new Playthrough(this.circumstances, values, { key: `${facet} ${key}` });
    yield* this.located(run.run(this.deciding.steps));
    const passedOn = counts.filter(({ track }) => shared.some((each) => each.track === track));
    return {
      facets: { [facet]: (run.result ?? USUAL_OUTCOME).outcome },
      changes: this.changesAfter(run, passedOn),
    };
  }

  private get unwritten(): [string, Tone][] {
    return outcomesOf(this.rules.system).has(USUAL_OUTCOME.outcome)
      ? []
      : [[USUAL_OUTCOME.outcome, USUAL_OUTCOME.tone]];
  }

  /** The counts that another house rule of this cast keeps too, and so may read. */
  private get sharedCounts(): Count[] {
    return (this.shared ??= this.counts.filter(({ track }) =>
      additionsFor(this.request, this.world).some(
        ({ name, counters }) =>
          name !== this.rules.source.name && counters.some((each) => isSameCounter(each, counterOf(track))),
      ),
    ));
  }

  private start({ outcome, changes }: CastSoFar): { counts: Count[]; values: Values } {
    const counts = this.counts.map((count) => afterChanges(count, changes));
    const values: Values = new Map([[OUTCOME.key, outcome], ...this.values]);
    for (const { track, value } of counts) values.set(track.name.key, value);
    return { counts, values };
  }

  private changesAfter({ values, wasSet }: Playthrough, counts: readonly Count[]): Change[] {
    const { caster } = this;
    return counts.flatMap((count) => {
      const { key } = count.track.name;
      return caster ? changeTo(count, Number(values.get(key)), caster, wasSet.has(key)) : [];
    });
  }

  private byKey(inputs: Rules["inputs"]): FieldValues {
    return Object.fromEntries(inputs.map(({ key }) => [key, this.numberOf(foldKey(key))]));
  }

  private numberOf(key: string): string {
    return String(Number(this.values.get(key)));
  }

  private atLine<Value>(line: number, work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      throw this.rules.located(onLine(line, asRefusal(error).elsewhere()));
    }
  }

  private *located(procedure: Procedure<void>): Procedure<void> {
    try {
      yield* procedure;
    } catch (error) {
      throw this.rules.located(error);
    }
  }
}

/** A link's note and not its alias, so that a lock holds however the spell is written. */
function nameIn(spell: string): string {
  const link = parseLink(spell);
  return link?.target && !link.part ? noteName(link.target) : unlink(spell);
}
