import type { Fields } from "../../core/engine/fields";
import type { Caster, Resource, TimePassed, World } from "../../core/engine/game";
import { numberInput, type Input } from "../../core/engine/inputs";
import { isNpc } from "../../core/engine/npc";
import { working, type ReportPart } from "../../core/engine/report";
import { foldKey } from "../../core/text/names";
import { asRefusal, Missing, orRefusal, Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { currentCount, recordedBase, renewal, resourceOf, type Count } from "./counts";
import { evaluate, type Values } from "./play/evaluate";
import { onLine } from "./play/playthrough";
import { MOST_ON_A_SHEET } from "./syntax/declarations";
import { partsOf, type Name } from "./syntax/expression";
import { LEVEL } from "./syntax/scope";
import type { System, Track } from "./syntax/system";

/** Where a system is written, and what it needs from the notes around it. */
interface SystemSource {
  name: string;
  /** The line of its note on which the block opens, counted from 1. */
  opensOn: number;
  /** A table's link as it would be written from any other note. */
  linkToTable(written: string, spell: string): string;
  spellProperties(spell: string): Fields | undefined;
}

/** A system with no mistakes, and what a game and a house rule both need of it between casts. */
export class Rules {
  /** One for each of the system's sheet numbers and asked numbers, in their order. */
  readonly sheetInputs: Input<number>[];
  readonly askInputs: Input<number>[];

  constructor(
    readonly system: System,
    readonly source: SystemSource,
  ) {
    this.sheetInputs = system.sheet.map(({ name, usual }) =>
      numberInput(
        { ...about(name), placement: "override", usual: usual?.toString() },
        -MOST_ON_A_SHEET,
        MOST_ON_A_SHEET,
      ),
    );
    this.askInputs = system.asks.map(({ name, min, max }) =>
      numberInput({ ...about(name), placement: "preview" }, min, max),
    );
  }

  get inputs(): Input<number>[] {
    return [...this.askInputs, ...this.sheetInputs];
  }

  /** The request's numbers, else the sheet's, else the usual ones. A number that nothing gives is left out. */
  sheetValues(caster: Caster | undefined, request?: Fields): Values {
    const values: Values = new Map();
    for (const [index, { name, usual }] of this.system.sheet.entries()) {
      const input = this.sheetInputs[index]!;
      const value = request?.get(input) ?? caster?.sheet.get(input) ?? usual;
      if (value !== undefined) values.set(name.key, value);
    }
    return values;
  }

  /** If the system needs their level: its property, else the one that their game gives them, else the usual one. */
  levelOf(caster: Caster | undefined, inGame?: number): number | undefined {
    const at = this.system.sheet.findIndex(({ name }) => name.key === LEVEL.key);
    const input = this.sheetInputs[at];
    return input && (caster?.sheet.get(input) ?? inGame ?? this.system.sheet[at]!.usual);
  }

  /** The first sheet number that has no value. */
  missingFrom(values: Values): Missing | undefined {
    const input = this.sheetInputs.find(({ key }) => !values.has(foldKey(key)));
    return input && new Missing(`${input.label} is missing`, input.key, input.key);
  }

  /** A count whose base cannot be known is left out. */
  counts(caster: Caster | undefined, values: Values, world: World): Count[] {
    return this.system.tracks.flatMap((track) => {
      const base = this.baseOf(track, values) ?? (caster && recordedBase(track, caster, world));
      return base === undefined ? [] : currentCount(track, base, caster, world);
    });
  }

  resources(caster: Caster, world: World): Resource[] {
    return this.countsBetweenCasts(caster, world).map(resourceOf);
  }

  recover(time: TimePassed, casters: readonly Caster[], world: World): ReportPart {
    const report: ReportPart = { lines: [], changes: [] };
    for (const caster of casters) {
      // One sheet that cannot be read must not stop the clock for everyone.
      const counts = orRefusal(() => this.countsBetweenCasts(caster, world));
      if (counts instanceof Refusal)
        report.lines.push(working(`${caster.name} recovers nothing. ${counts.reason}`));
      else report.changes.push(...counts.flatMap((count) => renewal(count, caster, time)));
    }
    return report;
  }

  /** A refusal for a line of the block, as it reads anywhere else. */
  located(error: unknown): Refusal {
    const { line, reason } = asRefusal(error);
    return line === undefined
      ? asRefusal(error)
      : new Refusal(`${describeLine(this.source, line)}: ${reason}`);
  }

  /** A stranger's numbers may have come with their last cast, whose record then says more than the usual values. */
  private countsBetweenCasts(caster: Caster, world: World): Count[] {
    const isStranger = !caster.link || isNpc(caster);
    return this.counts(caster, this.sheetValues(caster), world).map((count) => {
      const names = partsOf(count.track.base).flatMap((part) => (part.kind === "name" ? part.name.key : []));
      const isUnstated = names.length > 0 && !names.some((key) => caster.sheet.has(key));
      const base = isStranger && isUnstated ? recordedBase(count.track, caster, world) : undefined;
      return base === undefined ? count : currentCount(count.track, base, caster, world);
    });
  }

  private baseOf({ base, line }: Track, values: Values): number | undefined {
    if (partsOf(base).some((part) => part.kind === "name" && !values.has(part.name.key))) return undefined;
    try {
      return Math.max(0, evaluate(base, values));
    } catch (error) {
      throw this.located(onLine(line, error));
    }
  }
}

export function describeLine(
  { name, opensOn }: Pick<SystemSource, "name" | "opensOn">,
  line: number,
): string {
  return `${name}, line ${opensOn + line} (line ${line} of its block)`;
}

function about({ label }: Name): { key: string; label: string } {
  return { key: label.replaceAll(" ", "-"), label: capitalised(label) };
}
