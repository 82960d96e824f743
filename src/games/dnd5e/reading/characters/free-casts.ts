import { factFrom, keyOf, textOf, NOT_READ, type Fact, type Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { STORY } from "../labels";
import { levelOfSpell, namesSpell, openingSpell } from "../lists/spell-names";
import { inBookWording, usesAfter, usesIn } from "../lists/uses";

// What a character's list says, beside a spell, of casting it without a slot.

/** A longer remark is the spell's description, whose days and rests may be its own. */
const LONGEST_REMARK = 45;
const NO_SLOT =
  /(?:^|[^a-z ] ?|\b(?:one|a|for) )free(?= ?(?:use|cast|once|[,/)(]|$))|\b(?:no|without(?: \w+){0,2}) (?:spell )?slots?\b/i;
const PER_PERIOD = /(?:\/ ?|\bper )(?:day|(?:(?:short|long) )?rest|[LS]R)\b/i;
const PERIOD = /\b(?:(?:short|long) rest|day)/i;
const NOT_ONCE = /\d|two|three|twice|\b(?:PB|prof|mod|until|before|lasts)/i;
const PLAIN_USES = /^\d\d? ?(?:\/|per ) ?(?:day|dawn|(?:short |long )?rest)(?: free)?\.?$/i;
/** In a table's other columns, uses in words may be the spell's own description. */
const FREE_CAST = /\d ?\/ ?(?:day|[LS]R|long|short)|\bfree\b/i;
/** A row with no more than a level, a mark and a rest: "1 Y, long rest". */
const ONLY_REST = /^(?:\w{1,3}\W+){0,3}((?:short|long) rest)$/i;
/** With other words, such as "total" or "pick one", the spells may share them. */
const ONLY_USES = /\((?:at will|\d\/(?:day|(?:short|long) rest))(?: each)?\)$/i;

const FREE_FEAT = /^\W*(?:(?:feat|spells|from)\W+)?(?:magic initiate|(?:fey|shadow)[- ]touched)\b/i;
/** By Fey Touched and Shadow Touched. Every other spell of these feats is of 1st level. */
const GIVEN_BY_FEAT = /^(?:misty step|invisibility)$/i;

const OF_EACH = /(?:\(|, )(?:each (\d\/[a-z ]+)|(\d\/[a-z ]+) each)\)?\.?$/i;
/** A bare "3rd level" or "5th level" is more often when a species gains the spell. */
const CAST_AT = /\bas an? (\d)\w\w[- ]level spell|(?:\(|, )(2)nd[- ]level[,)]/i;

/** The uses on a line or in a row that has one spell. A free cast with a period and no count is had once. */
export function usesBeside(source: Labelled, name: string): string | undefined {
  const { aside = "" } = source;
  if (FREE_CAST.test(aside)) return usesIn(inBookWording(aside));
  const [, rest] = ONLY_REST.exec(aside) ?? [];
  if (rest) return usesIn(`1/${rest}`);
  const remark = remarkOn(source, name);
  if (/^at[- ]will$/i.test(remark)) return "at will";
  const period = sparesSlot(remark, source) && !NOT_ONCE.test(remark) && PERIOD.exec(remark)?.[0];
  // Among other words, a count may be the spell's own: "feeds 15 per day".
  const stated = remark.split(/ ?[,()[\]] ?/).find((part) => PLAIN_USES.test(part));
  return usesIn(stated ?? (period ? `1/${period}` : ""));
}

/** The uses that close a list and are for all of it: "Web, Sleep (1/day each)", "Web and Sleep, each 1/day". */
export function usesOfEach(list: string): string | undefined {
  return usesIn(OF_EACH.exec(list)?.slice(1).find(Boolean) ?? "");
}

/** The line of `magic-pools` for a spell's own uses, with any higher level that its item gives. */
export function poolFor(name: string, uses: string, item: string): string {
  const level = Number(CAST_AT.exec(item)?.slice(1).find(Boolean));
  return `${name}${level > Number(levelOfSpell(name)) ? ` (level ${level})` : ""}: ${uses}`;
}

/** "Racial spells (1/day)" gives each of them uses. Over a class or an item, a count is of slots or charges. */
export function usesOver(heading: string): string | undefined {
  const isOfEach = /\b(?:race|racial|feats?|innate)\b| each\)$/i.test(heading) && ONLY_USES.test(heading);
  return isOfEach ? usesAfter(heading) : undefined;
}

/** These feats give one free cast of each of their spells, whether or not the sheet says so. */
export function featCasts(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const pools = poolsAmong(facts);
  const found = new Map<string, Labelled>();
  for (const {
    key,
    line,
    items: [name = ""],
  } of facts) {
    const level = Number(/spells|prepared/.test(key) && levelOfSpell(name));
    if (!(level > 0) || pools.includes(keyOf(name)) || (level > 1 && !GIVEN_BY_FEAT.test(name))) continue;
    const isFeats = (each: Labelled): boolean =>
      each.line === line &&
      textOf(each).includes(name) &&
      [soleHeading(each), each.label, remarkOn(each, name), each.aside].some(
        (words = "") => FREE_FEAT.test(words) && (level === 1 || /touched/i.test(words)),
      );
    const source = values.find(isFeats);
    if (source) found.set(name, source);
  }
  // A feat gives one spell of 1st level. Several under its heading are their class's too, and any may be the one.
  const headingOf = ([name, source]: [string, Labelled]): string | false =>
    levelOfSpell(name) === 1 && FREE_FEAT.test(soleHeading(source)) && soleHeading(source);
  const headings = [...found].map(headingOf);
  return [...found].flatMap(([name, source], at) => {
    const heading = headings[at];
    if (!heading || headings.filter((each) => each === heading).length === 1)
      return { ...factFrom(source, "magic-pools", `${name}: 1, long rest`), isGuess: true };
    const words = `Which spell under ${heading} is free. List it as in '${name} (1/long rest)'`;
    return headings.indexOf(heading) === at ? factFrom(source, NOT_READ, words) : [];
  });
}

/** A heading may name more than a feat, and their class's lists may follow under it. */
function soleHeading({ within, label, value }: Labelled): string {
  const heading = within.at(-1) ?? "";
  return / (?:and|&) /.test(heading) || (label && !namesSpell(label) && value.includes(", ")) ? "" : heading;
}

function poolsAmong(facts: readonly Fact[]): string {
  return keyOf(facts.flatMap(({ key, items }) => (key === "magic-pools" ? items : [])).join());
}

/** Each listed spell that has no pool, though some line speaks of a free cast right after it: "Web (PB/long rest)". */
export function uncountedCasts(
  values: readonly Labelled[],
  lists: readonly Fact[],
  isCounted: (name: string) => boolean,
): Fault[] {
  const pools = poolsAmong(lists);
  const isFree = (words: string, source: Labelled): boolean =>
    sparesSlot(words, source) || PER_PERIOD.test(words);
  const lines = values.filter((each) => isFree(textOf(each), each) && !STORY.test(each.within.join()));
  const names = new Set(lists.flatMap(({ key, items }) => (key.startsWith("magic") ? [] : items)));
  return [...names].flatMap((name) => {
    const source = lines.find((each) => isFree(remarkOn(each, name), each) || saysFree(each, name));
    if (!source || levelOfSpell(name) === 0 || pools.includes(keyOf(name)) || isCounted(name)) return [];
    const uses = /\bat will\b/i.test(source.value) && !PERIOD.test(source.value) ? "at will" : "1/long rest";
    const message = `${name} seems to have a free cast, and no count is read. To count it, list it as in '${name} (${uses})'.`;
    return { message, line: source.line };
  });
}

/** "Web can be cast once per long rest without a slot". "You can cast web without a slot" needs no period. */
function saysFree(source: Labelled, name: string): boolean {
  return source.value.split(". ").some((sentence) => {
    if (!sparesSlot(sentence, source)) return false;
    const [, spell = ""] = /\bcan cast (?:the )?(.*)/i.exec(sentence) ?? [];
    const isNamed = sentence.includes(name) && /\bcan (?:be )?cast\b/.test(sentence);
    return keyOf(openingSpell(spell) ?? "") === keyOf(name) || (isNamed && PER_PERIOD.test(sentence));
  });
}

/** A ritual takes no slot either, and is no free cast. */
function sparesSlot(words: string, source: Labelled): boolean {
  return NO_SLOT.test(words) && !/\britual/i.test(textOf(source));
}

/** The few words after a spell, up to the end of their sentence or their brackets, or to the next spell. */
function remarkOn(source: Labelled, name: string): string {
  const text = textOf(source);
  const at = text.toLowerCase().indexOf(name.toLowerCase());
  const after = text.slice(at + name.length);
  // A Sleeping Bag and a Shield Master are no spells.
  if (at < 0 || /^(?:\p{L}| \p{Lu}\p{Ll})/u.test(after)) return "";
  const parts = after
    .replace(/^(?: \((?:ritual|concentration)\))?[ :[–—-]+/i, "")
    .split(/\. |: |\n|\), |, (?=\p{Lu}|you\b)/u)[0]!
    .split(", ");
  const next = parts.findIndex(namesSpell);
  const remark = parts.slice(0, next < 0 ? undefined : next).join(", ");
  return remark.length <= LONGEST_REMARK ? remark : "";
}
