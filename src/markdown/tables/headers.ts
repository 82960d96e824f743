import { parseDice, type Dice } from "../../core/dice/notation";
import { memoized } from "../../core/text/memoized";
import { foldName } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { signed } from "../../core/text/words";
import { plainText } from "../plain-text";

/** "d20", "2d6", "d%", "d10,000" or "4dF". */
export const DIE = String.raw`\d*d(?:\d+(?:,000)?\b|%|F\b)`;
export const DICE = new RegExp(String.raw`\b${DIE}(?: ?\+ ?${DIE})*`, "gi");
const HOW_TO_ROLL = new RegExp(String.raw`(?:\b(?:dice:|roll(?: an?)?) )?\b${DIE}(?: roll\b)?`, "gi");
const TO_ROLL = new RegExp(String.raw`\broll (?:an? )?${DIE}[^.;]*`, "i");
const ROLL_WORDS = /\b(?:dice|die|roll(?:ed|s)?|range|number|no|d)\b|#/gi;
const TIER_WORDS =
  /\d|\b(?:minor|moderate|major|lesser|greater|low|mid|medium|high|mild|severe|extreme|nuisance|cantrips?|spring|summer|autumn|fall|winter)\b/i;
const TIME_OF_DAY =
  /^(?:by |at )?(?:day|night|dawn|dusk|morning|afternoon|evening)(?:[- ]?time)?(?: encounters?)?$/;
const KIND_OF_ATTACK = /\b(?:melee|ranged|unarmed|spell|slashing|piercing|bludgeoning)\b/;

/** Each sum of dice in some words, as written. */
export function diceIn(text: string): string[] {
  return plainText(text).match(DICE) ?? [];
}

/** Dice Roller's "d[46,100]" rolls from 46 to 100, as "d55+45" does. */
export function withPlainDice(header: string): string {
  return header.replace(/\b1?d\[(\d+), ?(\d+)\](?! ?[-+])/, (whole, least: string, most: string) =>
    +most > +least ? `d${+most - +least + 1}${+least === 1 ? "" : signed(+least - 1)}` : whole,
  );
}

/** "Roll a d20 and add your level", to the end of its sentence. */
export function rollIn(line: string): string | undefined {
  return /roll/i.test(line) ? TO_ROLL.exec(plainText(line))?.[0] : undefined;
}

/** None for dice that are past the limits, which are refused only where a table is rolled with them. */
export function diceOrNone(notation = ""): Dice {
  const dice = orRefusal(() => parseDice(notation));
  return dice instanceof Refusal ? [] : (dice ?? []);
}

/** Whether a cell names the roll and nothing else: "d20", "Roll (2d6)", "dice: 1d%|noform", "#". */
export function namesRoll(cell: string): boolean {
  if ((cell.length > 50 && !cell.startsWith("<")) || !/[dr#n]/i.test(cell)) return false;
  const text = plainText(cell).replace(/\|.*/, "");
  const rest = text.replace(DICE, "").replace(ROLL_WORDS, "");
  return rest !== text && /^[\s():.%]*(?:(?:result|total|a)[\s():.]*)?$/i.test(rest);
}

/** Whether a header would fit any table, and so makes no name for one. */
export function isGeneric(header: string): boolean {
  return /^(?:(?:effect|result|outcome|description|name|event|entry|text|item)s? ?)*$/i.test(titleOf(header));
}

/** "GM notes", "The truth", "True?". */
export function isForGm(header: string): boolean {
  return /^(?:(?:notes? )?for (?:the )?)?[DG]M\b|\([DG]M(?: only)?\)|^(?:(?:the )?(?:secrets?(?: info)?|truth)|(?:is it )?true\??(?:(?: or | ?\/ ?)false)?|T\/F)\??$/i.test(
    header,
  );
}

/** A column of odds says nothing about the result. */
export function namesOdds(header: string): boolean {
  return /^(?:%|(?:% )?chance|odds|probability|weight(?:ing)?)(?: \(?%\)?)?$/i.test(titleOf(header));
}

/** Whether result columns are alternatives, such as "Level 1-3" and "Level 4-6", rather than parts of one result. */
export function areTiers(headers: readonly string[]): boolean {
  if (headers.length < 2) return false;
  const titles = headers.map((header) => titleOf(header).toLowerCase());
  const attacks = new Set(titles.flatMap((title) => KIND_OF_ATTACK.exec(title) ?? []));
  // Beside one other, "Spell" may head a spell's name.
  const areAttacks = attacks.size === titles.length && attacks.size > (attacks.has("spell") ? 2 : 1);
  const ranked = titles.filter((title) => !/^(?:dry|wet)(?: season)?$/.test(title));
  return areAttacks || (ranked.length > 1 && ranked.every((title) => TIER_WORDS.test(title)));
}

/** Such columns may be one day's weather, or the encounters of a day and of a night. */
export function areTimesOfDay(headers: readonly string[]): boolean {
  return headers.length > 1 && headers.every((header) => TIME_OF_DAY.test(titleOf(header).toLowerCase()));
}

/** A heading or caption without its markup, its dice or the word "Table:". */
export function titleOf(text: string): string {
  return plainText(text.replace(/`dice:[^`]*\[\[[^`]*`|%%.*?%%/g, ""))
    .slice(0, 200)
    .replace(/\([^()]*(?:\bd[\d%]|\dd[\d%]|\blast)[^()]*\)|^table ?\d* ?[-–—:.]/gi, "")
    .replace(HOW_TO_ROLL, "")
    .replace(/^[\s:–—-]+|[\s:#–—-]+$| (?= )/g, "");
}

/** Whether a link's part means this title. Obsidian drops most punctuation from a heading that it links to. */
export function isCalled(title: string, part: string): boolean {
  return foldedTitles(title).includes(foldedTitles(part)[0]!);
}

const foldedTitles = memoized((title) =>
  [plainText(title), titleOf(title)].map(
    (text) => foldName(text.replace(/\btable$/i, "")).replace(/[^\p{L}\p{N}]+/gu, "") || text,
  ),
);
