import type { Procedure } from "../../../core/procedure/procedure";
import type { RollContext } from "../../../core/tables/roll-row";
import { describeRolls, effectsOf, rollTable } from "../../../core/tables/roll-table";
import type { Table } from "../../../core/tables/table";
import type { ReportPart } from "../../../core/engine/report";
import { pay, type Mage } from "../mage/mage";
import { joinParts } from "../report-parts";
import { changePow } from "../mage/pow";

/** Rolls on the campaign's copy of a fumble table, and takes what its rows name from the mage. */
export function* fumble({ id }: Table, mage: Mage, rollContext: RollContext): Procedure<ReportPart> {
  const chain = yield* rollTable(rollContext.table(id), { ...rollContext, caster: mage.caster });
  const rules = chain.map(({ row }) => row.rule ?? "");
  const emptied = pay(mage, rules.includes("emptied") ? (mage.points?.value ?? 0) : 0);
  const loss = rules.reduce((sum, rule) => sum + Number(/^lose\W(\d+)\Wpow$/i.exec(rule)?.[1] ?? 0), 0);
  return joinParts(
    { lines: describeRolls(chain), changes: effectsOf(chain) },
    emptied,
    loss > 0 && changePow(emptied.after, -loss),
  );
}
