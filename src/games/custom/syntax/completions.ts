import { TONES } from "../../../core/engine/report";
import { FUNCTIONS } from "./expression";
import { KEYWORDS } from "./keywords";
import { readLines } from "./lines";
import { namesIn } from "./read-system";
import { SPELL_TABLE } from "./system";

interface Completions {
  /** The part of the line that a completion replaces. */
  typed: string;
  options: { text: string; label?: string }[];
}

const TIMINGS = ["until a long rest", "until a short rest", "until dawn", "until cleared", "permanently"];
const RENEWALS = ["refills", "resets"].flatMap((verb) =>
  ["on a long rest", "on a short rest", "at dawn"].map((time) => `${verb} ${time}`),
);
const AFTER_A_COMMA = new Map<string, readonly string[]>([
  ["outcome", TONES],
  ["track", RENEWALS],
  ["effect", TIMINGS],
]);

/** What could go on from the start of a line in a `magic-system` block. `tables` are the built-in ones. */
export function completeLine(before: string, body: string, tables: readonly string[]): Completions {
  const [, keyword = "", rest] = /^[\s>]*([^:]*)(?::\s*(.*))?$/.exec(before) ?? [];
  const plain = (typed: string, texts: readonly string[]): Completions => ({
    typed,
    options: texts.map((text) => ({ text })),
  });
  if (rest === undefined)
    return { typed: keyword, options: [...KEYWORDS].map(([each, label]) => ({ text: `${each}: `, label })) };

  const key = keyword.trim().toLowerCase();
  const afterComma = /,\s*([\w ]*)$/.exec(rest)?.[1];
  const phrases = AFTER_A_COMMA.get(key);
  if (afterComma !== undefined && phrases) return plain(afterComma, phrases);
  if (key === "lock") return plain(rest, TIMINGS);
  if (key === "table" && !rest.includes(" at ")) return plain(rest, [SPELL_TABLE, ...tables]);

  const isProse =
    ["say", "choose", "option", "effect", "outcome"].includes(key) ||
    (key === "need" && /, [^()]*$/.test(rest));
  const isNaming =
    key === "sheet" || key === "ask" || (["track", "roll", "let"].includes(key) && !rest.includes("="));
  if (isNaming || (isProse && !/\{[^}]*$/.test(rest))) return plain("", []);
  const names = [...namesIn(readLines(body, [])).values()];
  return plain(/[\p{L}\d_]*$/u.exec(rest)![0], [
    ...names,
    ...FUNCTIONS.map((name) => `${name}(`),
    "level",
    "outcome",
  ]);
}
