import { d } from "../../../core/dice/notation";
import { HOUR, MINUTE } from "../../../core/ledger/span";
import type { Row, Table } from "../../../core/tables/table";
import { effect } from "./rows";

/** The top of its range on a d100, its name, what it does to the caster, and how that bears on a cast. */
type Madness = [to: number, name: string, text: string, rule?: string];

export const SHORT_TERM_MADNESS: Table = {
  id: "short-term-madness",
  name: "Short-term madness",
  dice: d(100),
  rows: lasting("1d10 minutes", MINUTE, [
    [20, "paralysed", "is paralysed, lost in their own mind. Any damage ends it", "incapacitated"],
    [30, "incapacitated", "is incapacitated by screams, laughter or tears", "incapacitated"],
    [40, "frightened", "is frightened, and spends every turn fleeing", "reminder"],
    [50, "babbling", "babbles, and can neither speak sense nor cast spells", "no casting"],
    [60, "attacking", "attacks the nearest creature each round", "reminder"],
    [70, "hallucinating", "has hallucinations, and disadvantage on ability checks", "disadvantage on checks"],
    [75, "obedient", "obeys anyone, short of plain self-destruction"],
    [80, "craving", "craves something inedible"],
    [90, "stunned", "is stunned", "incapacitated"],
    [100, "unconscious", "is unconscious", "incapacitated"],
  ]),
};

export const LONG_TERM_MADNESS: Table = {
  id: "long-term-madness",
  name: "Long-term madness",
  dice: d(100),
  rows: lasting("1d10 × 10 hours", 10 * HOUR, [
    [10, "compulsion", "has a compulsion to repeat one small act"],
    [20, "hallucinating", "has hallucinations, and disadvantage on ability checks", "disadvantage on checks"],
    [
      30,
      "paranoia",
      "is gripped by paranoia, with disadvantage on WIS and CHA checks",
      "disadvantage on wis checks, disadvantage on cha checks",
    ],
    [40, "revulsion", "feels such revulsion for one thing that they cannot go near it"],
    [45, "delusion", "believes that a potion is at work on them"],
    [
      55,
      "lucky charm",
      "has disadvantage on attacks, checks and saves unless a lucky charm is within 30 feet",
      "reminder",
    ],
    [
      65,
      "blinded or deafened",
      "loses a sense, by 1d4: blinded on a 1 (25%), otherwise deafened (75%)",
      "reminder",
    ],
    [75, "tremors", "has tremors, with disadvantage on rolls that use STR or DEX"],
    [85, "amnesia", "has partial amnesia, and recognises nobody"],
    [
      90,
      "easily confused",
      "must pass a DC 15 WIS save whenever damaged, or be confused for 1 minute",
      "reminder",
    ],
    [95, "mute", "is mute", "no speech"],
    [100, "unconscious", "is unconscious, and cannot be woken", "incapacitated"],
  ]),
};

function lasting(span: string, unit: number, madnesses: readonly Madness[]): Row[] {
  return madnesses.map(([to, name, text, rule], index) => ({
    from: (madnesses[index - 1]?.[0] ?? 0) + 1,
    to,
    text: `For ${span}, the caster ${text}.`,
    lasts: [{ ...effect("caster", `Madness: ${name}`, unit, rule), times: d(10) }],
  }));
}
