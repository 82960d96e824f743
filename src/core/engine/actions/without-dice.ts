import { atOnce } from "../../procedure/procedure";
import type { Plan } from "../game";
import type { Report } from "../report";

/** The plan of an action that rolls nothing, and so already knows its report. */
export function planWithoutDice(report: Pick<Report, "title" | "outcome"> & Partial<Report>): Plan {
  return {
    summary: report.actor ? `${report.actor.name} ${report.title}` : report.title,
    resolve: () => atOnce({ tone: "plain", lines: [], changes: [], ...report }),
  };
}
