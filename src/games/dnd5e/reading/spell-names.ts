import { keyOf, type SpellWords } from "../../../core/engine/reading";
import { Spellbook, type Spell } from "../../../core/engine/spell";
import { splitList } from "../../../core/text/links";
import { isMisspellingOf } from "../../../core/text/names";
import { isKnownClass } from "../caster/classes";
import { BOOK_SUFFIX } from "../caster/spell-list";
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
  /\b(?:its?|that|which|this|spells?|spellbook|you|your|none|true|false|yes|no|slots?|known|prepared|following|cantrips?|(?:spell)?casting|save|action|notes?|total|used|remaining)\b|^(?:the|an?|any|every|at|in|under|n\/a)\b/i;

/** Well-known spells that no SRD has, by level. An innate list gives no level, and one is needed to cast. */
const OTHER_SPELLS = [
  "Blade Ward, Booming Blade, Control Flames, Create Bonfire, Encode Thoughts, Friends, Frostbite, Green-Flame Blade, Gust, Infestation, Lightning Lure, Magic Stone, Mind Sliver, Mold Earth, Primal Savagery, Shape Water, Sword Burst, Thorn Whip, Thunderclap, Toll the Dead, Word of Radiance",
  "Absorb Elements, Armor of Agathys, Arms of Hadar, Beast Bond, Catapult, Cause Fear, Ceremony, Chaos Bolt, Compelled Duel, Earth Tremor, Hail of Thorns, Silvery Barbs, Snare, Tasha's Caustic Brew, Thunderous Smite, Witch Bolt, Wrathful Smite, Zephyr Strike",
  "Aganazzar's Scorcher, Beast Sense, Cloud of Daggers, Cordon of Arrows, Crown of Madness, Dust Devil, Earthbind, Healing Spirit, Maximilian's Earthen Grasp, Nystul's Magic Aura, Pyrotechnics, Shadow Blade, Summon Beast, Tasha's Mind Whip, Vortex Warp, Warding Wind",
  "Aura of Vitality, Blinding Smite, Conjure Barrage, Crusader's Mantle, Elemental Weapon, Erupting Earth, Feign Death, Hunger of Hadar, Lightning Arrow, Spirit Shroud, Summon Fey, Summon Undead, Thunder Step, Tidal Wave, Wall of Water",
  "Aura of Purity, Grasping Vine, Shadow of Moil, Sickening Radiance, Staggering Smite, Storm Sphere, Watery Sphere",
  "Banishing Smite, Bigby's Hand, Circle of Power, Control Winds, Danse Macabre, Destructive Wave, Enervation, Far Step, Immolation, Maelstrom, Steel Wind Strike, Synaptic Static",
  "Arcane Gate, Mental Prison, Soul Cage",
  "Crown of Stars, Mordenkainen's Sword, Power Word Pain, Whirlwind",
  "Maddening Darkness",
  "Psychic Scream",
].map((names) => names.split(", ").map(keyOf));

let srd: Spellbook | undefined;

function srdSpell(name: string): Spell | undefined {
  return (srd ??= new Spellbook(catalogue(DEFAULT_EDITION))).find(name);
}

export function isSrdSpell(name: string): boolean {
  return !!srdSpell(name);
}

/** Nothing for a spell that we have not heard of. */
export function levelOfSpell(name: string): number | undefined {
  const key = keyOf(name);
  const index = OTHER_SPELLS.findIndex((keys) => keys.includes(key));
  return srdSpell(name)?.level ?? (index < 0 ? undefined : index);
}

export function isKnownSpell(name: string): boolean {
  return levelOfSpell(name) !== undefined;
}

/** The SRD's spell for which a name is a slip of the pen, if it is one. */
export function spellMeantBy(name: string): string | undefined {
  if (isKnownSpell(name)) return undefined;
  return catalogue(DEFAULT_EDITION).find((spell) => isMisspellingOf(name, spell.name))?.name;
}

/** Whether some words are a spell's name, or are shaped like one from another book. */
export function couldBeSpell(name: string): boolean {
  const isShort = /^\p{L}[\p{L}'’/ -]{2,40}$/u.test(name) && name.split(" ").length < 6;
  return isKnownSpell(name) || (isShort && !NOT_A_NAME.test(name) && !isKnownClass(name.toLowerCase()));
}

/** The items of a list of spells, up to the end of its sentence. */
export function itemsIn(list: string): string[] {
  const items = splitList(list.replace(/\. (?![^()]*\)).*| [-–—] .*/, "").replace(/ [·•|] /g, ", "));
  return items.flatMap((item) => splitAtAnd(item.replace(/^(?:and|or) /, "")));
}

/** "Bless and Aid" are two spells, and "Detect Evil and Good" is one. */
function splitAtAnd(item: string): string[] {
  const parts = item.split(/ (?:and|or|&) (?![^()]*\))/);
  const areTwo = parts.length > 1 && parts.every((part) => isKnownSpell(nameOf(part)));
  return areTwo ? parts : [item];
}

/** Whether we know most of a list's items as spells. */
export function areSpells(list: string): boolean {
  const names = list.split("\n").flatMap(itemsIn).map(nameOf);
  const known = names.filter(isKnownSpell).length;
  // Beside a spell that we know, a slip of the pen counts as one.
  return known > 0 && (known + names.filter(spellMeantBy).length) * 2 > names.length;
}

/** In title case, without a remark in brackets, a footnote's mark, or figures after a spell that we know. */
export function nameOf(item: string): string {
  const written = item.replace(/^[^\p{L}\d([]+| ?[([{].*/gu, "").replace(BOOK_SUFFIX, "");
  const words = /^[\p{L}'’/ -]*\p{L}/u.exec(written)?.[0] ?? "";
  const name = (isKnownSpell(words) ? words : written)
    .replace(/[^\p{L}\d]+$| cantrips?$/u, "")
    .replace(/^\p{Ll}| (?!(?:of|and|or|the|with|to|from|via|without|into)\b)\p{Ll}/gu, (letter) =>
      letter.toUpperCase(),
    );
  // A link takes "Blindness/Deafness" for a path, and shows only its end.
  return catalogue(DEFAULT_EDITION).find((spell) => spell.name.endsWith(`/${name}`))?.name ?? name;
}
