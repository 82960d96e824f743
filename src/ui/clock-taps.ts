import { addToLastTap } from "../campaign/write/clock-taps";
import type { Fields } from "../core/engine/fields";
import type { UiContext } from "./context";
import { perform } from "./perform";

/** The id of the entry that the last tap wrote or added to, once it has. */
const lastTaps = new WeakMap<UiContext, Promise<string | undefined>>();

/** Passes time from a button. A run of taps makes one entry. */
export function tapClock(ui: UiContext, request: Fields): Promise<unknown> {
  const { campaigns } = ui;
  const tap = async (id: string | undefined): Promise<string | undefined> => {
    const to = await campaigns.sessionEnd();
    if (id && (await addToLastTap(campaigns, id, to.path, request))) return id;
    return (await perform(ui, { request, ...to }))?.id;
  };
  const tapped = (lastTaps.get(ui) ?? Promise.resolve(undefined)).then(tap);
  // The caller reports a failure. The next tap only starts afresh.
  lastTaps.set(
    ui,
    tapped.catch(() => undefined),
  );
  return tapped;
}
