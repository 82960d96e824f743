import type { GridRow } from "../cells/rows";
import { diceIn, namesRoll } from "../tables/headers";
import { pair, pairsIn, plainValue, type Pair } from "./line-values";

/** The header of the column that says what each row is about. */
const SUBJECT = /^(?:(?:prepared |known )?spells?(?: prepared| known)?|(?:spell )?name|ability|attribute)$/i;
/** Of several figures for one thing, these come first, in this order. A saving throw comes last. */
const FIRST_FIGURES = [/total|final/i, /score/i];

/** Beside an ability, a figure under such a header is no score. */
const OF_CASTING = /\b(?:DC|attack)\b/i;

/** The header of a table with a row for each of a character's classes. */
const CLASS_COLUMNS = /^class(?:,(?:subclass|level|hit di\w+))+$/i;

/** The header of a table for one ability. */
const SCORE_COLUMNS = /^(?:score,mod(?:ifier)?|mod(?:ifier)?,score)$/i;

/** A header over a column of one level's spells or slots. */
const LEVEL = /^(?:cantrips?|(?:level|lvl?) ?\d|\d(?:st|nd|rd|th))\b/i;

const TICK = /^(?:\[?x\]?|y|yes|true|[✓✔✅☑●])/i;

/** An item of a list, unless it says otherwise. */
type Cell = Pair & { form?: "text" };

/** The labelled values of a table, whose labels stand above their values or to their left. */
export function tableValues(
  rows: readonly GridRow[],
  inEnglish: (header: string) => string,
): (Cell & { line: number })[] {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const [top, ...below] = filled;
  // What a roll may bring is no fact about anybody.
  if (top?.isHeader && diceIn(top.cells[0] ?? "").length > 0 && namesRoll(top.cells[0]!)) return [];
  const levels = top?.isHeader ? withLevelsNamed(top.cells) : [];
  if (levels.filter(isLevel).length > 1)
    return below.flatMap(({ cells, line }) =>
      cells.flatMap((cell, at) => (cell && isLevel(levels[at]) ? { ...pair(levels[at]!, cell), line } : [])),
    );
  const header =
    top?.isHeader && isLabels(top, true) ? top.cells.map((cell) => inEnglish(plainValue(cell))) : undefined;
  const found: (Cell & { line: number })[] = [];
  for (let index = 0; index < filled.length; index++) {
    const row = filled[index]!;
    const values = valuesUnder(row, filled.slice(index + 1, index + 5));
    const [first] = values;
    const captions = values.map(({ cells }) => cells.join());
    const column = (at: number): string[] => values.map(({ cells }) => cells[at] ?? "");
    let pairs: Cell[];
    if (first) {
      pairs = row.cells.map((label, at) => pair(label, inOrder(column(at), captions)));
      if (index === 0 && values.length === 1 && header?.some(isSpellColumn))
        pairs = onlySpell(first, header, pairs);
    } else pairs = header && index > 0 ? listed(row, header) : sideBySide(row);
    found.push(...pairs.map((each) => ({ ...each, line: (first ?? row).line })));
    index += values.length;
  }
  return found;
}

/** "C | 1 | 2" heads a column of cantrips, and one for each level. */
function withLevelsNamed(cells: readonly string[]): readonly string[] {
  const areLevels = cells.every((cell, at) => (at ? cell === String(at) : /^(?:C|0|cantrips?)$/i.test(cell)));
  return areLevels ? cells.map((_, at) => (at ? `Level ${at}` : "Cantrips")) : cells;
}

/** The rows that this one labels: a single row, or scores and their modifiers. A header over a list labels none. */
function valuesUnder(row: GridRow, below: readonly GridRow[]): readonly GridRow[] {
  const [next, after] = below;
  if (!next || !isLabels(row, row.isHeader ?? row.cells.length >= 6)) return [];
  const end = below.findIndex(
    ({ cells }) => !cells.slice(1, 6).every((cell) => !cell || isFigure(cell.split("(")[0] || cell)),
  );
  if (end !== 0 && row.cells.length >= 6) return below.slice(0, end < 0 ? undefined : end);
  return !after || isLabels(after) ? [next] : [];
}

/** Three different words or more, or a pair such as "Class | Level", which are a header or are all in bold. A link's address may have figures. */
function isLabels({ cells }: GridRow, isHeader = false): boolean {
  const filled = cells.filter(Boolean);
  const areWords = filled.every((cell) => !/\d/.test(plainValue(cell)) && (isHeader || isBold(cell)));
  const areEnough =
    filled.length > 2 ||
    (isHeader &&
      [CLASS_COLUMNS, SCORE_COLUMNS].some((columns) => columns.test(filled.map(plainValue).join())));
  return areWords && areEnough && new Set(filled).size === filled.length;
}

/** A row under a header such as "Spell | Range | Save" is about one thing, and its other words are no labels. */
function listed(row: GridRow, header: readonly string[]): Pair[] {
  const { cells } = row;
  const at = header.findIndex((name) => SUBJECT.test(name));
  const [subject = "", ...others] = [cells[at], ...cells.filter((_, column) => column !== at)];
  const under = (name: RegExp): string | undefined => cells[header.findIndex((each) => name.test(each))];
  const [level = "", slots] = [under(/^(?:spell |slot )?l(?:evel|vl)?$/i), under(/slots/i)];
  const prepared = plainValue(under(/^prep(?:ared)?\W*$/i) ?? "");
  const about = { aside: plainValue(others.join(" ")), isTicked: TICK.test(prepared) || undefined };
  if (CLASS_COLUMNS.test(header.join()) && isFigure(level))
    return [pair(`${under(/^subclass$/i) ?? ""} ${cells[0]} level`, level)];
  if (at >= 0 && /^(?:\d|cantrip|level)/i.test(plainValue(level)))
    return [{ ...pair(isFigure(slots) ? `${level} (${slots} slots)` : level, subject), ...about }];
  if (isSpellColumn(header[at])) return [{ ...pair("", subject), ...about }];
  const isAbility = /^ability$/i.test(header[at] ?? "");
  const figures = cells.map((cell, column) =>
    isFigure(cell) && !(isAbility && OF_CASTING.test(header[column] ?? "")) ? cell : "",
  );
  // Words after several figures are a remark. Between two, they are another label.
  const lastFigure = others.map(isFigure).lastIndexOf(true);
  const areFigures = !(lastFigure > 0 ? others.slice(0, lastFigure) : others).some(hasWords);
  if (at > 0 || (at === 0 && areFigures)) return [pair(subject, inOrder(figures, header))];
  return sideBySide(row).filter(({ value }, index) => index === 0 || isFigure(value));
}

/** A list of spells may have one row. Its columns still label that spell's facts, and are no items of the list. */
function onlySpell(row: GridRow, header: readonly string[], columns: readonly Pair[]): Cell[] {
  const facts = columns.map((each): Cell => ({ ...each, form: "text" }));
  // A header such as "Spells known" labels a list already.
  const at = header.findIndex((name) => /^spell(?: name)?$/i.test(name));
  return at < 0 ? facts : [...listed(row, header), ...facts.filter((_, column) => column !== at)];
}

/** One thing's figures on a line, each ranked by the caption of its row or column. */
function inOrder(figures: readonly string[], captions: readonly string[]): string {
  const rankOf = (caption = ""): number => {
    const rank = FIRST_FIGURES.findIndex((words) => words.test(caption));
    return rank < 0 ? FIRST_FIGURES.length + Number(/\bsav/i.test(caption)) : rank;
  };
  return [...figures.keys()]
    .sort((a, b) => rankOf(captions[a]) - rankOf(captions[b]))
    .map((at) => figures[at])
    .join(" ");
}

/** "STR | 9 | −1 | DEX 14 (+2)". A header such as "Material | Duration" is no label and value. */
function sideBySide({ cells, isHeader }: GridRow): Pair[] {
  const pairs: Pair[] = [];
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]!;
    // D&D Beyond's grid has a label in capitals above its value, in one cell.
    const own = cell
      .replace(/^([A-Z][A-Z /]+?)(?: ?<br ?\/?>)+/, "**$1:** ")
      .split(/<br ?\/?>/i)
      .flatMap(pairsIn)
      .filter(({ label, value }) => label && value);
    const [, word, figures] = /^(\p{L}{3}) (.+)/u.exec(plainValue(cell)) ?? [];
    if (own.length > 0) pairs.push(...own);
    else if (word && isFigure(figures) && !isLevel(cell)) pairs.push(pair(word, figures!));
    else if (/[^-–—]/.test(plainValue(cell)) && !(at > 0 && isFigure(cell))) {
      let value = cells[++at] ?? "";
      while (isFigure(cells[at]) && isFigure(cells[at + 1])) value += ` ${cells[++at]}`;
      const isLabel = !isHeader || /\d/.test(value) || cell.includes(":") || (isBold(cell) && !isBold(value));
      if (isLabel) pairs.push(pair(cell, value));
    }
  }
  return pairs;
}

/** What a table of scores holds: "16", "+3", "16 (+3)". */
function isFigure(cell = ""): boolean {
  return /^[-+−–(]{0,2}\d[-+−–\d ()/]*$/.test(plainValue(cell));
}

/** Those that say where a figure is from do not count: "7 (Prof)", "+2 Background". */
function hasWords(cell: string): boolean {
  return /\p{L}{2}/u.test(plainValue(cell).replace(/(\d) \(.*\)|^(\+\d) .*/, "$1$2"));
}

function isSpellColumn(name = ""): boolean {
  return SUBJECT.test(name) && /spell/i.test(name);
}

function isLevel(cell = ""): boolean {
  return LEVEL.test(plainValue(cell));
}

function isBold(cell: string): boolean {
  return cell.startsWith("**") || cell.startsWith("__");
}
