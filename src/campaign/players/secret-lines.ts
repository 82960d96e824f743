import { findCallouts, type Callout } from "../../markdown/entries/find-entries";
import { linesIn } from "../../markdown/entries/read-entries";
import type { Outline } from "../../markdown/outline";

/** How many of an entry's lines are kept from the players. A hidden phenomenon may be prose alone. */
export function countSecretLines(callout: Callout, note: Outline): number {
  return linesIn(callout, note).filter(({ secret }) => secret).length;
}

/** A note's entries by id. Of two copies, as a merge leaves them, the one that hides more. */
export function mostSecretCallouts(note: Outline): Map<string | undefined, Callout> {
  const byId = new Map<string | undefined, Callout>();
  for (const callout of findCallouts(note)) {
    const other = byId.get(callout.metadata.id);
    if (!other || countSecretLines(callout, note) >= countSecretLines(other, note))
      byId.set(callout.metadata.id, callout);
  }
  return byId;
}
