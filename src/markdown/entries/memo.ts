import * as v from "valibot";

const MemoSchema = v.object({
  request: v.optional(v.record(v.string(), v.string())),
  answers: v.optional(
    v.record(v.string(), v.union([v.number(), v.string(), v.pipe(v.array(v.number()), v.readonly())])),
  ),
  /** A fingerprint of each line that we wrote, to tell it from the user's own. */
  ours: v.optional(v.string(), ""),
  /** The `Padding` that it was written with: "10" unless given. */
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
  const text = line.replace(/^[\s>]*(?:\[![^\]]*\][+-]?[\s>]*)*/, "").replace(/\[\[[^[\]]*\]\]/g, "[]");
  const words = text.startsWith("- ") ? text.replace(/\d+|s\b/g, "") : text;
  return (hash(words.trim()) % 36 ** 4).toString(36).padStart(4, "0");
}

/** Tells whether each line in turn is one that we wrote. A second line like one of ours is the user's. */
export function recogniser(memo: Memo | undefined): (line: string) => boolean {
  const unseen = new Map<string, number>();
  for (const print of memo?.ours.match(/.{4}/g) ?? []) unseen.set(print, (unseen.get(print) ?? 0) + 1);
  return (line) => {
    const print = fingerprint(line);
    const left = unseen.get(print) ?? 0;
    unseen.set(print, left - 1);
    return left > 0;
  };
}

/** FNV-1a. */
export function hash(text: string, seed = 0x811c9dc5): number {
  let value = seed;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 0;
}
