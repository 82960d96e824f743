import { ItemView, type WorkspaceLeaf } from "obsidian";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sessionEnd } from "../actions";
import type { UiContext } from "../context";
import { useSnapshot } from "../hooks";
import { mount, useUi } from "../mount";
import { Guarded } from "../parts/guarded";
import { perform } from "../perform";
import { CastForm } from "./cast-form";
import { Heading } from "./heading";
import { moveWithArrows } from "./keyboard";
import { Log } from "./log";

export const SIDEBAR = "magic-cast-sidebar";
export const ICON = "wand-sparkles";
/** From this width in pixels, the log has a column of its own. */
const WIDE = 600;

export class SidebarView extends ItemView {
  constructor(
    leaf: WorkspaceLeaf,
    private readonly ui: UiContext,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return SIDEBAR;
  }

  getDisplayText(): string {
    return "Magic Cast";
  }

  override getIcon(): string {
    return ICON;
  }

  override onload(): void {
    super.onload();
    this.contentEl.addClass("magic-cast-sidebar");
    this.registerDomEvent(this.contentEl, "keydown", moveWithArrows);
    this.register(mount(this.ui, this.contentEl, <Sidebar pane={this.contentEl} />));
  }
}

export async function openSidebar({ app: { workspace } }: UiContext): Promise<void> {
  await workspace.revealLeaf(await workspace.ensureSideLeaf(SIDEBAR, "right", { active: true }));
}

/** The same view in a main tab, where it has room for columns. */
export async function openGmScreen({ app: { workspace } }: UiContext): Promise<void> {
  const open = workspace.getLeavesOfType(SIDEBAR).find((leaf) => leaf.getRoot() === workspace.rootSplit);
  const leaf = open ?? workspace.getLeaf("tab");
  if (!open) await leaf.setViewState({ type: SIDEBAR, active: true });
  await workspace.revealLeaf(leaf);
}

function Sidebar({ pane }: { pane: HTMLElement }): VNode {
  const ui = useUi();
  const snapshot = useSnapshot(undefined)?.snapshot;
  const isWide = useIsWide(pane);
  if (!snapshot) return <p class="magic-cast-hint">Reading the campaign…</p>;
  const log = <Log snapshot={snapshot} />;
  return (
    <div class="magic-cast-screen" data-wide={isWide}>
      <Guarded>
        <Heading snapshot={snapshot} />
      </Guarded>
      <Guarded>
        <CastForm
          key={snapshot.campaign.path}
          submit={(request, dice) => perform(ui, { request, ...sessionEnd(ui) }, dice)}
        >
          {!isWide && log}
        </CastForm>
      </Guarded>
      {isWide && log}
    </div>
  );
}

function useIsWide(pane: HTMLElement): boolean {
  const [isWide, setWide] = useState(false);
  useLayoutEffect(() => {
    // A hidden pane has no width, and keeps the layout that it had.
    const observer = new ResizeObserver(() => pane.clientWidth > 0 && setWide(pane.clientWidth >= WIDE));
    observer.observe(pane);
    return () => observer.disconnect();
  }, [pane]);
  return isWide;
}
