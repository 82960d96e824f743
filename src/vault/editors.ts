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
  const splice = clearOfProperties(text, change(text));
  const [from, to] = [editor.offsetToPos(splice.from), editor.offsetToPos(splice.to)];
  editor.transaction({ changes: [{ from, to, text: splice.insert }] });
  if (editor.getValue() === text && applySplice(text, splice) !== text)
    throw new Error("the editor refused the change");
  try {
    await view.save();
  } catch (error) {
    // The change is in the editor, which will try again. Reporting failure would invite a second entry.
    new Notice(`${view.file?.path} was changed on screen, but could not be saved yet: ${messageOf(error)}`);
  }
}

/** Live Preview can drop a change that touches the properties, so make the same one a character later. */
function clearOfProperties(text: string, splice: Splice): Splice {
  const { from, to, insert } = splice;
  const canShift = text[from] === "\n" && text[to] === "\n" && /^(\n|$)/.test(insert);
  if (!canShift || from >= getFrontMatterInfo(text).contentStart) return splice;
  return { from: from + 1, to: to + 1, insert: `${insert}\n`.slice(1) };
}

/** Shows a note at a line, counted from 0, in a tab that already has it if there is one. */
export async function openAt(app: App, path: string, line?: number): Promise<void> {
  const file = app.vault.getFileByPath(path);
  if (!file) throw new Error(`${path} does not exist.`);
  const leaf = viewsOf(app, path)[0]?.leaf ?? app.workspace.getLeaf(false);
  await leaf.openFile(file, { active: true, eState: line === undefined ? undefined : { line } });
}
