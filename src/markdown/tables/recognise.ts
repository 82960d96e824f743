import { pipeRun } from "../cells/pipe-rows";
import type { GridRow } from "../cells/rows";
import { linesOf } from "../lines";
import { frontmatterOf, type Yaml } from "../properties";
import { diceIn, namesOdds } from "./headers";

/** Room for a source and a sentence on when to roll, but not for a block. */
const MOST_OTHER_LINES = 2;
/** Headings, tags, block ids, rules and Dice Roller buttons belong to the tables. */
const AROUND_TABLES = /^\s*(?:$|#|\^|---|`dice)/;

/** Whether a note holds roll tables and next to nothing else. */
export function isTableNote(text: string, yaml: Yaml): boolean {
  if (!text.includes("|")) return false;
  const properties = frontmatterOf(text, yaml);
  const lines = linesOf(text).slice(properties ? linesOf(properties).length : 0);
  let hasRolls = false;
  let others = 0;
  for (let index = 0; index < lines.length && others <= MOST_OTHER_LINES; index++) {
    const run = pipeRun(lines, index);
    if (run) {
      hasRolls ||= isRolledOn(run.rows);
      index = run.end - 1;
    } else if (!AROUND_TABLES.test(lines[index]!)) others++;
  }
  return hasRolls && others <= MOST_OTHER_LINES;
}

/** By a die in its header, by percentages beside its results, or by a run of rolls from 1 for each of two regions. */
function isRolledOn([header, first]: readonly GridRow[]): boolean {
  const [names, cells] = [header?.cells ?? [], first?.cells ?? []];
  return (
    diceIn(names[0] ?? "").length > 0 ||
    names.some((name, at) => namesOdds(name) && cells[at]?.endsWith("%")) ||
    /^0*1[-–]\d+,0*1\b/.test(cells.join())
  );
}
