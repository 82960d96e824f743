import type { VNode } from "preact";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { askText } from "../dialogs/ask-text";
import { openCampaignForm, openCasterForm } from "../dialogs/set-up-dialogs";
import { useUi } from "../mount";

interface Props {
  snapshot: CampaignSnapshot;
  choose: (nameOrLink: string) => void;
}

/** The ways to cast for someone who has no tile yet. */
export function OtherCasters({ snapshot, choose }: Props): VNode {
  const ui = useUi();
  const link = (label: string, work: () => Promise<unknown> | void): VNode => (
    <button class="magic-cast-link" onClick={() => ui.act(work)}>
      {label}
    </button>
  );
  const castAsStranger = async (): Promise<void> => {
    const name = await askText(ui, "Caster's name");
    if (name) choose(name);
  };
  return (
    <div class="magic-cast-others">
      {link("Someone else", castAsStranger)}
      {link("Add a caster", () => openCasterForm(ui, snapshot))}
      {!snapshot.campaign.path && link("Set up a campaign", () => openCampaignForm(ui, snapshot))}
    </div>
  );
}
