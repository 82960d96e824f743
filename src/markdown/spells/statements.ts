import { isProperty, keyOf, textOf, type Labelled, type SpellWords } from "../../core/engine/reading";
import { foldName } from "../../core/text/names";
import {
  isLabel,
  labelledFacts,
  rankFacts,
  shapedFacts,
  taggedFacts,
  splitTitle,
  tagsIn,
  yesOrNo,
  type StatedFacts,
  type Statement,
} from "./facts";
import { spellLabels } from "./layouts";

/** What the three parts of a note say about a spell, and how its body is laid out. */
export interface Statements {
  parts: Record<"properties" | "tags" | "body", Statement[]>;
  /** In lower case. */
  tags: string[];
  /** The headings over the spell, outermost first. */
  titles: string[];
  /** Whether the note opens with the spell, rather than quoting it further down. */
  opensNote: boolean;
  /** Whether its body has labels that only a character has. */
  isPerson: boolean;
  /** Where a second spell begins. */
  another?: number;
}

/** A bare "M" may have its material on a later line, as web pages do: "* - (a hinge)". */
const FOOTNOTE = /^(?:- )?\((.*)\)$/;
/** The levels at which a cantrip's dice grow: "5th level (2d6)". */
const GROWTH = /^(?:(?:5|11|17)th[- ]level|level (?:5|11|17)\b).*\dd\d/i;
const SCORE = /^(?:int(?:elligence)?|wis(?:dom)?|cha(?:risma)?):? \d\d\b(?! ?(?:or|\+))/i;
/** How many lines may part a fact with no label from the school. */
const NEAR_SCHOOL = 6;
/** A heading that names a part of the note, and not the spell. */
const SECTION =
  /^\W*(?:(?:spell|quick|basic|description|details|stats|stat ?block|statistics|info|information|summary|overview|effects?|notes|reference|properties|attributes|mechanics|card|at a glance|at higher levels)\b\W*)+$/i;

export function statementsIn(values: readonly Labelled[], words: SpellWords): Statements {
  const parts: Statements["parts"] = { properties: [], tags: [], body: [] };
  const tags: string[] = [];
  const titles: string[] = [];
  let proseAbove = 0;
  let another: number | undefined;
  let time: Labelled | undefined;

  const labelled = spellLabels(values);
  for (const source of labelled) {
    const { label, key, value, form } = source;
    if (!value) continue;
    if (/^(?:spell)?tags?$/.test(key) || (!label && /^#[^\s#]/.test(value))) {
      tags.push(...tagsIn(value));
      parts.tags.push({ facts: taggedFacts(tagsIn(value), words), source });
      continue;
    }
    const material = label ? costIn(source) : (FOOTNOTE.exec(value)?.[1] ?? phraseBelow(source, parts.body));
    const isFootnote = material && parts.body.some(({ facts }) => facts.material === "");
    const facts = isFootnote
      ? { material }
      : (factsOn(source, words) ?? besideSchool(source, parts.body, labelled, words));
    const isTitle = form === "heading" && parts.body.length === 0 && proseAbove === 0 && !isSection(value);
    // "Moth (2nd-level illusion)" is a title and a fact.
    if (isTitle && !titles.includes(value) && (!facts || splitTitle(value, words).facts)) titles.push(value);
    if (isProperty(source)) {
      if (facts) parts.properties.push({ facts, source });
    } else if (facts) {
      if (time && !facts.school && GROWTH.test(textOf(source))) continue;
      if (facts.castingTime && time && isAnother(source, time)) another ??= source.line;
      if (facts.castingTime) time ??= source;
      if (!another) parts.body.push({ facts, source });
    } else if (parts.body.length === 0 && form !== "heading" && !SECTION.test(value))
      proseAbove += Number(!label && /[.:!?]$/.test(value));
  }
  // A summoned creature's scores come after the spell's casting time.
  const isPerson =
    values.filter(({ key }) => /^(?:race|background|alignment)$/.test(key)).length > 1 ||
    values.some((each) => each.line < (time?.line ?? 0) && SCORE.test(textOf(each)));
  const opensNote = proseAbove === 0 && new Set(titles.map(foldName)).size < 2;
  return { parts, tags, titles, opensNote, isPerson, another };
}

/** Just after its school, a spell's facts need no label. A label for the same fact, anywhere, stands alone. */
function besideSchool(
  { value, form, line }: Labelled,
  body: readonly Statement[],
  labelled: readonly Labelled[],
  words: SpellWords,
): StatedFacts | undefined {
  const school = body.find(({ facts }) => facts.school);
  const facts =
    school && line <= school.source.line + NEAR_SCHOOL && form !== "heading" && shapedFacts(value);
  if (!facts) return undefined;
  const said = [...body.map((each) => each.facts), ...labelled.map((each) => labelledFacts(each, words))];
  const key = facts.castingTime ? "castingTime" : facts.duration ? "duration" : "verbal";
  return said.some((each) => each?.[key] !== undefined) ? undefined : facts;
}

/** The material of a bare "M" may stand under a label such as "Spell Cost", unless that gives a figure, such as a price. */
function costIn({ key, value }: Labelled): string | undefined {
  const isThing = /^(?!free\b)\p{L}/iu.test(value) && yesOrNo(value) === undefined;
  return /^(?:spell|material)cost$/.test(key) && isThing ? value : undefined;
}

/** Or it may be all of the next line, as in "a tin whistle". */
function phraseBelow({ value, line }: Labelled, body: readonly Statement[]): string | undefined {
  const last = body.at(-1);
  const isBelow = last?.facts.material === "" && last.source.line === line - 1;
  return isBelow && /^(?:an?|some) [^.]{1,150}$/.test(value) ? value : undefined;
}

function isSection(heading: string): boolean {
  return SECTION.test(heading) || isLabel(keyOf(heading));
}

function factsOn(source: Labelled, words: SpellWords): StatedFacts | undefined {
  const { label, key, value, form } = source;
  const labelled = label ? labelledFacts(source, words) : undefined;
  const isKind = key === "type" || key === "subtitle";
  if (labelled || (form === "yaml" && !isKind)) return labelled;
  // "Cantrip: no" gives no level, and "yes" is no school.
  const answer = label && !/\d/.test(value) ? yesOrNo(value) : undefined;
  if (answer === false) return undefined;
  const facts = rankFacts(isKind ? value : answer ? label : `${label} ${value}`.trim(), words);
  // With no level, a heading such as "Ritual" names a section, and a bullet may be prose.
  return facts && (form === "text" || form === "yaml" || "level" in facts) ? facts : undefined;
}

/** A second casting time begins another spell, unless it repeats the first under the same title, as a summary does. */
function isAnother(next: Labelled, first: Labelled): boolean {
  const titles = ({ within }: Labelled): string[] => within.filter((heading) => !SECTION.test(heading));
  const isUnderFirst = titles(first).every((heading, depth) => titles(next)[depth] === heading);
  const isRepeat = foldName(next.value).includes(foldName(first.value).replace(/^1 /, ""));
  const isPart =
    next.within.length > 0 && titles(next).length === titles(first).length && next.within !== first.within;
  const isApart =
    next.form !== first.form || (next.within.length > first.within.length && first.within.length > 0);
  return !(isUnderFirst && (isPart || (isRepeat && isApart)));
}
