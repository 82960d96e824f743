import {
  factFrom,
  isProperty,
  keyOf,
  type Fact,
  type Labelled,
  type Reading,
} from "../../../core/engine/reading";
import type { Fault } from "../../../core/text/refusal";
import { twoValues } from "./doubts/score-doubts";
import { ABILITY_NAME, abilityIn } from "./scores";

export const LEVEL_KEY = /^(?:char(?:acter)?|total|curr(?:ent)?|caster|class|pc)?(?:level|lvl)$/;

/** For each property: the keys that it goes by, and the part of a value that counts. */
const SINGLE: readonly [string, RegExp, RegExp][] = [
  [
    "level",
    LEVEL_KEY,
    /^#?(?:level ?)?(\d\d?)(?:st|nd|rd|th)?(?: level)?(?: ?[(,].*| [-–—] \D.*| [-–—] .*XP| ?\/ ?20)?$/i,
  ],
  ["subclass", /^(?:subclass|(?:martial|roguish)?archetype)$/, /^([^]{3,60})$/],
  [
    "spellcasting-ability",
    /^(?:spell)?(?:casting|spell)(?:ability|stat|attribute|mod|modifier)?$|^spellcastingabilityscore$/,
    new RegExp(String.raw`^(?:[-+]\d+ \()?(${ABILITY_NAME})\b`, "i"),
  ],
  [
    "spell-dc",
    /^spell(?:casting)?(?:save)?dc(?:(?:spell)?attack\w*)?$|^spellsave$/,
    /(?:^(?:DC )?|= |\((?=\d\d\)$))(\d\d)\b(?! ?\+)/i,
  ],
  [
    "spell-attack",
    /^spell(?:casting)?(?:attack|atk)(?:bonus|mod|modifier)?$/,
    /(?:^(?!.*= ?\+?\d+$)|= ?)(?:\+ ?)?(?!0$)(\d\d?)\b(?!d| ?\+)/,
  ],
  ["proficiency-bonus", /^(?:prof(?:iciency)?(?:bonus|mod)?|pb)$/, /^\+?(\d)\b/],
];
/** Keys that only group a character's own values. Under `conditions`, a level is something else's. */
const GROUPING =
  /^(?:char(?:acter)?|pc|sheet|info|basics?|general|details|stats|dnd|5e|spellcasting|spells|magic|combat|core|identity|background|build|player|data|items)+$/;
/** Headings under which a level or a class is that of a spell or a feature. */
const ABOUT_OTHER_THINGS =
  /\b(?:spells|spellbook|slots?|cantrips?|feat\w*|exhaustion|progression|inventory)\b/i;

/** Headings under which a save DC or an ability is that of an item. */
export const BELONGINGS = /\b(?:items|inventory|equipment|gear)\b/i;

/** Headings over what has happened, what others do, or what is still to come. */
export const STORY = /\b(?:sessions?|log|notes|\w*story|tactics|wish ?list|future|plans)\b/i;

/** A denial, a plan, or the casting of somebody else. */
export const NOT_GRANTED =
  /(?:n['’]t|not|will|able to) cast|\b(?:someone|creature|target|who) (?:(?!and )\S+ ){0,6}casts\b|\b(?:when|if|until|unless) [^,]*casts\b/i;

/** As in "Proficiency Bonus (PB)". */
const ABBREVIATION = /\((?:lvl|level|PB)\)$/i;

/** How many lines may part a level from the class that it goes with. */
const BESIDE_CLASS = 6;

/** The properties that have one value. The first label that gives one stands, or the level nearest to their class. */
export function singleFacts(values: readonly Labelled[], classLine = 0): Reading {
  const facts = statedFacts(values);
  const distance = ({ line = 0 }: Fact): number =>
    values.some((each) => each.line === line && each.form === "yaml") ? 0 : Math.abs(line - classLine);
  const [level, ...others] = facts
    .filter(({ key }) => key === "level")
    .sort((a, b) => distance(a) - distance(b));
  const other =
    level && distance(level) > BESIDE_CLASS && others.find(({ items }) => items[0] !== level.items[0]);
  return {
    facts: facts.filter((fact) => !others.includes(fact)),
    problems: other
      ? [twoValues("level", level.items[0], other.items[0], other.line)]
      : outgrown(level, others, values),
  };
}

/** A player who gains a level may change it in the body, and leave the property behind. */
function outgrown(level: Fact | undefined, others: readonly Fact[], values: readonly Labelled[]): Fault[] {
  const isProperties = ({ line }: Fact): boolean =>
    values.some((each) => each.line === line && isProperty(each));
  // A level may be an item's, a story's or a plan's.
  const inBody = others.find(({ line }) =>
    values.some(
      (each) =>
        each.line === line &&
        each.form !== "yaml" &&
        ![STORY, BELONGINGS, /plan/i].some((words) => words.test(each.within.join())),
    ),
  );
  if (!level || !inBody || !isProperties(level) || !(Number(inBody.items[0]) > Number(level.items[0])))
    return [];
  const message = `This line gives level ${inBody.items[0]}, and its properties give ${level.items[0]}. The properties stand.`;
  return [{ message, line: inBody.line }];
}

function statedFacts(values: readonly Labelled[]): Fact[] {
  return SINGLE.flatMap(([key, keys, pattern]) =>
    values.flatMap((each) => {
      if (
        key.startsWith("spell") &&
        each.form !== "yaml" &&
        each.within.some((heading) => BELONGINGS.test(heading))
      )
        return [];
      const name = each.label.endsWith(")") ? keyOf(each.label.replace(ABBREVIATION, "")) : each.key;
      // Under "Spellcasting", a label need not say so again. Under "Marsh Spellcasting", a sentence is a trait's.
      const isUnder = (name ? /spell/i : /^\W*spellcasting/i).test(each.within.at(-1) ?? "");
      const full = isUnder ? [name, `spell${name}`] : [name];
      const text = full.some((one) => keys.test(one)) && isOwn(each) && pattern.exec(each.value)?.[1];
      return text ? factFrom(each, key, key === "spellcasting-ability" ? abilityIn(text)! : text) : [];
    }),
  );
}

/** Whether a value is about the character, and not about one of their spells, features or conditions. */
export function isOwn({ form, within, key, value }: Labelled): boolean {
  const isShared = /^(?:level|lvl|class(?:es)?)$/.test(key);
  if (form === "yaml")
    return within.every((step) => GROUPING.test(keyOf(step)) && !(isShared && /spells/i.test(step)));
  // The first of several headings is the note's title. So is the only one, above a class with its level.
  const isTitled = within.length > 1 || (key === "class" && /^\p{L}+ \d\d?$/u.test(value));
  return !isShared || !within.slice(Number(isTitled)).some((heading) => ABOUT_OTHER_THINGS.test(heading));
}

/** Properties that are written for Magic Cast may leave out a class on purpose. */
export function isWrittenForUs(values: readonly Labelled[]): boolean {
  return values.some((each) => isProperty(each) && /^(?:magic|spellcastingability)/.test(each.key));
}

/** Whether properties say how they cast or pay. Their class may then be a house's own, whatever its name. */
export function statesOwnCasting(values: readonly Labelled[]): boolean {
  return values.some(
    (each) => isProperty(each) && /^(?:magic(?:slots|pools|modifier)|spellcastingability)$/.test(each.key),
  );
}

/** Pathfinder and the third edition have the same classes and scores, and other slots. */
export function otherGame(values: readonly Labelled[]): Fault[] {
  const { label, line } = values.find(({ key }) => /^(?:bab|baseat(?:k|tackbonus)|cmb)$/.test(key)) ?? {};
  if (!label || statesOwnCasting(values)) return [];
  const message = `${label} is from another game or edition, and this is read as a 5e sheet. To give it its own slots, add the property magic-slots.`;
  return [{ message, line }];
}

/** Excalidraw stores its texts in the order in which they were drawn, so a figure may follow the wrong label. */
export function drawnSheet(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const { line } = values.find(({ key }) => key === "excalidrawplugin") ?? {};
  const message = `It is a drawing, so a figure may be read under the wrong label. Check them, and add properties such as class and int to be sure.`;
  return line && facts.some(({ key, isGuess }) => key === "class" && isGuess) ? [{ message, line }] : [];
}

/** A class gives no slots without one. */
export function hasLevel(facts: readonly Fact[]): boolean {
  return facts.some(({ key, items }) => key === "level" || (key === "class" && /\d/.test(items.join())));
}
