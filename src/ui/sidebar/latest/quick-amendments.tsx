import type { VNode } from "preact";
import { settlementsOf, type Settlement } from "../../../campaign/reports/settlements";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import type { LocatedEntry } from "../../../campaign/state/journal";
import type { AmendJob } from "../../../campaign/write/amend";
import { seededRoller } from "../../../core/dice/seeded";
import { rollingWith } from "../../../core/procedure/run";
import { amendOrAsk } from "../../dialogs/confirm-amendment";
import { useUi } from "../../mount";

interface Props {
  located: LocatedEntry;
  snapshot: CampaignSnapshot;
}

/** A button for each thing that the entry's game lets the table settle afterwards, such as "Countered". */
export function QuickAmendments({ located, snapshot }: Props): VNode {
  const ui = useUi();
  const apply = async ({ located: { entry, path }, request }: Settlement): Promise<void> => {
    const job: AmendJob = {
      id: entry.id,
      request: (present) => present.with(request),
      answerer: rollingWith(seededRoller(ui.campaigns.newSeed())),
    };
    await amendOrAsk(ui, snapshot.campaign, job, { writesTo: path });
  };
  return (
    <>
      {settlementsOf(located, snapshot).map((each) => (
        <button key={each.label} onClick={() => ui.act(() => apply(each), `amend ${each.located.entry.id}`)}>
          {each.label}
        </button>
      ))}
    </>
  );
}
