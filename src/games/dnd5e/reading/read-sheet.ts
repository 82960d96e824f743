import { npcFact, npcFactIn } from "../../../core/engine/npc";
import {
  factFor,
  isProperty,
  keyOf,
  withBareLabels,
  NOT_READ,
  type Labelled,
  type SheetReading,
} from "../../../core/engine/reading";
import { once } from "../../../core/text/memoized";
import { castingOf, totalLevel } from "../caster/classes";
import { warCasterFacts } from "./con-save";
import { featOver } from "./characters/own-numbers";
import { basesOf } from "./creatures/bases";
import { castingAbility, classesOf, readCharacter } from "./characters/character-facts";
import { withoutClassList } from "./characters/class-lists";
import {
  CLASS_KEY,
  classFact,
  withClassApart,
  withClassesInEnglish,
  withClassLevels,
} from "./characters/classes";
import { challengeIn, isInBrackets, readCreature } from "./creatures/creature-facts";
import { isSameName, ownValues } from "./creatures/creatures";
import { withForeignLists } from "./languages/foreign-lists";
import { traitsInEnglish } from "./languages/foreign-traits";
import { drawnSheet, isOwn, isWrittenForUs, otherGame, singleFacts, statesOwnCasting } from "./labels";
import { inEnglish } from "./languages/languages";
import { hasOwnStatBlock, isAbout, isOwnSheet } from "./creatures/own-note";
import { quotedCreatures, withLabelLines } from "./creatures/quoted";
import { dcDoubts } from "./doubts/dc-doubts";
import {
  bonusDoubts,
  laterLevelDoubts,
  proficiencyDoubts,
  scoreDoubts,
  wizardDoubts,
} from "./doubts/score-doubts";
import { ABILITY_NAME, scoreFacts, withFiguresAfter } from "./scores";
import { withSlipsMended } from "./slips";
import { fitDoubts, hasSlots, overruledSlots, slotDoubts, statedSlots } from "./characters/slots";
import { isList, spellingDoubts } from "./lists/spell-lists";
import { areSpells, namesSpell } from "./lists/spell-names";
import { classBySubclass } from "./characters/subclasses";
import { bylineIn, classOverCasting } from "./characters/titles";
import { traitFacts } from "./creatures/trait-facts";
import { traitsIn } from "./creatures/traits";
import { alsoNamed } from "./doubts/also-named";
import { twiceListed } from "./doubts/twice-listed";
import { unreadSpells } from "./doubts/unread-spells";
import { inBookWording } from "./lists/uses";

const BARE_LABEL = new RegExp(
  `^(?:${ABILITY_NAME}|level|proficiencybonus|spell(?:save)?dc|spellcastingability)$|${CLASS_KEY.source}`,
);

const BARE_SAVE_DC = /^spell save DC (\d.*)|^(\d\d) spell save DC$/i;
const LEVEL = String.raw`(cantrips?|level \d|\d\w\w[- ]level)`;
const LEVEL_LABEL = new RegExp(`^${LEVEL}$`, "i");
const UNMARKED_LEVEL = new RegExp(`^${LEVEL}(?:[";=]| [-–—]) (.+)`, "i");
const TERMS = /^(at will|\d[^:,]{1,15}): (.+)/i;

/** What a character's note or a stat block says, under the keys of a sheet. `names` are those of the note. */
export function readSheet(
  all: readonly Labelled[],
  names: readonly string[],
  heading?: string,
): SheetReading {
  const isNamed = (text = ""): boolean => names.some((name) => isSameName(name, text));
  const english = inEnglish(all);
  const restated = traitsInEnglish(all, english.values);
  const foreign = [...english.listed, ...restated.listed];
  const usual = withBareLabels(
    withClassApart(restated.values).map(withSlipsMended).map(withFiguresAfter).map(inUsualWords),
    BARE_LABEL,
  );
  const worded = statesOwnCasting(all) ? usual : withClassesInEnglish(usual);
  const { values: theirs, variants, problems: ownProblems } = ownValues(worded, isNamed, names, heading);
  const { values, facts: classList } = withoutClassList(withClassLevels(theirs));
  const casting = traitsIn(values);
  const [written, traits] = [classFact(values), traitFacts(values, casting)];
  // Whoever has stated their slots for a class of that name keeps them, and gains no others.
  const bySubclass = written && !isWrittenForUs(values) ? classBySubclass(written) : undefined;
  const stated = bySubclass ?? written;
  // Only a translation, or levels from another label, make a guess of a class in the properties.
  const isRestated = values.some((each) => each.line === stated?.line && isProperty(each) && each.isGuess);
  const inTraits = (key: string): boolean => !!factFor(traits, key);
  const hasStatBlock = inTraits("spell-dc") || values.some(({ key, block }) => block && key === "stats");
  const challenge = challengeIn(values);
  const isCreature =
    (!!challenge && !(stated && isInBrackets(challenge))) ||
    (!stated && (inTraits("level") || (hasStatBlock && !bylineIn(values) && !classOverCasting(values))));

  // A feat's ability and DC are not those of a class that casts.
  const hasOwnCasting = !isCreature && !!stated && classesOf([stated]).some(castingOf);
  const isFeats = (each: Labelled): boolean =>
    hasOwnCasting && !!featOver(each) && /spell|^dc|save|abil/.test(each.key);
  const single = singleFacts(
    values.filter((each) => !isFeats(each)),
    stated?.line,
  );
  const labelled = [...(stated ? [stated] : []), ...single.facts, ...scoreFacts(values)];
  const own = (isCreature ? readCreature : readCharacter)(values, labelled, traits);
  const {
    bases,
    isOwn: isOwnBase,
    ...based
  } = basesOf(values, [...(stated ? [stated] : []), ...traits], isNamed, heading);
  const npc = npcFact(values, isOwn, { isCreature: isCreature || !!bases[0]?.isCreature, challenge });
  // A player's name alone makes nobody a caster.
  const facts = [
    ...withForeignLists(own.facts, foreign),
    ...(own.facts.length > 0 || npcFactIn(npc) ? npc : []),
  ];
  const slots = hasSlots(facts)
    ? overruledSlots(values, facts)
    : { facts: statedSlots(values), problems: [] };
  facts.push(...slots.facts);
  const unread = unreadSpells(values, casting, variants, facts, isCreature);
  facts.push(...unread.facts, ...classList, ...based.facts, ...restated.facts);
  const classes = classesOf(facts);
  // A note on the feat itself is nobody's sheet.
  if (factFor(facts, "con", "magic-con-save"))
    facts.push(...warCasterFacts(values, totalLevel(classes) || Infinity));
  const problems = [
    ...otherGame(values),
    ...drawnSheet(values, facts),
    ...ownProblems,
    ...single.problems,
    ...scoreDoubts(values, facts, castingAbility(facts)),
    ...(isCreature || isWrittenForUs(values)
      ? []
      : [
          ...dcDoubts(values, facts, classes, castingAbility(facts)),
          ...proficiencyDoubts(facts, classes),
          ...laterLevelDoubts(values, facts, totalLevel(classes), castingAbility(facts)),
        ]),
    ...bonusDoubts(values, facts),
    ...wizardDoubts(all, facts),
    ...own.problems,
    ...unread.problems,
    ...twiceListed(values, casting, facts),
    ...restated.problems,
    ...spellingDoubts(facts).filter(({ line }) => !foreign.some((each) => each.line === line)),
    ...slots.problems,
    ...slotDoubts(values, facts),
    ...fitDoubts(values, facts),
  ];
  return {
    // Any property but a list has one value, and the first that is found stands.
    facts: facts.filter((fact) => isList(fact) || fact.key === NOT_READ || fact === factFor(facts, fact.key)),
    problems,
    alsoNamed: once(() => alsoNamed(values, facts)),
    isTheirNote: () =>
      isOwnBase || (isCreature ? hasOwnStatBlock(worded, names) : isOwnSheet(worded, facts, isNamed)),
    replaces: [
      // Fantasy Statblocks keeps the whole trait under `spells`, which is then no list of names.
      ...(isCreature && traits.length > 0 ? ["spells"] : []),
      ...(!isCreature && (bySubclass || isRestated) ? ["class"] : []),
    ],
    basedOn: bases,
    quoted: () =>
      quotedCreatures(
        worded,
        (each) => isNamed(each.name) || (ownProblems.length === 0 && isAbout(each, values, names)),
      ).map((each) => withLabelLines(each, all, worded)),
  };
}

/** A value in the words that the grammar expects. */
function inUsualWords(each: Labelled): Labelled {
  // These words are a label even with no mark after them.
  const [, after, saveDc = after] = (!each.label && BARE_SAVE_DC.exec(each.value)) || [];
  if (saveDc) return { ...each, label: "Spell save DC", key: "spellsavedc", value: saveDc, isGuess: true };
  // So is a level that has spells after it, whatever was typed for its colon.
  const [, level, list = ""] = (!each.label && UNMARKED_LEVEL.exec(each.value)) || [];
  if (level && areSpells(list)) return inUsualWords({ ...each, label: level, value: list, isGuess: true });
  // In "**(R)** Identify", the letter only marks a ritual.
  if (/^\W*[RC]\W*$/.test(each.label) && namesSpell(each.value)) return inUsualWords({ ...each, label: "" });
  // In "Level 1. 4 per LR: Sleep", the second label belongs to the first.
  const [, terms, rest = each.value] = (LEVEL_LABEL.test(each.label) && TERMS.exec(each.value)) || [];
  const label = inBookWording(terms ? `${each.label} (${terms})` : each.label);
  const within = each.form === "yaml" ? each.within : each.within.map(inBookWording);
  return { ...each, label, key: keyOf(label), value: inBookWording(rest), within };
}
