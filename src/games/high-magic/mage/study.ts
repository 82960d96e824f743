import type { Caster, World } from "../../../core/engine/game";
import type { ReportPart } from "../../../core/engine/report";
import { dayOf } from "../../../core/ledger/calendar";
import { mark } from "../../../core/ledger/changes";
import { DAY, MONTH } from "../../../core/ledger/span";

const STUDIED = "studied";

/**
 * A month of study, which is also a rest for everyone. Mages study side by side, so a month that another has just
 * spent, and this one has not, is shared and moves the clock no further.
 */
export function monthOfStudy(caster: Caster, { ledger }: World): ReportPart & { lines: string[] } {
  const today = dayOf(ledger.calendar, ledger.seconds);
  const days = MONTH / DAY;
  const monthTo = (day: number): string => `The month to day ${day}`;
  for (let day = today; ; day -= days) {
    const month = monthTo(day);
    const fellow = ledger.accounts.find((account) => account.isMarked(month, STUDIED));
    if (!fellow) break;
    if (ledger.account(caster).isMarked(month, STUDIED)) continue;
    return {
      lines: [`${caster.name} studied in the same month as ${fellow.subject.name}, so no more time passes.`],
      changes: [mark(caster, month, STUDIED)],
    };
  }
  return {
    lines: [],
    changes: [
      { kind: "pass", seconds: MONTH, rest: "long rest" },
      mark(caster, monthTo(today + days), STUDIED),
    ],
  };
}
