import { keyOf, type Labelled, type SpellWords } from "../../core/engine/reading";
import { splitList } from "../../core/text/links";

/** What a note says about its spell. What it leaves out is absent, and is not denied. */
export interface StatedFacts {
  level?: number;
  school?: string;
  ritual?: boolean;
  concentration?: boolean;
  verbal?: boolean;
  /** Null for none, and empty for one that is needed but not described. */
  material?: string | null;
  /** In lower case. One that comes by a subclass has it in brackets: "cleric (lore domain)". */
  classes?: string[];
  castingTime?: string;
  range?: string;
  duration?: string;
}

/** What one line says. */
export interface Statement {
  facts: StatedFacts;
  source: Labelled;
}

const LEVEL = /^(?:(?:level[ -]?)?(\d+)(?:st|nd|rd|th|\.0)?(?:[ -]level)?|cantrips?)(?: \(.*)?$/i;
const RANK = /\blevel:? \d+|\b\d+(?:st|nd|rd|th)[ -]level|\bcantrip\b/;
const BRACKETED = /[([][^()[\]]*[)\]]/g;
const COMPONENT = /^(?:[VSMR ./*]+|verbal|somatic|materials?|none|[-–—])$/i;

/** The keys that each fact goes by, after any "spell", and what its value says. */
const LABELS: readonly [RegExp, (value: string, words: SpellWords) => StatedFacts | undefined][] = [
  [
    /^(?:level|lvl|level(?:and)?school|schoollevel)$/,
    (value, words) => rankFacts(value, words) ?? { level: levelOf(value), ritual: isRitual(value) },
  ],
  [
    /^(?:magic)?schools?(?:name)?$/,
    (value, words) => rankFacts(value, words) ?? { school: schoolIn(value, words), ritual: isRitual(value) },
  ],
  [/^(?:cast(?:ing)?)?time$/, (value) => ({ castingTime: value, ritual: isRitual(value) })],
  [/^range(?:area)?$/, (value) => ({ range: value })],
  [/^duration$/, durationFacts],
  [/^(?:is)?ritual$/, (value) => ({ ritual: yesOrNo(value) })],
  [/^(?:is|requires)?conc(?:entration)?$/, (value) => ({ concentration: yesOrNo(value) })],
  [/^verbal$/, (value) => ({ verbal: yesOrNo(value) })],
  [
    /^materials?(?:components?|desc(?:ription)?|text|specified)?$|^components?(?:desc(?:ription)?|materials?(?:needed)?|m)$/,
    materialFacts,
  ],
  [/^components?$/, componentFacts],
  [/^(?:class(?:es)?|lists?|available(?:for|to)|classlists?)$/, (value) => ({ classes: classesIn(value) })],
  [/^subclasses$/, subclassFacts],
];

/** The keys of labels that count with no colon or bold to mark them. */
export const BARE_LABEL = /^(?:level|school|castingtime|components|duration|range(?:area)?|classes)$/;

/** Nothing, for a label that is not one of a spell's. */
export function labelledFacts(
  { key, value, within, form }: Labelled,
  words: SpellWords,
): StatedFacts | undefined {
  // Notes made from JSON nest them, as in `components: { v: true, m: { text: wax } }`.
  const path = form === "yaml" ? within.map(keyOf).join("") : "";
  const name = (path + key).replace(/^spell/, "").replace(/^(componentsm)(?:aterial)?text$/, "$1");
  return LABELS.find(([keys]) => keys.test(name))?.[1](value.replaceAll("\n", ", "), words);
}

/**
 * From a line such as "3rd-level abjuration (ritual)" or "Level 4 Conjuration (Druid)", in any order. Outside its
 * brackets, it has no word but a level, a school, and what kind of spell it is. Nothing for any other line.
 */
export function rankFacts(line: string, words: SpellWords): StatedFacts | undefined {
  if (line.length > 200) return undefined;
  const text = line.toLowerCase().replace(/[‐-―]/g, "-");
  const bare = text.replace(BRACKETED, "").replace(/ {2}/g, " ");
  const rank = RANK.exec(bare)?.[0];
  const all: string[] = bare.replace(RANK, "").match(/[\p{L}\d]+/gu) ?? [];
  const [school, ...others] = all.filter((word) => !/^(?:spell|ritual|concentration)$/.test(word));
  // "Level 5 Wizard" is a person. With no level, only words that we know will do.
  const isSchool =
    !school || (rank ? !/\d/.test(school) && !classIn(school, words) : words.schools.includes(school));
  if (others.length > 0 || !isSchool || !(rank ?? all.some((word) => word !== "spell"))) return undefined;
  const classes = (text.match(BRACKETED) ?? [])
    .flatMap((each) => each.slice(1, -1).split(","))
    .map((name) => name.trim())
    .filter((name) => classIn(name, words));
  return {
    ...(rank && { level: levelOf(rank.replace(":", "")) }),
    school,
    ritual: isRitual(line),
    concentration: text.includes("concentration") || undefined,
    classes: classes.length > 0 ? classes : undefined,
  };
}

/** Tags in lower case, without their "#". */
export function tagsIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[,\n]| (?!\()/)
    .map((tag) => tag.replace(/^#/, ""))
    .filter(Boolean);
}

/** From nested tags, such as "spell/level/2" and "spell/class/cleric/lore-domain", or from flat ones. */
export function taggedFacts(tags: readonly string[], words: SpellWords): StatedFacts {
  const facts: StatedFacts = {};
  for (const tag of tags) {
    const [, nested] = /(?:^|\/)spells?\/(.*)/.exec(tag) ?? [];
    const [kind = "", value = "", subclass] = (nested ?? tag).split("/");
    const word = /^(?:level|school|class)$/.test(kind) ? value : kind;
    if (kind === "level" || /level|cantrip/.test(word)) facts.level ??= levelOf(word);
    else if (kind === "school" || words.schools.includes(word)) facts.school ??= word;
    else if (word === "ritual" || word === "concentration" || word === "verbal") facts[word] = true;
    else if (word === "material") facts.material = "";
    else if (kind === "class" || words.classes.includes(word.replace(/ \(.*/, "")))
      (facts.classes ??= []).push(subclass ? `${word} (${subclass})` : word);
  }
  return facts;
}

function levelOf(text: string): number | undefined {
  const match = LEVEL.exec(text);
  return match ? Number(match[1] ?? 0) : undefined;
}

/** A school that we do not know stands as it is written, but an initial says too little. */
function schoolIn(text: string, { schools }: SpellWords): string | undefined {
  const lower = text.toLowerCase();
  const name =
    schools.find((school) => lower.includes(school)) ?? lower.replace(/^school of |\(.*/g, "").trim();
  return name.length > 1 ? name : undefined;
}

function classIn(text: string, { classes }: SpellWords): string | undefined {
  return text
    .toLowerCase()
    .split(/\P{L}+/u)
    .find((word) => classes.includes(word));
}

function classesIn(text: string): string[] | undefined {
  const names =
    text
      .toLowerCase()
      .replace(/ (?:and|&) /g, ",")
      .match(/(?:\([^()]*\)|[^,;/])+/g) ?? [];
  const classes = names
    .map((name) => name.replace(/^ *#|\.$/g, "").trim())
    .filter((name) => name && name !== "none");
  return classes.length > 0 ? classes : undefined;
}

function subclassFacts(value: string, words: SpellWords): StatedFacts {
  const classes = splitList(value).flatMap((name) => {
    const owner = classIn(name, words);
    return owner ? `${owner} (${name})` : [];
  });
  return classes.length > 0 ? { classes } : {};
}

function yesOrNo(text: string): boolean | undefined {
  if (/^(?:(?:true|yes)\b.{0,3}|y|x|1|[✓✔✅]|ritual|concentration)$/iu.test(text)) return true;
  return /^(?:false|no|n|0|none|n\/a|[-–—❌])$/iu.test(text) ? false : undefined;
}

function isRitual(text: string): true | undefined {
  return /ritual|\bR$/i.test(text) || undefined;
}

function durationFacts(value: string): StatedFacts {
  const duration = value.replace(/\(?\b(?:concentration|conc\b\.?|^C\b|C(?=\)))\)?[,:]?/i, "");
  return {
    duration: duration.replace(/^\W*up to |^\W+|[\s,]+$/gi, "").trim() || undefined,
    concentration: duration !== value || undefined,
  };
}

function materialFacts(value: string): StatedFacts {
  const isNeeded = yesOrNo(value);
  return { material: isNeeded === undefined ? unbracketed(value) : isNeeded ? "" : null };
}

/** Reads "V, S, M (a hinge)", "V, S, a hinge" and "a hinge, M, S". */
function componentFacts(value: string): StatedFacts {
  const [, bracketed, trailing] =
    /\b(?:[VS]*M|materials?)(?: ?[([](.*)[)\]]|(?::| [-–—]) (.*))/i.exec(value) ?? [];
  const items = value.split(/, |,(?!\d)/).map((item) => item.trim());
  const rest = items.filter((item) => item && !item.split(" ").every((word) => COMPONENT.test(word)));
  const isNeeded = /m/i.test(value.replace(/somatic/i, ""));
  return {
    material:
      (bracketed ?? trailing ?? unbracketed(rest.join(", ").replace(/^M \(/, ""))).trim() ||
      (isNeeded ? "" : null),
    verbal: /\b(?:V[SM]*|verbal)\b/i.test(value),
  };
}

function unbracketed(text: string): string {
  return text.replace(/^\((.*)\)$/, "$1");
}
