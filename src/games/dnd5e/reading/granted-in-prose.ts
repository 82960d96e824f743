import type { Labelled } from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { listed } from "../../../core/text/words";
import { STORY } from "./labels";
import { isKnownSpell, nameOf } from "./spell-names";
import { namedIn } from "./traits";
import { CHARGES, NOT_GRANTED, usesIn } from "./uses";

/** "At 5th level, you can cast", "When you reach level 5". */
const FROM_LEVEL = /^(?:(?:starting )?at|(?:when|once) \w+ reach\w*) (?:level )?(\d+)(?:\w\w level)?,/i;

/** A ritual takes no slot either, and is no free cast. */
const NO_SLOT = /^(?!.*ritual).*without expending a spell slot/i;

interface Reader {
  isRead: (name: string) => boolean;
  isCreature: boolean;
  level: number;
}

/**
 * "She can cast Fly once a day", of a feature or an item. Such a sentence has conditions that only a GM can judge. In a
 * creature's named trait or action, it need not give any uses.
 */
export function grantedInProse(
  { label, value, line, within, isGuess }: Labelled,
  { isRead, isCreature, level }: Reader,
): Fault[] {
  if (!/\bcasts? |can use /i.test(value) || within.some((each) => STORY.test(each))) return [];
  return value.split(/\. |\n/).flatMap((written) => {
    const sentence = written.replace(/can use(?!.*\bcast)/g, "can cast");
    const words = `${label} ${sentence}`;
    const isFree = isCreature && NO_SLOT.test(sentence) && !usesIn(words);
    const isAtWill = isFree || /\bat will\b|recharge \d/i.test(words);
    const uses = (isAtWill ? "at will" : (usesIn(sentence) ?? usesIn(label)))?.replace(", ", "/");
    const isAction = isCreature && label && !isGuess && /\b(?:casts|(?:can|to) cast) /.test(written);
    const isToCome = !isCreature && Number(FROM_LEVEL.exec(sentence)?.[1]) > level;
    if (!(uses ?? isAction) || isToCome || NOT_GRANTED.test(sentence)) return [];
    const names = namedIn(sentence)
      .map(nameOf)
      .filter((name) => isKnownSpell(name) && !isRead(name));
    const [first] = names;
    if (!first) return [];
    const advice = isCreature
      ? `add the line '${uses ?? "at will"}: ${first}' to its Spellcasting`
      : `add '${first} (${uses})' to the list of their spells, in the properties if it is there`;
    const message = uses
      ? `A sentence names ${listed(names, "and")} with uses, and is not read. To count them, ${advice}.`
      : `${label} names ${listed(names, "and")}, and is not read. ${
          CHARGES.test(value)
            ? "To count its charges, use Add a wand or other pool"
            : `If there is no limit, ${advice}`
        }.`;
    return { message, line };
  });
}
