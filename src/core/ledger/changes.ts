import type { Timing } from "./timing";

/** Whom or where a change is about. */
export interface Subject {
  kind: "caster" | "place";
  name: string;
  /** The target of a wikilink to its note, if it has one. */
  link?: string;
}

/** Something that is counted: `{ noun: "level 3 slot" }`, `{ noun: "component", item: "Fireball" }`. */
export interface Counter {
  /** Singular, and plain words only. */
  noun: string;
  item?: string;
}

/** Every way in which an entry can change a campaign. An entry stores these, so the fold never runs a rule. */
export type Change = Adjust | SetCount | Restore | Mark | Begin | End | Pass | Fight | Checkpoint;

export interface Adjust {
  kind: "adjust";
  subject: Subject;
  counter: Counter;
  by: number;
  /** Recovery, which stops at the maximum. */
  capped?: boolean;
  /** For a permanent change, what the sheet said. Once the GM updates the sheet, it no longer counts. */
  sheet?: number;
}

export interface SetCount {
  kind: "set";
  subject: Subject;
  counter: Counter;
  to: number;
  /** The maximum at the time, so that a later level still adds its slot. */
  of?: number;
}

/** Refills every counter whose noun ends in these words: "slot" covers "pact slot". */
export interface Restore {
  kind: "restore";
  /** Everyone, if absent. */
  subject?: Subject;
  noun: string;
}

/** A fact about an item, such as a spell being "cast" or "learned". */
export interface Mark {
  kind: "mark";
  subject: Subject;
  item: string;
  /** Plain lower-case words. */
  mark: string;
  on: boolean;
}

export interface Begin {
  kind: "begin";
  subject?: Subject;
  name: string;
  timing: Timing;
  /** What a game needs to know later, such as a spell's level. Keys are plain lower-case words. */
  details?: Record<string, string>;
  /** The entry that first began it, when it is restated by an extension or a checkpoint. */
  origin?: string;
}

export interface End {
  kind: "end";
  subject?: Subject;
  name: string;
  /** Without it, the oldest effect of that name on that subject ends. */
  origin?: string;
}

export type Rest = "short rest" | "long rest";

export interface Pass {
  kind: "pass";
  seconds: number;
  rest?: Rest;
}

/** Starts to count rounds from `round` or, without one, stops. */
interface Fight {
  kind: "fight";
  round?: number;
}

/** Forgets all that came before and sets the clock. The changes after it restate what still holds. */
interface Checkpoint {
  kind: "checkpoint";
  seconds: number;
}

export const COMPONENT = "component";

export function component(item: string): Counter {
  return { noun: COMPONENT, item };
}

export function spend(subject: Subject, counter: Counter, count: number): Adjust {
  return { kind: "adjust", subject, counter, by: -count };
}

export function mark(subject: Subject, item: string, fact: string, on = true): Mark {
  return { kind: "mark", subject, item, mark: fact, on };
}

/** The form in which nouns are compared. Every final "s" goes, since "focus" cannot be told from a plural. */
export function foldNoun(noun: string): string {
  return noun.toLowerCase().replace(/s{1,3}$/, "");
}

/** "Level 3 slot" ends in "slots". */
export function nounEndsIn(noun: string, words: string): boolean {
  return ` ${foldNoun(noun)}`.endsWith(` ${foldNoun(words)}`);
}

export function passesIn(changes: readonly Change[]): Pass[] {
  return changes.filter((change) => change.kind === "pass");
}

export function secondsIn(passes: readonly Pass[]): number {
  return passes.reduce((sum, { seconds }) => sum + seconds, 0);
}

/** Nothing for a change to the clock, or one that is about everyone. */
export function subjectOf(change: Change): Subject | undefined {
  return "subject" in change ? change.subject : undefined;
}

export function isCheckpoint({ changes }: { changes: readonly Change[] }): boolean {
  return changes.some(({ kind }) => kind === "checkpoint");
}
