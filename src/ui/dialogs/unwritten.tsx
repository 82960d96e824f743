import { Notice } from "obsidian";
import { capitalised } from "../../core/text/words";
import type { UiContext } from "../context";
import { Markdown } from "../parts/markdown";
import { openDialog } from "./dialog";

/** Keeps a rolled result on screen when it could not be written. Resolves true to try again. */
export function showUnwritten(
  ui: UiContext,
  why: string,
  markdown: string,
  retry = "Try again",
): Promise<boolean | undefined> {
  const copy = async (): Promise<void> => {
    await activeWindow.navigator.clipboard.writeText(markdown);
    new Notice("Copied.");
  };
  return openDialog<boolean>(ui, "Nothing was written", (close) => (
    <>
      <p class="magic-cast-error" role="alert">
        {capitalised(why)}
      </p>
      <Markdown text={markdown} />
      <div class="magic-cast-row magic-cast-footer">
        <button class="mod-cta" onClick={() => close(true)}>
          {retry}
        </button>
        <button onClick={() => ui.act(copy)}>Copy</button>
        <button onClick={() => close()}>Discard</button>
      </div>
    </>
  ));
}
