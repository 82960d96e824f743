import { keyOf, type Labelled } from "../../core/engine/reading";
import { parseLink, unlink } from "../../core/text/links";
import type { Fault } from "../../core/text/refusal";
import { linesOf } from "../lines";
import { outline, type Fence } from "../outline";
import { clipped, decoded, type Decoders } from "../plain-text";
import type { Properties } from "../properties";
import { htmlRun } from "../cells/html-rows";
import { pipeRun } from "../cells/pipe-rows";
import { pairsIn, plainValue, type Pair } from "./line-values";
import { tableValues } from "./table-values";
import { yamlValues } from "./yaml-values";

/** Other plugins' blocks that hold YAML: Fantasy Statblocks' and DnD UI Toolkit's. */
const YAML_BLOCK = /^(?:statblock|ability|badges|stats|spell-components)$/;
/** Those that hold Markdown: admonitions, and Homebrewery's stat blocks. */
const MARKDOWN_BLOCK = /^(?:ad-|monster)/;
const MARKS = /^[\s>]*(#{1,6} |\[![^\]]*\][+-]? ?|title: )?((?:[-*+•]|\d\d?\.) +(?:\[.\] )?)?/;

export interface Gathered {
  /** In the note's order. */
  values: Labelled[];
  /** Blocks that could not be read. */
  problems: Fault[];
}

/** Every labelled value in a note, wherever it stands, with the headings and the prose between them. */
export function gather(
  { text, properties }: { text: string; properties: Properties },
  decoders: Decoders,
  mostLines: number,
): Gathered {
  const source = text.split("\n", mostLines).join("\n").replaceAll("\u00a0", " ");
  const { lines, hidden, fences, blocks } = outline(source);
  const values = yamlValues(
    properties,
    decoders.yaml.getFrontMatterInfo(source.replace(/^\uFEFF/, "")).frontmatter,
    2,
  );
  const problems: Fault[] = [];

  for (const { first, last } of blocks)
    if (/^\s*<[a-z]/i.test(lines[first]!) && !/^\s*<(?:script|style|pre)/i.test(lines[first]!))
      hidden.fill(0, first, last + 1);
  const shown = lines.map((line, index) => (hidden[index] ? "" : line));
  for (const fence of fences) {
    const line = fence.first + 1;
    if (MARKDOWN_BLOCK.test(fence.language))
      linesOf(fence.body).forEach((each, at) => (shown[line + at] = each));
    else if (YAML_BLOCK.test(fence.language)) {
      const read = blockValues(fence, decoders);
      if (read) values.push(...read);
      else
        problems.push({ message: `Its ${fence.language} block is not valid YAML, so it is not read.`, line });
    }
  }
  const body = shown.map((line) => decoded(clipped(line), decoders).replace(/^[\s>]*>/, ""));
  values.push(...bodyValues(body, decoders));
  return { values, problems };
}

function blockValues({ body, first }: Fence, { yaml }: Decoders): Labelled[] | undefined {
  // Fantasy Statblocks allows links where YAML would take their brackets for a list.
  const source = unlink(body).replace(/\[([^[\]\n]*)\]\([^()\s]*\)/g, "$1");
  let root: unknown;
  try {
    root = yaml.parseYaml(source);
  } catch {
    return undefined;
  }
  return yamlValues(root, source, first + 2, first + 1);
}

function bodyValues(lines: readonly string[], decoders: Decoders): Labelled[] {
  const found: Labelled[] = [];
  let headings: { level: number; text: string }[] = [];
  let within: string[] = [];
  const add = (pair: Pair, line: number, form: Labelled["form"], isLink = false): void => {
    if (pair.label || pair.value) found.push({ ...pair, key: keyOf(pair.label), line, form, within, isLink });
  };

  for (let index = 0; index < lines.length; index++) {
    const run = /<table\b/i.test(lines[index]!) ? htmlRun(lines, index, decoders) : pipeRun(lines, index);
    if (run) {
      for (const { line, ...pair } of tableValues(run.rows))
        add(pair, line, "item", /^\W*\[/.test(lines[line - 1] ?? ""));
      index = run.end - 1;
      continue;
    }
    for (const part of lines[index]!.replace(/%%.*?%%/g, "")
      .replace(/<\/?(?:b|strong)>/gi, "**")
      .split(/<br ?\/?>/i)) {
      const [marks = "", heading, bullet] = MARKS.exec(part) ?? [];
      const words = part.slice(marks.length).trim();
      const last = found.at(-1);
      const embed = words.startsWith("!") && parseLink(words.slice(1));
      if (embed) {
        found.push({
          label: "",
          key: "",
          value: "",
          line: index + 1,
          form: "text",
          within,
          embeds: `${embed.target}#${embed.part ?? ""}`,
        });
        continue;
      }
      const isBold = !bullet && /^(\*\*|__)[^*:]+\1$/.test(words);
      const pairs = pairsIn(words);
      if ((heading || isBold) && plainValue(words)) {
        // A callout's title and a bold line rank below every heading.
        const level = heading?.startsWith("#") ? heading.length : 8;
        headings = headings.filter((each) => each.level < level);
        within = headings.map(({ text }) => text);
        add({ label: "", value: plainValue(words) }, index + 1, "heading");
        headings.push({ level, text: plainValue(words) });
        within = headings.map(({ text }) => text);
        for (const pair of pairs) if (pair.label) add(pair, index + 1, "text");
      } else if (
        last &&
        !bullet &&
        pairs[0]?.label === "" &&
        pairs.length === 1 &&
        lines[index - 1]?.trim() &&
        carriesOn(last, pairs[0].value)
      )
        last.value += ` ${pairs[0].value}`;
      else for (const pair of pairs) add(pair, index + 1, bullet ? "item" : "text", /^[*_]*\[/.test(words));
    }
  }
  return found;
}

/** Whether a line is the rest of the one above, as in text pasted from a page. */
function carriesOn({ form, label, value }: Labelled, text: string): boolean {
  return form !== "heading" && !!label && (/,$|\([^)]*$/.test(value) || /^\p{Ll}/u.test(text));
}
