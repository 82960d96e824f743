import { isProperty, withBareLabels, type Labelled, type SpellWords } from "../../core/engine/reading";
import { foldName } from "../../core/text/names";
import {
  labelledFacts,
  BARE_LABEL,
  rankFacts,
  taggedFacts,
  tagsIn,
  type StatedFacts,
  type Statement,
} from "./facts";

/** What the three parts of a note say about a spell, and how its body is laid out. */
export interface Statements {
  parts: Record<"properties" | "tags" | "body", Statement[]>;
  /** In lower case. */
  tags: string[];
  /** The headings over the spell, outermost first. */
  titles: string[];
  /** Whether the note opens with the spell, rather than quoting it further down. */
  opensNote: boolean;
  /** Where a second spell begins. */
  another?: number;
}

/** Web pages put a star after the M, and the material under the description. */
const FOOTNOTE = /^- \(.*\)$/;
/** A heading that names a part of the note, and not the spell. */
const SECTION =
  /^\W*(?:(?:spell|quick|basic|description|details|stats|statistics|info|information|summary|overview|effects?|notes|reference|properties|attributes|mechanics|card|at a glance|at higher levels)\b\W*)+$/i;

export function statementsIn(values: readonly Labelled[], words: SpellWords): Statements {
  const parts: Statements["parts"] = { properties: [], tags: [], body: [] };
  const tags: string[] = [];
  const titles: string[] = [];
  let proseAbove = 0;
  let another: number | undefined;
  let time: Labelled | undefined;

  for (const source of withBareLabels(values, BARE_LABEL)) {
    const { label, key, value, form } = source;
    if (!value) continue;
    if (/^(?:spell)?tags?$/.test(key) || (!label && /^#[^\s#]/.test(value))) {
      tags.push(...tagsIn(value));
      parts.tags.push({ facts: taggedFacts(tagsIn(value), words), source });
      continue;
    }
    const isFootnote = !label && (FOOTNOTE.test(value) || (form === "item" && FOOTNOTE.test(`- ${value}`)));
    const facts =
      isFootnote && parts.body.some(({ facts }) => facts.material === "")
        ? { material: value.slice(value.indexOf("(") + 1, -1) }
        : factsOn(source, words);
    if (isProperty(source)) {
      if (facts) parts.properties.push({ facts, source });
    } else if (facts) {
      if (facts.castingTime && time && isAnother(source, time)) another ??= source.line;
      if (facts.castingTime) time ??= source;
      if (!another) parts.body.push({ facts, source });
    } else if (parts.body.length === 0 && !SECTION.test(value)) {
      if (form !== "heading") proseAbove += Number(!label && /[.:!?]$/.test(value));
      else if (proseAbove === 0 && !titles.includes(value)) titles.push(value);
    }
  }
  return { parts, tags, titles, opensNote: proseAbove === 0 && titles.length < 2, another };
}

function factsOn(source: Labelled, words: SpellWords): StatedFacts | undefined {
  const { label, key, value, form } = source;
  const labelled = label ? labelledFacts(source, words) : undefined;
  if (labelled || (form === "yaml" && key !== "type")) return labelled;
  const facts = rankFacts(key === "type" ? value : `${label} ${value}`.trim(), words);
  // With no level, a heading such as "Ritual" names a section, and a bullet may be an empty checkbox.
  return facts && (form === "text" || form === "yaml" || "level" in facts) ? facts : undefined;
}

/** A second casting time begins another spell, unless it repeats the first under the same title, as a summary does. */
function isAnother(next: Labelled, first: Labelled): boolean {
  const titles = ({ within }: Labelled): string[] => within.filter((heading) => !SECTION.test(heading));
  const isUnderFirst = titles(first).every((heading, depth) => titles(next)[depth] === heading);
  const isRepeat = foldName(next.value).includes(foldName(first.value).replace(/^1 /, ""));
  const isSection =
    next.within.length > 0 && titles(next).length === titles(first).length && next.within !== first.within;
  return !(
    isUnderFirst &&
    (isSection || (isRepeat && next.within.length > first.within.length && first.within.length > 0))
  );
}
