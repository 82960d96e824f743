import type { MarkdownPostProcessorContext } from "obsidian";
import { anchorFromHint, areTwins, type BlockAnchor } from "../../markdown/blocks";

const CONTAINER = ".callout, blockquote, ul, ol";
/** What holds the drawing of one note. */
const PAGE = ".markdown-embed, .markdown-preview-view, .cm-content";

const drawn = new WeakMap<Element, BlockAnchor>();

/** Takes note of a block as it is drawn, and gives the function that later asks the host where it is. */
export function locator(
  block: BlockAnchor,
  element: HTMLElement,
  context: MarkdownPostProcessorContext,
): () => BlockAnchor {
  drawn.set(element, block);
  return () => {
    const section = context.getSectionInfo(element);
    if (!section) return block;
    return anchorFromHint(block, {
      text: section.text,
      first: section.lineStart,
      last: section.lineEnd,
      nthInSection: placeAmongTwins(block, element),
    });
  };
}

/** Within the outermost quote, callout or list, which is what the host reports as the section. */
function placeAmongTwins(block: BlockAnchor, element: HTMLElement): number | undefined {
  const container = outermostContainer(element);
  const isTwin = (other: HTMLElement): boolean => {
    const source = drawn.get(other);
    // A block in an embed is inside the container on screen, but belongs to another note.
    return source !== undefined && areTwins(source, block) && outermostContainer(other) === container;
  };
  return container?.findAll(".magic-cast-block").filter(isTwin).indexOf(element);
}

function outermostContainer(element: HTMLElement): HTMLElement | undefined {
  let container: HTMLElement | undefined;
  for (let at = element.parentElement; at && !at.matches(PAGE); at = at.parentElement) {
    if (at.matches(CONTAINER)) container = at;
  }
  return container;
}
