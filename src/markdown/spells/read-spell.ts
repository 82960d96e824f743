import type { Fields } from "../../core/engine/fields";
import type { Spell, Spellbook } from "../../core/engine/spell";
import { noteName } from "../../core/text/links";
import { foldKey, foldName } from "../../core/text/names";
import { excerpt } from "../../core/text/words";
import { plainText } from "../plain-text";
import { fieldsOf, NONE, recordOf, type Properties } from "../properties";
import { labelledFacts, taggedFacts, type Facts } from "./facts";
import { readStatBlock, type StatBlock } from "./stat-block";

const SPELL_FOLDER = /(?:^|\/)(?:[^/]*[ _-])?spells\//i;
const SPELL_TAG = /(?:^#?|\/)(?:spells?(?:\/|$)|cantrips?$)/i;
const CASTING_KEY = /^(?:spell)?(?:cast(?:ing)?time|components?)$/;
const SPELL_KEY = /^(?:(?:spell|magic)?schools?|spelllevel)$/;
const KIND_KEYS = ["type", "category", "fileClass", "note type"];
/** What casters, creatures, items and sessions have, and spells do not. */
const OTHER_KEY =
  /^(?:hp|ac|cr|stats|statblock|race|player|int|wis|cha|spells|rarity|session\w*|magic(?:game|campaign))$/;
const OTHER_KIND = /^(?:pc|npc|character|player|monster|creature|bestiary|item|session)s?\b/;

/** A shortlist from metadata alone, cheap enough to run on every note. */
export function looksLikeSpell(path: string, tags: readonly string[], properties: Properties): boolean {
  if (SPELL_FOLDER.test(path) || tags.some((tag) => SPELL_TAG.test(tag))) return true;
  return Object.keys(properties).some((written) => {
    const key = foldKey(written);
    const value = properties[written];
    if (SPELL_KEY.test(key) || CASTING_KEY.test(key)) return true;
    return (
      typeof value === "string" && /^spell$/i.test(value) && KIND_KEYS.some((kind) => foldKey(kind) === key)
    );
  });
}

/**
 * The spell that a note describes, if it is a spell's note. Properties win over tags, and tags over the body.
 * Where all three are silent, the built-in spell of that name fills in.
 */
export function readSpell(
  note: { path: string; text: string; properties: Properties },
  builtIn?: Spellbook,
): Spell | undefined {
  const fields = fieldsOf({ material: nestedMaterial(note.properties), ...note.properties });
  const body = readStatBlock(note.text);
  const tags = [...fields.items("tags"), ...fields.items("tag"), ...body.tags]
    .flatMap((tag) =>
      plainText(tag)
        .toLowerCase()
        .split(/,| (?!\()/),
    )
    .map((tag) => tag.replace(/^#/, ""));
  const kinds = [...tags, ...KIND_KEYS.map((key) => plainText(fields.text(key) ?? "").toLowerCase())];
  if (!isSpell(note.path, Object.keys(note.properties).map(foldKey), kinds, body)) return undefined;

  const sources = { properties: labelledFacts(fields), tags: taggedFacts(tags), body: body.facts };
  const problems = disagreements(sources);
  const { name, aliases } = namesOf(noteName(note.path), fields, body);
  const written = Object.values(sources);
  const all = [...written, fallback(builtIn?.find(name), written)];
  const stated = <Key extends keyof Facts>(key: Key): Facts[Key][] =>
    all.map((facts) => facts[key]).filter((value) => value !== undefined);
  const [level = NaN] = stated("level");
  if (!(level <= 9)) {
    const found = Number.isNaN(level) ? fields.text("level") : String(level);
    problems.push(
      `Its level ${found ? `must be 0 to 9, found '${excerpt(found)}'` : "is missing"}. Give it a property such as 'level: 3'.`,
    );
  }
  if (body.hasMore)
    problems.push("It holds several spells, and only the first is read. Give each a note of its own.");

  const [material = null] = stated("material");
  const listed = stated("classes")[0] ?? [];
  const classes = [...new Set(listed.filter((name) => !name.includes("(")))];
  const bySubclass = stated("classes").flatMap((names = []) =>
    names.filter((name) => name.includes("(")).map((name) => name.split("(")[0]!.trim()),
  );
  return {
    name,
    aliases,
    level: level <= 9 ? level : NaN,
    school: stated("school")[0] ?? "",
    ritual: stated("ritual")[0] ?? false,
    concentration: stated("concentration")[0] ?? false,
    material:
      material === ""
        ? (stated("material").find(Boolean) ?? "materials that its note does not name")
        : material,
    classes,
    subclassOnly: [...new Set(bySubclass)].filter((name) => !classes.includes(name)),
    castingTime: stated("castingTime")[0],
    problems,
  };
}

/** Notes made from JSON keep it as in `components: { v: true, m: wax }`. */
function nestedMaterial({ components }: Properties): unknown {
  const { m, material = m } = recordOf(components);
  return recordOf(material).text ?? material;
}

function namesOf(file: string, fields: Fields, body: StatBlock): Pick<Spell, "name" | "aliases"> {
  const aliases = [...fields.items("aliases"), ...fields.items("alias")]
    .filter((alias) => alias !== NONE)
    .map(plainText);
  const isSlug = /^[a-z\d-]+$/.test(file);
  const titles = [fields.text("name"), fields.text("title"), body.name, isSlug ? aliases[0] : ""];
  return {
    name: titles.map((title) => plainText(title ?? "")).find(Boolean) ?? file,
    aliases: [...new Set([file, ...aliases])],
  };
}

/** A note with a casting time is a whole stat block, and those mention ritual and concentration only to affirm them. */
function fallback(spell: Spell | undefined, written: readonly Facts[]): Facts {
  if (!spell) return {};
  const facts: Facts = { ...spell, classes: [...spell.classes] };
  const isWhole = written.some(({ castingTime }) => castingTime);
  return isWhole ? { ...facts, ritual: false, concentration: false } : facts;
}

function isSpell(path: string, keys: readonly string[], kinds: readonly string[], body: StatBlock): boolean {
  const has = (key: RegExp): boolean => keys.some((each) => key.test(each));
  const isDeclared = SPELL_FOLDER.test(path) || kinds.some((kind) => SPELL_TAG.test(kind));
  const hasLevel = has(/^(?:spell)?level$/);
  if (has(CASTING_KEY) && (has(SPELL_KEY) || (hasLevel && !has(OTHER_KEY)))) return true;
  if (kinds.some((kind) => /(?:^|\/)spell\/level\//.test(kind))) return true;
  if (has(OTHER_KEY) || kinds.some((kind) => OTHER_KIND.test(kind))) return false;

  const { level, school, castingTime, material } = body.facts;
  const isCast = castingTime !== undefined || material !== undefined;
  const isRanked = hasLevel || has(SPELL_KEY) || level !== undefined || school !== undefined;
  if (isDeclared) return isRanked || isCast || has(CASTING_KEY) || kinds.includes("cantrip");
  // A wizard has a level and a school too, but also a class.
  if (hasLevel && has(SPELL_KEY) && (!has(/^class$/) || has(/^(?:ritual|verbal|somatic)$/))) return true;
  return isRanked && isCast && body.opensNote && !body.hasMore;
}

function disagreements(sources: Readonly<Record<string, Facts>>): string[] {
  return (["level", "school", "ritual", "concentration", "material", "classes"] as const).flatMap((key) => {
    const [first, ...others] = Object.entries(sources).flatMap(([source, facts]) => {
      const value = wordsFor(facts[key]);
      return value ? [{ source, value }] : [];
    });
    // One description of a material may be fuller than another.
    const agree = (a: string, b: string): boolean =>
      a === b || (key === "material" && (a.includes(b) || b.includes(a)));
    const other = first && others.find(({ value }) => !agree(foldName(value), foldName(first.value)));
    if (!first || !other) return [];
    return `Its ${first.source} and ${other.source} disagree on ${key}: '${excerpt(first.value)}' against '${excerpt(other.value)}'. The ${first.source} stand.`;
  });
}

function wordsFor(value: Facts[keyof Facts]): string {
  if (Array.isArray(value))
    return [...new Set(value.filter((name) => !name.includes("(")))].sort().join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null ? "none" : String(value ?? "");
}
