import type { PastEntry, Shortcut } from "../../core/engine/game";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { recordedRequest } from "../replay/recorded";
import type { CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import { actionIn } from "../state/plan";

/** Values to amend an entry with. */
export interface Settlement extends Shortcut {
  located: LocatedEntry;
}

/** What the table may yet settle about an entry, after what it may do to the one before it. */
export function settlementsOf(located: LocatedEntry, snapshot: CampaignSnapshot): Settlement[] {
  const before = snapshot.entries[snapshot.entries.lastIndexOf(located) - 1];
  const [entry, earlier] = [pastOf(located), before && pastOf(before)];
  if (!entry) return [];
  const found = orRefusal(() => {
    const action = actionIn(snapshot, entry.request);
    const isSameAction = earlier && orRefusal(() => actionIn(snapshot, earlier.request)) === action;
    const reactions = (isSameAction && action.reactions?.(entry, earlier, snapshot)) || [];
    return [
      ...reactions.map((each) => ({ ...each, located: before! })),
      ...(action.amendments?.(entry, snapshot) ?? []).map((each) => ({ ...each, located })),
    ];
  });
  // An entry that its game cannot read any more has nothing to offer. Amend gives the reason.
  return found instanceof Refusal ? [] : found;
}

function pastOf({ entry }: LocatedEntry): PastEntry | undefined {
  const recording = recordedRequest(entry);
  return recording && { ...recording, id: entry.id, outcome: entry.outcome };
}
