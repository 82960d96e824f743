import { formatDice } from "../dice/notation";
import type { Begin, Subject } from "../ledger/changes";
import { CONDITION } from "../ledger/effect-kinds";
import { choose, roll, rollOpaque, type Procedure } from "../procedure/procedure";
import { Refusal } from "../text/refusal";
import { excerpt } from "../text/words";
import { rollText, type RowValues } from "./row-text";
import { rowsAt, type Row, type RowEffect, type Table } from "./table";

const DEEPEST_CHAIN = 10;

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
  /** The total was given, and no die was rolled. */
  isLookedUp?: boolean;
  row: Row;
  text: string;
  effects: Begin[];
}

/**
 * Rolls on a table, then on any that its row leads to. The first of the results is this table's.
 * The odds tell rows apart by their `rule` alone, and only on the first table.
 */
export function* rollTable(
  table: Table,
  rollContext: RollContext,
  id = table.id,
): Procedure<[Rolled, ...Rolled[]]> {
  const total = yield* roll(id, table.name, table.dice, {
    alike: (face) => candidates(table, face)[0]?.rule,
  });
  return yield* followLinks(yield* readRow(table, total, rollContext, id), rollContext, id);
}

/** Takes the row for a number, and rolls no die for it. A number past either end takes the row at that end. */
export function* lookUpRow(
  table: Table,
  wanted: number,
  rollContext: RollContext,
  id: string,
): Procedure<[Rolled, ...Rolled[]]> {
  const first = table.rows.reduce((least, { from }) => Math.min(least, from), Infinity);
  const last = table.rows.reduce((most, { to }) => Math.max(most, to), -Infinity);
  const total = Math.max(first, Math.min(last, wanted));
  const rolled = yield* readRow(table, total, rollContext, id);
  return yield* followLinks({ ...rolled, total: wanted, isLookedUp: true }, rollContext, id);
}

function* followLinks(first: Rolled, rollContext: RollContext, id: string): Procedure<[Rolled, ...Rolled[]]> {
  const { table } = first;
  const chain: [Rolled, ...Rolled[]] = [first];
  for (let link = chain[0].row.next; link !== undefined; link = chain.at(-1)?.row.next) {
    const next = rollContext.table(link);
    const path = [...chain.map((rolled) => rolled.table.name), next.name].join(" → ");
    if (chain.some((rolled) => rolled.table.id === next.id))
      throw new Refusal(`These tables form a loop: ${path}.`);
    if (chain.length === DEEPEST_CHAIN)
      throw new Refusal(`Tables may lead at most ${DEEPEST_CHAIN} deep: ${path}.`);
    const nextId = id === table.id ? next.id : `${id}.${next.id}`;
    chain.push(yield* readRow(next, yield* rollOpaque(nextId, next.name, next.dice), rollContext, nextId));
  }
  return chain;
}

/** "Miscast (d10: 8): …", one line for each table of the chain. */
export function describeRolls(chain: readonly Rolled[]): string[] {
  return chain.map((rolled) => `${nameRoll(rolled)}: ${rolled.text}`);
}

export function nameRoll({ table, total, isLookedUp }: Rolled): string {
  if (isLookedUp) return `${table.name} (at ${total})`;
  return `${table.name} (${table.original ? "a Magic Cast original, " : ""}${formatDice(table.dice)}: ${total})`;
}

export function effectsOf(chain: readonly Rolled[]): Begin[] {
  return chain.flatMap((rolled) => rolled.effects);
}

function* readRow(table: Table, total: number, rollContext: RollContext, id: string): Procedure<Rolled> {
  const row = yield* rowFor(table, total, id);
  // The row is part of the id, so that an amended roll does not inherit another row's dice.
  const rowId = `${id}.${row.from}`;
  const { text, totals } = yield* rollText(rowId, table.name, row.text, rollContext.values ?? {});
  const effects: Begin[] = [];
  for (const lasts of row.lasts ?? []) {
    const timing = yield* rollTiming(lasts, totals, `${rowId}.lasts${effects.length}`);
    const { name, on, rule } = lasts;
    // An effect with no subject is on the world, where a rule meant for one caster would bear on them all.
    const details = rule && (rollContext.caster ?? on === "place") ? { kind: CONDITION, rule } : undefined;
    effects.push({ kind: "begin", subject: rollContext[on], name, timing, details });
  }
  return { table, total, row, text, effects };
}

/** Only a roll that lands on a gap or an overlap needs the GM. */
function* rowFor(table: Table, total: number, id: string): Procedure<Row> {
  const exact = rowsAt(table, total);
  if (exact[0] && exact.length === 1) return exact[0];
  const rows = candidates(table, total).slice(0, 10);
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

function* rollTiming(lasts: RowEffect, rolled: Map<string, number>, id: string): Procedure<Begin["timing"]> {
  const { timing, times, plus = 0, name } = lasts;
  if (!times || typeof timing.until !== "number") return timing;
  const total = rolled.get(formatDice(times)) ?? (yield* rollOpaque(id, `${name}: how long`, times));
  return { ...timing, until: timing.until * Math.max(0, total + plus) };
}
