import { nestedRollMark } from "../../core/tables/effect-names";
import { linksOf, nameOfLink, withRolls, type NestedRoll, type Row } from "../../core/tables/table";
import { FOR_THE_GM, withoutGmsPart } from "../../core/text/gms-part";
import { excerpt } from "../../core/text/words";
import { plainText } from "../plain-text";
import type { RowDraft } from "./drafts";
import { durationIn, effectOf, formatDuration, type Duration } from "./durations";
import { areTiers, areTimesOfDay, isCalled, isForGm, isGeneric, titleOf } from "./headers";
import { parseLasts } from "./lasts-column";
import type { Placed, Report } from "./numbering";
import {
  linkedRolls,
  namedTable,
  rowTextOf,
  tableLink,
  uncommented,
  unrolledSpans,
  waysToRoll,
} from "./row-links";

/** "Results last for 1 minute", or "an effect from the table for 1d10 minutes", in a line above the table. */
const LASTS_FOR_ALL =
  /\b(?:(?:effect|result)s last|(?:each|an?(?: \w+)?) (?:effect|result) (?:lasts|(?:from|on) th[^.]+ table(?= for))) [^.]*/i;

/** A row that opens so times what is set off, and the header how long that may happen. */
const SETS_OFF = /^(?:whenever|each time|every time)\b/i;

/** In the column Next: "1d4 × [[Gems]]", or "GM: [[Culprit]]" for a roll that the players are not told. */
const NEXT_ROLL = /^([GD]M: ?)?(?:(\d*d\d+(?: ?\+ ?\d)?|\d+) [×x] )?(.+)/i;

interface RowContext {
  path: string;
  /** The lines just above the table. */
  lead: readonly string[];
  /** The one result column to read. */
  column?: string;
  /** For a table whose columns each have a roll of their own. */
  linkToColumn?: (name: string) => string | undefined;
  /** The id or link of the table that goes by a name. */
  tableCalled: (name: string) => string | undefined;
  report: Report;
}

interface Reader {
  /** The names of columns that are alternatives, when none was picked. */
  tiers: string[];
  /** The names of columns that are taken for parts of one result. */
  joined: string[];
  /** Whether effects are guessed from the prose, there being no Lasts column. */
  isProse: boolean;
  /** One row, or one for each tier, or none if the entry is empty. */
  read: (placed: Placed) => Row[];
}

/** Works out once what each column is for. */
export function readerFor(columns: readonly string[], context: RowContext): Reader {
  const { path, lead, column, linkToColumn, tableCalled, report } = context;
  const names = columns.map((header) => plainText(header).replace(/^(?:for )?how long\b.*/i, "Duration"));
  const find = (name: string): number => names.findIndex((each) => each.toLowerCase() === name);
  const lastsAt = find("lasts");
  // In any other table, a column called Rule is more likely prose.
  const [ruleAt, nextAt] = lastsAt < 0 ? [-1, -1] : [find("rule"), find("next")];
  const prose = [...names.keys()].filter((at) => ![lastsAt, ruleAt, nextAt].includes(at));
  const durations = prose.filter((at) => /^duration$/i.test(names[at]!));
  const described = prose.filter((at) => !durations.includes(at));
  const picked = described.find((at) => column !== undefined && isCalled(columns[at]!, column));
  const areForGm = names.map(isForGm);
  const gms = described.filter((at) => areForGm[at]);
  const open = described.filter((at) => !areForGm[at]);
  const headers = open.map((at) => columns[at]!);
  const isTiered = picked === undefined && areTiers(headers);
  // One part of a result, such as a name, is picked to stand alone in another row.
  const withPicked = open.includes(picked ?? -1) && (areTiers(headers) || areTimesOfDay(headers)) ? gms : [];
  const alternatives = isTiered
    ? open.map((at) => [at, ...gms])
    : [picked === undefined ? described : [picked, ...withPicked]];
  const forAll = lead
    .flatMap((line) => LASTS_FOR_ALL.exec(line) ?? [])
    .map(durationIn)
    .find(Boolean);
  const readings = alternatives.map((own) => ({
    shown: [...own, ...durations],
    prefix: isTiered ? `${titleOf(columns[own[0]!]!)}: ` : "",
    status: own.map((at) => durationIn(names[at]!)).find(Boolean) ?? forAll,
  }));

  // A duration that is for the whole row would be begun again by each column.
  const isWhole =
    picked === undefined &&
    !isTiered &&
    prose.length === columns.length &&
    durations.length === 0 &&
    !readings[0]?.status;
  const apart = columns.map(
    (header, at) => isWhole && open.indexOf(at) > 0 && linkToColumn?.(titleOf(header)),
  );

  /** A bare number or span means little without its header. */
  const labelled = (text: string, at: number): string =>
    prose.length > 1 &&
    !isGeneric(names[at]!) &&
    (durations.includes(at) || /^[-+−d]?\d[\dd\s+×x%.,()-]*$/.test(text))
      ? `${names[at]}: ${text}`
      : text;

  const joints = names.map((name, at) =>
    areForGm[at] ? FOR_THE_GM + (name.endsWith("?") ? `${name} ` : "") : " — ",
  );

  const unreadable = (at: number, cell: string, example: string, line: number): void =>
    report(`${names[at]} '${excerpt(cell)}' cannot be read. Write it like '${example}'.`, line);

  const fromProse = (result: Row, status?: Duration): void => {
    // Finding a duration is the slow part, and most of 10,000 rows never come up.
    Object.defineProperty(result, "lasts", {
      enumerable: true,
      get: () => lastsIn(effectWordsOf(result), status),
    });
    const name = result.next || result.rolls ? undefined : namedTable(result.text);
    const next = name && !name.includes("[") && tableCalled(name);
    if (next) result.next = next;
  };

  const markGmsLinks = (result: Row): void => {
    if (!result.rolls && !result.next && !result.further) return;
    const open = openWordsOf(result);
    if (open === uncommented(result.text)) return;
    const name = namedTable(open);
    const led = [
      ...linkedRolls(open, path).map(({ link }) => link),
      name && !name.includes("[") && tableCalled(name),
    ];
    const forGm = linksOf(result).filter((link) => !open.includes(link) && !led.includes(link));
    if (forGm.length > 0) result.forGm = forGm;
  };

  const fromColumns = (result: Row, { cells, line }: RowDraft): void => {
    const [lasts = "", rule, target] = [lastsAt, ruleAt, nextAt].map((at) =>
      rowTextOf(cells[at] ?? "", path).replace(/^[-–—]$/, ""),
    );
    const prose = effectWordsOf(result);
    const { effects, unheeded } = parseLasts(lasts, prose) ?? {};
    if (unheeded && !SETS_OFF.test(prose))
      report(`The row says '${unheeded}', but its effect lasts as the column ${names[lastsAt]} says.`, line);
    if (!effects) unreadable(lastsAt, lasts, "Glowing eyes (caster): for 3 hours", line);
    else if (effects.length > 0) result.lasts = effects;
    if (rule) result.rule = plainText(rule).toLowerCase();
    if (!target) return;
    const items = target.split(/; (?![^[]*\])/);
    const rolls = items.flatMap((item) => {
      const [, forGm, count, name = item] = NEXT_ROLL.exec(item) ?? [];
      const link = /^[a-z\d-]+$/.test(name) ? name : (tableLink(name, path) ?? tableCalled(name));
      if (link && forGm) result.forGm = [...new Set([...(result.forGm ?? []), link])];
      return link ? { link, ...(count && { count }) } : [];
    });
    if (rolls.length === items.length) leadTo(result, rolls);
    else unreadable(nextAt, target, "[[Note#^id]]", line);
  };

  const read = ({ from, to, entry }: Placed): Row[] => {
    const results: Row[] = [];
    for (const { shown, status, prefix } of readings) {
      let text = "";
      const rolls: NestedRoll[] = [];
      for (const at of shown) {
        const cell = entry.cells[at] ?? "";
        const link = apart[at];
        if (link) rolls.push({ link });
        const part = link || rowTextOf(cell, path, rolls);
        const hasWords = /[^\s*_–—-]/.test(part);
        if (hasWords && !text && at !== shown[0] && areForGm[at]) text = "Nothing.";
        if (hasWords) text += (text ? joints[at]! : prefix) + labelled(part, at);
        for (const formula of unrolledSpans(cell))
          report(`'${excerpt(formula)}' is more than a sum of dice, so roll it yourself.`, entry.line);
      }
      // A dash is a result of nothing, where an empty cell is a row that is yet to be written.
      if (!text && !isTiered && shown.some((at) => /^[-–—]+$/.test(entry.cells[at] ?? ""))) text = "Nothing.";
      if (!text) continue;
      const result: Row = { from, to, text, ...(rolls.length > 0 && { rolls }) };
      // A span is rolled once, where it stands.
      const words = withRolls(text, rolls, () => "");
      if (nextAt < 0) leadTo(result, linkedRolls(words, path));
      if (lastsAt < 0) fromProse(result, status);
      markGmsLinks(result);
      if (lastsAt >= 0) fromColumns(result, entry);
      addWays(result, words, context);
      results.push(result);
    }
    return results;
  };
  const several =
    picked === undefined && open.length > 1 && !apart.some(Boolean) ? open.map((at) => names[at]!) : [];
  const [tiers, joined] = isTiered ? [several, []] : [[], several.filter(Boolean)];
  return { tiers, joined, isProse: lastsAt < 0, read };
}

/** Only these begin an effect, since the players would see it. */
function openWordsOf({ text }: Pick<Row, "text">): string {
  return withoutGmsPart(uncommented(text));
}

/** The link of a nested roll is not told, and may name a note that the players do not know of. */
function effectWordsOf({ text, rolls = [] }: Row): string {
  return openWordsOf({ text: withRolls(text, rolls, (_, at) => nestedRollMark(at)) });
}

function leadTo(row: Row, rolls: readonly NestedRoll[]): void {
  const [first, ...rest] = rolls;
  if (first && !first.count) row.next = first.link;
  const further = row.next ? rest : rolls;
  if (further.length > 0) row.further = further;
}

/** The words give these even beside a Next column, so that a clean copy rolls alike. */
function addWays(row: Row, words: string, { path, tableCalled }: RowContext): void {
  const { next = "", further } = row;
  if (!next && !further) return;
  // "Roll 1d4 on each of your turns" is no die for the table in a Next cell.
  const name = namedTable(words);
  const titles = nameOfLink(next).split(" › ");
  const isNamed = name && (tableCalled(name) === next || titles.some((title) => isCalled(title, name)));
  const ways = waysToRoll(words, path, isNamed ? next : undefined).filter(({ link }) =>
    linksOf(row).includes(link),
  );
  if (ways.some(({ die, bonus }) => die ?? bonus)) row.ways = ways;
}

/** The row's own duration, else the one in its column's header. */
function lastsIn(text: string, status?: Duration): Row["lasts"] {
  const own = status && SETS_OFF.test(text) ? undefined : durationIn(text);
  // The clock can count the header's span, and cannot count turns.
  const stated = status && /\d turns?$/i.test(own?.phrase ?? "") ? undefined : own;
  const duration = stated ?? status;
  if (!duration) return undefined;
  // "Blinded for 1 minute and deafened for 1 hour" are two effects.
  const [first = "", rest = ""] = stated ? text.split(`${stated.phrase} and `) : [];
  const second = /^\w+ed for /.test(rest) ? durationIn(rest) : undefined;
  if (!second || (!(second.times ?? second.count) && formatDuration(second) === formatDuration(duration)))
    return [effectOf(text, duration, stated?.phrase)];
  const effect = effectOf(first + stated?.phrase, duration, stated?.phrase);
  return [effect, { ...effectOf(rest, second, second.phrase), on: effect.on }];
}
