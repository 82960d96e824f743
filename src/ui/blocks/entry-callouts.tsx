import type { MarkdownPostProcessorContext } from "obsidian";
import type { VNode } from "preact";
import { timeLeft } from "../../core/ledger/effects";
import { unlink } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { FORMAT_VERSION, readMetadata } from "../../markdown/entries/header";
import type { UiContext } from "../context";
import { amendEntry } from "../dialogs/amend-dialog";
import { useSnapshot } from "../hooks";
import { Mounted, useUi } from "../mount";
import { HideButtons, type Hiding } from "../players/reveal-controls";
import { undoEntry } from "../undo-redo";
import { tidyEntry } from "./tidy-entry";

const ENTRY = '.callout[data-callout="magic-cast"]';

interface Props {
  id: string;
  path: string;
}

/** Adds the time left and its buttons to each entry as it is drawn. The note itself is not touched. */
export function decorateEntries(
  ui: UiContext,
  section: HTMLElement,
  context: MarkdownPostProcessorContext,
): void {
  const callouts = [section, ...section.findAll(ENTRY)].filter((element) => element.matches(ENTRY));
  for (const callout of callouts) {
    const { id, version, secret } = readMetadata(callout.dataset.calloutMetadata ?? "");
    const content = callout.find(".callout-content");
    if (
      !content ||
      (version ?? FORMAT_VERSION) !== FORMAT_VERSION ||
      callout.hasClass("magic-cast-decorated")
    )
      continue;
    callout.addClass("magic-cast-decorated");
    const lines = content.findAll("li").map((line) => ({ line, text: line.textContent }));
    if (id && secret)
      callout.find(".callout-title-inner").createSpan({ cls: "magic-cast-badge", text: "hidden" });
    tidyEntry(callout, content);
    if (!id) continue;
    const props = { id, path: context.sourcePath };

    const seen: string[] = [];
    for (const { line, text } of lines) {
      const [, who, name] = /^(.+?) is under "(.+?)" (?:for|from|in|until|while|perm)/.exec(text) ?? [];
      if (!who || !name || line.closest(ENTRY) !== callout) continue;
      const nth = seen.filter((other) => other === name).length;
      seen.push(name);
      const origin = /\(from ([\w-]+)\)\s*$/.exec(text)?.[1] ?? id;
      context.addChild(
        new Mounted(ui, line.createSpan(), <TimeLeft {...props} id={origin} name={name} nth={nth} />),
      );
    }
    const phenomenon = content.querySelector('.callout[data-callout="magic-phenomenon"]');
    const hidden = { entry: secret, phenomenon: phenomenon?.matches('[data-callout="magic-secret"] *') };
    context.addChild(
      new Mounted(ui, content.createDiv("magic-cast-controls"), <EntryButtons {...props} hidden={hidden} />),
    );
  }
}

function TimeLeft({ id, path, name, nth }: Props & { name: string; nth: number }): VNode | null {
  const ledger = useSnapshot(path)?.snapshot.ledger;
  if (!ledger) return null;
  // The drawn name has lost its links and emphasis, so compare letters alone.
  const letters = (text: string): string => foldName(unlink(text)).replace(/[^\p{L}\d]/gu, "");
  const effect = ledger.effectsFrom(id).filter((each) => letters(each.name) === letters(name))[nth];
  if (effect?.timing.until === "permanent") return null;
  let text = "over";
  if (effect?.endsAt === Infinity) text = "still in effect";
  else if (effect) text = timeLeft(effect, ledger.seconds, ledger.calendar);
  return (
    <span class="magic-cast-badge" data-over={!effect}>
      {text}
    </span>
  );
}

function EntryButtons({ id, path, hidden }: Hiding): VNode {
  const ui = useUi();
  return (
    <div class="magic-cast-entry-buttons">
      <HideButtons {...{ id, path, hidden }} />
      <button class="magic-cast-link" onClick={() => ui.act(() => amendEntry(ui, path, id), `open ${id}`)}>
        Amend
      </button>
      <button class="magic-cast-link" onClick={() => ui.act(() => undoEntry(ui, path, id), "undo")}>
        Undo
      </button>
    </div>
  );
}
