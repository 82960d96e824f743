import type { Fields } from "../../core/engine/fields";
import { SPELL } from "../../core/engine/keys";
import { isSameCounter, namedCounter } from "../../core/engine/named-counts";
import { changesOf, type Report } from "../../core/engine/report";
import { spellbookFor } from "../../core/engine/world";
import { RUNNING_SPELL } from "../../core/ledger/effect-kinds";
import { formatTiming } from "../../core/ledger/timing";
import { shortHash } from "../../markdown/entries/fingerprints";
import { casterIn, type CampaignSnapshot } from "../state/campaign";

/** How long a cast's spell runs. By this, an amendment tells a change to its note from a correction to the entry. */
export function spellPrint(report?: Report): string {
  const timings = (report ? changesOf(report) : []).flatMap((change) =>
    change.kind === "begin" && change.details?.kind === RUNNING_SPELL ? formatTiming(change.timing) : [],
  );
  return shortHash(timings.join());
}

/** The same for what a system in a note may do: its counts and its effects. */
export function systemPrint({ changes }: Report): string {
  const own = changes.flatMap((change) => {
    if (change.kind === "begin")
      return change.details?.kind === RUNNING_SPELL ? [] : formatTiming(change.timing);
    const isNamed =
      "counter" in change && isSameCounter(change.counter, namedCounter(change.counter.item ?? ""));
    return isNamed ? `${change.counter.item} ${change.kind === "set" ? change.to : change.by}` : [];
  });
  return shortHash(own.join());
}

export function castsFromNote(request: Fields, snapshot: CampaignSnapshot): boolean {
  const name = request.text(SPELL.key);
  return !!name && !!spellbookFor(casterIn(request, snapshot), snapshot).findListed(name)?.path;
}
