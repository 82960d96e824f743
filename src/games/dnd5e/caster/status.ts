import { didYouMean } from "../../../core/text/names";
import { capitalised, signed } from "../../../core/text/words";
import { Fields } from "../../../core/engine/fields";
import type { Caster, CasterStatus, World } from "../../../core/engine/game";
import type { Fault } from "../../../core/text/refusal";
import { GAME_ID } from "../spells/catalogue";
import { spellNames } from "./repertoire";
import { ritualCards } from "../cast/ritual";
import { sheetOf } from "./sheet";
import { poolsOf } from "./slots";
import { spellcastingOf, whyNoModifier } from "./spellcasting";

export function statusOf(caster: Caster, world: World): CasterStatus {
  const sheet = sheetOf(caster);
  const { ability, modifier, proficiency, saveDc } = spellcastingOf(new Fields(), sheet);
  const pools = poolsOf(caster, world);
  const spells = spellNames(sheet, world);
  const summary = [
    sheet.classes.map(({ name, level }) => `${capitalised(name)} ${level ?? ""}`.trim()).join(" / "),
    modifier !== undefined && proficiency !== undefined && `test ${signed(modifier + proficiency)}`,
    saveDc !== undefined && `save DC ${saveDc}`,
    !pools && "slots not tracked",
    sheet.npc && "NPC",
  ];
  // Someone with no note has no sheet to find fault with, and someone with no magic needs no modifier.
  const lacksModifier = caster.link && modifier === undefined && pools?.length !== 0;
  return {
    summary: capitalised(summary.filter(Boolean).join(" · ")),
    classes: Object.fromEntries(sheet.classes.flatMap(({ name, level }) => (level ? [[name, level]] : []))),
    ability,
    modifier,
    resources: pools ?? [],
    spells,
    cards: ritualCards(caster, world),
    problems: [
      ...sheet.problems,
      ...(lacksModifier ? [{ message: whyNoModifier(sheet, ability), property: ability }] : []),
      ...misspellings(spells, world),
    ],
  };
}

/** An unlisted spell is no problem, but one that is nearly a listed spell would pass for unprepared. */
function misspellings(spells: readonly string[], world: World): Fault[] {
  const spellbook = world.spellbook(GAME_ID);
  return spells.flatMap((name) => {
    const hint = spellbook.find(name) ? "" : didYouMean(name, spellbook.names);
    return hint
      ? { message: `The spell list has '${name}', which is not a listed spell.${hint}`, property: "spells" }
      : [];
  });
}
