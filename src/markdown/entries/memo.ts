import * as v from "valibot";
import { TAG } from "./header";

const AnswersSchema = v.record(
  v.string(),
  v.union([v.number(), v.string(), v.pipe(v.array(v.number()), v.readonly())]),
);
const FactsSchema = v.record(v.string(), v.record(v.string(), v.union([v.string(), v.array(v.string())])));

const MemoSchema = v.object({
  request: v.optional(v.record(v.string(), v.string())),
  answers: v.optional(AnswersSchema),
  /** Answers that an amendment left unused. */
  spare: v.optional(AnswersSchema),
  facts: v.optional(FactsSchema),
  /** What a checkpoint had seen. */
  checkpoint: v.optional(
    v.object({
      campaign: v.string(),
      since: v.number(),
      seen: v.string(),
      /** By note, for each entry that changed something: the fingerprint of its id, then of its changes. */
      notes: v.optional(v.record(v.string(), v.string())),
    }),
  ),
  /** A fingerprint of each line that we wrote, to tell it from the user's own. */
  ours: v.optional(v.string()),
  /** A fingerprint of how long its spell lasted, if a note said so. */
  spell: v.optional(v.string()),
  /** A fingerprint of what the systems from notes did in it. */
  system: v.optional(v.string()),
  /** The `Padding` that it was written with, unless that was the usual one. */
  pad: v.optional(v.string()),
});

/** The comment in an entry. It serves amending and exact undo, and holds no state. */
export type Memo = v.InferOutput<typeof MemoSchema>;

/** The properties that an entry's plan read, by whose note they are on. */
export type Facts = v.InferOutput<typeof FactsSchema>;

/** A blank line above the entry, and none below. */
export const USUAL_PADDING = "10";

const MEMO = /%%\{.*\}%%/;
/** The comment and the tag, which a formatter may have joined into one line. A linter may drop the "#". */
const FOOT = new RegExp(
  `^(?:\\s*(?:${MEMO.source}|${TAG}\\b|${TAG.slice(1)}\\s*$))+\\s*|\\s*${MEMO.source}(?: ${TAG})?`,
  "g",
);

export function memoIn(line: string): string | undefined {
  const from = line.indexOf("%%{");
  const to = from < 0 ? -1 : line.lastIndexOf("}%%");
  return to > from ? line.slice(from, to + 3) : undefined;
}

/** What a line of an entry says besides the comment and the tag. */
export function withoutFoot(line: string): string {
  return line.includes("%%{") || line.includes(TAG.slice(1)) ? line.replace(FOOT, "") : line;
}

export function isMemo(line: string): boolean {
  return line.includes("%%{") && withoutFoot(line) === "";
}

/** Whatever Markdown, a formatter or smart punctuation could act on is escaped. */
export function writeMemo(memo: Memo): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `%%${JSON.stringify(memo).replace(/[%<`$#!*_“”\u2028\u2029]|:(?=:)/g, escaped)}%%`;
}

export function readMemo(comment: string | undefined): Memo | undefined {
  const json = comment?.trim().slice(2, -2) ?? "";
  // Smart punctuation curls the quotation marks, and a formatter adds backslashes.
  const restored = (): string =>
    json
      .replace(/([{[,:\\])[“”]|[“”](?=[:,}\]])/g, '$1"')
      .replace(/\\(.)/g, (pair, next: string) => (/["\\/bfnrtu]/.test(next) ? pair : next));
  return json ? (parseMemo(json) ?? parseMemo(restored())) : undefined;
}

function parseMemo(json: string): Memo | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), MemoSchema), json);
  return result.success ? result.output : undefined;
}
