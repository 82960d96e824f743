import { canShow, formatDice, highest } from "../dice/notation";
import type { Begin, Subject } from "../ledger/changes";
import { CONDITION } from "../ledger/effect-kinds";
import { choose, roll, type Procedure } from "../procedure/procedure";
import { orRefusal, Refusal } from "../text/refusal";
import { excerpt } from "../text/words";
import { asWritten, d66Of } from "./d66";
import { withValues } from "./effect-names";
import { amountOf } from "./modifier";
import { rollText, type Count, type RolledSum, type RowValues } from "./row-text";
import { rollTiming, withCount } from "./row-timing";
import { UNNOTICED } from "./rules";
import { rowsAt, type Row, type Table, type WayToRoll } from "./table";

/** The circumstances of a roll. All but `table` may be unknown, and none is asked for. */
export interface RollContext {
  table: (idOrLink: string) => Table;
  caster?: Subject;
  place?: Subject;
  values?: RowValues;
}

/** A row as it came up, with its dice rolled and its effects ready to begin. */
export interface Rolled {
  table: Table;
  total: number;
  /** How much of the total is a modifier or a bonus. */
  plus?: number;
  /** Where the roll is not as the table or a row asks: "Wis not added". */
  doubts?: readonly string[];
  /** Its text stands in the text of the row that rolled it. */
  isInserted?: boolean;
  /** Words that the players are not told led to it. */
  isForGm?: boolean;
  /** Nobody present could notice it, or a row that led to it. */
  isUnnoticed?: boolean;
  /** The total was given, and no die was rolled. */
  isLookedUp?: boolean;
  row: Row;
  /** What the ids of the row's own dice begin with. */
  rowId: string;
  text: string;
  effects: Begin[];
  counts: readonly Count[];
}

interface HowRolled {
  /** The GM's own. It is how they supply what the header names. */
  bonus?: number;
  /** What the row that leads here says. */
  way?: WayToRoll;
  /** The odds need not tell its rows apart. */
  isOpaque?: boolean;
}

/** Rolls a table's die, adds what is to be added, and reads that row. */
export function* rollRow(
  own: Table,
  rollContext: RollContext,
  id: string,
  { bonus, way, isOpaque }: HowRolled,
): Procedure<Rolled> {
  const { table, doubts } = withDie(own, way?.die);
  // A row may repeat what the header adds.
  const modifiers = [...new Set([table.modifier, way?.bonus])].map((each) =>
    amountOf(each, rollContext.values),
  );
  const plus = modifiers.reduce((sum, each) => sum + each.plus, bonus ?? 0);
  for (const { name, factor } of bonus === undefined ? modifiers.flatMap(({ missing }) => missing) : [])
    doubts.push(`${name} not ${factor < 0 ? "subtracted" : "added"}`);

  const isD66 = table.source?.d66 === "as written" || (plus !== 0 && !!table.source?.d66);
  const numbered = isD66 ? asWritten(table) : table;
  const totalOf = (face: number): number => (isD66 ? d66Of(face) : face) + plus;
  const alike = (face: number): unknown => candidates(numbered, totalOf(face))[0]?.rule;
  const face = yield* roll(id, table.name, table.dice, isOpaque ? { opaque: true } : { alike });
  return { ...(yield* readRow(numbered, totalOf(face), rollContext, id, isD66)), plus, doubts };
}

/** A row's die is used unless it would run past the last row, as when the table has been changed since. */
function withDie(table: Table, die: WayToRoll["die"]): { table: Table; doubts: string[] } {
  if (!die) return { table, doubts: [] };
  const { dice, modifier = table.modifier } = die;
  const isOwn = !!table.source?.d66 || formatDice(dice) === formatDice(table.dice);
  const fits = isOwn || table.rows.some(({ to }) => to >= highest(dice));
  return {
    table: { ...table, modifier, dice: fits && !isOwn ? dice : table.dice },
    doubts: fits ? [] : [`since ${formatDice(dice)} runs past its rows`],
  };
}

export function* readRow(
  table: Table,
  total: number,
  rollContext: RollContext,
  id: string,
  isLoose = false,
): Procedure<Rolled> {
  const row = yield* rowFor(table, total, id, isLoose);
  // The row is part of the id, so that an amended roll does not inherit another row's dice.
  const rowId = `${id}.${row.from}`;
  const { values = {} } = rollContext;
  // Those dice pick a row of the next table, and are rolled there, unless the GM must look it up.
  const left = (row.ways ?? []).flatMap(({ die, link }) =>
    !die || orRefusal(() => rollContext.table(link)) instanceof Refusal ? [] : die.words,
  );
  const { text, sums, counts } = yield* rollText(rowId, table.name, row.text, values, left);
  const effects: Begin[] = [];
  const taken = new Set<RolledSum>();
  for (const lasts of row.lasts ?? []) {
    const timing = yield* rollTiming(
      withCount(lasts, values),
      sums,
      taken,
      `${rowId}.lasts${effects.length}`,
    );
    const { name, on, rule } = lasts;
    // An effect with no subject is on the world, where a rule meant for one caster would bear on them all.
    const keepsRule = on === "place" || rollContext.caster !== undefined;
    const details = rule && keepsRule ? { kind: CONDITION, rule } : undefined;
    effects.push({
      kind: "begin",
      subject: rollContext[on],
      name: withValues(name, values),
      timing,
      details,
    });
  }
  return { table, total, row, rowId, text, effects, counts, isUnnoticed: row.rule === UNNOTICED };
}

/** Only a roll that lands on a gap or an overlap needs the GM. One that a bonus takes past the end takes the last row. */
function* rowFor(table: Table, total: number, id: string, isLoose: boolean): Procedure<Row> {
  const exact = rowsAt(table, total);
  if (exact[0] && exact.length === 1) return exact[0];
  const rows = candidates(table, total).slice(0, 10);
  if (rows[0] && rows.length === 1 && (isLoose || !canShow(table.dice, total))) return rows[0];
  const trouble = exact.length === 0 ? "has no row" : `has ${exact.length} rows`;
  const options = rows.map((row, index) => ({
    value: String(index + 1),
    label: `${row.from === row.to ? row.from : `${row.from}–${row.to}`}: ${excerpt(row.text)}`,
  }));
  if (options.length === 0) throw new Refusal(`${table.name} has no rows.`);
  const chosen = yield* choose(`${id}.row`, `${table.name} ${trouble} for ${total}. Which stands?`, options);
  return rows[Number(chosen) - 1]!;
}

/** The rows for a total or, in a gap, the nearest on each side. */
function candidates(table: Table, total: number): readonly Row[] {
  const exact = rowsAt(table, total);
  if (exact.length > 0) return exact;
  let below: Row | undefined;
  let above: Row | undefined;
  for (const row of table.rows) {
    if (row.to < total && row.to > (below?.to ?? -Infinity)) below = row;
    if (row.from > total && row.from < (above?.from ?? Infinity)) above = row;
  }
  return [below, above].filter((row) => row !== undefined);
}
