import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { Guarded } from "../parts/guarded";
import { Effects } from "./effects";
import { Latest } from "./latest";
import { Recent } from "./recent";
import { Roster } from "./roster";
import { TimeButtons } from "./time-buttons";

/** What has happened, and what lasts. */
export function Log({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  // The lists of a long campaign are first drawn a frame after the casters.
  const [areListsDue, setListsDue] = useState(false);
  useEffect(() => setListsDue(true), []);
  const parts = areListsDue ? [Latest, Roster, Effects, Recent, TimeButtons] : [Latest];
  return (
    <div class="magic-cast-log">
      {parts.map((Part) => (
        <Guarded>
          <Part snapshot={snapshot} />
        </Guarded>
      ))}
    </div>
  );
}
