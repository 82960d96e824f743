import type { VNode } from "preact";
import { recordedRequest } from "../../../campaign/replay/recorded";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import type { LocatedEntry } from "../../../campaign/state/journal";
import { actionIn } from "../../../campaign/state/plan";
import type { AmendJob } from "../../../campaign/write/amend";
import { seededRoller } from "../../../core/dice/seeded";
import type { FieldValues } from "../../../core/engine/fields";
import { rollingWith } from "../../../core/procedure/run";
import { orRefusal, Refusal } from "../../../core/text/refusal";
import { amendOrAsk } from "../../dialogs/confirm-amendment";
import { useUi } from "../../mount";

interface Props {
  located: LocatedEntry;
  snapshot: CampaignSnapshot;
}

/** A button for each thing that the entry's game lets the table settle afterwards, such as "Countered". */
export function QuickAmendments({ located: { entry, path }, snapshot }: Props): VNode | null {
  const ui = useUi();
  const { id, outcome } = entry;
  const recording = recordedRequest(entry);
  const shortcuts = orRefusal(
    () =>
      recording &&
      actionIn(snapshot, recording.request).amendments?.({ ...recording, id, outcome }, snapshot),
  );
  // An entry that its game cannot read any more has nothing to offer. Amend gives the reason.
  if (!shortcuts || shortcuts instanceof Refusal) return null;

  const apply = async (values: FieldValues): Promise<void> => {
    const roller = seededRoller(ui.campaigns.newSeed());
    const job: AmendJob = {
      id,
      request: (present) => present.with(values),
      answerer: rollingWith(roller),
    };
    await amendOrAsk(ui, snapshot.campaign, job, { writesTo: path });
  };
  return (
    <>
      {shortcuts.map(({ label, request }) => (
        <button key={label} onClick={() => ui.act(() => apply(request), `amend ${id}`)}>
          {label}
        </button>
      ))}
    </>
  );
}
