import { parseDice, type Dice } from "../dice/notation";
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
/** Words that stand for whichever of these a game gives. */
const MEANINGS = new Map([
  [foldKey("level"), ["level", "spell level", "caster level"]],
  [foldKey("your level"), ["caster level", "level"]],
]);

interface RolledText {
  text: string;
  /** In order, so that the row's effects last as long as its text says. */
  sums: RolledSum[];
  /** In order, each sum that may say how often to roll on another table. */
  counts: Count[];
}

/** The dice of one sum, what they showed together, and the words on each side of them. */
export interface RolledSum {
  dice: Dice;
  shown: number;
  before: string;
  after: string;
}

export interface Count {
  sum: string;
  total: number;
}

/** Fills in values and rolls each sum: "1d10 × {spell level}" becomes "1d10 (7) × 3 = 21". One that opens any of `left` is not rolled. */
export function* rollText(
  id: string,
  label: string,
  text: string,
  values: RowValues,
  left: readonly string[] = [],
): Procedure<RolledText> {
  const filled = text.includes("{") ? fill(text, values) : text;
  const sums: RolledSum[] = [];
  const counts: Count[] = [];
  if (!/d[\d%]/i.test(filled)) return { text: filled, sums, counts };

  let written = "";
  let end = 0;
  let rolls = 0;
  for (const { 1: sum, index } of [...filled.matchAll(SUM)]) {
    if (!sum) continue;
    const terms = sum.split(/(?=[+−–-])/);
    if (left.some((words) => filled.startsWith(fill(words, values), index))) {
      // Later dice keep the ids that stored entries have for them.
      rolls += terms.filter((term) => /d/i.test(term)).length;
      continue;
    }
    const rolled: RolledSum = { dice: [], shown: 0, before: filled.slice(0, index), after: "" };
    let total = 0;
    let at = index;
    written += filled.slice(end, index);
    for (const term of terms) {
      const [, sign = "", operand = "", factor = "1"] =
        /^([+−–-]? ?)([\dd%,]+)(?: ?[×x*] ?([\d,]+))?/i.exec(term) ?? [];
      const dice = parseDice(operand);
      const value = dice
        ? yield* rollOpaque(`${id}.${++rolls}`, `${label}: ${operand}`, dice)
        : numberOf(operand);
      if (dice) {
        rolled.dice = [...rolled.dice, ...dice];
        rolled.shown += value;
        rolled.after = filled.slice(at + sign.length + operand.length);
      }
      at += term.length;
      total += (/[−–-]/.test(sign) ? -value : value) * numberOf(factor);
      written += dice ? term.replace(operand, `${operand} (${value})`) : term;
    }
    sums.push(rolled);
    const isWorked = terms.length > 1 || /[×x*]/i.test(sum);
    end = index + sum.length;
    const after = filled.slice(end);
    const isWhole = !LEADS_IN.test(filled.slice(Math.max(0, index - 4), index)) && !LEADS_ON.test(after);
    if (isWorked && isWhole && !Number.isNaN(total)) written += ` = ${total}`;
    if (COUNTS_ROLLS.test(after) || (after.startsWith(" times") && AFTER_LINK.test(filled.slice(0, index))))
      counts.push({ sum, total });
  }
  return { text: written + filled.slice(end), sums, counts };
}

export function valueCalled(name: string, values: RowValues): number | undefined {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  const keys = MEANINGS.get(foldKey(name)) ?? [name];
  return keys.flatMap((each) => given.filter(([key]) => foldKey(key) === foldKey(each)))[0]?.[1];
}

function numberOf(digits: string): number {
  return Number(digits.replaceAll(",", ""));
}

/** A value that nobody gave stays as words, for the GM. "{save DC}" keeps its label: "DC 14". */
export function fill(text: string, values: RowValues): string {
  // A row may write that label itself.
  return text
    .replace(/\bDC (?=\{save DC\})/gi, "")
    .replace(/\{([\w ]+)\}(d\d+)?/g, (_, name: string, die: string = "") => {
      const value = valueCalled(name, values);
      if (value === undefined) return die ? `one ${die.slice(1)}-sided die per ${name}` : name;
      return /DC$/i.test(name) ? `DC ${value}` : `${value}${die}`;
    });
}
