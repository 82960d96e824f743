import {
  factFrom,
  isProperty,
  keyOf,
  textOf,
  withLoneLabels,
  type Fact,
  type Labelled,
  type SheetReading,
} from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { proficiencyAt } from "../caster/classes";
import { CLASS_KEY, classFact } from "./classes";
import { creaturesIn, isSameName, type Creature } from "./creatures";
import {
  ABILITY_NAME,
  abilityIn,
  modifierOf,
  opensScores,
  scoreFacts,
  statedConSave,
  withSign,
} from "./scores";
import { listFacts } from "./spell-lists";
import { traitFacts } from "./trait-facts";

/** For each property: the keys that it goes by, and the part of a value that counts. */
const SINGLE: readonly [string, RegExp, RegExp][] = [
  [
    "level",
    /^(?:char(?:acter)?|total|current|caster|pc)?(?:level|lvl)$/,
    /^(?:level )?(\d\d?)(?:st|nd|rd|th)?(?: level)?(?: ?[(,].*)?$/i,
  ],
  ["subclass", /^(?:subclass|archetype)$/, /^([^]{3,60})$/],
  [
    "spellcasting-ability",
    /^(?:spell)?(?:casting|spell)(?:ability|stat|attribute|mod|modifier)?$|^spellcastingabilityscore$/,
    new RegExp(String.raw`^(?:[-+]\d+ \()?(${ABILITY_NAME})\b`, "i"),
  ],
  ["spell-dc", /^spell(?:casting)?(?:save)?dc$|^spellsave$/, /(?:^(?:DC )?|= )(\d\d)\b(?! ?\+)/i],
  ["proficiency-bonus", /^(?:prof(?:iciency)?(?:bonus|mod)?|pb)$/, /^\+?(\d)\b/],
];
const LONE_LABEL = new RegExp(
  `^(?:${ABILITY_NAME}|level|proficiencybonus|spellsavedc|spellcastingability)$|${CLASS_KEY.source}`,
);
/** Keys that only group a character's own values. Under `conditions`, a level is something else's. */
const GROUPING =
  /^(?:char(?:acter)?|pc|sheet|info|basics?|general|details|stats|dnd|5e|spellcasting|spells|magic|combat|core|identity|build|player|data)+$/;
/** Any other property has one value, and the first that is found stands. */
const LISTS = ["spells", "cantrips", "prepared", "always-prepared", "magic-pools", "magic-casts"];
const CHALLENGE = /^(?:cr|challenge(?: rating)?)\b:? ?(\d+)(\/)?/i;

/** What a character's note or a stat block says, under the keys of a sheet. `names` are those of the note. */
export function readSheet(all: readonly Labelled[], names: readonly string[]): SheetReading {
  const isNamed = (text = ""): boolean => names.some((name) => isSameName(name, text));
  const properties = all.filter(isProperty);
  const [opening, ...others] = creaturesIn(withLoneLabels(all, LONE_LABEL), isNamed);
  const own = [...properties, ...opening!.values];
  const { creature, problems } = whichIsTheirs(own, opening!, others, isNamed);
  // Where another block is theirs, the figures that open the note are someone else's.
  const values = creature
    ? [...properties, ...creature.values, ...(opening!.name ? [] : opening!.values)]
    : own;

  const stated = classFact(values, isOwn);
  const traits = traitFacts(values);
  const challenge = values.find((each) => each.within.length < 4 && CHALLENGE.test(textOf(each)));
  const isCreature =
    !!challenge ||
    (!stated && (traits.length > 0 || values.some(({ key, block }) => block && key === "stats")));
  // A character has the slots of their class, whatever number a sheet shows as left.
  const fromTraits = traits.filter(
    ({ key }) => isCreature || !["class", "level", "magic-slots"].includes(key),
  );
  const hasOwnList = !isCreature && properties.some(({ key }) => key === "spells");
  const facts = [
    ...(stated && !(isCreature && traits.some(({ key }) => key === "class")) ? [stated] : []),
    ...(hasOwnList ? [] : fromTraits),
    ...singleFacts(values),
    ...scoreFacts(values),
    ...(isCreature && traits.length > 0 ? [] : spellLists(values)),
  ];
  const unread =
    isCreature &&
    traits.length === 0 &&
    values.find(
      ({ key }) =>
        /^(?:innate)?spellcasting/.test(key) &&
        !SINGLE.some(
          ([, keys]) => keys.test(key) && facts.some((fact) => fact.key === "spellcasting-ability"),
        ),
    );
  if (unread)
    problems.push({
      message: `Its ${unread.label} is not in a wording that can be read, so its spells are not listed.`,
      line: unread.line,
    });
  if (isCreature) facts.push(...creatureFacts(values, facts, challenge));
  const npc = values.find(
    ({ key, value }) => /^(?:tags?|type|role|noteicon)$/.test(key) && /(?:^|[\s#/])npcs?\b/i.test(value),
  );
  const isPlayed = values.some((each) => each.key === "player" && isOwn(each));
  if ((isCreature || npc) && !isPlayed)
    facts.push({
      key: "magic-npc",
      items: ["true"],
      line: (challenge ?? npc ?? traits[0])?.line,
      isGuess: !challenge,
    });

  const base = values.find(
    ({ key, block, within }) => block && within.length === 0 && /^(?:monster|creature|extends)$/.test(key),
  );
  const isBased = base && traits.length === 0 && !isNamed(base.value) && !stated;
  return {
    facts: facts.filter(
      (fact) => LISTS.includes(fact.key) || fact === facts.find(({ key }) => key === fact.key),
    ),
    problems,
    // Fantasy Statblocks keeps the whole trait under `spells`, which is then no list of names.
    replaces: isCreature && traits.length > 0 ? ["spells"] : [],
    basedOn: isBased ? { name: base.value, line: base.line } : undefined,
  };
}

/** A block under another name, in a character's note, is their familiar's. In any other note it is the one that casts. */
function whichIsTheirs(
  own: readonly Labelled[],
  opening: Creature,
  others: readonly Creature[],
  isNamed: (text?: string) => boolean,
): { creature?: Creature; problems: Fault[] } {
  const named = others.find(({ name }) => isNamed(name));
  if (others.length === 0 || (named && !isNamed(opening.name))) return { creature: named, problems: [] };
  const hasScores = own.some(opensScores);
  const hasClass = !!classFact(own, isOwn);
  if (hasScores && (hasClass || isNamed(opening.name))) return { creature: named, problems: [] };

  const casting = [opening, ...others].filter(({ values }) =>
    traitFacts(values).some(({ key }) => !hasClass || key === "level"),
  );
  const creature = casting[0] ?? (hasClass || hasScores ? opening : others[0]!);
  const isSure = casting.length < 2 && ((others.length === 1 && !hasScores) || creature === opening);
  const message = `It holds several stat blocks, and ${creature.name ?? "the first"} is the one read. Give each a note of its own.`;
  return {
    creature: creature === opening ? undefined : creature,
    problems: isSure ? [] : [{ message, line: creature.values[0]?.line }],
  };
}

/** Whether a value is about the character, and not about one of their spells, features or conditions. */
function isOwn({ form, within, key }: Labelled): boolean {
  if (form === "yaml")
    return (
      within.every((step) => GROUPING.test(keyOf(step)) || step === "items") &&
      !(within.length > 0 && /^l|^class/.test(key) && /spells/i.test(within.join()))
    );
  return (
    !/^(?:level|lvl|class(?:es)?)$/.test(key) ||
    !within
      .slice(within.length > 1 ? 1 : 0)
      .some((heading) =>
        /\b(?:spells|spellbook|slots?|cantrips?|feat\w*|exhaustion|progression|inventory)\b/i.test(heading),
      )
  );
}

function singleFacts(values: readonly Labelled[]): Fact[] {
  return SINGLE.flatMap(([key, keys, pattern]) => {
    for (const each of values) {
      // Under "Spellcasting", a label need not say so again.
      const full = /spell/i.test(each.within.at(-1) ?? "") ? [each.key, `spell${each.key}`] : [each.key];
      const text = full.some((name) => keys.test(name)) && isOwn(each) && pattern.exec(each.value)?.[1];
      if (text) return factFrom(each, key, key === "spellcasting-ability" ? abilityIn(text)! : text);
    }
    return [];
  });
}

/** Lists in the properties stand alone, since the body often shows the same again. */
function spellLists(values: readonly Labelled[]): Fact[] {
  const inProperties = listFacts(values.filter(isProperty));
  return inProperties.length > 0 ? inProperties : listFacts(values);
}

/** A creature's proficiency follows its challenge, and not its level as a caster. Its saves are those that it lists. */
function creatureFacts(values: readonly Labelled[], facts: readonly Fact[], challenge?: Labelled): Fact[] {
  const factFor = (key = ""): Fact | undefined => facts.find((each) => each.key === key);
  const modifier = (key?: string): number => {
    const text = factFor(key)?.items[0] ?? "";
    return /^\d/.test(text) ? modifierOf(Number(text)) : parseInt(text);
  };
  const [, rating, isFraction] = CHALLENGE.exec(challenge ? textOf(challenge) : "") ?? [];
  const fromDc =
    Number(factFor("spell-dc")?.items[0]) - 8 - modifier(factFor("spellcasting-ability")?.items[0]);
  const proficiency = challenge ? proficiencyAt(isFraction ? 1 : Math.max(1, Number(rating))) : fromDc;
  const con = factFor("con");
  return [
    ...(proficiency > 0
      ? [
          {
            key: "proficiency-bonus",
            items: [String(proficiency)],
            line: (challenge ?? factFor("spell-dc"))?.line,
            isGuess: !challenge,
          },
        ]
      : []),
    ...[
      statedConSave(values) ??
        (con ? { ...con, key: "magic-con-save", items: [withSign(modifier("con"))] } : []),
    ].flat(),
  ];
}
