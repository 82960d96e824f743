import { formatDice } from "../dice/notation";
import type { Begin } from "../ledger/changes";
import { formatTiming } from "../ledger/timing";
import type { Procedure } from "../procedure/procedure";
import { GMS_LINE } from "../text/gms-part";
import { term } from "../text/words";
import { asWritten } from "./d66";
import { followLinks } from "./follow-links";
import { readRow, rollRow, type RollContext, type Rolled } from "./roll-row";
import type { Table } from "./table";

/**
 * Rolls on a table, then on any that its row leads to. The first of the results is this table's.
 * The odds tell rows apart by their `rule` alone, and only on the first table.
 */
export function* rollTable(
  table: Table,
  rollContext: RollContext,
  id = table.id,
  bonus?: number,
): Procedure<[Rolled, ...Rolled[]]> {
  const first = yield* rollRow(table, rollContext, id, { bonus });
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
  const rolled = yield* readRow(asWritten(table), wanted, rollContext, id, true);
  return yield* followLinks({ ...rolled, isLookedUp: true }, rollContext, id);
}

/** "Miscast (d10: 8): …", one line for each table of the chain. */
export function describeRolls(chain: readonly Rolled[]): string[] {
  return chain.map((rolled) => {
    const line = `${nameRoll(rolled)}: ${rolled.text}`;
    if (rolled.isUnnoticed) return GMS_LINE + line + notBegun(rolled.effects);
    return rolled.isForGm ? GMS_LINE + line : line;
  });
}

function notBegun(effects: readonly Begin[]): string {
  const named = effects.map(({ name, timing }) => `${name}, ${formatTiming(timing)}`);
  return named.length > 0 ? ` (Not begun, since the players would see it: ${named.join("; ")}.)` : "";
}

export function nameRoll({ table, total, plus = 0, doubts = [], isLookedUp }: Rolled): string {
  if (isLookedUp) return `${table.name} (at ${total})`;
  const sum = plus ? `${total - plus}${term(plus)} = ${total}` : total;
  return `${table.name} (${table.original ? "a Magic Cast original, " : ""}${formatDice(table.dice)}: ${[sum, ...doubts].join(", ")})`;
}

/** Those that may begin in the open. */
export function effectsOf(chain: readonly Rolled[]): Begin[] {
  return chain.flatMap((rolled) => (rolled.isUnnoticed ? [] : rolled.effects));
}
