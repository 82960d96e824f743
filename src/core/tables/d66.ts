import { d } from "../dice/notation";
import type { Table } from "./table";

// A d66 is rolled as a d36. Unless its header has a modifier, its rows are kept under the faces of that die.

/** 23 is the 9th face. */
export function faceOfD66(roll: number): number {
  return Math.floor(roll / 10) * 6 + (roll % 10) - 6;
}

export function d66Of(face: number): number {
  const tens = Math.ceil(face / 6);
  return tens * 10 + face - (tens - 1) * 6;
}

/** With its rows numbered as the GM wrote them, which is what a modifier or a given number goes by. */
export function asWritten(table: Table): Table {
  if (!table.source?.d66) return table;
  if (table.source.d66 === "as written") return { ...table, dice: d(66) };
  const rows = table.rows.map((row) => ({ ...row, from: d66Of(row.from), to: d66Of(row.to) }));
  return { ...table, dice: d(66), rows };
}
