import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { pickOtherCaster } from "../../dialogs/pick-caster";
import { openCampaignForm, openCasterForm } from "../../dialogs/set-up-dialogs";
import { useUi } from "../../mount";

interface Props {
  snapshot: CampaignSnapshot;
  choose: (nameOrLink: string) => void;
}

/** The ways to cast for someone who has no tile yet. */
export function OtherCasters({ snapshot, choose }: Props): VNode {
  const ui = useUi();
  const isEmpty = snapshot.casters.length === 0;
  const link = (label: string, work: () => Promise<unknown> | void, atFirst = ""): VNode => (
    <button class={isEmpty ? atFirst : "magic-cast-link"} onClick={() => ui.act(work)}>
      {label}
    </button>
  );
  const someoneElse = link("Someone else", () => pickOtherCaster(ui, snapshot, choose));
  return (
    <div class={isEmpty ? "magic-cast-row" : "magic-cast-others"}>
      {!isEmpty && someoneElse}
      {link("Add a caster", () => openCasterForm(ui, snapshot), "mod-cta")}
      {!snapshot.campaign.path && link("Set up a campaign", () => openCampaignForm(ui, snapshot))}
      {isEmpty && someoneElse}
    </div>
  );
}
