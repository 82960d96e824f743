import { didYouMean } from "../text/names";
import { excerpt, listed } from "../text/words";
import type { Table, TableProblem } from "./table";

/** The rule of a row that nobody present could notice. It holds wherever the row comes up. */
export const UNNOTICED = "unnoticed";

/** Rules that a GM's table names and nothing would carry out. `ofRows` and `ofEffects` are those that would be. */
export function ruleProblems(
  { rows, source }: Table,
  ofRows: readonly string[],
  ofEffects: readonly string[],
): TableProblem[] {
  return rows.flatMap((row, index) => {
    const unknown = (rule: string, known: readonly string[]): TableProblem[] => {
      if (known.some((each) => shapeOf(each) === shapeOf(rule))) return [];
      const hint =
        didYouMean(rule, known) ||
        (known.length > 0 ? ` The rules here are ${listed([...new Set(known)], "and")}.` : "");
      return [
        {
          message: `There is no rule '${excerpt(rule)}' for this table, so it does nothing.${hint}`,
          line: source?.rowLines[index],
        },
      ];
    };
    // An effect that was guessed from prose names no rule, and is slow to work out.
    const effects = source?.areEffectsGuessed ? [] : (row.lasts ?? []);
    return [
      ...(row.rule ? unknown(row.rule, ofRows) : []),
      ...effects
        .flatMap(({ rule }) => rule?.split(",") ?? [])
        .flatMap((rule) => unknown(rule.trim(), ofEffects)),
    ];
  });
}

function shapeOf(rule: string): string {
  return rule
    .replace(/\d+|\bN\b/g, "0")
    .replaceAll("-", " ")
    .toLowerCase();
}
