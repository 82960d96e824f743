import { d } from "../../../core/dice/notation";
import { spend } from "../../../core/ledger/changes";
import { conditionsWith, hasRule, NO_CONCENTRATION } from "../../../core/engine/conditions";
import { CONDITION, lock } from "../../../core/ledger/effect-kinds";
import { choose, rollOpaque, type Procedure } from "../../../core/procedure/procedure";
import type { Caster, World } from "../../../core/engine/game";
import { shownName } from "../../../core/engine/shown-name";
import type { Spell } from "../../../core/engine/spell";
import { fromTheirSheet, rollAndLog, type CastContext, type Verdict, type CastLog } from "../cast/context";
import { asTheyCastIt } from "../cast/usual-keys";
import { castableSpells, isLocked } from "../caster/repertoire";
import { isAtWill, poolsOf } from "../pay/pools";
import { spellbookOf } from "../spells/catalogue";
import { upcast } from "../spells/upcast";
import { MISCAST } from "../tables/mishaps";
import { ruleOf } from "../tables/rows";

const UNPAID = "No second slot is spent, so the spell fails.";

/** Goes by the row's `rule` and never its number, since a GM may have edited the table. */
export function* rollMiscast(context: CastContext, log: CastLog): Procedure<Verdict> {
  const { caster, spell, route, slot } = context;
  const [rolled, next] = yield* rollAndLog(MISCAST.id, context, log);
  const outcome = "miscast";
  switch (rolled && ruleOf(rolled.row, MISCAST)) {
    case "astray":
      return { outcome, spell, target: "a random creature" };
    case "reversed":
      return { outcome, spell, target: caster && shownName(caster) };
    case "impotent":
      return { outcome, spell, halved: true };
    case "discharge":
      return { outcome: "discharge", discharge: next };
    case "draining":
      return { outcome, spell: (yield* drain(context, log)) ? spell : undefined };
    case "swapped":
      return yield* substitute(context, log, (other) => other.level === spell.level);
    case "kindred": {
      const highest = route === "ritual" ? spell.level : slot.level;
      const fits = (other: Spell): boolean => other.school === spell.school && other.level <= highest;
      return yield* substitute(context, log, fits);
    }
    case "searing":
      log.changes.push(lock(caster, spell.name, { until: "long rest" }));
      break;
    case "visions":
      // A GM's own row may name this rule, and give its effects none.
      for (const effect of caster && rolled ? rolled.effects : []) {
        effect.details ??= { kind: CONDITION, rule: NO_CONCENTRATION };
      }
      return { outcome, spell, distracted: true };
  }
  return { outcome, spell, distracted: rolled?.effects.some((effect) => hasRule(effect, NO_CONCENTRATION)) };
}

/** The substitute is not tested again. */
function* substitute(
  context: CastContext,
  log: CastLog,
  fits: (other: Spell) => boolean,
): Procedure<Verdict> {
  const { request, caster, sheet, spell, pools, world, power, edition } = context;
  const hasList = sheet.spells ?? sheet.prepared;
  const innate = sheet.npc && !(hasList && pools?.length) ? innateSpells(caster, world) : [];
  const others = [...new Set([...castableSpells(caster, world), ...innate])].filter(
    (other) => other.name !== spell.name && fits(other),
  );
  if (others.length === 0) {
    const why =
      hasList || innate.length > 0
        ? "No other spell on the list fits"
        : "There is no spell list to draw from";
    log.lines.push(fromTheirSheet(context, `${why}, so the GM decides.`));
    return { outcome: "miscast", spell };
  }
  const face = others.length === 1 ? 1 : yield* rollOpaque("substitute", "Which spell", d(others.length));
  const other = others[face - 1]!;
  const how = others.length === 1 ? "the only spell that fits" : `d${others.length}: ${face}`;
  const swap = `${other.name} goes off instead`;
  log.lines.push(fromTheirSheet(context, `${swap} (${how}).`, `${swap}.`));
  const cast = asTheyCastIt(upcast(other, power, edition), caster, world);
  // Nobody was warned about concentrating on this one.
  const distracted =
    cast.concentration && !spell.concentration && conditionsWith(request, world, NO_CONCENTRATION).length > 0;
  return { outcome: "miscast", spell: cast, distracted };
}

/** The list of a creature that casts by the day is the spells that it still has uses of. */
function innateSpells(caster: Caster | undefined, world: World): Spell[] {
  const pools = poolsOf(caster, world).filter((pool) => !pool.isItem && (isAtWill(pool) || pool.value > 0));
  return pools
    .flatMap((pool) => spellbookOf(caster, world).find(pool.spell ?? pool.name) ?? [])
    .filter((spell) => !isLocked(caster, spell, world));
}

/** Whether a second slot was paid. */
function* drain(context: CastContext, log: CastLog): Procedure<boolean> {
  const { caster, pools, slot, power } = context;
  const fitting = pools?.filter((pool) => pool.level >= power && pool.value > (pool === slot.pool ? 1 : 0));
  if (fitting?.length === 0) {
    const lack = `No second slot of level ${power} or higher is left, so the spell fails.`;
    log.lines.push(fromTheirSheet(context, lack, UNPAID));
    return false;
  }
  const payments = fitting?.map((pool, index) => ({
    value: index === 0 ? "yes" : pool.key,
    label: `Spend a ${pool.counter.noun}`,
  })) ?? [{ value: "yes", label: `Spend a slot of level ${power} or higher` }];
  const answer = yield* choose("draining", "The spell is draining. Spend a second slot?", [
    ...payments,
    { value: "no", label: "Let the spell fail" },
  ]);
  const pool = fitting?.[payments.findIndex(({ value }) => value === answer)];
  if (caster && pool) log.changes.push(spend(caster, pool.counter, 1));
  log.lines.push(answer === "no" ? UNPAID : "A second slot is spent.");
  return answer !== "no";
}
