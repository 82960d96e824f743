import { MarkdownView } from "obsidian";
import type { Order, Recorded } from "../campaign/write/record";
import { Fields, type FieldValues } from "../core/engine/fields";
import type { Action } from "../core/engine/game";
import type { Desk } from "./context";
import { askRequest } from "./dialogs/action-dialog";
import { perform } from "./perform";

export type Destination = Pick<Order, "path" | "spot">;

export function sessionEnd({ campaigns }: Desk): Destination {
  return { path: campaigns.sessionNote(), spot: { after: "end" } };
}

/** The active note's view, unless it is in Reading mode and so has no cursor. */
export function activeEditor({ app }: Desk): MarkdownView | undefined {
  const view = app.workspace.getActiveViewOfType(MarkdownView);
  return view?.getMode() === "source" ? view : undefined;
}

/** After the block that holds the cursor or, with no editor, at the end of the session note. */
export function atCursor(desk: Desk): Destination {
  const view = activeEditor(desk);
  if (!view?.file) return sessionEnd(desk);
  const { line } = view.editor.getCursor("to");
  return { path: view.file.path, spot: { after: "line", line, text: view.editor.getLine(line) } };
}

/** What a sidebar button does. Unless it `repeats`, a double tap counts once. */
export function actInSession(
  desk: Desk,
  values: FieldValues,
  { repeats = false, key = JSON.stringify(values) } = {},
): void {
  desk.act(
    () => perform(desk, { request: Fields.of(values), ...sessionEnd(desk) }),
    repeats ? undefined : key,
  );
}

export async function openActionForm(
  desk: Desk,
  action: Action,
  to: Destination,
  initial?: FieldValues,
): Promise<Recorded | undefined> {
  const request = await askRequest(desk, { action, path: to.path, initial });
  return request && perform(desk, { request, ...to });
}
