import type { VNode } from "preact";
import type { Scene } from "../../campaign/state/campaign";
import type { Filed } from "../../campaign/state/journal";
import { noteName } from "../../core/text/links";
import { EntryLink } from "../parts/entry-link";
import { LongList } from "../parts/long-list";
import { plainTitle } from "../undo-redo";

export function Recent({ scene }: { scene: Scene }): VNode {
  const filed = [...scene.chronicle.journal.filed].reverse();
  const item = ({ entry, path }: Filed): VNode => (
    <li key={entry.id} data-tone={entry.tone}>
      <EntryLink id={entry.id} scene={scene}>
        {plainTitle(entry.title)}
      </EntryLink>
      <span class="magic-cast-hint">{noteName(path)}</span>
    </li>
  );
  return (
    <section class="magic-cast-section" aria-label="Recent">
      <h2>Recent</h2>
      {filed.length === 0 && (
        <p class="magic-cast-hint">Nothing yet. Each cast is written to the session note, and listed here.</p>
      )}
      <LongList label="Recent entries" items={filed} item={item} step={8} />
    </section>
  );
}
