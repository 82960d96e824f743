import type { Rolled } from "../../core/tables/roll-row";
import { withoutDice } from "../../core/text/aloud";
import { withoutGmsPart } from "../../core/text/gms-part";

const KIND =
  "(?: points? of)?(?: (?:acid|bludgeoning|cold|fire|force|lightning|magical|necrotic|piercing|poison|psychic|radiant|slashing|thunder))?";
/** "3 fire damage", "3 fire and 4 cold damage". */
const DAMAGE = new RegExp(
  String.raw`\b\d+(?:${KIND}(?: damage)?(?:,|,? (?:and then|and|plus)) \d+)*${KIND} damage`,
  "gi",
);
/** Dice that are told beside their total: "3d6 (12)", "7 (2d6 = 5)". */
const DICE_TOLD = /(?:\d+ \()?\b\d*d\d+[^a-z]*?(\d+)\)?(?= [a-z])/gi;

const CASTER = /\b(?:caster(?!['’]s)|you|yourself)\b/i;
/** In "creatures near you take", the caster only says where. */
const LANDMARK = /\b(?:of|near|around|beside|next to|but|except) (?:you|the caster)\b/gi;
const OTHER = /\b(?:enem(?:y|ies)|foes?|targets?|all(?:y|ies)|creatures?|someone|else)\b/i;
const CASTER_TAKES = /\b(?:caster|you)(?: and .*?)? (?:take|suffer)s? $/i;
const TAKES =
  /\b(?:(?:take|suffer|receive)s?|(?:is|are) dealt) (?:another |an? (?:further|additional|extra) )?$/i;
const STRUCK = /\b(?:for|dealing|doing|inflicting|causing|taking|suffering) $/i;
const DEALT_TO_CASTER = /\b(?:(?:caster|you) for|deal(?:s|ing)? (?:the caster|you)) $/i;
const SPARED =
  /(?:\b(?:heal\w*|cur(?:e[sd]?|ing)|immune|resist\w*|not|never)|n['’]t)\b(?:(?! (?:and|but|or|so) )[^,:])*$/i;

/** The damage that a row openly deals to the caster. A death that only the GM's words explain would give them away. */
export function harmIn({ text, isForGm, isUnnoticed }: Rolled): number {
  if (isForGm || isUnnoticed) return 0;
  const words = withoutGmsPart(withoutDice(text)).replaceAll("*", "").replace(DICE_TOLD, "$1");
  let harm = 0;
  for (const sentence of words.split(/[.!;] /)) {
    for (const { 0: damage, index } of sentence.matchAll(DAMAGE)) {
      if (!isOnCaster(sentence.slice(0, index), sentence.slice(index + damage.length))) continue;
      for (const [amount] of damage.matchAll(/\d+/g)) harm += Number(amount);
    }
  }
  return harm;
}

/** Damage counts only where the words around it say so, since a death that is wrongly told is worse than none. */
function isOnCaster(wordsBefore: string, after: string): boolean {
  const before = wordsBefore.replace(LANDMARK, "");
  const [, victim] = /^(?: more| per (?:\w+ )?level)? to ((?:\S+ ?){1,2})/i.exec(after) ?? [];
  if (SPARED.test(before)) return false;
  if (TAKES.test(before)) return CASTER_TAKES.test(before) || !OTHER.test(before);
  if (victim) return CASTER.test(victim);
  if (DEALT_TO_CASTER.test(before)) return true;
  if (STRUCK.test(before)) return CASTER.test(before) && !OTHER.test(before);
  // A terse row: "Backlash: 2d6 damage".
  return /(?:^|[:—] )$/.test(before) && !OTHER.test(before);
}
