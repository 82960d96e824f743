import { Refusal } from "../text/refusal";

const MOST_DICE = 1000;
const MOST_SIDES = 100_000;

/** Dice that are rolled together and added up, such as 2d6 or d4 + d6. The caller adds any modifier. */
export type Dice = readonly {
  count: number;
  sides: number;
  /** A Fate die has three sides, which show −1, 0 and 1. */
  isFate?: true;
}[];

export function d(sides: number, count = 1): Dice {
  return [{ count, sides }];
}

/** Reads "d20", "1d%", "2D6", "4dF" or "d4 + d6". Gives nothing for other text, and refuses absurd dice. */
export function parseDice(text: string): Dice | undefined {
  const dice = [];
  for (const part of text.split("+")) {
    const match = /^(\d*)d(\d+|%|F)$/i.exec(part.trim().replace(/(\d),(?=\d{3})/, "$1"));
    if (!match) return undefined;
    const sides = match[2] === "%" || match[2] === "00" ? 100 : Number(match[2]);
    const count = Number(match[1] || 1);
    dice.push(
      match[2]?.toUpperCase() === "F" ? { count, sides: 3, isFate: true as const } : { count, sides },
    );
  }
  if (dice.some(({ count, sides }) => count < 1 || sides < 1)) return undefined;
  if (countOf(dice) > MOST_DICE) throw new Refusal(`A roll may have at most ${MOST_DICE} dice.`);
  if (dice.some(({ sides }) => sides > MOST_SIDES)) {
    throw new Refusal(`A die may have at most ${MOST_SIDES} sides.`);
  }
  return dice;
}

export function formatDice(dice: Dice): string {
  return dice
    .map(({ count, sides, isFate }) => `${count === 1 ? "" : count}d${isFate ? "F" : sides}`)
    .join("+");
}

export function countOf(dice: Dice): number {
  return dice.reduce((sum, { count }) => sum + count, 0);
}

export function lowest(dice: Dice): number {
  return dice.reduce((sum, { count, isFate }) => sum + (isFate ? -count : count), 0);
}

export function highest(dice: Dice): number {
  return dice.reduce((sum, { count, sides, isFate }) => sum + count * (isFate ? 1 : sides), 0);
}

export function canShow(dice: Dice, total: number): boolean {
  return Number.isInteger(total) && total >= lowest(dice) && total <= highest(dice);
}
