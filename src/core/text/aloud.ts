// The notation is that of `nameRoll` and `rollText`, which every game uses for tables and amounts.

const DIE = String.raw`\b\d*d(?:[\d,]+|%|F) \((-?\d+)\)`;
const OPERAND = String.raw`(?:${DIE}|\b\d[\d,]{0,12})`;
const WORKED_SUM = new RegExp(String.raw`${OPERAND}(?: ?[-+−–×x*] ?${OPERAND})+ = (?=-?\d)`, "gi");
const ROLLED_DIE = new RegExp(DIE, "gi");
/** How a row begins: "Miscast (d10: 8): ". */
export const TABLE_ROLL = /^.{1,200}? \((?:[^()]*, )?\d*d[^():]+: -?\d+[^()]*\): /;

/** A sentence as it is read aloud: "Omens (d6: 2): 1d4 (3) crows" is "3 crows". */
export function withoutDice(sentence: string): string {
  return sentence.replace(TABLE_ROLL, "").replace(WORKED_SUM, "").replace(ROLLED_DIE, "$1");
}
