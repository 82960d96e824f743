import type { Fields } from "../../../core/engine/fields";
import { SHEET_NPC } from "../../../core/engine/npc";
import { classesOn } from "./class-levels";
import { castingOf, isKnownClass, nearestClass } from "./classes";
import {
  CANTRIPS,
  CLASS_KEYS,
  POOLS,
  PREPARED,
  SHEET_ABILITY,
  SHEET_MODIFIER,
  SLOTS,
  SPELLS,
} from "./sheet-keys";

const CASTER_KEYS = [SHEET_MODIFIER, SHEET_ABILITY, POOLS, SLOTS].map(({ key }) => key);
const LIST_KEYS = [SPELLS, PREPARED, CANTRIPS].map(({ key }) => key);
const SCORE_KEYS = ["int", "wis", "cha", "intelligence", "wisdom", "charisma", "stats"];
const CHARACTER_KEYS = [...SCORE_KEYS, "hp", "race", "species", "player"];
/** A spell's note has a class and a level too, and a wizard's may have a school. */
const SPELL_KEYS = ["school", "schools", "components", "casting-time"];

/** A character of a class that we do not know counts, so that the class is reported and not passed over. */
export function looksLikeCaster(fields: Fields): boolean {
  const hasAny = (keys: readonly string[]): boolean => keys.some((key) => fields.has(key));
  // A bestiary's creatures join a scene when they are picked.
  if (fields.has("cr")) return fields.has(SHEET_MODIFIER.key) || fields.has(SHEET_NPC.key);
  if (hasAny(CASTER_KEYS)) return true;
  if (!hasAny(CLASS_KEYS) || (hasAny(SPELL_KEYS) && !hasAny([...CHARACTER_KEYS, ...LIST_KEYS]))) return false;
  return (
    hasAny(LIST_KEYS) ||
    classesOn(fields).some((each) =>
      isKnownClass(each.name) ? castingOf(each) : hasAny(CHARACTER_KEYS) || nearestClass(each.name),
    )
  );
}
