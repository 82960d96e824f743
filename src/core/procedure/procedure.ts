import type { Faces } from "../dice/faces";
import type { Dice } from "../dice/notation";

/**
 * A rule asks and never acts: it yields steps, is told the answers, and returns what happened.
 * It must be pure, since odds and amendments run it again with other answers.
 */
export type Procedure<Result> = Generator<Step, Result, Answer | undefined>;

export type Answer = number | string | Faces;
export type Question = Roll | Choice | Ask;
export type Step = Question | Converge | Settle;

interface Asked {
  /** Stable, and unique within a procedure: an amended entry finds its old answers by it. */
  id: string;
  label: string;
}

export interface Roll extends Asked {
  kind: "roll";
  dice: Dice;
  /** No branch that the odds care about depends on this roll. */
  opaque?: boolean;
  /** Totals with the same key lead to the same odds, so only one of them is tried. */
  alike?: (total: number) => unknown;
  /**
   * Asks for each die's face, not the total. Sets of faces with the same key lead to the same odds, and must
   * still share a key when the same higher faces are added to each.
   */
  faces?: (faces: Faces) => unknown;
  /** How many steps of arithmetic one of those keys takes. */
  effort?: number;
  /** The check that a player makes at the table, as opposed to the GM's dice. */
  byPlayer?: boolean;
}

interface Choice extends Asked {
  kind: "choice";
  /** The odds assume the first. */
  options: readonly { value: string; label: string }[];
}

interface Ask extends Asked {
  kind: "ask";
  /** Prompts for a GM who needs an idea. */
  hints: readonly string[];
}

interface Converge {
  kind: "converge";
  key: () => string;
  effort: number;
}

interface Settle {
  kind: "settle";
  facets: Record<string, string>;
  hasMore: boolean;
}

export function* roll(
  id: string,
  label: string,
  dice: Dice,
  how: Pick<Roll, "alike" | "byPlayer" | "opaque" | "effort"> = {},
): Procedure<number> {
  return Number(yield { kind: "roll", id, label, dice, ...how });
}

/** For a rule that looks at the faces of like dice. One die is asked for as any other. */
export function* rollFaces(
  id: string,
  label: string,
  dice: Dice,
  { faces, ...how }: Required<Pick<Roll, "faces">> & Pick<Roll, "byPlayer" | "effort">,
): Procedure<Faces> {
  if (dice[0]?.count === 1) return [yield* roll(id, label, dice, { ...how, alike: (face) => faces([face]) })];
  return (yield { kind: "roll", id, label, dice, faces, ...how }) as Faces;
}

/** Damage, durations and flavour: rolls that the odds need not enumerate. */
export function rollOpaque(id: string, label: string, dice: Dice): Procedure<number> {
  return roll(id, label, dice, { opaque: true });
}

export function* choose(id: string, label: string, options: Choice["options"]): Procedure<string> {
  return String(yield { kind: "choice", id, label, options });
}

export function* agree(id: string, label: string, yes: string, no: string): Procedure<boolean> {
  const options = [
    { value: "yes", label: yes },
    { value: "no", label: no },
  ];
  return (yield* choose(id, label, options)) === "yes";
}

export function* ask(id: string, label: string, hints: readonly string[] = []): Procedure<string> {
  return String(yield { kind: "ask", id, label, hints });
}

/**
 * Tells the odds that what follows is the same for every path that gives this key, so it is worked out once.
 * A key that is slow to make may be a function. `effort` is how much arithmetic follows, so that the odds can
 * give up sooner on a long rule.
 */
export function* converge(key: string | (() => string), effort = 0): Procedure<void> {
  yield { kind: "converge", key: typeof key === "string" ? () => key : key, effort };
}

/** Tells the odds how this path ends, such as `{ outcome: "miscast" }`. They look no further, unless it `hasMore` facets. */
export function* settle(facets: Record<string, string>, hasMore = false): Procedure<void> {
  yield { kind: "settle", facets, hasMore };
}

/** A procedure that asks nothing. */
export function* atOnce<Result>(result: Result): Procedure<Result> {
  yield* [];
  return result;
}
