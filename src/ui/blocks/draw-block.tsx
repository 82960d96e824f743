import type { MarkdownPostProcessorContext } from "obsidian";
import type { VNode } from "preact";
import { COMPONENTS_BLOCK, EFFECTS_BLOCK, readBlock } from "../../campaign/block-kinds";
import { staleLinksIn } from "../../campaign/stale-links";
import { Refusal } from "../../core/text/refusal";
import { anchorFromHint, mendBlock, type BlockAnchor } from "../../markdown/blocks";
import type { Desk } from "../desk";
import { orRefusal, useScene, type Loaded } from "../hooks";
import { Mounted, useDesk } from "../mount";
import { ErrorText } from "../parts/messages";
import type { BlockProps } from "./block-props";
import { ComponentsBlock } from "./components-block";
import { EffectsBlock } from "./effects-block";
import { RequestBlock } from "./request-block";

const VIEWS = new Map([
  [COMPONENTS_BLOCK, ComponentsBlock],
  [EFFECTS_BLOCK, EffectsBlock],
]);

/** Each drawn block's source, to tell identical ones apart when the host gives only their container. */
const sources = new WeakMap<Element, string>();

/** Resolves once the block is drawn, since a PDF export waits for that and no longer. */
export async function drawBlock(
  desk: Desk,
  block: BlockAnchor,
  element: HTMLElement,
  context: MarkdownPostProcessorContext,
): Promise<void> {
  const { campaigns } = desk;
  element.addClass("magic-cast-block");
  sources.set(element, block.language + block.body);
  const request = orRefusal(() => readBlock(block.language, block.body));
  if (request instanceof Refusal)
    return context.addChild(new Mounted(desk, element, <ErrorText error={request} />));

  const path = context.sourcePath;
  const anchor = (): BlockAnchor => {
    const section = context.getSectionInfo(element) ?? undefined;
    const hint = section && {
      text: section.text,
      first: section.lineStart,
      last: section.lineEnd,
      nthInSection: placeAmongTwins(element),
    };
    return anchorFromHint(block, hint);
  };
  // Before the layout is ready nothing is read, and waiting for it here could hold the layout up.
  const first = desk.app.workspace.layoutReady
    ? { request, scene: await (await campaigns.of(path)).scene(request) }
    : undefined;
  context.addChild(
    new Mounted(desk, element, <Block {...{ language: block.language, path, anchor, request, first }} />),
  );
}

function Block({
  language,
  path,
  anchor,
  request,
  first,
}: Pick<BlockProps, "path" | "anchor"> & {
  language: string;
  request: Loaded["request"];
  first?: Loaded;
}): VNode | null {
  const desk = useDesk();
  const { campaigns } = desk;
  const loaded = useScene(path, request, first);
  if (!loaded) return null;
  const notePath = campaigns.library.currentPath(path);
  const isInNote = notePath.endsWith(".md") && campaigns.store.has(notePath);
  const View = VIEWS.get(language) ?? RequestBlock;
  const mend = (key: string, link: string): void =>
    desk.act(() => {
      const block = anchor();
      return campaigns.inTurn(() => campaigns.edit(path, (text) => mendBlock(text, block, key, link)));
    });
  return (
    <>
      <View {...{ loaded, path, anchor, isInNote }} />
      {staleLinksIn(request, loaded.scene, campaigns).map(({ key, link, mends }) => (
        <div class="magic-cast-row magic-cast-controls">
          <span class="magic-cast-warning">{link} leads to no note.</span>
          {isInNote && mends.map((to) => <button onClick={() => mend(key, to)}>Change to {to}</button>)}
        </div>
      ))}
    </>
  );
}

/** Within the outermost quote, callout or list, which is what the host reports as the section. */
function placeAmongTwins(element: HTMLElement): number | undefined {
  let container: Element | undefined;
  for (
    let at = element.parentElement;
    at && !at.matches(".markdown-embed, .markdown-preview-view, .cm-content");
    at = at.parentElement
  ) {
    if (at.matches(".callout, blockquote, ul, ol")) container = at;
  }
  const twins = container
    ?.findAll(".magic-cast-block")
    .filter((other) => sources.get(other) === sources.get(element));
  return twins?.indexOf(element);
}
