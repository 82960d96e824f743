import type { Fault } from "../core/text/refusal";
import type { EntryProblem } from "../markdown/entries/read-entries";

/** Something for the GM to put right, with where to do it. */
export interface Problem extends Fault {
  path?: string;
  remedy?: EntryProblem["remedy"];
}

export function describeProblem({ message, path, line }: Problem): string {
  const where = [path, line && `line ${line}`].filter(Boolean).join(", ");
  return where ? `${where}: ${message}` : message;
}
