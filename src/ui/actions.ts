import { MarkdownView } from "obsidian";
import type { Destination } from "../campaign/write/destination";
import type { Recorded } from "../campaign/write/record";
import { passTime } from "../core/engine/actions/time";
import { Fields, type FieldValues } from "../core/engine/fields";
import type { Action } from "../core/engine/game";
import type { DiceMode } from "../obsidian/preferences";
import { destinationFor } from "./checkpoint";
import { tapClock } from "./clock-taps";
import type { UiContext } from "./context";
import { askRequest } from "./dialogs/action-dialog";
import { inSession, perform, performNow } from "./perform";

export type { Destination };

/** After the block that holds the cursor. Reading mode has none. */
export function cursorOf({ app }: UiContext): Destination | undefined {
  const view = app.workspace.getActiveViewOfType(MarkdownView);
  if (!view?.file || view.getMode() !== "source") return undefined;
  const { line } = view.editor.getCursor("to");
  return { path: view.file.path, spot: { after: "line", line, text: view.editor.getLine(line) } };
}

/** Where a command's entry goes. The cursor and the open note are taken at once, before the focus can move. */
export async function atCursor(ui: UiContext): Promise<Destination> {
  const [cursor, destinations] = [cursorOf(ui), ui.campaigns.destinations.asOpenNow()];
  await ui.campaigns.readUnindexed();
  await ui.campaigns.refresh();
  return destinations.atCursor(cursor);
}

/** What a sidebar button does. Unless it `repeats`, a double tap counts once. */
export function actInSession(
  ui: UiContext,
  values: FieldValues,
  { repeats = false, key = JSON.stringify(values) } = {},
): void {
  const request = Fields.of(values);
  const isTime = values.action === passTime.id;
  ui.act(() => (isTime ? tapClock(ui, request) : performInSession(ui, request)), repeats ? undefined : key);
}

export function performInSession(
  ui: UiContext,
  request: Fields,
  dice?: DiceMode,
): Promise<Recorded | undefined> {
  return inSession(ui, (to) => performNow(ui, { request, ...to }, dice));
}

/** Its entry goes to the session's end, unless `to` is given. */
export async function openActionForm(
  ui: UiContext,
  action: Action,
  initial?: FieldValues,
  to?: Destination,
): Promise<Recorded | undefined> {
  const named = destinationFor(ui, action, to ?? (await ui.campaigns.sessionEnd()));
  const request = await askRequest(ui, { action, path: named.path, initial });
  return request && perform(ui, { request, ...named });
}
