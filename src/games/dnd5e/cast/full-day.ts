import type { Caster, FullDay, World } from "../../../core/engine/game";
import { listed, ordinal } from "../../../core/text/words";
import { slotsOf } from "../caster/slots";
import { LEVEL, SLOT } from "../keys";

const RISKS = [
  { name: "miscast", facet: "outcome", values: ["miscast"] },
  { name: "discharge", facet: "outcome", values: ["discharge"] },
  { name: "phenomenon", facet: "phenomenon", values: ["minor", "moderate", "major"] },
];

/** One spell from each slot, at the slot's own level. */
export function fullDay(caster: Caster, world: World): FullDay | undefined {
  const pools = (slotsOf(caster, world) ?? []).filter(({ base }) => base > 0);
  if (pools.length === 0) return undefined;
  const slots = pools.map(({ level, base }) => `${base} of ${ordinal(level)} level`);
  return {
    casts: pools.map(({ level, base }) => ({
      request: { [LEVEL.key]: `${level}`, [SLOT.key]: `${level}` },
      times: base,
    })),
    risks: RISKS,
    assumes: `one spell from each slot at the slot's level (${listed(slots, "and")}), no rest, and that no result changes a later cast. A miscast that becomes a discharge counts as a discharge.`,
  };
}
