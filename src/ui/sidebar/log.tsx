import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { Guarded } from "../parts/guarded";

interface Props {
  snapshot: CampaignSnapshot;
  parts: readonly FunctionComponent<{ snapshot: CampaignSnapshot }>[];
}

/** A column of what has happened, or what lasts. */
export function Log({ snapshot, parts }: Props): VNode {
  // The lists of a long campaign are first drawn a frame after the casters.
  const [areListsDue, setListsDue] = useState(false);
  useEffect(() => setListsDue(true), []);
  return (
    <div class="magic-cast-log">
      {parts.slice(0, areListsDue ? undefined : 1).map((Part) => (
        <Guarded>
          <Part snapshot={snapshot} />
        </Guarded>
      ))}
    </div>
  );
}
