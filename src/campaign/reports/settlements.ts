import { TIME } from "../../core/engine/actions/time";
import type { Action, PastEntry, Reaction } from "../../core/engine/game";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { recordedRequest } from "../replay/recorded";
import type { CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";
import { actionIn } from "../state/plan";

/** Values to amend an entry with. */
export interface Settlement extends Omit<Reaction, "id"> {
  located: LocatedEntry;
  /** The id of the later entry that offers it. */
  cause?: string;
}

const MOST_EARLIER = 10;

/** What the table may yet settle about an entry, after what it may do to those just before it. */
export function settlementsOf(located: LocatedEntry, snapshot: CampaignSnapshot): Settlement[] {
  const entry = pastOf(located);
  if (!entry) return [];
  const found = orRefusal(() => {
    const action = actionIn(snapshot, entry.request);
    const own = action.amendments?.(entry, snapshot) ?? [];
    return [...reactionsTo(located, entry, action, snapshot), ...own.map((each) => ({ ...each, located }))];
  });
  // An entry that its game cannot read any more has nothing to offer. Amend gives the reason.
  if (found instanceof Refusal) return [];
  // Of two that read alike, the later entry's is meant.
  return found.filter((each) => found.find(({ label }) => label === each.label) === each);
}

/** What an entry did to earlier ones, which stays if it is undone or comes out otherwise. */
export function remainsOf(snapshot: CampaignSnapshot, id: string): string[] {
  const located = snapshot.entries.find(({ entry }) => entry.id === id);
  return located ? settlementsOf(located, snapshot).flatMap(({ remains }) => remains ?? []) : [];
}

function reactionsTo(
  located: LocatedEntry,
  entry: PastEntry,
  action: Action,
  snapshot: CampaignSnapshot,
): Settlement[] {
  if (!action.reactions) return [];
  const before = sinceTimePassed(located, snapshot);
  const earlier = before
    .flatMap((each) => pastOf(each) ?? [])
    .filter(({ request }) => orRefusal(() => actionIn(snapshot, request)) === action);
  return action.reactions(entry, earlier, snapshot).map(({ id, ...shortcut }) => ({
    ...shortcut,
    located: before.find((each) => each.entry.id === id)!,
    cause: entry.id,
  }));
}

/** The entries before this one, the latest first. */
function sinceTimePassed(located: LocatedEntry, { entries }: CampaignSnapshot): LocatedEntry[] {
  const at = entries.lastIndexOf(located);
  const before = entries.slice(Math.max(0, at - MOST_EARLIER), at).reverse();
  const passed = before.findIndex(({ entry }) => entry.outcome === TIME);
  return passed < 0 ? before : before.slice(0, passed);
}

function pastOf({ entry }: LocatedEntry): PastEntry | undefined {
  const recording = recordedRequest(entry);
  return recording && { ...recording, id: entry.id, outcome: entry.outcome, title: entry.title };
}
