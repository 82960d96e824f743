import type { Table } from "../../core/tables/table";
import { orRefusal } from "../../core/text/refusal";
import type { TableDraft } from "./drafts";
import { areTimesOfDay, diceIn, diceOrNone, isCalled, isForGm, rollIn, titleOf } from "./headers";
import { topOf } from "./numbering";
import { nameOf, pick, placeOf } from "./pick";

// The links that lead to a table and to its columns.

/** The line opens with it, and offers no other way. */
const EACH_COLUMN =
  /^(?!.*\b(?:not|or|across|row)\b)\W*(?:to [^,.]*, )?roll\b[^.]{0,20} (?:(?:on|for|from) each|per) column\b/i;
/** Other words after the dice may make them a count, damage or a choice. */
const ONE_EACH = /^roll \dd\d+(?: to (?:generate|create|make|build) .*)?$/i;

/** A link to each region's rolls, or to each time of day's results. */
export function choicesIn(
  draft: TableDraft,
  drafts: readonly TableDraft[],
  path: string,
  column = "",
): NonNullable<Table["columns"]> {
  const open = draft.columns.filter((header) => !isForGm(titleOf(header)));
  if (!draft.rivals[0] && areTimesOfDay(open)) {
    const linkTo = columnLinks(draft, drafts, path);
    return open.map(titleOf).flatMap((name) => {
      const link = linkTo(name);
      return link ? { name, link, isRead: isCalled(name, column) } : [];
    });
  }
  const regions = draft.rivals[0] ? drafts.filter((each) => each.line === draft.line && each.rivals[0]) : [];
  return regions.flatMap((each) => {
    const to = partOf(each, drafts, path);
    return to
      ? { name: titleOf(each.keyHeader ?? ""), link: `[[${path}#${to}]]`, isRead: each === draft }
      : [];
  });
}

/** Gives the link to a column, or nothing if it has the table's own name, since that leads to all of it. */
export function columnLinks(
  draft: TableDraft,
  drafts: readonly TableDraft[],
  path: string,
): (name: string) => string | undefined {
  const part = partOf(draft, drafts, path);
  return (name) => {
    const inner = [part, name].filter(Boolean).join("#");
    const leadsThere = part !== undefined && orRefusal(() => !!pick(drafts, path, inner).column) === true;
    return leadsThere ? `[[${path}#${inner}]]` : undefined;
  };
}

/** Whether the line above asks for a roll on each column, or for the die once for each: "Roll 3d6". */
export function isRolledByColumn({ grid, columns, keyHeader = "", entries }: TableDraft): boolean {
  const [line = ""] = grid.lead;
  const words = rollIn(line) ?? "";
  const [die] = diceOrNone(diceIn(keyHeader)[0]);
  const [asked] = diceOrNone(diceIn(words)[0]);
  if (die?.count !== 1 || columns.length < 2) return false;
  const isOneEach = ONE_EACH.test(words) && asked?.sides === die.sides && asked.count === columns.length;
  // Two dice over a name and its effect are more likely a slip.
  if (!(isOneEach && columns.length > 2) && !EACH_COLUMN.test(line)) return false;
  // Each column needs a link of its own, and a row for every roll.
  return (
    !columns.some((header, at) => columns.slice(0, at).some((other) => isCalled(other, titleOf(header)))) &&
    die.sides === topOf(entries) &&
    entries.every(({ cells }) => columns.every((_, at) => cells[at]))
  );
}

/** The part of a link that leads to a table, if any does. */
export function partOf(draft: TableDraft, drafts: readonly TableDraft[], path: string): string | undefined {
  const { grid, columns, keyHeader, rivals } = draft;
  const name = nameOf(draft, path);
  const asRegion = rivals.length > 0 ? [keyHeader, keyHeader && `${name}#${keyHeader}`] : [];
  const names = [grid.blockId, name, columns[0], keyHeader, "", grid.headings[0], grid.captions[0]];
  // Each part of a note may have a table of that name.
  const underHeadings = grid.headings.flatMap((heading) =>
    [name, columns.length === 1 && columns[0]].flatMap((each) =>
      each ? `${titleOf(heading)}#${titleOf(each)}` : [],
    ),
  );
  const leadsHere = (part?: string): boolean =>
    part !== undefined && orRefusal(() => pick(drafts, path, part).draft) === draft;
  return [...asRegion, ...names, ...underHeadings, placeOf(draft, drafts)]
    .map((each) => each?.replace(/[[\]|]/g, ""))
    .find(leadsHere);
}
