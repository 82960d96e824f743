import { GMS_LINE } from "./gms-part";

// The notation is that of `nameRoll` and `rollText`, which every game uses for tables and amounts.

const DIE = String.raw`\b\d*d(?:[\d,]+|%|F) \((-?\d+)\)`;
const OPERAND = String.raw`(?:${DIE}|\b\d[\d,]{0,12})`;
const WORKED_SUM = new RegExp(String.raw`${OPERAND}(?: ?[-+−–×x*] ?${OPERAND})+ = (?=-?\d)`, "gi");
const ROLLED_DIE = new RegExp(DIE, "gi");
/** Dice that open a bracket may be a weapon's or a potion's own, and so they stay: "A sling (1d4 = 3)". */
const BRACKETED_DICE = new RegExp(
  String.raw`\((?!(?:[^()]|\(\d+\))*\) ?[×x*] ?\d)(?:(\d*d\d+ \(\d+\) ?[-+−] ?\d+ = )|${DIE}(?! ?[-+−–×x*]))`,
  "gi",
);
/** Dice that the row says to roll, or that deal damage again and again, stay beside their first roll. */
const DICE_FOR_LATER =
  /(\broll an? \d*d\d+ \(\d+\)(?! ?[-+−×x*])|\b\d*d\d+ \(\d+\)(?: ?\+ ?\d+ = \d+)?(?= (?:\w+ )?damage (?:at the (?:start|end) of|on (?:a|each|every) hit|(?:each|every|per) (?:turn|round|time)|whenever)))/i;
/** What follows a table's name: " (d10: 8)". */
export const ROLL_MADE = / \((?:[^()]*, )?\d*d[\d%F[][^():]*: -?\d+[^()]*\)/;
/** How a row begins: "Miscast (d10: 8): ". */
export const TABLE_ROLL = new RegExp(`^.{1,200}?${ROLL_MADE.source}: `);

/** A sentence as it is read aloud: "Omens (d6: 2): 1d4 (3) crows" is "3 crows". */
export function withoutDice(sentence: string): string {
  return sentence
    .replace(TABLE_ROLL, sentence.startsWith(GMS_LINE) ? GMS_LINE : "")
    .split(DICE_FOR_LATER)
    .map((part, at) => (at % 2 ? part : withResults(part)))
    .join("");
}

function withResults(text: string): string {
  return text
    .replace(BRACKETED_DICE, (rolled, total: string | undefined, face: string) =>
      rolled.replace(/ \(-?\d+\)/g, "").concat(total ? "" : ` = ${face}`),
    )
    .replace(WORKED_SUM, "")
    .replace(ROLLED_DIE, "$1");
}
