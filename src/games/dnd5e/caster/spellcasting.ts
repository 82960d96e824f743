import { Missing } from "../../../core/text/refusal";
import { capitalised, listed } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Caster } from "../../../core/engine/game";
import type { Spell } from "../../../core/engine/spell";
import { abilityOf, isKnownClass, type Ability } from "./classes";
import { ABILITY, MODIFIER, PROFICIENCY, SAVE, SAVE_DC } from "../keys";
import { SHEET_ABILITY, SHEET_MODIFIER, SHEET_PROFICIENCY, sheetOf, type Sheet } from "./sheet";

/** A caster's numbers for one spell: the request's keys over the sheet. Any may be unknown. */
export interface Spellcasting {
  ability?: Ability;
  modifier?: number;
  proficiency?: number;
  saveDc?: number;
  /** The bonus to a saving throw with the spellcasting ability. */
  save?: number;
}

export function spellcastingOf(request: Fields, sheet: Sheet, spell?: Spell): Spellcasting {
  const ability = request.get(ABILITY) ?? abilityFor(sheet, spell);
  const proficiency = request.get(PROFICIENCY) ?? sheet.proficiency;
  const modifier = request.get(MODIFIER) ?? modifierFor(sheet, ability);
  const both = modifier === undefined || proficiency === undefined ? undefined : modifier + proficiency;
  const isOverridden = request.has(MODIFIER.key) || request.has(PROFICIENCY.key);
  const context = sheet.classes.filter(({ name }) => ability && abilityOf(name) === ability);
  // Of the casting classes, only rangers lack proficiency in their casting ability's saves.
  const isRanger = context.length > 0 && context.every(({ name }) => name === "ranger");
  return {
    ability,
    modifier,
    proficiency,
    saveDc:
      request.get(SAVE_DC) ??
      (both === undefined || (sheet.saveDc && !isOverridden) ? sheet.saveDc : 8 + both),
    save: request.get(SAVE) ?? sheet.save ?? (isRanger ? modifier : both),
  };
}

export function needModifier({ modifier, ability }: Spellcasting, caster: Caster | undefined): number {
  if (modifier !== undefined) return modifier;
  const sheet = sheetOf(caster);
  const why = caster?.link ? `${caster.name}: ${whyNoModifier(sheet, ability)} ` : "";
  const [key, property, example] =
    !ability && Object.keys(sheet.modifiers).length > 0
      ? [ABILITY.key, SHEET_ABILITY.key, "wis"]
      : [MODIFIER.key, SHEET_MODIFIER.key, "3"];
  throw new Missing(
    `${why}The ability modifier is missing: add a line like '${key}: ${example}'.`,
    key,
    property,
  );
}

export function needProficiency({ proficiency }: Spellcasting, caster: Caster | undefined): number {
  if (proficiency !== undefined) return proficiency;
  const why = caster?.link ? `${caster.name}: The note gives no level or ${SHEET_PROFICIENCY.key}. ` : "";
  const reason = `${why}The proficiency bonus is missing: add a line like 'proficiency: 2'.`;
  throw new Missing(reason, PROFICIENCY.key, SHEET_PROFICIENCY.key);
}

/** Names what the sheet lacks. */
export function whyNoModifier({ classes, doubtful }: Sheet, ability: Ability | undefined): string {
  if (ability) {
    const value = doubtful[ability];
    return value === undefined
      ? `The note gives no ${ability} score, and no ${SHEET_MODIFIER.key}.`
      : `'${ability}: ${value}' looks like a modifier, not a score. Give the score, or ${SHEET_MODIFIER.key}.`;
  }
  if (classes.length === 0) return "The note's properties give no class or spellcasting ability.";
  const context = classes.flatMap(({ name }) => {
    const own = abilityOf(name);
    return own ? [`${capitalised(name)} casts with ${own}`] : [];
  });
  if (context.length > 1) {
    return `${listed(context, "and")}. For a spell on both lists or neither, say which ability casts it.`;
  }
  const name = capitalised((classes.find((each) => !isKnownClass(each.name)) ?? classes[0]!).name);
  return `${name} is not a spellcasting class of the SRD, so the spellcasting ability is unknown.`;
}

/** Among classes that disagree, the one whose list has the spell decides. */
function abilityFor({ classes, ability }: Sheet, spell: Spell | undefined): Ability | undefined {
  const abilitiesOf = (names: string[]): Ability[] => [
    ...new Set(names.flatMap((name) => abilityOf(name) ?? [])),
  ];
  const names = classes.map(({ name }) => name);
  const all = abilitiesOf(names);
  if (all.length < 2) return ability ?? all[0];
  const listing = abilitiesOf(names.filter((name) => spell?.classes.includes(name)));
  return listing.length === 1 ? listing[0] : ability;
}

function modifierFor(sheet: Sheet, ability: Ability | undefined): number | undefined {
  const { modifier, modifiers, saveDc, proficiency } = sheet;
  const fromDc = saveDc === undefined || proficiency === undefined ? undefined : saveDc - 8 - proficiency;
  return modifier ?? (ability && modifiers[ability]) ?? fromDc;
}
