import { factFrom, keyOf, type Fact, type Labelled } from "../../../core/engine/reading";
import { isKnownClass } from "../caster/classes";
import { couldBeSpell, isSrdSpell, itemsIn, nameOf, SPELL_WORDS, srdSpell } from "./spell-names";

const KINDS =
  "always|prepared|known|my|current|class|race|racial|domain|oath|circle|bonus|feat|ritual|innate|level|and";
/** "Spells", "classSpells", "Prepared Spells", "Spellbook", "Cantrips known", "2nd-level spells". */
const LIST = String.raw`^(?:${KINDS}|\d\w\w|\d|CLASSES)*(?:spells|spelllist|spellbook|cantrips?)(?:${KINDS}|list|atwill|spells|cantrips|\d)*$|^(?:always)?prepared$|^spellcasting$`;
/** The parts of a list: "1st Level", "Level 2", "Known". */
const PART =
  /^(?:\d(?:st|nd|rd|th)?(?:level|lvl|$)|(?:level|lvl)\d|known$|(?:first|second|third)(?:level)?$)/;
const NOT_THEIRS = /scroll|item|wish|future|planned|next/;

/** The lists of spells on a character's sheet: on one line, under a heading, or in nested properties. */
export function listFacts(values: readonly Labelled[]): Fact[] {
  const list = new RegExp(LIST.replace("CLASSES", SPELL_WORDS.classes.join("|")));
  const isGroup = (step: string): boolean => list.test(step) || PART.test(step);
  /** A label with nothing after it stands over the bullets that follow. */
  let above: string[] = [];
  const facts = values.flatMap((each) => {
    const { label, value, form } = each;
    const key = stepOf(label);
    if (form !== "item" || isGroup(key)) above = label && (!value || value.startsWith("(")) ? [key] : [];
    const path = [...each.within.map(stepOf), ...above, ...(isGroup(key) ? [key] : [])];
    const start = path.findIndex((step) => list.test(step));
    const steps = path.slice(start);
    const isPlain = steps.every((step) => isGroup(step) || isKnownClass(step));
    if (
      start < 0 ||
      steps.some((step) => NOT_THEIRS.test(step)) ||
      (form === "yaml" && (start > 1 || !isPlain))
    )
      return [];

    const isRecord = form === "yaml" && key === "name";
    const beside = (keys: RegExp): string | undefined =>
      isRecord
        ? values.find((other) => other.within === each.within && keys.test(other.key))?.value
        : undefined;
    const names = (isGroup(key) || isRecord || !label ? value.split("\n").flatMap(itemsIn) : [label]).map(
      nameOf,
    );
    const isItem = form === "item" && (each.isLink || (!label && names.length === 1));
    // Anything else under such a heading is a list only if it is mostly of spells that we know.
    const isList = isPlain && ((isGroup(key) && key !== "spellcasting") || isRecord || isItem);
    if (!isList && names.filter(isSrdSpell).length * 2 <= names.length) return [];
    const level = beside(/^level$/) ?? levelIn(steps.at(-1)!);
    const lists = listsFor(steps, level, beside(/^(?:is)?prepared$/));
    const isGuess = form !== "yaml" && !isGroup(key);
    return names
      .filter(couldBeSpell)
      .flatMap((name) => [
        ...lists.map((kind) => ({ ...factFrom(each, kind, name), isGuess })),
        ...(level && !isSrdSpell(name) ? [factFrom(each, "magic-casts", `${name}: level ${level}`)] : []),
      ]);
  });
  return values.some(({ form }) => form !== "yaml") ? withoutPartLists(facts) : facts;
}

/** A list with no 1st-level spell, among spells that we know, is only some of theirs. It must not forbid the rest. */
function withoutPartLists(facts: Fact[]): Fact[] {
  const isLimit = ({ key }: Fact): boolean => key === "spells" || key === "prepared";
  const levels = facts.filter(isLimit).map(({ items: [name = ""] }) => srdSpell(name)?.level ?? 1);
  return levels.includes(1)
    ? facts
    : facts.map((fact) => (isLimit(fact) ? { ...fact, key: "always-prepared", isGuess: true } : fact));
}

/** A heading or label as a key, without a remark such as "(4 slots)". */
function stepOf(text: string): string {
  return keyOf(text.replace(/\(.*/, ""));
}

function levelIn(step: string): string | undefined {
  return step.includes("cantrip") && !step.includes("spells") ? "0" : /^(?:level|lvl)?(\d)/.exec(step)?.[1];
}

function listsFor(steps: readonly string[], level?: string, isPrepared?: string): string[] {
  if (level === "0") return ["cantrips"];
  if (/always|domain|oath|circle|rac(?:e|ial)|bonus|feat|innate/.test(steps.join(" ")))
    return ["always-prepared"];
  if (isPrepared === "true") return ["spells", "prepared"];
  const kind = steps.filter((step) => /prepared|known|book/.test(step)).at(-1) ?? "";
  return [/prepared/.test(kind) && !/unprepared|notprepared|known/.test(kind) ? "prepared" : "spells"];
}
