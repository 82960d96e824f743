import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import type { LocatedEntry } from "../../campaign/state/journal";
import { roundsOf } from "../../core/ledger/fight";
import { noteName } from "../../core/text/links";
import { EntryLink } from "../parts/entry-link";
import { LongList } from "../parts/long-list";
import { plainTitle } from "../undo-redo";

export function Recent({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const located = [...snapshot.entries].reverse();
  const rounds = roundsOf(snapshot.entries.map(({ entry }) => entry)).reverse();
  const item = ({ entry, path }: LocatedEntry, index: number): VNode => (
    <li key={entry.id} data-tone={entry.tone}>
      {rounds[index] !== rounds[index - 1] && <h3>{rounds[index] ? `Round ${rounds[index]}` : "Before"}</h3>}
      <EntryLink id={entry.id} snapshot={snapshot}>
        {plainTitle(entry.title)}
      </EntryLink>
      <span class="magic-cast-hint">{noteName(path)}</span>
    </li>
  );
  return (
    <section class="magic-cast-section magic-cast-recent" aria-label="Recent">
      <h2>Recent</h2>
      {located.length === 0 && (
        <p class="magic-cast-hint">Nothing yet. Each cast is written to the session note, and listed here.</p>
      )}
      <LongList label="Recent entries" items={located} item={item} step={8} />
    </section>
  );
}
