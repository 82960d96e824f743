import {
  factFor,
  factFrom,
  isProperty,
  keyOf,
  textOf,
  type Fact,
  type Labelled,
} from "../../../../core/engine/reading";
import { castingOf, type ClassLevel } from "../../caster/classes";
import { BELONGINGS, STORY } from "../labels";
import { isList, isNotTheirs, levelFacts, listedSpells } from "../lists/spell-lists";
import {
  isKnownSpell,
  itemsIn,
  levelOfSpell,
  nameOf,
  NAMESAKES,
  namesSpell,
  spellsIfMost,
} from "../lists/spell-names";
import { poolFor, usesOfEach } from "./free-casts";
import { usesAfter } from "../lists/uses";

/** Fewer known spells than this, side by side, may be a shield and a light in their pack. */
const SHORTEST_RUN = 3;

/** How many lines may part a stray spell from a list: a label, with a blank line on each side. */
const NEAR_A_LIST = 4;

/** How many values on either side of a bullet count as its neighbours. */
const NEAR_A_BULLET = 8;

/** A label such as "Ring of Spell Storing". */
const ITEM = /\bof\b|\b(?:ring|wand|staff|rod|stor(?:ed|ing))\b/i;

/** A label about a level or casting, or about what gives spells. Under any other, they may be potions or plans. */
const OVER_SPELLS = /\d|spell|cast|ritual|legacy|lineage|heritage/i;

/** Headings or properties over what a species, a feat or a class gives. */
const FEATURES = /\b(?:feats?|traits|features)\b/i;

/** A heading or a label over what they attack with. */
const ATTACKS = /^\W*(?:weapons? (?:&|and) )?(?:attacks?|actions)(?: (?:&|and) \w+)?\W*$/i;

/** The spell that each of a warlock's invocations casts at will. */
const INVOCATIONS: Readonly<Record<string, string>> = {
  armorofshadows: "Mage Armor",
  ascendantstep: "Levitate",
  beastspeech: "Speak with Animals",
  eldritchsight: "Detect Magic",
  fiendishvigor: "False Life",
  maskofmanyfaces: "Disguise Self",
  masterofmyriadforms: "Alter Self",
  mistyvisions: "Silent Image",
  otherworldlyleap: "Jump",
  visionsofdistantrealms: "Arcane Eye",
  whispersofthegrave: "Speak with Dead",
};

/** What a character can cast that no list of spells names. It forbids nothing. */
export function looseFacts(
  values: readonly Labelled[],
  facts: readonly Fact[],
  classes: readonly ClassLevel[],
): Fact[] {
  // Beside a list of their own, other spells may be a wand's, or those of a book that they have not prepared.
  const hasList = factFor(facts, "spells", "prepared", "cantrips", "always-prepared");
  const runs = hasList || !classes.some(castingOf) ? [] : spellRuns(values.filter(isTheirs));
  return [
    ...runs.flatMap(({ name, source }) => guessedSpell(source, name)),
    ...(classes.some(({ name }) => name === "warlock") ? invocationFacts(values.filter(isTheirs)) : []),
  ];
}

/**
 * Spells that no list has. Among their features, one may stand alone as a link or be labelled as a spell. Anywhere, one
 * that is not too high for them may head its description, if it is no lone word such as "Fear".
 */
export function grantedFacts(values: readonly Labelled[], facts: readonly Fact[], level: number): Fact[] {
  const listed = listedSpells(facts);
  // Beside a list that limits them, a description may be of a spell that they have not prepared.
  const isLimited =
    !!factFor(facts, "spells", "prepared") ||
    values.some((each) => isProperty(each) && /^(?:spells|prepared)$/.test(each.key));
  /** A label such as "Features:" heads the bullets that follow. */
  let above = "";
  return values.flatMap((source, at) => {
    const { key, label, value, form, link } = source;
    if (form !== "item") above = value ? "" : label;
    const within = [...source.within, above];
    // "Level 9" is when a feature is gained, which they may not have reached.
    const usesOfAll = /\d/.test(label) ? undefined : usesOfEach(value);
    const isMarked = usesOfAll ?? (label ? /^(?:spell|cantrip)s?$/.test(key) : link);
    const isDescribed =
      !isLimited &&
      form !== "yaml" &&
      (link || nameOf(label).includes(" ") || isBesideSpells(values, at)) &&
      Number(levelOfSpell(nameOf(label))) * 2 <= level + 1 &&
      !within.some((each) => STORY.test(each) || /\b(?:effects|conditions|buffs|personality)\b/i.test(each));
    const isGranted = isDescribed || (isMarked && within.some((each) => FEATURES.test(each)));
    if (!isGranted || !isTheirs({ ...source, within })) return [];
    const items = isDescribed
      ? [label]
      : value
          .split("\n")
          .flatMap(itemsIn)
          .filter((item) => !/^(?:each )?\d\//.test(item));
    if (!items.every(namesSpell)) return [];
    return items.flatMap((item) => {
      const [name, uses] = [nameOf(item), usesAfter(item) ?? usesOfAll];
      if (listed.has(keyOf(name)) || NAMESAKES.test(keyOf(name))) return [];
      return [
        ...(uses && levelOfSpell(name) !== 0
          ? [factFrom(source, "magic-pools", poolFor(name, uses, item))]
          : []),
        ...guessedSpell(source, name),
      ];
    });
  });
}

/** Whether other bullets nearby are headed by spells, under the same heading. */
function isBesideSpells(values: readonly Labelled[], at: number): boolean {
  const { form, label, within } = values[at]!;
  if (form !== "item" || !namesSpell(label)) return false;
  const spells = values
    .slice(Math.max(0, at - NEAR_A_BULLET), at + NEAR_A_BULLET + 1)
    .filter((each) => each.form === form && each.within.at(-1) === within.at(-1) && namesSpell(each.label));
  return spells.length >= SHORTEST_RUN;
}

/** Known cantrips that only their attacks name, each with its bonus or its damage: "Sacred Flame +7 (2d8 radiant)". */
export function attackFacts(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const listed = listedSpells(facts);
  const lines = new Set(values.flatMap(({ label, line }) => (ATTACKS.test(label) ? line : [])));
  return values.flatMap((source) => {
    const { label, value, within, line, aside = "" } = source;
    if (!(lines.has(line) || ATTACKS.test(within.at(-1) ?? "")) || !isTheirs(source)) return [];
    const attacks = ATTACKS.test(label) ? value.split(/ \| |[,;] /) : [`${textOf(source)}: ${aside}`];
    return attacks.flatMap((attack) => {
      const name = nameOf(attack.split(":")[0]!);
      const isNew = levelOfSpell(name) === 0 && !listed.has(keyOf(name));
      // Among attacks, Light is a property of a weapon.
      return isNew && /\dd\d|[+]\d/.test(attack) && name !== "Light" ? guessedSpell(source, name) : [];
    });
  });
}

/** Known spells that stand among a character's lists, in no list's wording: "4rth: Blight", "All of these plus Sleep". */
export function strayLines(
  values: readonly Labelled[],
  lists: readonly Fact[],
): { names: string[]; source: Labelled }[] {
  const bodyStart = Math.max(0, ...values.filter(isProperty).map(({ line }) => line)) + 1;
  const lines = lists.flatMap(({ key, line = 0 }) =>
    key.startsWith("magic") || line < bodyStart ? [] : line,
  );
  return values.flatMap((source) => {
    const { label, value, line, form } = source;
    // After a spell's name stands its description.
    const isListed = label
      ? (OVER_SPELLS.test(label) || spellsOn(source).length >= SHORTEST_RUN) && !namesSpell(label)
      : form === "item" || source.link;
    if (form === "yaml" || !isListed) return [];
    if (!lines.some((at) => Math.abs(at - line) <= NEAR_A_LIST) || !isTheirs(source)) return [];
    const names = itemsIn(value.replace(/: | plus | from (?=\p{Lu})/gu, ", "))
      .map(nameOf)
      .filter(isKnownSpell);
    // "Level 9: Commune, Scrying" is gained at a level that they may not have reached.
    const isToCome = names.some((name) => Number(/\d+/.exec(label)?.[0]) > levelOfSpell(name)!);
    return isToCome ? [] : { names, source };
  });
}

/** The spells of each stray line that has several. One alone may be a mention, and is only reported. */
export function strayFacts(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const listed = listedSpells(facts);
  return strayLines(values, facts.filter(isList)).flatMap(({ names, source }) => {
    const lost = names.filter((name) => !listed.has(keyOf(name)));
    const { label } = source;
    return lost.length < SHORTEST_RUN || ITEM.test(label) || (label && !OVER_SPELLS.test(label))
      ? []
      : lost.flatMap((name) => guessedSpell(source, name));
  });
}

function guessedSpell(source: Labelled, name: string): Fact[] {
  return [{ ...factFrom(source, "always-prepared", name), isGuess: true }, ...levelFacts(source, name)];
}

/** Not an item's, a plan's, or beside an empty box. */
export function isTheirs({ within, label, isTicked }: Labelled): boolean {
  return (
    isTicked !== false && ![...within, label].some((words) => isNotTheirs(words) || BELONGINGS.test(words))
  );
}

/** Spells that stand together, whatever the words above them. */
function spellRuns(values: readonly Labelled[]): { name: string; source: Labelled }[] {
  const runs: { name: string; source: Labelled }[][] = [[]];
  for (const source of values) {
    const names = spellsOn(source);
    // Neither a spell from another book nor an indented description ends a list.
    const isBreak =
      (source.form !== "item" && !source.indent) || source.line > (runs.at(-1)!.at(-1)?.source.line ?? 0) + 2;
    if (names.length === 0 && isBreak) runs.push([]);
    runs.at(-1)!.push(...names.map((name) => ({ name, source })));
  }
  return runs.filter((run) => new Set(run.map(({ name }) => name)).size >= SHORTEST_RUN).flat();
}

function invocationFacts(values: readonly Labelled[]): Fact[] {
  return values.flatMap((source) =>
    (source.label && !/invocation/i.test(source.label)
      ? [source.label]
      : source.value.split(/\n|, /)
    ).flatMap((text) => {
      const spell = text.length < 80 && INVOCATIONS[keyOf(nameOf(text.split(/:| [-–—] /)[0]!))];
      return typeof spell === "string"
        ? { ...factFrom(source, "magic-pools", `${spell}: at will`), isGuess: true }
        : [];
    }),
  );
}

function spellsOn({ label, value, form }: Labelled): string[] {
  // "9th: Commune" is gained at a level that they may not have reached.
  if (form === "yaml" || form === "heading" || /\d/.test(label)) return [];
  if (namesSpell(label)) return [nameOf(label)];
  // A slip of the pen stays, so that it is reported.
  return spellsIfMost(itemsIn(value).map(nameOf));
}
