import {
  factFor,
  factFrom,
  isProperty,
  keyOf,
  type Fact,
  type Labelled,
  type Reading,
} from "../../../../core/engine/reading";
import { capitalised } from "../../../../core/text/words";
import {
  castingOf,
  isKnownClass,
  parseClasses,
  proficiencyAt,
  totalLevel,
  type ClassLevel,
} from "../../caster/classes";
import { classFact, namesAClass, tidied } from "./classes";
import { hasLevel, isOwn, isWrittenForUs, STORY } from "../labels";
import { classesInEnglish } from "../languages/languages";
import { areSpells, CLASS_NAMES } from "../lists/spell-names";

interface Title {
  /** As the property would state them. */
  classes: string;
  line: number;
  /** Whether each class has its level right after it, with no other words between them. */
  isPlain?: boolean;
  /** Whether it calls its figure a level, and is no plan. Any other figure may be an age. */
  saysLevel?: boolean;
}

/** A byline stands near the top. Further down, "Level 6 Wizard" heads a feature or a plan. */
const BYLINE_WITHIN = 10;
const LEVELLED = new RegExp(
  String.raw`\b(?:level|lvl?)\W{0,2}\d|\d\w\w[- ]level|(?:${CLASS_NAMES})(?: \(\D*\))?[ (]{1,2}\d`,
  "i",
);
const SUMMARY = /\b(?:stats|overview|glance|summary|basics?|info|details|profile|identity)\b/i;
const OTHER_PEOPLE = /^(?:\w+ )?(?:relation\w*|allies|friends|contacts|connections|family|rivals)\b/i;
const BARE_LEVEL = /^level (\d\d?)$/i;
/** Text pasted from a web page may have lost the space before a class: "Hill DwarfCleric 3". */
const RUN_TOGETHER = /(\p{Ll})(\p{Lu}\p{Ll}+)(?= \d)/gu;
const CLASS_FEATURES = new RegExp(`(${CLASS_NAMES})features$`);
const CLASS_HEADING = new RegExp(String.raw`^(?:\p{L}+ ){0,2}((?:${CLASS_NAMES}) \d\d?):?$`, "iu");
const CASTING_KEY = /^(?:spell)?(?:slots|savedc)$/;
const WITH_LEVEL = new RegExp(String.raw`\b(?:${CLASS_NAMES}) \d\d?\b`, "gi");
const PROSE_WORD = /\b(?:is|was|are|has|as|at|for|to|with|when|their|spells?|variant)\b/i;
const SENTENCE = new RegExp(String.raw`(?:\S+ ){4}.*[.!?]$|${PROSE_WORD.source}`, "i");

/** What a character's title adds to their labels. It is a doubt, and several classes that are not written plainly are only pointed out. */
export function readTitle(
  values: readonly Labelled[],
  labelled: readonly Fact[],
  hasTrait: boolean,
): Reading {
  const { facts, problems } = titledFacts(values, labelled, hasTrait);
  const levels = hasLevel([...labelled, ...facts])
    ? []
    : [...bareLevelIn(values), ...levelByHitDice(values, labelled), ...levelInBody(values, labelled)];
  return { facts: [...facts, ...levels], problems };
}

function titledFacts(values: readonly Labelled[], labelled: readonly Fact[], hasTrait: boolean): Reading {
  const [stated, level] = [factFor(labelled, "class"), factFor(labelled, "level")];
  const title =
    bylineIn(values) ??
    (stated ? undefined : classOverCasting(values)) ??
    (labelled.length > 0 && !hasTrait
      ? (titledClassIn(values) ?? headedClassIn(values) ?? confirmedClassIn(values, labelled))
      : undefined);
  if (!title) return { facts: [], problems: [] };
  const { classes, line } = title;
  const [titled, ...others] = parseClasses(classes);
  const guess = (key: string, item: string): Fact => ({ key, items: [item], line, isGuess: true });
  if (stated) {
    const labelledClasses = parseClasses(stated.items.join());
    const [own] = labelledClasses;
    if (!titled?.level || others.length > 0 || titled.name !== own?.name) return { facts: [], problems: [] };
    if (!own.level) return { facts: [guess("level", String(titled.level))], problems: [] };
    // A player who gains a level may change only the title.
    const message = `This line gives level ${titled.level}, and its class is labelled as ${stated.items.join(" / ")}. The label stands.`;
    const isOutgrown = titled.level > Math.max(totalLevel(labelledClasses), Number(level?.items[0] ?? 0));
    return { facts: [], problems: isOutgrown && title.saysLevel ? [{ message, line }] : [] };
  }
  if (isWrittenForUs(values)) return { facts: [], problems: [] };
  if (others.length > 0 && !title.isPlain) {
    const message = `Its classes have no label, so they are not read. If this line is right, add the property 'class: ${classes}'.`;
    return { facts: [], problems: [{ message, line }] };
  }
  // A labelled level is kept up to date, where a title may not be.
  const read = level && others.length === 0 ? classes.replace(/ \d+$/, "") : classes;
  const message = `Its class has no label, so it is guessed from this line. Add the property 'class: ${read}' to be sure.`;
  return { facts: [guess("class", read)], problems: [{ message, line }] };
}

/** The classes in a title, or in a line under it that is no sentence: "Level 3 Wood Elf Druid". */
export function bylineIn(values: readonly Labelled[]): Title | undefined {
  const lines = openingLines(values).map((title) => withLevelBeside(title, values));
  for (const { value, line, within } of lines.filter(({ value }) => LEVELLED.test(value))) {
    const saysLevel = /level/i.test(value) && !STORY.test(within.join());
    const spaced = value.replace(RUN_TOGETHER, "$1 $2");
    for (const text of [spaced, tidied(spaced)]) {
      const classes = parseClasses(text)
        .flatMap((each) => (isKnownClass(each.name) && each.level ? `${writtenAs(each)} ${each.level}` : []))
        .join(" / ");
      if (classes)
        return { classes, line, saysLevel, isPlain: unbracketed(value).includes(unbracketed(classes)) };
    }
  }
  return undefined;
}

/** Further down, the only heading that is a class with its level counts if their casting is under it. */
export function classOverCasting(values: readonly Labelled[]): Title | undefined {
  const [only, other] = values.filter(({ form, value }) => form === "heading" && CLASS_HEADING.test(value));
  if (!only || other || STORY.test(only.within.join())) return undefined;
  const hasCasting = values.some(({ key, within }) => within.includes(only.value) && CASTING_KEY.test(key));
  return hasCasting ? { classes: CLASS_HEADING.exec(only.value)![1]!, line: only.line } : undefined;
}

/** "Level 2" may stand apart from the title that ends in its class: past a bar, or on the next line. */
function withLevelBeside(title: Labelled, values: readonly Labelled[]): Labelled {
  if (/\d/.test(title.value) || !isKnownClass(title.value.toLowerCase().split(" ").at(-1)!)) return title;
  const onItsLine = values.find(({ value, line }) => line === title.line && BARE_LEVEL.test(value));
  const level = onItsLine?.value ?? bareLevelIn(values).map(({ items }) => `level ${items[0]}`)[0];
  return level ? { ...title, value: `${title.value} ${level}` } : title;
}

/** Failing that, a title, or a part of it, may end in a class with no level: "Ida, Oath of the Moth Paladin". */
function titledClassIn(values: readonly Labelled[]): Title | undefined {
  for (const { value, line } of openingLines(values)) {
    const endings = value.match(/\p{Lu}\p{L}+(?=$|, | \(\D+\)$)/gu) ?? [];
    const names = parseClasses(value).filter(castingOf);
    if (endings.some((word) => isKnownClass(word.toLowerCase())) && names.length > 0)
      return { classes: names.map(writtenAs).join(" / "), line };
  }
  return undefined;
}

/** Or the sheet may have a section for one class and no other: "Cleric", "Light Cleric Features". */
function headedClassIn(values: readonly Labelled[]): Title | undefined {
  const found = values.flatMap(({ form, value, line }) => {
    const key = form === "heading" ? keyOf(value) : "";
    const name = CLASS_FEATURES.exec(key)?.[1] ?? key.replace(/class|features|traits/g, "");
    return isKnownClass(name) ? { classes: capitalised(name), line } : [];
  });
  return found.every(({ classes }) => classes === found[0]!.classes) ? found[0] : undefined;
}

/** Or any opening line may have classes and their total level, if that gives the sheet's proficiency bonus. */
function confirmedClassIn(values: readonly Labelled[], labelled: readonly Fact[]): Title | undefined {
  const bonus = Number(factFor(labelled, "proficiency-bonus")?.items[0]);
  for (const { value, line } of values.filter(({ form }) => form !== "yaml").slice(0, BYLINE_WITHIN)) {
    const classes = (PROSE_WORD.test(value) ? "" : value).match(WITH_LEVEL)?.join(" / ");
    const level = Number(/\blevel (\d+)/i.exec(value)?.[1]);
    if (classes && totalLevel(parseClasses(classes)) === level && proficiencyAt(level) === bonus)
      return { classes, line, isPlain: true };
  }
  return undefined;
}

/** The properties may give only the class, and the body the same class with its level. */
function levelInBody(values: readonly Labelled[], labelled: readonly Fact[]): Fact[] {
  const body = values.filter((each) => !isProperty(each));
  // Under another heading, it may be a mentor's.
  const isAtTop = ({ within }: Labelled): boolean =>
    within.every((heading, depth) => (depth === 0 && heading === body[0]?.value) || SUMMARY.test(heading));
  const inBody = classFact(body.filter(isAtTop));
  const [own, again, other] = [factFor(labelled, "class"), inBody].flatMap((fact) =>
    parseClasses(fact?.items.join() ?? ""),
  );
  const level = !other && again?.name === own?.name && again?.level;
  return level ? [{ key: "level", items: [String(level)], line: inBody?.line, isGuess: true }] : [];
}

/** "Level 6", just under the title. Where a note has several such lines, they head its slots or its spells. */
function bareLevelIn(values: readonly Labelled[]): Fact[] {
  const body = values.filter(({ form }) => form !== "yaml");
  const levelOn = ({ label, value }: Labelled): string | undefined => BARE_LEVEL.exec(label || value)?.[1];
  const [only, ...others] = body.filter((each) => each.form === "text" && levelOn(each));
  const isByline = only && others.length === 0 && body.indexOf(only) < 3;
  if (!isByline || /slot/i.test(only.value) || areSpells(only.value)) return [];
  return [{ ...factFrom(only, "level", levelOn(only)!), isGuess: true }];
}

/** A character has a hit die for each level. A creature's follow its size. */
function levelByHitDice(values: readonly Labelled[], labelled: readonly Fact[]): Fact[] {
  const source = values.find((each) => /^(?:total|max)?hitdice(?:total|max)?$/.test(each.key) && isOwn(each));
  const count = /^(\d\d?)d(?:6|8|10|12)$/.exec(source?.value ?? "")?.[1];
  const isCreature = values.some(({ key }) => /^(?:cr|challenge(?:rating)?)$/.test(key));
  // "1d8" may be what each level adds.
  if (!source || !(Number(count) > 1) || !factFor(labelled, "class") || isCreature) return [];
  return [{ ...factFrom(source, "level", count!), isGuess: true }];
}

function unbracketed(text: string): string {
  return keyOf(text.replace(/\([^()]*\)/g, ""));
}

function writtenAs({ name, subclass }: ClassLevel): string {
  return capitalised(name) + (subclass ? ` (${subclass})` : "");
}

/** A full stop makes no sentence of a heading that is a list. */
function isSentence({ form, value }: Labelled): boolean {
  return SENTENCE.test(form === "heading" && value.includes(", ") ? value.replace(/\.$/, "") : value);
}

/** Dataview fields such as `level::` may stand above them, as properties do. */
function openingLines(values: readonly Labelled[]): Labelled[] {
  return values
    .filter(({ form, label }) => form !== "yaml" && !(form === "text" && /^\p{Ll}\S*$/u.test(label)))
    .slice(0, BYLINE_WITHIN)
    .filter(({ within }) => !OTHER_PEOPLE.test(within.at(-1) ?? ""))
    .filter((each) => !each.label && each.value.length <= 100 && !isSentence(each) && isOwn(each))
    .map((each) => (mayBeForeign(each.value) ? { ...each, value: classesInEnglish(each.value) } : each));
}

/** With no level, or beside a class in English, a word such as Guerrero is a name. */
function mayBeForeign(title: string): boolean {
  return /\d/.test(title) && !namesAClass(title);
}
