import { modifierFrom, type Modifier, type Term } from "../../core/tables/modifier";
import { plainText } from "../plain-text";
import { DICE } from "./headers";

/** Arithmetic other than a sum. Before a die, a slash only offers another. */
const SCALES = String.raw` ?(?:[×÷]|/(?! ?\d*d\d)|x[ \d])`;
const WORDS = String.raw`[\p{L}\d](?:[\p{L}\d_ ’'×÷/]|-(?=\p{L}))*?(?=,? (?:to|and|on|then|plus) |[^\p{L}\d_ ’'×÷/-]|-\P{L}| -|$)`;
/** One term after a die: "+1", "- lore", "and add your level". */
const TERM = new RegExp(
  String.raw`(?: ?([-+−])|,? ?(?:and add|adding|plus) )[^\p{L}\d+−-]*(\d+\b(?!${SCALES}| per )|${WORDS})[)\]}]?`,
  "giuy",
);
const SCALED = new RegExp(String.raw`^(?:${SCALES}|!)`, "i");

type IsSubtracted = (name: string) => boolean;

/**
 * What "d6+1" or "d20 + 2 × spell level" adds, where "d4 + d6" adds nothing. Words that are not understood are a name,
 * which no roll supplies. A hyphen may set off a title, so words after one count only if `isSubtracted` says so.
 */
export function modifierIn(text: string, isSubtracted: IsSubtracted = () => false): Modifier | undefined {
  for (const after of afterDice(text)) {
    const terms = termsIn(after, isSubtracted);
    if (terms.length > 0) return modifierFrom(terms);
  }
  return undefined;
}

/** Those that some words open with, as far as a title. */
export function termsIn(text: string, isSubtracted: IsSubtracted = () => true): Term[] {
  const terms: Term[] = [];
  for (const [, sign = "+", words = ""] of text.matchAll(TERM)) {
    const term = termOf(words.trim(), sign === "+" ? 1 : -1);
    if (sign === "-" && term.name && !isSubtracted(term.name)) break;
    terms.push(term);
  }
  return terms;
}

/** "d6 × 10", or the "d6!" that explodes. */
export function scalesDie(text: string): boolean {
  return afterDice(text).some((after) => SCALED.test(after));
}

function afterDice(markdown: string): string[] {
  // An asterisk would be taken for emphasis.
  const text = plainText(markdown.replace(/(\w) ?\* ?(?=\w)/g, "$1 × "));
  return [...text.matchAll(DICE)].map(({ 0: dice, index }) => text.slice(index + dice.length));
}

function termOf(words: string, sign: number): Term {
  if (/^\d+$/.test(words)) return { factor: sign * Number(words) };
  const [, before = 1, name = "", after = 1] =
    /^(?:(\d+) ?(?:× ?|x |per ))?(.+?)(?:(?: ?×| x) ?(\d+))?$/i.exec(words) ?? [];
  // "Your level" is never the spell's.
  const bare = /^(?:your|their) level$/i.test(name)
    ? "your level"
    : name.replace(/^(?:the|your|their) |['’]s\b/gi, "");
  return { factor: sign * Number(before) * Number(after), name: bare };
}
