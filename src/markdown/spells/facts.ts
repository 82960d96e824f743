import { keyOf, type Labelled, type SpellWords } from "../../core/engine/reading";
import { splitList } from "../../core/text/links";

/** What a note says about its spell. What it leaves out is absent, and is not denied. */
export interface SpellFacts {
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
  facts: SpellFacts;
  source: Labelled;
}

const LEVEL = /^(?:(?:level[ -]?)?(\d+)(?:st|nd|rd|th|\.0)?(?:[ -]level)?|cantrips?)(?: \(.*)?$/i;
const RANK = String.raw`(?:level:? \d+|\d+(?:st|nd|rd|th)[ -]level|cantrip)`;
const RANK_LINE = new RegExp(
  String.raw`^(?:(${RANK})(?:,? (?:[-•·|/] )?([a-z]+))?|([a-z]+),? (?:[-•·|/] )?(${RANK}))(?: spell)?((?:,? ?\([^()]*\)|,? ritual)*)\.?$`,
);
const COMPONENT = /^(?:[VSM ./*]+|verbal|somatic|materials?|none|[-–—])$/i;

/** The keys that each fact goes by, after any "spell", and what its value says. */
const LABELS: readonly [RegExp, (value: string, words: SpellWords) => SpellFacts | undefined][] = [
  [
    /^(?:level|lvl|level(?:and)?school|schoollevel)$/,
    (value, words) => rankFacts(value, words) ?? { level: levelOf(value), ritual: isRitual(value) },
  ],
  [
    /^(?:magic)?schools?$/,
    (value, words) =>
      rankFacts(value, words) ?? {
        school: value
          .toLowerCase()
          .replace(/^school of |\(.*/g, "")
          .trim(),
        ritual: isRitual(value),
      },
  ],
  [/^(?:cast(?:ing)?)?time$/, (value) => ({ castingTime: value, ritual: isRitual(value) })],
  [/^range(?:area)?$/, (value) => ({ range: value })],
  [/^duration$/, durationFacts],
  [/^(?:is)?ritual$/, (value) => ({ ritual: yesOrNo(value) })],
  [/^(?:is|requires)?conc(?:entration)?$/, (value) => ({ concentration: yesOrNo(value) })],
  [/^verbal$/, (value) => ({ verbal: yesOrNo(value) })],
  [
    /^materials?(?:components?|desc(?:ription)?|text|specified)?$|^components?(?:desc(?:ription)?|materials?|m)$/,
    materialFacts,
  ],
  [/^components?$/, componentFacts],
  [/^(?:class(?:es)?|lists?|available(?:for|to)|classlists?)$/, (value) => ({ classes: classesIn(value) })],
  [/^subclasses$/, subclassFacts],
];

/** The keys of labels that a web page may put on a line above their value. */
export const LONE_LABEL = /^(?:level|school|castingtime|components|duration|range(?:area)?|classes)$/;

/** Nothing, for a label that is not one of a spell's. */
export function labelledFacts(
  { key, value, within, form }: Labelled,
  words: SpellWords,
): SpellFacts | undefined {
  // Notes made from JSON nest them, as in `components: { v: true, m: { text: wax } }`.
  const path = form === "yaml" ? within.map(keyOf).join("") : "";
  const name = (path + key).replace(/^spell/, "").replace(/^(componentsm)(?:aterial)?text$/, "$1");
  return LABELS.find(([keys]) => keys.test(name))?.[1](value.replaceAll("\n", ", "), words);
}

/** From a line such as "3rd-level abjuration (ritual)" or "Level 4 Conjuration (Druid)". Nothing for any other. */
export function rankFacts(line: string, words: SpellWords): SpellFacts | undefined {
  const match =
    line.length < 200 &&
    RANK_LINE.exec(
      line
        .toLowerCase()
        .replace(/[‐-―]/g, "-")
        .replace(/ \([a-z]+\)(?= level| cantrip)/, ""),
    );
  if (!match) return undefined;
  const school = match[2] ?? match[3];
  // "Level 5 Wizard" is a person.
  if (classIn(school ?? "", words)) return undefined;
  const classes = (match[5] ?? "")
    .split(/[(),]/)
    .map((name) => name.trim())
    .filter((name) => classIn(name, words));
  return {
    level: levelOf((match[1] ?? match[4] ?? "").replace(":", "")),
    school: school === "spell" || school === "ritual" ? undefined : school,
    ritual: isRitual(line),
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
export function taggedFacts(tags: readonly string[], words: SpellWords): SpellFacts {
  const facts: SpellFacts = {};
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

function subclassFacts(value: string, words: SpellWords): SpellFacts {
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

function durationFacts(value: string): SpellFacts {
  const duration = value.replace(/\(?\b(?:concentration|conc\b\.?|^C\b)\)?[,:]?/i, "");
  return {
    duration: duration.replace(/^\W*up to |^\W+|[\s,]+$/gi, "").trim() || undefined,
    concentration: duration !== value || undefined,
  };
}

function materialFacts(value: string): SpellFacts {
  const isNeeded = yesOrNo(value);
  return { material: isNeeded === undefined ? unbracketed(value) : isNeeded ? "" : null };
}

/** Reads "V, S, M (a hinge)", "V, S, a hinge" and "a hinge, M, S". */
function componentFacts(value: string): SpellFacts {
  const [, bracketed, trailing] =
    /\b(?:[VS]*M|materials?)(?: ?\((.*)\)|(?::| [-–—]) (.*))/i.exec(value) ?? [];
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
