import { component, spend, type Change } from "../../../core/ledger/changes";
import { rememberAbility } from "../caster/chosen-ability";
import { COUNTERED, SLOT_KEPT } from "../keys";
import { describeLeft } from "../pay/payment";
import { isAtWill } from "../pay/pools";
import { scrollsOf } from "../pay/scrolls";
import { rulingsOf } from "../rulings";
import type { CastContext } from "./context";

/** What a cast takes from its caster, whatever comes of it. A campaign may spare a failed cast's materials. */
export function costsOf(context: CastContext, wentOff: boolean): Change[] {
  const { request, caster, spell, slot, payment, supply, usedUp, world } = context;
  const material = (supply ?? usedUp)?.cost;
  const costs: Change[] = supply?.gain ? [supply.gain] : [];
  if (caster && slot.pool && !keepsSlot(context)) costs.push(spend(caster, slot.pool.counter, 1));
  if (caster && payment.by === "pool" && !isAtWill(payment.pool) && payment.pool.value > 0)
    costs.push(spend(caster, payment.pool.counter, Math.min(payment.cost, payment.pool.value)));
  const scrolls = stockedScrolls(context);
  if (caster && scrolls) costs.push(spend(caster, component(scrolls.item), 1));
  if (material && (wentOff || !rulingsOf(world).keepMaterials)) costs.push(material);
  return caster ? [...costs, ...rememberAbility(request, caster, spell, world)] : costs;
}

export function keepsSlot({ request, slot }: CastContext): boolean {
  return !!slot.pool && !!request.get(COUNTERED) && !!request.get(SLOT_KEPT);
}

/** For the preview. */
export function describeCost(context: CastContext): string {
  const { payment, slot, pools } = context;
  if (payment.by === "pool")
    return isAtWill(payment.pool) ? "At will" : describeLeft(payment.pool, payment.cost);
  if (payment.by === "scroll") {
    const left = stockedScrolls(context)?.count;
    return `Uses up a scroll${left ? ` (${left} in stock)` : ""}`;
  }
  if (payment.by === "nothing" || slot.level === 0 || keepsSlot(context)) return "Costs no slot";
  if (slot.pool) return `Costs a ${slot.pool.counter.noun} (${slot.pool.value} of ${slot.pool.base} left)`;
  return `Costs a level ${slot.level} slot (${pools ? "none left" : "not tracked"})`;
}

/** A scroll need not be in stock, but one that is gets used up. */
function stockedScrolls({ caster, spell, payment, world }: CastContext): ReturnType<typeof scrollsOf> {
  return caster && payment.by === "scroll" ? scrollsOf(caster, spell, world) : undefined;
}
