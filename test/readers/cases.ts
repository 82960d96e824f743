import { readFileSync } from "node:fs";
import { formatDice } from "../../src/core/dice/notation";
import type { Table } from "../../src/core/tables/table";
import { readTable } from "../../src/markdown/tables/read-table";

export function sample(path: string): { path: string; text: string } {
  return { path, text: readFileSync(new URL(`../cases/${path}`, import.meta.url), "utf8") };
}

export const expected = JSON.parse(sample("expected.json").text);

export function tableOf(text: string, part?: string, path = "Note.md"): Table {
  return readTable({ path, text }, part);
}

/** The die, then "from-to text" for each row. */
export function summary({ dice, rows }: Table): string[] {
  return [
    formatDice(dice),
    ...rows.map(({ from, to, text }) => `${from === to ? from : `${from}-${to}`} ${text}`),
  ];
}
