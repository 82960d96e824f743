import type { Line, ReportPart } from "../../core/engine/report";

type Given<Part extends ReportPart> = Partial<Part> | Part["lines"][number] | false | undefined;

/** A part with no arithmetic, whose lines also serve as details and warnings. */
interface PlainPart extends ReportPart {
  lines: string[];
}

/** Parts of a report, one after another. What did not happen is left out. */
export function joinParts(...given: Given<PlainPart>[]): PlainPart;
export function joinParts(...given: Given<ReportPart>[]): ReportPart;
export function joinParts(...given: Given<ReportPart>[]): ReportPart {
  const parts = given.map((part): Partial<ReportPart> => (isLine(part) ? { lines: [part] } : part || {}));
  return {
    lines: parts.flatMap(({ lines = [] }) => lines),
    changes: parts.flatMap(({ changes = [] }) => changes),
  };
}

function isLine(part: Given<ReportPart>): part is Line {
  return typeof part === "string" || (!!part && "working" in part);
}
