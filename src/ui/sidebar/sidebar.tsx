import { ItemView, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { problemsIn } from "../../campaign/reports/status";
import { counted } from "../../core/text/words";
import { sessionEnd } from "../actions";
import type { UiContext } from "../context";
import { useSnapshot } from "../hooks";
import { mount, useUi } from "../mount";
import { ProblemList } from "../parts/problem-list";
import { perform } from "../perform";
import { CastForm } from "./cast-form";
import { Clock } from "./clock";
import { Effects } from "./effects";
import { Heading } from "./heading";
import { Latest } from "./latest";
import { Recent } from "./recent";
import { Roster } from "./roster";

export const SIDEBAR = "magic-cast-sidebar";
export const ICON = "wand-sparkles";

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
    this.register(mount(this.ui, this.contentEl, <Cockpit />));
  }
}

export async function openSidebar({ app: { workspace } }: UiContext): Promise<void> {
  await workspace.revealLeaf(await workspace.ensureSideLeaf(SIDEBAR, "right", { active: true }));
}

function Cockpit(): VNode {
  const ui = useUi();
  const snapshot = useSnapshot(undefined)?.snapshot;
  const latest = useRef<HTMLDivElement>(null);
  if (!snapshot) return <p class="magic-cast-hint">Reading the campaign…</p>;
  const problems = problemsIn(snapshot);
  return (
    <>
      <Heading snapshot={snapshot} />
      {problems.length > 0 && (
        <details class="magic-cast-problems">
          <summary>{counted(problems.length, "problem")}</summary>
          <ProblemList problems={problems} />
        </details>
      )}
      <CastForm
        key={snapshot.campaign.path}
        submit={(request, dice) => perform(ui, { request, ...sessionEnd(ui) }, dice)}
      />
      <div ref={latest}>
        <Latest snapshot={snapshot} />
      </div>
      <AFrameLater>
        <Roster snapshot={snapshot} onResult={() => latest.current?.scrollIntoView({ block: "nearest" })} />
        <Clock snapshot={snapshot} />
        <AFrameLater>
          <Effects snapshot={snapshot} />
          <Recent snapshot={snapshot} />
        </AFrameLater>
      </AFrameLater>
    </>
  );
}

/** Spreads the first drawing of a long campaign over several frames. */
function AFrameLater({ children }: { children: ComponentChildren }): VNode {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return <>{isDue && children}</>;
}
