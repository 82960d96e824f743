import { ItemView, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../../campaign/chronicle";
import { problemsIn } from "../../campaign/standing";
import { noteName } from "../../core/text/links";
import { counted } from "../../core/text/words";
import { openAt } from "../../vault/editors";
import { sessionEnd } from "../actions";
import { chooseChore } from "../chores";
import type { Desk } from "../desk";
import { pick } from "../dialogs/pick";
import { useScene } from "../hooks";
import { mount, useDesk } from "../mount";
import { Icon } from "../parts/controls";
import { ProblemList } from "../parts/problem-list";
import { perform } from "../perform";
import { CastForm } from "./cast-form";
import { Clock, Moment } from "./clock";
import { Effects } from "./effects";
import { Latest } from "./latest";
import { Recent } from "./recent";
import { Roster } from "./roster";
import { strayTapGuard } from "./stray-taps";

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
      <Latest scene={scene} />
      <AFrameLater>
        <Roster scene={scene} />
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

/** The campaign, the time, and the note that results go to. */
function Heading({ scene }: { scene: Scene }): VNode {
  const desk = useDesk();
  const { app, campaigns, preferences } = desk;
  const note = campaigns.device.sessionNote();
  const isPinned = note !== undefined && note === preferences.values.pinnedNote;
  const pin = (path = ""): void => desk.act(() => preferences.set({ pinnedNote: path }));
  const chooseNote = (): void =>
    pick(
      app,
      "Pin a session note",
      app.vault.getMarkdownFiles().map(({ path }) => path),
      (path) => path,
      pin,
    );
  return (
    <header class="magic-cast-heading">
      <div>
        <strong>{scene.chronicle.name}</strong> <Moment scene={scene} />
        <div class="magic-cast-hint">
          {note ? `${isPinned ? "Pinned:" : "Writing to"} ` : "Open a note for results, or pin one."}
          {note && (
            <button class="magic-cast-link" onClick={() => desk.act(() => openAt(app, note))}>
              {noteName(note)}
            </button>
          )}
        </div>
      </div>
      <div class="magic-cast-tools">
        <button
          aria-label="Pin the session note"
          aria-pressed={isPinned}
          onClick={() => (note ? pin(isPinned ? "" : note) : chooseNote())}
        >
          <Icon name="pin" />
        </button>
        <button aria-label="More actions" onClick={() => chooseChore(desk, scene)}>
          <Icon name="ellipsis" />
        </button>
      </div>
    </header>
  );
}
