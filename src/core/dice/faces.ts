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

/** How many sets of faces like dice can show, whatever their order. */
export function countFaceSets(count: number, sides: number): number {
  let sets = 1;
  for (let die = 1; die <= count; die++) sets = (sets * (sides - 1 + die)) / die;
  return Math.round(sets);
}

/** Each set of faces that like dice can show, lowest face first, with the number of orders that give it. */
export function* faceSets(count: number, sides: number): Generator<[Faces, bigint]> {
  const factorials = [1n];
  for (let n = 1; n <= count; n++) factorials.push(factorials[n - 1]! * BigInt(n));
  const faces = Array<number>(count).fill(1);
  for (let die = 0; die >= 0;) {
    let orders = factorials[count]!;
    for (let start = 0, end = 1; end <= count; end++) {
      if (faces[end] === faces[start]) continue;
      if (end - start > 1) orders /= factorials[end - start]!;
      start = end;
    }
    yield [[...faces], orders];
    for (die = count - 1; die >= 0 && faces[die] === sides;) die--;
    if (die >= 0) faces.fill(faces[die]! + 1, die);
  }
}
