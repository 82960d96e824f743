import type { Result } from "../write/record";

// The public contract, described in docs/api.md. It may be added to, and nothing in it may be taken away.

export interface MagicCastApi {
  /** The campaign that a note is in. With no path, the session note's. */
  campaign(notePath?: string): Campaign;
}

/** A refusal rejects with a message that names the cause, and writes nothing. */
export interface Campaign {
  /** `request` is a block's body. */
  cast(request: string, options?: Options): Promise<Result>;
  /** Casts a note's nth `magic-cast` block, counted from 0. */
  castBlock(note: string, index: number, options?: Options): Promise<Result>;
  /** `table` is a built-in name or a link. */
  roll(table: string, options?: RollOptions): Promise<Result>;
  /** Adds to a stock. A spell's name is one casting's worth. */
  stock(caster: string, item: string, count: number, options?: Options): Promise<Result>;
  /** "3 hours", "long rest", "until dusk". */
  advance(span: string, options?: Options): Promise<Result>;
  /** Takes back the latest entry or amendment. Rejects if the user has written in it, unless forced. */
  undo(options?: { force?: boolean }): Promise<void>;
  /** Puts back what was last undone in this campaign. Rejects if it can no longer be paid for. */
  redo(): Promise<void>;
  amend(id: string, amendment: Amendment): Promise<Result>;
  /** Exact fractions, such as "3/20". */
  odds(request: string): Promise<Chances>;
  /** What "Check campaign" lists. Lines count from 1. */
  check(): Promise<{ path: string; line?: number; message: string }[]>;
  /** With `players`, only what they may know. */
  state(options?: { players?: boolean }): Promise<State>;
  /** The story of the whole campaign, as Markdown. Writes nothing. */
  recap(options?: { players?: boolean }): Promise<string>;
  table(
    link: string,
  ): Promise<{ die: string; rows: { from: number; to: number; text: string }[]; problems: string[] }>;
  spell(nameOrLink: string): Promise<SpellFacts>;
  caster(nameOrLink: string): Promise<CasterFacts>;
}

export interface Options {
  /** The path of the note to append to. */
  note?: string;
  seed?: string;
  /** For each roll in the order asked: its total before modifiers, or its faces. Seeded after the last. */
  dice?: (number | number[])[];
  /** One for each choice, in order. A choice with no answer rejects. */
  choices?: string[];
}

export interface RollOptions extends Options {
  /** Added to the die. */
  bonus?: number;
  /** Keeps the entry from the players. */
  secret?: boolean;
}

/** `dice` and `choices` answer only the questions that are new. */
export interface Amendment extends Omit<Options, "note"> {
  /** Lines to add to the request or replace in it, such as "bonus: 2". */
  request?: string;
  /** New answers, by the ids in the entry's comment. */
  answers?: Record<string, number | string | number[]>;
  /** Replays on today's sheets and rules, instead of those that the entry was made under. */
  today?: boolean;
  /** Goes ahead though later entries would go with it, or a checkpoint follows it. So does "force: yes". */
  force?: boolean;
}

export interface Chances {
  outcome: Record<string, string>;
  phenomenon?: Record<string, string>;
  /** Each house rule's outcomes, by its name. */
  rules?: Record<string, Record<string, string>>;
  [facet: string]: Record<string, string> | Chances["rules"];
}

export interface State {
  /** Game time since the campaign began. */
  seconds: number;
  /** Active now. */
  effects: EffectState[];
  /** Yet to start, or outside their daily hours. */
  upcoming: EffectState[];
  casters: Record<string, { resources: Record<string, number>; components: Record<string, number> }>;
  problems: string[];
}

export interface EffectState {
  text: string;
  subject?: string;
}

export interface SpellFacts {
  name: string;
  /** Absent if its note does not say. `problems` then tells why. */
  level?: number;
  school: string;
  ritual: boolean;
  concentration: boolean;
  material: string | null;
  classes: string[];
  /** As "1 minute" and "60 feet". Absent where they are not known. */
  duration?: string;
  range?: string;
  problems: string[];
}

export interface CasterFacts {
  name: string;
  classes: Record<string, number>;
  ability?: string;
  modifier?: number;
  saveDc?: number;
  /** Those on their lists, and those that their pools cast. */
  spells: string[];
  problems: string[];
}
