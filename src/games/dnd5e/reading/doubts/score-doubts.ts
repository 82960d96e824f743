import { factFor, isProperty, keyOf, type Fact, type Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { proficiencyAt, totalLevel, type ClassLevel } from "../../caster/classes";
import { figuresIn, modifierIn, scoreIn, type Figures } from "../scores";

/** A signed figure after a space may be a bonus or a save. In brackets, or touching the score, it is meant for this. */
const MODIFIER = /^\d+(?: ?\(|(?=\+))([-+]\d+)/;

const AT_LEVEL = /^[^(]*\bat (?:level|lvl) (\d\d?)\b/i;

const DC_BONUS = /bonus.*spell(?:save)?dc|spell(?:save)?dcbonus/;

/** `ability` is the one that they cast by. */
export function scoreDoubts(values: readonly Labelled[], facts: readonly Fact[], ability = ""): Fault[] {
  const figures = values.flatMap(figuresIn);
  const isSettled = values.some((each) => isProperty(each) && each.key === ability);
  return [
    ...secondScores(figures),
    ...(isSettled ? [] : [...raisedScore(figures, ability), ...wrongModifier(figures, facts, ability)]),
  ];
}

/** In "14 (19 with her circlet)", only the GM knows whether she wears it. */
function raisedScore(figures: readonly Figures[], ability: string): Fault[] {
  const own = figures.find((each) => each.ability === ability && scoreIn(each));
  const raised = own && /^\d+ \((\d\d)\b/.exec(own.text)?.[1];
  return raised && Number(raised) > scoreIn(own)
    ? [twoValues(ability, scoreIn(own), raised, own.source.line)]
    : [];
}

/** A sheet that works out its own numbers may keep what an item adds apart, under a property such as `bonuses`. */
export function bonusDoubts(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const bonus = values.find(
    (each) =>
      isProperty(each) &&
      DC_BONUS.test(keyOf([...each.within, each.label].join())) &&
      parseInt(each.value) > 0,
  );
  const message = `Its bonus to the save DC is not added. Give the whole DC in the property spell-dc.`;
  return bonus && !factFor(facts, "spell-dc") ? [{ message, line: bonus.line }] : [];
}

/** A casting ability to which the body gives two scores, where no property settles it. */
function secondScores(figures: readonly Figures[]): Fault[] {
  const all = figures.filter((each) => scoreIn(each));
  return ["int", "wis", "cha"].flatMap((ability) => {
    const [first, ...others] = all.filter((each) => each.ability === ability);
    const other =
      first && first.source.form !== "yaml" && others.find((each) => scoreIn(each) !== scoreIn(first));
    return other ? twoValues(ability, scoreIn(first), scoreIn(other), other.source.line) : [];
  });
}

/** A modifier that is not that of the score they cast by. One of the two is out of date, or lacks a bonus. */
function wrongModifier(figures: readonly Figures[], facts: readonly Fact[], ability: string): Fault[] {
  const [score = ""] = factFor(facts, ability)?.items ?? [];
  if (!/^\d/.test(score)) return [];
  const stated = figures.flatMap((each) => {
    const modifier =
      each.ability === ability && (each.isModifier ? /^([-+]?\d+)/ : MODIFIER).exec(each.text)?.[1];
    return modifier ? { modifier, line: each.source.line } : [];
  });
  if (!stated[0] || stated.some(({ modifier }) => Number(modifier) === modifierIn(facts, ability))) return [];
  const message = `It gives ${ability} as ${score}, and its modifier as ${stated[0].modifier}. The score stands: add the property ${ability} to be sure.`;
  return [{ message, line: stated[0].line }];
}

/** A proficiency bonus that is too low was left behind by a new level. */
export function proficiencyDoubts(facts: readonly Fact[], classes: readonly ClassLevel[]): Fault[] {
  const { items: [stated] = [], line } = factFor(facts, "proficiency-bonus") ?? {};
  const level = totalLevel(classes);
  if (!level || !(Number(stated) < proficiencyAt(level))) return [];
  const message = `It gives its proficiency bonus as +${stated}, which stands, though level ${level} has +${proficiencyAt(level)}.`;
  return [{ message, line }];
}

/** A heading such as "Stats at level 9" may be a plan, or their level may be out of date. */
export function laterLevelDoubts(
  values: readonly Labelled[],
  facts: readonly Fact[],
  level: number,
  ability = "",
): Fault[] {
  const lines = [ability, "spell-dc"].map((key) => factFor(facts, key)?.line);
  const [doubt] = values.flatMap(({ within, line }) => {
    const heading = lines.includes(line) && within.find((each) => Number(AT_LEVEL.exec(each)?.[1]) > level);
    const message = `This stands under '${heading}', and is read as theirs today, at level ${level}.`;
    return heading ? { message, line } : [];
  });
  return doubt && level ? [doubt] : [];
}

/** Zauberer is read as a sorcerer and sorcier as a warlock. In plain speech, either may be a wizard. */
export function wizardDoubts(written: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const { items = [], line, isGuess } = factFor(facts, "class") ?? {};
  const text = written.flatMap((each) => (each.line === line ? each.value : [])).join();
  const word = isGuess && /\b(?:zauber(?:er|in)|sorci(?:er|ère))\b/i.exec(text)?.[0];
  if (!word || !(modifierIn(facts, "int") > modifierIn(facts, "cha"))) return [];
  const message = `${word} is read as in '${items.join(" / ")}', though its int is higher than its cha. If it means a wizard, say so in the property class.`;
  return [{ message, line }];
}

export function twoValues(
  key: string,
  read: string | number = "",
  other: string | number = "",
  line?: number,
): Fault {
  return {
    message: `It gives ${key} as ${read}, and also as ${other}. The first stands: add the property ${key} to be sure.`,
    line,
  };
}
