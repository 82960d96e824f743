/** Renaming a note rewrites its links, and a number may be corrected: neither makes a line the user's. */
export function fingerprint(line: string): string {
  const text = line.replace(/^[\s>]*(?:\[![^\]]*\][+-]?[\s>]*)*/, "").replace(/\[\[[^[\]]*\]\]/g, "[]");
  const words = text.startsWith("- ") ? text.replace(/\d+|s\b/g, "") : text;
  return shortHash(words.trim());
}

/** Four letters or digits, so that a list of them needs no separator. */
export function shortHash(text: string): string {
  return (hash(text) % 36 ** 4).toString(36).padStart(4, "0");
}

export function splitHashes(joined = ""): string[] {
  return joined.match(/.{4}/g) ?? [];
}

/** The fingerprints in a comment. Each can be used once, so a second copy of one of our lines is the user's. */
export class Fingerprints {
  private readonly unseen = new Map<string, number>();

  constructor(ours: string) {
    for (const print of splitHashes(ours)) this.unseen.set(print, (this.unseen.get(print) ?? 0) + 1);
  }

  has(line: string): boolean {
    return !!this.unseen.get(fingerprint(line));
  }

  /** Uses up the fingerprint of the first of a line's spellings that has one. */
  take(...spellings: string[]): boolean {
    const print = spellings.map(fingerprint).find((each) => this.unseen.get(each));
    if (print) this.unseen.set(print, this.unseen.get(print)! - 1);
    return !!print;
  }
}

/** FNV-1a. */
export function hash(text: string, seed = 0x811c9dc5): number {
  let value = seed;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 0;
}
