import { addToLastTap } from "../campaign/write/clock-taps";
import type { Fields } from "../core/engine/fields";
import type { UiContext } from "./context";
import { inSession, performNow } from "./perform";

/** The id of the entry that the last tap wrote or added to. */
const lastTaps = new WeakMap<UiContext, string | undefined>();

/** Passes time from a button. A run of taps makes one entry. */
export function tapClock(ui: UiContext, request: Fields): Promise<void> {
  return inSession(ui, async (to) => {
    const id = lastTaps.get(ui);
    // After a failure, the next tap starts afresh.
    lastTaps.delete(ui);
    const isAdded = id && (await addToLastTap(ui.campaigns, id, to.path, request));
    lastTaps.set(ui, isAdded ? id : (await performNow(ui, { request, ...to }))?.id);
  });
}
