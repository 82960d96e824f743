import { CASTER, COMMON_KEYS, SPELL } from "../../../core/engine/keys";
import { foldKey } from "../../../core/text/names";
import { Refusal } from "../../../core/text/refusal";
import { excerpt } from "../../../core/text/words";
import { parseExpression, partsOf, type Name } from "./expression";
import { likeThis } from "./keywords";
import { splitAtComma, type BlockLine } from "./lines";
import { newName, type Scope } from "./scope";
import type { AskedNumber, Need, Renewal, SheetNumber, Track } from "./system";

export const MOST_ON_A_SHEET = 1_000_000;
const RENEWAL = /^(?:(?:on|after|at) )?(?:an? |each |every )?(short rest|long rest|dawn)$/;

export function readSheetLine({ rest }: BlockLine, scope: Scope): SheetNumber[] {
  return rest.split(",").map((item) => {
    const [word = "", usual] = item.split("=").map((part) => part.trim());
    const name = declare(word, "number", scope);
    return usual === undefined ? { name } : { name, usual: readNumber(usual, "sheet") };
  });
}

export function readAsk({ line, rest }: BlockLine, scope: Scope): AskedNumber {
  const [word, range] = splitAtEquals(rest, "ask");
  const name = declare(word, "number", scope);
  const [from = "", to = "", ...more] = range.split(/ to /i);
  const [min, max] = [readNumber(from, "ask"), readNumber([to, ...more].join(" "), "ask")];
  if (min > max) throw new Refusal(`the lower number comes first: ${max} to ${min}.`);
  scope.limit(name, [min, max]);
  return { line, name, min, max };
}

/** `sheet` is the scope with only the sheet's numbers. */
export function readTrack({ line, rest }: BlockLine, scope: Scope, sheet: Scope): Track {
  const [word, value] = splitAtEquals(rest, "track");
  const name = declare(word, "track", scope);
  const [base, clause] = splitAtComma(value);
  const [, verb, times = ""] = /^(refill|reset)s? (.+?)\.?$/.exec(clause.toLowerCase()) ?? [];
  const renewals = clause ? times.split(/,? (?:or|and) |, /).map((time) => RENEWAL.exec(time)?.[1]) : [];
  if (renewals.includes(undefined)) {
    const ways = "'refills' or 'resets', then 'on a long rest', 'on a short rest' or 'at dawn'";
    throw new Refusal(`after the comma comes ${ways}, found '${excerpt(clause)}'.`);
  }
  const other = partsOf(parseExpression(base)).find(
    (part) => "name" in part && scope.kindOf(part.name) && !sheet.kindOf(part.name),
  );
  if (other)
    throw new Refusal("a count is known between casts, so only the sheet's numbers can set its size.");
  return { line, name, base: sheet.read(base), isCapped: verb === "refill", renewals: renewals as Renewal[] };
}

export function readNeed({ line, rest }: BlockLine, scope: Scope): Need {
  const [written, message] = splitAtComma(rest);
  const condition = scope.read(written);
  if (scope.readsOutcome(condition))
    throw new Refusal("a need is checked before any roll, when there is no outcome yet. Use 'if:'.");
  return { line, condition, message: message ? scope.readTemplate(message) : undefined };
}

export function splitAtEquals(rest: string, keyword: string): [name: string, value: string] {
  const at = rest.indexOf("=");
  if (at < 0) throw new Refusal(`an = is missing. ${likeThis(keyword)}`);
  return [rest.slice(0, at).trim(), rest.slice(at + 1).trim()];
}

function declare(word: string, kind: "number" | "track", scope: Scope): Name {
  const name = newName(word);
  if (scope.kindOf(name)) throw new Refusal(`'${word}' is declared twice.`);
  scope.define(name, kind);
  if (kind === "number" && [CASTER, SPELL, ...COMMON_KEYS].some(({ key }) => foldKey(key) === name.key))
    throw new Refusal(`'${word}' is a key of every cast, so choose another name.`);
  return name;
}

function readNumber(text: string, keyword: string): number {
  const value = /^[+−-]?\d+$/.test(text) ? Number(text.replace("−", "-")) : Infinity;
  if (Math.abs(value) <= MOST_ON_A_SHEET) return value;
  throw new Refusal(`expected a whole number, found '${excerpt(text)}'. ${likeThis(keyword)}`);
}
