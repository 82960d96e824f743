import { foldKey } from "../../core/text/names";
import { plainText } from "../plain-text";
import { fieldsOf, type Properties } from "../properties";
import type { Statement } from "./facts";
import type { Statements } from "./statements";

const SPELL_FOLDER = /(?:^|\/)(?:[^/]*[ _-])?spells\//i;
const SPELL_TAG = /(?:^#?|\/)(?:spells?(?:\/|$)|cantrips?$)/i;
const LEVEL_TAG = /(?:^#?|\/)spell\/level\//i;
const LIST_TAG = /(?:^#?|\/)spells?\/lists?(?:\/|$)/i;
const CASTING_KEY = /^(?:spell)?(?:cast(?:ing)?time|components?)$/;
const SPELL_KEY = /^(?:(?:spell|magic)?schools?|spelllevel)$/;
const KIND_KEYS = ["type", "category", "fileClass", "note type"];
/** What casters, creatures, items and sessions have, and spells do not. */
const OTHER_KEY =
  /^(?:hp|ac|cr|stats|statblock|race|player|int|wis|cha|spells|rarity|session\w*|magic(?:game|campaign))$/;
const OTHER_KIND =
  /^(?:pc|npc|character|player|monster|creature|bestiary|item|session)s?\b(?!-(?!character))/;

export function isInSpellFolder(path: string): boolean {
  return SPELL_FOLDER.test(path);
}

/** A shortlist from metadata alone, cheap enough to run on every note. */
export function looksLikeSpell(path: string, tags: readonly string[], properties: Properties): boolean {
  if (SPELL_FOLDER.test(path) || tags.some((tag) => LEVEL_TAG.test(tag))) return true;
  const keys = Object.keys(properties).map(foldKey);
  const has = (key: RegExp): boolean => keys.some((each) => key.test(each));
  // A wizard's sheet may give their school or their components, or tag their spells, beside their scores.
  if (has(SPELL_KEY) || has(CASTING_KEY) || tags.some((tag) => SPELL_TAG.test(tag)))
    return !has(OTHER_KEY) || (has(SPELL_KEY) && has(CASTING_KEY));
  return Object.values(properties).some(
    (value, index) =>
      typeof value === "string" &&
      /^spell$/i.test(value) &&
      KIND_KEYS.some((kind) => foldKey(kind) === keys[index]),
  );
}

/** Whether a note is about one spell, and not about a caster, a session or a list of them. */
export function isSpell(
  path: string,
  properties: Properties,
  { parts, tags, opensNote, isPerson, another }: Statements,
): boolean {
  const stated = parts.properties.filter(({ source }) => source.within.length === 0);
  // A property in another language has its English key only among the statements.
  const keys = [...Object.keys(properties).map(foldKey), ...stated.map(({ source }) => source.key)];
  const fields = fieldsOf(properties);
  const kinds = [...tags, ...KIND_KEYS.map((key) => plainText(fields.text(key) ?? "").toLowerCase())];
  const has = (key: RegExp): boolean => keys.some((each) => key.test(each));
  const isDeclared = SPELL_FOLDER.test(path) || kinds.some((kind) => SPELL_TAG.test(kind));
  const hasLevel = has(/^(?:spell|base)?(?:level|lvl?)$/);
  if (has(CASTING_KEY) && (has(SPELL_KEY) || (hasLevel && !has(OTHER_KEY)))) return true;
  if (kinds.some((kind) => LEVEL_TAG.test(kind))) return true;
  if (has(OTHER_KEY) || kinds.some((kind) => OTHER_KIND.test(kind))) return false;

  const isCast = parts.body.some(({ facts }) => facts.castingTime ?? facts.material !== undefined);
  const isRanked =
    hasLevel ||
    has(SPELL_KEY) ||
    [...parts.tags, ...parts.body].some(({ facts }) => facts.school ?? facts.level !== undefined);
  // A list's tables give casting times too, under a heading for each level.
  const aboveCasting = parts.body.slice(0, parts.body.findIndex(({ facts }) => facts.castingTime) + 1);
  if (!hasLevel && !has(CASTING_KEY) && levelHeadings(aboveCasting) > 2) return false;
  if (isDeclared && (isCast || has(CASTING_KEY))) return true;
  if (isDeclared) return (isRanked || kinds.includes("cantrip")) && !isSpellList(tags, parts.body);
  // A wizard has a level and a school too, but also a class.
  if (hasLevel && has(SPELL_KEY) && (!has(/^class$/) || has(/^(?:ritual|verbal|somatic)$/))) return true;
  const isLaidOut = (["castingTime", "range", "duration"] as const).every((key) =>
    parts.body.some(({ facts }) => facts[key]),
  );
  return (isRanked || isLaidOut) && isCast && opensNote && !isPerson && !another;
}

/** A class's list is filed among its spells, and has a heading for each level. */
function isSpellList(tags: readonly string[], body: readonly Statement[]): boolean {
  return tags.some((tag) => LIST_TAG.test(tag)) || levelHeadings(body) > 1;
}

function levelHeadings(body: readonly Statement[]): number {
  return new Set(body.flatMap(({ facts, source }) => (source.form === "heading" ? (facts.level ?? []) : [])))
    .size;
}
