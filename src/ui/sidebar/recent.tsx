import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { roundsOf } from "../../core/ledger/fight";
import { noteName } from "../../core/text/links";
import { plainTitle } from "../../markdown/entries/header";
import { useUi } from "../mount";
import { shownTitle } from "../party-first";
import { EntryLink } from "../parts/entry-link";
import { LongList } from "../parts/long-list";

/** The latest entries first, under their rounds. */
export function Recent({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const { currentNote } = useUi();
  const rounds = roundsOf(snapshot.entries.map(({ entry }) => entry));
  const items = snapshot.entries
    .map(({ entry, path }, index) => ({ entry, path, round: rounds[index] }))
    // An entry that only begins a round is shown as that round's heading.
    .filter(({ entry, round }) => entry.title !== `Round ${round}`)
    .reverse();
  const item = ({ entry, path, round }: (typeof items)[number], index: number): VNode => (
    <li key={entry.id} data-tone={entry.tone}>
      {round !== items[index - 1]?.round && <h3>{round ? `Round ${round}` : "Before the fight"}</h3>}
      <EntryLink id={entry.id} snapshot={snapshot}>
        {plainTitle(shownTitle(entry.title, snapshot))}
      </EntryLink>
      {path !== currentNote && <span class="magic-cast-hint">{noteName(path)}</span>}
    </li>
  );
  return (
    <section class="magic-cast-section magic-cast-recent" aria-label="Recent">
      <h2>Recent</h2>
      {items.length === 0 && (
        <p class="magic-cast-hint">Nothing yet. Each cast is written to the session note, and listed here.</p>
      )}
      <LongList label="Recent entries" items={items} item={item} step={8} />
    </section>
  );
}
