import { factFor, type Fact, type Labelled } from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { totalLevel, type ClassLevel } from "../../caster/classes";
import { abilitiesOf } from "../../caster/spellcasting";
import { isTheirs } from "../characters/loose-spells";
import { featOver, SAVE_DC } from "../characters/own-numbers";
import { namesSpell } from "../lists/spell-names";
import { modifierIn, proficiencyIn } from "../scores";

/** Items raise a save DC, and nothing lowers it. One that is too low was left behind by a new level or score. */
export function dcDoubts(
  values: readonly Labelled[],
  facts: readonly Fact[],
  classes: readonly ClassLevel[],
  ability = "",
): Fault[] {
  const level = totalLevel(classes);
  const { items: [stated] = [], line } = factFor(facts, "spell-dc") ?? {};
  if (!level) return [];
  const proficiency = proficiencyIn(facts, level);
  const abilities = abilitiesOf(classes);
  const worked = (abilities.length > 1 ? abilities : [ability]).map(
    (each) => 8 + proficiency + modifierIn(facts, each),
  );
  if (worked.includes(NaN)) return [];
  if (!stated) return dcInPassing(values, worked);
  // With several abilities, one that fits none of them stands for all.
  const isOff = new Set(worked).size > 1 || Number(stated) < worked[0]!;
  if (!isOff || worked.includes(Number(stated))) return [];
  const message = `It gives its save DC as ${stated}, which stands, though its modifier and proficiency make ${worked.join(" and ")}.`;
  return [{ message, line }];
}

/** A DC with no label is not read. If their spells all speak of another than the one worked out, that is said. */
function dcInPassing(values: readonly Labelled[], worked: readonly number[]): Fault[] {
  const named = values.filter(isTheirs).flatMap((each) => {
    const isOfSpell = each.key === "spellcasting" || namesSpell(each.label);
    const dc = isOfSpell && !featOver(each) && SAVE_DC.exec(each.value)?.[1];
    return dc ? { dc: Number(dc), line: each.line } : [];
  });
  const [first] = named;
  if (!first || worked.includes(first.dc) || named.some(({ dc }) => dc !== first.dc)) return [];
  const message = `This line speaks of DC ${first.dc}, and its modifier and proficiency make ${worked.join(" and ")}. If the line is right, add the property 'spell-dc: ${first.dc}'.`;
  return [{ message, line: first.line }];
}
