import type { MarkdownPostProcessorContext } from "obsidian";
import type { VNode } from "preact";
import {
  COMPONENTS_BLOCK,
  DISPLAY_KEYS,
  EFFECTS_BLOCK,
  ODDS_BLOCK,
  PARTY_BLOCK,
  PLAYERS,
  readBlock,
} from "../../campaign/block-kinds";
import { openSnapshot } from "../../campaign/players/players-ledger";
import { staleLinksIn } from "../../campaign/reports/stale-links";
import { isNote } from "../../core/text/links";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { areTwins, mendBlock, requireClosed, type BlockAnchor } from "../../markdown/blocks";
import { writtenIn } from "../../markdown/request";
import { outline } from "../../markdown/outline";
import type { UiContext } from "../context";
import { useSnapshot, type Loaded } from "../hooks";
import { Mounted, useUi } from "../mount";
import { ErrorText } from "../parts/error-text";
import type { BlockPlace } from "./block-props";
import { ComponentsBlock } from "./components-block";
import { EffectsBlock } from "./effects-block";
import { locator } from "./locate-block";
import { PlayersBlock } from "./players-block";
import { RequestBlock } from "./request-block";
import { SYSTEM_BLOCK } from "../../games/custom/syntax/system";
import { drawCounted } from "../systems/draw-counted";

const VIEWS = new Map([
  [COMPONENTS_BLOCK, ComponentsBlock],
  [EFFECTS_BLOCK, EffectsBlock],
]);

interface Props {
  language: string;
  /** Its path follows a rename, which the context's does not, even once a new note takes the old name. */
  note: { path: string };
  anchor: () => BlockAnchor;
  request: Loaded["request"];
  first?: Loaded;
}

/** Resolves once the block is drawn, since a PDF export waits for that and no longer. */
export async function drawBlock(
  ui: UiContext,
  block: BlockAnchor,
  element: HTMLElement,
  context: MarkdownPostProcessorContext,
): Promise<void> {
  const { app, campaigns } = ui;
  const { language, body } = block;
  if (language === SYSTEM_BLOCK || language === ODDS_BLOCK) return drawCounted(ui, block, element, context);
  const show = (view: VNode): void => context.addChild(new Mounted(ui, element, view));
  element.addClass("magic-cast-block");
  const request = orRefusal(() => writtenIn(readBlock(language, body), context.sourcePath));
  if (request instanceof Refusal) {
    const text = await campaigns.readNote(context.sourcePath).catch(() => "");
    return show(<ErrorText error={openFenceIn(text, block) ?? request} />);
  }

  const anchor = locator(block, element, context);
  const note = app.vault.getFileByPath(context.sourcePath) ?? { path: context.sourcePath };
  // Before the layout is ready nothing is read, and waiting for it here could hold the layout up.
  const campaign = app.workspace.layoutReady ? await campaigns.of(note.path) : undefined;
  const first = campaign && { request, snapshot: await campaign.snapshot(request) };
  show(<Block {...{ language, note, anchor, request, first }} />);
}

/** A fence that is never closed takes in the rest of the note, which then looks like a mistake in the block. */
function openFenceIn(text: string, block: BlockAnchor): Refusal | undefined {
  const fence = outline(text).fences.find((each) => areTwins(each, block));
  const closed = fence && orRefusal(() => requireClosed(fence));
  return closed instanceof Refusal ? closed : undefined;
}

function Block({ language, note, anchor, request, first }: Props): VNode | null {
  const ui = useUi();
  const { campaigns } = ui;
  const loaded = useSnapshot(note.path, request, first);
  if (!loaded) return null;
  const notePath = campaigns.currentPath(note.path);
  const isInNote = isNote(notePath) && campaigns.hasNote(notePath);
  const View = VIEWS.get(language) ?? RequestBlock;
  // The note may have been renamed since this drawing, and another given its name.
  const locate = (): BlockPlace => ({
    path: campaigns.currentPath(note.path),
    spot: { after: "block", block: anchor() },
  });
  const mend = (key: string, link: string): void =>
    ui.act(() => {
      const block = anchor();
      return campaigns.enqueueEdit(note.path, (text) => mendBlock(text, block, key, link));
    });
  const onlyShows = DISPLAY_KEYS.has(language);
  const isForPlayers = language === PARTY_BLOCK || (onlyShows && request.get(PLAYERS));
  const known = isForPlayers ? openSnapshot(loaded.snapshot) : loaded.snapshot;
  const stale = staleLinksIn(request, known, onlyShows);
  // "None left" would be untrue of the caster who was meant.
  const isMisleading = onlyShows && stale.some(({ misleads }) => misleads);
  return (
    <>
      {!isMisleading &&
        (isForPlayers ? (
          <PlayersBlock {...{ language, loaded }} />
        ) : (
          <View {...{ loaded, path: notePath, locate, isInNote }} />
        ))}
      {stale.map(({ key, message, replacements: mends }) => (
        <div class="magic-cast-row magic-cast-controls">
          <span class="magic-cast-warning">{message}</span>
          {isInNote && mends.map((to) => <button onClick={() => mend(key, to)}>Change to {to}</button>)}
        </div>
      ))}
    </>
  );
}
