import type { Dice } from "./notation";

/** In how many ways the dice make each total, from the lowest total up. */
export function waysToRoll(dice: Dice): bigint[] {
  let ways = [1n];
  for (const { count, sides } of dice) {
    for (let die = 0; die < count; die++) {
      const before = ways;
      // Each new total sums the `sides` totals just below it, so the sum is carried along.
      let window = 0n;
      ways = Array.from({ length: before.length + sides - 1 }, (_, index) => {
        window += (before[index] ?? 0n) - (before[index - sides] ?? 0n);
        return window;
      });
    }
  }
  return ways;
}
