import type { Dice } from "./notation";

/** What each die of a roll shows. */
export type Faces = readonly number[];

/** The number of sides of each die in turn. */
export function sidesOf(dice: Dice): number[] {
  return dice.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
}

export function canShowFaces(dice: Dice, faces: Faces): boolean {
  const sides = sidesOf(dice);
  return (
    faces.length === sides.length &&
    faces.every((face, die) => Number.isInteger(face) && face >= 1 && face <= sides[die]!)
  );
}

export function sumOf(faces: Faces): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

/**
 * One set of faces to stand for each tally that like dice can give, with the number of ways to roll that tally.
 * Sets grow from the lowest face up, and merge as soon as their tallies agree, so a large pool is never listed.
 * Yields each set that it tries.
 */
export function* faceSets(
  count: number,
  sides: number,
  tally: (faces: Faces) => unknown,
): Generator<Faces, [Faces, bigint][]> {
  const sets = new Map<string, [Faces, bigint]>([["", [[], 1n]]]);
  const full = new Map<unknown, [Faces, bigint]>();
  for (let face = 1; face <= sides; face++) {
    for (let [faces, ways] of [...sets.values()]) {
      for (let added = 1; faces.length < count; added++) {
        faces = [...faces, face];
        ways = (ways * BigInt(faces.length)) / BigInt(added);
        const isFull = faces.length === count;
        if (!isFull && face === sides) continue;
        yield faces;
        const kept = isFull ? full : sets;
        const key = `${faces.length} ${String(tally(faces))}`;
        kept.set(key, [faces, ways + (kept.get(key)?.[1] ?? 0n)]);
      }
    }
  }
  return [...full.values()];
}
