import type { Change, Subject } from "../ledger/changes";
import type { Rolled } from "../tables/roll-row";
import { describeRolls, effectsOf, nameRoll } from "../tables/roll-table";

/** How a result looks. Callouts and odds bars know these, and no game's outcomes. */
export const TONES = ["good", "odd", "bad", "plain"] as const;
export type Tone = (typeof TONES)[number];

/**
 * A string tells what happened, in words fit to read aloud. If it shows a table's roll or a rolled amount, as in
 * "Miscast (d10: 4): …" or "1d6 (4) damage", the entry tells it without them and repeats it with the arithmetic.
 */
export type Line = string | Working;

/** Arithmetic: a check, a DC, a cost. An entry puts it after the story. */
export interface Working {
  working: string;
  /** What it comes to, for the story. */
  story?: string;
}

/** Sentences for people, and the changes that are the record. Text is made harmless when it is written. */
export interface ReportPart {
  lines: Line[];
  changes: Change[];
}

/** What an action comes to. It becomes one entry. */
export interface Report extends ReportPart {
  /** Who did it. The title follows their name: "casts Fireball (3rd level): miscast". */
  actor?: Subject;
  title: string;
  /** Lower-case words. */
  outcome: string;
  tone: Tone;
  /** The game's day and time as it began: "Day 3, 18:00". */
  when?: string;
  /** It is about a secret, so the whole entry is one, whatever its request says. */
  secret?: true;
  /** The campaign leaves such a cast out of the note, unless something comes of it. */
  routine?: boolean;
  /** Shown as one line until it is opened. */
  folded?: boolean;
  /** Their changes apply after the report's own. */
  asides?: Aside[];
}

/** A callout inside the entry. A secret one is folded, and is left out of what players see. */
export interface Aside extends ReportPart {
  kind: "phenomenon" | "secret";
  severity?: string;
  /** A phenomenon that is kept from the players until the GM reveals it. */
  hidden?: boolean;
  title: string;
}

export function working(arithmetic: string, story?: string): Working {
  return { working: arithmetic, story };
}

/** A line in full, for a preview or a card. */
export function lineText(line: Line): string {
  return typeof line === "string" ? line : line.working;
}

/** The story of a cast that simply works. A recap leaves it out. */
export const AS_INTENDED = "The spell goes off as intended.";

/** In the order in which they apply. */
export function changesOf(report: Report): Change[] {
  return report.changes.concat(...(report.asides ?? []).map(({ changes }) => changes));
}

/** It is hidden as a whole if any row is unnoticed, so within it each row is told and begins its effects. */
export function phenomenonAside(chain: readonly [Rolled, ...Rolled[]]): Aside {
  const [first] = chain;
  const told = chain.map((rolled) => ({ ...rolled, isUnnoticed: false }));
  return {
    kind: "phenomenon",
    severity: first.table.severity,
    hidden: chain.some(({ isUnnoticed }) => isUnnoticed),
    title: nameRoll(first),
    lines: [first.text, ...describeRolls(told.slice(1))],
    changes: effectsOf(told),
  };
}

export function secretAside(lines: Line[], changes: Change[] = []): Aside {
  return { kind: "secret", title: "For the GM", lines, changes };
}
