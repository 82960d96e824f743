import { withAdditions } from "../../core/engine/addition";
import type { Action } from "../../core/engine/game";
import { numberInput } from "../../core/engine/inputs";
import { settle } from "../../core/procedure/procedure";
import { systemAsGame } from "./game";
import { systemAsHouseRule } from "./house-rule";
import type { Rules } from "./rules";

const SPELL_LEVEL = numberInput({ key: "spell-level", label: "Spell level", usual: "1" }, 0, 9);

/** A cast under one system alone, for its rules card. A house rule follows a spell that simply goes off. */
export function trialOf(rules: Rules): Action {
  if (rules.system.seesCastOn.length === 0) return systemAsGame("", rules).cast;
  const cleanCast: Action = {
    id: "cast",
    name: "Cast a spell",
    inputs: [SPELL_LEVEL],
    oddsAcross: { key: SPELL_LEVEL.key },
    plan(request) {
      const [level, outcome] = [request.get(SPELL_LEVEL) ?? 1, "clean"];
      const title = `A level ${level} spell`;
      return {
        summary: title,
        level,
        *resolve() {
          yield* settle({ outcome });
          return { title, outcome, tone: "good", lines: [], changes: [] };
        },
      };
    },
  };
  return withAdditions(cleanCast, [systemAsHouseRule(rules)]);
}
