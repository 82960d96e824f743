/** An exact chance, always in lowest terms. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

export const NEVER: Fraction = [0n, 1n];
export const ALWAYS: Fraction = [1n, 1n];

export function fraction(numerator: bigint, denominator: bigint): Fraction {
  let [divisor, rest] = [denominator, numerator];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return [numerator / divisor, denominator / divisor];
}

export function plus([a, b]: Fraction, [c, d]: Fraction): Fraction {
  return fraction(a * d + c * b, b * d);
}

export function minus([a, b]: Fraction, [c, d]: Fraction): Fraction {
  return fraction(a * d - c * b, b * d);
}

export function times([a, b]: Fraction, [c, d]: Fraction): Fraction {
  return fraction(a * c, b * d);
}

export function formatFraction([numerator, denominator]: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

export function parseFraction(text: string): Fraction {
  const [numerator = "0", denominator = "1"] = text.split("/");
  return fraction(BigInt(numerator), BigInt(denominator));
}

/** For display: to a tenth, and never 0 or 100 unless it is exactly that. */
export function percentOf([numerator, denominator]: Fraction): number {
  const tenths = Number((numerator * 2000n + denominator) / (denominator * 2n));
  return (denominator === 1n ? tenths : Math.min(999, Math.max(1, tenths))) / 10;
}
