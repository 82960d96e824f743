import { MarkdownView } from "obsidian";
import type { WriteJob, Recorded } from "../campaign/write/record";
import { Fields, type FieldValues } from "../core/engine/fields";
import type { Action } from "../core/engine/game";
import type { UiContext } from "./context";
import { askRequest } from "./dialogs/action-dialog";
import { perform } from "./perform";

export type Destination = Pick<WriteJob, "path" | "spot">;

export function sessionEnd({ campaigns }: UiContext): Destination {
  return { path: campaigns.sessionNote(), spot: { after: "end" } };
}

/** The active note's view, unless it is in Reading mode and so has no cursor. */
export function activeEditor({ app }: UiContext): MarkdownView | undefined {
  const view = app.workspace.getActiveViewOfType(MarkdownView);
  return view?.getMode() === "source" ? view : undefined;
}

/** After the block that holds the cursor or, with no editor, at the end of the session note. */
export function atCursor(ui: UiContext): Destination {
  const view = activeEditor(ui);
  if (!view?.file) return sessionEnd(ui);
  const { line } = view.editor.getCursor("to");
  return { path: view.file.path, spot: { after: "line", line, text: view.editor.getLine(line) } };
}

/** What a sidebar button does. Unless it `repeats`, a double tap counts once. */
export function actInSession(
  ui: UiContext,
  values: FieldValues,
  { repeats = false, key = JSON.stringify(values) } = {},
): void {
  ui.act(() => perform(ui, { request: Fields.of(values), ...sessionEnd(ui) }), repeats ? undefined : key);
}

export async function openActionForm(
  ui: UiContext,
  action: Action,
  to: Destination,
  initial?: FieldValues,
): Promise<Recorded | undefined> {
  const request = await askRequest(ui, { action, path: to.path, initial });
  return request && perform(ui, { request, ...to });
}
