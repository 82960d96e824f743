import type { PastEntry, Shortcut, World } from "../../../core/engine/game";
import { rowsAt } from "../../../core/tables/table";
import { SPELL } from "../../../core/engine/keys";
import { COUNTERED } from "../keys";
import { GAME_ID } from "../spells/catalogue";
import { ruleOf } from "../tables/rows";
import { DISCHARGE } from "../tables/mishaps";
import { dispelAmendments, DISPELS, isDispel } from "./dispel";

/** What the table may settle once a cast is made: that it was countered, and what its dispelling reached. */
export function amendmentsOf({ id, request, answers, outcome }: PastEntry, world: World): Shortcut[] {
  if (outcome === "countered") return [{ label: "Not countered", request: { [COUNTERED.key]: "no" } }];
  const dispels =
    outcome === "discharge"
      ? rowsAt(world.table(DISCHARGE.id), Number(answers[DISCHARGE.id])).some(
          (row) => ruleOf(row, DISCHARGE) === DISPELS,
        )
      : outcome !== "surge" && isDispel(world.spellbook(GAME_ID).find(request.get(SPELL) ?? ""));
  return [
    { label: "Countered", request: { [COUNTERED.key]: "yes" } },
    ...(dispels ? dispelAmendments(request, world, id) : []),
  ];
}
