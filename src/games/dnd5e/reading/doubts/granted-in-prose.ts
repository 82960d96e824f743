import type { Fact, Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { listed } from "../../../../core/text/words";
import { NOT_GRANTED, STORY } from "../labels";
import { nameOf, namesSpell } from "../lists/spell-names";
import { namedIn } from "../creatures/traits";
import { CHARGES, usesAfter, usesIn } from "../lists/uses";

/** "At 5th level, you can cast", "When you reach level 5". */
const FROM_LEVEL =
  /^(?:(?:starting )?at|(?:when|once) \w+ reach\w*) (?:level )?(\d+)(?:\w\w level)?(?:[,:]|$)/i;

/** A ritual takes no slot either, and is no free cast. */
const WITHOUT_A_SLOT = /^(?!.*ritual).*without expending a spell slot/i;

/** A sentence's end, or the middle of "use an action to cast Fly and a reaction to cast Shield". */
const NEXT_GRANT = /\. |\n| and (?=(?:\w+ ){1,4}to cast )/;

const BEFORE_USES = /(\p{L}[\p{L}'’/ ]{2,30}) \(?(\d\/(?:day|(?:short|long) rest)|at will)/gu;

const OF_EACH = /^(?=.*\b(?:each|these|following)\b).*\bcast|\bfree\b/i;

interface Reader {
  isRead: (name: string) => boolean;
  isCreature: boolean;
  level: number;
}

/**
 * "She can cast Fly once a day", of a feature or an item. Such a sentence has conditions that only a GM can judge. In a
 * named trait or action, it need not give any uses.
 */
export function grantedInProse(
  { label, value, line, within, isGuess }: Labelled,
  { isRead, isCreature, level }: Reader,
): Fault[] {
  const isToCome = (words: string): boolean => !isCreature && Number(FROM_LEVEL.exec(words)?.[1]) > level;
  if (!/\bcasts? |can use |\d\/[dls]|at will/i.test(value) || isToCome(label)) return [];
  if (within.some((each) => STORY.test(each))) return [];
  // A note with no level may be a staff's.
  const isAction =
    label && (isCreature ? !isGuess : level < Infinity && /\byou can\b/i.test(value)) && !STORY.test(label);
  return value.split(NEXT_GRANT).flatMap((written) => {
    const sentence = written.replace(/can use(?!.*\bcast)/g, "can cast");
    const items = isToCome(sentence) ? [] : unreadIn(sentence, isRead, isCreature || level === Infinity);
    if (!items[0]) return [];
    const [first, names] = [nameOf(items[0]), listed(items.map(nameOf), "and")];
    const uses = (usesAfter(items[0]) ?? usesGiven(label, sentence, isCreature))?.replace(", ", "/");
    const advice = isCreature
      ? `add the line '${uses ?? "at will"}: ${uses ? first : items.map(nameOf).join(", ")}' to its Spellcasting`
      : `add '${first} (${uses})' to the list of their spells, in the properties if it is there`;
    if (uses)
      return {
        message: `A sentence names ${names} with uses, and is not read. To ${uses === "at will" ? "cast it" : "count them"}, ${advice}.`,
        line,
      };
    if (!isAction || !/\b(?:casts|(?:can|to) cast) /.test(written)) return [];
    const remedy = !isCreature
      ? "If it is theirs, add it to the list of their spells, with any uses in brackets"
      : CHARGES.test(value)
        ? `Count its charges yourself, and ${advice}`
        : `If there is no limit, ${advice}`;
    return { message: `${label} names ${names}, and is not read. ${remedy}.`, line };
  });
}

/** "Each can be cast once a day", above some of a character's spells. It may mean only a few of them. */
export function usesOverLists(
  values: readonly Labelled[],
  lists: readonly Fact[],
  isCounted: Reader["isRead"],
): Fault[] {
  const factsOn = (line?: number): Fact[] => lists.filter((each) => each.line === line);
  return values.flatMap(({ value, line, form }, at) => {
    const uses = form === "text" && OF_EACH.test(value) && usesIn(value)?.replace(", ", "/");
    const next = values[at + 1];
    if (!uses || !next || factsOn(line).length > 0) return [];
    const below = factsOn(next.line);
    const [name] = below[0]?.items ?? [];
    if (!name || below.some(({ key }) => key === "magic-pools") || isCounted(name)) return [];
    const message = `A sentence gives uses to the spells below it, and is not read. To count them, write each as in '${name} (${uses})'.`;
    return { message, line };
  });
}

/** The known spells that a sentence grants and no list has, as it writes them. */
function unreadIn(sentence: string, isRead: Reader["isRead"], needsVerb: boolean): string[] {
  if (NOT_GRANTED.test(sentence)) return [];
  const cast = namedIn(sentence);
  const items = cast.length > 0 || needsVerb ? cast : beforeUses(sentence);
  return items.filter((item) => namesSpell(item) && !isRead(nameOf(item)));
}

/** A sheet's shorthand has no verb: "Light cantrip, Faerie Fire 1/day". */
function beforeUses(sentence: string): string[] {
  return [...sentence.matchAll(BEFORE_USES)].map(([, name, uses]) => `${name} (${uses})`);
}

function usesGiven(label: string, sentence: string, isCreature: boolean): string | undefined {
  const words = `${label} ${sentence}`;
  const isFree = isCreature && WITHOUT_A_SLOT.test(sentence) && !usesIn(words);
  return isFree || /\bat will\b|recharge \d/i.test(words) ? "at will" : (usesIn(sentence) ?? usesIn(label));
}
