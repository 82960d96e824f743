import type { EventRef } from "obsidian";
import { TrackerFollower, type TrackerState } from "../campaign/write/follow-tracker";
import { Fields } from "../core/engine/fields";
import { onTrackerState } from "../obsidian/initiative-tracker";
import { performInSession } from "./actions";
import type { UiContext } from "./context";

/** Lets the Initiative Tracker's rounds drive the clock, while the GM has that switched on. */
export function followTracker(ui: UiContext): EventRef {
  const follower = new TrackerFollower();
  const follow = async (state: TrackerState): Promise<void> => {
    const { followsTracker } = ui.preferences.values;
    if (followsTracker === undefined && !ui.hasHeardTracker) {
      ui.hasHeardTracker = true;
      ui.redraw();
    }
    if (!followsTracker) return follower.passOver(state);
    await ui.campaigns.refresh();
    const { ledger } = await ui.campaigns.snapshot(ui.currentNote);
    for (const values of follower.requestsFor(state, ledger.round)) {
      await performInSession(ui, Fields.of(values), "plugin");
      ui.redraw();
    }
  };
  // One at a time, since each must see the round that the last one wrote.
  let queue = Promise.resolve();
  return onTrackerState(ui.app.workspace, (state) => {
    queue = queue.then(() => follow(state)).catch(ui.report);
  });
}
