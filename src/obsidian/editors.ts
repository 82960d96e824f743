import { EditorView } from "@codemirror/view";
import { getFrontMatterInfo, MarkdownView, Notice, type App } from "obsidian";
import { messageOf } from "../core/text/refusal";
import { applySplice, type Splice } from "../markdown/lines";
import { saveView } from "./saving";

/** The views that show a note, the active one first. A background tab holds a placeholder, and is skipped. */
export function viewsOf({ workspace }: App, path: string): MarkdownView[] {
  const views = [
    workspace.getActiveViewOfType(MarkdownView),
    ...workspace.getLeavesOfType("markdown").map(({ view }) => view),
  ];
  return views.filter(
    (view): view is MarkdownView => view instanceof MarkdownView && view.file?.path === path,
  );
}

/** A view in Reading mode has an editor too, but it is not a dependable way to write. */
export function editingView(app: App, path: string): MarkdownView | undefined {
  return viewsOf(app, path).find((view) => view.getMode() === "source");
}

export async function editInEditor(view: MarkdownView, change: (text: string) => Splice): Promise<void> {
  const { editor } = view;
  const text = editor.getValue();
  const splice = change(text);
  const changed = applySplice(text, splice);
  const properties = getFrontMatterInfo(text);
  const codeMirror = EditorView.findFromDOM(view.contentEl);
  // Live Preview can drop or garble an editor change that touches the properties.
  const touchesProperties = properties.exists && splice.from <= properties.contentStart;
  // The Editor API would scroll to the cursor, and its filters renumber lists and clip to an open table cell.
  if (codeMirror?.state.doc.length === text.length && !touchesProperties)
    codeMirror.dispatch({ changes: splice, filter: false });
  if (editor.getValue() !== changed) view.setViewData(changed, false);
  if (changed !== text && editor.getValue() === text) throw new Error("the editor refused the change");

  // The change is in the editor, which will try again. Reporting failure would invite a second entry.
  const warn = (why = ""): Notice =>
    new Notice(`${view.file?.path} was changed on screen, but could not be saved yet. ${why}`);
  await saveView(view).then(
    (isSaved) => isSaved || warn(),
    (error) => warn(messageOf(error)),
  );
}

/** Shows a note at a line, counted from 0, or at a link's `#heading`, in a tab that already has it if there is one. */
export async function openAt(app: App, path: string, at?: number | string): Promise<void> {
  const { vault, workspace } = app;
  const file = vault.getFileByPath(path);
  if (!file) throw new Error(`${path} does not exist.`);
  // A background tab has no view to ask, only its saved state.
  const leaf =
    viewsOf(app, path)[0]?.leaf ??
    workspace.getLeavesOfType("markdown").find((tab) => tab.getViewState().state?.file === path) ??
    workspace.getLeaf(false);
  await workspace.revealLeaf(leaf);
  await leaf.openFile(file, {
    active: true,
    eState: typeof at === "number" ? { line: at } : { subpath: at },
  });
}
