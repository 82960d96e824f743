import type { Table } from "../../core/tables/table";
import { Refusal } from "../../core/text/refusal";

export function writeTable(table: Table): string {
  throw new Refusal(`${table.name} cannot be copied yet.`);
}
