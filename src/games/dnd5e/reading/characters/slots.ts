import { npcFactIn } from "../../../../core/engine/npc";
import {
  factFor,
  factFrom,
  isProperty,
  textOf,
  NOT_READ,
  type Fact,
  type Labelled,
  type Reading,
} from "../../../../core/engine/reading";
import type { Fault } from "../../../../core/text/refusal";
import { castingOf, levelIn } from "../../caster/classes";
import { highestSpellLevel, slotsFor } from "../../caster/slot-tables";
import { ARCANUM_LEVELS } from "../../pay/pools";
import { classesOf } from "./character-facts";
import { isWrittenForUs } from "../labels";
import { twoValues } from "../doubts/score-doubts";
import { levelOfSpell } from "../lists/spell-names";
import { bylineIn } from "./titles";

/** "1st level: 4", "Level 2 - 1/3", "3rd (2)". After a stroke stands the number that they have when rested. */
const COUNT =
  /(?:\b(?:level|lvl?) ?([1-9])|\b([1-9])(?:st|nd|rd|th|(?=:)))(?:[- ]level)?(?: spells?)?(?: slots?)?[-–—:=( ]+(?:\d ?\/ ?)?(\d\d?)\b/gi;

/** "4 1st-level, 2x level 2". */
const COUNT_FIRST = /(^|[,:.] )(\d) ?[x×]? (level \d|\d(?:st|nd|rd|th))/gi;

/** "Spell slots: 4 (1st level), 2 (2nd)". Among other words, the figure may be a level or what is used. */
const LEVEL_AFTER = /(\d) \((\d)\w\w(?:[- ]level)?\)/gi;
const ALL_AFTER = new RegExp(`^(?:spell )?slots: (?:${LEVEL_AFTER.source}[,/ ]*)+$`, "i");

/** "Spell slots: 4-3-2". Two figures with a stroke between them are what is left of one level. */
const IN_A_ROW = /^spell slots: \d(?:(?:-|, ?)\d|(?:\/\d){2,8})+$/i;

/** A species or a feat may give so many spells above a character's level. */
const MOST_FROM_FEATS = 2;

/** Whether their slots are stated, or follow from a class. */
export function hasSlots(facts: readonly Fact[]): boolean {
  return !!factFor(facts, "magic-slots") || classesOf(facts).some((each) => castingOf(each) && each.level);
}

/** Somebody who casts, with neither a class nor slots. */
export function slotDoubts(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  const casting = factFor(facts, "spellcasting-ability", "spell-dc");
  const mayCast = factFor(facts, "always-prepared") ?? !npcFactIn(facts);
  const needsSlots = factFor(facts, "spells", "prepared") ?? (mayCast && !factFor(facts, "magic-pools"));
  if (
    !casting ||
    !needsSlots ||
    isWrittenForUs(values) ||
    factFor(facts, "class", "magic-slots") ||
    bylineIn(values)
  )
    return [];
  const message = `It gives no class and no slots, so slots are not tracked. Add the property class, or magic-slots, as in '4, 2'.`;
  return [{ message, line: casting.line }];
}

/** Where the slots that were read do not fit the note's spells, or each other. The property settles it. */
export function fitDoubts(values: readonly Labelled[], facts: readonly Fact[]): Fault[] {
  if (hasSlotsProperty(values)) return levelIn(classesOf(facts), "warlock") ? [] : beyondTheProperty(values);
  const [slots, other] = facts.filter(({ key }) => key === "magic-slots");
  if (!slots) return beyondTheirLevel(facts);
  // A stat block may count one level's slots twice, and differently.
  if (other) return [twoValues("magic-slots", `'${slots.items[0]}'`, `'${other.items[0]}'`, other.line)];
  return withoutSlots(facts, slots);
}

function hasSlotsProperty(values: readonly Labelled[]): boolean {
  return values.some(({ key }) => key === "magicslots");
}

/** A sheet may gain slots with a level, while its property stays as it was. */
function beyondTheProperty(values: readonly Labelled[]): Fault[] {
  const written = values.find(({ key }) => key === "magicslots")?.value ?? "";
  const [stated] = statedSlots(values.filter((each) => !isProperty(each)));
  if (!stated || !/^[1-9][\d,\s]*$/.test(written) || !areMore(stated, written.split(/[,\s]+/).map(Number)))
    return [];
  const message = `It counts more slots than its property magic-slots, which stands. To use them, change that to '${stated.items[0]}'.`;
  return [{ message, line: stated.line }];
}

function areMore({ items: [counts = ""] }: Fact, others: readonly number[]): boolean {
  return counts.split(", ").some((count, at) => Number(count) > (others[at] ?? 0));
}

/** A spell of a level with no slots: a line went unread, unless a pool or a warlock's higher slot pays for it. */
function withoutSlots(facts: readonly Fact[], slots: Fact): Fault[] {
  const stated = factFor(facts, "class");
  const counts = slots.items[0]!.split(", ").map(Number);
  const isPact = stated ? /warlock/i.test(stated.items.join()) : counts.filter(Boolean).length === 1;
  const isPaid = (name: string): boolean =>
    facts.some(
      ({ key, items: [text = ""] }) =>
        key === "magic-casts" && text.startsWith(`${name}: `) && /\bpay /.test(text),
    );
  const spell = spellsIn(facts, "spells").find(
    ({ name, level }) => !counts[level - 1] && (!isPact || level > counts.length) && !isPaid(name),
  );
  if (!spell) return [];
  const message = `No slots of level ${spell.level} can be read, though it lists ${spell.name}. Add the property magic-slots, as in '4, 2'.`;
  return [{ message, line: spell.line }];
}

/** Many spells above their level: the level is misread, or the list is a whole class's. */
function beyondTheirLevel(facts: readonly Fact[]): Fault[] {
  const classes = classesOf(facts);
  // In 2024 a half caster begins sooner, so neither edition is doubted wrongly.
  const highest = highestSpellLevel(classes, "2024");
  if (!highest || levelIn(classes, "warlock") >= ARCANUM_LEVELS[0]) return [];
  const beyond = spellsIn(facts, "spells", "prepared", "always-prepared").filter(
    ({ level }) => level > highest,
  );
  const count = new Set(beyond.map(({ name }) => name)).size;
  if (count <= MOST_FROM_FEATS) return [];
  const message = `It lists ${count} spells, such as ${beyond[0]!.name}, that are too high for their level. Check the level or, if these are not all theirs, list their own in the property spells.`;
  return [{ message, line: beyond[0]!.line }];
}

/** The known spells that take a slot, in these lists. */
function spellsIn(
  facts: readonly Fact[],
  ...keys: string[]
): { name: string; level: number; line?: number }[] {
  return facts.flatMap(({ key, items: [name = ""], line }) => {
    const level = keys.includes(key) && levelOfSpell(name);
    return level ? { name, level, line } : [];
  });
}

/** The slots that a note counts out under a label or a heading of their own, as in "4, 2". */
export function statedSlots(values: readonly Labelled[]): Fact[] {
  // Under a heading with a count of its own stand spells, whose figures are no slots.
  const stated = values.filter(({ label, value, within }) =>
    [label, value, within.at(-1)?.replace(/\d slot.*/i, "") ?? ""].some((text) => /slots?\W*$/im.test(text)),
  );
  const slots: (string | undefined)[] = [];
  for (const each of stated) {
    const words = textOf(each);
    const text = ALL_AFTER.test(words)
      ? words.replace(LEVEL_AFTER, "$2: $1,")
      : words.replace(COUNT_FIRST, "$1$3: $2");
    if (slots.length === 0 && IN_A_ROW.test(text)) slots.push(...text.match(/\d/g)!);
    for (const [, after, before = after, count] of text.matchAll(COUNT)) slots[Number(before) - 1] ??= count;
  }
  const text = Array.from(slots, (count) => count ?? "0").join(", ");
  return /[1-9]/.test(text) ? [{ ...factFrom(stated[0]!, "magic-slots", text), isGuess: true }] : [];
}

/**
 * Slots that a sheet counts otherwise than their class. Fewer may be what is left today, so the class stands. More are
 * a doubt. A half caster has the first of theirs a level sooner in 2024, and the sheet then tells which rules it follows.
 */
export function overruledSlots(values: readonly Labelled[], facts: readonly Fact[]): Reading {
  const classes = classesOf(facts);
  const isSettled =
    factFor(facts, "magic-slots") ?? (hasSlotsProperty(values) || levelIn(classes, "warlock"));
  const [stated] = isSettled ? [] : statedSlots(values);
  if (!stated) return { facts: [], problems: [] };
  const counts = stated.items[0]!.replace(/(?:, 0)+$/, "");
  const usual = slotsFor(classes, "2024");
  if (usual.join(", ") === counts)
    return { facts: slotsFor(classes, "2014").length > 0 ? [] : [stated], problems: [] };
  const [advice, line] = [`To use the sheet's, add 'magic-slots: ${counts}'`, stated.line];
  const message = `It counts more slots than its class and level give. The class's slots stand. ${advice}.`;
  return areMore(stated, usual)
    ? { facts: [], problems: [{ message, line }] }
    : {
        facts: [{ key: NOT_READ, items: [`These slots, as their class gives others. ${advice}`], line }],
        problems: [],
      };
}
