import { highest, parseDice, type Dice } from "../../../core/dice/notation";
import type { Rest } from "../../../core/ledger/changes";
import { unlink } from "../../../core/text/links";
import { orRefusal, Refusal } from "../../../core/text/refusal";
import { excerpt } from "../../../core/text/words";

/** One line of `magic-pools`: a wand's charges, a spell's uses for the day, or a spell cast at will. */
export interface PoolLine {
  name: string;
  /** Infinity at will. */
  most: number;
  /** Never, if absent. A long rest also refills what a short one does. */
  refills?: Rest | "dawn";
  /** How many come back each time. All, if absent. */
  regains?: { dice?: Dice; plus: number };
  /** The level that it casts at, if that is above the spell's own. */
  level?: number;
}

export interface PoolLines {
  pools: readonly PoolLine[];
  badPools: readonly { name: string; message: string; item: string }[];
}

const LEVEL = /\s*\((?:level (\d)|(\d)\w\w[ -]level)\)$/i;
const FILLER =
  /[,.()]|\/(?= ?[a-z])|\b(?:charges?|uses?|points?|expended|all|at|on|after|per|each|every|an?|or long)\b/g;
const TERMS =
  /^([1-9]\d{0,2})(?: re(?:gain|charge)s?(?: (\d+)\b)?)?(?: (\d*d\d+)(?: ?([+-]) ?(\d+))?)?(?: (.+))?$/;
const REFILLS = new Map<string, PoolLine["refills"]>([
  ["dawn", "dawn"],
  ["daily dawn", "dawn"],
  ["short rest", "short rest"],
  ["long rest", "long rest"],
  ["day", "long rest"],
  ["daily", "long rest"],
]);

/** On one line, semicolons part the pools. */
export function readPoolLines(items: readonly string[]): PoolLines {
  const pools: PoolLine[] = [];
  const badPools = [];
  for (const [item, line] of items.flatMap((each) =>
    unlink(each)
      .split(/\n|;(?=[^;:]+:)/)
      .map((part) => [each, part] as const),
  )) {
    const text = line.trim();
    if (!text || text === "none") continue;
    const pool = readPoolLine(text);
    if (pool) pools.push(pool);
    else badPools.push({ name: text.replace(/\s*(?::[^:]*|\d.*)$/, ""), message: whyNoPool(text), item });
  }
  return { pools, badPools };
}

export function whyNoPool(text: string): string {
  const examples = "'Wand of Web: 7, regains 1d6+1 at dawn', 'Misty Step: 1, long rest' or 'Light: at will'";
  return `The pool '${excerpt(text)}' cannot be read. Write it like ${examples}.`;
}

export function readPoolLine(text: string): PoolLine | undefined {
  const [, title = "", terms = ""] = /^(.*\S)\s*:([^:]+)$/.exec(text) ?? [];
  const [, before, after] = LEVEL.exec(title) ?? [];
  const name = title.replace(LEVEL, "");
  const level = Number(before ?? after) || undefined;
  const words = terms
    .toLowerCase()
    .replace(/−/g, "-")
    .replace(/([a-z])-/g, "$1 ")
    .replace(FILLER, " ")
    .replace(/\s+/g, " ")
    .trim();
  if (!name) return undefined;
  if (words === "will") return { name, level, most: Infinity };

  const [, most, fixed, diceText, sign = "", bonus = "0", when] = TERMS.exec(words) ?? [];
  const refills = REFILLS.get(when ?? "");
  if (!most || (!refills && words !== most)) return undefined;
  const pool = { name, level, most: Number(most), refills };
  if (fixed) return diceText ? undefined : { ...pool, regains: { plus: Number(fixed) } };
  if (!diceText) return pool;
  const [dice, plus] = [orRefusal(() => parseDice(diceText)), Number(sign + bonus)];
  return dice && !(dice instanceof Refusal) && highest(dice) + plus > 0
    ? { ...pool, regains: { dice, plus } }
    : undefined;
}
