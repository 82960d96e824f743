import { restatement } from "../../core/engine/actions/checkpoint";
import { subjectOf, type Begin, type Change } from "../../core/ledger/changes";
import { inOrder, Ledger } from "../../core/ledger/ledger";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import type { CampaignSnapshot } from "../state/campaign";
import { coverageOf } from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";
import { isAllThere } from "./checkpoint-secrets";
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
      const earlier = entries.filter((each) => inOrder(each.entry, entry) < 0);
      // With some of them archived, the rest tell only which effects began in secret.
      const isHidden = (change: Change): boolean =>
        change.kind === "begin" &&
        !open.includes(change) &&
        earlier.some((each) => each.entry.id === change.origin && beginsInSecret(each.entry, change));
      const shown = isAllThere(entry, earlier) ? open : own.filter((change) => !isHidden(change));
      const [written, known] = [stateAfter(entry, own, ledger), stateAfter(entry, shown, ledger)];
      const tellsSecret = [...written].some((line) => !known.has(line));
      return tellsSecret || known.size > written.size ? { entry, path, tellsSecret } : [];
    });
}

function beginsInSecret({ secrets }: Entry, { name }: Begin): boolean {
  return [...(secrets ?? [])].some((change) => change.kind === "begin" && change.name === name);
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
