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
  /** Never, if absent. A long rest wholly refills what a short one does. */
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
const WITH_COLON = /^(.*\S)\s*:([^:]+)$/;
/** "Misty Step (1/day)", "Light - at will". A bare number may be part of the name, so it is not enough. */
const WITHOUT_COLON = /^([^:]+?)[\s,(–—-]+(\d+\W*[a-z].*|(?:at.will|once|twice)\b.*)$/i;
const FILLER =
  /[,.;()]|\/(?= ?[a-z])|\b(?:charges?|uses?|times?|points?|hp|expended|all|at|on|after|per|each|every|an?|or)\b/g;
const SYNONYMS: Record<string, string> = {
  once: "1",
  twice: "2",
  unlimited: "will",
  sunrise: "dawn",
  daily: "day",
  lr: "long rest",
  sr: "short rest",
};
const TERMS =
  /^([1-9]\d{0,2})x?(?: re(?:gain|charge|cover|fill|set)s?(?: (\d+)\b)?)?(?: (\d*d\d+)(?: ?([+-]) ?(\d+))?)?(?: (.+))?$/;
const REFILLS: readonly [RegExp, PoolLine["refills"]][] = [
  [/^(day )?dawn$/, "dawn"],
  [/^(day|long rest)$/, "long rest"],
  [/^((short|long) (rest )?)*rest$/, "short rest"],
];

/** On one line, semicolons separate the pools. */
export function readPoolLines(items: readonly string[]): PoolLines {
  const pools: PoolLine[] = [];
  const badPools = [];
  for (const { text, item } of linesIn(items)) {
    const pool = readPoolLine(text);
    if (pool) pools.push(pool);
    else
      badPools.push({ name: text.replace(/\s*(?::[^:]*|[(-]? ?\d.*)$/, ""), message: whyNoPool(text), item });
  }
  return { pools, badPools };
}

/** YAML splits `[Ring: 3, dawn]` at its comma, so a piece that completes the pool before it is joined on again. */
function linesIn(items: readonly string[]): { text: string; item: string }[] {
  const lines: { text: string; item: string }[] = [];
  for (const item of items) {
    for (const part of unlink(item).split(/\n|;(?=[^;:]+:)/)) {
      const [text, last] = [part.trim(), lines.at(-1)];
      if (!text || text === "none") continue;
      if (last && !text.includes(":") && readPoolLine(`${last.text}, ${text}`)) last.text += `, ${text}`;
      else lines.push({ text, item });
    }
  }
  return lines;
}

export function whyNoPool(text: string): string {
  const examples = "'Wand of Web: 7, regains 1d6+1 at dawn', 'Misty Step: 1, long rest' or 'Light: at will'";
  return `The pool '${excerpt(text)}' cannot be read. Write it like ${examples}.`;
}

export function readPoolLine(text: string): PoolLine | undefined {
  const [, title = "", terms = ""] = WITH_COLON.exec(text) ?? WITHOUT_COLON.exec(text) ?? [];
  const [, before, after] = LEVEL.exec(title) ?? [];
  // A link that is not quoted reaches us as YAML's "[ [ Wand ] ]".
  const name = title.replace(LEVEL, "").replace(/^[[\s]+|[\s\]]+$/g, "");
  const level = Number(before ?? after) || undefined;
  const words = terms
    .toLowerCase()
    .replace(/−/g, "-")
    .replace(/([a-z])-/g, "$1 ")
    .replace(/[a-z]+/g, (word) => (Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word]! : word))
    .replace(FILLER, " ")
    .replace(/\s+/g, " ")
    .trim();
  if (!name) return undefined;
  if (words === "will") return { name, level, most: Infinity };

  const [, most, fixed, diceText, sign = "", bonus = "0", when = ""] = TERMS.exec(words) ?? [];
  const refills = REFILLS.find(([phrase]) => phrase.test(when))?.[1];
  if (!most || (!refills && words !== most)) return undefined;
  const pool = { name, level, most: Number(most), refills };
  if (fixed) return diceText ? undefined : { ...pool, regains: { plus: Number(fixed) } };
  if (!diceText) return pool;
  const [dice, plus] = [orRefusal(() => parseDice(diceText)), Number(sign + bonus)];
  return dice && !(dice instanceof Refusal) && highest(dice) + plus > 0
    ? { ...pool, regains: { dice, plus } }
    : undefined;
}
