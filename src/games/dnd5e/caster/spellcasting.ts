import { Missing } from "../../../core/text/refusal";
import { capitalised, listed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster } from "../../../core/engine/game";
import type { Spell } from "../../../core/engine/spell";
import { castingOf, isKnownClass, type Ability, type ClassLevel } from "./classes";
import { ABILITY, MODIFIER, PROFICIENCY, SAVE, SAVE_DC } from "../keys";
import { sheetOf, type Sheet } from "./sheet";
import { SHEET_ABILITY, SHEET_MODIFIER, SHEET_PROFICIENCY } from "./sheet-keys";

/** A caster's numbers for one spell: the request's keys over the sheet. Any may be unknown. */
export type Spellcasting = Pick<Sheet, "ability" | "modifier" | "proficiency" | "saveDc" | "attack" | "save">;

/** The casting classes that lack proficiency in their casting ability's saves. */
const UNTRAINED_CLASSES = ["ranger", "fighter"];

export function spellcastingOf(request: Fields, sheet: Sheet, spell?: Spell): Spellcasting {
  const ability = request.get(ABILITY) ?? abilityFor(sheet, spell);
  const proficiency = request.get(PROFICIENCY) ?? sheet.proficiency;
  const modifier = request.get(MODIFIER) ?? modifierFor(sheet, ability);
  const both = modifier === undefined || proficiency === undefined ? undefined : modifier + proficiency;
  const isOverridden = overridesNumbers(request);
  const using = sheet.classes.filter((each) => ability && castingOf(each)?.ability === ability);
  const isUntrained = using.length > 0 && using.every(({ name }) => UNTRAINED_CLASSES.includes(name));
  const saveDc = isForOtherClass(sheet, ability, (sheet.saveDc ?? NaN) - 8) ? undefined : sheet.saveDc;
  const attack = isForOtherClass(sheet, ability, sheet.attack) ? undefined : sheet.attack;
  return {
    ability,
    modifier,
    proficiency,
    saveDc: request.get(SAVE_DC) ?? (both === undefined || (saveDc && !isOverridden) ? saveDc : 8 + both),
    attack: isOverridden ? both : (attack ?? (saveDc ? saveDc - 8 : both)),
    save: request.get(SAVE) ?? sheet.save ?? (isUntrained ? modifier : both),
  };
}

/** Whether a stated bonus is just what another of their classes would have, and so is not for this ability. */
function isForOtherClass(sheet: Sheet, ability: Ability | undefined, bonus?: number): boolean {
  const { classes, modifier, modifiers, proficiency = NaN } = sheet;
  const [all, own] = [abilitiesOf(classes), ability && modifiers[ability]];
  if (modifier !== undefined || own === undefined || ability === sheet.ability || !all.includes(ability!))
    return false;
  return all.some((each) => each !== ability && (modifiers[each] ?? NaN) + proficiency === bonus);
}

/** Whether a request gives a modifier or a proficiency, so that a stated DC or attack bonus no longer holds. */
export function overridesNumbers(request: Fields): boolean {
  return request.has(MODIFIER.key) || request.has(PROFICIENCY.key);
}

export function needModifier({ modifier, ability }: Spellcasting, caster: Caster | undefined): number {
  if (modifier !== undefined) return modifier;
  const sheet = sheetOf(caster);
  const why = caster?.link ? `${caster.name}: ${whyNoModifier(sheet, ability)} ` : "";
  const [choice, ...others] = abilitiesOf(sheet.classes);
  if (!ability && others.length > 0) {
    // The answer holds for this spell alone, so it is kept in the entry and not on the sheet.
    throw new Missing(`${why}The ability is missing`, ABILITY.key, undefined, `like 'ability: ${choice}'`);
  }
  const [key, property, example] =
    !ability && Object.keys(sheet.modifiers).length > 0
      ? [ABILITY.key, SHEET_ABILITY.key, "wis"]
      : [MODIFIER.key, SHEET_MODIFIER.key, "3"];
  throw new Missing(`${why}The ability modifier is missing`, key, property, `like '${key}: ${example}'`);
}

export function needProficiency({ proficiency }: Spellcasting, caster: Caster | undefined): number {
  if (proficiency !== undefined) return proficiency;
  const why = caster?.link ? `${caster.name}: The note gives no level or ${SHEET_PROFICIENCY.key}. ` : "";
  throw new Missing(
    `${why}The proficiency bonus is missing`,
    PROFICIENCY.key,
    SHEET_PROFICIENCY.key,
    "like 'proficiency: 2'",
  );
}

/** Names what the sheet lacks. */
export function whyNoModifier({ classes, doubtful }: Sheet, ability: Ability | undefined): string {
  if (ability) {
    const value = doubtful[ability];
    return value === undefined
      ? `The note gives no ${ability} score, and no ${SHEET_MODIFIER.key}.`
      : `'${ability}: ${value}' looks like a modifier, not a score. Give the score, or ${SHEET_MODIFIER.key}.`;
  }
  if (classes.length === 0) return "The note gives no class or spellcasting ability.";
  const castings = classes.flatMap((each) => {
    const own = castingOf(each)?.ability;
    return own ? [`${capitalised(each.name)} casts with ${own}`] : [];
  });
  if (castings.length > 1) {
    return `${listed(castings, "and")}. For a spell on both lists or neither, say which ability casts it.`;
  }
  const name = capitalised((classes.find((each) => !isKnownClass(each.name)) ?? classes[0]!).name);
  return `${name} has no spellcasting ability that Magic Cast knows. Add ${SHEET_ABILITY.key}.`;
}

export function abilitiesOf(classes: readonly ClassLevel[]): Ability[] {
  return [...new Set(classes.map((each) => castingOf(each)?.ability))].filter((each) => each !== undefined);
}

/** Among classes that disagree, the one whose list has the spell decides. An artificer's may have any. */
export function abilityFor({ classes, ability }: Sheet, spell: Spell | undefined): Ability | undefined {
  const all = abilitiesOf(classes);
  if (all.length < 2) return ability ?? all[0];
  const listing = abilitiesOf(
    classes.filter((each) => {
      const list = castingOf(each)?.list;
      return list === undefined || spell?.classes.includes(list);
    }),
  );
  return spell && listing.length === 1 ? listing[0] : ability;
}

function modifierFor(sheet: Sheet, ability: Ability | undefined): number | undefined {
  const { modifier, modifiers, saveDc, proficiency } = sheet;
  const fromDc = saveDc === undefined || proficiency === undefined ? undefined : saveDc - 8 - proficiency;
  return modifier ?? (ability && modifiers[ability]) ?? fromDc;
}
