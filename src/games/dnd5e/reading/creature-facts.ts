import { factFor, keyOf, textOf, type Fact, type Labelled, type Reading } from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { HIGHEST_LEVEL, proficiencyAt } from "../caster/classes";
import { readCharacter } from "./character-facts";
import { isOwn } from "./labels";
import { modifierOf, statedConSave, withSign } from "./scores";
import { isList, listFacts } from "./spell-lists";
import { areSpells, itemsIn, nameOf } from "./spell-names";
import { readTitle } from "./titles";

/** A label with a count or a level in it, and the words after it. */
const LIST = /(?:^|\s)([^:.,\n]{0,20}(?:\b\d[^\d:]|will|slot|level|cantrip)[^:.,\n]{0,20}):(?= ([^:\n]+))/gi;
const HIGHEST_CHALLENGE = 30;
const CHALLENGE = /^(?:cr|challenge(?:[ _]rating)?)\b:? ?(\d+|\.\d+)(\/)?/i;
/** "CR 1/4 or lower" tells what a druid may turn into. */
const IN_A_SENTENCE = /^\D*[\d/]+ \(?[a-z]/;
const NPC_TAG = /(?:^|[\s#/])(?:npcs?|non[- ]?player[- _]?characters?)\b/i;
const PLAYER_TAG = /(?:^|[#/])(?:pcs?|player(?:[- _]?characters?)?)$/im;

export function challengeIn(values: readonly Labelled[]): Labelled | undefined {
  return values.find(
    (each) => isOwn(each) && CHALLENGE.test(textOf(each)) && (each.label || !IN_A_SENTENCE.test(each.value)),
  );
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
  return {
    facts: [...facts, ...bonusFacts(values, facts)],
    problems: [...problems, ...unreadTrait(values, facts), ...unreadLists(values, facts)],
  };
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

function unreadTrait(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const { label, line } = values.find(({ key }) => /^(?:innate)?spellcasting(?!abil)/.test(key)) ?? {};
  if (!label || facts.some(isList)) return [];
  return [
    { message: `Its ${label} is not in a wording that can be read, so its spells are not listed.`, line },
  ];
}

/** Spells that we know, under a label that says how often in words that we do not: "1/week: wish". */
function unreadLists(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const read = keyOf(facts.flatMap((fact) => (isList(fact) ? fact.items : [])).join());
  return values.flatMap((each) =>
    [...textOf(each).matchAll(LIST)].flatMap(([, label, list = ""]) => {
      if (
        !areSpells(list) ||
        /\d/.test(itemsIn(list)[0] ?? "") ||
        itemsIn(list).some((item) => read.includes(keyOf(nameOf(item))))
      )
        return [];
      return {
        message: `The spells under '${label?.trim()}' are not in a wording that can be read.`,
        line: each.line,
      };
    }),
  );
}

/** A creature's proficiency follows its challenge, and not its level as a caster. Its saves are those that it lists. */
function bonusFacts(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const modifier = (key = ""): number => {
    const text = factFor(facts, key)?.items[0] ?? "";
    return /^\d/.test(text) ? modifierOf(Number(text)) : parseInt(text);
  };
  const [challenge, saveDc, con] = [challengeIn(values), factFor(facts, "spell-dc"), factFor(facts, "con")];
  const [, rating, isFraction] = (challenge && CHALLENGE.exec(textOf(challenge))) ?? [];
  const proficiency = challenge
    ? proficiencyAt(isFraction ? 1 : Math.max(1, Number(rating)))
    : Number(saveDc?.items[0]) - 8 - modifier(factFor(facts, "spellcasting-ability")?.items[0]);
  const found: Fact[] = [];
  if (proficiency > 0 && proficiency <= proficiencyAt(HIGHEST_CHALLENGE))
    found.push({
      key: "proficiency-bonus",
      items: [String(proficiency)],
      line: (challenge ?? saveDc)?.line,
      isGuess: !challenge,
    });
  const conSave =
    statedConSave(values) ?? (con && { ...con, key: "magic-con-save", items: [withSign(modifier("con"))] });
  return conSave ? [...found, conSave] : found;
}

/** A stat block is an NPC's, and so is a note that is tagged as one, unless it names a player or is tagged as a player's. */
export function npcFact(values: readonly Labelled[], isCreature: boolean): Fact[] {
  const tags = values.filter(({ key }) => /^(?:tags?|type|role|noteicon)$/.test(key));
  const tag = tags.find(({ value }) => NPC_TAG.test(value));
  const isPlayed =
    (!tag && tags.some(({ value }) => PLAYER_TAG.test(value))) ||
    values.some(
      (each) => each.key === "player" && isOwn(each) && !/^(?:false|no|npc|[dg]m|)$/i.test(each.value),
    );
  // A stat block that is also marked as an NPC's has the GM for its player.
  if (isPlayed ? !(isCreature && tag) : !(isCreature || tag)) return [];
  const source = challengeIn(values) ?? tag;
  return [{ key: "magic-npc", items: ["true"], line: (source ?? values[0])?.line, isGuess: !source }];
}
