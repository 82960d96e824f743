import type { Fields } from "../../core/engine/fields";
import { splitList } from "../../core/text/links";
import { plainText } from "../plain-text";

/** What one part of a note says about its spell. Silence is not a denial. */
export interface Facts {
  level?: number;
  school?: string;
  ritual?: boolean;
  concentration?: boolean;
  /** Null for none, and empty for one that is needed but not described. */
  material?: string | null;
  /** In lower case. One that comes by a subclass has it in brackets: "cleric (lore domain)". */
  classes?: string[];
  castingTime?: string;
}

export const CLASS =
  /\b(?:artificer|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard)\b/;
const SCHOOL =
  /^(?:abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation)$/;
const LEVEL = String.raw`(?:(?:level[ -]?)?(\d+)(?:st|nd|rd|th|\.0)?(?:[ -]level)?|cantrips?)`;
const RANK = String.raw`(?:level \d+|\d+(?:st|nd|rd|th)[ -]level|cantrip)`;
const RANK_LINE = new RegExp(
  String.raw`^(?:(${RANK})(?:,? (?:- )?([a-z]+))?|([a-z]+),? (?:- )?(${RANK}))(?: spell)?((?:,? ?\([^()]*\)|,? ritual)*)$`,
);

/** From properties, or from the labels of a note's body. */
export function labelledFacts(fields: Fields): Facts {
  const text = (...keys: string[]): string | undefined =>
    keys.map((key) => plainText(fields.text(key) ?? fields.text(`spell ${key}`) ?? "")).find(Boolean);
  const level = text("level", "lvl") ?? "";
  const school = text("school", "schools", "magic school")?.toLowerCase();
  const castingTime = text("casting time", "cast time", "time");
  const subclasses = splitList(text("subclasses") ?? "").flatMap((name) => {
    const owner = CLASS.exec(name.toLowerCase())?.[0];
    return owner ? [`${owner} (${name})`] : [];
  });
  const classes = [
    ...classesIn(text("classes", "class", "spell lists", "spell list", "available for") ?? ""),
    ...subclasses,
  ];
  const ranked = rankFacts(level);
  return {
    level: levelOf(level) ?? ranked?.level,
    school: school?.replace(/^school of |\(.*/g, "").trim() ?? ranked?.school,
    ritual: yesOrNo(text("ritual", "is ritual")) ?? mentions(/ritual|\bR$/i, level, school, castingTime),
    concentration: yesOrNo(text("concentration", "conc")) ?? mentions(/\bconc|^C\b/i, text("duration")),
    material: materialOf(
      text("components", "component"),
      [
        "material",
        "materials",
        "material component",
        "material components",
        "material desc",
        "material description",
      ].map((key) => text(key)),
    ),
    classes: classes.length > 0 ? classes : undefined,
    castingTime,
  };
}

/** From a line such as "3rd-level abjuration (ritual)" or "Level 4 Conjuration (Druid)". Nothing for any other. */
export function rankFacts(line: string): Facts | undefined {
  const match = RANK_LINE.exec(line.toLowerCase().replace(/[‐-―]/g, "-"));
  if (!match) return undefined;
  const school = match[2] ?? match[3];
  // "Level 5 Wizard" is a person.
  if (CLASS.test(school ?? "")) return undefined;
  const classes = (match[5] ?? "")
    .split(/[(),]/)
    .map((name) => name.trim())
    .filter((name) => CLASS.test(name));
  return {
    level: levelOf(match[1] ?? match[4] ?? ""),
    school: school === "spell" || school === "ritual" ? undefined : school,
    ritual: mentions(/ritual/i, line),
    classes: classes.length > 0 ? classes : undefined,
  };
}

/** From nested tags, such as "spell/level/2" and "spell/class/cleric/lore-domain", or from flat ones. */
export function taggedFacts(tags: readonly string[]): Facts {
  const facts: Facts = {};
  for (const tag of tags) {
    const [, nested] = /(?:^|\/)spells?\/(.*)/.exec(tag) ?? [];
    const [kind = "", value = "", subclass] = (nested ?? tag).split("/");
    const word = /^(?:level|school|class)$/.test(kind) ? value : kind;
    if (kind === "level" || /level|cantrip/.test(word)) facts.level ??= levelOf(word);
    else if (kind === "school" || SCHOOL.test(word)) facts.school ??= word;
    else if (word === "ritual" || word === "concentration") facts[word] = true;
    else if (kind === "class" || CLASS.exec(word)?.[0] === word.replace(/ \(.*/, ""))
      (facts.classes ??= []).push(subclass ? `${word} (${subclass})` : word);
  }
  return facts;
}

function levelOf(text: string): number | undefined {
  const match = new RegExp(String.raw`^${LEVEL}(?: \(.*)?$`, "i").exec(text);
  return match ? Number(match[1] ?? 0) : undefined;
}

function classesIn(text: string): string[] {
  const names =
    text
      .toLowerCase()
      .replace(/ (?:and|&) /g, ",")
      .match(/(?:\([^()]*\)|[^,;/])+/g) ?? [];
  return names.map((name) => name.trim()).filter((name) => name && name !== "none");
}

function yesOrNo(text = ""): boolean | undefined {
  if (/^(?:true|yes|y|x|1|✓|✔|ritual|concentration)$/i.test(text)) return true;
  return /^(?:false|no|n|0|none|[-–—])$/i.test(text) ? false : undefined;
}

function mentions(word: RegExp, ...texts: (string | undefined)[]): true | undefined {
  return texts.some((text) => word.test(text ?? "")) || undefined;
}

/** Reads "V, S, M (a hinge)", "V, S, a hinge" and "a hinge, M, S", unless the material has a key of its own. */
function materialOf(components: string | undefined, own: readonly (string | undefined)[]): Facts["material"] {
  const LETTERS = /^(?:[VSM ./*]+|verbal|somatic|materials?|none|[-–—])$/i;
  const described = own.find((text) => text && yesOrNo(text) === undefined);
  if (described) return described.replace(/^\((.*)\)$/, "$1");
  const flag = own.map((text) => yesOrNo(text)).find((each) => each !== undefined);
  if (components === undefined) return flag === undefined ? undefined : flag ? "" : null;

  const [, bracketed, trailing] =
    /\b(?:[VS]*M|materials?)(?: ?\((.*)\)|(?::| [-–—]) (.*))/i.exec(components) ?? [];
  const rest = components.split(/, |,(?!\d)/).filter((item) => item && !LETTERS.test(item.trim()));
  const isNeeded = flag || /m/i.test(components.replace(/somatic/i, ""));
  return (
    (bracketed ?? trailing ?? rest.join(", ").replace(/^\((.*)\)$/, "$1")).trim() || (isNeeded ? "" : null)
  );
}
