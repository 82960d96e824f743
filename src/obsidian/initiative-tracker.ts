import type { EventRef, Events } from "obsidian";
import * as v from "valibot";
import type { TrackerState } from "../campaign/write/follow-tracker";

/**
 * Hears the Initiative Tracker plugin, which sends its whole encounter after every change, a hit point included.
 * `state` is whether combat is running. Anything else in the event is another plugin's business, and may change.
 */
export function onTrackerState(workspace: Events, hear: (state: TrackerState) => void): EventRef {
  return workspace.on("initiative-tracker:save-state", (event: unknown) => {
    const round = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9999));
    if (v.is(v.object({ round, state: v.optional(v.boolean()) }), event))
      hear({ round: event.round, isRunning: event.state ?? true });
  });
}
