export const TIMES = ["once", "twice", "thrice"];
export const NUMBERS = "one two three four five six seven eight nine".split(" ");

/** The number that a word stands for, among words that count from 1. 0 if it is none of them. */
export function numberOf(word: string, words: readonly string[]): number {
  return words.indexOf(word.toLowerCase()) + 1;
}

/** "1 round", "3 rounds". A noun in capitals, such as POW, takes no plural. */
export function counted(count: number, noun: string): string {
  return `${count} ${pluralFor(count, noun)}`;
}

export function pluralFor(count: number, noun: string): string {
  return count !== 1 && /[a-z]$/.test(noun) ? `${noun}s` : noun;
}

export function ordinal(n: number): string {
  const isTeen = n % 100 > 10 && n % 100 < 14;
  const suffix = isTeen ? "th" : (["th", "st", "nd", "rd"][n % 10] ?? "th");
  return `${n}${suffix}`;
}

/** "+3" or "−1". */
export function signed(n: number): string {
  return n < 0 ? `−${-n}` : `+${n}`;
}

/** A term of printed arithmetic: " + 3 proficiency". */
export function term(n: number, label?: string): string {
  return ` ${n < 0 ? "−" : "+"} ${Math.abs(n)}${label ? ` ${label}` : ""}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], joint: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Enough of a user's text to recognise it in a message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
