import { unlink } from "../../../core/text/links";
import { didYouMean, foldName } from "../../../core/text/names";
import { excerpt, listed } from "../../../core/text/words";
import { planWithoutDice } from "../../../core/engine/actions/without-dice";
import type { Action, Caster, World } from "../../../core/engine/game";
import { CASTER, casterOf, needCaster } from "../../../core/engine/keys";
import { levelOnSheet } from "../cast/usual-keys";
import { isKnownSpell } from "../reading/lists/spell-names";
import { spellbookOf } from "../spells/catalogue";
import { editionToShow } from "../spells/edition";
import { markPrepared, preparedList } from "./prepared";
import { isOnClassList, isPrepared, spellNames } from "./repertoire";
import { sheetOf } from "./sheet";
import { highestSpellLevel } from "./slot-tables";
import { properName, spellListInput } from "./spell-list";

const SPELLS = spellListInput({ key: "spells", label: "Spells prepared" });
const PREPARING_CLASSES = ["artificer", "cleric", "druid", "paladin", "wizard"];

export const prepare: Action = {
  id: "prepare",
  name: "Change prepared spells",
  inputs: [CASTER, SPELLS],
  isFor: (caster, world) => preparedList(caster, world) !== undefined || preparesDaily(caster, world),
  preset: (request, world) => ({ [SPELLS.key]: preparedNow(casterOf(request, world), world).join(", ") }),
  suggest(input, request, world) {
    const caster = input === SPELLS ? casterOf(request, world) : undefined;
    return caster ? [...new Set([...changeable(caster, world), ...classSpells(caster, world)])] : [];
  },
  plan(request, world) {
    const caster = needCaster(request, world);
    const book = spellbookOf(caster, world);
    const known = spellNames(caster, world);
    const spells = [...new Set(request.need(SPELLS).map((item) => properName(item, book)))];
    for (const name of spells) {
      const isKnown =
        book.find(name) ?? (isKnownSpell(name) || known.some((each) => foldName(each) === foldName(name)));
      const hint = isKnown ? "" : didYouMean(unlink(name), book.names);
      if (hint) throw request.refusal(SPELLS.key, `no spell '${excerpt(name)}'.${hint}`);
    }
    const before = preparedNow(caster, world);
    const told = (verb: string, names: readonly string[], without: readonly string[]): string[] => {
      const changed = names.filter((name) => !without.includes(name));
      return changed.length > 0 ? [`${caster.name} ${verb} ${listed(changed, "and")}.`] : [];
    };
    const lines = [...told("takes up", spells, before), ...told("sets aside", before, spells)];
    const changes = markPrepared(caster, spells, world);
    return {
      ...planWithoutDice({
        actor: caster,
        title: "prepares spells",
        outcome: "prepared",
        folded: true,
        lines,
        changes,
      }),
      details: [`${spells.length} prepared`, ...lines],
    };
  },
};

/** The other classes change their spells only when they gain a level. */
export function preparesDaily(caster: Caster, { rulings }: World): boolean {
  const isRevised = editionToShow(rulings, caster.sheet) === "2024";
  return sheetOf(caster).classes.some(
    ({ name }) => PREPARING_CLASSES.includes(name) || (isRevised && name === "ranger"),
  );
}

/** The spells on their lists, apart from those that need no preparing. */
function changeable(caster: Caster | undefined, world: World): string[] {
  const book = spellbookOf(caster, world);
  const always = (sheetOf(caster).alwaysPrepared ?? []).map((item) => properName(item, book));
  const levelOf = (name: string): number | undefined =>
    book.find(name)?.level ?? (caster && levelOnSheet(name, caster, world));
  return spellNames(caster, world).filter((name) => levelOf(name) !== 0 && !always.includes(name));
}

function preparedNow(caster: Caster | undefined, world: World): string[] {
  return changeable(caster, world).filter((name) => isPrepared(caster, { name, level: 1 }, world));
}

/** A wizard prepares from a book, and the others from their whole class list. */
function classSpells(caster: Caster, world: World): string[] {
  const sheet = sheetOf(caster);
  if (sheet.spells && sheet.classes.some(({ name }) => name === "wizard")) return [];
  const highest = highestSpellLevel(sheet.classes, editionToShow(world.rulings, caster.sheet));
  return spellbookOf(caster, world)
    .all.filter((spell) => spell.level && spell.level <= highest && isOnClassList(sheet, spell, world))
    .sort((a, b) => a.level - b.level)
    .map(({ name }) => name);
}
