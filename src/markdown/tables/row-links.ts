import type { NestedRoll } from "../../core/tables/table";
import { parseLink, unlink } from "../../core/text/links";
import { clipped } from "../plain-text";
import { DIE } from "./headers";

const LINK = String.raw`\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*\)`;
/** The TTRPG Convert CLI repeats the dice in brackets after the span, and they must not be rolled twice. */
const ROLLER = /`dice(?:-mod|[+-])?:([^`]*)`(?: \(`[^`]*`\))?/gi;
/** Others write the dice before the span, as in "1d6: `dice: 1d6`". */
const WRITTEN_TWICE = /\b(\d*d\d+):? ?(?:\(`dice: ?\1`\)|`dice: ?\1`)/gi;
/** "2[[Note^id]]|Colour". A word after a pipe is a column, unless it is one of Dice Roller's flags. */
const TABLE_SPAN = new RegExp(
  String.raw`(\d*d\d+|\d+)? ?(${LINK})(?: ?\|(?!(?:no)?(?:dice|form|render|paren|lookup)\b|xy$|avg|none|text\(|line$|paragraph$)([^|]+))?`,
  "i",
);
const COMMENT = /%%.*?%%|<!--.*?-->/g;
const ROLL_ON = String.raw`\broll (?:once |again |now |instead |(?:an? )?${DIE} )?(?:on|from) (?:the )?[*_]{0,3}`;
const LINKED = new RegExp(
  String.raw`(?:${ROLL_ON}(?:table )?|\brandom \w+ (?:on|from) the (?=(?:${LINK}) table))(${LINK})`,
  "i",
);
const NAMED = new RegExp(String.raw`${ROLL_ON}([^.,;:*_]{1,60}?)[*_]{0,3}(?: table\b|[.,;:]|$)`, "i");

/**
 * A cell as one line of inline Markdown, with no live span or dice in code, that still works when quoted in another note.
 * Each Dice Roller span for a table leaves its link in the text, and is added to `rolls` unless it is in a comment.
 */
export function rowTextOf(cell: string, path: string, rolls: NestedRoll[] = []): string {
  const text = clipped(cell)
    .replace(/(?:\s|<br ?\/?>){2,}|<br ?\/?>|[^\S ]|\0/gi, " ")
    .trim()
    .replaceAll("\\|", "|");
  if (!text.includes("`") && !text.includes("[")) return text;
  return text
    .replace(COMMENT, (comment) => comment.replace(ROLLER, (_, formula: string) => unlink(formula.trim())))
    .replace(WRITTEN_TWICE, "`dice: $1`")
    .replace(ROLLER, (span, formula: string, at: number, all: string) => {
      const [, count, written, column] = TABLE_SPAN.exec(formula) ?? [];
      const link = written && tableLink(written, path, column?.trim());
      if (link) rolls.push(count ? { link, count } : { link });
      // An asterisk would be taken for emphasis, and a word that touches the dice for a part of them.
      const gap = /^[\p{Lu}[]/u.test(all.slice(at + span.length)) ? " " : "";
      return link ?? written ?? formula.split("|")[0]!.trim().replaceAll("*", "×") + gap;
    })
    .replace(/`(\d*d\d[^`]*)`/g, "$1")
    .replace(
      /\[\[#([^[\]|]*)(\|[^[\]]*)?\]\]/g,
      (_, part: string, alias?: string) => `[[${path}#${part}${alias ?? `|${part}`}]]`,
    );
}

/** What a GM has hidden in a comment begins nothing, since the players would see its effects. */
export function uncommented(text: string): string {
  return text.replace(COMMENT, "");
}

/** The formulas of a cell's Dice Roller spans that are more than a table or a sum, such as "4d6kh3". */
export function unrolledSpans(cell: string): string[] {
  if (!cell.includes("`")) return [];
  return [...uncommented(clipped(cell)).matchAll(ROLLER)]
    .map(([, formula = ""]) => formula.split(/\\?\|/)[0]!.trim())
    .filter((formula) => !/\[\[|\]\(|^[\dd%+−×x*/(),. -]*$/i.test(formula));
}

/** The table that a cell links to and says to roll on. */
export function linkedTable(cell: string, path: string): string | undefined {
  const link = cell.includes("[") && LINKED.exec(uncommented(clipped(cell)))?.[1];
  return link ? tableLink(link, path) : undefined;
}

/** "Discharge", in "Roll on the Discharge table". */
export function namedTable(text: string): string | undefined {
  return NAMED.exec(uncommented(text))?.[1];
}

/** A wikilink or Markdown link as a wikilink with no alias, which means the same from any note. */
export function tableLink(text: string, path: string, column?: string): string | undefined {
  const link = parseLink(text);
  if (!link || !(link.target || link.part)) return undefined;
  return `[[${[link.target || path, link.part, column].filter(Boolean).join("#")}]]`;
}
