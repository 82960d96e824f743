import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { setProperty } from "../../campaign/write/notes";
import { openCampaignForm } from "../dialogs/set-up-dialogs";
import { useUi } from "../mount";

/** Says why some counts do not drop, and offers the rule that would make them. */
export function StockRuleOffer({ snapshot }: { snapshot: CampaignSnapshot }): VNode | null {
  const ui = useUi();
  const rule = snapshot.game.stockRule?.(snapshot);
  if (!rule) return null;
  const { path } = snapshot.campaign;
  const turnOn = (): Promise<unknown> =>
    path ? setProperty(ui.campaigns, path, rule.property, rule.value) : openCampaignForm(ui, snapshot);
  return (
    <div class="magic-cast-row">
      <span class="magic-cast-hint">
        Only what a spell consumes drops when it is cast. The rest is not used up without {rule.name}.
      </span>
      <button class="magic-cast-controls" onClick={() => ui.act(turnOn, rule.property)}>
        {path ? `Turn on ${rule.name}` : `Set up a campaign with ${rule.name}`}
      </button>
    </div>
  );
}
