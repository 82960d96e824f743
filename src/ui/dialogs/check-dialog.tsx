import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkCampaign } from "../../campaign/reports/check";
import type { Campaign } from "../../campaign/state/campaign";
import type { Problem } from "../../campaign/problem";
import { messageOf } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import type { UiContext } from "../context";
import { useAsync } from "../hooks";
import { useUi } from "../mount";
import { ProblemList } from "../parts/problem-list";
import { openDialog } from "./dialog";

export async function openCheck(ui: UiContext, campaign: Campaign): Promise<void> {
  const view = (close: () => void): VNode => <Check campaign={campaign} close={close} />;
  await openDialog(ui, `Check: ${campaign.name}`, view, { holdsNothing: true });
}

function Check({ campaign, close }: { campaign: Campaign; close: () => void }): VNode {
  const { campaigns } = useUi();
  const [round, setRound] = useState(0);
  const failed = (error: unknown): Problem[] => [
    { message: `The check could not finish: ${messageOf(error)}` },
  ];
  const problems = useAsync(() => checkCampaign(campaigns, campaign).catch(failed), [round]);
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
