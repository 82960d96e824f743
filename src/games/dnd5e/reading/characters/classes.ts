import {
  factFrom,
  isProperty,
  keyOf,
  partedAt,
  type Fact,
  type Labelled,
} from "../../../../core/engine/reading";
import { capitalised } from "../../../../core/text/words";
import { isKnownClass, parseClasses, totalLevel, type ClassLevel } from "../../caster/classes";
import { isOwn, LEVEL_KEY, STORY } from "../labels";
import { classesInEnglish } from "../languages/languages";
import { CLASS_NAMES } from "../lists/spell-names";

export const CLASS_KEY =
  /^(?:dnd|char(?:acter)?|pc|(?:race|species|level)(?:and)?)?class(?:es)?(?:(?:and|or)?(?:levels?|lvl|name|subclass|archetype|race))*$/;

/** "Class 2", "Multiclass", "Secondary class". */
const OTHER_CLASS_KEY = /^(?:(?:multi|second(?:ary)?|third)class|(?:dnd|char(?:acter)?|pc)?class[1-4])$/;

const CLASS_LEVEL = new RegExp(`(?:${CLASS_NAMES})level$`);

/** "Cleric 3", or the total and then its parts: "5 (Cleric 3 / Bard 2)". */
const CLASSES_AS_LEVEL = /^(?:(\d+) \()?(\p{L}.{1,60}\d)\)?$/u;

const RUN_IN = /(?:^|,? )(Name|Race|Species|Class|Subclass|Level|Background|Alignment): /;
/** Under any other label, such a line may tell of a mentor or a sidekick. */
const OPENS_RUN_IN = /^(?:name|race|species|statblock|stats|summary|character)$/;

/** Parts "Race: Elf Class: Bard 3", as it is when pasted from a chat, in a note that has no other label for a class. */
export function withClassApart(values: readonly Labelled[]): readonly Labelled[] {
  if (values.some(({ key }) => CLASS_KEY.test(key))) return values;
  return values.flatMap((each) => {
    const parts = each.form === "text" && OPENS_RUN_IN.test(each.key) ? partedAt(RUN_IN, each) : [];
    const keys = parts.map(({ key }) => key);
    const isOnePerson = keys.includes("class") && new Set(keys).size === keys.length;
    return isOnePerson ? parts.map((part) => ({ ...part, isGuess: true })) : each;
  });
}

/** Values with each labelled class in English. */
export function withClassesInEnglish(values: readonly Labelled[]): readonly Labelled[] {
  return values.map((each) => {
    const isClass = [CLASS_KEY, OTHER_CLASS_KEY, LEVEL_KEY].some((keys) => keys.test(each.key));
    const value = isClass ? classesInEnglish(each.value) : each.value;
    return value === each.value ? each : { ...each, value, isGuess: true };
  });
}

/** One label may name several classes, and another give their levels. */
export function withClassLevels(values: readonly Labelled[]): readonly Labelled[] {
  const [first, ...others] = values.filter((each) => CLASS_KEY.test(each.key) && isOwn(each));
  const names =
    first && others[0] && !/[\d(]/.test(first.value) ? parseClasses(first.value).map(({ name }) => name) : [];
  if (names.length < 2 || !names.every(isKnownClass)) return values;
  const isFuller = ({ value }: Labelled): boolean =>
    parseClasses(value)
      .flatMap(({ name, level }) => (level ? name : []))
      .sort()
      .join() === [...names].sort().join();
  const value = others.find(isFuller)?.value;
  const level = ownLevel(values)?.value;
  // Levels that come to another total may be a plan, or out of date.
  if (!value || (level && Number(level) !== totalLevel(parseClasses(value)))) return values;
  return values.map((each) => (each === first ? { ...each, value, isGuess: true } : each));
}

/** The classes, as in "Cleric 3 / Wizard 2", from a line or from a list of maps. */
export function classFact(values: readonly Labelled[]): Fact | undefined {
  const nested = values.filter(
    ({ form, within }) => form === "yaml" && CLASS_KEY.test(keyOf(within.at(-1) ?? "")),
  );
  const beside = ({ within }: Labelled, keys: RegExp): string =>
    nested.find((each) => each.within === within && keys.test(each.key))?.value ?? "";
  const listed = nested.flatMap((each) => {
    if (/^(?:name|title|class(?:name)?)$/.test(each.key)) {
      const subclass = beside(each, /^(?:subclass|archetype)/).replace(/[^\p{L} ]/gu, "");
      return `${each.value}${subclass && ` (${subclass})`} ${beside(each, /^(?:levels?|lvl)$/)}`.trim();
    }
    return isKnownClass(each.key)
      ? `${each.label} ${/^\d+$/.test(each.value) ? each.value : beside(each, /^level$/)}`
      : [];
  });
  if (nested[0] && listed.length > 0) return factFrom(nested[0], "class", listed.join(" / "));

  const stated = values.find(
    (each) =>
      CLASS_KEY.test(each.key) &&
      isOwn(each) &&
      each.value.length < 100 &&
      (!each.isGuess || namesAClass(each.value)) &&
      parseClasses(each.value).length > 0,
  );
  if (!stated)
    return (
      describedClass(values) ??
      levelledClasses(values) ??
      otherClasses(values) ??
      taggedClasses(values) ??
      classesAsLabels(values)
    );
  const isStated = ({ name }: ClassLevel): boolean => stated.value.toLowerCase().includes(name);
  const others = otherClasses(values)?.items.filter((each) => !parseClasses(each).some(isStated)) ?? [];
  const items = [...withLevelsInTurn(stated, values).split("\n"), ...classesBelow(stated, values), ...others];
  // Under "Race / Class", the part that is no class is the species.
  const parts = /race|species/.test(stated.key) ? stated.value.split(/ ?[/|] ?/).filter(namesAClass) : [];
  return factFrom(stated, "class", ...(parts.length > 0 ? parts : items).map(tidied));
}

/** The classes that have a label each, with the level from the label that matches. */
export function otherClasses(values: readonly Labelled[]): Fact | undefined {
  const found = values.filter(isOtherClass);
  const withLevel = ({ key, value }: Labelled): string => {
    const keys = [`${key}level`, key.replace("class", "level")];
    const level = values.find((each) => keys.includes(each.key) && /^\d\d?$/.test(each.value));
    return level && !/\d/.test(value) ? `${value} ${level.value}` : value;
  };
  return found[0] && factFrom(found[0], "class", ...found.map(withLevel));
}

export function isOtherClass(each: Labelled): boolean {
  return (
    OTHER_CLASS_KEY.test(each.key) &&
    isOwn(each) &&
    namesAClass(each.value) &&
    // "Bard at level 6" is a plan.
    /^\p{L}+(?: \(\D+\))?(?: \d\d?)?$/u.test(each.value) &&
    !each.within.some((heading) => STORY.test(heading))
  );
}

/** "Fighter/Wizard", with "1/4" after it or as its level. */
function withLevelsInTurn({ value }: Labelled, values: readonly Labelled[]): string {
  const level = ownLevel(values)?.value;
  const [, names = "", levels = ""] =
    /^(\D+?) \(?(\d\d?(?: ?\/ ?\d\d?)+)\)?$/.exec(/\d/.test(value) ? value : `${value} ${level}`) ?? [];
  const [classes, figures] = [names.split("/"), levels.split("/")];
  if (classes.length < 2 || classes.length !== figures.length) return value;
  return classes.map((name, at) => `${name.trim()} ${figures[at]!.trim()}`).join(" / ");
}

/** Each further class may have a bullet of its own, or the same label again, with its level. */
function classesBelow(first: Labelled, values: readonly Labelled[]): string[] {
  const classes: string[] = [];
  for (const each of values.slice(values.indexOf(first) + 1)) {
    const areItems = first.form === "item" && each.form === "item";
    if (areItems && (each.indent ?? 0) > (first.indent ?? 0)) continue;
    const isAgain = each.key === first.key && isFurtherClass(each, [first.value, ...classes]);
    const isClass = (isAgain || (areItems && !each.label)) && each.value.length < 40;
    if (!isClass || !parseClasses(each.value).some(({ name, level }) => isKnownClass(name) && level)) break;
    classes.push(each.value);
  }
  return classes;
}

/** Only a class and its level, where that class is new. Any other words may tell of a plan. */
function isFurtherClass({ value, struck }: Labelled, earlier: readonly string[]): boolean {
  const name = /^(\p{L}+) \d\d?$/u.exec(value)?.[1];
  return !!name && !struck && !keyOf(earlier.join()).includes(keyOf(name));
}

/** Under an empty label, a bullet may name the class and go on to describe it. */
function describedClass(values: readonly Labelled[]): Fact | undefined {
  const at = values.findIndex((each) => CLASS_KEY.test(each.key) && !each.value && isOwn(each));
  const item = at < 0 ? undefined : values[at + 1];
  return item?.form === "item" && namesAClass(item.label) ? factFrom(item, "class", item.label) : undefined;
}

/** A level may name its class, in its label or its value: "Cleric level: 3", "Level: 5 (Cleric 3 / Bard 2)". */
function levelledClasses(values: readonly Labelled[]): Fact | undefined {
  const found = values.filter(
    (each) => CLASS_LEVEL.test(each.key) && /^\d\d?$/.test(each.value) && isOwn(each),
  );
  if (found[0]) return factFrom(found[0], "class", ...found.map(({ label, value }) => `${label} ${value}`));
  const level = ownLevel(values);
  const [, total, classes = ""] = CLASSES_AS_LEVEL.exec(level?.value ?? "") ?? [];
  const sum = totalLevel(parseClasses(classes));
  const isWhole = namesAClass(classes) && sum === Number(total ?? sum);
  return level && isWhole ? factFrom(level, "class", classes) : undefined;
}

/** "Rogue: 3" may count a party's rogues, but not beside one person's species. */
function classesAsLabels(values: readonly Labelled[]): Fact | undefined {
  const found = values.filter(
    (each) => isKnownClass(each.key) && /^[1-9]\d?$/.test(each.value) && isOwn(each),
  );
  const [first] = found;
  const isPerson = values.some(
    ({ key, within }) => /^(?:race|species)$/.test(key) && within.join() === first?.within.join(),
  );
  if (!first || !isPerson) return undefined;
  return {
    ...factFrom(first, "class", ...found.map(({ label, value }) => `${label} ${value}`)),
    isGuess: true,
  };
}

/** Nested tags, such as "pc/class/warlock" and "pc/level/3". */
function taggedClasses(values: readonly Labelled[]): Fact | undefined {
  const tags = values.find((each) => isProperty(each) && /^tags?$/.test(each.key));
  const under = (kind: string): string[] =>
    (tags?.value.split(/[\s,]+/) ?? []).flatMap((tag) => {
      const steps = tag.toLowerCase().replace("#", "").split("/");
      return steps.at(-2) === kind && !steps.includes("spell") ? steps.at(-1)! : [];
    });
  const [names, [level]] = [under("class").filter(isKnownClass), under("level")];
  if (!tags || names.length === 0) return undefined;
  const text = names.map(capitalised).join(" / ") + (level && names.length === 1 ? ` ${level}` : "");
  return { ...factFrom(tags, "class", text), isGuess: true };
}

function ownLevel(values: readonly Labelled[]): Labelled | undefined {
  return values.find((each) => LEVEL_KEY.test(each.key) && isOwn(each));
}

export function knownClassesIn(text: string): string[] {
  return parseClasses(text).flatMap(({ name }) => (isKnownClass(name) ? name : []));
}

export function namesAClass(text: string): boolean {
  return knownClassesIn(text).length > 0;
}

/** In "Cleric, Light Domain, Level 1", a comma begins no other class. In "Bard 2 (6 in all)", the 6 is no level. */
export function tidied(text: string): string {
  return text
    .replace(/\([^()\d]*\)/g, (remark) => remark.replace(/[,/|] ?/g, " "))
    .replace(/(\d) \([^()]*\d[^()]*\)$/, "$1")
    .replace(/ ?[,/|] ?([^,/|]*)/g, (whole, part: string) =>
      namesAClass(part) ||
      /^(?!l(?:evel|vl?)\b)\p{L}.*\d|^\d+ (?!l(?:evel|vl?))\p{L}/iu.test(part) ||
      whole.includes(")")
        ? whole
        : /\d/.test(part)
          ? ` ${part}`
          : ` (${part})`,
    );
}
