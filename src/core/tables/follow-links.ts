import { parseDice } from "../dice/notation";
import { rollOpaque, type Procedure } from "../procedure/procedure";
import { withoutGmsPart } from "../text/gms-part";
import { orRefusal, Refusal } from "../text/refusal";
import { listed } from "../text/words";
import { withResults } from "./effect-names";
import { rollRow, type RollContext, type Rolled } from "./roll-row";
import { nameOfLink, withRolls, type Table, type WayToRoll } from "./table";

const DEEPEST_CHAIN = 10;
const MOST_ROLLS = 100;
const LONGEST_INSERT = 80;
const NOT_ROLLED = " (A table that this leads to could not be read, and was not rolled.)";

/** How a roll was reached. */
interface Route {
  /** The tables that led to it, the first one first. */
  above: readonly Table[];
  /** Below a further roll, a row that leads back is left to the GM, and is no loop. */
  isFurther?: boolean;
  /** Words for the GM led to it. */
  isForGm?: boolean;
  isUnnoticed?: boolean;
}

/** Rolls what a row nests and leads to, and what their rows do, depth first. */
export function* followLinks(
  first: Rolled,
  rollContext: RollContext,
  id: string,
): Procedure<[Rolled, ...Rolled[]]> {
  const chain: [Rolled, ...Rolled[]] = [first];

  function* rollOn(next: Table, route: Route, way?: WayToRoll): Procedure<Rolled> {
    const { above, isForGm } = route;
    if (above.length === DEEPEST_CHAIN)
      throw new Refusal(`Tables may lead at most ${DEEPEST_CHAIN} deep: ${pathOf([...above, next])}.`);
    if (chain.length === MOST_ROLLS) throw new Refusal(`One roll may lead to at most ${MOST_ROLLS} others.`);
    const earlier = chain.filter(({ table }) => table.id === next.id).length;
    const stem = id === first.table.id ? next.id : `${id}.${next.id}`;
    const nextId = earlier > 0 ? `${stem}~${earlier + 1}` : stem;
    const rolled = { ...(yield* rollRow(next, rollContext, nextId, { way, isOpaque: true })), isForGm };
    rolled.isUnnoticed ||= route.isUnnoticed;
    // The players would see an effect.
    if (isForGm) rolled.effects = [];
    chain.push(rolled);
    yield* follow(rolled, { ...route, above: [...above, next] });
    return rolled;
  }

  function* follow(rolled: Rolled, route: Route): Procedure<void> {
    const { above, isFurther } = route;
    const { rolls = [], next, further = [] } = rolled.row;
    let isWhole = true;
    // The row stands without a table that cannot be read. The players may see it, so it names no note.
    const tableAt = (link: string): Table | undefined => {
      const table = orRefusal(() => rollContext.table(link));
      isWhole &&= !(table instanceof Refusal);
      return table instanceof Refusal ? undefined : table;
    };
    const leadsBack = (table: Table): boolean => above.some((each) => each.id === table.id);
    const routeTo = (link: string): Route => ({
      ...route,
      isForGm: route.isForGm || rolled.row.forGm?.includes(link),
      isUnnoticed: rolled.isUnnoticed,
    });
    const ways = [...(rolled.row.ways ?? [])];
    const wayTo = (link: string): WayToRoll | undefined => {
      const at = ways.findIndex((way) => way.link === link);
      return at < 0 ? undefined : ways.splice(at, 1)[0];
    };
    const inserts: string[] = [];
    const results: string[][] = [];
    for (const { link, count = "1" } of rolls) {
      const table = tableAt(link);
      const inside = table ? yield* rollInside(table, count, routeTo(link)) : [];
      const told = inside.filter(({ isUnnoticed }) => rolled.isUnnoticed || !isUnnoticed);
      inserts.push(table && told.length === inside.length ? insert(inside, table) : "…");
      results.push(told.map(({ text }) => text));
    }
    if (rolls.length > 0)
      for (const effect of rolled.effects) effect.name = withResults(effect.name, results);
    const table = next === undefined ? undefined : tableAt(next);
    if (table && !leadsBack(table)) yield* rollOn(table, routeTo(next!), wayTo(next!));
    else if (table && !isFurther)
      throw new Refusal(`These tables form a loop: ${pathOf([...above, table])}.`);

    const unused = [...rolled.counts];
    for (const { link, count = "1" } of further) {
      const at = unused.findIndex(({ sum }) => sum === count);
      const stated = at < 0 ? undefined : unused.splice(at, 1)[0]!.total;
      const table = tableAt(link);
      if (!table || leadsBack(table)) continue;
      const way = wayTo(link);
      for (let left = stated ?? (yield* rollCount(count, table)); left > 0; left--)
        yield* rollOn(table, { ...routeTo(link), isFurther: true }, way);
    }
    rolled.text = withRolls(rolled.text, rolls, (_, index) => inserts[index]!) + (isWhole ? "" : NOT_ROLLED);
  }

  function* rollCount(count: string, { name }: Table): Procedure<number> {
    const [written = "", plus = "0"] = count.split("+");
    const dice = parseDice(written.trim());
    const label = `${name}: how many`;
    return dice
      ? Number(plus) + (yield* rollOpaque(`${id}.count${chain.length}`, label, dice))
      : Number(count);
  }

  function* rollInside(table: Table, count: string, route: Route): Procedure<Rolled[]> {
    const times = yield* rollCount(count, table);
    const results: Rolled[] = [];
    while (results.length < times) results.push(yield* rollOn(table, route));
    return results;
  }

  yield* follow(first, { above: [first.table] });
  return chain;
}

/** Gives the words that take the place of a span, and marks the results that are among them. */
function insert(results: readonly Rolled[], table: Table): string {
  const texts = results.map(({ text }) => text);
  // A long result is told once, on its own line. So is one whose words for the GM must end their line.
  const isShort = texts.every(
    (text) =>
      text.length <= LONGEST_INSERT && withoutGmsPart(`… ${text} …`) === `… ${withoutGmsPart(text)} …`,
  );
  for (const each of results) each.isInserted = isShort;
  return isShort ? listed(texts, "and") : table.name;
}

/** Two tables that have one name go by their links. */
function pathOf(tables: readonly Table[]): string {
  const isShared = ({ name, id }: Table): boolean =>
    tables.some((each) => each.name === name && each.id !== id);
  return tables.map((table) => (isShared(table) ? nameOfLink(table.id) : table.name)).join(" → ");
}
