import type { Row, TableProblem } from "../../core/tables/table";
import { excerpt } from "../../core/text/words";
import { plainText } from "../plain-text";
import type { Entry } from "./drafts";
import { durationIn, effectOf } from "./durations";
import { areTiers, isCalled, isGeneric, titleOf } from "./headers";
import { parseLasts } from "./lasts-column";
import { linkedTable, namedTable, rowTextOf, tableLink } from "./row-links";

export type Result = Omit<Row, "from" | "to">;

interface Setting {
  path: string;
  /** The one result column to read. */
  column?: string;
  /** The id or link of the table that goes by a name. */
  tableCalled: (name: string) => string | undefined;
  report: (problem: TableProblem) => void;
}

interface Reader {
  /** The names of columns that are alternatives, when none was picked. */
  tiers: string[];
  /** One result, or one for each tier, or none if the entry is empty. */
  read: (entry: Entry) => Result[];
}

/** Works out once what each column is for. */
export function readerFor(
  columns: readonly string[],
  { path, column, tableCalled, report }: Setting,
): Reader {
  const names = columns.map((header) => plainText(header));
  const find = (name: string): number => names.findIndex((each) => each.toLowerCase() === name);
  const lastsAt = find("lasts");
  // In any other table, a column called Rule is more likely prose.
  const [ruleAt, nextAt] = lastsAt < 0 ? [-1, -1] : [find("rule"), find("next")];
  const prose = [...names.keys()].filter((at) => ![lastsAt, ruleAt, nextAt].includes(at));
  const durations = prose.filter((at) => /^duration$/i.test(names[at]!));
  const results = prose.filter((at) => !durations.includes(at));
  const picked = results.find((at) => column !== undefined && isCalled(columns[at]!, column));
  const isTiered = picked === undefined && areTiers(results.map((at) => columns[at]!));
  const alternatives = isTiered ? results.map((at) => [at]) : [picked === undefined ? results : [picked]];
  const readings = alternatives.map((own) => ({
    shown: [...own, ...durations],
    standing: own.map((at) => durationIn(names[at]!.replace(/\((?=\d)/, "(for "))).find(Boolean),
  }));

  /** A bare number or span means little without its header. */
  const labelled = (text: string, at: number): string =>
    prose.length > 1 && !isGeneric(names[at]!) && (durations.includes(at) || /^[\dd\s+×x%.,-]+$/.test(text))
      ? `${names[at]}: ${text}`
      : text;

  const read = ({ cells, line }: Entry): Result[] =>
    readings.flatMap(({ shown, standing }) => {
      const cell = (at: number): string => rowTextOf(cells[at] ?? "", path);
      const parts = shown.map((at) => [cell(at), at] as const).filter(([text]) => /[^\s*_–—-]/.test(text));
      if (parts.length === 0) return [];
      const text = parts.map(([part, at]) => labelled(part, at)).join(" — ");
      const result: Result = { text: isTiered ? `${titleOf(columns[shown[0]!]!)}: ${text}` : text };
      const unreadable = (at: number, example: string): void =>
        report({
          message: `${names[at]} '${excerpt(cell(at))}' cannot be read. Write it like '${example}'.`,
          line,
        });

      let next = linkedTable(shown.map((at) => cells[at]).join(" "), path);
      if (lastsAt < 0) {
        const stated = durationIn(text);
        const duration = stated ?? standing;
        if (duration) result.lasts = [effectOf(text, duration, stated?.phrase)];
        const name = next ? undefined : namedTable(text);
        if (name) next = tableCalled(name);
      } else {
        const lasts = parseLasts(cell(lastsAt), text);
        if (!lasts) unreadable(lastsAt, "Glowing eyes (caster): for 3 hours");
        else if (lasts.length > 0) result.lasts = lasts;
        if (/\w/.test(cell(ruleAt))) result.rule = cell(ruleAt);
      }
      if (nextAt >= 0) {
        const target = cell(nextAt).replace(/^[-–—]$/, "");
        next = /^[a-z\d-]+$/.test(target)
          ? target
          : (tableLink(target, path) ?? (target && tableCalled(target)));
        if (target && !next) unreadable(nextAt, "[[Note#^id]]");
      }
      if (next) result.next = next;
      return [result];
    });
  return { tiers: isTiered ? results.map((at) => names[at]!) : [], read };
}
