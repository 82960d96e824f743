import { d } from "../dice/notation";
import type { Table } from "./table";

// A d66 is rolled as a d36, and its rows are kept under the faces of that die.

/** 23 is the 9th face. A number that two d6 cannot show, such as 28, has the face below it. */
export function faceOfD66(roll: number): number {
  return Number.isFinite(roll) ? Math.floor(roll / 10) * 6 + Math.min(roll % 10, 6) - 6 : roll;
}

export function d66Of(face: number): number {
  const tens = Math.ceil(face / 6);
  return tens * 10 + face - (tens - 1) * 6;
}

/** With its rows numbered as the GM wrote them, which is what a modifier or a given number goes by. */
export function asWritten(table: Table): Table {
  if (!table.source?.isD66) return table;
  const rows = table.rows.map((row) => ({ ...row, from: d66Of(row.from), to: d66Of(row.to) }));
  return { ...table, dice: d(66), rows };
}
