import { conditionsWith, forbiddenBy, NO_CONCENTRATION } from "../../../core/engine/conditions";
import type { Plan } from "../../../core/engine/game";
import { MINUTE } from "../../../core/ledger/span";
import { signed } from "../../../core/text/words";
import type { CastContext } from "../cast/context";
import { attackWith, remindersFor } from "../cast/usual-keys";
import { overridesNumbers } from "../caster/spellcasting";
import { COUNTERED, FULL_TIME } from "../keys";
import type { SpellcastingTest } from "../options/dangerous";
import { scrollNumbers } from "../pay/scrolls";
import { castingSeconds, isListed } from "../spells/catalogue";
import { isRevisedUnawares } from "../spells/edition";
import { HINDERS_ATTACKS, NO_SPEECH } from "./conditions";
import { dispelRow, isDispel, struckBy } from "./dispel";
import { readDuration, spellsLetGo } from "./spells";

const ONLY_BY_DISCHARGE = "It ends those spells only if it discharges as Dispel Magic";

/** Adds to a cast's plan what the spell is, what it would end, and what the caster's conditions forbid. */
export function withRunningSpells(
  plan: Plan,
  context: CastContext,
  test: SpellcastingTest | undefined,
): Plan {
  const { request, world, spell } = context;
  const concentrates = spell.concentration || !!test?.focus;
  const ended = spellsLetGo(context, concentrates).map(({ name }) => `Casting it ends ${name}`);
  // This also refuses a misspelt name before any die is rolled.
  const isDispelling = struckBy(request, world).length > 0 || isDispel(spell);
  const rows = isDispelling ? [dispelRow(request, world)].filter(({ options }) => options.length > 0) : [];
  const ownRows = plan.rows;
  return Object.assign(plan, {
    spell: { name: spell.name, path: spell.path, facts: () => factsOf(context) },
    details: [
      ...ended,
      ...(plan.details ?? []),
      ...heldThroughCasting(context, concentrates),
      ...otherEdition(context),
      ...(isDispelling && !isDispel(spell) ? [ONLY_BY_DISCHARGE] : []),
    ],
    losses: ended,
    warnings: [...(plan.warnings ?? []), ...hindrancesTo(context, concentrates)],
    rows: () => [...(ownRows?.() ?? []), ...rows],
    facets: request.get(COUNTERED) ? [{ name: "outcome", tones: { countered: "plain" } }] : plan.facets,
  });
}

/** Tables differ on this rule, so it is only pointed out. A cast that `concentrates` ends the held spell anyway. */
export function heldThroughCasting(context: CastContext, concentrates: boolean): string[] {
  const { route, spell, request } = context;
  const isRushed = route === "free" && !request.get(FULL_TIME);
  const isLong = route === "ritual" || (castingSeconds(spell) >= MINUTE && !isRushed);
  return spellsLetGo(context, isLong && !concentrates).map(
    ({ name }) => `A casting this long takes concentration. ${name} is left running: end it if you play so`,
  );
}

function otherEdition({ caster, spell, world }: CastContext): string[] {
  if (!caster || !spell.concentrationVaries || !isRevisedUnawares(caster, world)) return [];
  const needs = spell.concentration ? "needs no" : "needs";
  return [
    `This is the 2014 spell. In 2024 it ${needs} concentration: to play that, set 'magic-edition: 2024'`,
  ];
}

export function hindrancesTo({ request, world, spell }: CastContext, concentrates: boolean): string[] {
  return [
    ...(spell.verbal === false
      ? []
      : forbiddenBy(request, world, NO_SPEECH, `speak the words of ${spell.name}`)),
    ...(concentrates ? forbiddenBy(request, world, NO_CONCENTRATION, "keep concentration") : []),
  ];
}

function factsOf({ request, world, caster, spell, numbers, power }: CastContext): string[] {
  const scroll = scrollNumbers(request, power);
  const { saveDc, attack } = scroll ?? numbers;
  const isHindered = conditionsWith(request, world, HINDERS_ATTACKS).length > 0;
  const bonus =
    (scroll || overridesNumbers(request) ? undefined : attackWith(spell.name, caster, world)) ??
    (attack !== undefined && signed(attack));
  const facts = [
    spell.range,
    [spell.duration, spell.concentration && "concentration"].filter(Boolean).join(", "),
    !isListed(spell) && !spell.path && !spell.duration && "no note, so no timer or concentration",
    spell.duration && readDuration(spell.duration) === undefined && "no timer",
    saveDc !== undefined && `save DC ${saveDc}`,
    bonus && `attack ${bonus}${isHindered ? " with disadvantage" : ""}`,
    ...remindersFor(spell.name, caster, world),
  ];
  return facts.filter((fact): fact is string => !!fact);
}
