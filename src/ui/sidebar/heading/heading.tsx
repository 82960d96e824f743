import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { chooseAction } from "../../campaign-commands";
import { useUi } from "../../mount";
import { Icon } from "../../parts/controls";
import { Guarded } from "../../parts/guarded";
import { Problems } from "./problems";
import { SessionNote } from "./session-note";
import { openPlayersScreen } from "../../players/screen-view";
import { Clock } from "./clock";

/** The campaign, the note that results go to, and the clock. */
export function Heading({ snapshot }: { snapshot: CampaignSnapshot }): VNode {
  const ui = useUi();
  return (
    <header class="magic-cast-heading">
      <div class="magic-cast-title">
        <strong>{snapshot.campaign.name}</strong>
        <SessionNote snapshot={snapshot} />
        <button aria-label="Open the players' screen" onClick={() => ui.act(() => openPlayersScreen(ui))}>
          <Icon name="monitor" />
        </button>
        <button aria-label="More actions" onClick={() => chooseAction(ui, snapshot)}>
          <Icon name="ellipsis" />
        </button>
      </div>
      <Clock snapshot={snapshot} />
      <Guarded>
        <Problems snapshot={snapshot} />
      </Guarded>
    </header>
  );
}
