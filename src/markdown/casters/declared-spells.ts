import type { Game } from "../../core/engine/game";
import type { Input } from "../../core/engine/inputs";
import { factFrom, keyOf, NOT_READ, type Labelled, type Reading } from "../../core/engine/reading";
import { Spellbook } from "../../core/engine/spell";
import { splitList } from "../../core/text/links";

// A caster's list of spells, in a game that has no grammar of its own.

const SPELLS = /^(?:known)?(?:spells|spellbook|spelllist)(?:known)?$/;
/** Words over some of their spells. */
const GROUP = /\d|^(?:known|prepared|memori[sz]ed|cantrips)$/i;
/** What follows a value or a spell's name: "16 (80%)", "Sleep - once a day". */
export const REMARK = / ?\([^()]*\)$|(?: [-–—]|\.) .*/;

export function isOverSpells(heading: string): boolean {
  return SPELLS.test(keyOf(heading));
}

/** A labelled list, without a remark after any spell of the game. */
export function withProperNames(
  reading: Reading | undefined,
  input: Input,
  { spells }: Game,
): Reading | undefined {
  if (!reading || input.control.kind !== "spells" || spells.length === 0) return reading;
  const book = new Spellbook(spells);
  const nameOf = (item: string): string =>
    (book.find(item) ?? book.find(item.replace(REMARK, "")))?.name ?? item;
  const facts = reading.facts.map((fact) => ({ ...fact, items: fact.items.flatMap(splitList).map(nameOf) }));
  return { ...reading, facts };
}

/** The spells under a heading such as Spells. */
export function listUnderHeading(input: Input, values: readonly Labelled[], game: Game): Reading | undefined {
  if (input.control.kind !== "spells") return undefined;
  const heading = values.find(({ form, value }) => form === "heading" && isOverSpells(value));
  if (!heading) return undefined;
  const book = game.spells.length > 0 && new Spellbook(game.spells);
  const found = values.flatMap((each) => {
    if (!each.within.includes(heading.value)) return [];
    const names = book ? listedIn(each, book) : bulletOf(each, heading.value);
    return names.map((name) => ({ ...factFrom(each, input.key, name), isGuess: true }));
  });
  const facts = found.filter((fact) => fact === found.find(({ items }) => items[0] === fact.items[0]));
  const words = `Any spells under ${heading.value}. To list them, add the property ${input.key}`;
  return { facts: facts.length > 0 ? facts : [factFrom(heading, NOT_READ, words)], problems: [] };
}

/** The game's spells that open a line or an item of it. */
function listedIn({ label, value }: Labelled, book: Spellbook): string[] {
  return [label, ...splitList(value)].flatMap((item) => openingSpell(item, book) ?? []);
}

function openingSpell(item: string, book: Spellbook): string | undefined {
  const words = item.split(/\.? /);
  return words
    .map((_, dropped) => book.find(words.slice(0, words.length - dropped).join(" "))?.name)
    .find(Boolean);
}

/** Where any name will do, only a bullet right under the heading is sure to be a spell. */
function bulletOf({ form, indent, within, label, value }: Labelled, heading: string): string[] {
  if (form !== "item" || indent || within.at(-1) !== heading) return [];
  const names = label && !GROUP.test(label) ? [label] : splitList(value.replace(REMARK, ""));
  return names.map((name) => name.replace(REMARK, "")).filter((name) => !GROUP.test(name));
}
