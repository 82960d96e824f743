import { isNote, noteName } from "../../core/text/links";
import { didYouMean } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { excerpt, ordinal } from "../../core/text/words";
import { plainText } from "../plain-text";
import type { TableDraft } from "./drafts";
import { isSameSection, titleAbove, type Grid } from "./find-grids";
import { diceIn, diceOrNone, isCalled, isGeneric, namesRoll, rollIn, titleOf } from "./headers";
import { endOf, startOf } from "./keys";
import { countsFromOne, fitsRows, statedDie, topOf } from "./numbering";
import { namedTable } from "./row-links";

const STEPS = /\b(?:how to|steps?|procedure|instructions)\b/i;
/** A plain line above a table may say what to roll, or be a labelled remark, and then it is no title. */
const REMARK = /^[Rr]oll (?:an? )?\d*[dD]\d+(?:\W*$|,? \p{Ll})|\bDC \d|^\p{L}+: (?:\p{Ll}+ ){3}/u;
/** An item's byline: "Wondrous item, rare". */
const RARITY = /\bitem, |\), (?:(?:un)?common|(?:very )?rare|legendary)/i;
/** A header that says how long each row lasts. */
const HOW_LONG = /^Duration ?[:=]/;
/** A query, such as `=this.file.name`, whose answer only Dataview shows. */
const DATAVIEW = /^\$?= ?(?:this|dv)\./;

/** The table that a link means, and any column that it picks. Parts may be chained: "Surges#Level 1-3". */
export function pick(
  drafts: readonly TableDraft[],
  path: string,
  part: string,
): { draft: TableDraft; column?: string } {
  let found = drafts;
  let column: string | undefined;
  for (const step of part.split("#").flatMap((each) => each.trim() || [])) {
    const titled = found.filter(
      (draft, at, all) =>
        isTitled(draft, step) || (hasColumn(draft, step) && areRemarksOn(all[at - 1], draft, step)),
    );
    const headed = (titled.length > 0 ? titled : found).filter((draft) => hasColumn(draft, step));
    if (titled.length === 0 && headed.length > 0) column = step;
    const matches =
      [headed, titled].find((each) => each.length > 0) ??
      atPlace(found, step) ??
      found.filter((draft) => isNear(draft, step, path));
    if (matches.length === 0) {
      const names = found.slice(0, 100).flatMap((draft) => [nameOf(draft, path), draft.grid.blockId ?? ""]);
      throw new Refusal(
        `${noteName(path)} has no roll table at '${excerpt(step)}'.${didYouMean(excerpt(step), names)}`,
      );
    }
    found = matches;
  }
  // A note's list of steps or table of DCs should not stand in for the roll table below it.
  // One in another plugin's block comes last.
  const ranks = found.map((each) => rankOf(each) - (each.grid.isInColumn ? 10 : 0));
  const draft = found[ranks.indexOf(Math.max(...new Set(ranks)))];
  if (draft) return { draft, column };
  const hint = isNote(path) ? " One in a code block or a comment does not count." : "";
  throw new Refusal(`${noteName(path)} has no table or list with rows to roll on.${hint}`);
}

/** "3rd table" or "2nd list", which leads to one that has no title of its own. */
export function placeOf(draft: TableDraft, drafts: readonly TableDraft[]): string {
  const kind = draft.grid.isList ? "list" : "table";
  return `${ordinal(ofKind(drafts, kind).indexOf(draft) + 1)} ${kind}`;
}

function atPlace(drafts: readonly TableDraft[], step: string): TableDraft[] | undefined {
  const [, place, kind] = /^([1-9]\d*)(?:st|nd|rd|th) (table|list)$/.exec(step.toLowerCase()) ?? [];
  return kind ? ofKind(drafts, kind).slice(Number(place) - 1, Number(place)) : undefined;
}

function ofKind(drafts: readonly TableDraft[], kind: string): TableDraft[] {
  return drafts.filter(({ grid }) => !!grid.isList === (kind === "list"));
}

/** Bullets may stand between a caption and its table. */
function areRemarksOn(
  above: TableDraft | undefined,
  { grid, columns }: TableDraft,
  caption: string,
): boolean {
  if (!above?.grid.isList || columns.length > 1) return false;
  return isSameSection(above.grid, grid) && isTitled(above, caption) && rankOf(above) === 0;
}

/** How surely something is a table to roll on. */
export function rankOf(draft: TableDraft): number {
  const { keyHeader, entries, grid } = draft;
  // A list from 0 that skips numbers is one of levels.
  const marked = grid.isList && topOf(entries) > entries.length ? /\D|^0\d/ : /\D|^0/;
  const hasRanges = entries.some(({ key, written }) => key && marked.test(written));
  const isSteps = grid.isList && !hasRanges && STEPS.test(`${grid.lead[0]} ${grid.headings[0]}`);
  if (holdsFigures(draft)) return 1;
  const die = statedDie(draft);
  // "Roll 2d6 to flee", above a grid that has no rolls and does not fit that die, is for something else.
  const isForCheck = keyHeader === undefined && !grid.isList && rollIn(grid.lead[0] ?? "");
  if (die) return isSteps || (isForCheck && !fitsRows(diceOrNone(die), entries.length)) ? 3 : 5;
  if (keyHeader === undefined || isSteps) return 0;
  // No list but one of results is numbered up to 100.
  if (grid.isList && topOf(entries) === 100) return 5;
  if (namesRoll(keyHeader) || (!keyHeader && hasRanges) || draft.rivals.length > 0) return 4;
  return grid.isList || keyHeader ? 1 : 2;
}

/** A column called Result holds rolls if it counts from 1, and otherwise the totals of some check. */
export function countsResults({ keyHeader = "", entries }: TableDraft): boolean {
  return /^results?$/i.test(titleOf(keyHeader)) && countsFromOne(entries);
}

/** Under a header that names no die, numbers that go up and down are bonuses or counts. Rolls run one way. */
function holdsFigures({ keyHeader, entries, grid }: TableDraft): boolean {
  if (keyHeader === undefined || grid.isList || diceIn(keyHeader).length > 0) return false;
  const keys = entries.slice(0, 50).flatMap(({ key }) => (key ? [key] : []));
  if (keys.some((key) => endOf(key) > startOf(key))) return false;
  const steps = keys.slice(1).map((key, at) => Math.sign(startOf(key) - startOf(keys[at]!)));
  // One step in three may be a slip of the pen.
  return ![1, -1].some((way) => steps.filter((step) => step === way).length > steps.length * 0.65);
}

export function nameOf({ titles, columns, grid, line }: TableDraft, path: string): string {
  const title = titleAbove(grid);
  const header =
    columns.length === 1 && !isGeneric(columns[0]!) && !HOW_LONG.test(columns[0]!) ? columns[0] : undefined;
  // The title above a grid names only a table that has the grid to itself.
  const isAlone =
    line <= (grid.rows[1]?.line ?? line) && (grid.rows[0]?.cells.length ?? 0) <= columns.length + 1;
  const own = [titles[0], isAlone ? title : undefined, header];
  const above = [title, mentionedIn(grid.lead), grid.headings[0], grid.captions.slice(0, 1).find(isUpright)];
  // A sentence between a heading and a header that agree is no better name.
  const isNamedTwice = !!header && isCalled(grid.headings[0] ?? "", titleOf(header));
  const isRemark = (each = ""): boolean =>
    grid.captions.includes(each) &&
    !each.startsWith("**") &&
    ((isNamedTwice && /^\S+(?: \p{Ll}+){3}/u.test(each)) ||
      REMARK.test(plainText(each)) ||
      isButtonForAnother(each, grid) ||
      (!isUpright(each) && RARITY.test(each)));
  const names = [...own, ...above].map((each = "") => (isRemark(each) ? "" : titleOf(each)));
  return names.find(isName) ?? fileTitle(path);
}

/** A row of labelled Dice Roller buttons may stand above the first of their tables. */
function isButtonForAnother(line: string, { blockId }: Grid): boolean {
  const id = /`dice: ?\[\[[^\]^]*(\^[\w-]+)/.exec(line)?.[1];
  return !!id && !!blockId && id !== blockId;
}

/** Further up a note, any line in italics is a byline. */
function isUpright(line: string): boolean {
  return !/^([*_])[^*_]/.test(line);
}

function isName(title: string): boolean {
  return /[\p{L}\p{N}]/u.test(title) && !isGeneric(title) && title !== "Roll" && !DATAVIEW.test(title);
}

export function isTitled({ titles, grid }: TableDraft, name: string): boolean {
  if (name.startsWith("^")) return grid.blockId?.toLowerCase() === name.toLowerCase();
  return [...titles, ...grid.captions.slice(0, 1), ...grid.headings].some((title) => isCalled(title, name));
}

export function hasColumn({ columns, keyHeader = "" }: TableDraft, name: string): boolean {
  return !name.startsWith("^") && [...columns, keyHeader].some((header) => header && isCalled(header, name));
}

/** Pasted text has no headings, so any title or mention above a table with a die will do. */
function isNear(draft: TableDraft, name: string, path: string): boolean {
  if (name.startsWith("^")) return false;
  const { captions, lead } = draft.grid;
  const titles = [fileTitle(path), ...(statedDie(draft) ? [...captions, mentionedIn(lead) ?? ""] : [])];
  return titles.some((title) => title && isCalled(title, name));
}

function mentionedIn([line = ""]: readonly string[]): string | undefined {
  return namedTable(/ table\b/i.test(line) ? line : "")?.match(/^\p{Lu}.*/u)?.[0];
}

function fileTitle(path: string): string {
  return noteName(path).replace(/\.(?:txt|[ct]sv)$/i, "");
}
