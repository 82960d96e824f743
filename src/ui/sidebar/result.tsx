import type { ComponentChildren, VNode } from "preact";
import type { LocatedEntry } from "../../campaign/state/journal";
import { Refusal } from "../../core/text/refusal";
import { findEntry } from "../../markdown/entries/edit-entry";
import { contentOf } from "../../markdown/entries/find-entries";
import { TAG } from "../../markdown/entries/header";
import { isMemo } from "../../markdown/entries/memo";
import { quote } from "../../markdown/entries/write-entry";
import { amendEntry } from "../dialogs/amend-dialog";
import { useAsync } from "../hooks";
import { useUi } from "../mount";
import { Markdown } from "../parts/markdown";
import { ErrorText } from "../parts/messages";
import { undoEntry } from "../undo-redo";

/** An entry as it reads in its note, under a row of buttons that ends in Amend and Undo. */
export function Result({
  located,
  children,
}: {
  located: LocatedEntry | undefined;
  children: ComponentChildren;
}): VNode {
  const ui = useUi();
  const { path, entry } = located ?? {};
  const shown = useAsync(
    async () => located && withoutBookkeeping(await ui.campaigns.readNote(located.path), located),
    [entry?.id, entry?.digest],
  );
  return (
    <>
      <div class="magic-cast-row">
        {children}
        {entry && <button onClick={() => ui.act(() => amendEntry(ui, path, entry.id))}>Amend</button>}
        {entry && <button onClick={() => ui.act(() => undoEntry(ui, path, entry.id), "undo")}>Undo</button>}
      </div>
      <div role="status">
        {shown instanceof Refusal ? (
          <ErrorText error={shown} />
        ) : (
          entry && shown && <Markdown text={shown} path={path} />
        )}
      </div>
    </>
  );
}

/** The pips and the timeline already show what the change lines say. */
function withoutBookkeeping(text: string, { entry }: LocatedEntry): string {
  const { callout, note } = findEntry(text, entry.id);
  const isTold = (line: string): boolean => !isMemo(line) && line.trim() !== TAG && !/^[> ]*- /.test(line);
  const story = contentOf(callout, note.lines).filter(isTold);
  return quote([`[!magic-cast|trial ${entry.tone}] ${callout.title}`, ...story]).join("\n");
}
