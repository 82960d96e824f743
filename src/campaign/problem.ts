import type { Subject } from "../core/ledger/changes";
import type { Fault } from "../core/text/refusal";
import type { EntryProblem } from "../markdown/entries/read-entries";

/** Something for the GM to put right, with where to do it. */
export interface Problem extends Fault {
  path?: string;
  /** What one tap can do about the entry on that line. */
  remedy?: EntryProblem["remedy"] | "restamp";
  owners?: Owners;
}

/** For entries whose caster is in doubt: how they name them, and the notes that they might mean. */
export interface Owners {
  subject: Subject;
  notes: readonly string[];
  mayUnlink?: boolean;
  /** "Mage 2" keeps its number, and one of several stat blocks its name. */
  number?: string;
  creature?: string;
}

export function describeProblem({ message, path, line }: Problem): string {
  const where = [path, line && `line ${line}`].filter(Boolean).join(", ");
  return where ? `${where}: ${message}` : message;
}
