import { isProperty, keyOf, textOf, type Fact, type Labelled } from "../../../../core/engine/reading";
import { isList } from "../lists/spell-lists";
import { knownSpellFor, NAMESAKES } from "../lists/spell-names";

/** The most words in a spell's name. */
const LONGEST_NAME = 6;

/** The stretches of a text that no mark interrupts. The slash of Blindness/Deafness is no such mark. */
const CLAUSE = /\p{L}[\p{L}'’]*(?:[ /_-]\p{L}[\p{L}'’]*)*/gu;

/** Words that may stand between spells, or beside one. A word such as "light" is a spell only if it has no others. */
const BESIDE_A_SPELL = /^(?:and|or|plus|casts?|knows|spells?|cantrips?)$/i;

/** On a sheet these more often stand for something else, such as a speed or a kind of armour. */
const COMMON_WORDS = ["Dawn", "Fly", "Heal", "Light", "Magic Weapon"];

/**
 * Each known spell that a note names and no list has, at its first line. This knows no layout, so a list in one that
 * we cannot read is never lost in silence.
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
      return { key: "also-named", items: [name], line: each.line };
    });
  });
}

function spellsIn(text: string): string[] {
  return (text.match(CLAUSE) ?? []).flatMap((clause) => {
    const words = clause.split(/[ /_-]/);
    const isEdge = (at: number): boolean => BESIDE_A_SPELL.test(words[at] ?? "and");
    const names: string[] = [];
    for (let at = 0; at < words.length; at++) {
      let length = Math.min(LONGEST_NAME, words.length - at);
      const spelt = (): string | undefined => knownSpellFor(words.slice(at, at + length).join(" "));
      while (length > 0 && !spelt()) length--;
      const name = spelt();
      if (!name || (!name.includes(" ") && !(isEdge(at - 1) && isEdge(at + length)))) continue;
      names.push(name);
      at += length - 1;
    }
    return names;
  });
}
