import { tableFiles } from "../../campaign/reports/own-tables";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { isNote, noteName, withoutExtension } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import type { UiContext } from "../context";
import { pick } from "./pick";

/** Finds a file of the GM's own to roll on, and gives a link to it. */
export function pickTable(ui: UiContext, snapshot: CampaignSnapshot, choose: (link: string) => void): void {
  const { index } = ui.campaigns.noteCache;
  pick(
    ui.app,
    "Find a note with a table",
    tableFiles(ui.campaigns, snapshot),
    withoutExtension,
    (path) => choose(`[[${isNote(path) ? index.linkTo(path) : path}]]`),
    undefined,
    (path, query) => Number(foldName(noteName(path)) === foldName(query)),
  );
}
