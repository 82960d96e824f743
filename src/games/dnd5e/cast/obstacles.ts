import { splitList } from "../../../core/text/links";
import { listed, ordinal } from "../../../core/text/words";
import { lockedOut } from "../../../core/engine/conditions";
import type { Caster, Shortcut } from "../../../core/engine/game";
import type { CastContext } from "./context";
import { isListed } from "../spells/catalogue";
import { lacksCostlyMaterial } from "../options/free";
import { PAY, SLOT, STOCK, WITH } from "../keys";
import { isOnClassList, isPrepared, listsSpell, spellNames } from "../caster/repertoire";
import { sheetOf } from "../caster/sheet";
import { preparedList } from "../caster/prepared";
import { highestSpellLevel } from "../caster/slot-tables";
import { shortOf } from "../pay/payment";
import { poolOfSpell, poolsOf, poolNamed } from "../pay/pools";
import { isKnownClass } from "../caster/classes";
import { isPact, slotFor } from "../caster/slots";

// What stands in the way of a cast. Each is a warning, since the GM has the last word.

const RITUAL_CLASSES_2014 = ["artificer", "bard", "cleric", "druid", "wizard"];

export function warningsFor(context: CastContext): string[] {
  const { world, route, caster, spell, supply, payment } = context;
  const who = caster?.name ?? "The caster";
  const warnings = [
    ...lockedOut(caster, spell.name, world),
    isUnprepared(context) && unpreparedWarning(context, who),
    payment.by === "slot" && slotWarning(context, who),
    ...(caster && payment.by === "pool" ? shortOf(caster, payment.pool, payment.cost) : []),
    wrongPoolWarning(context),
    !lacksCostlyMaterial(context) && supply?.lack,
    route === "free" && whyNotFree(context),
    ...(route === "ritual" ? ritualWarnings(context) : []),
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

export function offersFor(context: CastContext): Shortcut[] {
  const { request, supply } = context;
  const mayStock = supply?.lack && !supply.material.unknown && !request.has(STOCK.key);
  const stocking = { label: "Stock the materials for this cast", request: { [STOCK.key]: "1" } };
  return [...(mayStock ? [stocking] : []), ...freeMagicOffers(context)];
}

/** The Free Magic route, when it is open and the ordinary one is not. */
function freeMagicOffers(context: CastContext): Shortcut[] {
  const { request, world, rules, route, caster, spell, pools, payment } = context;
  if (route !== "ordinary" || !rules.includes("free") || whyNotFree(context)) return [];
  const isPaid =
    payment.by === "slot"
      ? isPrepared(caster, spell, world) !== false && !slotWarning(context, "")
      : request.has(PAY.key) || payment.pool?.value;
  if (isPaid) return [];
  const asked = slotFor(request, pools, spell.level, true);
  const isThere = asked.pool || !pools || asked.level === 0;
  const { level } = isThere ? asked : slotFor(request.with({ slot: undefined }), pools, spell.level, true);
  const label = `Try Free Magic with ${level === 0 ? "no slot" : `a level ${level} slot`}`;
  return [{ label, request: { free: "yes", slot: String(level) } }];
}

/** The lead caster first, and nobody twice. */
export function circleOf({ request, world, caster }: CastContext): Caster[] {
  const named = request.items(WITH.key).flatMap(splitList);
  const all = [...(caster ? [caster] : []), ...named.map((name) => world.caster(name))];
  return all.filter(
    (member, index) => all.findIndex((other) => world.ledger.isSame(other, member)) === index,
  );
}

/** Free Magic, a scroll and a pool need no preparing. A spell with uses of its own is known, and so may be a ritual. */
function isUnprepared({ caster, spell, route, payment, world }: CastContext): boolean {
  return (
    route !== "free" &&
    payment.by === "slot" &&
    isPrepared(caster, spell, world, route === "ritual") === false &&
    !(route === "ritual" && poolOfSpell(poolsOf(caster, world), spell))
  );
}

function unpreparedWarning({ caster, spell, world }: CastContext, who: string): string {
  return preparedList(caster, world) && spell.level > 0
    ? `${who} has not prepared ${spell.name}.`
    : `${who} does not know ${spell.name}, so it is not prepared.`;
}

/** The reading may be at fault, if their note names a spell that they are said to lack. */
export function whereNoteNames(context: CastContext): string | undefined {
  if (!isUnprepared(context)) return undefined;
  const { caster, spell, world } = context;
  const { line } = caster?.reading?.alsoNamed?.().find(({ items }) => listsSpell(items, spell, world)) ?? {};
  return line ? `Line ${line} of their note names it, and is not read as a list of their spells` : undefined;
}

function slotWarning({ request, route, spell, pools, slot }: CastContext, who: string): string | undefined {
  if (route === "ordinary" && slot.level < spell.level) {
    return `${spell.name} needs a slot of level ${spell.level} or higher, not ${slot.level}.`;
  }
  if (!pools || slot.pool || slot.level === 0) return undefined;
  if (!request.has(SLOT.key)) return `${who} has no slot of level ${slot.level} or higher left.`;
  const pact = pools.find(isPact);
  const hint = pact && pact.level !== slot.level ? ` Their pact slots are level ${pact.level}.` : "";
  return `${who} has no level ${slot.level} slot left.${hint}`;
}

/** An item may hold more spells than its name tells. A spell's own uses, or an arcanum, cannot. */
function wrongPoolWarning({ payment: { pool }, spell }: CastContext): string | undefined {
  if (!pool || pool.isItem) return undefined;
  const isWrong = pool.spellLevel
    ? spell.level > pool.spellLevel
    : pool.isSpellsOwn && pool.spell !== spell.name && !poolNamed([pool], spell.name);
  return isWrong ? `${pool.name} does not cast ${spell.name}.` : undefined;
}

function whyNotFree({ world, caster, spell, pools }: CastContext): string | undefined {
  if (!caster || !pools) return undefined;
  const hasOwnSpell = (): boolean => poolsOf(caster, world).some(({ isSpellsOwn }) => isSpellsOwn);
  if (pools.length === 0 && spellNames(caster, world).length === 0 && !hasOwnSpell()) {
    return `${caster.name} cannot cast any spell in the ordinary way, which Free Magic requires.`;
  }
  if (!isPrepared(caster, spell, world)) return undefined;
  if (spell.level === 0) return `${caster.name} knows ${spell.name}, so cannot cast it as Free Magic.`;
  return pools.some(({ level, value }) => level >= spell.level && value > 0)
    ? `${caster.name} has ${spell.name} prepared and a slot left for it, so cannot cast it as Free Magic.`
    : undefined;
}

function ritualWarnings(context: CastContext): string[] {
  const { world, spell } = context;
  const circle = circleOf(context);
  const outsiders = circle.filter((member) => isOnClassList(sheetOf(member), spell, world) === false);
  const warnings = isListed(spell) && !spell.ritual ? [`${spell.name} is not a ritual spell.`] : [];
  warnings.push(...ritualCasterWarnings(context));
  if (circle.length > 1 && outsiders.length > 0) {
    const names = outsiders.map(({ name }) => name);
    warnings.push(
      `${spell.name} is not on the class list of ${listed(names, "or")}, as a group ritual requires.`,
    );
  }
  return warnings;
}

/** Only the lead caster is held to these, and only as far as their sheet is understood. */
function ritualCasterWarnings({ caster, sheet, spell, pools, edition, world }: CastContext): string[] {
  const { classes, slots } = sheet;
  if (!caster || !pools) return [];
  const highest = slots === "by class" ? highestSpellLevel(classes, edition) : (pools.at(-1)?.level ?? 0);
  const mayCast =
    edition === "2024" ||
    classes.length === 0 ||
    classes.some(({ name }) => RITUAL_CLASSES_2014.includes(name) || !isKnownClass(name));
  const tooHigh = poolOfSpell(poolsOf(caster, world), spell)
    ? `${caster.name} casts ${spell.name} by its own uses, and has no slots of its level for a ritual.`
    : `${caster.name} cannot cast a ${ordinal(spell.level)}-level spell, even as a ritual.`;
  return [
    ...(spell.level > highest ? [tooHigh] : []),
    ...(mayCast ? [] : [`${caster.name} has no class that casts rituals under the 2014 rules.`]),
  ];
}
