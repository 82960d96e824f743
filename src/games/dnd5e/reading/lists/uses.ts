import { numberOf, NUMBERS, ordinal, TIMES } from "../../../../core/text/words";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");

const HOW_OFTEN =
  /\b(once|twice|thrice|\d ?(?:x|×|times?|(?:free )?(?:casts?|uses?)))(?: each(?= per))?(?: ?\/ ?| (?:per|an?|each) )(?=day|(?:short |long )?rest)/gi;
const AFTER_LEVEL = new RegExp(String.raw`\blevel (${NUMBERS.join("|")})\b`, "gi");
const BEFORE_LEVEL = new RegExp(String.raw`\b(?:${ORDINALS.join("|")})(?=[- ]level)`, "gi");
const USES =
  /(\d\d?)e? ?(?:\/|per ) ?(day|dawn|(?:short |long )?rest)|recharges? (?:[a-z]+ ){0,4}?(short|long(?! or short)|rest|dawn|daily)\b/i;
/** Once a turn or a round is no limit on a spell, and a recharge on a die is the GM's to roll. */
const LIMIT =
  /\([^()]*\b(?:(?:\d+ ?\/|(?:\d+|once|twice) (?:per|an?) )(?! ?(?:turn|round))|recharges? [a-z]|charges?\b)/i;
export const CHARGES = /\b(?:\d+ charges?|(?:its|of) charges)\b/i;
const LEVEL = String.raw`level \d|\d(?:st|nd|rd|th)(?:[- ]level)?`;
/** "1st level (four slots)", "Level 1 x4", and "1st (3/4)", of which 3 are left. */
const SLOTS_AFTER = new RegExp(
  String.raw`^(${LEVEL}) (?:\((${NUMBERS.join("|")}) slots?\)|(?:\(?[x×]|\(\d ?\/ ?)(\d)(?: slots?)?\)?)(?=:|$)`,
  "gim",
);
const SLOTS_BEFORE = new RegExp(String.raw`^(\d) (${LEVEL}) (?:spell )?slots?(?=:|$)`, "gim");
/** A ring or a box to cross off for each slot. */
const BOX = /[O○◯☐□]|\[[ xX]\]/g;
const BOXES = new RegExp(
  String.raw` \(?(?:${BOX.source})(?:(?: | - )?(?:${BOX.source})){0,5}\)?(?=:|$)`,
  "gm",
);

/** Rewrites "twice a day", "1/LR", "First lvl" and "[4 slots]" as the books print them, so that one grammar reads all. */
export function inBookWording(text: string): string {
  return text
    .replace(/\blvl?\.? ?(?=\d)/gi, "level ")
    .replace(/\blvl\b/gi, "level")
    .replace(/(\p{Ll}) L(\d)(?=,|$)/gmu, "$1 (level $2)")
    .replace(AFTER_LEVEL, (_, word: string) => `level ${numberOf(word, NUMBERS)}`)
    .replace(BEFORE_LEVEL, (word) => ordinal(numberOf(word, ORDINALS)))
    .replace(/(level(?: \d)?) \((\d) ?(?:\/|per) ?LR\)/gi, "$1 ($2 slots)")
    .replace(
      /(\d) ?(?:\/|per) ?([LS])R\b/g,
      (_, count: string, kind: string) => `${count}/${kind === "L" ? "long" : "short"} rest`,
    )
    .replace(HOW_OFTEN, (_, times: string) => `${numberOf(times, TIMES) || parseInt(times)}/`)
    .replace(BOXES, (boxes) => ` (${boxes.match(BOX)!.length} slots)`)
    .replace(/ ?(?:\[|[-–—] |, )(\d slots?)\]?(?=:|$)/gim, " ($1)")
    .replace(
      SLOTS_AFTER,
      (_, level: string, word?: string, digit?: string) =>
        `${level} (${digit ?? numberOf(word!, NUMBERS)} slots)`,
    )
    .replace(SLOTS_BEFORE, "$2 ($1 slots)");
}

/** As a pool states them, or nothing for spells that take slots. */
export function usesIn(label: string): string | undefined {
  if (/^(?:at[- ]will|constant)|^(?!cantrip).*\(at[- ]will/i.test(label)) return "at will";
  // "Spellbook (prepared 4/day)" counts spells.
  if (/\(prepare[ds]?:? \d/i.test(label)) return undefined;
  const [, count = "1", counted = "", period = counted] = USES.exec(label) ?? [];
  if (/dawn/i.test(period)) return `${count}, dawn`;
  return period ? `${count}, ${/^(?:da|long)/i.test(period) ? "long" : "short"} rest` : undefined;
}

/** Whether a name limits its uses in a way that no pool follows: "(1/Week)", "(Recharges after 10 Days)". */
export function hasOtherLimit(label: string): boolean {
  return !usesIn(label) && LIMIT.test(label);
}

/** The uses that stand after one spell of a list: "Web (3/day)", "Web - from her staff, 3/day". */
export function usesAfter(item: string): string | undefined {
  return usesIn(/(?:\(| [-–—] | (?=at[- ]will$|\d\/))(.*)/.exec(item)?.[1] ?? "");
}
