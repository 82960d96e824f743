import { isPlayedByGm } from "../../../core/engine/actions/visitors";
import type { Fields, FieldValues } from "../../../core/engine/fields";
import type { Caster, PastEntry, Reaction, Shortcut, World } from "../../../core/engine/game";
import { rowsAt } from "../../../core/tables/table";
import { casterOf, SPELL } from "../../../core/engine/keys";
import { shownName } from "../../../core/engine/shown-name";
import { goesByName } from "../../../core/engine/spell";
import { unlink } from "../../../core/text/links";
import { levelInTitle, spellInTitle } from "../cast/title";
import { withUsualKeys } from "../cast/usual-keys";
import { withChosenAbility } from "../caster/chosen-ability";
import { sheetOf } from "../caster/sheet";
import { spellcastingOf } from "../caster/spellcasting";
import { COUNTERED, SLOT_KEPT } from "../keys";
import { scrollNumbers } from "../pay/scrolls";
import { GAME_ID } from "../spells/catalogue";
import { editionToShow } from "../spells/edition";
import { ruleOf } from "../tables/rows";
import { DISCHARGE } from "../tables/mishaps";
import { dispelAmendments, DISPELS, isDispel } from "./dispel";

const NOT_COUNTERED = { [COUNTERED.key]: "no", [SLOT_KEPT.key]: undefined };
const GONE_WRONG = ["discharge", "surge"];

/** What the table may settle once a cast is made: that it was countered, and what its dispelling reached. */
export function amendmentsOf(entry: PastEntry, world: World): Shortcut[] {
  const { id, request, answers, outcome } = entry;
  if (outcome === "countered") return [{ label: "Not countered", request: NOT_COUNTERED }];
  const dispels =
    outcome === "discharge"
      ? rowsAt(world.table(DISCHARGE.id), Number(answers[DISCHARGE.id])).some(
          (row) => ruleOf(row, DISCHARGE) === DISPELS,
        )
      : isDispel(world.spellbook(GAME_ID).find(spellLetOut(entry, world) ?? ""));
  return [
    {
      label: isCounterspell(request, world) ? "Itself countered" : "Countered",
      request: counteredBy(undefined, world),
    },
    ...(dispels ? dispelAmendments(request, world, id) : []),
  ];
}

/** A Counterspell that went off may stop the cast before it, or another Counterspell. The table says whether it does. */
export function reactionsOf(entry: PastEntry, earlier: readonly PastEntry[], world: World): Reaction[] {
  if (!involvesCounterspell(entry, world)) return [];
  const hasGoneOff = entry.outcome !== "countered" && counters(spellLetOut(entry, world), world);
  const counterer = casterOf(entry.request, world);
  const first = earlier.findIndex((each) => !involvesCounterspell(each, world));
  // An ally's reaction may be entered between a spell and its counter. An older Counterspell ends the search.
  const foe = earlier.find(
    (each, at) =>
      at >= first && (involvesCounterspell(each, world) || isGms(each, world) !== isGms(entry, world)),
  );
  const victims = earlier.filter(
    (each, at) => first < 0 || at <= first || (each === foe && !involvesCounterspell(each, world)),
  );
  return victims.flatMap((victim): Reaction | [] => {
    const { id, request, outcome } = victim;
    const [caster, spell] = [casterOf(request, world), spellIn(request, world)];
    const what = caster ? `${shownName(caster)}'s ${spell}` : spell;
    const remains = `${what} is still countered. Amend its entry to bring it back.`;
    if (outcome === "countered") return { id, label: `Let ${what} stand`, request: NOT_COUNTERED, remains };
    const isTheirOwn = caster && world.ledger.isSame(caster, counterer);
    const hasFailed = counters(spell, world) && !spellLetOut(victim, world);
    if (isTheirOwn || hasFailed || !hasGoneOff) return [];
    const hint = rollFor(entry, victim, world);
    return { id, label: `Counter ${what}`, request: counteredBy(counterer, world), hint };
  });
}

function isGms({ request }: PastEntry, world: World): boolean {
  const caster = casterOf(request, world);
  return !!caster && isPlayedByGm(caster, world, request);
}

/** The Counterspell of 2024 leaves its victim the slot. With no caster, it is of the campaign's edition. */
function counteredBy(caster: Caster | undefined, world: World): FieldValues {
  return { [COUNTERED.key]: "yes", ...(isRevised(caster, world) && { [SLOT_KEPT.key]: "yes" }) };
}

function isRevised(caster: Caster | undefined, world: World): boolean {
  return editionToShow(world.rulings, caster?.sheet) === "2024";
}

/** The roll that the table makes before a spell is countered, if it needs one. */
function rollFor(counterspell: PastEntry, victim: PastEntry, world: World): string | undefined {
  const caster = casterOf(counterspell.request, world);
  if (isRevised(caster, world)) {
    const spell = world.spellbook(GAME_ID).find(spellIn(counterspell.request, world));
    const usual = withUsualKeys(counterspell.request, caster, world);
    const request = spell ? withChosenAbility(usual, caster, spell, world) : usual;
    const { saveDc } =
      scrollNumbers(request, levelInTitle(counterspell.title)) ??
      spellcastingOf(request, sheetOf(caster), spell);
    return `if it fails a Con save${saveDc ? `, DC ${saveDc}` : ""}`;
  }
  const level = levelInTitle(victim.title);
  return level > levelInTitle(counterspell.title) ? `if a check makes DC ${10 + level}` : undefined;
}

/** A miscast may let out another spell, or none. One that was countered would have let out its own. */
function spellLetOut({ request, outcome, title }: PastEntry, world: World): string | undefined {
  return GONE_WRONG.includes(outcome) ? undefined : spellInTitle(title, spellIn(request, world));
}

function involvesCounterspell(entry: PastEntry, world: World): boolean {
  return isCounterspell(entry.request, world) || counters(spellLetOut(entry, world), world);
}

function isCounterspell(request: Fields, world: World): boolean {
  return counters(spellIn(request, world), world);
}

function counters(name: string | undefined, world: World): boolean {
  const spell = world.spellbook(GAME_ID).find(name ?? "");
  return !!spell && goesByName(spell, "Counterspell");
}

function spellIn(request: Fields, world: World): string {
  const name = request.get(SPELL) ?? "";
  return world.spellbook(GAME_ID).find(name)?.name ?? (unlink(name) || "spell");
}
