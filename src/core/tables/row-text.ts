import { formatDice, parseDice } from "../dice/notation";
import { rollOpaque, type Procedure } from "../procedure/procedure";
import { foldKey } from "../text/names";

/** What a row may refer to, such as `{ "spell level": 3, "save DC": 14 }`. */
export type RowValues = Readonly<Record<string, number | undefined>>;

const DICE = String.raw`\d*d(?:\d+(?:,000)?\b|%)`;
const TERM = String.raw`${DICE}(?: ?[×x*] ?\d+(?!\d*d\d))?`;
const CONSTANT = String.raw`(?: ?[+−]| -) ?\d+\b(?! ?[×x*] )|-\d+\b`;
/** Links come first, so that "[[d6 Mishaps]]" is passed over. */
const SUM = new RegExp(
  String.raw`\[\[[^[\]]*\]\]|\]\([^()]*\)|\b(${TERM}(?: ?\+ ?${TERM}|${CONSTANT})*)( ?[×x] [a-z])?`,
  "gi",
);

export interface RolledText {
  text: string;
  /** The last total of each kind of dice, so that a duration in the text is not rolled twice. */
  totals: Map<string, number>;
}

/** Fills in values and rolls each sum: "1d10 × {spell level}" becomes "1d10 (7) × 3 = 21". */
export function* rollText(id: string, label: string, text: string, values: RowValues): Procedure<RolledText> {
  const filled = text.includes("{") ? fill(text, values) : text;
  const totals = new Map<string, number>();
  if (!/d[\d%]/i.test(filled)) return { text: filled, totals };

  let written = "";
  let end = 0;
  let rolls = 0;
  for (const { 1: sum, 2: unknownFactor, index } of [...filled.matchAll(SUM)]) {
    if (!sum) continue;
    const terms = sum.split(/(?=[+−-])/);
    let total = 0;
    written += filled.slice(end, index);
    for (const term of terms) {
      const [, sign = "", operand = "", factor] =
        /^([+−-]? ?)([\dd%,]+)(?: ?[×x*] ?(\d+))?/i.exec(term) ?? [];
      const dice = parseDice(operand);
      const value = dice
        ? yield* rollOpaque(`${id}.${++rolls}`, `${label}: ${operand}`, dice)
        : Number(operand);
      if (dice) totals.set(formatDice(dice), value);
      total += (/[−-]/.test(sign) ? -value : value) * Number(factor ?? 1);
      written += dice ? term.replace(operand, `${operand} (${value})`) : term;
    }
    const isWorked = terms.length > 1 || /[×x*]/i.test(sum);
    if (isWorked && !unknownFactor && !Number.isNaN(total)) written += ` = ${total}`;
    end = index + sum.length;
  }
  return { text: written + filled.slice(end), totals };
}

/** A value that nobody gave stays as words, for the GM. "{save DC}" keeps its label: "DC 14". */
function fill(text: string, values: RowValues): string {
  return text.replace(/\{([\w ]+)\}(d\d+)?/g, (_, name: string, die: string = "") => {
    const value = Object.entries(values).find(([key]) => foldKey(key) === foldKey(name))?.[1];
    if (value === undefined) return die ? `one ${die.slice(1)}-sided die per ${name}` : name;
    return /DC$/i.test(name) ? `DC ${value}` : `${value}${die}`;
  });
}
