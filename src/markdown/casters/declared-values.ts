import type { Game } from "../../core/engine/game";
import type { Input } from "../../core/engine/inputs";
import { npcFact, npcFactIn, SHEET_NPC } from "../../core/engine/npc";
import {
  factFrom,
  isProperty,
  keyOf,
  type Fact,
  type Labelled,
  type Reading,
  type SheetReading,
} from "../../core/engine/reading";
import { splitList } from "../../core/text/links";
import { foldName } from "../../core/text/names";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";
import { isOverSpells, listUnderHeading, REMARK, withProperNames } from "./declared-spells";

// The sheet of a game that has no grammar of its own.

const OVER_FIGURES = /^(?:stats|abilities|abilityscores|attributes|characteristics|skills)$/;
const BARE_FIGURE = /^(\p{L}[^\d]{1,30}) (\d+%?)\.?$/u;
/** A heading that is one of these words, ends in one, or has a name after it: "Familiar: Pip". Not "Spells & Familiar". */
const ABOUT_OTHERS =
  /^(?!.* (?:and|&) ).*\b(?:hirelings?|mentors?|familiars?|companions?|mounts?|steeds?|pets?|minions?|allies|contacts|rivals?|relationships)(?:\W*$| ?[:(–—-])/i;
const RATING = /^\d\d?(?:\/\d)?(?: \(.*|$)/;

/** The values that stand under the key or the label of each of the game's properties. */
export function readDeclared(all: readonly Labelled[], names: readonly string[], game: Game): SheetReading {
  const isTitle = (heading: string): boolean =>
    names.some((name) => `${foldName(heading.replace(/[,:]/g, ""))} `.startsWith(`${foldName(name)} `));
  const isOwn = ({ form, within }: Labelled): boolean =>
    form === "yaml" || within.every((heading) => isTitle(heading) || !ABOUT_OTHERS.test(heading));
  const isOnTop = ({ form, within, indent }: Labelled): boolean =>
    form === "yaml" || (!indent && within.every(isTitle));
  const amongFigures = all.filter(
    (each) => isOnTop(each) || OVER_FIGURES.test(keyOf(each.within.at(-1) ?? "")),
  );
  const values = [...all, ...amongFigures.flatMap(bareFigures)].filter(isAboutCaster);
  const own = readValues(values.filter(isOwn), game);
  // With no other figures, such a heading is their own title.
  const { facts, problems } = own.facts.length > 0 ? own : readValues(values, game);
  const npc =
    valueOf(SHEET_NPC, values.filter(isOwn))?.facts ??
    npcIn(facts.length > 0 ? values.filter(isOnTop) : values, game);
  const isStated = ({ line }: Fact): boolean =>
    all.some((each) => each.line === line && each.label && isOnTop(each));
  return {
    // A player's name alone makes nobody a caster.
    facts: [...facts, ...(facts.length > 0 || npcFactIn(npc) ? npc : [])],
    problems,
    isTheirNote: () => problems.length === 0 && facts.filter(isStated).length > 1,
  };
}

/** The values in a line such as "INT 16, POW 17" or "Skills: Evade 40%, High Magic 73%". */
function bareFigures(each: Labelled): Labelled[] {
  const isListed = each.form !== "heading" && (!each.label || OVER_FIGURES.test(each.key));
  const pairs = isListed ? splitList(each.value).map((item) => BARE_FIGURE.exec(item)) : [];
  if (!pairs.every((pair) => pair !== null)) return [];
  return pairs.map(([, label = "", value = ""]) => ({
    ...each,
    label,
    key: keyOf(label),
    value,
    isGuess: true,
  }));
}

function readValues(values: readonly Labelled[], game: Game): Reading {
  const readings = game.sheet.flatMap(
    (input) =>
      withProperNames(valueOf(input, values), input, game) ?? listUnderHeading(input, values, game) ?? [],
  );
  return {
    facts: readings.flatMap(({ facts }) => facts),
    problems: readings.flatMap(({ problems }) => problems),
  };
}

/** Not a spell's level, or a value in some other map of the properties. */
function isAboutCaster({ form, within, value, key }: Labelled): boolean {
  if (!value) return false;
  if (form === "yaml") return within.every((step) => OVER_FIGURES.test(keyOf(step)));
  return !(key === "level" && within.slice(0, -1).some(isOverSpells));
}

function npcIn(values: readonly Labelled[], { sheet }: Game): readonly Fact[] {
  // In the body, a challenge may be a goal of theirs, unless it is printed as a stat block's is.
  const challenge = values.find(
    ({ key, value, form }) =>
      /^(?:cr|challenge(?:rating)?)$/.test(key) &&
      RATING.test(value) &&
      (form === "yaml" || value.includes("XP")) &&
      !sheet.some((input) => keyOf(input.key) === key),
  );
  const tags = values.filter(({ form, key }) => form === "yaml" || key !== "role");
  return npcFact(tags, () => true, { isCreature: !!challenge, challenge });
}

function valueOf(input: Input, values: readonly Labelled[]): Reading | undefined {
  const under = (...labels: string[]): Labelled[] =>
    values.filter(({ key }) => labels.map(keyOf).includes(key));
  const usual = under(input.key, input.label);
  // With a sign, "High Magic: +3" is a gain.
  const labelled =
    usual.length > 0 || !input.alias
      ? usual
      : under(input.alias).filter(({ value }) => !value.startsWith("+"));
  const stated = under(input.key).find(isProperty);
  // A mistake in the property itself stops a cast, and is reported there.
  if (stated) return { facts: [factFrom(stated, input.key, ...stated.value.split("\n"))], problems: [] };
  const read = labelled.flatMap((source) => {
    const text = [source.value, source.value.replace(REMARK, "")].find((each) => parsed(input, each));
    return text ? { source, text } : [];
  });
  const [first] = read;
  const remedy = `Add the property ${input.key} to be sure.`;
  if (!first) {
    const { value, line } = labelled[0] ?? {};
    const message = `${input.label} is '${excerpt(value ?? "")}' here, which cannot be read. ${remedy}`;
    return value ? { facts: [], problems: [{ message, line }] } : undefined;
  }
  const { source, text } = first;
  const other = read.find((each) => parsed(input, each.text) !== parsed(input, text));
  const message = `${input.label} is also given here, and line ${source.line} stands. ${remedy}`;
  const isGuess = source.isGuess || text !== source.value;
  return {
    facts: [{ ...factFrom(source, input.key, ...text.split("\n")), isGuess }],
    problems: other ? [{ message, line: other.source.line }] : [],
  };
}

/** In a form that can be compared, or nothing if the input refuses it. */
function parsed(input: Input, text: string): string | undefined {
  const value = orRefusal(() => input.parse(text, text.split("\n")));
  return value instanceof Refusal ? undefined : JSON.stringify(value);
}
