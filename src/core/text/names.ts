import { memoized } from "./memoized";

/** The form in which names are compared: case, accents, apostrophes and spacing do not count. */
export const foldName = memoized((name): string => {
  const plain = /^[ -~]*$/.test(name) ? name : name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return plain
    .toLowerCase()
    .replace(/['’‘`´ʼ\u200b\ufeff]/g, "")
    .replace(/[\s_–-]+/g, " ")
    .trim();
});

/** The form in which keys are compared: `Spell_DC`, `spell dc` and `spellDc` are one key. */
export const foldKey = memoized((key): string => key.toLowerCase().replace(/[\s_-]+/g, ""));

/** "Oswin's Tiny Hut" without "Oswin's". */
export function withoutOwner(name: string): string {
  return name.replace(/^\S+['’]s /i, "");
}

/** " Did you mean Fireball?", or nothing when no candidate is close. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const closest = closestTo(typed, candidates);
  return closest === undefined ? "" : ` Did you mean ${closest}?`;
}

export function closestTo(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = foldName(typed);
  const ownerless = foldName(withoutOwner(typed));
  let best: string | undefined;
  let fewest = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const folded = foldName(candidate);
    if (folded === ownerless) return candidate;
    const isStart = wanted.length > 3 && folded.startsWith(wanted);
    if (!isStart && Math.abs(folded.length - wanted.length) >= fewest) continue;
    const edits = isStart ? Math.min(2, folded.length - wanted.length) : editsBetween(wanted, folded);
    if (edits < fewest && edits < wanted.length) [best, fewest] = [candidate, edits];
  }
  return best;
}

/** Stricter than `didYouMean`, for where any name is allowed: "Firebal" misspells Fireball, and "Bone" is not Bane. */
export function isMisspellingOf(typed: string, name: string): boolean {
  const [wanted, folded] = [foldName(typed), foldName(name)];
  const most = wanted.length > 4 && isShuffled(wanted, folded) ? 2 : Math.floor((wanted.length - 3) / 4);
  return Math.abs(wanted.length - folded.length) <= most && editsBetween(wanted, folded) <= Math.min(2, most);
}

/** One letter is missing, added, changed or out of place. */
export function isOneSlipFrom(typed: string, word: string): boolean {
  return (
    Math.abs(typed.length - word.length) < 2 &&
    editsBetween(typed, word) === (isShuffled(typed, word) ? 2 : 1)
  );
}

/** A letter in the wrong place, as in "Tounges", takes two edits. */
export function isShuffled(a: string, b: string): boolean {
  return a.length === b.length && [...a].sort().join("") === [...b].sort().join("");
}

/** Levenshtein distance. */
function editsBetween(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 0; row < a.length; row++) {
    const next = [row + 1];
    for (let column = 0; column < b.length; column++) {
      const swap = above[column]! + (a[row] === b[column] ? 0 : 1);
      next.push(Math.min(swap, above[column + 1]! + 1, next[column]! + 1));
    }
    above = next;
  }
  return above[b.length]!;
}
