import { usesIn } from "../lists/uses";

// What a stat block changes about one of its spells, as the terms of `magic-casts`.

/** "No concentration", "no components or concentration", "without concentrating", "doesn't need to concentrate". */
const UNHELD =
  /(?:\bno (?:(?:\w+ ){1,2}n?or )?|without |(?:n['’]t|not) (?:need to |require ))concentrat\w+\b(?! (?:check|sav))/i;
/** "24-hour duration", "lasts 24 hours", "the spell's duration is 24 hours". */
const DURATION =
  /(\d+)-(hour|minute|day) duration|(?:^lasts|spell lasts|(?:the|spell['’]s) duration is)(?: for)? (\d+) (hour|minute|day)/i;
/** A level, a DC, an abbreviation and a cross-reference say nothing that the preview lacks. */
const SAID_ELSEWHERE =
  /^\S{0,5}$|^(?:\w+ ){0,3}(?:level \d|\d\w\w\b)|\bDC\b|^see |\bp(?:age|g)?\.? ?\d|slot|ritual|concentration|^cantrip$/i;
const LONGEST_REMINDER = 80;

/** From the sentences of an action that casts, or from the brackets after a spell. */
export function alterationsIn(words: string): string[] {
  const [count, unit] = DURATION.exec(words)?.slice(1).filter(Boolean) ?? [];
  return [
    ...(UNHELD.test(words) ? ["no concentration"] : []),
    ...(count ? [`duration ${count} ${unit}${count === "1" ? "" : "s"}`] : []),
  ];
}

/** The first clause of a remark such as "self only" is kept for the preview, since only the GM can apply it. */
export function alterationsAfter(item: string): string[] {
  const remark = /\((.*)\)/.exec(item)?.[1] ?? "";
  const [clause = ""] = remark.split(/[,;:()]/);
  const isReminder =
    clause.length <= LONGEST_REMINDER &&
    !SAID_ELSEWHERE.test(clause) &&
    !usesIn(clause) &&
    !DURATION.test(clause);
  return [...alterationsIn(remark), ...(isReminder ? [`reminder ${clause.trim()}`] : [])];
}
