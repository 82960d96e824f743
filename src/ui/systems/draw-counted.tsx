import type { MarkdownPostProcessorContext } from "obsidian";
import { SYSTEM_BLOCK } from "../../games/custom/syntax/system";
import type { BlockAnchor } from "../../markdown/blocks";
import type { UiContext } from "../context";
import { Mounted } from "../mount";
import { OddsBlock } from "./odds-block";
import { SystemBlock } from "./system-block";

const LONGEST_WAIT_MS = 10_000;

/** Draws a `magic-system` or `magic-odds` block. Resolves once its odds are in, since a PDF export waits for that. */
export function drawCounted(
  ui: UiContext,
  { language, body }: BlockAnchor,
  element: HTMLElement,
  context: MarkdownPostProcessorContext,
): Promise<void> {
  const View = language === SYSTEM_BLOCK ? SystemBlock : OddsBlock;
  element.addClass("magic-cast-block");
  return new Promise((onDrawn) => {
    context.addChild(new Mounted(ui, element, <View path={context.sourcePath} {...{ body, onDrawn }} />));
    // Before the layout is ready nothing is read, and waiting for it here could hold the layout up.
    window.setTimeout(onDrawn, ui.app.workspace.layoutReady ? LONGEST_WAIT_MS : 0);
  });
}
