import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkCampaign } from "../../campaign/reports/check";
import type { Campaign } from "../../campaign/state/campaign";
import { Refusal } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import type { UiContext } from "../context";
import { useAsync } from "../hooks";
import { useUi } from "../mount";
import { ErrorText } from "../parts/error-text";
import { ProblemList } from "../parts/problem-list";
import { openDialog } from "./dialog";

export async function openCheck(ui: UiContext, campaign: Campaign): Promise<void> {
  const view = (close: () => void): VNode => <Check campaign={campaign} close={close} />;
  await openDialog(ui, `Check: ${campaign.name}`, view, { holdsNothing: true });
}

function Check({ campaign, close }: { campaign: Campaign; close: () => void }): VNode {
  const { campaigns } = useUi();
  const [round, setRound] = useState(0);
  const problems = useAsync(() => checkCampaign(campaigns, campaign), [round]);
  if (problems instanceof Refusal) return <ErrorText error={problems} />;
  return (
    <>
      <p role="status">
        {!problems
          ? "Reading every note…"
          : problems.length === 0
            ? "Nothing is wrong."
            : `${counted(problems.length, "problem")}:`}
      </p>
      <ProblemList problems={problems ?? []} onLeave={close} onRemedy={() => setRound(round + 1)} />
    </>
  );
}
