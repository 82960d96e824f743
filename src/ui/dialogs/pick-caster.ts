import { otherCasters } from "../../campaign/reports/other-casters";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { foldName } from "../../core/text/names";
import type { UiContext } from "../context";
import { pick } from "./pick";

/** Finds someone outside the party: a monster's or an NPC's note, or a name that has none. */
export function pickOtherCaster(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  choose: (nameOrLink: string) => void,
): void {
  pick(
    ui.app,
    "Find a monster or an NPC, or type a name",
    otherCasters(ui.campaigns, snapshot),
    ({ label }) => label,
    ({ name }) => choose(name),
    (name) => ({ label: `Use '${name}' as typed`, name }),
    ({ creature = "", isMet }, query) => {
      const [name, typed] = [foldName(creature), foldName(query)];
      return typed && name.startsWith(typed) ? 1 + 2 * Number(name === typed) + Number(!!isMet) : 0;
    },
  );
}
