import { holdsCaster, otherCasters, quotedCastersIn } from "../../campaign/reports/other-casters";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { foldName } from "../../core/text/names";
import { viewsOf } from "../../obsidian/editors";
import type { UiContext } from "../context";
import { pick } from "./pick";

/** Finds someone outside the party: a sheet or a stat block, or a name that has none. The open note's comes first. */
export function pickOtherCaster(
  ui: UiContext,
  snapshot: CampaignSnapshot,
  choose: (nameOrLink: string) => void,
): void {
  const open = ui.app.workspace.getActiveFile()?.path;
  // The text on screen needs no wait, during which the first keys would miss the search.
  const text = open && viewsOf(ui.app, open)[0]?.getViewData();
  const isCasters = open && text && holdsCaster(ui.campaigns, open, text);
  const quoted = open && text ? quotedCastersIn(ui.campaigns, snapshot, open, text) : [];
  pick(
    ui.app,
    "Find a sheet or a monster, or type a name",
    [...quoted, ...otherCasters(ui.campaigns, snapshot, isCasters ? open : undefined)],
    ({ label }) => label,
    ({ name }) => choose(name),
    (name) => ({ label: `Use '${name}' as typed`, name }),
    ({ creature = "", isMet, isBack }, query) => {
      const [name, typed] = [foldName(creature), foldName(query)];
      return typed && name.startsWith(typed)
        ? 1 + 3 * Number(name === typed) + Number(!!isMet) + Number(!!isBack)
        : 0;
    },
  );
}
