import { getFrontMatterInfo, MarkdownView, Notice, type App } from "obsidian";
import { messageOf } from "../core/text/refusal";
import { applySplice, type Splice } from "../markdown/lines";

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
  // Live Preview can drop or garble an editor change that touches the properties.
  if (properties.exists && splice.from <= properties.contentStart) {
    view.setViewData(changed, false);
  } else {
    const [from, to] = [editor.offsetToPos(splice.from), editor.offsetToPos(splice.to)];
    editor.transaction({ changes: [{ from, to, text: splice.insert }] });
  }
  if (changed !== text && editor.getValue() === text) throw new Error("the editor refused the change");
  try {
    await view.save();
  } catch (error) {
    // The change is in the editor, which will try again. Reporting failure would invite a second entry.
    new Notice(`${view.file?.path} was changed on screen, but could not be saved yet: ${messageOf(error)}`);
  }
}

/** Shows a note at a line, counted from 0, in a tab that already has it if there is one. */
export async function openAt(app: App, path: string, line?: number): Promise<void> {
  const file = app.vault.getFileByPath(path);
  if (!file) throw new Error(`${path} does not exist.`);
  const leaf = viewsOf(app, path)[0]?.leaf ?? app.workspace.getLeaf(false);
  await leaf.openFile(file, { active: true, eState: line === undefined ? undefined : { line } });
}
