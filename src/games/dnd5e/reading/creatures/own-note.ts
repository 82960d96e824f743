import { factFor, isProperty, type Fact, type Labelled } from "../../../../core/engine/reading";
import { foldName } from "../../../../core/text/names";
import { creaturesIn, isSameName, type Creature } from "./creatures";
import { opensScores } from "../scores";

// Whether a note is about one caster, or is an adventure that quotes some.

/** A heading over a part of a stat block, which names nobody. */
const PART = /^(?:monster |character )?(?:traits|combat|details|info(?:rmation)?|mechanics|overview)$/i;

/** A stat block under the note's own name, or its only one, under no name, a longer one, or one that opens the note. */
export function hasOwnStatBlock(values: readonly Labelled[], names: readonly string[]): boolean {
  const creatures = creaturesIn(values).filter((each) => each.values.some(opensScores));
  const isOnly = creatures.length === 1;
  const isOwn = (name: string, own: string): boolean =>
    isSameName(name, own) || (isOnly && isLongerName(name, own));
  return creatures.some((creature) => {
    const { name } = creature;
    if (!name || PART.test(name)) return isOnly;
    return names.some((own) => isOwn(name, own)) || (isOnly && opensNote(creature, values));
  });
}

/** Whether the stat block that was `read` has the note's name within its own, or is corrected in the properties. */
export function isAbout(
  { name = "", values }: Creature,
  read: readonly Labelled[],
  names: readonly string[],
): boolean {
  const isCorrected = read.some((each) => isProperty(each) && /^(?:magic|spell)/.test(each.key));
  const isRead = read.includes(values.find(opensScores)!);
  return isRead && (isCorrected || names.some((own) => isLongerName(name, own)));
}

function isLongerName(name: string, own: string): boolean {
  return ` ${foldName(name)} `.includes(` ${foldName(own)} `);
}

/** Whether a stat block is the first thing in the body, with no story between its name and its scores. */
function opensNote({ name, values: own }: Creature, values: readonly Labelled[]): boolean {
  const { line, block } = own.find(opensScores)!;
  const above = values.filter((each) => !isProperty(each) && each.line < (block ?? line));
  if (block) return above.length === 0;
  const isStory = ({ label, value }: Labelled): boolean => !label && /[.!?]$/.test(value);
  return above[0]?.value === name && !above.some(isStory);
}

/** One class, with all the scores that anyone casts by. Under no other heading, one score or a list of spells will do. */
export function isOwnSheet(
  values: readonly Labelled[],
  facts: readonly Fact[],
  isNamed: (text: string) => boolean,
): boolean {
  const stated = factFor(facts, "class");
  const isParty = values.filter(({ key, form }) => key === "class" && form !== "yaml").length > 1;
  if (!stated || isParty) return false;
  const scores = ["int", "wis", "cha"].filter((key) => factFor(facts, key)).length;
  const isOnTop = values.some(({ line, within }) => line === stated.line && within.every(isNamed));
  return scores === 3 || (isOnTop && (scores > 0 || !!factFor(facts, "spells", "prepared")));
}
