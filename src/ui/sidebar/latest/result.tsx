import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import type { LocatedEntry } from "../../../campaign/state/journal";
import { stock } from "../../../core/engine/actions/counts";
import { Refusal } from "../../../core/text/refusal";
import { linesOfEntry, type FoundEntry } from "../../../markdown/entries/edit-entry";
import { contentOf } from "../../../markdown/entries/find-entries";
import { TAG } from "../../../markdown/entries/header";
import { isPhenomenonHidden } from "../../../markdown/entries/hidden-phenomena";
import { isMemo } from "../../../markdown/entries/memo";
import type { Entry } from "../../../markdown/entries/read-entries";
import { quote } from "../../../markdown/entries/write-entry";
import { amendEntry } from "../../dialogs/amend-dialog";
import { useAsync } from "../../hooks";
import { useUi } from "../../mount";
import { Markdown } from "../../parts/markdown";
import { ErrorText } from "../../parts/error-text";
import { shownTitle } from "../../party-first";
import { disabledWhile } from "./behind";
import { QuickAmendments } from "./quick-amendments";
import { HideButtons } from "../../players/reveal-controls";

/** An entry as it reads in its note, with the ways to change it. */
export function LatestEntry({
  located,
  snapshot,
}: {
  located: LocatedEntry;
  snapshot: CampaignSnapshot;
}): VNode | null {
  const ui = useUi();
  const { path, entry } = located;
  const version = `${entry.id} ${entry.digest}`;
  const read = useAsync(
    async () => ({ version, shown: await ui.campaigns.readEntry(path, entry.id) }),
    [version],
  );
  if (read instanceof Refusal) return <ErrorText error={read} />;
  if (!read) return null;
  const { shown } = read;
  const hidden = { entry: entry.secret, phenomenon: isPhenomenonHidden(linesOfEntry(shown)) };
  return (
    <>
      <div class="magic-cast-afterwards" {...disabledWhile(read.version !== version)}>
        <button onClick={() => ui.act(() => amendEntry(ui, path, entry.id))}>Amend</button>
        <QuickAmendments located={located} snapshot={snapshot} />
        <HideButtons id={entry.id} path={path} hidden={hidden} />
      </div>
      <div role="status">
        <Markdown text={withoutBookkeeping(shown, entry, snapshot)} path={path} />
      </div>
    </>
  );
}

/** The pips and the timeline already show what the change lines say, except of stock. */
function withoutBookkeeping(
  { callout, note }: FoundEntry,
  { tone, outcome }: Entry,
  snapshot: CampaignSnapshot,
): string {
  const isTold = (line: string): boolean =>
    !isMemo(line) && line.trim() !== TAG && (outcome === stock.id || !/^[> ]*- /.test(line));
  const story = contentOf(callout, note.lines).filter(isTold);
  return quote([`[!magic-cast|trial ${tone}] ${shownTitle(callout.title, snapshot)}`, ...story]).join("\n");
}
