import type { Row, Table, TableProblem } from "../../core/tables/table";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { excerpt, listed } from "../../core/text/words";
import { linesOf } from "../lines";
import type { Decoders } from "../plain-text";
import { draftsOf, type TableDraft } from "./drafts";
import { findGrids } from "./find-grids";
import { diceIn, isCalled, titleOf } from "./headers";
import { coverageProblems, numberingOf } from "./numbering";
import { hasColumn, isTitled, nameOf, pick, rankOf } from "./pick";
import { readerFor } from "./rows";

const MOST_ROWS = 50_000;
const MOST_LISTED = 30;
const MOST_PROBLEMS = 200;

const draftsByNote = new WeakMap<object, readonly TableDraft[]>();

/**
 * Reads a GM's table as it is written. `part` is a heading, a "^block", a table's name or a column's header.
 * Whatever is amiss goes in `problems`. It refuses only when there is nothing to roll on, or past a limit.
 */
export function readTable(
  note: { path: string; text: string },
  decoders: Decoders,
  part?: string,
  builtIn: readonly Table[] = [],
): Table {
  const { path, text } = note;
  const drafts = draftsByNote.get(note) ?? draftsOf(findGrids(path, text, decoders));
  draftsByNote.set(note, drafts);
  const { draft, column } = pick(drafts, path, part);
  const name = nameOf(draft, path);
  const excess = draft.entries[MOST_ROWS];
  if (excess)
    throw new Refusal(`A table may have at most ${MOST_ROWS.toLocaleString("en")} rows.`, excess.line);

  const { dice, modifier, placed, problems } = numberingOf(draft);
  const { tiers, read, isProse } = readerFor(draft.columns, {
    path,
    column,
    tableCalled: finderOf(
      drafts.filter((each) => each !== draft),
      path,
      builtIn,
      name,
    ),
    report: (problem) => problems.push(problem),
  });
  const rows: Row[] = [];
  const rowLines: number[] = [];
  const filled = placed.filter(({ from, to, entry }) => {
    const results = read(entry, from, to);
    rows.push(...results);
    rowLines.push(...results.map(() => entry.line));
    if (results.length === 0)
      problems.push({
        message: `Row ${excerpt(entry.written)} has no text, so it is left out.`,
        line: entry.line,
      });
    return results.length > 0;
  });
  if (rows.length === 0) throw new Refusal(`${name} has no row with both a roll and a result.`, draft.line);

  const link = `${path}${part ? `#${part}` : ""}`;
  if (tiers[0]) {
    const message = `The columns ${listed(tiers, "and")} are alternatives, so each roll asks which stands. To pick one, link to it: [[${link}#${tiers[0]}]].`;
    problems.push({ message, line: draft.line });
  }
  if (draft.rivals[0] && !column) {
    const message = `There is a column of rolls for each of ${listed([draft.keyHeader ?? "", ...draft.rivals], "and")}, and the first is used. To pick another, link to it: [[${link}#${draft.rivals[0]}]].`;
    problems.push({ message, line: draft.line });
  }
  return {
    id: `[[${link}]]`,
    name: column && draft.columns.length + draft.rivals.length > 1 ? `${name} (${titleOf(column)})` : name,
    dice,
    ...(modifier && { modifier }),
    rows,
    source: {
      line: draft.line,
      rowLines,
      isDieGuessed: diceIn(draft.keyHeader ?? "").length === 0,
      areEffectsGuessed: isProse,
    },
    problems: inOrder([
      ...encodingProblems(text),
      ...(draft.grid.problems ?? []),
      ...problems,
      ...coverageProblems({ dice, modifier, placed: filled }),
    ]),
  };
}

/** The part of a link that leads to each of a file's roll tables. `orAny` settles for a plain list if it has none. */
export function tablePartsIn(
  note: { path: string; text: string },
  decoders: Decoders,
  orAny: boolean,
): string[] {
  const drafts = draftsOf(findGrids(note.path, note.text, decoders));
  const parts = drafts
    .filter((draft) => rankOf(draft) > 1)
    .slice(0, MOST_LISTED)
    .flatMap((draft) => {
      const names = [draft.grid.blockId, nameOf(draft, note.path), draft.columns[0], draft.keyHeader];
      const leadsHere = (part?: string): boolean => {
        const picked = orRefusal(() => pick(drafts, note.path, part));
        return part !== undefined && !(picked instanceof Refusal) && picked.draft === draft;
      };
      return [...(draft.rivals.length > 0 ? [draft.keyHeader] : []), ...names, ""].find(leadsHere) ?? [];
    });
  return parts.length === 0 && orAny && drafts.length > 0 ? [""] : parts;
}

/** Finds a built-in table by name, or another in the note. A table that names itself means "roll again". */
function finderOf(
  others: readonly TableDraft[],
  path: string,
  builtIn: readonly Table[],
  own: string,
): (name: string) => string | undefined {
  const find = (name: string): string | undefined => {
    if (isCalled(own, name)) return undefined;
    const table = builtIn.find((each) => isCalled(each.name, name) || isCalled(each.id, name));
    if (table) return table.id;
    return others.some((each) => isTitled(each, name) || hasColumn(each, name))
      ? `[[${path}#${name}]]`
      : undefined;
  };
  const found = new Map<string, string | undefined>();
  return (name) => (found.has(name) ? found : found.set(name, find(name))).get(name);
}

function encodingProblems(text: string): TableProblem[] {
  if (!text.includes("\ufffd")) return [];
  const line = linesOf(text).findIndex((each) => each.includes("\ufffd")) + 1;
  return [{ message: "Some characters cannot be read. Save the file as UTF-8.", line }];
}

function inOrder(problems: TableProblem[]): TableProblem[] {
  const rest = problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).splice(MOST_PROBLEMS);
  return rest[0]
    ? [...problems, { message: `More problems follow: ${rest.length} in all.`, line: rest[0].line }]
    : problems;
}
