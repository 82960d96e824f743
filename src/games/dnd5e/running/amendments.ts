import type { Fields } from "../../../core/engine/fields";
import type { PastEntry, Reaction, Shortcut, World } from "../../../core/engine/game";
import { rowsAt } from "../../../core/tables/table";
import { casterOf, SPELL } from "../../../core/engine/keys";
import { shownName } from "../../../core/engine/shown-name";
import { unlink } from "../../../core/text/links";
import { COUNTERED } from "../keys";
import { GAME_ID } from "../spells/catalogue";
import { editionToShow } from "../spells/edition";
import { ruleOf } from "../tables/rows";
import { DISCHARGE } from "../tables/mishaps";
import { dispelAmendments, DISPELS, isDispel } from "./dispel";

const COUNTERSPELL = "Counterspell";
const GONE_WRONG = ["discharge", "surge"];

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
    {
      label: isCounterspell(request, world) ? "Itself countered" : "Countered",
      request: { [COUNTERED.key]: "yes" },
    },
    ...(dispels ? dispelAmendments(request, world, id) : []),
  ];
}

/** A Counterspell that went off may stop the cast before it, or another Counterspell. The table says whether it does. */
export function reactionsOf(entry: PastEntry, earlier: readonly PastEntry[], world: World): Reaction[] {
  if (!isCounterspell(entry.request, world) || [...GONE_WRONG, "countered"].includes(entry.outcome))
    return [];
  const first = earlier.findIndex(({ request }) => !isCounterspell(request, world));
  return earlier.slice(0, first < 0 ? undefined : first + 1).flatMap((victim): Reaction | [] => {
    const { id, request, outcome } = victim;
    const [caster, spell] = [casterOf(request, world), spellIn(request, world)];
    const what = caster ? `${shownName(caster)}'s ${spell}` : spell;
    const remains = `${what} is still countered. Amend its entry to bring it back.`;
    if (outcome === "countered")
      return { id, label: `Let ${what} stand`, request: { [COUNTERED.key]: "no" }, remains };
    const isTheirOwn = caster && world.ledger.isSame(caster, casterOf(entry.request, world));
    const hasFailed = spell === COUNTERSPELL && GONE_WRONG.includes(outcome);
    return isTheirOwn || hasFailed
      ? []
      : {
          id,
          label: `Counter ${what}`,
          request: { [COUNTERED.key]: "yes" },
          hint: rollFor(entry, victim, world),
        };
  });
}

/** The roll that the table makes before a spell is countered, if it needs one. */
function rollFor(counterspell: PastEntry, victim: PastEntry, world: World): string | undefined {
  if (editionToShow(world.rulings, casterOf(counterspell.request, world)?.sheet) === "2024")
    return "if it fails a Con save";
  const level = levelOf(victim);
  return level > levelOf(counterspell) ? `if a check makes DC ${10 + level}` : undefined;
}

/** The request need not name the slot that was used, so the title is read. */
function levelOf({ title }: PastEntry): number {
  return Number(/\((\d)\w\w level/.exec(title.split(" casts ").at(-1)!)?.[1] ?? 0);
}

function isCounterspell(request: Fields, world: World): boolean {
  return spellIn(request, world) === COUNTERSPELL;
}

function spellIn(request: Fields, world: World): string {
  const name = request.get(SPELL) ?? "";
  return world.spellbook(GAME_ID).find(name)?.name ?? (unlink(name) || "spell");
}
