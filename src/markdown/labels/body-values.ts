import { keyOf, type Labelled } from "../../core/engine/reading";
import { parseLink } from "../../core/text/links";
import { pipeRun } from "../cells/pipe-rows";
import { prefixOf, quoteDepth } from "../lines";
import type { Decoders } from "../plain-text";
import { unframedRun } from "./html-page";
import { pairsIn, plainValue, type Pair } from "./line-values";
import { tableValues } from "./table-values";

/** What opens a heading, a callout or an admonition's title; then a bullet, which may be a typed o or x, with any checkbox. */
const MARKS =
  /^[\s>]*(#{1,6} |\[![^\]]*\][+-]? ?#* ?|title: )?((?:[-*+•◦▪●◆❖]|[ox](?= [[(A-Z])|\d\d?[.)]) +(?:\[.\] |\d\d?\. )?)?/;
/** German writes a spell level as "1. Grad", whose figure numbers no list. */
const GERMAN_LEVEL = /\b(\d)\. (Grad(?:es)?\b|Stufe\b(?!\W*\d+$))/g;
/** A row of two cells, pasted from a spreadsheet. Other tabs may be only spacing. */
const TABBED_LABEL = /^(class|level|cantrips|\d(?:st|nd|rd|th)(?: level)?)\t+(?=[^\t:]+$)/i;
/** The first cell of a table may stand in for a heading. */
const TABLE_TITLE = /^spell(?:s| ?slots)$/i;
const STRUCK = /~~([^~]+)~~/;
/** A block id, a footnote's mark, or the marks that may close a heading. */
const UNSHOWN = / \^[a-z\d-]+\s*$|\[\^[^\]\s]+\](?!:)| #+\s*$/gi;
const ICON = /^[\p{Extended_Pictographic}\p{Variation_Selector}\p{Join_Control} ]+(?=\S)/u;
/** A bold line ranks below every heading. */
const LOWEST_LEVEL = 8;

interface Heading {
  text: string;
  /** 0 for the title of a callout. */
  level: number;
  /** How many quotes it is in. It holds only until the innermost ends. */
  depth: number;
}

/** The values in lines of Markdown. */
export function bodyValues(
  quoted: readonly string[],
  decoders: Decoders,
  inEnglish: (header: string) => string,
): Labelled[] {
  const lines = quoted
    .map((line) => line.replace(/^[\s>]*>| ?\\$/g, "").replace(UNSHOWN, ""))
    .map(withUnderlineAsMarks);
  const found: Labelled[] = [];
  let headings: Heading[] = [];
  let within: string[] = [];
  let depth = 0;
  let tableEnd = 0;
  const setHeadings = (next: Heading[]): void => {
    headings = next;
    within = next.map(({ text }) => text);
  };
  const add = (pair: Pair & Partial<Labelled>, line: number): void => {
    const struck = STRUCK.exec(lines[line - 1]!)?.[1];
    if (pair.label || pair.value || pair.embeds)
      found.push({
        form: "text",
        key: keyOf(pair.label),
        line,
        within,
        struck: struck && plainValue(struck),
        ...pair,
      });
  };
  const addHeading = (text: string, level: number, line: number): void => {
    setHeadings(headings.filter((each) => each.depth < depth || each.level < level));
    add({ label: "", value: text, form: "heading" }, line);
    setHeadings([...headings, { text, level, depth }]);
  };
  const addText = (text: string, line: number): void => {
    const [marks = "", heading, bullet] = MARKS.exec(text) ?? [];
    const words = text.slice(marks.length).trim();
    const embed = words.startsWith("!") && parseLink(words.slice(1));
    if (embed) return add({ label: "", value: "", embeds: `${embed.target}#${embed.part ?? ""}` }, line);
    let pairs = pairsIn(words);
    const [last, [first]] = [found.at(-1), pairs];
    if (first && (heading || (!bullet && /^(\*\*|__)[^*:]+\1$/.test(words)))) {
      addHeading(plainValue(words).replace(ICON, ""), heading ? heading.search(/[^#]/) : LOWEST_LEVEL, line);
      pairs = pairs.filter(({ label }) => label);
    } else if (
      last &&
      first &&
      !bullet &&
      pairs.length === 1 &&
      /[^\s_*=-]/.test(lines[line - 2] ?? "") &&
      last.line > tableEnd &&
      carriesOn(last, first, /^\s/.test(text))
    ) {
      last.value += ` ${first.value}`;
      return;
    }
    const isTicked = bullet?.includes("[") ? !bullet.includes("[ ]") : undefined;
    for (const pair of pairs)
      add(
        {
          ...pair,
          form: bullet ? "item" : "text",
          link: openingLink(words),
          indent: text.search(/\S/),
          isTicked,
        },
        line,
      );
  };

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const marked = quoteDepth(prefixOf(quoted[index]!));
    // The rest of a quoted paragraph needs no marks.
    if (marked >= depth || !isParagraph(line) || !isParagraph(lines[index - 1]!)) depth = marked;
    if (headings.some((each) => each.depth > depth))
      setHeadings(headings.filter((each) => each.depth <= depth));
    const run = /<table\b/i.test(line) ? unframedRun(lines, index, decoders) : pipeRun(lines, index);
    if (run) {
      const title = within.length < 2 && TABLE_TITLE.exec(plainValue(run.rows[0]?.cells[0] ?? ""));
      const above = title ? [...within, title[0]] : within;
      for (const pair of tableValues(run.rows, inEnglish))
        add({ form: "item", within: above, ...pair, link: openingLink(lines[pair.line - 1]) }, pair.line);
      [index, tableEnd] = [run.end - 1, run.end];
    } else if (line) {
      const markdown = line
        .replace(GERMAN_LEVEL, "$2 $1")
        .replace(TABBED_LABEL, "$1: ")
        .replace(/%%(.*?)%%/g, (_, text: string) => (text.includes("::") ? text : ""))
        .replace(/^\s*<h([1-6])\b[^<>]*>/i, (_, level: string) => `${"#".repeat(Number(level))} `)
        .replace(/^.*<summary>(.*)<\/summary>/i, (_, title: string) => `**${plainValue(title)}**<br>`)
        .replace(/<\/?(?:b|strong)>/gi, "**");
      for (const text of markdown.split(/<br ?\/?>|<\/(?:div|p|li)>/i)) addText(text, index + 1);
    }
  }
  return found;
}

/** Equals signs under a line make it a heading. Dashes would too, but are more often meant as a rule. */
function withUnderlineAsMarks(line: string, at: number, lines: readonly string[]): string {
  const isUnderlined = /^ ?={3,}\s*$/.test(lines[at + 1] ?? "") && !lines[at - 1]?.trim();
  return isUnderlined && /^[^-#|:]{2,60}$/.test(line) ? `# ${line}` : line;
}

/** Whether a line is the rest of the one above, as in text pasted from a page. */
function carriesOn(above: Labelled, { label, value }: Pair, isIndented: boolean): boolean {
  const isList = above.value.includes(", ") && !above.value.endsWith(".") && /^[\p{L} ]+, /u.test(value);
  const isOpen = /,$|\([^)]*$/.test(above.value) || (isIndented && isList);
  return !!above.label && !label && (isOpen || /^(?!https?:)\p{Ll}/u.test(value));
}

function isParagraph(line: string): boolean {
  return /^\s*(?:[\p{L}(]|\[(?!!)|[*_]+\p{L})/u.test(line);
}

function openingLink(text = ""): string | undefined {
  const link = /^[\s|*_]*(\[[^\]]*\]*)/.exec(text)?.[1];
  return link && plainValue(link.startsWith("[[") ? link : link.slice(1, -1));
}
