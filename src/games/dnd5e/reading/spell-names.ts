import type { SpellWords } from "../../../core/engine/reading";
import { Spellbook, type Spell } from "../../../core/engine/spell";
import { splitList } from "../../../core/text/links";
import { isKnownClass } from "../caster/classes";
import { catalogue } from "../spells/catalogue";
import { DEFAULT_EDITION } from "../spells/edition";

export const SPELL_WORDS: SpellWords = {
  classes:
    "artificer barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard".split(
      " ",
    ),
  schools: "abjuration conjuration divination enchantment evocation illusion necromancy transmutation".split(
    " ",
  ),
};

/** Words that a sentence has, and the name of a spell does not. */
const NOT_A_NAME =
  /\b(?:its?|that|which|this|spells?|you|your|none|true|false|yes|no|slots?|known|prepared)\b|^(?:the|an?|at|in|under|n\/a)\b/i;

let srd: Spellbook | undefined;

export function srdSpell(name: string): Spell | undefined {
  return (srd ??= new Spellbook(catalogue(DEFAULT_EDITION))).find(name);
}

export function isSrdSpell(name: string): boolean {
  return !!srdSpell(name);
}

/** Whether some words are a spell's name, or are shaped like one from another book. */
export function couldBeSpell(name: string): boolean {
  const isShort = /^\p{L}[\p{L}'’/ -]{2,40}$/u.test(name) && name.split(" ").length < 6;
  return isSrdSpell(name) || (isShort && !NOT_A_NAME.test(name) && !isKnownClass(name.toLowerCase()));
}

/** The items of a list of spells, up to the end of its sentence. */
export function itemsIn(list: string): string[] {
  const items = splitList(list.replace(/\. (?![^()]*\)).*| [-–—] .*/, ""));
  return items.map((item) => item.replace(/^(?:and|or) /, ""));
}

/** In title case, without a remark in brackets or a footnote's mark. */
export function nameOf(item: string): string {
  const name = item
    .replace(/ ?\(.*/, "")
    .replace(/[^\p{L}\d]+$/u, "")
    .replace(/^\p{Ll}| (?!(?:of|and|or|the|with|to|from|via|without|into)\b)\p{Ll}/gu, (letter) =>
      letter.toUpperCase(),
    );
  // A link takes "Blindness/Deafness" for a path, and shows only its end.
  return catalogue(DEFAULT_EDITION).find((spell) => spell.name.endsWith(`/${name}`))?.name ?? name;
}
