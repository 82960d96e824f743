import { casterStatus } from "../../core/engine/caster-status";
import type { Caster, CasterStatus } from "../../core/engine/game";
import { orRefusal, Refusal } from "../../core/text/refusal";
import type { CampaignSnapshot } from "../state/campaign";

/** A sheet that the game refuses becomes a problem, so that one bad note does not blank the sidebar. */
export function statusOf(caster: Caster, snapshot: CampaignSnapshot): CasterStatus {
  const status = orRefusal(() => casterStatus(caster, snapshot));
  if (status instanceof Refusal) return { summary: "", resources: [], spells: [], problems: [status.fault] };
  const doubts = caster.reading?.problems ?? [];
  return doubts.length > 0 ? { ...status, problems: [...doubts, ...(status.problems ?? [])] } : status;
}
