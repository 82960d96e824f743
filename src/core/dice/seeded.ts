import alea from "seedrandom/lib/alea";
import type { Dice } from "./notation";

export type Roller = (dice: Dice) => number;

/** The same seed gives the same dice. Alea, because seedrandom's default gives "1" and "11" one stream. */
export function seededRoller(seed: string): Roller {
  const next = alea(seed);
  return (dice) => {
    let total = 0;
    for (const { count, sides, isFate } of dice) {
      for (let die = 0; die < count; die++) total += (isFate ? -1 : 1) + Math.floor(next() * sides);
    }
    return total;
  };
}
