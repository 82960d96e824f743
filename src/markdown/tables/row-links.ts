import { parseLink } from "../../core/text/links";
import { clipped } from "../plain-text";

const LINK = String.raw`\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*\)`;
/** The TTRPG Convert CLI repeats the dice in brackets after the span, and they must not be rolled twice. */
const ROLLER = /`dice(?:-mod|[+-])?:([^`]*)`(?: \(`[^`]*`\))?/gi;
const ROLL_ON = String.raw`\broll (?:once |again |now |instead |(?:an? )?\d*d[\d%]+ )?(?:on|from) (?:the )?[*_]{0,3}`;
const LINKED = new RegExp(String.raw`\x60dice:[^\x60[]*(${LINK})|${ROLL_ON}(?:table )?(${LINK})`, "i");
const NAMED = new RegExp(String.raw`${ROLL_ON}([^.,;:*_]{1,60}?)[*_]{0,3}(?: table\b|[.,;:]|$)`, "i");

/** A cell as one line of inline Markdown, with no live span, that still works when quoted in another note. */
export function rowTextOf(cell: string, path: string): string {
  const text = clipped(cell)
    .replace(/(?:\s|<br ?\/?>|&nbsp;){2,}|<br ?\/?>|&nbsp;|[^\S ]|\0/gi, " ")
    .trim();
  if (!/[`[]/.test(text)) return text;
  return text
    .replaceAll("\\|", "|")
    .replace(ROLLER, (_, formula: string) => {
      const link = new RegExp(LINK).exec(formula)?.[0];
      return link ? (tableLink(link, path) ?? link) : formula.split("|")[0]!.trim();
    })
    .replace(
      /\[\[#([^[\]|]*)(\|[^[\]]*)?\]\]/g,
      (_, part: string, alias?: string) => `[[${path}#${part}${alias ?? `|${part}`}]]`,
    );
}

/** The table that a cell links to and says to roll on, or holds a Dice Roller span for. */
export function linkedTable(cell: string, path: string): string | undefined {
  const match = cell.includes("[") ? LINKED.exec(clipped(cell)) : null;
  return match ? tableLink(match[1] ?? match[2]!, path) : undefined;
}

/** "Discharge", in "Roll on the Discharge table". */
export function namedTable(text: string): string | undefined {
  return NAMED.exec(text)?.[1];
}

/** A wikilink or Markdown link as a wikilink with no alias, which means the same from any note. */
export function tableLink(text: string, path: string): string | undefined {
  const link = parseLink(text);
  if (!link || !(link.target || link.part)) return undefined;
  return `[[${link.target || path}${link.part ? `#${link.part}` : ""}]]`;
}
