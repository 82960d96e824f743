import type { VNode } from "preact";
import { originalOf } from "../../../campaign/replay/original";
import { recordingIn, remembered } from "../../../campaign/replay/recorded";
import { settlementsOf, type Settlement } from "../../../campaign/reports/settlements";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import type { LocatedEntry } from "../../../campaign/state/journal";
import { planUnasked } from "../../../campaign/state/plan";
import { amendable, type AmendJob } from "../../../campaign/write/amend";
import { seededRoller } from "../../../core/dice/seeded";
import { casterOf } from "../../../core/engine/keys";
import { rollingWith } from "../../../core/procedure/run";
import { Refusal } from "../../../core/text/refusal";
import type { UiContext } from "../../context";
import { askQuestions } from "../../dialogs/ask-questions";
import { amendOrAsk } from "../../dialogs/confirm-amendment";
import { pick } from "../../dialogs/pick";
import { diceModeFor } from "../../dice/dice-mode";
import { useUi } from "../../mount";

/** More buttons would push the result out of sight. */
const MOST_OF_A_KIND = 4;

interface Props {
  located: LocatedEntry;
  snapshot: CampaignSnapshot;
}

/** A button for each thing that the entry's game lets the table settle afterwards, such as "Countered". */
export function QuickAmendments({ located, snapshot }: Props): VNode {
  const ui = useUi();
  const all = settlementsOf(located, snapshot);
  const grouped = all.filter(({ group }) => group);
  const folded = grouped.length > MOST_OF_A_KIND ? grouped : [];
  const choose = (each: Settlement): void =>
    ui.act(() => settle(ui, snapshot, each), `amend ${each.located.entry.id}`);
  return (
    <>
      {all
        .filter((each) => !folded.includes(each))
        .map((each) => (
          <button
            key={each.label}
            aria-label={each.label}
            aria-description={each.hint}
            onClick={() => choose(each)}
          >
            {each.label}
            {each.hint && <small>{each.hint}</small>}
          </button>
        ))}
      {folded[0] && (
        <button onClick={() => pick(ui.app, "Which one?", folded, ({ label }) => label, choose)}>
          {folded[0].group}…
        </button>
      )}
    </>
  );
}

/** A die that the amendment newly calls for is asked for as the cast's were. */
async function settle(ui: UiContext, snapshot: CampaignSnapshot, settlement: Settlement): Promise<void> {
  const { campaign } = snapshot;
  const { id } = settlement.located.entry;
  const { entry, found, path: writesTo, recording } = await amendable(ui.campaigns, campaign, id);
  if (!recording) throw new Refusal("This entry keeps no record of its dice.");
  const request = recording.request.with(settlement.request);
  const original = await originalOf(campaign, entry, found, recording);
  const then = await original.snapshot(request);
  const mode = diceModeFor(ui, snapshot, casterOf(request, then));
  const roller = seededRoller(ui.campaigns.newSeed());
  // The plugin's dice outlast an undo, so that it rerolls nothing. A real die may have been mistyped.
  const kept = (mode !== "plugin" && recordingIn(campaign, entry)) || recording;
  const about = { title: settlement.label, writesTo, known: remembered(kept, original.replay?.exchanges) };
  const answers = await askQuestions(ui, planUnasked(then, request), mode, roller, about);
  if (!answers) return;
  const job: AmendJob = {
    id,
    request: (present) => present.with(settlement.request),
    cause: settlement.cause,
    answers,
    answerer: rollingWith(roller),
  };
  await amendOrAsk(ui, campaign, job, { writesTo });
}
