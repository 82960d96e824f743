import { d } from "../../../core/dice/notation";
import { roll, type Procedure } from "../../../core/procedure/procedure";
import { rollTable } from "../../../core/tables/roll-table";
import { isPlayedByGm } from "../../../core/engine/actions/visitors";
import { isNpc } from "../../../core/engine/npc";
import { phenomenonAside, working } from "../../../core/engine/report";
import type { CastContext, CastLog } from "../cast/context";

type Severity = "none" | "minor" | "moderate" | "major";

export function isWeird({ rules, level, caster, request }: CastContext): boolean {
  return rules.includes("weird") && level > 0 && !isNpc(caster, request);
}

/** A request that does not say so is no NPC's, even for someone whom the sidebar plays as one. */
export function weirdForVisitor(context: CastContext): string | undefined {
  const { caster, request, world } = context;
  if (!caster || !isWeird(context) || !isPlayedByGm(caster, world, request)) return undefined;
  return "Rolls Weird Magic as a player's character does. For an NPC, add 'npc: yes'";
}

/** One d10 both triggers a phenomenon and grades it, so a major one needs a spell of level 7. */
export function* rollSeverity({ level }: CastContext, log: CastLog): Procedure<Severity> {
  const severityOf = (face: number): Severity =>
    face > level ? "none" : face <= 3 ? "minor" : face <= 6 ? "moderate" : "major";
  const face = yield* roll("weird", "Weird Magic", d(10), { alike: severityOf });
  const severity = severityOf(face);
  const result = severity === "none" ? "no phenomenon" : `a ${severity} phenomenon`;
  log.lines.push(working(`Weird Magic: d10 (${face}) against spell level ${level}: ${result}.`));
  return severity;
}

export function* rollPhenomenon(
  { world, rollContext }: CastContext,
  severity: Severity,
  log: CastLog,
): Procedure<void> {
  const id = `${severity}-phenomenon`;
  log.asides.push({ ...phenomenonAside(yield* rollTable(world.table(id), rollContext, id)), severity });
}
