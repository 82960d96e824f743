import { NOT_READ, type Fact, type Labelled } from "../../../../core/engine/reading";
import { highestSpellLevel } from "../../caster/slot-tables";
import { classesOf } from "./character-facts";
import { classFact } from "./classes";
import { singleFacts } from "../labels";
import { listFacts } from "../lists/spell-lists";
import { CLASS_NAMES, levelOfSpell } from "../lists/spell-names";

const OVER_A_CLASS_LIST = new RegExp(String.raw`\b(?:${CLASS_NAMES}) spell`, "i");

/** A domain's spells for later levels, or a level that is misread, leave fewer than this out of reach. */
const FEWEST_TOO_HIGH = 20;

/** A sheet's values without a section that lists a whole class's spells, and a fact that says so. */
export function withoutClassList(all: readonly Labelled[]): { values: readonly Labelled[]; facts: Fact[] } {
  for (const { form, value, line } of all) {
    if (form !== "heading" || !OVER_A_CLASS_LIST.test(value)) continue;
    const isUnder = ({ within }: Labelled): boolean => within.includes(value);
    const values = all.filter((each) => !isUnder(each));
    const highest = highestLevelOn(values);
    if (!highest) continue;
    const names = new Set(listFacts(all.filter(isUnder)).map(({ items: [name = ""] }) => name));
    const tooHigh = [...names].filter((name) => (levelOfSpell(name) ?? 0) > highest);
    if (tooHigh.length < FEWEST_TOO_HIGH) continue;
    const words = `The spells under ${value}, which look like their whole class's`;
    return { values, facts: [{ key: NOT_READ, items: [words], line, isGuess: true }] };
  }
  return { values: all, facts: [] };
}

/** 0 where these values give no class that casts. */
function highestLevelOn(values: readonly Labelled[]): number {
  const stated = classFact(values);
  return stated
    ? highestSpellLevel(classesOf([stated, ...singleFacts(values, stated.line).facts]), "2024")
    : 0;
}
