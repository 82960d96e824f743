import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkCampaign } from "../../campaign/reports/check";
import type { Chronicle } from "../../campaign/state/campaign";
import type { Problem } from "../../campaign/problem";
import { messageOf } from "../../core/text/refusal";
import { counted } from "../../core/text/words";
import type { Desk } from "../context";
import { useAsync } from "../hooks";
import { useDesk } from "../mount";
import { ProblemList } from "../parts/problem-list";
import { openDialog } from "./dialog";

export async function openCheck(desk: Desk, chronicle: Chronicle): Promise<void> {
  const view = (close: () => void): VNode => <Check chronicle={chronicle} close={close} />;
  await openDialog(desk, `Check: ${chronicle.name}`, view, { holdsNothing: true });
}

function Check({ chronicle, close }: { chronicle: Chronicle; close: () => void }): VNode {
  const { campaigns } = useDesk();
  const [round, setRound] = useState(0);
  const failed = (error: unknown): Problem[] => [
    { message: `The check could not finish: ${messageOf(error)}` },
  ];
  const problems = useAsync(() => checkCampaign(campaigns, chronicle).catch(failed), [round]);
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
