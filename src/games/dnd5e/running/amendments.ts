import type { PastEntry, Shortcut, World } from "../../../core/engine/game";
import { rowsAt } from "../../../core/tables/table";
import { casterOf, SPELL } from "../../../core/engine/keys";
import { shownName } from "../../../core/engine/shown-name";
import { unlink } from "../../../core/text/links";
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

/** A Counterspell that went off may stop the cast before it. Whether it does is the table's to say. */
export function reactionsOf({ request, outcome }: PastEntry, earlier: PastEntry, world: World): Shortcut[] {
  const nameIn = ({ request }: Pick<PastEntry, "request">): string => {
    const name = request.get(SPELL) ?? "";
    return world.spellbook(GAME_ID).find(name)?.name ?? unlink(name);
  };
  const [caster, spell] = [casterOf(earlier.request, world), nameIn(earlier)];
  const isAnothers = !caster || !world.ledger.isSame(caster, casterOf(request, world));
  const isAgainstIt = nameIn({ request }) === "Counterspell" && spell && isAnothers;
  if (!isAgainstIt || ["countered", "discharge", "surge"].includes(outcome)) return [];
  const what = caster ? `${shownName(caster)}'s ${spell}` : spell;
  return earlier.outcome === "countered"
    ? [{ label: `Let ${what} stand`, request: { [COUNTERED.key]: "no" } }]
    : [{ label: `Counter ${what}`, request: { [COUNTERED.key]: "yes" } }];
}
