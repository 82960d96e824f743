import type { VNode } from "preact";
import type { UiContext } from "../context";
import { openDialog } from "./dialog";

const MOST_IN_A_ROW = 3;

/** Says what is at stake, and resolves with the way that the GM chose. */
export function confirm<Way extends { label: string }>(
  ui: UiContext,
  title: string,
  lines: readonly string[],
  ways: readonly Way[],
  writesTo?: string,
  dismissal = ways.length > 0 ? "Cancel" : "Close",
): Promise<Way | undefined> {
  const view = (close: (way?: Way) => void): VNode => (
    <>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      <div class={ways.length > MOST_IN_A_ROW ? "magic-cast-ways" : "magic-cast-row"}>
        {ways.map((way, index) => (
          <button class={index === 0 ? "mod-cta" : ""} onClick={() => close(way)}>
            {way.label}
          </button>
        ))}
        <button onClick={() => close()}>{dismissal}</button>
      </div>
    </>
  );
  return openDialog(ui, title, view, { holdsNothing: true, writesTo });
}
