import type { Effect } from "../../core/ledger/effects";
import { foldName } from "../../core/text/names";

/** A request picks out an effect by its name, so a second one is numbered: "Farsight 2". */
export function unusedName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.map(foldName));
  let unused = name;
  for (let number = 2; used.has(foldName(unused)); number++) unused = `${name} ${number}`;
  return unused;
}

/** A number among an effect's details, unless it has been edited into something else. */
export function numberIn({ details }: Effect, key: string): number | undefined {
  return /^\d+$/.test(details[key] ?? "") ? Number(details[key]) : undefined;
}
