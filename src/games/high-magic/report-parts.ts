import type { ReportPart } from "../../core/engine/report";

/** Parts of a report, one after another. A string is a line, and what did not happen is left out. */
export function joined(...given: (Partial<ReportPart> | string | false | undefined)[]): ReportPart {
  const parts = given.map((part) => (typeof part === "string" ? { lines: [part], changes: [] } : part || {}));
  return {
    lines: parts.flatMap(({ lines = [] }) => lines),
    changes: parts.flatMap(({ changes = [] }) => changes),
  };
}
