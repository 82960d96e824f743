import { factFrom, keyOf, type Fact, type Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { castingOf, isKnownClass, type ClassLevel } from "../../caster/classes";
import {
  areSpells,
  CLASS_NAMES,
  couldBeSpell,
  isKnownSpell,
  isSpellAlone,
  isSpellWithSlip,
  srdSpell,
  itemsIn,
  levelOfSpell,
  nameOf,
  namesSpell,
  openingSpell,
  spellMeantBy,
} from "./spell-names";
import { isAmongSpells } from "./other-books";
import { wordsOf } from "../creatures/trait-lists";
import { poolFor, usesBeside, usesOfEach, usesOver } from "../characters/free-casts";
import { usesAfter } from "./uses";

const KINDS =
  "always|prepared|known|my|current(?:ly)?|class|race|racial|domain|oath|circle|bonus|feat|rituals?|innate|level|lvl|and";
/** "Spells", "classSpells", "Prepared Spells", "Spellbook", "Cantrips known", "2nd-level spells". */
const LIST = new RegExp(
  String.raw`^(?:${KINDS}|\d\w\w|\d|${CLASS_NAMES})*(?:spells|spelllist|spellbook|cantrips?)(?:${KINDS}|list|atwill|spells|cantrips|\d)*$|^(?:always)?prepared$|^spellcasting$|^pactmagic$`,
);
/** The parts of a list: "1st Level", "Level 2", "Known". */
const PART =
  /^(?:\d(?:st|nd|rd|th)?(?:level|lvl|$)|(?:spell)?(?:level|lvl)\d|known$|(?:first|second|third)$)/;
/** Other words, such as "Spells from the Tome", stand over a list only if we know most of its spells. */
const MENTION = /\b(?:spells|cantrips?|spellbook|spell list|spellcasting|prepared)\b|^\W*(?:\w+ )?magic$/i;
/** Words over an item's or an enemy's spells, or over those that they may yet learn. */
const NOT_THEIRS =
  /scroll|item|choosefrom|enem(?:y|ies)|wish|future|planned|next|later|tolearn|levelup|suggest(?:ed|ions)|swapin|allavailable|invocations?reference/;
/** Words over spells that a subclass, a species or a feat gives. */
const GRANTED = /domain|oath|circle|rac(?:e|ial)|bonus|feat|innate/;
/** Four words or more, with a capital only on the first. */
const REMARK = /^\p{Lu}[^\s(]*(?: \p{Ll}+){3,}\.?$/u;

/** No class learns spells as slowly as one in so many levels. */
const LEVELS_PER_SPELL = 4;

export const LIST_KEYS = ["spells", "cantrips", "prepared", "always-prepared", "magic-pools", "magic-casts"];

/** Whether a fact is one item of a property that has many. */
export function isList({ key }: Fact): boolean {
  return LIST_KEYS.includes(key);
}

/** The key of each spell that some list among the facts has. */
export function listedSpells(facts: readonly Fact[]): Set<string> {
  return new Set(facts.filter(isList).map(spellOf).map(keyOf));
}

/** "Fly", from "Fly: at will". */
function spellOf({ items: [text = ""] }: Fact): string {
  return nameOf(text.split(":")[0]!);
}

/** The lists of spells on a character's sheet: on one line, under a heading, or in nested properties. */
export function listFacts(values: readonly Labelled[], classes: readonly ClassLevel[] = []): Fact[] {
  /** A label with no spells after it stands over the bullets that follow or, if it is a bullet, those under it. */
  let above: Labelled | undefined;
  /** So does one such as "Warlock Spells:" over the labels of its levels. */
  let opener: string[] = [];
  /** Bullets that are indented under a spell describe it. */
  let spellIndent = Infinity;
  const facts = values.flatMap((source) => {
    const isBareTitle =
      !source.label && source.form !== "heading" && source.value.length < 30 && isGroup(source.value);
    const each = isBareTitle ? { ...source, label: source.value, value: "" } : source;
    const { label, value, form, within, indent = 0 } = each;
    if (form === "item" && indent > spellIndent) return [];
    const isTitle = isGroup(label) || (form !== "yaml" && MENTION.test(label) && !namesSpell(label));
    // A link or a known spell on a line of its own is an item without its bullet.
    const isListed = form === "item" || (form === "text" && !label && (each.link || isSpellAlone(value)));
    if (!isListed || isTitle || (above?.form === "item" && indent <= (above.indent ?? -1)))
      above = label && (!value || (isTitle && (/^[(\d]/.test(value) || isTrait(each)))) ? each : undefined;
    // What follows a trait's sentences is a list only if we know its spells.
    const step = isTitle ? label : above && isTrait(above) ? `${above.label} trait` : above?.label;
    const isLevel = step !== undefined && levelIn(stepOf(step)) !== undefined;
    const path = [...within, ...(isLevel ? opener : []), ...(step ? [step] : [])];
    if (!isLevel) opener = each === above && form !== "yaml" && opensList(label) ? [label] : [];
    const steps = stepsOfList(path, form === "yaml");
    const found = steps ? spellFacts(each, steps, isTitle, values, classes) : [];
    spellIndent = found.length > 0 && form === "item" && !isTitle ? indent : Infinity;
    return found;
  });
  return values.some(({ form }) => form !== "yaml") ? withoutPartLists(facts, classes) : facts;
}

/** A line of Markdown, and not a table's row, that describes their casting. */
function isTrait({ key, value, indent }: Labelled): boolean {
  return key.endsWith("spellcasting") && indent !== undefined && /^\p{L}/u.test(value);
}

/** With uses or a level of its own, a slip such as "Despel Magic" would pass for a spell from another book. */
export function spellingDoubts(facts: readonly Fact[]): Fault[] {
  const doubts = new Map<string, Fault>();
  for (const fact of facts) {
    const { key, line } = fact;
    const name = spellOf(fact);
    const meant = /^magic-(?:pools|casts)$/.test(key) && spellMeantBy(name);
    if (meant) doubts.set(name, { message: `'${name}' is not a listed spell. Did you mean ${meant}?`, line });
  }
  return [...doubts.values()];
}

/** Whether a heading or a label is one such as "Spells" or "Cantrips known". */
export function opensList(words: string): boolean {
  return LIST.test(stepOf(words));
}

export function isNotTheirs(words: string): boolean {
  return NOT_THEIRS.test(stepOf(words));
}

/** The level of a spell that the SRD lacks, which a cast needs. */
export function levelFacts(source: Labelled, name: string, level = levelOfSpell(name) ?? NaN): Fact[] {
  return level >= 0 && !srdSpell(name) ? [factFrom(source, "magic-casts", `${name}: level ${level}`)] : [];
}

/** The headings, keys and label from the one that opens a list of the caster's spells, if any does. */
function stepsOfList(path: readonly string[], isYaml: boolean): string[] | undefined {
  let start = path.findIndex(opensList);
  if (start < 0 && !isYaml) {
    start = path.map((step) => PART.test(stepOf(step))).lastIndexOf(false);
    if (!MENTION.test(path[start] ?? "")) start++;
  }
  const steps = start < 0 ? [] : path.slice(start);
  const isOthers = steps.some(isNotTheirs);
  return steps.length === 0 || isOthers || (isYaml && (start > 1 || !isPlain(steps))) ? undefined : steps;
}

function spellFacts(
  source: Labelled,
  steps: readonly string[],
  isTitle: boolean,
  values: readonly Labelled[],
  classes: readonly ClassLevel[],
): Fact[] {
  const { label, key, value, form, link } = source;
  const isLink = !!link;
  const isRecord = form === "yaml" && key === "name";
  const beside = (keys: RegExp): string | undefined =>
    isRecord
      ? values.find((other) => other.within === source.within && keys.test(other.key))?.value
      : undefined;
  // "2 from a feat (Light, Mending)" counts them first.
  const counted = /^\d (?:from [^()\d]*|spells |cantrips )\(([^()]+)\)$/.exec(value)?.[1];
  const isCounted = !!counted && areSpells(counted) && !isNotTheirs(value);
  const written = isCounted ? counted : wordsOf(source);
  // "Fey Touched: Misty Step" names where a spell is from, and "Misty Step: 30 feet" what it does.
  const isGranted = !isTitle && !isRecord && !!label && !namesSpell(label) && areSpells(written);
  const items = (isTitle || isRecord || isGranted || !label ? written : label).split("\n").flatMap(itemsIn);
  const names = items.map((item) => nameOf(withoutRemarkAfter(link, item)));
  const isOpened = opensList(steps[0]!);
  const listedAt = levelIn(stepOf(steps.at(-1)!));
  const isHalfKnown =
    isOpened && !!listedAt && !label && names.filter(isKnownSpell).length * 2 >= names.length;
  // Under a level, a bullet's label is its spell. Elsewhere it may be a remark's.
  const isItem =
    form === "item"
      ? isLink || (names.length === 1 && (!label || !!listedAt))
      : (isLink || isHalfKnown) && names.some(isKnownSpell);
  // These labels may have a description after them, and no list.
  const isDescribed =
    key === "spellcasting" || (key === "spellbook" && form !== "yaml" && !names.some(isKnownSpell));
  const isSure = isOpened && isPlain(steps) && ((isTitle && !isDescribed) || isRecord || isItem);
  // Features are set out like spells too, beside them or under the level that gives them.
  const isMixed = /feats and|and feat/i.test(steps.join()) || (PART.test(stepOf(steps[0]!)) && !isLink);
  const isAmong = (): boolean =>
    !isMixed && (isTitle ? isOpened && isAmongLevels(source, values) : isAmongSpells(source, values));
  // A misspelt spell stays, so that it is reported.
  const isSlip = (): boolean => !!(isItem || isLink) && names.length === 1 && isSpellWithSlip(names[0]!);
  if (!isSure && !areSpells(items.join(", ")) && !isAmong() && !isSlip()) return [];
  // Away from any level, a sentence that names no spell is a remark. Taken for a spell, it would forbid all others.
  if (form !== "yaml" && !isLink && !listedAt && REMARK.test(items.join(" ")) && !names.some(isKnownSpell))
    return [];

  // One class's list says nothing of the other's spells.
  const isPart =
    !isOpened ||
    isGranted ||
    isCounted ||
    (classes.length > 1 && new RegExp(CLASS_NAMES, "i").test(steps.join()));
  const isGuess = form !== "yaml" && !(isSure && isTitle);
  const isBySpellLevel =
    isOpened ||
    highestLevel(classes) ||
    names.filter((name) => levelOfSpell(name) === Number(listedAt)).length > 1;
  const [only, other] = names.filter(couldBeSpell);
  const usesNearby =
    (only && !other && usesBeside(source, only)) ||
    (!listedAt && (isGranted || GRANTED.test(steps.map(stepOf).join())) && usesOfEach(written)) ||
    (!PART.test(stepOf(steps.at(-1)!)) && usesOver(steps.at(-1)!));
  return names.flatMap((words, at) => {
    const hasLevel = listedAt ?? /\blevel\b/i.test(items[at]!);
    const name = couldBeSpell(words) ? words : isSure && hasLevel && spellBeforeRemark(items[at]!);
    if (!name) return [];
    const level = levelOfSpell(name) ?? Number(beside(/^level$/) ?? listedAt);
    const isPrepared = /\((?:un|not )prepared\)/i.test(items[at]!) ? "false" : beside(/^(?:is)?prepared$/);
    const lists = isPart ? ["always-prepared"] : listsFor(steps, level, isPrepared);
    // "Level 3: Barkskin" is the level of a class at which it is gained.
    const isToCome = lists[0] === "always-prepared" && Number(listedAt) > (highestLevel(classes) || Infinity);
    if (Number(listedAt) > level && (isToCome || !isBySpellLevel)) return [];
    const item = items.length === 1 && !label ? written : items[at]!;
    const stated = usesAfter(item) ?? (isGranted ? usesAfter(label) : undefined);
    const uses = level !== 0 && (stated ?? usesNearby);
    const pool = uses && factFrom(source, "magic-pools", poolFor(name, uses, item));
    return [
      ...(pool ? [stated ? pool : { ...pool, isGuess: true }] : []),
      ...lists.map((list) => ({ ...factFrom(source, list, name), isGuess })),
      ...levelFacts(source, name, level),
    ];
  });
}

/** Whether the line above or below lists another level's spells, so that this one's need not be known. */
function isAmongLevels(source: Labelled, values: readonly Labelled[]): boolean {
  const [at, own] = [values.indexOf(source), Number(levelIn(stepOf(source.label)))];
  // "Not yet" and "locked" have no capital, or only one.
  if (!(own >= 0) || /^\p{Ll}|^\p{L}+ \p{Ll}+$/u.test(source.value)) return false;
  return [values[at - 1], values[at + 1]].some((each) => {
    const level = Number(levelIn(stepOf(each?.label ?? "")));
    if (each?.form !== source.form || level === own) return false;
    // A class's levels would stand over spells of other levels.
    return areSpells(each.value) && itemsIn(each.value).some((item) => levelOfSpell(nameOf(item)) === level);
  });
}

/** Words after a link to a spell are a remark, with or without a dash, unless they add to it or take it back. */
function withoutRemarkAfter(link: string | undefined, item: string): string {
  if (!link || !item.startsWith(`${link} `) || !namesSpell(link) || namesSpell(item)) return item;
  return /\b(?:and|or|not?|next|later)\b/i.test(item.slice(link.length)) ? item : link;
}

/** An item may run on from its spell into a link's words or a figure, which a longer name or a sentence does not. */
function spellBeforeRemark(item: string): string | undefined {
  const name = openingSpell(item);
  return name && /^ \P{Ll}/u.test(item.slice(name.length)) ? nameOf(name) : undefined;
}

/** A list with no 1st-level spell, or too few for their level, is only some of theirs. It must not forbid the rest. */
function withoutPartLists(facts: Fact[], classes: readonly ClassLevel[]): Fact[] {
  const isLimit = ({ key }: Fact): boolean => key === "spells" || key === "prepared";
  const limits = facts.filter(isLimit);
  const levels = limits.map(({ items: [name = ""] }) => levelOfSpell(name) ?? 1);
  const isTooFew =
    levels.length * LEVELS_PER_SPELL <= highestLevel(classes) && limits.every(({ isGuess }) => isGuess);
  return levels.includes(1) && !isTooFew
    ? facts
    : facts.map((fact) => (isLimit(fact) ? { ...fact, key: "always-prepared", isGuess: true } : fact));
}

function highestLevel(classes: readonly ClassLevel[]): number {
  return Math.max(0, ...classes.map((each) => (castingOf(each) ? (each.level ?? 0) : 0)));
}

/** A heading or label as a key, without a remark such as "(4 slots)". */
function stepOf(text: string): string {
  return keyOf(text.replace(/\(.*/, ""));
}

function isGroup(text: string): boolean {
  return opensList(text) || PART.test(stepOf(text));
}

function isPlain(steps: readonly string[]): boolean {
  return steps.every((step) => isGroup(step) || isKnownClass(stepOf(step)));
}

function levelIn(step: string): string | undefined {
  return step.includes("cantrip") && !step.includes("spells")
    ? "0"
    : /^(?:spell)?(?:level|lvl)?(\d)/.exec(step)?.[1];
}

function listsFor(steps: readonly string[], level: number, isPrepared?: string): string[] {
  // A heading such as Feather Fall names a spell, and no feat.
  const keys = steps.filter((step) => !namesSpell(step)).map(stepOf);
  if (level === 0 && keys.some((key) => levelIn(key) === "0")) return ["cantrips"];
  if (GRANTED.test(keys.join()) || /always/i.test(steps.join())) return ["always-prepared"];
  if (isPrepared)
    return level === 0 ? ["cantrips"] : isPrepared === "true" ? ["spells", "prepared"] : ["spells"];
  const kind = keys.filter((key) => /prepared|known|book/.test(key)).at(-1) ?? "";
  return [/prepared/.test(kind) && !/unprepared|notprepared|known/.test(kind) ? "prepared" : "spells"];
}
