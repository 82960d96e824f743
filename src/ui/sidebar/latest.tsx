import type { ComponentChildren, VNode } from "preact";
import type { Scene } from "../../campaign/chronicle";
import { lastCast } from "../../campaign/habits";
import type { Filed } from "../../campaign/journal";
import { TIME } from "../../core/games/common/time";
import { CASTER, SPELL } from "../../core/games/keys";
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

/** The latest result, since its note may not be open. Time has its own place, so its buttons hold still. */
export function Latest({ scene }: { scene: Scene }): VNode {
  const desk = useDesk();
  const last = scene.chronicle.journal.filed.filter(({ entry }) => entry.outcome !== TIME).at(-1);
  const again = lastCast(scene);
  const what = [CASTER, SPELL].flatMap(({ key }) => again?.text(key) ?? []).join(", ");
  return (
    <section aria-label="Latest result">
      <Result filed={last}>
        {again && (
          <button class="magic-cast-again" onClick={() => actInSession(desk, again.values)}>
            Cast again <span class="magic-cast-hint">{unlink(what)}</span>
          </button>
        )}
        {desk.undone.length > 0 && (
          <button onClick={() => desk.act(() => redoEntry(desk), "redo")}>Redo</button>
        )}
      </Result>
    </section>
  );
}

/** An entry as it reads in its note, under a row of buttons that ends in Amend and Undo. */
export function Result({
  filed,
  children,
}: {
  filed: Filed | undefined;
  children: ComponentChildren;
}): VNode {
  const desk = useDesk();
  const { path, entry } = filed ?? {};
  const shown = useAsync(
    async () => filed && withoutBookkeeping(await desk.campaigns.store.read(filed.path), filed),
    [entry?.id, entry?.digest],
  );
  return (
    <>
      <div class="magic-cast-row">
        {children}
        {entry && <button onClick={() => desk.act(() => amendEntry(desk, path, entry.id))}>Amend</button>}
        {entry && (
          <button onClick={() => desk.act(() => undoEntry(desk, path, entry.id), "undo")}>Undo</button>
        )}
      </div>
      <div role="status">{entry && shown && <Markdown text={shown} path={path} />}</div>
    </>
  );
}

/** The pips and the timeline already show what the change lines say. */
function withoutBookkeeping(text: string, { entry }: Filed): string {
  const { callout, note } = findEntry(text, entry.id);
  const isTold = (line: string): boolean => !isMemo(line) && line.trim() !== TAG && !/^[> ]*- /.test(line);
  const story = contentOf(callout, note.lines).filter(isTold);
  return quote([`[!magic-cast|trial ${entry.tone}] ${callout.title}`, ...story]).join("\n");
}
