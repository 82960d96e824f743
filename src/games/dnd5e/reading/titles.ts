import type { Fact, Labelled, Reading } from "../../../core/engine/reading";
import { capitalised } from "../../../core/text/words";
import { castingOf, isKnownClass, parseClasses } from "../caster/classes";
import { tidied } from "./classes";
import { isOwn, isWrittenForUs } from "./labels";
import { areSpells, SPELL_WORDS } from "./spell-names";

/** A byline stands near the top. Further down, "Level 6 Wizard" heads a feature or a plan. */
const BYLINE_WITHIN = 10;
const LEVELLED = new RegExp(
  String.raw`\b(?:level|lvl?)\W{0,2}\d|\d\w\w[- ]level|(?:${SPELL_WORDS.classes.join("|")})(?: \(\D*\))?[ (]{1,2}\d`,
  "i",
);
const SENTENCE = /(?:\S+ ){4}.*[.!?]$|\b(?:is|was|are|has|as|at|for|to|with|when|their|spells?)\b/i;

/** What a character's title adds to their labels. One class is read, as a doubt. Several are only pointed out. */
export function readTitle(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  hasTrait: boolean,
): Reading {
  const [stated, level] = ["class", "level"].map((name) => labelled.find(({ key }) => key === name));
  const title = bylineIn(values) ?? (labelled.length > 1 && !hasTrait ? titledClassIn(values) : undefined);
  if (!title) return { facts: [], problems: [] };
  const { classes, line } = title;
  const [titled, ...others] = parseClasses(classes);
  const guess = (key: string, item: string): Fact => ({ key, items: [item], line, isGuess: true });
  if (stated) {
    const [own] = parseClasses(stated.items.join());
    const givesLevel = titled?.level && others.length === 0 && titled.name === own?.name && !own.level;
    return { facts: givesLevel ? [guess("level", String(titled.level))] : [], problems: [] };
  }
  if (isWrittenForUs(values)) return { facts: [], problems: [] };
  if (others.length > 0) {
    const message = `Its classes have no label, so they are not read. If this line is right, add the property 'class: ${classes}'.`;
    return { facts: [], problems: [{ message, line }] };
  }
  // A labelled level is kept up to date, where a title may not be.
  const read = level ? classes.replace(/ \d+$/, "") : classes;
  const message = `Its class has no label, so it is guessed from this line. Add the property 'class: ${read}' to be sure.`;
  return { facts: [guess("class", read)], problems: [{ message, line }] };
}

/** The classes in a title, or in a line under it that is no sentence: "Level 3 Wood Elf Druid". */
export function bylineIn(values: readonly Labelled[]): { classes: string; line: number } | undefined {
  for (const { value, line } of openingLines(values).filter(({ value }) => LEVELLED.test(value))) {
    for (const text of [value, tidied(value)]) {
      const classes = parseClasses(text)
        .flatMap(({ name, level }) => (isKnownClass(name) && level ? `${capitalised(name)} ${level}` : []))
        .join(" / ");
      if (classes) return { classes, line };
    }
  }
  return undefined;
}

/** Failing that, a title may name a class and no level: "Ida, Oath of the Moth Paladin". */
function titledClassIn(values: readonly Labelled[]): { classes: string; line: number } | undefined {
  for (const { value, line } of openingLines(values)) {
    const names = parseClasses(value).filter(castingOf);
    if (names.length > 0) return { classes: names.map(({ name }) => capitalised(name)).join(" / "), line };
  }
  return undefined;
}

/** Just under the title, "Level 6" is a label and its value. Further down it heads some spells or features. */
export function withLevelLabelled(values: readonly Labelled[]): Labelled[] {
  const top = values.filter(({ form }) => form !== "yaml").slice(0, 3);
  return values.map((each) => {
    const isByline = top.includes(each) && each.form === "text" && !areSpells(each.value);
    const level = isByline && /^level (\d\d?)$/i.exec(each.label || each.value)?.[1];
    return level ? { ...each, label: "Level", key: "level", value: level, isGuess: true } : each;
  });
}

function openingLines(values: readonly Labelled[]): Labelled[] {
  return values
    .filter(({ form }) => form !== "yaml")
    .slice(0, BYLINE_WITHIN)
    .filter((each) => !each.label && each.value.length <= 100 && !SENTENCE.test(each.value) && isOwn(each));
}
