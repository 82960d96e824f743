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

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
const NTH = String.raw`\d+(?:st|nd|rd|th)|${ORDINALS.join("|")}`;
const LEVEL = new RegExp(
  String.raw`^(?:(?:(?:level|lvl)[ .:-]*)?(${NTH}|\d+)(?:\.0)?(?:[ -](?:level|lvl?))?|cantrips?)(?: \(.*)?$`,
  "i",
);
const RANK = new RegExp(String.raw`\b(?:(?:level|lvl)[:.]? \d+|(?:${NTH})[ -](?:level|lvl?)\b|cantrip\b)`);
/** Beside a school, a number alone is a level: "Illusion 2". */
const BARE_RANK = /\b\d(?:st|nd|rd|th)?\b/;
/** What parts the phrases of a line. */
const PAUSE = /[,;:|•·()[\]]| - /;
const BRACKETED = /[([][^()[\]]*[)\]]/g;
/** What is said or done, as in "V (a chant), S", is no material. */
const GLOSS = /(^V|^verbal|\bS(?= \(somatic))(?: ?\([^()]*\))/gi;
/** A fee that some spells list last, as in "M (a coin), R (2 gp)". */
const ROYALTY = /, R \([^()]*\)$/;
/** Brackets with no M before them may hold a material, but not in "V, S (no material)". */
const NO_MATERIAL = /\b([VS]) \(no(?:ne| materials?)\)$/i;
/** "None (it is a curse)" is still none. */
const AFTER_NONE = /^(none|no|n\/a)(?:\.| ?\([^()]*\)\.?)$/i;
const COMPONENT =
  /^(?:[VSMRCF ./*]+|DF|verbal|voice|vocal|somatic|sensory|materials?|ritual|concentration|and|none|[-–—])$/i;

/** The keys that each fact goes by, after any "spell", and what its value says. */
const LABELS: readonly [RegExp, (value: string, words: SpellWords) => StatedFacts | undefined][] = [
  [
    /^(?:(?:base)?level|lvl?|rank|circle|level(?:and)?school|schoollevel)$/,
    (value, words) => rankFacts(value, words) ?? { level: levelOf(value), ritual: isRitual(value) },
  ],
  [
    /^(?:magic)?schools?(?:name|ofmagic)?$/,
    (value, words) => rankFacts(value, words) ?? { school: schoolIn(value, words), ritual: isRitual(value) },
  ],
  [
    /^type$/,
    (value, words) => (value.startsWith("#") ? taggedFacts(tagsIn(value), words) : rankFacts(value, words)),
  ],
  [/^(?:cast(?:ing)?)?time$/, (value) => ({ castingTime: untagged(value), ritual: isRitual(value) })],
  [
    /^cast(?:ing)?$/,
    (value) =>
      /action|minute|hour/i.test(value) ? { castingTime: value, ritual: isRitual(value) } : undefined,
  ],
  [/^range(?:area)?$/, (value) => ({ range: untagged(value) })],
  [/^dur(?:ation)?$/, (value) => durationFacts(untagged(value))],
  [/^(?:is|canbe|castas)?ritual(?:casting|spell)?$/, (value) => ({ ritual: yesOrNo(value) })],
  [
    /^(?:is|requires|needs|duration)?conc(?:entration)?(?:required)?$/,
    (value) => ({ concentration: yesOrNo(value) }),
  ],
  [/^(?:components)?v(?:erbal)?$/, (value) => ({ verbal: yesOrNo(value) })],
  [
    /^m$|^mat(?:erials?)?(?:comp(?:onents?|desc)|desc(?:ription)?|text|specified)?$|^comp(?:onents?)?(?:desc(?:ription)?|materials?(?:needed)?|m)$/,
    materialFacts,
  ],
  [/^comp(?:onents?|s)?$/, componentFacts],
  [
    /^(?:class(?:es)?|lists?|available(?:for|to)|usedby|classlists?)$/,
    (value, words) => ({ classes: classesIn(untagged(value), words) }),
  ],
  [/^subclasses$/, subclassFacts],
];

export function isLabel(key: string): boolean {
  return LABELS.some(([keys]) => keys.test(key.replace(/^spell/, "")));
}

/** Nothing, for a label that is not one of a spell's. */
export function labelledFacts(
  { key, value, within, form }: Labelled,
  words: SpellWords,
): StatedFacts | undefined {
  // Notes made from JSON nest them, as in `components: { v: true, m: { text: wax } }`.
  const path = form === "yaml" ? within.map(keyOf).join("") : "";
  const name = (path + key).replace(/^spell/, "").replace(/^(componentsm)(?:aterial)?text$/, "$1");
  // A list of durations gives one for each slot level.
  const text = name === "duration" ? value.replace(/(\d.*)\n[^]*/, "$1") : value;
  return LABELS.find(([keys]) => keys.test(name))?.[1](text.replaceAll("\n", ", "), words);
}

/**
 * From a line such as "3rd-level abjuration (ritual)" or "Level 4 Conjuration (Druid)", in any order. Outside its
 * brackets it is a rank and no more, or else one of its phrases gives a level and a known school.
 */
export function rankFacts(line: string, words: SpellWords): StatedFacts | undefined {
  if (line.length > 200) return undefined;
  const text = line
    .toLowerCase()
    .replace(/[‐-―]/g, "-")
    .replace(/^0\W+(?=cantrip)/, "");
  const phrases = text.split(PAUSE).map((phrase) => phrase.trim());
  const rank =
    rankIn(text.replace(BRACKETED, "").replace(/ {2}/g, " "), words) ??
    (text.endsWith(".") ? [] : phrases)
      .map((phrase) => rankIn(phrase, words))
      .find((each) => each?.level !== undefined && words.schools.includes(each.school ?? ""));
  if (!rank) return undefined;
  const bracketed = text.match(BRACKETED)?.join() ?? "";
  const classes = phrases.filter(
    (phrase) => words.classes.includes(phrase) || (bracketed.includes(phrase) && classIn(phrase, words)),
  );
  return {
    ...rank,
    school: rank.school ?? phrases.find((phrase) => words.schools.includes(phrase)),
    ritual: isRitual(line),
    concentration: text.includes("concentration") || undefined,
    classes: classes.length > 0 ? classes : undefined,
  };
}

/** What a value says by its shape alone, whatever its label: "V, S, M (wax)", "Concentration, 1 minute", "1 action". */
export function shapedFacts(value: string): StatedFacts | undefined {
  if (/^(?:V,? ?S(?:,? ?M)?|[VS],? ?M)(?: ?\(.*\)|\*)?$/.test(value)) return componentFacts(value);
  if (/^conc(?:entration|\.)?,? (?:up to )?\d+ \w+$/i.test(value)) return durationFacts(value);
  return /^(?:1 )?(?:bonus |re)?action$/i.test(value) ? { castingTime: value } : undefined;
}

/** Words that are only a level, a school, and what kind of spell it is. */
function rankIn(text: string, words: SpellWords): StatedFacts | undefined {
  const hasSchool = words.schools.some((school) => text.includes(school));
  const rank = (RANK.exec(text) ?? (hasSchool ? BARE_RANK.exec(text) : undefined))?.[0];
  const all: string[] = text.replace(rank ?? "", "").match(/[\p{L}\d]+/gu) ?? [];
  const [school, ...others] = all.filter((word) => !/^(?:spells?|ritual|concentration|of|the)$/.test(word));
  // "Level 5 Wizard" is a person. With no level, only words that we know will do.
  const isSchool =
    !school || (rank ? !/\d/.test(school) && !classIn(school, words) : words.schools.includes(school));
  if (
    others.length > 0 ||
    !isSchool ||
    !(rank ?? school ?? all.some((word) => /ritual|concentration/.test(word)))
  )
    return undefined;
  return { ...(rank && { level: levelOf(rank) }), school };
}

/** "Spell: Moth (ritual)" is the name Moth, and a fact. */
export function splitTitle(title: string, words: SpellWords): { name: string; facts?: StatedFacts } {
  const bare =
    title.replace(
      /^(?:\p{Extended_Pictographic}\uFE0F? ?)*(?:(?:new )?spell(?:: ?| - ))?| \[[\p{L} ]+\]$/giu,
      "",
    ) || title;
  const [, name = "", rest = ""] = /^(.+?) (?:\(|[-–—] )(.+?)\)?$/.exec(bare) ?? [];
  const facts = rankFacts(name, words) ? undefined : rankFacts(rest, words);
  return { name: facts ? name : bare, facts };
}

/** Tags in lower case, without their "#". */
export function tagsIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[,\n]| (?!\((?! ?#))/)
    .map((tag) => tag.replace(/^\(?#([^)]*)\)?$/, "$1"))
    .filter(Boolean);
}

/** From nested tags, such as "spell/level/2" and "spell/class/cleric/lore-domain", or from flat ones. */
export function taggedFacts(tags: readonly string[], words: SpellWords): StatedFacts {
  const facts: StatedFacts = {};
  for (const tag of tags) {
    const [, nested] = /(?:^|\/)spells?\/(.*)/.exec(tag) ?? [];
    const path = (nested ?? tag).split("/");
    const [kind = "", value = "", subclass] = path;
    if (kind === "class") (facts.classes ??= []).push(subclass ? `${value} (${subclass})` : value);
    else if (kind === "level") facts.level ??= levelOf(value);
    else if (kind === "school") facts.school ??= value;
    else for (const word of nested && kind !== "subclass" ? path : [kind]) addWord(facts, word, words);
  }
  return facts;
}

function addWord(facts: StatedFacts, word: string, { schools, classes }: SpellWords): void {
  if (/level|lvl|cantrip/.test(word)) facts.level ??= levelOf(word);
  else if (schools.includes(word)) facts.school ??= word;
  else if (word === "ritual" || word === "concentration" || word === "verbal") facts[word] = true;
  else if (word === "material") facts.material = "";
  else if (classes.includes(word.replace(/ \(.*/, ""))) (facts.classes ??= []).push(word);
}

/** "#BonusAction #Ritual" is "Bonus Action, Ritual". */
function untagged(value: string): string {
  return value
    .replace(/(#\w+) (?=#)/g, "$1, ")
    .replace(/#(\w+)/g, (_, tag: string) => tag.replace(/([a-z\d])(?=[A-Z])/g, "$1 "));
}

function levelOf(text: string): number | undefined {
  const match = LEVEL.exec(text);
  const nth = match?.[1]?.toLowerCase() ?? "0";
  return match ? ORDINALS.indexOf(nth) + 1 || parseInt(nth, 10) : undefined;
}

/** A school that we do not know stands as it is written, but an initial says too little. */
function schoolIn(text: string, { schools }: SpellWords): string | undefined {
  const lower = text.toLowerCase();
  const name =
    schools.find((school) => lower.includes(school) || (lower.length > 2 && school.startsWith(lower))) ??
    lower.replace(/^school of |\(.*/g, "").trim();
  return name.length > 1 ? name : undefined;
}

function classIn(text: string, { classes }: SpellWords): string | undefined {
  return text
    .toLowerCase()
    .split(/\P{L}+/u)
    .find((word) => classes.includes(word));
}

function classesIn(text: string, { classes: known }: SpellWords): string[] | undefined {
  const list = text
    .toLowerCase()
    .replace(/ (?:and|&) /g, ",")
    .replace(/ \(optional\)|["'[\]]/g, "");
  const isSpaced = list.split(" ").every((word) => known.includes(word));
  const names = isSpaced ? list.split(" ") : (list.match(/(?:\([^()]*\)|[^,;/])+/g) ?? []);
  const classes = names
    .map((name) => name.replace(/^ *#|(?: ?spells?)?\.?$/g, "").trim())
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

export function yesOrNo(written: string): boolean | undefined {
  const text = written.replace(AFTER_NONE, "$1");
  if (/^(?:(?:true|yes)\b.*|y|x|\[x\]|1|[✓✔✅☑]\uFE0F?|ritual|concentration)$/iu.test(text)) return true;
  return /^(?:false|no|n|0|none|n\/a|\[ ?\]|[-–—❌☐✗])$/iu.test(text) ? false : undefined;
}

function isRitual(text: string): boolean | undefined {
  return /\bno[nt]?[ -](?:a )?ritual/i.test(text) ? false : /ritual|\bR\)?$/i.test(text) || undefined;
}

function durationFacts(value: string): StatedFacts {
  const [mark = "", denial] =
    /\(?\b(?:(?:(no[nt]?[ -])|requires )?(?:concentration|conc\b\.?)|^C\b|C(?=\)))\)?[,:]?/i.exec(value) ??
    [];
  const duration = unbracketed(value.replace(mark, "").trim());
  return {
    duration: duration.replace(/^\W*up to |^\W+|[\s,]+$/gi, "").trim() || undefined,
    concentration: mark ? !denial : undefined,
  };
}

function materialFacts(value: string): StatedFacts {
  const isNeeded = yesOrNo(value);
  return {
    material: isNeeded === false ? null : described(isNeeded ? value.replace(/^\S+[\s–—-]*/, "") : value),
  };
}

/** Reads "V, S, M (a hinge)", "V, S, a hinge" and "a hinge, M, S". Some list ritual or concentration here too. */
function componentFacts(written: string): StatedFacts {
  const value = written
    .replace(/#(?=\p{L})/gu, "")
    .replace(GLOSS, "$1")
    .replace(ROYALTY, "")
    .replace(NO_MATERIAL, "$1")
    .replace(AFTER_NONE, "none");
  const [, bracketed, trailing] =
    /\b(?:[VS]*M|materials?)(?: ?[([](.*)[)\]]|(?::| [-–—]) (.*))/i.exec(value) ?? [];
  const items = value.split(/, |,(?!\d)/).map((item) => item.trim());
  const rest = items.filter((item) => item && !item.split(" ").every((word) => COMPONENT.test(word)));
  const has = (component: RegExp): boolean => items.some((item) => component.test(item));
  return {
    material:
      described(bracketed ?? trailing ?? rest.join(", ").replace(/^M \(?|^S (?=\()/i, "")) ||
      (/m/i.test(value.replace(/somatic/i, "")) ? "" : null),
    verbal: /\b(?:V[SM]*|verbal|voice|vocal)\b/i.test(value),
    ritual: has(/^ritual$/i) || undefined,
    concentration: has(/^(?:C|concentration)$/i) || undefined,
  };
}

function described(material: string): string {
  return unbracketed(material.trim()).replace(/^materials?: /i, "");
}

function unbracketed(text: string): string {
  return text.replace(/^\((.*)\)$/, "$1");
}
