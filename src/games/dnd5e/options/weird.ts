import { d } from "../../../core/dice/notation";
import { roll, type Procedure } from "../../../core/procedure/procedure";
import { rollTable } from "../../../core/tables/roll-table";
import { phenomenonAside } from "../../../core/engine/report";
import type { Casting, Tale } from "../cast/context";

type Severity = "none" | "minor" | "moderate" | "major";

export function isWeird({ rules, level, sheet }: Casting): boolean {
  return rules.includes("weird") && level > 0 && !sheet.npc;
}

/** One d10 both triggers a phenomenon and grades it, so a major one needs a spell of level 7. */
export function* rollSeverity({ level }: Casting, tale: Tale): Procedure<Severity> {
  const severityOf = (face: number): Severity =>
    face > level ? "none" : face <= 3 ? "minor" : face <= 6 ? "moderate" : "major";
  const face = yield* roll("weird", "Weird Magic", d(10), { alike: severityOf });
  const severity = severityOf(face);
  const result = severity === "none" ? "no phenomenon" : `a ${severity} phenomenon`;
  tale.lines.push(`Weird Magic: d10 (${face}) against spell level ${level}: ${result}.`);
  return severity;
}

export function* rollPhenomenon(
  { world, occasion }: Casting,
  severity: Severity,
  tale: Tale,
): Procedure<void> {
  const id = `${severity}-phenomenon`;
  tale.asides.push({ ...phenomenonAside(yield* rollTable(world.table(id), occasion, id)), severity });
}
