import { factFor, textOf, type Fact, type Labelled, type Reading } from "../../../../core/engine/reading";
import { HIGHEST_LEVEL, proficiencyAt } from "../../caster/classes";
import { savesWithCon } from "../../caster/sheet";
import { classesOf, readCharacter } from "../characters/character-facts";
import { isOwn } from "../labels";
import { isTrainedInCon, statedConSave } from "../con-save";
import { modifierIn, withSign } from "../scores";
import { isList, listFacts } from "../lists/spell-lists";
import { readTitle } from "../characters/titles";

const HIGHEST_CHALLENGE = 30;
const CHALLENGE = /^(?:#cr|\(?(?:cr|challenge(?:[ _]rating)?)\b):? ?(?:\{\W*cr\W+)?(\d+|\.\d+)(\/)?/i;
/** "CR 1/4 or lower" tells what a druid may turn into. */
const IN_A_SENTENCE = /^\D*[\d/]+ \(?[a-z]/;

export function challengeIn(values: readonly Labelled[]): Labelled | undefined {
  const ratings = values.filter(
    (each) => isOwn(each) && CHALLENGE.test(textOf(each)) && (each.label || !IN_A_SENTENCE.test(each.value)),
  );
  return ratings.find((each) => !isInBrackets(each)) ?? ratings[0];
}

/** A rating such as "(CR 1)" may be that of a shape or a summoning. */
export function isInBrackets({ value }: Labelled): boolean {
  return value.startsWith("(");
}

/** A stat block's traits come before its labels. One with no trait that casts is read as a sheet is. */
export function readCreature(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  traits: readonly Fact[],
): Reading {
  // A level past any class's measures the creature, and not its casting.
  const own = labelled.filter(({ key, items }) => key !== "level" || Number(items[0]) <= HIGHEST_LEVEL);
  const { facts, problems } = (traits.length > 0 ? withTraits : readCharacter)(values, own, traits);
  return { facts: [...facts, ...bonusFacts(values, facts)], problems };
}

function withTraits(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  traits: readonly Fact[],
): Reading {
  const facts = [...traits, ...labelled, ...(traits.some(isList) ? [] : listFacts(values))];
  // Bare lists of spells give nothing to cast them by.
  if (factFor(facts, "class", "spellcasting-ability")) return { facts, problems: [] };
  const titled = readTitle(values, labelled, true);
  return { facts: [...facts, ...titled.facts], problems: titled.problems };
}

/** A creature's proficiency follows its challenge, and not its level as a caster. Its saves are those that it lists. */
function bonusFacts(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const [challenge, saveDc, con] = [challengeIn(values), factFor(facts, "spell-dc"), factFor(facts, "con")];
  const [, rating, isFraction] = (challenge && CHALLENGE.exec(textOf(challenge))) ?? [];
  const proficiency = challenge
    ? proficiencyAt(isFraction ? 1 : Math.max(1, Number(rating)))
    : Number(saveDc?.items[0]) - 8 - modifierIn(facts, factFor(facts, "spellcasting-ability")?.items[0]);
  const found: Fact[] = [];
  if (proficiency > 0 && proficiency <= proficiencyAt(HIGHEST_CHALLENGE))
    found.push({
      key: "proficiency-bonus",
      items: [String(proficiency)],
      line: (challenge ?? saveDc)?.line,
      isGuess: !challenge,
    });
  const trained = found[0] && values.find(isTrainedInCon);
  const bonus = modifierIn(facts, "con") + (trained ? proficiency : 0);
  // Unstated, it follows the score, which another note may override. But a class must add nothing to it.
  const isOwnFigure = trained ?? savesWithCon(classesOf(facts));
  const conSave =
    statedConSave(values) ??
    (con && isOwnFigure && { key: "magic-con-save", items: [withSign(bonus)], line: (trained ?? con).line });
  return conSave ? [...found, conSave] : found;
}
