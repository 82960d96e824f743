import { MarkdownView, type App, type Component, type TFile } from "obsidian";
import { viewsOf } from "./editors";

/** A GM who pressed a key this recently is still typing. */
const TYPING_MS = 3000;
/** Long enough for a new callout to be drawn and measured. */
const DRAWING_MS = 200;

/** Brings a new entry into view, unless the GM is typing or has scrolled away to read. */
export class EntryFollower {
  private typedAt = -Infinity;
  /** The note that each pane was last scrolled in. Being at the top of any other note does not count as scrolling away. */
  private readonly scrolled = new WeakMap<Element, TFile | null>();

  constructor(private readonly app: App) {}

  watch(owner: Component): void {
    const { workspace } = this.app;
    const typed = ({ target }: Event): void => {
      if ((target as Element).closest(".cm-content")) this.typedAt = performance.now();
    };
    const scrolled = ({ target }: Event): void => {
      const pane = target as Element;
      for (const { view } of workspace.getLeavesOfType("markdown"))
        if (view instanceof MarkdownView && view.contentEl.contains(pane) && pane.scrollTop > 0)
          this.scrolled.set(pane, view.file);
    };
    // A note that is popped out has a document of its own.
    const watched = new WeakSet<Document>();
    const listen = (doc: Document): void => {
      if (watched.has(doc)) return;
      watched.add(doc);
      owner.registerDomEvent(doc, "beforeinput", typed, { capture: true });
      owner.registerDomEvent(doc, "scroll", scrolled, { capture: true, passive: true });
    };
    listen(workspace.containerEl.doc);
    workspace.onLayoutReady(() => workspace.iterateAllLeaves(({ view }) => listen(view.containerEl.doc)));
    owner.registerEvent(workspace.on("window-open", ({ doc }) => listen(doc)));
  }

  /** Call before writing at a note's end, which moves it. Gives what to call once the entry is there. */
  prepare(path: string): () => void {
    const views = viewsOf(this.app, path).filter((view) => this.isFollowing(view));
    return () => {
      for (const view of views) {
        const follow = (): void => void (view.file?.path === path && this.showEnd(view));
        follow();
        view.containerEl.win.setTimeout(follow, DRAWING_MS);
      }
    };
  }

  private isFollowing(view: MarkdownView): boolean {
    const pane = paneOf(view);
    if (!pane || (view.editor.hasFocus() && performance.now() - this.typedAt < TYPING_MS)) return false;
    const { scrollTop, scrollHeight, clientHeight } = pane;
    // The app leaves up to half a pane of blank space below a note's last line.
    const isAtEnd = scrollHeight - scrollTop - clientHeight <= clientHeight / 2;
    return isAtEnd || (scrollTop === 0 && this.scrolled.get(pane) !== view.file);
  }

  private showEnd(view: MarkdownView): void {
    const { editor } = view;
    const pane = paneOf(view);
    if (!pane) return;
    if (view.getMode() === "source") {
      const end = { line: editor.lastLine(), ch: 0 };
      editor.scrollIntoView({ from: end, to: end });
    } else pane.scrollTop = pane.scrollHeight;
  }
}

function paneOf(view: MarkdownView): HTMLElement | null {
  return view.contentEl.find(view.getMode() === "source" ? ".cm-scroller" : ".markdown-preview-view");
}
