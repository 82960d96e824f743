import { mark, type Mark } from "../../../core/ledger/changes";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import type { Spell } from "../../../core/engine/spell";
import { ABILITY } from "../keys";
import type { Ability } from "./classes";
import { sheetOf } from "./sheet";
import { abilitiesOf, abilityFor } from "./spellcasting";

// Where two classes could cast a spell, the GM is asked once, and the entry keeps the answer.

/** The request, with the ability that this caster last chose for the spell. */
export function withChosenAbility(
  request: Fields,
  caster: Caster | undefined,
  spell: Spell,
  world: World,
): Fields {
  const chosen = request.has(ABILITY.key) ? undefined : chosenAbility(caster, spell, world);
  return chosen ? request.with({ [ABILITY.key]: chosen }) : request;
}

export function rememberAbility(request: Fields, caster: Caster, spell: Spell, world: World): Mark[] {
  const sheet = sheetOf(caster);
  const [ability, before] = [request.get(ABILITY), chosenAbility(caster, spell, world)];
  if (
    !ability ||
    ability === before ||
    abilityFor(sheet, spell) ||
    !abilitiesOf(sheet.classes).includes(ability)
  )
    return [];
  const stale = before ? [mark(caster, spell.name, factOf(before), false)] : [];
  return [...stale, mark(caster, spell.name, factOf(ability))];
}

function chosenAbility(caster: Caster | undefined, spell: Spell, { ledger }: World): Ability | undefined {
  const abilities = abilitiesOf(sheetOf(caster).classes);
  if (!caster || abilities.length < 2) return undefined;
  return abilities.find((ability) => ledger.account(caster).isMarked(spell.name, factOf(ability)));
}

function factOf(ability: Ability): string {
  return `cast with ${ability}`;
}
