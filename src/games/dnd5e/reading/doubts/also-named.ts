import {
  ALSO_NAMED,
  isProperty,
  keyOf,
  textOf,
  type Fact,
  type Labelled,
} from "../../../../core/engine/reading";
import { isList } from "../lists/spell-lists";
import { knownNames, NAMESAKES } from "../lists/spell-names";

/** The stretches of a text that no mark interrupts. The slash of Blindness/Deafness is no such mark. */
const CLAUSE = /\p{L}[\p{L}'’]*(?:[ /_-]\p{L}[\p{L}'’]*)*/gu;

/** Words that may stand between spells, or beside one. A word such as "light" is a spell only if it has no others. */
const BESIDE_A_SPELL = /^(?:and|or|plus|knows|spells?|cantrips?)$/i;

/** On a sheet these more often stand for something else, such as a speed or a kind of armour. */
const COMMON_WORDS = ["Dawn", "Fly", "Heal", "Light", "Magic Weapon"];

/** Spells by the keys of their names. Each start of a key is there too, so that a search can stop early. */
let byKey: Map<string, string | undefined> | undefined;

/**
 * Each known spell that a note names and no list has, at its first line. This knows no layout, so it finds a list
 * in one that we cannot read.
 */
export function alsoNamed(values: readonly Labelled[], facts: readonly Fact[]): Fact[] {
  const ours = values.filter((each) => isProperty(each) && each.key.startsWith("magic"));
  const read = [...facts.filter(isList).flatMap(({ items }) => items), ...ours.map(({ value }) => value)];
  const seen = new Set(read.flatMap(spellsIn));
  return values.flatMap((each) => {
    const isAmongSpells = /spell|cantrip|\bcast/i.test([...each.within, textOf(each)].join());
    return spellsIn(`${textOf(each)}; ${each.aside ?? ""}`).flatMap((name) => {
      const isCommon = NAMESAKES.test(keyOf(name)) || COMMON_WORDS.includes(name);
      if (seen.has(name) || (isCommon && !isAmongSpells)) return [];
      seen.add(name);
      return { key: ALSO_NAMED, items: [name], line: each.line };
    });
  });
}

function spellsIn(text: string): string[] {
  return (text.match(CLAUSE) ?? []).flatMap((clause) => {
    const words = clause.split(/[ /_-]/).map(keyOf);
    const isEdge = (at: number): boolean => BESIDE_A_SPELL.test(words[at] ?? "and");
    const names: string[] = [];
    for (let at = 0; at < words.length; at++) {
      const { name, end } = longestNameAt(words, at) ?? {};
      if (!name || !end) continue;
      const isCast = /^casts?$/.test(words[at - (words[at - 1] === "the" ? 2 : 1)] ?? "");
      if (!name.includes(" ") && !isCast && !(isEdge(at - 1) && isEdge(end))) continue;
      names.push(name);
      at = end - 1;
    }
    return names;
  });
}

function longestNameAt(words: readonly string[], start: number): { name: string; end: number } | undefined {
  const names = (byKey ??= indexOfNames());
  let found: { name: string; end: number } | undefined;
  for (let end = start + 1, key = words[start]!; names.has(key) && end <= words.length; key += words[end++]) {
    const name = names.get(key);
    if (name) found = { name, end };
  }
  return found;
}

function indexOfNames(): Map<string, string | undefined> {
  const names = knownNames().map(([name, usual]) => [keyOf(name), usual] as const);
  const starts = names.flatMap(([key]) =>
    [...key].map((_, at) => [key.slice(0, at + 1), undefined] as const),
  );
  return new Map<string, string | undefined>([...starts, ...names]);
}
