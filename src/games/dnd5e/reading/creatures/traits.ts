import { textOf, type Labelled } from "../../../../core/engine/reading";
import { NOT_GRANTED } from "../labels";
import { withNestedListsLabelled } from "./nested-lists";
import { mended } from "../slips";
import { spellActions } from "./spell-actions";
import { areSpells, CLASS_NAMES, couldBeSpell, itemsIn, nameOf, namesSpell } from "../lists/spell-names";
import { GROUP, withListsJoined } from "./trait-lists";
import { hasOtherLimit, usesIn } from "../lists/uses";

/** A trait or an action that casts. */
export interface Trait {
  source: Labelled;
  /** Its name and its sentences, without its lists. */
  text: string;
  groups: Group[];
  /** Whether a hag has it only among her coven. */
  isCoven?: boolean;
  /** Whether only its name says that it is a spell. */
  isGuess?: boolean;
}

/** Spells that are paid for alike. The label says how: "1st level (4 slots)", "2/day each". */
export interface Group {
  label: string;
  items: string[];
  source: Labelled;
  /** Whether they are named in the trait's own sentence, and so share its uses. */
  isShared?: boolean;
}

/** A label in bold or italics may have a full stop after it, or nothing. */
const NO_COLON = /(^at will|^\d\/day(?: each)?|\((?:at will|\d slots?)\))\.? (?!each|total)(?=\p{L})/gimu;
const OPENS_A_TRAIT =
  /^(?:\d\. )?(?:\w+ ){0,2}spell ?casting\b|(?:level|is an?) spell ?caster\b|casting ability|innately cast/i;
/** "Bard spells known:", between a trait's sentences and its lists. */
const OVER_LISTS = new RegExp(`^(?:(?:${CLASS_NAMES}|known|prepared) )?spells(?: known| prepared)?: $`, "i");
/** An action may cast without naming an ability, if it says how often: "Moonlight (1/Day). It casts Moonbeam." */
const CASTS = /^[^.:]{1,40}(?:(\([^()]*\))[.:]|[.:](?=[^.]* at will)) [^.]{0,90}\bcasts? /i;
/** "Divine Aid (3/Day). The priest…", where nothing marks the name. */
const BARE_NAME = /^(?:\p{Lu}\S* ?){1,4}(?:\([^()]*\))?\. /u;
/** Where the next trait or action that may cast begins, in a stat block that has lost its line breaks. */
const NEXT_NAME =
  /(?:(\.)| (?:Bonus )?(?:A|Rea)ctions) (?=(?:\p{Lu}\S*\w ){0,4}(?:Spellcasting(?: \([^()]*\))?|\((?:\d\/|Recharge)[^()]*\))\. )/gu;
/** The spells that a sentence names, up to the words that say how they are cast. */
const NAMED =
  /following spells[^:]*: (.+)|\bcasts? (?![^.]*following spells)(?:the )?(?:spell )?(.+?)(?: spells?\b| \(spell|,? (?:using|requiring|without(?! trace)|with (?:no|this)|in response|at will|\d\/\w+|once|twice|innately|as an?|targeting|on (?:itself|a|one|her|him|them|the)\w*)\b|\.|$)/i;
/** "It can replace one Fireball with Hold Monster or Wall of Fire." */
const INSTEAD = /\bcan replace one [^.]+? with ([^.]+)/;
/** Where a sentence goes on from a spell's name to what it is cast on or from. */
const ONTO = / (?:on|at|from|within) .*/;
/** One part of "casts light at will, and fly and web 1/day": some spells, and how often. */
const CLAUSE =
  /(?:\bcasts? |,? and |, )((?:(?!\bcasts? )[^.:])+?) (at will|as a cantrip|\d\/(?:day|(?:short |long )?rest))/gi;
/** The level at which a sentence casts a spell. A list has it in brackets. */
const AT_LEVEL = / (?:at|as an?) (\d\w\w[- ]level|level \d)(?: spell)?/gi;
const LEVEL_BY_THE_DAY = /^((?:level \d|\d\w\w)[^(]*)\((\d)\/(?:day|long rest)\)$/i;

/** The traits and actions that cast spells, in the wording of 2014 or of 2024. */
export function traitsIn(values: readonly Labelled[]): Trait[] {
  const traits: Trait[] = [];
  let open: Trait | undefined;
  const sources = withListsJoined(withNestedListsLabelled(values)).flatMap(actionsIn);
  for (const [index, source] of sources.entries()) {
    // Fantasy Statblocks keeps the whole trait as a list called `spells`.
    const isWhole = source.form === "yaml" && /^spells$/i.test(source.within[0] ?? source.key);
    const hasOwnLabels =
      source.form === "yaml" && source.value.search(GROUP) === 0 && !OPENS_A_TRAIT.test(source.label);
    const text = (isWhole && source.key === "spells") || hasOwnLabels ? source.value : textOf(source);
    const [opening = "", ...parts] = partsOf(text, !!open);
    const isList = parts.length > 0 && (isWhole || (!opening.trim() && standsAlone(parts[0]!, parts[1]!)));
    const isNew = !!opening.trim() && beginsAnother(source, text, open);
    const opens =
      OPENS_A_TRAIT.test(opening) ||
      (!open && /\bDC\b/.test(opening) && (isWhole || leadsToList(source, sources[index + 1]))) ||
      castsByName(opening);
    if (opens ? isNew || !open || open.groups.length > 0 : isList && !open)
      traits.push((open = { source, text: "", groups: [], isCoven: /^(?:shared|coven)/i.test(opening) }));
    else if (isNew) open = undefined;
    if (!open) continue;
    if (open.groups.length === 0) open.text += ` ${opening.replaceAll("\n", " ")}`;
    for (let at = 0; at < parts.length; at += 2) {
      const [list = "", ...below] = parts[at + 1]!.trim().split("\n");
      const items = itemsIn(list).filter((item) => couldBeSpell(nameOf(item)));
      if (items.length > 0 || /\(\d/.test(parts[at]!)) open.groups.push({ label: parts[at]!, items, source });
      open.text += ` ${below.join(" ")}`;
    }
  }
  const casting = withFootnotesJoined(traits)
    // A word that a line's end broke is whole only now.
    .map((trait) => ({ ...trait, text: mended(trait.text), groups: withDailySlots(trait) }))
    .filter(isTheCreatures)
    .map(withNamedSpells)
    .filter(
      ({ text, groups }) =>
        groups.length > 0 ||
        (/^ (?:innate )?spellcasting|casting ability is/i.test(text) && /\bDC \d/.test(text)),
    );
  return [...casting, ...spellActions(values, casting)];
}

/** As a pool states them, or nothing for spells that take slots. A sentence that gives no count casts at will. */
export function usesOf({ label, isShared }: Group): string | undefined {
  return usesIn(label) ?? (isShared ? "at will" : undefined);
}

/** "1st level (4/day)" over several spells counts slots, and so do the levels beside it. Innate spells have none. */
function withDailySlots({ text, groups }: Trait): Group[] {
  const areSlots = groups.some(
    ({ label, items }) => items.length > 1 && Number(LEVEL_BY_THE_DAY.exec(label)?.[2]) > 1,
  );
  if (!areSlots || /innate/i.test(text)) return groups;
  return groups.map((group) => ({ ...group, label: group.label.replace(LEVEL_BY_THE_DAY, "$1($2 slots)") }));
}

/** A trait may have any name, if it speaks of spells and a list of them comes next. */
function leadsToList(source: Labelled, next?: Labelled): boolean {
  const [, label, list = ""] = partsOf(`${source.value}\n${next ? textOf(next) : ""}`, false);
  return (
    !!label && standsAlone(label, list) && /spell|cast/i.test(`${source.within.at(-1)} ${textOf(source)}`)
  );
}

function castsByName(text: string): boolean {
  const [words, limit] = CASTS.exec(text) ?? [];
  const saysHowOften = !limit || /^\(\d\/|at will/i.test(limit) || !!usesIn(limit) || hasOtherLimit(limit);
  return !!words && saysHowOften && !NOT_GRANTED.test(words) && namedIn(text).some(namesSpell);
}

function actionsIn(each: Labelled): Labelled[] {
  return each.value
    .replace(NEXT_NAME, "$1\0")
    .split("\0")
    .map((value, index) => ({ ...each, value, ...(index > 0 && { label: "", key: "" }) }));
}

/** The opening words, then each label and its list. Within a trait, spells that we know may have any label with a count. */
function partsOf(text: string, isInTrait: boolean): string[] {
  const parts = text.replace(NO_COLON, "$1: ").split(GROUP);
  const [, label = "", list = ""] = /^([^:]{1,70}): (.+)/.exec(text) ?? [];
  const isCounted = !!usesIn(label) || /slots?\)/i.test(label);
  const isOtherList =
    isInTrait && parts.length === 1 && isCounted && areSpells(list) && !/\bcasts?\b/i.test(list);
  if (isOtherList) return ["", label, list];
  // "Blur: 1/day".
  return isInTrait && list.length < 20 && usesIn(list) && namesSpell(label) ? ["", list, label] : parts;
}

/** Whether a list needs no trait above it to be taken for spells that are cast. */
function standsAlone(label: string, list: string): boolean {
  return /slot|will|day/i.test(label) && itemsIn(list).some(namesSpell);
}

/** A sentence under the lists may give their ability and DC. */
function withFootnotesJoined(traits: readonly Trait[]): Trait[] {
  return traits.filter(({ source, text, groups }, index) => {
    const above = traits[index - 1];
    if (!above || groups.length > 0 || source.label || beginsAnother(source, source.value, above))
      return true;
    above.text += text;
    return false;
  });
}

/** A variant is not the creature as it stands. A character's class feature speaks to its reader, and lists nothing. */
function isTheCreatures({ text, groups }: Trait): boolean {
  const listsSpells = groups.some(({ items }) => items.some(namesSpell));
  return !/^ variant/i.test(text) && (listsSpells || !/\byour?\b/i.test(text));
}

/** Whether a line has a name of its own. Under a heading called Spellcasting, labels such as "Save DC" belong to it. */
function beginsAnother({ form, label, isGuess, within }: Labelled, text: string, open?: Trait): boolean {
  // A trait's lists may have a heading or a label of their own.
  if (open && OVER_LISTS.test(text)) return false;
  if (form === "heading") return open?.groups.length !== 0 || !/^spell(?:s| list)$/i.test(text);
  if (form === "yaml")
    return !/^spells$/i.test(within[0] ?? "") || !/^spells$/i.test(open?.source.within[0] ?? "");
  if (label && open?.source.form === "heading" && within.at(-1) === open.source.value) return false;
  const isMidSentence = open?.groups.length === 0 && /[a-z,]$/.test(open.text);
  return (!!label && !isGuess) || (BARE_NAME.test(text) && !isMidSentence);
}

/** Adds the spells that the trait's own sentences name. */
function withNamedSpells(trait: Trait): Trait {
  const { source, text, groups } = trait;
  // An export lists the spells of "Ward (3/Day)" under "3/day", or under "At will".
  const isChoice = namedIn(text).filter(namesSpell).length > 1 && / or /.test(text);
  const listedAs = groups.length === 1 && !/each/i.test(groups[0]!.label) && usesIn(groups[0]!.label);
  if (usesIn(source.label) && (listedAs === "at will" || (listedAs === usesIn(source.label) && isChoice)))
    return { ...trait, groups: [{ ...groups[0]!, label: source.label, isShared: true }] };
  if (groups.length > 0) {
    const items = spellsIn(/\bcasts? ([^.:]+?) at will/i.exec(text)?.[1] ?? "").filter(namesSpell);
    return items.length > 0 ? { ...trait, groups: [...groups, { label: "At will", items, source }] } : trait;
  }
  const label = source.label || BARE_NAME.exec(source.value)?.[0].slice(0, -2);
  const items = namedIn(text);
  // A species' trait tells what is gained at each level, which they may not have reached.
  if (!label || items.length === 0 || /\bat \d+\w\w level,/i.test(text)) return trait;
  const clauses = clausesIn(trait);
  if (clauses.length > 1) return { ...trait, groups: clauses };
  if (/long rest before .*cast that spell again/i.test(text))
    return { ...trait, groups: [{ label: "1/day each", items, source }] };
  const uses = /\d\/(?:day|(?:short|long) rest)/i.exec(text)?.[0];
  // Whoever prepares spells, or has a caster's level, pays with slots.
  if (
    !uses &&
    /spells prepared|level spell ?caster/i.test(text) &&
    !/at will|innate/i.test(text) &&
    !usesIn(label)
  )
    return { ...trait, groups: [{ label: "", items, source }] };
  // Spells share their uses only if the trait counts them in its name, or offers a choice with "or".
  if (uses && !label.includes("(") && items.length > 1 && !/ or /.test(text))
    return { ...trait, groups: [{ label: uses, items, source }] };
  const group = {
    label: label.includes("(") || !uses ? label : `${label} (${uses})`,
    items,
    source,
    isShared: true,
  };
  return { ...trait, groups: [group] };
}

function clausesIn({ source, text }: Trait): Group[] {
  return [...text.matchAll(CLAUSE)].flatMap(([, words = "", uses = ""]) => {
    const items = spellsIn(words).filter(namesSpell);
    return items.length > 0 ? { label: usesIn(uses) ? uses : "At will", items, source } : [];
  });
}

/** The spells that a sentence says are cast. */
export function namedIn(text: string): string[] {
  const named = NAMED.exec(text.replace(AT_LEVEL, " ($1)"))?.slice(1).find(Boolean);
  return named ? [...spellsIn(named), ...spellsIn(INSTEAD.exec(text)?.[1] ?? "").filter(namesSpell)] : [];
}

/** "Bless, Light, or Sanctuary". */
function spellsIn(words: string): string[] {
  return itemsIn(words.replace(/,? or |(\)) and /g, "$1, "))
    .flatMap((item) => (namesSpell(item) ? item : item.split(" and ")))
    .map((item) => [item, item.replace(ONTO, "")].find(namesSpell) ?? item)
    .filter((item) => couldBeSpell(nameOf(item)));
}
