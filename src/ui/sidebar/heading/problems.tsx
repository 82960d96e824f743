import type { VNode } from "preact";
import { problemsIn } from "../../../campaign/reports/problems";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import { counted } from "../../../core/text/words";
import { ProblemList } from "../../parts/problem-list";

/** Says that the counts on screen may be wrong, and opens to say why. Nothing when all is well. */
export function Problems({ snapshot }: { snapshot: CampaignSnapshot }): VNode | null {
  const problems = problemsIn(snapshot);
  if (problems.length === 0) return null;
  return (
    <details class="magic-cast-problems">
      <summary>{counted(problems.length, "problem")}</summary>
      <ProblemList problems={problems} />
    </details>
  );
}
