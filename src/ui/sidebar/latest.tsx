import type { VNode } from "preact";
import type { Scene } from "../../campaign/chronicle";
import { lastCast } from "../../campaign/habits";
import type { Filed } from "../../campaign/journal";
import { SPELL } from "../../core/games/keys";
import { unlink } from "../../core/text/links";
import { findEntry } from "../../markdown/entries/edit-entry";
import { contentOf } from "../../markdown/entries/find-entries";
import { TAG } from "../../markdown/entries/header";
import { isMemo } from "../../markdown/entries/memo";
import { quote } from "../../markdown/entries/write-entry";
import { actInSession } from "../actions";
import { amendEntry } from "../dialogs/amend-dialog";
import { useAsync } from "../hooks";
import { useDesk } from "../mount";
import { Markdown } from "../parts/markdown";
import { redoEntry, undoEntry } from "../take-back";

/** The latest result in full, since its note may not be open, and what can be done about it. */
export function Latest({ scene }: { scene: Scene }): VNode {
  const desk = useDesk();
  const { filed } = scene.chronicle.journal;
  const last = filed.at(-1);
  const shown = useAsync(
    async () => last && withoutBookkeeping(await desk.campaigns.store.read(last.path), last),
    [last?.entry.id, last?.entry.digest],
  );
  const again = lastCast(scene);

  return (
    <section class="magic-cast-latest" aria-label="Latest result">
      <div class="magic-cast-row">
        {again && (
          <button class="magic-cast-again" onClick={() => actInSession(desk, again.values)}>
            Cast again <span class="magic-cast-hint">{unlink(again.text(SPELL.key) ?? "")}</span>
          </button>
        )}
        {last && (
          <button onClick={() => desk.act(() => amendEntry(desk, last.path, last.entry.id))}>Amend</button>
        )}
        {last && (
          <button onClick={() => desk.act(() => undoEntry(desk, last.path, last.entry.id), "undo")}>
            Undo
          </button>
        )}
        {desk.undone.length > 0 && (
          <button onClick={() => desk.act(() => redoEntry(desk), "redo")}>Redo</button>
        )}
      </div>
      <div role="status">{last && shown && <Markdown text={shown} path={last.path} />}</div>
    </section>
  );
}

function withoutBookkeeping(text: string, { entry }: Filed): string {
  const { callout, note } = findEntry(text, entry.id);
  const content = contentOf(callout, note.lines).filter((line) => !isMemo(line) && line.trim() !== TAG);
  return quote([`[!magic-cast|trial ${entry.tone}] ${callout.title}`, ...content]).join("\n");
}
