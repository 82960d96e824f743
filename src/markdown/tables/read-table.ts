import type { Table } from "../../core/tables/table";
import { Refusal } from "../../core/text/refusal";

export function readTable(
  note: { path: string; text: string },
  part?: string,
  builtIn: readonly Table[] = [],
): Table {
  throw new Refusal(
    `${part ?? note.path} cannot be read yet; use one of the ${builtIn.length} built-in tables.`,
  );
}
