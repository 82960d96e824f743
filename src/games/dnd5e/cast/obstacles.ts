import { splitList } from "../../../core/text/links";
import { listed } from "../../../core/text/words";
import type { Caster, Shortcut } from "../../../core/engine/game";
import type { CastContext } from "./context";
import { isListed } from "../spells/catalogue";
import { lacksCostlyMaterial } from "../options/free";
import { SLOT, WITH } from "../keys";
import { isLocked, isOnClassList, isPrepared } from "../caster/repertoire";
import { sheetOf } from "../caster/sheet";
import { isPact, slotFor } from "../caster/slots";

// What stands in the way of a cast. Each is a warning, since the GM has the last word.

export function warningsFor(context: CastContext): string[] {
  const { world, route, caster, sheet, spell, supply } = context;
  const who = caster?.name ?? "The caster";
  const warnings = [
    isLocked(caster, spell, world) && `${who} cannot cast ${spell.name} again until a long rest.`,
    route !== "free" &&
      isPrepared(sheet, spell, world, route === "ritual") === false &&
      (sheet.prepared && spell.level > 0
        ? `${who} has not prepared ${spell.name}.`
        : `${who} does not know ${spell.name}, so it is not prepared.`),
    slotWarning(context, who),
    !lacksCostlyMaterial(context) && supply?.lack,
    route === "free" && whyNotFree(context),
    ...(route === "ritual" ? ritualWarnings(context) : []),
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

/** The Free Magic route, when it is open and the ordinary one is not. */
export function offersFor(context: CastContext): Shortcut[] {
  const { request, world, rules, route, sheet, spell, pools } = context;
  if (route !== "ordinary" || !rules.includes("free") || whyNotFree(context)) return [];
  if (isPrepared(sheet, spell, world) !== false && !slotWarning(context, "")) return [];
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

function whyNotFree({ world, caster, sheet, spell, pools }: CastContext): string | undefined {
  if (!caster || !pools) return undefined;
  if (pools.length === 0 && !sheet.spells?.length && !sheet.prepared?.length) {
    return `${caster.name} cannot cast any spell in the ordinary way, which Free Magic requires.`;
  }
  if (!isPrepared(sheet, spell, world)) return undefined;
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
  if (circle.length > 1 && outsiders.length > 0) {
    const names = outsiders.map(({ name }) => name);
    warnings.push(
      `${spell.name} is not on the class list of ${listed(names, "or")}, as a group ritual requires.`,
    );
  }
  return warnings;
}
