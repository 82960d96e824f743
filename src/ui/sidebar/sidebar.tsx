import { ItemView, type WorkspaceLeaf } from "obsidian";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { performInSession } from "../actions";
import type { UiContext } from "../context";
import { useSnapshot } from "../hooks";
import { mount, useUi } from "../mount";
import { Guarded } from "../parts/guarded";
import { CastForm } from "./cast/cast-form";
import { Heading } from "./heading/heading";
import { moveWithArrows } from "./arrow-keys";
import { Effects } from "./effects";
import { Latest } from "./latest/latest";
import { Log } from "./log";
import { SIDEBAR } from "./open";
import { Recent } from "./recent";
import { Roster } from "./roster";
import { TimeButtons } from "./time-buttons";

export const ICON = "wand-sparkles";
/** From this width in pixels, the effects and the clock's buttons have a column of their own. */
const WIDE = 600;
const ONE_COLUMN = [Latest, Roster, Effects, Recent, TimeButtons];
const UNDER_SPELLS = [Latest, Roster, Recent];
const SIDE_COLUMN = [Effects, TimeButtons];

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

function Sidebar({ pane }: { pane: HTMLElement }): VNode {
  const ui = useUi();
  const { snapshot, settled } = useSnapshot(undefined) ?? {};
  const isWide = useIsWide(pane);
  if (!snapshot) return <p class="magic-cast-hint">Reading the campaign…</p>;
  return (
    <div class="magic-cast-screen" data-wide={isWide}>
      <Guarded>
        <Heading snapshot={snapshot} />
      </Guarded>
      <Guarded>
        <CastForm
          key={snapshot.campaign.path}
          submit={(request, dice) => performInSession(ui, request, dice)}
        >
          <Log snapshot={snapshot} settled={settled} parts={isWide ? UNDER_SPELLS : ONE_COLUMN} />
        </CastForm>
      </Guarded>
      {isWide && <Log snapshot={snapshot} parts={SIDE_COLUMN} />}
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
