import { restatement } from "../../core/engine/actions/checkpoint";
import { subjectOf, type Begin, type Change } from "../../core/ledger/changes";
import { inOrder, Ledger, type Identify } from "../../core/ledger/ledger";
import { writeChange } from "../../markdown/entries/change-lines";
import type { Entry } from "../../markdown/entries/read-entries";
import type { CampaignSnapshot } from "../state/campaign";
import { coverageOf } from "../state/checkpoints";
import type { LocatedEntry } from "../state/journal";
import { digestOf } from "../write/history";
import { isAllThere } from "./checkpoint-secrets";
import { playersLedger } from "./players-ledger";

// What players know of a checkpoint follows the entries before it. Once those are archived, its own lines decide.

interface OutdatedCheckpoint extends LocatedEntry {
  /** Whether its open lines hold something that is now secret. */
  tellsSecret: boolean;
}

/** By id, whether each outdated checkpoint tells a secret. Kept, since every amendment asks. */
const found = new WeakMap<Identify, { digest: number; byId: Map<string, boolean> }>();

/** The checkpoints whose open lines are no longer what the players know, since something was hidden or revealed. */
export function outdatedCheckpoints(snapshot: CampaignSnapshot): OutdatedCheckpoint[] {
  const { entries, ledger } = snapshot;
  const split = entries.filter(isSplit);
  const last = split.at(-1);
  const upToLast = last ? entries.slice(0, entries.indexOf(last) + 1) : [];
  if (!upToLast.some(({ entry }) => entry.secret || entry.secrets)) return [];
  const digest = digestOf(upToLast);
  if (found.get(ledger.identify)?.digest !== digest)
    found.set(ledger.identify, { digest, byId: findOutdated(snapshot) });
  return split.flatMap((located) => {
    const tellsSecret = found.get(ledger.identify)?.byId.get(located.entry.id);
    return tellsSecret === undefined ? [] : { ...located, tellsSecret };
  });
}

function isSplit({ entry }: LocatedEntry): boolean {
  return !!coverageOf(entry);
}

function findOutdated(snapshot: CampaignSnapshot): Map<string, boolean> {
  const { entries, ledger } = snapshot;
  const byId = new Map<string, boolean>();
  for (const { entry, open } of playersLedger(snapshot).entries.filter(isSplit)) {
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
    if (tellsSecret || known.size > written.size) byId.set(entry.id, tellsSecret);
  }
  return byId;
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
