import type { Fields } from "../../core/engine/fields";
import type { Plan } from "../../core/engine/game";
import { FORCE, SECRET } from "../../core/engine/keys";
import { overruling } from "../../core/engine/plan/overruling";
import {
  answersOf,
  describeQuestion,
  recalled,
  run,
  type Answerer,
  type Answers,
  type Exchange,
} from "../../core/procedure/run";
import { orRefusal, Refusal } from "../../core/text/refusal";
import type { Memo } from "../../markdown/entries/memo";
import type { EntryDraft } from "../../markdown/entries/write-entry";
import { planUnasked } from "../state/plan";
import { factsBehind, type Play } from "./facts";
import { castsFromNote, spellPrint, systemPrint } from "./prints";
import type { CampaignSnapshot } from "../state/campaign";

/** A plan played to its end. */
export interface Replay {
  draft: Omit<EntryDraft, "id">;
  exchanges: Exchange[];
  warnings: readonly string[];
}

/** Refuses if there is a warning that the GM has not overruled, or an open question. */
export function resolve(plan: Plan, request: Fields, answerer: Answerer): Omit<EntryDraft, "id"> {
  return draftOf(plan, request, answerer).draft;
}

export function draftOf(plan: Plan, request: Fields, answerer: Answerer, force = request.get(FORCE)): Replay {
  const { warnings = [] } = plan;
  if (warnings.length > 0 && !force) throw new Refusal(`${warnings.join(" ")} ${overruling(request).advice}`);
  const played = run(plan.resolve(), answerer);
  if (played.open) throw new Refusal(`This needs an answer: ${describeQuestion(played.open)}`);
  const { result: report, exchanges } = played;
  const answers = exchanges.length > 0 ? answersOf(exchanges) : undefined;
  const assumed = Object.entries(plan.assumed ?? {}).filter(([key]) => !request.has(key));
  const asked = request.with(Object.fromEntries(assumed));
  const system = plan.facets?.some(({ isFromNote }) => isFromNote) ? systemPrint(report) : undefined;
  const memo = { request: asked.all.length > 0 ? asked.values : undefined, answers, system };
  return {
    draft: { report, secret: report.secret ?? request.get(SECRET) ?? false, memo },
    exchanges,
    warnings,
  };
}

/** Plays a request with fixed answers, whatever its warnings. Gives nothing if it is refused, or asks for more. */
export function replay(
  snapshot: CampaignSnapshot,
  request: Fields,
  answers: Answers = {},
): Replay | undefined {
  const answerer = recalled(answers, () => undefined);
  const played = orRefusal(() => draftOf(planUnasked(snapshot, request), request, answerer, true));
  return played instanceof Refusal ? undefined : played;
}

/** A draft's comment, with the properties that an amendment will need in order to play it again. */
export function withFacts(
  { memo, report }: Replay["draft"],
  snapshot: CampaignSnapshot,
  request: Fields,
): Memo {
  const play: Play = (world) => replay(world, request, memo.answers)?.draft.report;
  if (!memo.request) return memo;
  const spell = castsFromNote(request, snapshot) ? spellPrint(report) : undefined;
  return { ...memo, facts: factsBehind(snapshot, request, play), spell };
}
