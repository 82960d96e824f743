import {
  factFor,
  isProperty,
  keyOf,
  textOf,
  type Fact,
  type Labelled,
  type Reading,
} from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { listed } from "../../../core/text/words";
import { isList, listFacts } from "./spell-lists";
import { areSpells, isKnownSpell, itemsIn, nameOf } from "./spell-names";
import { namedIn, traitsIn } from "./traits";
import { usesIn } from "./uses";

/** A label with a count or a level in it, and the words after it. */
const LIST = /(?:^|\s)([^:.,\n]{0,20}(?:\b\d[^\d:]|will|slot|level|cantrip)[^:.,\n]{0,20}):(?= ([^:\n]+))/gi;

type IsRead = (name: string) => boolean;

/** The spells that a note gives its caster and the facts lack. A cast of one would be refused, so each is reported. */
export function unreadSpells(
  values: readonly Labelled[],
  variants: readonly Labelled[],
  facts: readonly Fact[],
  isCreature: boolean,
): Reading {
  const lists = facts.filter(isList);
  const ours = values.filter((each) => isProperty(each) && each.key.startsWith("magic"));
  const lines = [...lists.flatMap(({ items }) => items), ...ours.flatMap(({ value }) => value.split("\n"))];
  const read = new Set(lines.map((text) => keyOf(nameOf(text.split(":")[0]!))));
  const isRead: IsRead = (name) => read.has(keyOf(name));
  const variant = traitsIn(variants).map(({ source: { within, label, line } }) => ({
    key: "not-read",
    items: [`The spells under ${within.at(-1) ?? label}`],
    line,
  }));
  const message = `Only a variant of it casts spells, and that is not read. Give the variant a note of its own.`;
  return {
    facts: variant,
    problems: [
      ...(isCreature ? [...unreadTrait(values, lists), ...unreadLists(values, isRead)] : []),
      ...(isCreature ? [] : secondList(values, facts, isRead)),
      ...(lists.length > 0
        ? values.flatMap((each) => grantedInProse(each, isRead))
        : variant.map(({ line }) => ({ message, line }))),
    ],
  };
}

function unreadTrait(values: readonly Labelled[], lists: readonly Fact[]): Fault[] {
  const { label, line } = values.find(({ key }) => /^(?:innate)?spellcasting(?!abil)/.test(key)) ?? {};
  if (!label || lists.length > 0) return [];
  return [
    { message: `Its ${label} is not in a wording that can be read, so its spells are not listed.`, line },
  ];
}

/** Spells that we know, under a label that says how often in words that we do not: "1/week: wish". */
function unreadLists(values: readonly Labelled[], isRead: IsRead): Fault[] {
  return values.flatMap((each) =>
    [...textOf(each).matchAll(LIST)].flatMap(([, label, list = ""]) => {
      const items = itemsIn(list);
      if (!areSpells(list) || /\d/.test(items[0] ?? "") || items.map(nameOf).some(isRead)) return [];
      return {
        message: `The spells under '${label?.trim()}' are not in a wording that can be read.`,
        line: each.line,
      };
    }),
  );
}

/** A list in the properties stands alone, though the one in the body may be the newer. */
function secondList(values: readonly Labelled[], facts: readonly Fact[], isRead: IsRead): Fault[] {
  const limit = factFor(facts, "spells", "prepared");
  if (!values.some((each) => isProperty(each) && each.line === limit?.line)) return [];
  const lost = listFacts(values).filter(({ items: [name = ""] }) => isKnownSpell(name) && !isRead(name));
  const names = listed([...new Set(lost.flatMap(({ items }) => items))], "and");
  const message = `The body also lists ${names}. The properties stand: add any that they lack.`;
  return lost[0] ? [{ message, line: lost[0].line }] : [];
}

/** "She can cast Fly once a day", of a feature or an item. Such a sentence has conditions that only a GM can judge. */
function grantedInProse({ label, value, line }: Labelled, isRead: IsRead): Fault[] {
  const sentences = value.replace(/can use(?![^.]*\bcast)/g, "can cast").split(/\. |\n/);
  return sentences.flatMap((sentence) => {
    if (!/\bcasts? /i.test(sentence)) return [];
    const uses = /\bat will\b|recharge \d/i.test(label + sentence)
      ? "at will"
      : (usesIn(sentence) ?? usesIn(label));
    const names = namedIn(sentence)
      .map(nameOf)
      .filter((name) => isKnownSpell(name) && !isRead(name));
    if (!uses || names.length === 0) return [];
    const message = `A sentence grants ${listed(names, "and")}, and is not read. To count the uses, write '${names[0]} (${uses.replace(", ", "/")})' among its other spells.`;
    return { message, line };
  });
}
