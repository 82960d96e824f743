import { plainText } from "../plain-text";

/** The rolls that a row stands for. An open end is infinite. */
export type Key = readonly { from: number; to: number }[];

const NUMBER = String.raw`\d{1,6}(?:,\d{3}\b)?`;
const THROUGH = String.raw` ?(?:[-‐-―−~]{1,2}|to|thru|through|\.\.) ?`;
const BELOW = "or (?:less|lower|fewer|below|under)";
const ABOVE = String.raw`\+|(?:or|and) (?:more|higher|above|over|greater|up)`;
const SPAN = `(?:[<>≤≥]=? ?)?${NUMBER}(?:${THROUGH}${NUMBER}| ?(?:${BELOW}|${ABOVE}))?`;
/** Finds where a key ends in a line of text. */
export const KEY = `${SPAN}(?:(?:, ?| or | & )${SPAN}){0,20}`;

const PARTS = new RegExp(
  String.raw`^(?:([<>≤≥])(=?) ?)?([-+]?\d{1,6})(?:${THROUGH}([-+]?\d{1,6})| ?(${BELOW}|[-–−])| ?(${ABOVE}))?$`,
  "i",
);

/** Reads "7", "01–05", "99-00", "6, 7, 8", "9 to 11", "19+", "6-" or "3 or less". Gives nothing for other text. */
export function parseKey(cell: string): Key | undefined {
  if (/^\d{1,6}$/.test(cell)) return [{ from: face(cell), to: face(cell) }];
  if (cell.length > 120 || !/\d/.test(cell)) return undefined;
  const bare = plainText(cell)
    .replace(/^[−–]/, "-")
    // After a negative number, the second of two dashes is a sign.
    .replace(/^(-\d+) ?(?:[-–−]|to) ?[-–−](?=\d)/, "$1 to -")
    .replace(/^nat(?:ural)? | \([^()\d]*\)$/gi, "")
    // Spreadsheets guard a range with ' or ="…", and may save 7 as 7.0. Books add a footnote's mark.
    .replace(/^['=("#[\p{So}]+|\.0+$|\[\^\w+\]$|[.:)"\] †‡§\p{So}]{1,5}$|%/gu, "")
    .replace(/\b(?!99,100)(\d\d?),(\d{3})\b/g, "$1$2");
  const spans: { from: number; to: number }[] = [];
  for (const item of bare.split(/(?:[,;&/]|\bor\b|\band\b)(?= ?\d)/)) {
    const key = parseSpan(item.trim());
    if (!key) return undefined;
    for (const span of key) {
      const last = spans.at(-1);
      if (last?.to === span.from - 1) last.to = span.to;
      else spans.push({ ...span });
    }
  }
  // "5/6" is two faces, but "1/4" is a fraction or a date.
  return bare.includes("/") && spans.length > 1 ? undefined : spans;
}

export function startOf(key: Key): number {
  return key[0]!.from;
}

export function endOf(key: Key): number {
  return key.at(-1)!.to;
}

function parseSpan(text: string): Key | undefined {
  const [, sign, orEqual, first, last, below, above] = PARTS.exec(text) ?? [];
  if (first === undefined) return undefined;
  const from = face(first);
  const strict = (sign === "<" || sign === ">") && !orEqual ? 1 : 0;
  if (below || sign === "<" || sign === "≤") return [{ from: -Infinity, to: from - strict }];
  if (above || sign) return [{ from: from + strict, to: Infinity }];
  const to = last === "0" && from > 0 ? (from > 10 ? 100 : 10) : face(last ?? first);
  if (from <= to) return [{ from, to }];
  // "00–09" holds the top of the die as well as its foot.
  return Number(first) === 0
    ? [
        { from: 1, to },
        { from, to: from },
      ]
    : undefined;
}

/** Percentile dice show their highest roll as all zeros. */
function face(digits: string): number {
  return Number(digits) || (/^0{2,5}$/.test(digits) ? 10 ** digits.length : 0);
}
