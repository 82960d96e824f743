import { d } from "../../../core/dice/notation";
import { HOUR, MINUTE } from "../../../core/ledger/span";
import type { Row, Table } from "../../../core/tables/table";

/** The top of its range on a d100, its name, and what it does to the caster. */
type Madness = [to: number, name: string, text: string];

export const SHORT_TERM_MADNESS: Table = {
  id: "short-term-madness",
  name: "Short-term madness",
  dice: d(100),
  rows: lasting("1d10 minutes", MINUTE, [
    [20, "paralysed", "is paralysed, lost in their own mind. Any damage ends it"],
    [30, "incapacitated", "is incapacitated by screams, laughter or tears"],
    [40, "frightened", "is frightened, and spends every turn fleeing"],
    [50, "babbling", "babbles, and can neither speak sense nor cast spells"],
    [60, "attacking", "attacks the nearest creature each round"],
    [70, "hallucinating", "has hallucinations, and disadvantage on ability checks"],
    [75, "obedient", "obeys anyone, short of plain self-destruction"],
    [80, "craving", "craves something inedible"],
    [90, "stunned", "is stunned"],
    [100, "unconscious", "is unconscious"],
  ]),
};

export const LONG_TERM_MADNESS: Table = {
  id: "long-term-madness",
  name: "Long-term madness",
  dice: d(100),
  rows: lasting("1d10 × 10 hours", 10 * HOUR, [
    [10, "compulsion", "has a compulsion to repeat one small act"],
    [20, "hallucinating", "has hallucinations, and disadvantage on ability checks"],
    [30, "paranoia", "is gripped by paranoia, with disadvantage on WIS and CHA checks"],
    [40, "revulsion", "feels such revulsion for one thing that they cannot go near it"],
    [45, "delusion", "believes that a potion is at work on them"],
    [
      55,
      "lucky charm",
      "has disadvantage on attacks, checks and saves unless a lucky charm is within 30 feet",
    ],
    [65, "blinded or deafened", "loses a sense, by 1d4: blinded on a 1 (25%), otherwise deafened (75%)"],
    [75, "tremors", "has tremors, with disadvantage on rolls that use STR or DEX"],
    [85, "amnesia", "has partial amnesia, and recognises nobody"],
    [90, "easily confused", "must pass a DC 15 WIS save whenever damaged, or be confused for 1 minute"],
    [95, "mute", "is mute"],
    [100, "unconscious", "is unconscious, and cannot be woken"],
  ]),
};

function lasting(span: string, unit: number, madnesses: readonly Madness[]): Row[] {
  return madnesses.map(([to, name, text], index) => ({
    from: (madnesses[index - 1]?.[0] ?? 0) + 1,
    to,
    text: `For ${span}, the caster ${text}.`,
    lasts: [{ name: `Madness: ${name}`, on: "caster", timing: { until: unit }, times: d(10) }],
  }));
}
