import type { Labelled } from "../../core/engine/reading";
import { unlink } from "../../core/text/links";
import type { Fault } from "../../core/text/refusal";
import { withoutColumnBlocks } from "../column-blocks";
import { hideEntries } from "../entries/find-entries";
import { linesOf } from "../lines";
import { outline, withQuotedTagsShown, type Fence } from "../outline";
import { clipped, decoded, type Decoders } from "../plain-text";
import { frontmatterOf, type Properties } from "../properties";
import { bodyValues } from "./body-values";
import { withHeadingsNamed } from "./heading-links";
import { htmlLines } from "./html-page";
import { cutAtTags, yamlValues } from "./yaml-values";

/** Other plugins' blocks that hold YAML: Fantasy Statblocks' and DnD UI Toolkit's. */
const PLUGIN_BLOCK = /^(?:statblock|ability|badges|stats|spell-components|rpg)$/;
/** A stat block as JSON, which is YAML too. Any other JSON may be a backup or a sidekick. */
const JSON_CREATURE = /^\s*\{[^]*"cr":/;
const NOT_NAME_OR_CR = /^(?!"?(?:name|cr)"?:).*/gm;
/** Those that hold text: admonitions, Homebrewery's stat blocks, and a plain fence that keeps columns in line. */
const TEXT_BLOCK = /^(?:ad-|monster|(?:text)?$)/;
/** It opens with a control character that is no tab or line break. */
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]*m/gu;

/** A comment of two lines may open each with the marks, and close only the second. They must not hide all that follows. */
const MARKED_TWICE = /^(%%(?:(?!%%).)+\r?\n)%%(?=(?:(?!%%).)+%%\s*$)/gm;

export interface Gathered {
  /** In the note's order. */
  values: Labelled[];
  /** Blocks that could not be read, and lines that YAML cut short. */
  problems: Fault[];
  /** Whether a stat block is among those blocks. */
  hasUnreadStatBlock: boolean;
}

/**
 * Every labelled value in a note, wherever it stands, with the headings and the prose between them. `terms` are the
 * names that a link to a heading may mean.
 */
export function gather(
  { text, properties }: { text: string; properties: Properties },
  decoders: Decoders,
  mostLines: number,
  terms: () => readonly string[],
  inEnglish: (header: string) => string = String,
): Gathered {
  const start = text.split("\n", mostLines).join("\n").replace(MARKED_TWICE, "$1");
  const source = withHeadingsNamed(
    withoutTypesetting(withQuotedTagsShown(withoutColumnBlocks(start))),
    terms,
  );
  // Fantasy Statblocks reads the block of a note that has its property, though a comment hides it.
  const note = outline(properties.statblock ? withCommentsShown(source) : source);
  const { lines, hidden, fences, blocks } = note;
  const frontmatter = frontmatterOf(source, decoders.yaml);
  const values = yamlValues(properties, frontmatter, 2);
  const cut = cutAtTags(frontmatter, 2, values);
  const broken: Fence[] = [];

  // Raw HTML is drawn, so its labels count. So do those of indented lines, though Markdown takes them for code.
  for (const { first, last } of blocks)
    if (/^\s*<(?!script|style|pre)[a-z]|^(?: {4}|\t)/i.test(lines[first]!)) hidden.fill(0, first, last + 1);
  hideEntries(note);
  // Dataview reads its fields in a comment too.
  const shown = lines.map((line, index) => (hidden[index] && !line.includes(":: ") ? "" : line));
  for (const fence of fences) {
    const line = fence.first + 1;
    shown.fill("", fence.first, fence.last + 1);
    const { language, body } = fence;
    const isPlugins = PLUGIN_BLOCK.test(language);
    const isJson = /^(?:json)?$/.test(language) && JSON_CREATURE.test(body);
    const read = isPlugins || isJson || language === "yaml" ? blockValues(fence, decoders) : undefined;
    if (read) {
      values.push(...read);
      cut.push(...cutAtTags(body, line + 1, read));
    } else if (isPlugins || isJson) {
      broken.push(fence);
      // Its name and challenge still tell that it is an enemy's, whose numbers must stay hidden.
      values.push(...(blockValues({ ...fence, body: body.replace(NOT_NAME_OR_CR, "") }, decoders) ?? []));
    } else if (TEXT_BLOCK.test(language))
      linesOf(body).forEach((each, at) => (shown[line + at] = `${fence.prefix}> ${each}`));
  }
  const parts = shown.flatMap((text, at) => htmlLines(text).map((part) => ({ part, line: at + 1 })));
  const body = parts.slice(0, mostLines).map(({ part }) => decoded(clipped(part), decoders));
  for (const each of bodyValues(body, decoders, inEnglish))
    values.push({ ...each, line: parts[each.line - 1]!.line });
  const problems = broken.map(({ language, first }) => ({
    message: PLUGIN_BLOCK.test(language)
      ? `Its ${language} block is not valid YAML, so it is not read.`
      : "Its stat block is not valid JSON, so it is not read.",
    line: first + 1,
  }));
  return {
    values,
    problems: [...problems, ...cut],
    hasUnreadStatBlock: broken.some(({ language }) => /^(?:statblock|json|)$/.test(language)),
  };
}

/** Without the marks that stand on lines of their own to hide those between. */
export function withCommentsShown(text: string): string {
  return text.replace(/^%%(?= *$)/gm, "");
}

/** Pasted text keeps a page's ligatures, hyphens and hard spaces, or a terminal's colours. */
function withoutTypesetting(text: string): string {
  return text
    .replace(COLOUR_CODE, "")
    .replace(/[ﬀ-ﬆ\u00a0]/g, (mark) => mark.normalize("NFKC"))
    .replace(/[\u2010\u2011]/g, "-")
    .replaceAll("\u00ad", "");
}

function blockValues({ body, first }: Fence, { yaml }: Decoders): Labelled[] | undefined {
  // A block id after the closing marks leaves the fence open, and the YAML still ends there.
  const [written = ""] = body.split(/^```/m);
  // Fantasy Statblocks allows links where YAML would take their brackets for a list.
  const source = unlink(written).replace(/\[([^[\]\n]*)\]\([^()\s]*\)/g, "$1");
  let root: unknown;
  try {
    root = yaml.parseYaml(source);
  } catch {
    return undefined;
  }
  return yamlValues(root, source, first + 2, first + 1);
}
