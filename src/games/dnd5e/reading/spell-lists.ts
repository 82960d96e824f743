import { factFrom, keyOf, type Fact, type Labelled } from "../../../core/engine/reading";
import { isKnownClass } from "../caster/classes";
import { couldBeSpell, isSrdSpell, itemsIn, nameOf } from "./spell-names";

/** "Spells", "classSpells", "Prepared Spells", "Spellbook", "Cantrips known". */
const LIST =
  /^[a-z]{0,16}(?:spells|spelllist|spellbook|cantrips?)(?:known|prepared|list|atwill)?(?:\d.*)?$|^(?:always)?prepared$|^spellcasting$/;
/** The parts of a list: "1st Level (4 slots)", "Level 2", "Known". */
const PART =
  /^(?:\d(?:st|nd|rd|th)?(?:level|lvl|\d|$)|(?:level|lvl)\d|known$|(?:first|second|third)(?:level)?$)/;
const NOT_THEIRS = /scroll|item|wish|future|planned/;

/** The lists of spells on a character's sheet: on one line, under a heading, or in nested properties. */
export function listFacts(values: readonly Labelled[]): Fact[] {
  /** A label with nothing after it stands over the bullets that follow. */
  let above: string[] = [];
  return values.flatMap((each) => {
    const { key, label, value, form } = each;
    const isGroup = LIST.test(key) || PART.test(key);
    if (form !== "item" || isGroup) above = label && !value ? [key] : [];
    const path = [...each.within.map(keyOf), ...above, ...(isGroup ? [key] : [])];
    const start = path.findIndex((step) => LIST.test(step));
    const steps = path.slice(start);
    const isStep = (step: string): boolean =>
      (LIST.test(step) || PART.test(step) || isKnownClass(step)) && !NOT_THEIRS.test(step);
    if (start < 0 || (form === "yaml" && start > 1) || !steps.every(isStep)) return [];

    const isRecord = form === "yaml" && key === "name";
    const beside = (keys: RegExp): string | undefined =>
      isRecord
        ? values.find((other) => other.within === each.within && keys.test(other.key))?.value
        : undefined;
    const names = (isGroup || isRecord || !label ? value.split("\n").flatMap(itemsIn) : [label]).map(nameOf);
    // Anything else under such a heading is taken for a list only if it is mostly of spells that we know.
    const isList =
      (isGroup && key !== "spellcasting") ||
      isRecord ||
      (each.isLink && form === "item") ||
      (!label && form === "item" && names.length === 1);
    if (!isList && names.filter(isSrdSpell).length * 2 <= names.length) return [];
    const lists = listsFor(steps, beside(/^level$/), beside(/^(?:is)?prepared$/));
    return names
      .filter(couldBeSpell)
      .flatMap((name) =>
        lists.map((list) => ({ ...factFrom(each, list, name), isGuess: form !== "yaml" && !isGroup })),
      );
  });
}

function listsFor(steps: readonly string[], level?: string, isPrepared?: string): string[] {
  const kinds = steps.join(" ");
  if (level === "0" || /cantrip|level0/.test(steps.at(-1)!)) return ["cantrips"];
  if (/always|domain|oath|circle|rac(?:e|ial)|bonus|feat/.test(kinds)) return ["always-prepared"];
  if (isPrepared === "true") return ["spells", "prepared"];
  const kind = steps.filter((step) => /prepared|known|book/.test(step)).at(-1) ?? "";
  return [/prepared/.test(kind) && !/unprepared|notprepared|known/.test(kind) ? "prepared" : "spells"];
}
