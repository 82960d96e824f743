import { formatDice, parseDice } from "../dice/notation";
import { rollOpaque, type Procedure } from "../procedure/procedure";
import { foldKey } from "../text/names";

/** What a row may refer to, such as `{ "spell level": 3, "save DC": 14 }`. */
export type RowValues = Readonly<Record<string, number | undefined>>;

/** A factor or a unit may touch the dice: "1d4x10", "2d6gp". */
const WORD_END = String.raw`(?=\b|x ?\d|(?:[cghs]p|ft)\b)`;
const NUMBER = String.raw`\d+(?:,\d{3})*${WORD_END}(?![.,/]\d)`;
const DICE = String.raw`\d*d(?:\d+(?:,000)?${WORD_END}|%)`;
const TERM = String.raw`${DICE}(?: ?[×x*] ?${NUMBER})?`;
const CONSTANT = String.raw`(?:(?: ?[+−]| -) ?|[-–])${NUMBER}`;
/** Links come first, so that "[[d6 Mishaps]]" is passed over. */
const SUM = new RegExp(
  String.raw`\[\[[^[\]]*\]\]|\]\([^()]*\)|https?://\S+|\b(${TERM}(?: ?\+ ?${TERM}|${CONSTANT})*)`,
  "gi",
);
/** Next to these, a sum is part of larger arithmetic, and a total would mislead. */
const LEADS_IN = /[\d)] ?[-+−×x*/] ?$/i;
const LEADS_ON = /^ ?(?:[×/÷]|x[ \d]|\* ?\d|per )/i;
/** "Roll 1d4 times on [[Gems]]", "Roll on [[Gems]] 1d4 times". */
const COUNTS_ROLLS = /^ times (?:on|from) /i;
const AFTER_LINK = /[\])][*_]*(?: table)? $/i;
const COUNTS_TIME = /^\W*(?:sec|round|min|h(?:ou)?r|day|night|week|month|year)/i;

interface RolledText {
  text: string;
  /** By notation, a total that was rolled, so that the row's effect lasts as long as its text says. A duration's wins. */
  totals: Map<string, number>;
  /** In order, each sum that may say how often to roll on another table. */
  counts: Count[];
}

export interface Count {
  sum: string;
  total: number;
}

/** Fills in values and rolls each sum: "1d10 × {spell level}" becomes "1d10 (7) × 3 = 21". */
export function* rollText(id: string, label: string, text: string, values: RowValues): Procedure<RolledText> {
  const filled = text.includes("{") ? fill(text, values) : text;
  const totals = new Map<string, number>();
  const counts: Count[] = [];
  if (!/d[\d%]/i.test(filled)) return { text: filled, totals, counts };

  let written = "";
  let end = 0;
  let rolls = 0;
  for (const { 1: sum, index } of [...filled.matchAll(SUM)]) {
    if (!sum) continue;
    const terms = sum.split(/(?=[+−–-])/);
    let total = 0;
    written += filled.slice(end, index);
    for (const term of terms) {
      const [, sign = "", operand = "", factor = "1"] =
        /^([+−–-]? ?)([\dd%,]+)(?: ?[×x*] ?([\d,]+))?/i.exec(term) ?? [];
      const dice = parseDice(operand);
      const value = dice
        ? yield* rollOpaque(`${id}.${++rolls}`, `${label}: ${operand}`, dice)
        : numberOf(operand);
      const isTime = COUNTS_TIME.test(filled.slice(index + sum.length));
      if (dice && (isTime || !totals.has(formatDice(dice)))) totals.set(formatDice(dice), value);
      total += (/[−–-]/.test(sign) ? -value : value) * numberOf(factor);
      written += dice ? term.replace(operand, `${operand} (${value})`) : term;
    }
    const isWorked = terms.length > 1 || /[×x*]/i.test(sum);
    end = index + sum.length;
    const after = filled.slice(end);
    const isWhole = !LEADS_IN.test(filled.slice(Math.max(0, index - 4), index)) && !LEADS_ON.test(after);
    if (isWorked && isWhole && !Number.isNaN(total)) written += ` = ${total}`;
    if (COUNTS_ROLLS.test(after) || (after.startsWith(" times") && AFTER_LINK.test(filled.slice(0, index))))
      counts.push({ sum, total });
  }
  return { text: written + filled.slice(end), totals, counts };
}

export function valueCalled(name: string, values: RowValues): number | undefined {
  return Object.entries(values).find(([key]) => foldKey(key) === foldKey(name))?.[1];
}

function numberOf(digits: string): number {
  return Number(digits.replaceAll(",", ""));
}

/** A value that nobody gave stays as words, for the GM. "{save DC}" keeps its label: "DC 14". */
function fill(text: string, values: RowValues): string {
  // A row may write that label itself.
  return text
    .replace(/\bDC (?=\{save DC\})/gi, "")
    .replace(/\{([\w ]+)\}(d\d+)?/g, (_, name: string, die: string = "") => {
      const value = valueCalled(name, values);
      if (value === undefined) return die ? `one ${die.slice(1)}-sided die per ${name}` : name;
      return /DC$/i.test(name) ? `DC ${value}` : `${value}${die}`;
    });
}
