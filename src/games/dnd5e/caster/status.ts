import type { Fault } from "../../../core/text/refusal";
import { capitalised, signed } from "../../../core/text/words";
import { Fields } from "../../../core/engine/fields";
import type { Caster, CasterStatus, Shortcut, SpellMark, World } from "../../../core/engine/game";
import { nameOrLink, SPELL } from "../../../core/engine/keys";
import { asTheyCastIt, isUsuallyPaidFrom, uncountedDurations, withUsualKeys } from "../cast/usual-keys";
import { ritualCards } from "../cast/ritual";
import { PAY } from "../keys";
import { isAtWill, poolNamed, poolOfSpell, poolsOf, arcanumFor, type Pool } from "../pay/pools";
import { onlyItemFor } from "../pay/payment";
import { strayPoolFaults } from "../pay/pool-actions";
import { recoveryShortcuts } from "../pay/recover-slots";
import { concentrationShortcuts } from "../running/concentration";
import { spellbookOf } from "../spells/catalogue";
import { isOutOfMaterials } from "../spells/materials";
import { castingOf, type Ability } from "./classes";
import { misspellings } from "./misspellings";
import { prepare, preparesDaily } from "./prepare";
import { isLocked, isPrepared, spellNames } from "./repertoire";
import { whyLikeScore } from "./scores";
import { sheetOf, type Sheet } from "./sheet";
import { SHEET_MODIFIER } from "./sheet-keys";
import { slotsOf } from "./slots";
import { abilitiesOf, spellcastingOf, whyNoModifier } from "./spellcasting";

export function describe(caster: Caster, world: World): CasterStatus {
  const sheet = sheetOf(caster);
  const { ability, modifier, proficiency, saveDc } = spellcastingOf(new Fields(), sheet);
  const slots = slotsOf(caster, world);
  const pools = poolsOf(caster, world);
  const strays = strayPoolFaults(caster, world);
  const listed = spellNames(caster, world);
  const summary = [
    sheet.classes.map(describeClass).join(" / "),
    modifier !== undefined && proficiency !== undefined && `test ${signed(modifier + proficiency)}`,
    saveDc !== undefined && `save DC ${saveDc}`,
    !slots && "slots not tracked",
    sheet.npc && "NPC",
  ];
  // Someone with no note has no sheet to find fault with, and someone with no magic needs no modifier.
  const needsModifier =
    caster.sheet.source && (slots?.length !== 0 || (sheet.npc && pools.length + listed.length > 0));
  // A stat block that could not be read is reported as that, and not for each thing that it would have given.
  const isUnread = sheet.npc && caster.reading?.hasUnreadStatBlock;
  return {
    summary: capitalised(summary.filter(Boolean).join(" · ")),
    classes: Object.fromEntries(sheet.classes.flatMap(({ name, level }) => (level ? [[name, level]] : []))),
    ability,
    modifier,
    saveDc,
    isNpc: sheet.npc,
    resources: [...(slots ?? []), ...pools.filter((pool) => !isAtWill(pool))],
    spells: [...new Set([...listed, ...pools.flatMap((pool) => spellIn(pool, caster))])],
    cards: ritualCards(caster, world),
    shortcuts: [...concentrationShortcuts(caster, world), ...(sheet.npc ? [] : afterRest(caster, world))],
    miscounts: [...(sheet.miscounts ?? []), ...strays],
    problems: [
      ...sheet.problems,
      ...strays,
      ...(needsModifier && !isUnread ? missingModifiers(sheet) : []),
      ...doubtfulModifier(sheet, ability),
      ...misspellings(listed, caster, world),
      ...uncountedDurations(caster),
    ],
  };
}

export function marksOn(name: string, caster: Caster, world: World): SpellMark[] {
  const spell = spellbookOf(caster, world).find(name);
  if (!spell) return [];
  const pools = poolsOf(caster, world);
  const item = onlyItemFor(caster, spell, pools, world);
  const own = poolOfSpell(pools, spell);
  const hasPool = own ?? arcanumFor(pools, spell) ?? item;
  const marks: [SpellMark, unknown][] = [
    // Cantrips have a row of that name.
    ["at will", spell.level > 0 && own && isAtWill(own)],
    ["concentration", spell.concentration && asTheyCastIt(spell, caster, world).concentration],
    ["ritual", spell.ritual],
    ["unprepared", !hasPool && isPrepared(caster, spell, world) === false],
    ["locked", isLocked(caster, spell, world)],
    ["no materials", !item && isOutOfMaterials(spell, caster, world)],
  ];
  return marks.flatMap(([mark, applies]) => (applies ? mark : []));
}

/** The pool that the sheet pays for a spell from, or else the spell's own. */
export function usesOf(name: string, caster: Caster, world: World): Pool | undefined {
  const pools = poolsOf(caster, world);
  const spell = spellbookOf(caster, world).find(name);
  const paidFrom = withUsualKeys(Fields.of({ [SPELL.key]: name }), caster, world).text(PAY.key);
  const pool = spell && !paidFrom ? poolOfSpell(pools, spell) : poolNamed(pools, paidFrom ?? name);
  return pool && !isAtWill(pool) ? pool : undefined;
}

function describeClass(each: Sheet["classes"][number]): string {
  const name = castingOf(each)?.slots === "third" ? (each.subclass ?? "") : each.name;
  return `${name.split(" ").map(capitalised).join(" ")} ${each.level ?? ""}`.trim();
}

/** What is cast at will, and all that a creature can do by the day, is a spell even if it is unlisted. */
function spellIn(pool: Pool, caster: Caster): string[] {
  if (pool.spell) return [pool.spell];
  if (isUsuallyPaidFrom(pool.name, caster)) return [];
  return isAtWill(pool) || (sheetOf(caster).npc && pool.counter.item && !pool.isItem) ? [pool.name] : [];
}

function afterRest(caster: Caster, world: World): Shortcut[] {
  const rest = world.ledger.restJustEnded;
  if (rest === "short rest") return recoveryShortcuts(caster, world);
  const request = { action: prepare.id, caster: nameOrLink(caster) };
  return rest && !world.ledger.round && preparesDaily(caster, world)
    ? [{ label: prepare.name, request }]
    : [];
}

/** A modifier that was saved as an answer may be a score, or be left behind when the note gains one. Items only raise it. */
function doubtfulModifier({ modifier, modifiers }: Sheet, ability: Ability | undefined): Fault[] {
  if (modifier === undefined) return [];
  const [property, byScore] = [SHEET_MODIFIER.key, ability && modifiers[ability]];
  const asScore = whyLikeScore(modifier);
  if (asScore) return [{ message: `${property}: ${asScore}`, property }];
  if (byScore === undefined || byScore <= modifier) return [];
  return [
    {
      message: `Its ${property} is ${signed(modifier)}, which stands, though its ${ability} gives ${signed(byScore)}.`,
      property,
    },
  ];
}

/** Classes that cast with different abilities need a modifier each. With no spells listed, the choice is pointed out. */
function missingModifiers(sheet: Sheet): Fault[] {
  const abilities = abilitiesOf(sheet.classes);
  const isSpellBySpell = abilities.length > 1 && !sheet.ability && (sheet.spells ?? sheet.prepared);
  return (isSpellBySpell ? abilities : [undefined]).flatMap((each) => {
    const { ability, modifier } = spellcastingOf(Fields.of({ ability: each }), sheet);
    return modifier === undefined ? { message: whyNoModifier(sheet, ability), property: ability } : [];
  });
}
