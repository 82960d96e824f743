import {
  factFor,
  factFrom,
  isProperty,
  keyOf,
  textOf,
  NOT_READ,
  type Fact,
  type Labelled,
  type Reading,
} from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { listed } from "../../../../core/text/words";
import { castingOf, totalLevel } from "../../caster/classes";
import { classesOf } from "../characters/character-facts";
import { uncountedCasts } from "../characters/free-casts";
import { VARIANT } from "../creatures/creatures";
import { grantedInProse, usesOverLists } from "./granted-in-prose";
import { labelInEnglish } from "../languages/languages";
import { strayLines } from "../characters/loose-spells";
import { isList, isNotTheirs, listedSpells, listFacts, opensList } from "../lists/spell-lists";
import {
  areSpells,
  couldBeSpell,
  isKnownSpell,
  itemsIn,
  nameOf,
  NAMESAKES,
  openingSpell,
} from "../lists/spell-names";
import { traitsIn, usesOf, type Trait } from "../creatures/traits";
import { CHARGES, hasOtherLimit } from "../lists/uses";

/** A label with a count or a level in it, and the words after it. */
const LIST = /(?:^|\s)([^:.,\n]{0,20}(?:\b\d[^\d:]|will|slot|level|cantrip)[^:.,\n]{0,20}):(?= ([^:\n]+))/gi;

/** Words that say which mark means prepared: "Prepared spells are in bold", "(* = prepared)". */
const PREPARED_KEY =
  /\bprepared\b[^.]{0,30}\b(?:in bold|bolded|in italics)|(?:\b(?:bold|italic)\w* (?:spells )?(?:are|=)|(?:^|[^\w ]) ?=|(?:denotes|indicates)(?: a)?) ?prepared\b/i;

/** The next line, with or without a blank one before it. */
const BELOW_A_LIST = 2;

type IsRead = (name: string) => boolean;

/** The spells that a note gives its caster and the facts lack. A cast of one would be refused, so each is reported. */
export function unreadSpells(
  values: readonly Labelled[],
  traits: readonly Trait[],
  variants: readonly Labelled[],
  facts: readonly Fact[],
  isCreature: boolean,
): Reading {
  const lists = facts.filter(isList);
  const read = listedSpells(facts);
  // A pool may be named for an item, such as a Wand of Web.
  const ours = keyOf(
    values.flatMap((each) => (isProperty(each) && /^magic/.test(each.key) ? each.value : [])).join(),
  );
  const isOurs: IsRead = (name) => ours.includes(keyOf(name));
  const isRead: IsRead = (name) => read.has(keyOf(name)) || isOurs(name);
  const variant = traitsIn(variants).map(({ source: { within, line } }) => ({
    key: NOT_READ,
    items: [`The spells under ${within.filter((each) => VARIANT.test(each)).at(-1) ?? "a variant"}`],
    line,
  }));
  const level = totalLevel(classesOf(facts)) || Infinity;
  const message = `Only a variant of it casts spells, and that is not read. Give the variant a note of its own.`;
  return {
    facts: [
      ...variant,
      ...(lists.length > 0
        ? [...unreadMarks(values, lists), ...unknownNames(values, isRead)]
        : unreadSection(values, facts)),
    ],
    problems: [
      ...(isCreature
        ? unreadInStatBlock(values, traits, lists, isRead)
        : [
            ...secondList(values, facts, isRead),
            ...unreadStrays(values, lists, isRead),
            ...uncountedCasts(values, lists, isOurs),
            ...usesOverLists(values, lists, isOurs),
          ]),
      ...uncountedUses(traits, isOurs),
      ...(lists.length === 0 ? variant.map(({ line }) => ({ message, line })) : []),
      ...(lists.length > 0 || isCreature
        ? values.flatMap((each) => grantedInProse(each, { isRead, isCreature, level }))
        : []),
    ],
  };
}

/** A tick may mean that a spell is prepared, and a line through it that it is given up. Either may mean that it is used. */
function unreadMarks(values: readonly Labelled[], lists: readonly Fact[]): Fact[] {
  const lines = new Set(lists.flatMap(({ key, line }) => (key === "spells" ? line : [])));
  const spells = factFor(lists, "prepared") ? [] : values.filter(({ line }) => lines.has(line));
  const marked =
    spells.find((each) => each.isTicked ?? /\((?:(?:un|not )?prepared|P)\)/i.test(textOf(each))) ??
    (spells[0] && values.find((each) => PREPARED_KEY.test(textOf(each))));
  const words = "Marks for which spells are prepared. To limit them, add the property prepared";
  const withStruck = values.filter((each) => each.struck);
  const struck = lists.flatMap(
    ({ line, items: [name] }) =>
      withStruck.find(
        (each) =>
          each.line === line &&
          name?.startsWith(nameOf(itemsIn(each.struck!.replace(/^\d[^:]*: /, ""))[0] ?? "?")),
      ) ?? [],
  );
  return [
    ...(marked ? [factFrom(marked, NOT_READ, words)] : []),
    ...struck.map((each) =>
      factFrom(each, NOT_READ, "That a spell is struck out. Delete it if it is given up"),
    ),
  ];
}

/** Under a heading within their spells, bullets and links that we do not know may be homebrew spells, or features. */
function unknownNames(values: readonly Labelled[], isRead: IsRead): Fact[] {
  const unknown = values.filter(({ form, label, value, within, indent, link }) => {
    const isListed = (form === "item" || link === value) && !label && !indent;
    if (!isListed || !within.some(opensList) || within.some(isNotTheirs)) return false;
    const name = nameOf(itemsIn(value)[0] ?? "");
    return value.startsWith(name) && couldBeSpell(name) && !isKnownSpell(name) && !isRead(name);
  });
  return unknown.flatMap((each, at) => {
    const heading = each.within.at(-1);
    const words = `Names that it does not know under ${heading}. Give any spell a bullet under a heading such as 1st Level`;
    return heading === unknown[at - 1]?.within.at(-1) ? [] : factFrom(each, NOT_READ, words);
  });
}

/** A caster's sheet may have a heading for spells, and under it only a query, a picture or a layout of its own. */
function unreadSection(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const heading = values.find(({ form, value }) => form === "heading" && opensList(labelInEnglish(value)));
  const isCaster = classesOf(facts).some((each) => castingOf(each) && each.level);
  if (!heading || !isCaster || values.some(isListProperty)) return [];
  return [
    factFrom(heading, NOT_READ, `Any spells under ${heading.value}. To list them, add the property spells`),
  ];
}

function isListProperty(each: Labelled): boolean {
  return isProperty(each) && opensList(each.label);
}

/** A line is reported once, by the first of these that finds it. */
function unreadInStatBlock(
  values: readonly Labelled[],
  traits: readonly Trait[],
  lists: readonly Fact[],
  isRead: IsRead,
): Fault[] {
  const faults = [
    ...unreadTrait(values, lists),
    ...unreadLists(values, isRead),
    ...unreadActions(values, isRead),
  ];
  const strays = unreadInTraits(values, traits, isRead);
  return [...faults, ...strays.filter(({ line }) => !faults.some((each) => each.line === line))];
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
    [...textOf(each).matchAll(LIST)].flatMap(([, label = "", list = ""]) => {
      const items = itemsIn(list);
      const isLost = areSpells(list) && !/\d/.test(items[0] ?? "") && !items.map(nameOf).some(isRead);
      const isMostlyLost =
        items.filter((item) => hidesSpell(item, isRead)).length * 2 > Math.max(2, items.length);
      return isLost || isMostlyLost ? unreadList(label.trim(), each.line) : [];
    }),
  );
}

/** Whether a short item has an unread spell among other words, as a link to "5e spells magic missile" does. */
function hidesSpell(item: string, isRead: IsRead): boolean {
  if (couldBeSpell(nameOf(item))) return false;
  const words = item.replace(/\(.*/, "").split(/[ _]/);
  const names = words.flatMap((_, at) => openingSpell(words.slice(at).join(" ")) ?? []);
  return names.some((name) => !isRead(nameOf(name)));
}

export function unreadList(label: string, line: number): Fault {
  return { message: `The spells under '${label}' are not in a wording that can be read.`, line };
}

/** "Dirge (2nd-Level Spell)" says neither how often it is cast, nor whether it takes a slot. */
function unreadActions(values: readonly Labelled[], isRead: IsRead): Fault[] {
  return values.flatMap(({ label, line }) => {
    const [levelled, spell] = /\(\d\w\w[- ]level( spell)?\)/i.exec(label) ?? [];
    const isLevelled = levelled && (spell ?? isKnownSpell(nameOf(label)));
    const name = isLevelled && nameOf(label);
    if (!name || isRead(name)) return [];
    const message = `${name} is a spell with no uses stated, and is not read. If there is no limit, add the line 'at will: ${name}' to its Spellcasting.`;
    return { message, line };
  });
}

/** Known spells that stand as a list's items do, in a trait that casts or just below it. */
function unreadInTraits(values: readonly Labelled[], traits: readonly Trait[], isRead: IsRead): Fault[] {
  const lines = traits
    .flatMap(({ source, groups }) => [source, ...groups.map((group) => group.source)])
    .map(({ line }) => line);
  return values.flatMap(({ key, value, line, form }) => {
    // Under a label such as Senses, darkvision is no spell.
    const reach = /^$|\d|will|day|spell|cast|cantrip/.test(key) ? BELOW_A_LIST : 0;
    if (form === "heading" || !lines.some((at) => line >= at && line <= at + reach)) return [];
    const names = value
      .split(/[,.;:[\n]| [-–—] /)
      .filter((words) => !/^[^(]*\d/.test(words))
      .map((words) => nameOf(words.trim()));
    // "Magic Weapons. Its attacks…" is the next trait.
    const isTrait = (name: string): boolean => NAMESAKES.test(keyOf(name)) && value.startsWith(`${name}. `);
    return lostOn(
      line,
      names.filter((name) => isKnownSpell(name) && !isTrait(name)),
      isRead,
    );
  });
}

function unreadStrays(values: readonly Labelled[], lists: readonly Fact[], isRead: IsRead): Fault[] {
  return strayLines(values, lists).flatMap(({ names, source }) => lostOn(source.line, names, isRead));
}

function lostOn(line: number, names: readonly string[], isRead: IsRead): Fault[] {
  const lost = names.filter((name) => !isRead(name));
  const message = `This line names ${listed(lost, "and")}, and is not read as a list of their spells. Add any that is theirs to one.`;
  return lost.length > 0 ? [{ message, line }] : [];
}

/** An action such as "Mend (1/Week)" still casts, with no count kept. */
function uncountedUses(traits: readonly Trait[], isOurs: IsRead): Fault[] {
  return traits.flatMap(({ source: { label, line }, text, groups }) =>
    groups.flatMap((group) => {
      const choice = group.items.join(/total/i.test(group.label) ? ", " : " or ");
      if (
        !group.isShared &&
        /^\d\/(?!.*each)/i.test(group.label) &&
        group.items[1] &&
        group.source.value.includes(choice)
      ) {
        const message = `'${group.label}: ${choice}' is counted for each spell. If they share their uses, keep that count yourself.`;
        return { message, line: group.source.line };
      }
      const name = [group.label, label].find(hasOtherLimit) ?? (group.isShared && CHARGES.exec(text)?.[0]);
      if (!name || usesOf(group) !== "at will" || group.items.map(nameOf).every(isOurs)) return [];
      const message = `The limit in '${name}' cannot be counted, so it is read as at will. Keep that count yourself.`;
      return { message, line };
    }),
  );
}

/** A list in the properties stands alone, though the same list in the body may be the newer. */
function secondList(values: readonly Labelled[], facts: readonly Fact[], isRead: IsRead): Fault[] {
  const limit = factFor(facts, "spells") ?? factFor(facts, "prepared");
  if (!limit || !values.some((each) => isProperty(each) && each.line === limit.line)) return [];
  // The property spells holds their cantrips too.
  const keys = limit.key === "spells" ? ["spells", "cantrips"] : [limit.key];
  const lost = listFacts(values.filter(({ isTicked }) => isTicked !== false)).filter(
    ({ key, items: [name = ""] }) => keys.includes(key) && isKnownSpell(name) && !isRead(name),
  );
  const names = listed([...new Set(lost.flatMap(({ items }) => items))], "and");
  const message = `The body also lists ${names}. The property ${limit.key} stands: add any that it lacks.`;
  return lost[0] ? [{ message, line: lost[0].line }] : [];
}
