import type { Game } from "../../core/engine/game";
import type { Input } from "../../core/engine/inputs";
import { npcFact, npcFactIn, SHEET_NPC } from "../../core/engine/npc";
import {
  factFrom,
  FOLLOWER,
  isProperty,
  keyOf,
  NOT_READ,
  type Labelled,
  type Reading,
  type SheetReading,
} from "../../core/engine/reading";
import { Spellbook } from "../../core/engine/spell";
import { orRefusal, Refusal } from "../../core/text/refusal";
import { excerpt } from "../../core/text/words";

// The sheet of a game that has no grammar of its own.

const SCORE_MAP = /^(?:stats|abilities|abilityscores|attributes|characteristics)$/;
const SPELLS = /^(?:known)?(?:spells|spellbook|spelllist)(?:known)?$/;
/** What follows a value or a spell's name: "16 (80%)", "Sleep - once a day". */
const REMARK = / ?\([^()]*\)$| [-–—] .*/;

/** The values that stand under the key or the label of each of the game's properties. */
export function readDeclared(values: readonly Labelled[], game: Game): SheetReading {
  const own = values.filter(isOwn);
  const readings = game.sheet.map((input) => valueOf(input, own) ?? bulletsFor(input, own, game));
  const facts = readings.flatMap((each) => each?.facts ?? []);
  const isDeclared = (key: string): boolean => game.sheet.some((input) => keyOf(input.key) === key);
  const challenge = own.find(({ key }) => /^(?:cr|challenge(?:rating)?)$/.test(key) && !isDeclared(key));
  const npc =
    valueOf(SHEET_NPC, own)?.facts ?? npcFact(values, isOwn, { isCreature: !!challenge, challenge });
  return {
    // A player's name alone makes nobody a caster.
    facts: [...facts, ...(facts.length > 0 || npcFactIn(npc) ? npc : [])],
    problems: readings.flatMap((each) => each?.problems ?? []),
  };
}

/** Not a familiar's, a spell's level, or a value in some other map of the properties. */
function isOwn({ form, within, value, key }: Labelled): boolean {
  if (!value) return false;
  if (form === "yaml") return within.every((step) => SCORE_MAP.test(keyOf(step)));
  // The note's title may be "Pet, the hedge witch".
  const isFollowers = within.some((heading) => FOLLOWER.exec(heading) && !heading.includes(","));
  return !isFollowers && !(key === "level" && within.some((heading) => SPELLS.test(keyOf(heading))));
}

function valueOf(input: Input, values: readonly Labelled[]): Reading | undefined {
  const keys = [input.key, input.label, input.alias ?? input.key].map(keyOf);
  const labelled = values.filter(({ key }) => keys.includes(key));
  const stated = labelled.find((each) => isProperty(each) && each.key === keys[0]);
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

/** The bullets right under a heading such as Spells. In a game that lists its spells, one must be among them. */
function bulletsFor(input: Input, values: readonly Labelled[], game: Game): Reading | undefined {
  const heading = values.find(({ form, value }) => form === "heading" && SPELLS.test(keyOf(value)));
  if (input.control.kind !== "spells" || !heading) return undefined;
  const book = new Spellbook(game.spells);
  const facts = values.flatMap((each) => {
    if (each.form !== "item" || each.indent || each.within.at(-1) !== heading.value) return [];
    const words = each.label || each.value;
    const name = book.find(words) ? words : words.replace(REMARK, "");
    return { ...factFrom(each, input.key, name), isGuess: true };
  });
  const isList = facts.some(({ items: [name = ""] }) => game.spells.length === 0 || book.find(name));
  const words = `Any spells under ${heading.value}. To list them, add the property ${input.key}`;
  return { facts: isList ? facts : [factFrom(heading, NOT_READ, words)], problems: [] };
}
