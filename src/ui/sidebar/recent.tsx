import type { VNode } from "preact";
import { recollect } from "../../campaign/amend";
import type { Scene } from "../../campaign/chronicle";
import type { Filed } from "../../campaign/journal";
import { ACTION, FORCE, SEED, SPELL } from "../../core/games/keys";
import { noteName, unlink } from "../../core/text/links";
import { findEntry } from "../../markdown/entries/edit-entry";
import { contentOf } from "../../markdown/entries/find-entries";
import { TAG } from "../../markdown/entries/header";
import { isMemo } from "../../markdown/entries/memo";
import { quote } from "../../markdown/entries/write-entry";
import { actInSession } from "../actions";
import { amendEntry } from "../dialogs/amend-dialog";
import { useAsync } from "../hooks";
import { useDesk } from "../mount";
import { EntryLink } from "../parts/entry-link";
import { LongList } from "../parts/long-list";
import { Markdown } from "../parts/markdown";
import { plainTitle, redoEntry, undoEntry } from "../take-back";

const SEARCHED_FOR_A_CAST = 50;

/** The latest result in full, since its note may not be open, and what can be done about it. */
export function Latest({ scene }: { scene: Scene }): VNode {
  const desk = useDesk();
  const { filed } = scene.chronicle.journal;
  const last = filed.at(-1);
  const shown = useAsync(
    async () => last && withoutBookkeeping(await desk.campaigns.store.read(last.path), last),
    [last?.entry.id, last?.entry.digest],
  );
  const again = filed
    .slice(-SEARCHED_FOR_A_CAST)
    .map(({ entry }) => recollect(entry)?.request)
    .filter((request) => request?.has(SPELL.key) && !request.has(ACTION.key))
    .at(-1)
    ?.with({ [FORCE.key]: undefined, [SEED.key]: undefined, bonus: undefined });

  return (
    <section class="magic-cast-latest" aria-label="Latest result">
      <div class="magic-cast-row">
        {again && (
          <button onClick={() => actInSession(desk, again.values)}>
            Cast again <span class="magic-cast-hint">{unlink(again.text(SPELL.key) ?? "")}</span>
          </button>
        )}
        {last && (
          <button onClick={() => desk.act(() => undoEntry(desk, last.path, last.entry.id), "undo")}>
            Undo
          </button>
        )}
        {last && (
          <button onClick={() => desk.act(() => amendEntry(desk, last.path, last.entry.id))}>Amend</button>
        )}
        {desk.undone.length > 0 && (
          <button onClick={() => desk.act(() => redoEntry(desk), "redo")}>Redo</button>
        )}
      </div>
      <div role="status">{last && shown && <Markdown text={shown} path={last.path} />}</div>
    </section>
  );
}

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
      <h4>Recent</h4>
      {filed.length === 0 && (
        <p class="magic-cast-hint">Nothing yet. Each cast is written to the session note, and listed here.</p>
      )}
      <LongList label="Recent entries" items={filed} item={item} step={8} />
    </section>
  );
}

function withoutBookkeeping(text: string, { entry }: Filed): string {
  const { callout, note } = findEntry(text, entry.id);
  const content = contentOf(callout, note.lines).filter((line) => !isMemo(line) && line.trim() !== TAG);
  return quote([`[!magic-cast|trial ${entry.tone}] ${callout.title}`, ...content]).join("\n");
}
