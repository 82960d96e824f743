import { ItemView, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { problemsIn } from "../../campaign/reports/status";
import { counted } from "../../core/text/words";
import { sessionEnd } from "../actions";
import type { Desk } from "../context";
import { useScene } from "../hooks";
import { mount, useDesk } from "../mount";
import { ProblemList } from "../parts/problem-list";
import { perform } from "../perform";
import { strayTapGuard } from "../stray-taps";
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
    private readonly desk: Desk,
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
    this.registerDomEvent(this.contentEl, "click", strayTapGuard(), true);
    this.register(mount(this.desk, this.contentEl, <Cockpit />));
  }
}

export async function openSidebar({ app: { workspace } }: Desk): Promise<void> {
  await workspace.revealLeaf(await workspace.ensureSideLeaf(SIDEBAR, "right", { active: true }));
}

function Cockpit(): VNode {
  const desk = useDesk();
  const scene = useScene(undefined)?.scene;
  const latest = useRef<HTMLDivElement>(null);
  if (!scene) return <p class="magic-cast-hint">Reading the campaign…</p>;
  const problems = problemsIn(scene);
  return (
    <>
      <Heading scene={scene} />
      {problems.length > 0 && (
        <details class="magic-cast-problems">
          <summary>{counted(problems.length, "problem")}</summary>
          <ProblemList problems={problems} />
        </details>
      )}
      <CastForm
        key={scene.chronicle.path}
        submit={(request, dice) => perform(desk, { request, ...sessionEnd(desk) }, dice)}
      />
      <div ref={latest}>
        <Latest scene={scene} />
      </div>
      <AFrameLater>
        <Roster scene={scene} onResult={() => latest.current?.scrollIntoView({ block: "nearest" })} />
        <Clock scene={scene} />
        <AFrameLater>
          <Effects scene={scene} />
          <Recent scene={scene} />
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
