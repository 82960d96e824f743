import { restatement } from "../../core/engine/actions/checkpoint";
import { subjectOf, type Change } from "../../core/ledger/changes";
import { Ledger } from "../../core/ledger/ledger";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import type { CampaignSnapshot } from "../state/campaign";
import { coverageOf } from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";
import { playersLedger } from "./players-ledger";

// What players know of a checkpoint follows the entries before it. Once those are archived, its own lines decide.

interface OutdatedCheckpoint extends LocatedEntry {
  /** Whether its open lines hold something that is now secret. */
  tellsSecret: boolean;
}

/** The checkpoints whose open lines are no longer what the players know, since something was hidden or revealed. */
export function outdatedCheckpoints(snapshot: CampaignSnapshot): OutdatedCheckpoint[] {
  const { entries, ledger } = snapshot;
  const isSplit = ({ entry }: LocatedEntry): boolean => !!coverageOf(entry);
  if (!entries.some(isSplit) || !entries.some(({ entry }) => entry.secret || entry.secrets)) return [];
  return playersLedger(snapshot)
    .entries.filter(isSplit)
    .flatMap(({ entry, path, open }) => {
      const own = entry.changes.filter((change) => !entry.secrets?.has(change));
      const [written, known] = [stateAfter(entry, own, ledger), stateAfter(entry, open, ledger)];
      const tellsSecret = [...written].some((line) => !known.has(line));
      return tellsSecret || known.size > written.size ? { entry, path, tellsSecret } : [];
    });
}

/** One line for each thing that holds, however its subject is spelt. */
function stateAfter({ id, stamp }: Entry, changes: readonly Change[], like: Ledger): Set<string> {
  const ledger = new Ledger(like.calendar, like.identify);
  ledger.apply({ id, stamp, changes });
  const lineOf = (change: Change): string => {
    const subject = subjectOf(change);
    const keyed = subject && { ...change, subject: { kind: subject.kind, name: like.identify(subject) } };
    return writeChange(keyed ?? change).toLowerCase();
  };
  return new Set(restatement(ledger).map(lineOf));
}
