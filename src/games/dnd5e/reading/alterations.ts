import { usesIn } from "./uses";

// What a stat block changes about one of its spells, as the terms of `magic-casts`.

const NO_CONCENTRATION =
  /\b(?:no|without) (?:\w+ ){0,3}?concentrati(?:on|ng)(?! (?:check|sav))|(?:n['’]t|not) (?:need to |require )concentrat/i;
/** "24-hour duration", "lasts 24 hours", "the spell's duration is 24 hours". */
const DURATION =
  /(\d+)-(hour|minute|day) duration|(?:^lasts|spell lasts|duration is)(?: for)? (\d+) (hour|minute|day)/i;
/** A level, a DC, a book and a cross-reference say nothing that the preview lacks. */
const SAID_ELSEWHERE = /^\S*$|level|\bDC\b|^see |slot|ritual|concentration/i;
const LONGEST_REMINDER = 60;

/** From the sentences of an action that casts, or from the brackets after a spell. */
export function alterationsIn(words: string): string[] {
  const [count, unit] = DURATION.exec(words)?.slice(1).filter(Boolean) ?? [];
  return [
    ...(NO_CONCENTRATION.test(words) ? ["no concentration"] : []),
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
