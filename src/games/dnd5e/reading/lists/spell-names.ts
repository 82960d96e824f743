import { keyOf, type SpellWords } from "../../../../core/engine/reading";
import { Spellbook, type Spell } from "../../../../core/engine/spell";
import { splitList } from "../../../../core/text/links";
import { memoized } from "../../../../core/text/memoized";
import { isMisspellingOf, isOneSlipFrom, withoutOwner } from "../../../../core/text/names";
import { isKnownClass } from "../../caster/classes";
import { BOOK_SUFFIX } from "../../caster/spell-list";
import { catalogue, otherEditions } from "../../spells/catalogue";
import { DEFAULT_EDITION } from "../../spells/edition";
import { spellInEnglish } from "../languages/foreign-spells";
import { labelInEnglish } from "../languages/languages";
import { OTHER_SPELLS } from "./other-spells";

export const SPELL_WORDS: SpellWords = {
  classes:
    "artificer barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard".split(
      " ",
    ),
  schools: "abjuration conjuration divination enchantment evocation illusion necromancy transmutation".split(
    " ",
  ),
  levelOf: levelOfSpell,
  otherEditions,
  inEnglish: spellInEnglish,
};

/** For use in a pattern. */
export const CLASS_NAMES = SPELL_WORDS.classes.join("|");

/** Words that a sentence has, and the name of a spell does not. */
const NOT_A_NAME =
  /\b(?:its?|that|which|this|spell(?:s|book|slots?|saves?)?|you|your|none|nothing|etc|true|false|yes|no|slots?|known|prepared|following|listed|cantrips?|(?:spell)?casting|save|action|notes?|todo|tbd|total|used|remaining|based)\b|^(?:empty|[ox]+)$|^(?:(?:pick|choose) (?:one|two|three)|the|an?|any|every|at|in|with|using|under|see (?:class|above|below)|unarmed|n\/a)\b|^(?:description|range|effect|duration|components|damage|success|fail|focus|ability|attack|modifier|intelligence|wisdom|charisma)$/i;

/** Other words after "from" may be part of a homebrew spell's name. */
const FROM_A_FEATURE =
  / (?:from|via) (?:[\w'’]+[ -]){0,3}(?:legacy|lineage|initiate|touched|feat|race|species|background|(?:sub)?class|domain)$/i;

/** The keys of spells whose names are also those of a trait or a proficiency. */
export const NAMESAKES = /^(?:darkvision|magicweapons|resistance|shield|spiderclimb|waterbreathing)$/;

let srd: Spellbook | undefined;
let otherLevels: Map<string, number> | undefined;

function srdBook(): Spellbook {
  return (srd ??= new Spellbook(catalogue(DEFAULT_EDITION)));
}

/** Each also goes without its owner's name, unless that leaves one word. */
function otherSpells(): { name: string; aliases: string[]; level: number }[] {
  return OTHER_SPELLS.flatMap((names, level) =>
    names.map((name) => ({
      name,
      aliases: [withoutOwner(name)].filter((each) => each.includes(" ")),
      level,
    })),
  );
}

export function srdSpell(name: string): Spell | undefined {
  return srdBook().find(name);
}

/** Nothing for a spell that we have not heard of. */
export function levelOfSpell(name: string): number | undefined {
  otherLevels ??= new Map(
    otherSpells().flatMap(({ name, aliases, level }) =>
      [name, ...aliases].map((each) => [keyOf(each), level]),
    ),
  );
  return srdBook().findLoosely(name)?.level ?? otherLevels.get(keyOf(name));
}

/** Each name by which we know a spell, with its usual one. */
export function knownNames(): [name: string, usual: string][] {
  return [...otherSpells(), ...srdBook().all].flatMap(({ name, aliases = [] }) =>
    [name, ...aliases].map((each): [string, string] => [each, name]),
  );
}

export function isKnownSpell(name: string): boolean {
  return levelOfSpell(name) !== undefined;
}

/** Whether some words are a spell that we know, with no more after it than a remark in brackets. */
export function isSpellAlone(words: string): boolean {
  return isKnownSpell(words.replace(/ \(.*\)$/, ""));
}

/** Whether a list's item is a spell that we know, whatever marks or remarks it has. */
export const namesSpell = memoized((item): boolean => isKnownSpell(nameOf(item)));

/** The known spell for which a name may be a slip of the pen. It is only suggested, as "Ball Lightning" is no slip. */
export const spellMeantBy = memoized((name): string | undefined =>
  isKnownSpell(name)
    ? undefined
    : [...srdBook().names, ...OTHER_SPELLS.flat()].find((known) => isMisspellingOf(name, known)),
);

export function isSpellWithSlip(name: string): boolean {
  const meant = spellMeantBy(name);
  return !!meant && isOneSlipFrom(keyOf(name), keyOf(meant));
}

/** Whether some words are a spell's name, or are shaped like one from another book. */
export function couldBeSpell(name: string): boolean {
  const isShort = /^\p{L}[\p{L}'’/ -]{2,40}$/u.test(name) && name.split(" ").length < 6;
  return (
    isKnownSpell(name) ||
    (isShort && !NOT_A_NAME.test(labelInEnglish(name)) && !isKnownClass(name.toLowerCase()))
  );
}

/** The items of a list of spells, up to the end of its sentence. */
export function itemsIn(list: string): string[] {
  // A dash or an arrow opens a remark, unless it stands between spells. An arrow may point to a plan.
  const dashed = list.split(/ [-–—] | (?:→|[-=]>) (?!.*\b(?:next|later|level)\b)/i);
  const items = splitList(
    (dashed.length > 1 && dashed.every(namesSpell)
      ? dashed.join(", ")
      : withStopsAsCommas(withRemarksInBrackets(list))
    )
      .replace(/^\([^()]*\): /, "")
      .replace(/(?:\.| [-–—]) (?![^()]*\)).*/, "")
      .replaceAll("), (", ") (")
      .replace(/ [·•|] /g, ", ")
      .replace(/ \+ (\([^()]+\)|[^()]+)$/, (whole, more: string) => {
        const names = splitList(more.replace(/[()]/g, ""));
        return names.every(isKnownSpell) ? `, ${names.join(", ")}` : whole;
      }),
  );
  return items.flatMap((item) => splitAtAnd(item.replace(/^(?:and|or|also|knows) /, ""))).flatMap(splitRunOn);
}

/** A dash after a spell ends no list if its remark ends in no spell, and only spells follow the next comma. */
function withRemarksInBrackets(list: string): string {
  const [, before = "", remark = "", rest = ""] = /^(.+?) [-–—] ([^,()]+), (.+)/.exec(list) ?? [];
  if (!remark) return list;
  const items = [...splitList(before), ...splitList(rest)];
  const endsInSpell = remark.split(" ").some((_, at, words) => isKnownSpell(words.slice(at).join(" ")));
  // One spell and one more word may be "Detect Magic - ritual, Divination".
  return items.length > 2 && items.every(namesSpell) && !endsInSpell
    ? `${before} (${remark}), ${rest}`
    : list;
}

/** A full stop ends no list if it stands after a spell, and only spells follow it. */
function withStopsAsCommas(list: string): string {
  const [, head, rest = ""] = /^(.*?)\. (.+?)\.?$/.exec(list) ?? [];
  return head && [splitList(head).at(-1) ?? "", ...splitList(rest)].every(isSpellAlone)
    ? `${head}, ${rest}`
    : list;
}

/** "Alter self misty step" has lost a comma, or a line break. Every word must belong to a spell that we know. */
function splitRunOn(item: string): string[] {
  const words = item.split(" ");
  if (words.length < 2 || words.length > 30 || namesSpell(item)) return [item];
  const names: string[] = [];
  while (words.length > 0) {
    const name = openingSpell(words.join(" "));
    if (!name) return [item];
    names.push(name);
    words.splice(0, name.split(" ").length);
  }
  return names;
}

/** The longest name of a spell that some words open with. */
export function openingSpell(text: string): string | undefined {
  return [6, 5, 4, 3, 2, 1].map((most) => text.split(" ", most).join(" ")).find(isKnownSpell);
}

/** "Bless and Aid" are two spells, and "Detect Evil and Good" is one. */
function splitAtAnd(item: string): string[] {
  const parts = item.split(/ (?:and|or|&) (?![^()]*\))/);
  const areTwo = parts.length > 1 && parts.every((part) => namesSpell(part));
  return areTwo ? parts : [item];
}

/** Whether we know most of a list's items as spells. */
export function areSpells(list: string): boolean {
  const names = list.split("\n").flatMap(itemsIn).map(nameOf);
  return names.some(isKnownSpell) && spellsIfMost(names).length > 0;
}

/** The spells among some names, if they are most of them. A slip of the pen counts as one. */
export function spellsIfMost(names: readonly string[]): string[] {
  const spells = names.filter((name) => isKnownSpell(name) || spellMeantBy(name));
  return spells.length * 2 > names.length ? spells : [];
}

/** In title case, without a remark in brackets, a footnote's mark, or figures after a spell that we know. */
export function nameOf(item: string): string {
  // A tag or a line's end may stand inside a name: "dominate #beast", "magic mis- sile".
  const whole = item.replace(" #", " ").replace(/(\p{L})- (?=\p{Ll})/u, "$1");
  const written = (whole !== item && isKnownSpell(whole) ? whole : item)
    .replace(/^\[(.{3,})\]$/, "$1")
    .replace(/^(?:\{\w+\}|[([][A-Z, ]{1,7}[)\]]|[^\p{L}\d([])+| ?[([{].*/gu, "")
    .replace(BOOK_SUFFIX, "")
    .replace(/ at[- ]will$/i, "")
    .replace(FROM_A_FEATURE, "")
    .replace(/ w\/? /, " with ");
  const words = /^[\p{L}'’/ -]*\p{L}/u.exec(written)?.[0] ?? "";
  const name = (
    isKnownSpell(words) ? words : written.replace(/[^\p{L}\d]+$| cantrips?$| [Ss]pell$/u, "")
  ).replace(/(?:^|\/)\p{Ll}| (?!(?:of|and|or|the|with|to|from|via|without|into)\b)\p{Ll}/gu, (letter) =>
    letter.toUpperCase(),
  );
  // A link takes "Blindness/Deafness" for a path, and shows only its end.
  return catalogue(DEFAULT_EDITION).find((spell) => spell.name.endsWith(`/${name}`))?.name ?? name;
}
