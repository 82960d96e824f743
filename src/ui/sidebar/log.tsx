import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Loaded } from "../hooks";
import { Guarded } from "../parts/guarded";

type Shown = Pick<Loaded, "snapshot" | "settled">;

interface Props extends Shown {
  parts: readonly FunctionComponent<Shown>[];
}

/** A column of what has happened, or what lasts. */
export function Log({ parts, ...shown }: Props): VNode {
  // The lists of a long campaign are first drawn a frame after the casters.
  const [areListsDue, setListsDue] = useState(false);
  useEffect(() => setListsDue(true), []);
  return (
    <div class="magic-cast-log">
      {parts.slice(0, areListsDue ? undefined : 1).map((Part) => (
        <Guarded>
          <Part {...shown} />
        </Guarded>
      ))}
    </div>
  );
}
