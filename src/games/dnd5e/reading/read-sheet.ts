import {
  isProperty,
  withLoneLabels,
  type Fact,
  type Labelled,
  type SheetReading,
} from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { CLASS_KEY, classFact } from "./classes";
import { challengeIn, creatureFacts, npcFact } from "./creature-facts";
import { isSameName, ownValues } from "./creatures";
import { singleFacts } from "./labels";
import { ABILITY_NAME, scoreDoubts, scoreFacts } from "./scores";
import { listFacts } from "./spell-lists";
import { traitFacts } from "./trait-facts";

const LONE_LABEL = new RegExp(
  `^(?:${ABILITY_NAME}|level|proficiencybonus|spellsavedc|spellcastingability)$|${CLASS_KEY.source}`,
);
/** Any other property has one value, and the first that is found stands. */
const LISTS = ["spells", "cantrips", "prepared", "always-prepared", "magic-pools", "magic-casts"];

/** What a character's note or a stat block says, under the keys of a sheet. `names` are those of the note. */
export function readSheet(all: readonly Labelled[], names: readonly string[]): SheetReading {
  const isNamed = (text = ""): boolean => names.some((name) => isSameName(name, text));
  const { values, problems } = ownValues(withLoneLabels(all, LONE_LABEL), isNamed);
  const [stated, traits] = [classFact(values), traitFacts(values)];
  const hasStatBlock =
    traits.some(({ key }) => key === "spell-dc" || key === "level") ||
    values.some(({ key, block }) => block && key === "stats");
  const isCreature = !!challengeIn(values) || (hasStatBlock && !stated);
  const isFromTraits = isCreature && traits.length > 0;

  const labelled = [...(stated ? [stated] : []), ...singleFacts(values), ...scoreFacts(values)];
  const facts = isFromTraits ? [...traits, ...labelled] : [...labelled, ...characterSpells(values, traits)];
  if (isCreature) facts.push(...creatureFacts(values, facts));
  facts.push(...npcFact(values, isCreature));
  return {
    facts: facts.filter(
      (fact) => LISTS.includes(fact.key) || fact === facts.find(({ key }) => key === fact.key),
    ),
    problems: [...problems, ...scoreDoubts(values), ...(isCreature ? unreadTrait(values, facts) : [])],
    // Fantasy Statblocks keeps the whole trait under `spells`, which is then no list of names.
    replaces: isFromTraits ? ["spells"] : [],
    basedOn: traits.length === 0 ? baseOf(values, !!stated, isNamed) : undefined,
  };
}

/** Lists in the properties stand alone, since the body often shows the same again. */
function characterSpells(values: readonly Labelled[], traits: readonly Fact[]): Fact[] {
  const inProperties = listFacts(values.filter(isProperty));
  if (inProperties.length > 0 || values.some((each) => isProperty(each) && each.key === "spells"))
    return inProperties;
  // A character has the slots of their class, whatever number a sheet shows as left.
  const listed = listFacts(values);
  return [
    ...listed,
    ...traits.filter(
      ({ key }) => key !== "magic-slots" && !listed.some((fact) => fact.key === key || key === "spells"),
    ),
  ];
}

function unreadTrait(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const { label, line } = values.find(({ key }) => /^(?:innate)?spellcasting(?!abil)/.test(key)) ?? {};
  if (!label || facts.some(({ key }) => LISTS.includes(key))) return [];
  return [
    { message: `Its ${label} is not in a wording that can be read, so its spells are not listed.`, line },
  ];
}

/** Fantasy Statblocks names another creature to build on. A note may also embed another's stat block. */
function baseOf(
  values: readonly Labelled[],
  hasClass: boolean,
  isNamed: (text: string) => boolean,
): SheetReading["basedOn"] {
  for (const { key, value, block, within, embeds, line } of hasClass ? [] : values) {
    const isBase = block && within.length === 0 && /^(?:monster|creature|extends)$/.test(key);
    const isEmbedded =
      embeds &&
      /stat ?block|bestiary/i.test(`${embeds} ${within.at(-1)}`) &&
      !/\.\w{3,4}#/.test(embeds.replace(".md#", "#"));
    const name = isBase ? value : isEmbedded ? embeds.split("#")[0] : undefined;
    if (name && !isNamed(name)) return { name, line };
  }
  return undefined;
}
