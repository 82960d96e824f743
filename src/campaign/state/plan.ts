import { additionsFor, withAdditions } from "../../core/engine/addition";
import type { Fields } from "../../core/engine/fields";
import type { Action, Plan } from "../../core/engine/game";
import { actionFor, gameFor } from "../../core/engine/plan/find-action";
import { planFor } from "../../core/engine/plan/plan-for";
import { Missing, orRefusal, Refusal } from "../../core/text/refusal";
import { keepingSecrets } from "../players/keep-secrets";
import { warningOfBrokenTables } from "./broken-tables";
import type { CampaignSnapshot } from "./campaign";

export function actionIn(snapshot: CampaignSnapshot, request: Fields): Action {
  const game = gameFor(request, snapshot, snapshot.games);
  const action = actionFor(request, game);
  const additions = action === game.cast || action.isCast ? additionsFor(request, snapshot) : [];
  return withAdditions(
    action,
    additions.map((addition) => addition.clashingWith?.(game) ?? addition),
  );
}

/** Rolls nothing and writes nothing. */
export function planIn(snapshot: CampaignSnapshot, request: Fields, action?: Action): Plan {
  if (snapshot.config.fault) throw snapshot.config.fault.elsewhere();
  const game = gameFor(request, snapshot, snapshot.games);
  const chosen = action ?? warningOfBrokenTables(actionIn(snapshot, request), game, snapshot.config.tables);
  return keepingSecrets((world) => planFor(chosen, request, world), snapshot, request);
}

/** As `planIn`, where nobody can be asked: for a script, or to play an entry again. */
export function planUnasked(snapshot: CampaignSnapshot, request: Fields, action?: Action): Plan {
  const plan = orRefusal(() => planIn(snapshot, request, action));
  if (plan instanceof Missing && plan.fallback) return planIn(snapshot, request.with(plan.fallback), action);
  if (plan instanceof Refusal) throw plan;
  return plan;
}
