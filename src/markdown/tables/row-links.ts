import { modifierFrom } from "../../core/tables/modifier";
import type { NestedRoll, WayToRoll } from "../../core/tables/table";
import { parseLink, unlink } from "../../core/text/links";
import { numberOf, NUMBERS, TIMES } from "../../core/text/words";
import { clipped } from "../plain-text";
import { diceIn, diceOrNone, DIE } from "./headers";
import { modifierIn, termsIn } from "./modifiers";

const LINK = String.raw`\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*\)`;
/** The TTRPG Convert CLI repeats the dice in brackets after the span, and they must not be rolled twice. */
const ROLLER = /`dice(?:-mod|[+-])?:([^`]*)`(?: \(`[^`]*`\))?/gi;
/** Others write the dice before the span, as in "1d6: `dice: 1d6`". */
const WRITTEN_TWICE = /\b(\d*d\d+):? ?(?:\(`dice: ?\1`\)|`dice: ?\1`)/gi;
/** An export may print their average after them, which would pass for the roll. */
const DICE_AS_CODE = /`(\d*d\d[^`]*)`(?: \([\d,]+\))?/g;
/** "2[[Note^id]]|Colour". A word after a pipe is a column, unless it is one of Dice Roller's flags. */
const TABLE_SPAN = new RegExp(
  String.raw`(\d*d\d+|\d+)? ?(${LINK})(?: ?\|(?!(?:no)?(?:dice|form|render|paren|lookup)\b|xy$|avg|none|text\(|line$|paragraph$)([^|]+))?`,
  "i",
);
const COMMENT = /%%.*?%%|<!--.*?-->/g;
const AMOUNT = String.raw`(?:\d+|\{[\w ]+\}|(?:[\w’']+ ){0,3}(?:level|modifier))`;
const ONE_ROLL = String.raw`(?:once |again |now |instead |(?:an? )?(${DIE}(?: ?\+ ?${DIE})*(?: ?[-+−] ?${AMOUNT})*) )?`;
/** "With +4" or "adding your level", where "with +1 swords" is a find. */
const BONUS = String.raw`(?:,? \(?(?:with |at )?(?:an? )?((?:[-+−]|adding |and add |plus )${AMOUNT})(?: bonus| penalty| modifier)?(?= to (?:the|your) (?:roll|result|die)|[.,;)](?!\d)|$| and | then ))?`;
const ROLL_ON = String.raw`\broll ${ONE_ROLL}(?:on|from) (?:the )?[*_]{0,3}`;
const HOW_OFTEN = String.raw`twice|thrice|(?:\d\d?|${NUMBERS.slice(0, 6).join("|")}|${DIE}(?: ?[+] ?\d)?) times`;
const ON_LINK = String.raw`(?:(${HOW_OFTEN}) |${ONE_ROLL})(?:on|from) (?:the )?[*_]{0,3}(?:table )?`;
const LINK_AND_COUNT = String.raw`(${LINK})[*_]{0,3}(?: table)?(?: (${HOW_OFTEN})(?=[.,;]|$| and | then | with ))?${BONUS}`;
const FIRST_ROLL = new RegExp(
  String.raw`((?:\bdo not|\bcannot|n['’]t|\bnever) )?(?:\broll ${ON_LINK}|\brandom \w+ (?:on|from) the (?=(?:${LINK}) table))${LINK_AND_COUNT}`,
  "gi",
);
/** Only "and" or "then" adds a roll. After any other word, it may be an alternative. */
const ADDED_ROLL = new RegExp(
  String.raw`[,.]? (?:and then|and|then) (?:roll )?${ON_LINK}${LINK_AND_COUNT}`,
  "iy",
);
const NAMED = new RegExp(
  String.raw`${ROLL_ON}([^.,;:*_]{1,60}?)[*_]{0,3}(?: table\b|(?=[.,;:])|$)${BONUS}`,
  "i",
);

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
    .replace(DICE_AS_CODE, "$1")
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

/** The tables that a row's text links to and says to roll on, each with its count if that is not one. */
export function linkedRolls(text: string, path: string): NestedRoll[] {
  return rollsOnLinks(text, path).map(({ link, count }) => ({ link, ...(count && { count }) }));
}

/** The die and the bonus that a row's text gives for each table. `next` is the one that it names without a link. */
export function waysToRoll(text: string, path: string, next?: string): WayToRoll[] {
  const ways = rollsOnLinks(text, path).map(({ way }) => way);
  if (!next || ways.some(({ link }) => link === next)) return ways;
  const [words = "", die, name = "[", bonus] = NAMED.exec(uncommented(text)) ?? [];
  return name.includes("[") ? ways : [wayOf(next, words, die, bonus), ...ways];
}

function rollsOnLinks(text: string, path: string): (NestedRoll & { way: WayToRoll })[] {
  if (!text.includes("[")) return [];
  const words = uncommented(text);
  const first = [...words.matchAll(FIRST_ROLL)].find(([, denial]) => !denial);
  if (!first) return [];
  const found = [[first[0], ...first.slice(2)]];
  ADDED_ROLL.lastIndex = first.index + first[0].length;
  for (let added = ADDED_ROLL.exec(words); added; added = ADDED_ROLL.exec(words)) found.push(added);
  return found.flatMap(([whole = "", before, die, written = "", after, bonus]) => {
    const [link, often] = [tableLink(written, path), before ?? after];
    const count = often && countIn(often.replace(/ times$/i, ""));
    return link ? { link, count, way: wayOf(link, whole, die, bonus) } : [];
  });
}

function wayOf(link: string, words: string, die = "", bonus = ""): WayToRoll {
  const dice = diceOrNone(diceIn(die)[0]);
  const modifier = modifierIn(die, () => true);
  return {
    link,
    ...(dice.length > 0 && { die: { dice, modifier, words: words.slice(words.indexOf(die)) } }),
    ...(bonus && { bonus: modifierFrom(termsIn(bonus)) }),
  };
}

function countIn(words: string): string {
  return String(numberOf(words, TIMES) || numberOf(words, NUMBERS) || words);
}

/** "Discharge", in "Roll on the Discharge table". */
export function namedTable(text: string): string | undefined {
  return NAMED.exec(uncommented(text))?.[2];
}

/** A wikilink or Markdown link as a wikilink with no alias, which means the same from any note. */
export function tableLink(text: string, path: string, column?: string): string | undefined {
  const link = parseLink(text);
  if (!link || !(link.target || link.part)) return undefined;
  return `[[${[link.target || path, link.part, column].filter(Boolean).join("#")}]]`;
}
