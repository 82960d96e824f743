import { canShow, formatDice, parseDice } from "../dice/notation";
import type { Begin, Subject } from "../ledger/changes";
import { CONDITION } from "../ledger/effect-kinds";
import { choose, roll, rollOpaque, type Procedure } from "../procedure/procedure";
import { orRefusal, Refusal } from "../text/refusal";
import { excerpt, listed, term } from "../text/words";
import { rollText, valueCalled, type Count, type RowValues } from "./row-text";
import { nameOfLink, rowsAt, withRolls, type Row, type RowEffect, type Table } from "./table";

const DEEPEST_CHAIN = 10;
const MOST_ROLLS = 100;
const LONGEST_INSERT = 80;
const NOT_ROLLED = " (A table that this leads to could not be read, and was not rolled.)";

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
  /** Its text stands in the text of the row that rolled it. */
  isInserted?: boolean;
  /** The total was given, and no die was rolled. */
  isLookedUp?: boolean;
  row: Row;
  text: string;
  effects: Begin[];
  counts: readonly Count[];
}

/**
 * Rolls on a table, then on any that its row leads to. The first of the results is this table's.
 * The odds tell rows apart by their `rule` alone, and only on the first table.
 */
export function* rollTable(
  table: Table,
  rollContext: RollContext,
  id = table.id,
  bonus = 0,
): Procedure<[Rolled, ...Rolled[]]> {
  const plus = modifierOf(table, rollContext) + bonus;
  const die = yield* roll(id, table.name, table.dice, {
    alike: (face) => candidates(table, face + plus)[0]?.rule,
  });
  const first = yield* readRow(table, die + plus, rollContext, id);
  first.plus = plus;
  const { next, rolls, further } = first.row;
  return (next ?? rolls ?? further) ? yield* followLinks(first, rollContext, id) : [first];
}

/** Takes the row for a number, and rolls no die for it. A number past either end takes the row at that end. */
export function* lookUpRow(
  table: Table,
  wanted: number,
  rollContext: RollContext,
  id: string,
): Procedure<[Rolled, ...Rolled[]]> {
  const rolled = yield* readRow(table, wanted, rollContext, id, true);
  return yield* followLinks({ ...rolled, isLookedUp: true }, rollContext, id);
}

/** Rolls what a row nests and leads to, and what their rows do, depth first. */
function* followLinks(first: Rolled, rollContext: RollContext, id: string): Procedure<[Rolled, ...Rolled[]]> {
  const chain: [Rolled, ...Rolled[]] = [first];
  /** Below a further roll, a row that leads back is left to the GM, and is no loop. */
  let furtherDepth = 0;

  function* rollOn(next: Table, above: readonly Table[]): Procedure<Rolled> {
    if (above.length === DEEPEST_CHAIN)
      throw new Refusal(`Tables may lead at most ${DEEPEST_CHAIN} deep: ${pathOf([...above, next])}.`);
    if (chain.length === MOST_ROLLS) throw new Refusal(`One roll may lead to at most ${MOST_ROLLS} others.`);
    const earlier = chain.filter(({ table }) => table.id === next.id).length;
    const stem = id === first.table.id ? next.id : `${id}.${next.id}`;
    const nextId = earlier > 0 ? `${stem}~${earlier + 1}` : stem;
    const plus = modifierOf(next, rollContext);
    const die = yield* rollOpaque(nextId, next.name, next.dice);
    const rolled = { ...(yield* readRow(next, die + plus, rollContext, nextId)), plus };
    chain.push(rolled);
    yield* follow(rolled, [...above, next]);
    return rolled;
  }

  function* follow(rolled: Rolled, above: readonly Table[]): Procedure<void> {
    const { rolls = [], next, further = [] } = rolled.row;
    let isWhole = true;
    // The row stands without a table that cannot be read. The players may see it, so it names no note.
    const tableAt = (link: string): Table | undefined => {
      const table = orRefusal(() => rollContext.table(link));
      isWhole &&= !(table instanceof Refusal);
      return table instanceof Refusal ? undefined : table;
    };
    const leadsBack = (table: Table): boolean => above.some((each) => each.id === table.id);
    const results: string[] = [];
    for (const { link, count = "1" } of rolls) {
      const table = tableAt(link);
      results.push(table ? yield* rollInside(rolled, table, count, above) : "…");
    }
    const table = next === undefined ? undefined : tableAt(next);
    if (table && !leadsBack(table)) yield* rollOn(table, above);
    else if (table && furtherDepth === 0)
      throw new Refusal(`These tables form a loop: ${pathOf([...above, table])}.`);

    const unused = [...rolled.counts];
    furtherDepth++;
    for (const { link, count = "1" } of further) {
      const at = unused.findIndex(({ sum }) => sum === count);
      const stated = at < 0 ? undefined : unused.splice(at, 1)[0]!.total;
      const table = tableAt(link);
      if (!table || leadsBack(table)) continue;
      for (let left = stated ?? (yield* rollCount(count, table)); left > 0; left--)
        yield* rollOn(table, above);
    }
    furtherDepth--;
    rolled.text = withRolls(rolled.text, rolls, (_, index) => results[index]!) + (isWhole ? "" : NOT_ROLLED);
  }

  function* rollCount(count: string, { name }: Table): Procedure<number> {
    const [written = "", plus = "0"] = count.split("+");
    const dice = parseDice(written.trim());
    const label = `${name}: how many`;
    return dice
      ? Number(plus) + (yield* rollOpaque(`${id}.count${chain.length}`, label, dice))
      : Number(count);
  }

  /** Gives the words that take the place of a span. */
  function* rollInside(row: Rolled, table: Table, count: string, above: readonly Table[]): Procedure<string> {
    const times = yield* rollCount(count, table);
    const texts: string[] = [];
    while (texts.length < times) texts.push((yield* rollOn(table, above)).text);
    // A long result is told once, on its own line.
    const isShort = texts.every((text) => text.length <= LONGEST_INSERT);
    for (const each of chain.slice(chain.indexOf(row) + 1))
      each.isInserted ??= isShort && each.table === table;
    return isShort ? listed(texts, "and") : table.name;
  }

  yield* follow(first, [first.table]);
  return chain;
}

/** Two tables that have one name go by their links. */
function pathOf(tables: readonly Table[]): string {
  const isShared = ({ name, id }: Table): boolean =>
    tables.some((each) => each.name === name && each.id !== id);
  return tables.map((table) => (isShared(table) ? nameOfLink(table.id) : table.name)).join(" → ");
}

/** A modifier that is named, and that nobody gave, adds nothing. The table's problems say so. */
function modifierOf({ modifier = 0 }: Table, { values = {} }: RollContext): number {
  return typeof modifier === "number" ? modifier : (valueCalled(modifier, values) ?? 0);
}

/** "Miscast (d10: 8): …", one line for each table of the chain. */
export function describeRolls(chain: readonly Rolled[]): string[] {
  return chain.map((rolled) => `${nameRoll(rolled)}: ${rolled.text}`);
}

export function nameRoll({ table, total, plus = 0, isLookedUp }: Rolled): string {
  if (isLookedUp) return `${table.name} (at ${total})`;
  const sum = plus ? `${total - plus}${term(plus)} = ${total}` : total;
  return `${table.name} (${table.original ? "a Magic Cast original, " : ""}${formatDice(table.dice)}: ${sum})`;
}

export function effectsOf(chain: readonly Rolled[]): Begin[] {
  return chain.flatMap((rolled) => rolled.effects);
}

function* readRow(
  table: Table,
  total: number,
  rollContext: RollContext,
  id: string,
  isLoose = false,
): Procedure<Rolled> {
  const row = yield* rowFor(table, total, id, isLoose);
  // The row is part of the id, so that an amended roll does not inherit another row's dice.
  const rowId = `${id}.${row.from}`;
  const { text, totals, counts } = yield* rollText(rowId, table.name, row.text, rollContext.values ?? {});
  const effects: Begin[] = [];
  for (const lasts of row.lasts ?? []) {
    const timing = yield* rollTiming(lasts, totals, `${rowId}.lasts${effects.length}`);
    const { name, on, rule } = lasts;
    // An effect with no subject is on the world, where a rule meant for one caster would bear on them all.
    const keepsRule = on === "place" || rollContext.caster !== undefined;
    const details = rule && keepsRule ? { kind: CONDITION, rule } : undefined;
    effects.push({ kind: "begin", subject: rollContext[on], name, timing, details });
  }
  return { table, total, row, text, effects, counts };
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

function* rollTiming(lasts: RowEffect, rolled: Map<string, number>, id: string): Procedure<Begin["timing"]> {
  const { timing, times, plus = 0, name } = lasts;
  if (!times || typeof timing.until !== "number") return timing;
  const total = rolled.get(formatDice(times)) ?? (yield* rollOpaque(id, `${name}: how long`, times));
  return { ...timing, until: timing.until * Math.max(0, total + plus) };
}
