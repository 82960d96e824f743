import type { Destination } from "../campaign/write/destination";
import { checkpoint } from "../core/engine/actions/effects";
import type { Action } from "../core/engine/game";
import type { UiContext } from "./context";

/** A checkpoint gets a note of its own, wherever it was asked for. */
export function destinationFor({ campaigns }: UiContext, action: Action, to: Destination): Destination {
  return action === checkpoint ? campaigns.destinations.forCheckpoint(campaigns.campaignOf(to.path)) : to;
}
