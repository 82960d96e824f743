import { d } from "../../../core/dice/notation";
import { spend } from "../../../core/ledger/changes";
import { ending } from "../../../core/ledger/effects";
import { choose, rollOpaque, type Procedure } from "../../../core/procedure/procedure";
import type { Spell } from "../../../core/engine/spell";
import { consult, type Casting, type Result, type Tale } from "../cast/context";
import { castableSpells, lock } from "../caster/repertoire";

/** Goes by the row's `rule` and never its number, since a GM may have edited the table. */
export function* rollMiscast(casting: Casting, tale: Tale): Procedure<Result> {
  const { caster, spell, route, slot, world } = casting;
  const chain = yield* consult("miscast", casting, tale);
  const outcome = "miscast";
  switch (chain[0]?.row.rule) {
    case "discharge":
      return { outcome: "discharge", discharged: chain.length > 1 };
    case "draining":
      return { outcome, spell: (yield* drain(casting, tale)) ? spell : undefined };
    case "swapped":
      return { outcome, spell: yield* substitute(casting, tale, (other) => other.level === spell.level) };
    case "kindred": {
      const highest = route === "ritual" ? spell.level : slot.level;
      const fits = (other: Spell): boolean => other.school === spell.school && other.level <= highest;
      return { outcome, spell: yield* substitute(casting, tale, fits) };
    }
    case "searing":
      tale.changes.push(lock(caster, spell));
      break;
    case "visions": {
      const held = caster ? world.ledger.effectsOn(caster) : [];
      tale.changes.push(...held.filter(({ timing }) => timing.until === "concentration").map(ending));
    }
  }
  return { outcome, spell };
}

/** The substitute is not tested again. */
function* substitute(casting: Casting, tale: Tale, fits: (other: Spell) => boolean): Procedure<Spell> {
  const { caster, sheet, spell, world } = casting;
  const others = castableSpells(caster, world).filter((other) => other.name !== spell.name && fits(other));
  if (others.length === 0) {
    const why =
      (sheet.spells ?? sheet.prepared)
        ? "No other spell on the list fits"
        : "There is no spell list to draw from";
    tale.lines.push(`${why}, so the GM decides.`);
    return spell;
  }
  const face = others.length === 1 ? 1 : yield* rollOpaque("substitute", "Which spell", d(others.length));
  const other = others[face - 1]!;
  const how = others.length === 1 ? "the only spell that fits" : `d${others.length}: ${face}`;
  tale.lines.push(`${other.name} goes off instead (${how}).`);
  return other;
}

/** Whether a second slot was paid. */
function* drain({ caster, pools, slot, power }: Casting, tale: Tale): Procedure<boolean> {
  const fitting = pools?.filter((pool) => pool.level >= power && pool.value > (pool === slot.pool ? 1 : 0));
  if (fitting?.length === 0) {
    tale.lines.push(`No second slot of level ${power} or higher is left, so the spell fails.`);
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
  if (caster && pool) tale.changes.push(spend(caster, pool.counter, 1));
  tale.lines.push(
    answer === "no" ? "No second slot is spent, so the spell fails." : "A second slot is spent.",
  );
  return answer !== "no";
}
