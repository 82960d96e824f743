import { parseDice } from "../../../core/dice/notation";
import { TONES } from "../../../core/engine/report";
import { parseTiming } from "../../../core/ledger/timing";
import { didYouMean } from "../../../core/text/names";
import { Refusal } from "../../../core/text/refusal";
import { excerpt, listed } from "../../../core/text/words";
import { splitAtEquals } from "./declarations";
import { nameOf, type Expression, type Name } from "./expression";
import { KEYWORDS, likeThis } from "./keywords";
import { splitAtComma, type BlockLine } from "./lines";
import { newName, type Scope } from "./scope";
import type { SystemStep, Template } from "./system";

const AMOUNT = String.raw`\d+|\(.+\)`;
const DICE = new RegExp(`^(${AMOUNT})? ?d ?(${AMOUNT}|%)$`, "i");
export const DICE_IN_A_TIMING = /\b(\d*d\d+)\b(?: ?\+ ?(\d+))?/g;
/** An entry's header holds its outcome, and gives these words a meaning of their own. */
const RESERVED_OUTCOMES = ["secret", "time", "checkpoint"];

/** A step that has no lines under it. */
export function readStep({ line, keyword, rest }: BlockLine, scope: Scope): SystemStep {
  if (!KEYWORDS.has(keyword)) {
    // The line may be meant to define a name. Defining it keeps later lines from being reported too.
    const word = /([\p{L}\d_]+) ?=/u.exec(rest || keyword)?.[1];
    if (word && !scope.kindOf(nameOf(word)))
      scope.define(nameOf(word), keyword.startsWith("t") ? "track" : "roll");
    throw new Refusal(unknownKeyword(keyword));
  }
  if (!rest) throw new Refusal(`nothing follows '${keyword}'. ${likeThis(keyword)}`);
  switch (keyword) {
    case "roll": {
      const { name, value } = assigning(rest, keyword, scope, readDice);
      const { count, sides } = value;
      if (count.kind === "number" && sides.kind === "number")
        scope.limit(name, [count.value, count.value * sides.value]);
      return { line, kind: keyword, name, count, sides };
    }
    case "let":
      return { line, kind: keyword, ...assigning(rest, keyword, scope, (text) => scope.read(text)) };
    case "set": {
      const [word, value] = splitAtEquals(rest, keyword);
      return { line, kind: keyword, name: scope.readTrack(word), value: scope.read(value) };
    }
    case "spend":
    case "gain": {
      const at = rest.lastIndexOf(" ");
      const name = scope.readTrack(rest.slice(at + 1));
      return { line, kind: keyword, name, value: scope.read(at < 0 ? "1" : rest.slice(0, at)) };
    }
    case "table": {
      const [, table = "", at] = /^(\[\[.*?\]\]|\[.*?\]\(.*?\)|.+?)(?: at (.*))?$/i.exec(rest) ?? [];
      return { line, kind: keyword, table, at: at === undefined ? undefined : scope.read(at) };
    }
    case "effect":
      return { line, kind: keyword, ...readEffect(rest, scope) };
    case "lock":
      return { line, kind: keyword, lasts: readLasts(rest, scope, keyword) };
    case "outcome":
      return readOutcome(line, rest);
    default:
      return { line, kind: "say", text: scope.readTemplate(rest) };
  }
}

function unknownKeyword(keyword: string): string {
  const known = [...KEYWORDS.keys()].reverse().find((each) => keyword.startsWith(`${each} `));
  if (known) return `a colon is missing after '${known}'. ${likeThis(known)}`;
  const hint = /^(elif|elsif)$/.test(keyword)
    ? " Did you mean else if?"
    : didYouMean(keyword, KEYWORDS.keys());
  return `no keyword '${excerpt(keyword)}'.${hint || " A line begins with one such as roll:, if: or say:."}`;
}

/** The name is defined even if its value is mistaken, so that later lines are not reported too. */
function assigning<Value>(
  rest: string,
  keyword: "roll" | "let",
  scope: Scope,
  read: (text: string, scope: Scope) => Value,
): { name: Name; value: Value } {
  const [word, value] = splitAtEquals(rest, keyword);
  const name = newName(word);
  if (scope.kindOf(name) === "track")
    throw new Refusal(`'${word}' is a count. Change it with 'set: ${word} = …'.`);
  try {
    return { name, value: read(value, scope) };
  } finally {
    scope.define(name, keyword === "roll" ? "roll" : "number");
  }
}

function readDice(text: string, scope: Scope): { count: Expression; sides: Expression } {
  const [, count = "1", sides] = DICE.exec(text) ?? [];
  if (sides === undefined) {
    const hint = /d.*[+*-]/i.test(text)
      ? "Add to it on a line of its own, such as 'let: total = check + 3'."
      : "Dice look like d20, 2d6, (invested)d6 or d(size).";
    throw new Refusal(`a roll is dice alone, found '${excerpt(text)}'. ${hint}`);
  }
  // Refuses dice past the limits now, where they are written out, rather than at the table.
  const known = (amount: string): string => (amount.startsWith("(") ? "1" : amount);
  if (!parseDice(`${known(count)}d${known(sides)}`)) throw new Refusal(`${text} cannot be rolled.`);
  return { count: scope.read(count), sides: scope.read(sides === "%" || sides === "00" ? "100" : sides) };
}

/** The effect's own words may hold commas, and so may its timing. */
function readEffect(rest: string, scope: Scope): { text: Template; lasts: Template } {
  let [text, lasts] = splitAtComma(rest);
  while (!isTiming(lasts) && splitAtComma(lasts)[1]) {
    const [more, after] = splitAtComma(lasts);
    [text, lasts] = [`${text}, ${more}`, after];
  }
  if (!text) throw new Refusal(`the effect has no name. ${likeThis("effect")}`);
  return { text: scope.readTemplate(text), lasts: readLasts(lasts, scope, "effect") };
}

function readLasts(text: string, scope: Scope, keyword: string): Template {
  if (isTiming(text)) return scope.readTemplate(text.replace(/\.$/, ""));
  throw new Refusal(
    `${text ? `'${excerpt(text)}' does not say` : "say"} how long it lasts. ${likeThis(keyword)}`,
  );
}

function isTiming(text: string): boolean {
  return !!parseTiming(
    text
      .replace(/\{[^{}]*\}/g, "1")
      .replace(DICE_IN_A_TIMING, "1")
      .replace(/\.$/, ""),
  );
}

function readOutcome(line: number, rest: string): SystemStep {
  const [words, written] = splitAtComma(rest.toLowerCase().replace(/\.$/, ""));
  const outcome = words.replace(/^["“]|["”]$/g, "");
  const tone = TONES.find((each) => each === (written || "plain"));
  if (!tone) {
    const hint = didYouMean(written, TONES);
    throw new Refusal(`the tone must be ${listed(TONES, "or")}, found '${excerpt(written)}'.${hint}`);
  }
  if (!outcome || RESERVED_OUTCOMES.includes(outcome.replace(/[^a-z]/g, "")))
    throw new Refusal(`an outcome cannot be called '${outcome}'. ${likeThis("outcome")}`);
  return { line, kind: "outcome", outcome, tone };
}
