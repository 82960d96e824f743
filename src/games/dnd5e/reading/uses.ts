import { ordinal } from "../../../core/text/words";

const TIMES = ["once", "twice", "thrice"];
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
const NUMBERS = "one two three four five six seven eight nine".split(" ");
const HOW_OFTEN =
  /\b(?:(once|twice|thrice)|(\d) ?(?:x|×|times?))(?: ?\/ ?| (?:per|an?|each) )(?=day|(?:short |long )?rest)/gi;
/** A ring or a box to cross off for each slot. */
const BOXES = / \(?[O○◯☐□](?: ?[O○◯☐□]){0,5}\)?(?=:|$)/gm;
const LEVEL_IN_WORDS = new RegExp(String.raw`\b(?:${ORDINALS.join("|")})(?=[- ]level)`, "gi");

const LEVEL_NUMBER = new RegExp(String.raw`(\blevel )(${NUMBERS.join("|")})\b`, "gi");

/** Rewrites "twice a day", "First level" and "[4 slots]" as the books print them, so that one grammar reads all. */
export function inBookWording(text: string): string {
  return text
    .replace(/\blvl(?:\.? ?(?=\d)|\b)/gi, (lvl) => (lvl.length > 3 ? "level " : "level"))
    .replace(
      LEVEL_NUMBER,
      (_, lead: string, word: string) => lead + (NUMBERS.indexOf(word.toLowerCase()) + 1),
    )
    .replace(HOW_OFTEN, (_, word = "", count) => `${count ?? TIMES.indexOf(String(word).toLowerCase()) + 1}/`)
    .replace(LEVEL_IN_WORDS, (word) => ordinal(ORDINALS.indexOf(word.toLowerCase()) + 1))
    .replace(BOXES, (boxes) => ` (${boxes.replace(/[ ()]/g, "").length} slots)`)
    .replace(/ ?(?:\[|[-–—] )(\d slots?)\]?(?=:|$)/gim, " ($1)");
}

/** As a pool states them, or nothing for spells that take slots. */
export function usesIn(label: string): string | undefined {
  if (/^(?:at[- ]will|constant)|^(?!cantrip).*\(at[- ]will/i.test(label)) return "at will";
  const [, count = "1", period] =
    /(\d)e? ?(?:\/|per ) ?(day|(?:short |long )?rest)|recharges after/i.exec(label) ?? [];
  const rest = period ?? /recharges after.*/i.exec(label)?.[0];
  return rest && `${count}, ${/day|^long|a long/i.test(rest) ? "long" : "short"} rest`;
}

/** The uses that stand after one spell of a list: "Web (3/day)". */
export function usesAfter(item: string): string | undefined {
  return usesIn(/\((.*)/.exec(item)?.[1] ?? "");
}
