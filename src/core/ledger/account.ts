import { foldName } from "../text/names";
import { COMPONENT, foldNoun } from "./changes";
import type { Adjust, Change, Counter, Mark, Restore, SetCount, Subject } from "./changes";

/** How far a counter stands from what the sheet gives. The fold never needs the sheet itself. */
interface Tally {
  counter: Counter;
  offset: number;
  /** The sheet value that a permanent change applied to. */
  sheet?: number;
}

/** All that the entries say about one caster, effects aside. */
export class Account {
  private readonly tallies = new Map<string, Tally>();
  private readonly marksByItem = new Map<string, { item: string; marks: Set<string> }>();

  constructor(readonly subject: Subject) {}

  /** What the caster has now, given what the sheet says they have when full. */
  count(counter: Counter, base = 0): number {
    const tally = this.tallies.get(keyOf(counter));
    return tally && (tally.sheet ?? base) === base ? base + tally.offset : base;
  }

  /** The permanent changes that stopped counting when the sheet came to say `base`. */
  superseded(counter: Counter, base: number): { sheet: number; offset: number } | undefined {
    const { sheet = base, offset = 0 } = this.tallies.get(keyOf(counter)) ?? {};
    return sheet === base ? undefined : { sheet, offset };
  }

  /** Each item that has ever been counted under a noun, such as "component". */
  items(noun: string): { item: string; count: number }[] {
    return [...this.tallies.values()].flatMap(({ counter, offset }) =>
      counter.item !== undefined && foldNoun(counter.noun) === foldNoun(noun)
        ? [{ item: counter.item, count: offset }]
        : [],
    );
  }

  isMarked(item: string, mark: string): boolean {
    return this.marksByItem.get(foldName(item))?.marks.has(mark) ?? false;
  }

  marked(mark: string): string[] {
    return [...this.marksByItem.values()].filter(({ marks }) => marks.has(mark)).map(({ item }) => item);
  }

  apply(change: Adjust | SetCount | Restore | Mark): void {
    if (change.kind === "mark") return this.applyMark(change);
    if (change.kind === "restore") return this.restore(change.noun);
    const { counter } = change;
    const key = keyOf(counter);
    if (change.kind === "set") {
      this.tallies.set(key, { counter, offset: change.to - (change.of ?? 0) });
      return;
    }
    const before = this.tallies.get(key);
    const sheet = change.sheet ?? before?.sheet;
    // A new number on the sheet is taken to include the earlier gains and losses.
    const isSameSheet = before !== undefined && (before.sheet ?? sheet) === sheet;
    const offset = (isSameSheet ? before.offset : 0) + change.by;
    this.tallies.set(key, { counter, offset: change.capped ? Math.min(0, offset) : offset, sheet });
  }

  /** The changes that would bring an empty account to this state. */
  restated(): Change[] {
    const { subject } = this;
    // A stock that has run out is still worth a row in the prep notes.
    const tallies = [...this.tallies.values()].filter(
      ({ counter, offset }) => offset !== 0 || foldNoun(counter.noun) === COMPONENT,
    );
    return [
      ...tallies.map(({ counter, offset, sheet }): Change => ({
        kind: "adjust",
        subject,
        counter,
        by: offset,
        sheet,
      })),
      ...[...this.marksByItem.values()].flatMap(({ item, marks }) =>
        [...marks].map((mark): Change => ({ kind: "mark", subject, item, mark, on: true })),
      ),
    ];
  }

  copy(): Account {
    const copy = new Account(this.subject);
    for (const [key, tally] of this.tallies) copy.tallies.set(key, tally);
    for (const [key, { item, marks }] of this.marksByItem)
      copy.marksByItem.set(key, { item, marks: new Set(marks) });
    return copy;
  }

  private applyMark({ item, mark, on }: Mark): void {
    const key = foldName(item);
    const fact = this.marksByItem.get(key) ?? { item, marks: new Set<string>() };
    this.marksByItem.set(key, fact);
    if (on) fact.marks.add(mark);
    else fact.marks.delete(mark);
  }

  private restore(noun: string): void {
    const ending = ` ${foldNoun(noun)}`;
    for (const key of this.tallies.keys()) if (key.endsWith(ending)) this.tallies.delete(key);
  }
}

function keyOf({ noun, item }: Counter): string {
  return `${item === undefined ? "" : foldName(item)}| ${foldNoun(noun)}`;
}
