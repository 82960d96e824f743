import { listInput, numberInput, parsedInput, type About, type Input } from "../../core/engine/inputs";

/** Passes on a roll of `top` or less. */
export interface Chance {
  top: number;
  sides: number;
}

export const SKILL = skillInput({ key: "skill", label: "Magic Skill", placement: "override" });
export const CHANCE = chanceInput({ key: "chance", label: "Flat chance", placement: "override" });
export const BONUS = numberInput(
  { key: "bonus", label: "Bonus", usual: "0", hint: "Added to the skill." },
  -100,
  100,
);
export const CASTER_LEVEL = numberInput(
  { key: "caster-level", label: "Caster's level", placement: "override" },
  1,
  100,
);
export const HP = countInput({ key: "hp", label: "Hit Points", placement: "override" }, 9999, "now");

export const SHEET_SKILL = skillInput({ key: "magic-skill", label: "Magic Skill" });
export const SHEET_CHANCE = chanceInput({ key: "magic-chance", label: "Flat chance" });
export const SHEET_LEVEL = numberInput({ key: "level", label: "Level" }, 1, 100);
export const SHEET_POINTS = countInput({ key: "spell-points", label: "Spell Points" }, 999, "most");
export const SHEET_SPELLS = listInput({ key: "spells", label: "Spells" }, "spells");

/** A number, or one side of "9 / 12". */
function countInput(about: About, max: number, side: "now" | "most"): Input<number> {
  return rewritten(numberInput(about, 0, max), /^(\d+) ?(?:\/|of) ?(\d+)$/, side === "now" ? "$1" : "$2");
}

/** "3", "3 in 6" or "3/6". */
function skillInput(about: About): Input<number> {
  const number = numberInput({ hint: "In 6: one, plus one for each pip.", ...about }, 0, 6);
  return rewritten(number, /[\s-]*(in|\/)[\s-]*6$/i, "");
}

/** The input, with a replacement made in its text before that is read. */
function rewritten(input: Input<number>, pattern: RegExp, replacement: string): Input<number> {
  return { ...input, parse: (text, items) => input.parse(text.replace(pattern, replacement), items) };
}

/** A bare number is refused, since it does not say which die. */
function chanceInput(about: About): Input<Chance> {
  return parsedInput(about, "'15 in 20' or '75%'", (text) => {
    const match = /^(\d+)[\s-]*(?:%|(?:in|on|\/)[\s-]*d?(20|100))$/i.exec(text);
    const chance = { top: Number(match?.[1]), sides: Number(match?.[2] ?? 100) };
    return chance.top <= chance.sides ? chance : undefined;
  });
}
