import { excerpt } from "../core/text/words";
import { calloutsIn } from "./entries/find-entries";
import { unescaped } from "./inert";
import { linesOf } from "./lines";
import { clipped, plainText } from "./plain-text";
import { delimitedRows } from "./tables/delimited";
import type { GridRow } from "./cells/rows";
import { pipeRun } from "./cells/pipe-rows";

export interface ListedComponent {
  name: string;
  spell?: string;
  /** From a heading such as "To find for Mira". */
  owner?: string;
  count: number;
  gp?: number;
  /** False for what is only needed, still to buy, or lost. */
  have: boolean;
  consumed?: boolean;
  /** In the selection, counted from 1. */
  line: number;
}

const BULLET = /^(?:[-*+•]|\d{1,4}[.)])(?:\s+|$)/;
const AMOUNT = String.raw`\d{1,9}(?:,\d{3}){0,2}(?:\.\d\d?)?`;
const PRICE = new RegExp(String.raw`\b(${AMOUNT})\+? ?(?:([csegp])p\b|gold\b)`, "i");
const PRICE_TAG = new RegExp(
  String.raw`\(${PRICE.source}(?: each)?\)|(?:[,:–—]| -) ${PRICE.source}(?: each)?$`,
  "i",
);
const GP_PER: Record<string, number> = { c: 0.01, s: 0.1, e: 0.5, g: 1, p: 10 };
const NUMBER = String.raw`(\d{1,3},\d{3}|\d{1,6})`;
const MEASURE = String.raw`(?:[csegp]p|gold|ft|feet|foot|inch|inches|lbs?|pounds?|oz|ounces?)\b`;
/** "x3", "(3)", "(3 vials)", "Pearls: 3", "3x" or "3 pearls", but not "50 gp of dust" or "10 feet of wire". */
const COUNT = new RegExp(
  String.raw`(?:\(|\s)[x×] ?${NUMBER}\b\)?|\(${NUMBER}(?:[x×]| (?!${MEASURE})(?:[a-z]+s|casting|left))?\)|(?:[:,]|\s[-–—]) ${NUMBER}$|^${NUMBER}(?: ?[x×]|,)? (?!${MEASURE})`,
  "i",
);
/** A count at the very end wins, since the name may hold one of its own: "Potion x2 x3". */
const LAST_COUNT = new RegExp(String.raw` [x×] ?${NUMBER}$`);
const WANTED = /\b(?:need(?:ed|s)?|buy|shopping|missing|wanted|required)\b/i;
const HEADING = /^(?:#+ |\[!)|:[*_]{0,2}$|^\*\*[^*]+\*\*$/;
/** "Web x2 (5 gp) — a bit of spiderweb": what follows the dash is no part of the name. */
const DESCRIBED = /^(.+? [x×]\d{1,6}(?: \([^()]+\))?) [–—] /;
const COLUMN = String.raw`"?(?:material|component|item|ingredient|reagent|name|spell|qty|quantity|count|amount|cost|price)s?(?: \(gp\))?"?`;
/** The first line of a spreadsheet, pasted or exported. */
const EXPORT_HEADER = new RegExp(String.raw`^${COLUMN}[,;\t] ?${COLUMN}(?:[,;\t]|$)`, "i");
const YES = /^(?:y|yes|true|x|\[x\]|✓|✔|✅)/i;

/** Reads a selected list or table of components. What it cannot read goes in `problems`. */
export function readComponentList(text: string): { items: ListedComponent[]; problems: string[] } {
  const lines = linesOf(text).map((line) =>
    clipped(line)
      .replace(/^[\s>]+/, "")
      .trimEnd(),
  );
  // A selection may take in the entry that added the list before.
  for (const { first, last } of calloutsIn(text).flat()) lines.fill("", first, last + 1);
  const items: ListedComponent[] = [];
  const problems: string[] = [];
  const [first = "", second] = lines.filter(Boolean);
  if (second && EXPORT_HEADER.test(first)) {
    const rows = delimitedRows(lines).rows.filter(({ cells }) => cells.some(Boolean));
    return { items: tableItems(rows, problems), problems };
  }
  const hasForm = lines.some((line) => BULLET.test(line) || line.includes("|"));
  const isOneLine = !hasForm && !second;
  let heading = "";

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const table = pipeRun(lines, index);
    if (table) {
      for (const item of tableItems(table.rows, problems)) items.push(item);
      index = table.end - 1;
    } else if (HEADING.test(line)) heading = plainText(line);
    else if (hasForm && !BULLET.test(line)) {
      if (/\p{L}/u.test(line))
        problems.push(`Line ${index + 1}: '${excerpt(line)}' is not in the list, so it is left out.`);
    } else {
      const pieces = isOneLine ? line.split(/[,;] (?![^()]{0,80}\))/) : [line.replace(BULLET, "")];
      const owner = /\bfor ([^:]+)/.exec(heading)?.[1];
      for (const piece of pieces) {
        const item = itemOf(piece, index + 1, !WANTED.test(heading));
        if (item) items.push(owner ? { ...item, owner: unescaped(owner) } : item);
      }
    }
  }
  if (items.length === 0 && problems.length === 0) problems.push("The selection names no components.");
  return { items, problems };
}

function itemOf(markdown: string, line: number, isOwned: boolean): ListedComponent | undefined {
  const [, tick, written = ""] = /^(?:\[(.)\](?: +|$))?([^]*)/.exec(markdown) ?? [];
  const struck = /^~~([^~]+)~~/.exec(written)?.[1];
  const [naming = "", before, after] =
    /^(\[\[[^[\]]+\]\]|\*\*[^*:]+\*\*): (?=\D|\d+ \D)|\(for ([^()]+)\)/.exec(written) ?? [];
  const text = plainText((struck ?? written).replace(naming, "").replace(/\t+/g, ", "));
  const untagged = (DESCRIBED.exec(text)?.[1] ?? text).replace(PRICE_TAG, "").trim();
  const [counting = "", ...counts] = LAST_COUNT.exec(untagged) ?? COUNT.exec(untagged) ?? [];
  const name = plainText(
    untagged.endsWith(counting)
      ? untagged.slice(0, untagged.length - counting.length)
      : untagged.replace(counting, " "),
  )
    .replace(/ ?[,:–—-]$/, "")
    .replace(PRICE_TAG, "");
  if (!/\p{L}/u.test(name) || /^total$/i.test(name)) return undefined;
  const count = Number(counts.find(Boolean)?.replace(",", "") ?? 1);
  return {
    name: unescaped(name),
    spell: plainText(before ?? after ?? "") || undefined,
    count,
    gp: priceIn(text),
    have: count > 0 && !struck && (tick ? /x/i.test(tick) : isOwned),
    consumed: /\bconsume/i.test(text) ? !/\bnot consumed/i.test(text) : undefined,
    line,
  };
}

function tableItems([header, ...rows]: readonly GridRow[], problems: string[]): ListedComponent[] {
  const names = header?.cells.map(plainText) ?? [];
  const find = (name: RegExp): number => names.findIndex((each) => name.test(each));
  const material = find(/^(?:material|component|item|ingredient|reagent)(?!.*\b(?:cost|price))/i);
  const itemAt = material < 0 ? find(/^name/i) : material;
  const spellAt =
    [find(/^spells?(?: name)?$|^(?:used )?for$/i), find(/^name/i)].find((at) => at >= 0 && at !== itemAt) ??
    -1;
  const [countAt, haveAt] = [
    find(/^(?:qty|quantity|count|amount|#)/i),
    find(/^(?:have|own|(?:in )?stock|on hand)/i),
  ];
  const [priceAt, consumedAt] = [find(/cost|price|value|\bgp\b/i), find(/consume/i)];
  if (itemAt < 0) {
    problems.push(`Line ${header?.line ?? 1}: the table has no column called Material, Component or Item.`);
    return [];
  }
  return rows.flatMap(({ cells, line }) => {
    const cell = (at: number): string => plainText(cells[at] ?? "");
    const item = itemOf(cells[itemAt] ?? "", line, true);
    if (!item) return [];
    const [held, counted] = [haveAt, countAt].map((at) => /^[x×]?(\d{1,6})\b/.exec(cell(at))?.[1]);
    if (cell(countAt) && !counted)
      problems.push(`Line ${line}: '${excerpt(cell(countAt))}' is not a number.`);
    const count = Number(held ?? counted ?? item.count);
    // A table by spell says what is needed. Only an inventory says what is owned.
    const isOwned =
      haveAt < 0 ? spellAt < 0 && counted !== undefined : held !== undefined || YES.test(cell(haveAt));
    return {
      ...item,
      spell: cell(spellAt) || item.spell,
      count,
      gp: priceIn(`${cell(priceAt)} gp`) ?? item.gp,
      have: item.have && isOwned && count > 0,
      consumed: consumedAt < 0 ? item.consumed : YES.test(cell(consumedAt)),
    };
  });
}

function priceIn(text: string): number | undefined {
  const [, amount, coin = "g"] = PRICE.exec(text) ?? [];
  if (!amount) return undefined;
  return Math.round(Number(amount.replaceAll(",", "")) * GP_PER[coin.toLowerCase()]! * 100) / 100;
}
