import { keyOf, type Labelled, type Quoted } from "../../../../core/engine/reading";
import { foldName } from "../../../../core/text/names";
import { opensScores } from "../scores";
import { creaturesIn, scoresOf, SCORES_HEADING, type Creature } from "./creatures";
import { traitFacts } from "./trait-facts";
import { traitsIn } from "./traits";
import { yamlBlocksIn } from "./yaml-blocks";

/** A stat block's own headings may be of the same rank as its name. */
const PART =
  /^\W*(?:(?:(?!of )[\w&'’]+ ){0,3}(?:(?:re)?actions?|traits|features|abilities|attacks|spells|spellcasting|cantrips|magic)|(?:spells? )?(?:\d\w\w[- ]level|level \d))\W*(?:\(.*)?$/i;
const SIZE_AND_TYPE = /^(?:tiny|small|medium|large|huge|gargantuan) .*, /i;
const ONLY_SCORES = /^\W*(?:stat(?:s|istics| ?block)|ability scores|abilities|attributes)\W*(?:\(.*)?$/i;
/** What a heading says beside the name. */
const NOT_NAME = /^(?:npc|monster|boss|enemy): | \((?:CR|challenge) [^()]*\)| stat(?:s|istics| ?block)$/gi;
/** These would make a link or a path of a name. */
const LINK_MARKS = /[\s/\\|#^[\]"“”]+/g;

/** A trait opens with whose it is. Further on, "druid spells" are no neighbour's. */
const SUBJECT_LENGTH = 50;

interface Found extends Creature {
  /** The headings that it stands under, innermost first. */
  headings: string[];
}

/** Each stat block of a note, once. One that nothing tells from another creature has no name. */
export function quotedCreatures(values: readonly Labelled[], isOwn: (each: Creature) => boolean): Quoted[] {
  const body = values.filter(({ form }) => form !== "yaml");
  const everyone = creaturesIn(values).flatMap(({ name }) => name ?? []);
  const blocks = inBlocks(values, body, everyone);
  const inBody = creaturesIn(body).filter((each) => each.values.some(opensScores));
  const all = [...inBody.map((each) => section(each, blocks, everyone)), ...blocks].sort(
    (a, b) => a.values[0]!.line - b.values[0]!.line,
  );
  const prints = all.map(printOf);
  const found = all.filter((_, at) => prints.indexOf(prints[at]!) === at);
  const choices = found.map(namesOf);
  const quoted = found.map((each, at): Quoted => {
    const rivals = choices.flatMap((names, other) => (other === at ? [] : names.map(keyOf)));
    const names = choices[at]!.filter((name) => keyOf(name) && !rivals.includes(keyOf(name)));
    return {
      name: names[0] ?? "",
      aliases: names,
      isOwn: isOwn(each),
      saysItCasts: each.values.some(({ key, value }) => key.endsWith("spellcasting") && value),
      lines: linesOf(each.values),
    };
  });
  // Spellcasting that stands apart is somebody's, and must not go unmentioned.
  const taken = linesOf(all.flatMap((each) => each.values));
  const rest = found.length > 1 ? body.filter(({ line }) => !taken.has(line)) : [];
  return traitsIn(rest).length > 0
    ? [...quoted, { name: "", aliases: [], isOwn: false, saysItCasts: true, lines: linesOf(rest) }]
    : quoted;
}

/** A label on a line of its own has been joined to the value below it, and is needed to read that again. */
export function withLabelLines(
  quoted: Quoted,
  written: readonly Labelled[],
  joined: readonly Labelled[],
): Quoted {
  const kept = linesOf(joined);
  const labels = written.filter(
    ({ line }, at) => quoted.lines.has(written[at + 1]?.line ?? 0) && !kept.has(line),
  );
  return { ...quoted, lines: new Set([...quoted.lines, ...linesOf(labels)]) };
}

function linesOf(values: readonly Labelled[]): Set<number> {
  return new Set(values.map(({ line }) => line));
}

/** An adventure may print one creature twice. */
function printOf(creature: Found): string {
  const spells = traitFacts(creature.values).map(({ items }) => items);
  return keyOf([creature.name, scoresOf(creature), spells].join());
}

/** The best first. */
function namesOf({ name = "", headings: [innermost = ""] }: Found): string[] {
  return [name, innermost.replace(ONLY_SCORES, "")]
    .flatMap((text) => [text.replace(NOT_NAME, ""), text])
    .map((text) => text.replace(LINK_MARKS, " ").trim());
}

/** From its heading, and without the parts of the story that stand among its own or after them. */
function section(
  { name, values }: Creature,
  blocks: readonly Creature[],
  everyone: readonly string[],
): Found {
  const scores = values.findIndex(opensScores);
  const headings = [...values[scores]!.within].reverse();
  const title = values
    .filter(({ form, value }, at) => at < scores && form === "heading" && value === name)
    .at(-1);
  const after = ownParts(values.slice(scores), title?.within.length ?? -1, blocks, (text) =>
    namesAnother(text, name, everyone),
  );
  return {
    name: headings.find((text) => ![SCORES_HEADING, PART, SIZE_AND_TYPE].some((each) => each.test(text))),
    values: [...values.slice(title ? values.indexOf(title) : 0, scores), ...after],
    headings,
  };
}

/** What follows a creature's scores and is its own, where its name is a heading under `depth` others. */
function ownParts(
  values: readonly Labelled[],
  depth: number,
  blocks: readonly Creature[],
  isAnothers: (heading: string) => boolean,
): Labelled[] {
  const next =
    blocks.find((each) => each.values[0]!.line > (values[0]?.line ?? 0))?.values[0]!.line ?? Infinity;
  const parts: Labelled[] = [];
  let isOwn = true;
  let hasHeading = false;
  for (const each of values) {
    const { form, within, value, key, line } = each;
    if (form === "heading" && within.length <= depth)
      isOwn = (PART.test(value) || SCORES_HEADING.test(value)) && !isAnothers(value);
    hasHeading ||= form === "heading" && !SCORES_HEADING.test(value);
    // An Armor Class under another heading is that of somebody who has no scores.
    const isAnother = hasHeading && /^(?:ac|armou?rclass)$/.test(key || keyOf(value.split(/ \d/)[0]!));
    if (line > next || isAnother || (!isOwn && form === "heading" && within.length < depth)) break;
    if (isOwn) parts.push(each);
  }
  return parts;
}

/** Whether a text speaks of another of the note's creatures, and not of this one. */
function namesAnother(text: string, own: string | undefined, everyone: readonly string[]): boolean {
  const wordsOf = (each: string): string => ` ${foldName(each.replace(/['’]s\b|[^\p{L}\d]/gu, " "))} `;
  const isNamed = (name = ""): boolean => wordsOf(text).includes(wordsOf(name.replace(NOT_NAME, "")));
  return !isNamed(own) && everyone.some(isNamed);
}

/** A block with no name of its own goes by that of the creature that it recalls. Its spells may stand below it. */
function inBlocks(
  values: readonly Labelled[],
  body: readonly Labelled[],
  everyone: readonly string[],
): Found[] {
  return yamlBlocksIn(values).flatMap(({ block, name: stated, base }, at, all) => {
    const name = (stated ?? base)?.value.split("\n")[0];
    if (!name) return [];
    const own = values.filter((each) => each.block === block);
    const title = body.filter(({ form, line }) => form === "heading" && line < block).at(-1);
    const below = body.filter(({ line }) => line > block && line < (all[at + 1]?.block ?? Infinity));
    const isAnothers = (text: string): boolean => namesAnother(text, name, everyone);
    const parts =
      traitsIn(own).length > 0 ? [] : ownParts(below, title?.within.length ?? Infinity, [], isAnothers);
    const hasSpellsBelow =
      traitsIn(parts).some(({ text }) => !isAnothers(text.slice(0, SUBJECT_LENGTH))) &&
      !parts.some(opensScores);
    return { name, values: hasSpellsBelow ? [...own, ...parts] : own, headings: title ? [title.value] : [] };
  });
}
