import type { Table, TableProblem } from "../../core/tables/table";
import { memoized } from "../../core/text/memoized";
import { Refusal } from "../../core/text/refusal";
import { listed } from "../../core/text/words";
import { linesOf } from "../lines";
import type { Decoders } from "../plain-text";
import { draftsOf, type TableDraft } from "./drafts";
import { findGrids } from "./find-grids";
import { diceIn, isCalled, titleOf } from "./headers";
import { checkCoverage, countsFromOne, numberingOf, reportEmptyRows, type Report } from "./numbering";
import { countsResults, hasColumn, isTitled, nameOf, pick, rankOf } from "./pick";
import { readerFor } from "./rows";
import { choicesIn, columnLinks, isRolledByColumn, partOf } from "./table-links";

const MOST_ROWS = 50_000;
const MOST_LISTED = 30;
const MOST_PROBLEMS = 200;

type Note = Readonly<{ path: string; text: string }>;

const draftsByNote = new WeakMap<Note, readonly TableDraft[]>();

/**
 * Reads a GM's table as it is written. `part` is a heading, a "^block", a table's name or a column's header.
 * Whatever is amiss goes in `problems`. It refuses only when there is nothing to roll on, or past a limit.
 */
export function readTable(note: Note, decoders: Decoders, part = "", builtIn: readonly Table[] = []): Table {
  const { path, text } = note;
  const drafts = draftsIn(note, decoders);
  const { draft, column } = pick(drafts, path, part);
  const { keyHeader = "", rivals, line, percent = 100 } = draft;
  const name = nameOf(draft, path);
  const excess = draft.entries[MOST_ROWS];
  if (excess)
    throw new Refusal(`A table may have at most ${MOST_ROWS.toLocaleString("en")} rows.`, excess.line);

  const problems: TableProblem[] = [...(draft.grid.problems ?? [])];
  const report: Report = (message, line, kind) => problems.push({ message, line, ...(kind && { kind }) });
  if (text.includes("\ufffd")) {
    const at = linesOf(text).findIndex((each) => each.includes("\ufffd"));
    report("Some characters cannot be read. Save the file as UTF-8.", at + 1);
  }
  // A table that names itself means "roll again".
  const tableCalled = memoized((title) => {
    if (isCalled(name, title)) return undefined;
    const table = builtIn.find((each) => isCalled(each.name, title) || isCalled(each.id, title));
    const isHere = drafts.some((each) => each !== draft && (isTitled(each, title) || hasColumn(each, title)));
    return table?.id ?? (isHere ? `[[${path}#${title}]]` : undefined);
  });
  const { dice, modifier, placed, d66 } = numberingOf(draft, report);
  const { tiers, joined, read, isProse } = readerFor(draft.columns, {
    path,
    lead: draft.grid.lead,
    column,
    linkToColumn: isRolledByColumn(draft) ? columnLinks(draft, drafts, path) : undefined,
    tableCalled,
    report,
  });
  const rows = placed.map(read);
  const isEmpty = (at: number): boolean => rows[at]?.length === 0;
  const filled = placed.filter((_, at) => !isEmpty(at));
  reportEmptyRows(placed, isEmpty, report);
  if (filled.length === 0) throw new Refusal(`${name} has no row with both a roll and a result.`, line);

  const link = `${path}${part && `#${part}`}`;
  if (tiers[0]) {
    const message = `The columns ${listed(tiers, "and")} are alternatives, so each roll asks which stands. To pick one, link to it: [[${link}#${tiers[0]}]].`;
    report(message, line);
  }
  if (rivals[0] && !column) {
    const message = `There is a column of rolls for each of ${listed([keyHeader, ...rivals], "and")}, and the first is used. To pick another, link to it: [[${link}#${rivals[0]}]].`;
    report(message, line, "other columns");
  }
  // Thirds may be rounded.
  if (Math.abs(percent - 100) > 1)
    report(`The chances come to ${percent}%, so each row has its share of that, and not of 100.`, line);
  // A modifier takes a d66 to totals that are no face of a d36.
  if (d66 !== "as written") checkCoverage({ dice, modifier }, filled, report);
  const rest = problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).splice(MOST_PROBLEMS);
  if (rest[0]) report(`More problems follow: ${rest.length} in all.`, rest[0].line);
  const columns = choicesIn(draft, drafts, path, column);
  const rowLines = placed.flatMap(({ entry }, at) => rows[at]!.map(() => entry.line));
  return {
    id: `[[${link}]]`,
    name: column && draft.columns.length + rivals.length > 1 ? `${name} (${titleOf(column)})` : name,
    dice,
    ...(modifier && { modifier }),
    rows: rows.flat(),
    source: {
      line,
      rowLines,
      isDieGuessed: diceIn(keyHeader).length === 0,
      ...(d66 && { d66 }),
      areEffectsGuessed: isProse,
      joined,
    },
    problems,
    ...(columns.length > 1 && { columns }),
  };
}

/**
 * The part of a link that leads to each of a file's roll tables, or why none does. `withLists` adds lists
 * that are numbered to 20 and, in a file that has a table, shorter ones that fit a die.
 */
export function tablePartsIn(note: Note, decoders: Decoders, withLists: boolean): (string | Refusal)[] {
  const { path } = note;
  const drafts = draftsIn(note, decoders);
  const isListOf = ({ grid, entries }: TableDraft, sizes: readonly number[]): boolean =>
    withLists && !!grid.isList && sizes.includes(entries.length) && countsFromOne(entries);
  // Dice Roller needs no column of rolls.
  const buttons = (note.text.match(/`dice:[^`\n]*`/gi) ?? []).join().toLowerCase();
  const hasButton = ({ grid: { blockId } }: TableDraft): boolean =>
    !!blockId && buttons.includes(`${blockId.toLowerCase()}]]`);
  const ranks = drafts.map(rankOf);
  const tablesWith = (sizes: readonly number[]): TableDraft[] =>
    drafts.filter(
      (draft, at) =>
        ranks[at]! > (isListOf(draft, sizes) || countsResults(draft) ? 0 : 1) || hasButton(draft),
    );
  const tables = tablesWith([20]).length > 0 ? tablesWith([6, 8, 10, 12, 20]) : [];
  const message = "No link leads to this table. Give it a heading or a block id of its own.";
  const parts = tables
    .slice(0, MOST_LISTED)
    .map((draft) => partOf(draft, drafts, path) ?? new Refusal(message, draft.line));
  const next = tables[MOST_LISTED];
  const more = `Only the first ${MOST_LISTED} tables are shown. The others can be rolled all the same.`;
  return next ? [...parts, new Refusal(more, next.line)] : parts;
}

/** Whether a link to the file would find anything to roll on, if only a list. */
export function hasRows(note: Note, decoders: Decoders): boolean {
  return draftsIn(note, decoders).length > 0;
}

function draftsIn(note: Note, decoders: Decoders): readonly TableDraft[] {
  const drafts = draftsByNote.get(note) ?? draftsOf(findGrids(note.path, note.text, decoders));
  draftsByNote.set(note, drafts);
  return drafts;
}
