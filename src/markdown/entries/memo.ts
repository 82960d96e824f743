import * as v from "valibot";

const MemoSchema = v.object({
  request: v.optional(v.record(v.string(), v.string())),
  answers: v.optional(v.record(v.string(), v.union([v.number(), v.string()]))),
  /** A fingerprint of each line that we wrote, to tell it from the user's own. */
  ours: v.optional(v.string(), ""),
  /** Whether a blank line was added before the entry, and after it: "10" unless given. */
  pad: v.optional(v.string()),
});

/** The comment in an entry. It serves amending and exact undo, and holds no state. */
export type Memo = v.InferOutput<typeof MemoSchema>;

export function isMemo(line: string): boolean {
  return line.startsWith("%%{") && line.trimEnd().endsWith("}%%");
}

export function writeMemo(memo: Memo): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `%%${JSON.stringify(memo).replace(/[%<`$#!\u2028\u2029]|:(?=:)/g, escaped)}%%`;
}

export function readMemo(line: string | undefined): Memo | undefined {
  try {
    return v.parse(MemoSchema, JSON.parse(line?.trim().slice(2, -2) ?? ""));
  } catch {
    return undefined;
  }
}

/** Renaming a note rewrites its links, and a number may be corrected: neither makes a line the user's. */
export function fingerprint(line: string): string {
  const text = line.replace(/^[\s>]*(\[![^\]]*\][+-]?)?/, "").replace(/\[\[[^[\]]*\]\]/g, "");
  const words = text.startsWith("- ") ? text.replace(/\d+|s\b/g, "") : text;
  return (hash(words.trim()) % 36 ** 4).toString(36).padStart(4, "0");
}

export function isOurs(line: string, memo: Memo | undefined): boolean {
  return memo?.ours.match(/.{4}/g)?.includes(fingerprint(line)) ?? false;
}

/** FNV-1a. */
export function hash(text: string, seed = 0x811c9dc5): number {
  let value = seed;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 0;
}
