import { Fields, type Field } from "../../core/engine/fields";
import { foldKey } from "../../core/text/names";
import { outline } from "../outline";
import { clipped, plainText } from "../plain-text";
import { labelledFacts, rankFacts, type Facts } from "./facts";

/** The opening of a spell as books print it: a name, a level and school, then labelled lines. */
export interface StatBlock {
  name?: string;
  facts: Facts;
  tags: string[];
  /** Whether the note opens with it, rather than quoting it further down. */
  opensNote: boolean;
  /** Whether the note goes on to another spell. */
  hasMore: boolean;
}

const LABELS =
  "(?:spell )?level|school|cast(?:ing)? time|components?|materials?|duration|range|ritual|concentration|(?:sub)?classes|class|spell lists?|available for";
const LABELLED = new RegExp(String.raw`^(${LABELS}) ?[:|][: |]*(.*)`, "i");
const BOLD_LABEL = new RegExp(String.raw`(?:\*\*|__)[*_]?(${LABELS})[:.]?[*_]?(?:\*\*|__)`, "gi");
const LONE_LABEL = /^(?:level|school|casting time|components|duration)$/i;
const OPEN_BRACKET = /^components?\b.*\([^)]*$/i;
/** Web pages put a star after the M, and the material under the description. */
const FOOTNOTE = /^\\?\* - (?=\(.*\)\s*$)/;
const SECTION = /^(?:description|details|stats|spell(?: details| info)?|summary|overview|effect|notes)$/i;
/** No spell runs this long, and the rest of a huge note need not be read. */
const MOST_LINES = 400;

export function readStatBlock(text: string): StatBlock {
  const { lines, hidden } = outline(text.split("\n", MOST_LINES).join("\n").replaceAll("\u00a0", " "));
  const labels = new Map<string, Field>();
  const titles: string[] = [];
  const tags: string[] = [];
  let rank: Facts | undefined;
  let proseAbove = 0;
  let hasMore = false;

  for (const line of rejoined(lines.filter((_, index) => !hidden[index])).flatMap(piecesOf)) {
    const [, marker, words = ""] = /^(#{1,6} |\[![^\]]*\][+-]?)?(.*)/.exec(line) ?? [];
    const plain = plainText(words);
    const [, key, value = ""] = LABELLED.exec(plain) ?? [];
    const ranked = rankFacts(plain);
    const isAbove = !rank && labels.size === 0;
    if (key) {
      hasMore ||= /time/i.test(key) && labels.has(foldKey(key));
      if (!hasMore && !labels.has(foldKey(key)) && !isQuery(value))
        labels.set(foldKey(key), { key, items: [value.replace(/ ?\|$/, "")] });
    } else if (ranked) rank ??= ranked;
    else if (/^#[^\s#]/.test(plain)) tags.push(...plain.split(" "));
    else if (!isAbove || !plain || isQuery(plain) || SECTION.test(plain)) continue;
    else if (marker || /^\*\*[^*]+\*\*$/.test(words)) {
      if (proseAbove === 0 && !titles.includes(plain)) titles.push(plain);
    } else if (/[.:!?]$/.test(plain) && !/^source/i.test(plain)) proseAbove++;
  }
  const facts = labelledFacts(new Fields(labels.values()));
  return {
    name: titles.at(-1),
    facts: {
      ...facts,
      level: facts.level ?? rank?.level,
      school: facts.school ?? rank?.school,
      ritual: facts.ritual ?? rank?.ritual,
      classes: facts.classes ?? rank?.classes,
    },
    tags,
    opensNote: proseAbove === 0 && titles.length < 2,
    hasMore,
  };
}

/** Puts back together what a paste has parted: a label and its value, or a material that wraps. */
function rejoined(lines: readonly string[]): string[] {
  const joined: string[] = [];
  for (const line of lines.filter((each) => each.trim())) {
    const above = plainText(joined.at(-1) ?? "");
    const carriesOn = !/^(?:[-*+]|#+) /.test(line) && !LABELLED.test(plainText(line));
    if (carriesOn && LONE_LABEL.test(above)) joined[joined.length - 1] = `${above}: ${line}`;
    else if (carriesOn && OPEN_BRACKET.test(above)) joined[joined.length - 1] += ` ${line}`;
    else joined.push(line.replace(FOOTNOTE, "Material: "));
  }
  return joined;
}

/** A line without its quote, list or table marks, cut before each bold label. */
function piecesOf(line: string): string[] {
  return clipped(line)
    .replace(BOLD_LABEL, "\n$1:")
    .split(/\n|<br ?\/?>/i)
    .map((piece) => piece.replace(/^[\s>|]*(?:[-*+•] )?/, "").trim());
}

/** Dataview or a template would fill it in. */
function isQuery(text: string): boolean {
  return /^\$?=|<%|\{\{/.test(text);
}
