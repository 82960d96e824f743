import type { Change, Subject } from "../ledger/changes";
import { describeRolls, effectsOf, nameRoll, type Rolled } from "../tables/roll-table";

/** How a result looks. Callouts and odds bars know these, and no game's outcomes. */
export type Tone = "good" | "odd" | "bad" | "plain";

/** Sentences for people, and the changes that are the record. Text is made harmless when it is written. */
export interface ReportPart {
  lines: string[];
  changes: Change[];
}

/** What an action comes to. It becomes one entry. */
export interface Report extends ReportPart {
  /** Who did it. The title follows their name: "casts Fireball (3rd level): miscast". */
  actor?: Subject;
  title: string;
  /** Lower-case words. */
  outcome: string;
  tone: Tone;
  /** Shown as one line until it is opened. */
  folded?: boolean;
  /** Their changes apply after the report's own. */
  asides?: Aside[];
}

/** A callout inside the entry. A secret one is folded, and is left out of what players see. */
export interface Aside extends ReportPart {
  kind: "phenomenon" | "secret";
  severity?: string;
  title: string;
}

export function phenomenonAside(chain: readonly [Rolled, ...Rolled[]]): Aside {
  const [first, ...rest] = chain;
  return {
    kind: "phenomenon",
    severity: first.table.severity,
    title: nameRoll(first),
    lines: [first.text, ...describeRolls(rest)],
    changes: effectsOf(chain),
  };
}

export function secretAside(lines: string[], changes: Change[] = []): Aside {
  return { kind: "secret", title: "For the GM", lines, changes };
}
