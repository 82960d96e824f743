import { holdsCaster, otherCasters } from "../../campaign/reports/other-casters";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { foldName } from "../../core/text/names";
import type { UiContext } from "../context";
import { pick } from "./pick";

/** Finds someone outside the party: a sheet or a stat block, or a name that has none. The open note's comes first. */
export async function pickOtherCaster(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  choose: (nameOrLink: string) => void,
): Promise<void> {
  const open = ui.app.workspace.getActiveFile()?.path;
  const isCasters = open && (await holdsCaster(ui.campaigns, open));
  pick(
    ui.app,
    "Find a sheet or a monster, or type a name",
    otherCasters(ui.campaigns, snapshot, isCasters ? open : undefined),
    ({ label }) => label,
    ({ name }) => choose(name),
    (name) => ({ label: `Use '${name}' as typed`, name }),
    ({ creature = "", isMet }, query) => {
      const [name, typed] = [foldName(creature), foldName(query)];
      return typed && name.startsWith(typed) ? 1 + 2 * Number(name === typed) + Number(!!isMet) : 0;
    },
  );
}
