import type { Procedure } from "../../../core/procedure/procedure";
import type { RollContext, Rolled } from "../../../core/tables/roll-row";
import { describeRolls, effectsOf, rollTable } from "../../../core/tables/roll-table";
import { isPlayedByGm } from "../../../core/engine/actions/visitors";
import type { Fields } from "../../../core/engine/fields";
import type { Caster, World } from "../../../core/engine/game";
import { casterOf, placeOf } from "../../../core/engine/keys";
import { working, type Aside, type Line, type ReportPart } from "../../../core/engine/report";
import type { Spell } from "../../../core/engine/spell";
import { spellOf } from "../spells/catalogue";
import { FREE, PAY, RITUAL, SLOT, STOCK, WITH, type Option } from "../keys";
import { supplyOf, usedUpBy, type Supply } from "../spells/materials";
import { rulesOf, rulingsOf } from "../rulings";
import { totalLevel } from "../caster/classes";
import { sheetOf, type Sheet } from "../caster/sheet";
import { withChosenAbility } from "../caster/chosen-ability";
import { BY_SLOT, isFromItem, paymentOf, type Payment } from "../pay/payment";
import { editionOf, type Edition } from "../spells/edition";
import { upcast } from "../spells/upcast";
import { slotFor, slotsOf, type Slot, type SlotPool } from "../caster/slots";
import { spellcastingOf, type Spellcasting } from "../caster/spellcasting";
import { asTheyCastIt, castsWithoutMaterials, withUsualKeys } from "./usual-keys";

/** All that is settled about a cast before any die is rolled. */
export interface CastContext {
  request: Fields;
  world: World;
  edition: Edition;
  rules: readonly Option[];
  route: "ordinary" | "free" | "ritual";
  caster?: Caster;
  sheet: Sheet;
  numbers: Spellcasting;
  /** As it is at `power`. */
  spell: Spell;
  /** Absent when slots are untracked. */
  pools?: readonly SlotPool[];
  payment: Payment;
  /** With another payment, only the level that it casts at. */
  slot: Slot;
  /** The level that the spell works at. */
  power: number;
  /** The level that tests and tables use. */
  level: number;
  /** The material, under Rare Magic. */
  supply?: Supply;
  /** Without Rare Magic, a material that the spell itself uses up. */
  usedUp?: Supply;
  rollContext: RollContext;
}

/** What the steps of a cast write, as they go. */
export interface CastLog extends ReportPart {
  asides: Aside[];
}

/** How a cast's checks came out. */
export interface Verdict {
  outcome: "clean" | "miscast" | "discharge" | "surge" | "countered";
  /** The spell that went off, if any did. */
  spell?: Spell;
  /** Whom it reached, if not the intended target. */
  target?: string;
  /** It lasts half as long. */
  halved?: boolean;
  /** The caster has been left unable to concentrate on it. */
  distracted?: boolean;
  /** The discharge, if a miscast's row has already rolled it. */
  discharge?: Rolled;
}

/** `supplier` provides the materials, where that is not the caster. */
export function castContextOf(asked: Fields, world: World, supplier?: Caster): CastContext {
  const caster = casterOf(asked, world);
  const request = withUsualKeys(asked, caster, world);
  const spell = spellOf(request, world);
  const edition = editionOf(caster, world);
  const inPlay = rulesOf(request, world);
  const route = routeOf(request, inPlay);
  const payment = route === "ordinary" ? paymentOf(request, caster, spell, world) : BY_SLOT;
  const isSafe = isFromItem(payment) && rulingsOf(world).safeItems;
  const rules = isSafe ? inPlay.filter((rule) => rule !== "weird" && rule !== "dangerous") : inPlay;
  const sheet = sheetOf(caster);
  const numbers = spellcastingOf(withChosenAbility(request, caster, spell, world), sheet, spell);
  const pools = slotsOf(caster, world);
  const usesSlot = route === "free" || (route === "ordinary" && spell.level > 0);
  let slot: Slot = { level: 0 };
  if (usesSlot && payment.by === "slot") slot = slotFor(request, pools, spell.level, route === "free");
  else if (usesSlot) slot = { level: request.get(SLOT) ?? Math.max(spell.level, payment.pool?.level ?? 0) };
  if (usesSlot && slot.level < spell.level && !(rules.includes("free") && payment.by === "slot")) {
    throw request.refusal(
      SLOT.key,
      `${spell.name} needs a slot of level ${spell.level} or higher, found ${slot.level}`,
    );
  }
  const power = spell.level === 0 ? 0 : Math.max(spell.level, slot.level);
  const level = rulingsOf(world).ownLevel ? spell.level : power;
  const stock = rules.includes("rare")
    ? { supply: supplyOf(spell, supplier ?? caster, world, request.get(STOCK)) }
    : { usedUp: usedUpBy(spell, supplier ?? caster, world) };
  const values = {
    "spell level": level,
    "caster level": totalLevel(sheet.classes) || undefined,
    "save DC": numbers.saveDc,
  };
  const rollContext = { table: world.table, caster, place: placeOf(request), values };
  return {
    request,
    world,
    edition,
    rules,
    route,
    caster,
    sheet,
    numbers,
    spell: asTheyCastIt(upcast(spell, power, edition), caster, world),
    pools,
    payment,
    slot,
    power,
    level,
    ...(!isFromItem(payment) && !castsWithoutMaterials(spell.name, caster, world) && stock),
    rollContext,
  };
}

/** Rolls on a table as the campaign has it, and writes down what came up. */
export function* rollAndLog(
  id: string,
  { world, rollContext }: CastContext,
  log: CastLog,
): Procedure<Rolled[]> {
  const chain = yield* rollTable(world.table(id), rollContext, id);
  log.lines.push(...describeRolls(chain));
  log.changes.push(...effectsOf(chain));
  return chain;
}

/** An enemy's slots, spells and stock go with the arithmetic, which players do not see. They get the `story`. */
export function fromTheirSheet({ caster, world, request }: CastContext, line: string, story?: string): Line {
  return caster && isPlayedByGm(caster, world, request) ? working(line, story) : line;
}

function routeOf(request: Fields, rules: readonly Option[]): CastContext["route"] {
  const ritual = request.get(RITUAL);
  if (!ritual && request.has(WITH.key)) {
    throw request.refusal(WITH.key, "only a ritual can be cast with others. Add 'ritual: yes'.");
  }
  const ways = ritual ? ["slot", "nothing"] : ["slot"];
  if ((ritual || request.get(FREE)) && !ways.includes(request.get(PAY)?.toLowerCase() ?? "slot")) {
    throw request.refusal(PAY.key, `${ritual ? "a ritual" : "Free Magic"} cannot be paid for in that way.`);
  }
  if (!request.get(FREE)) return ritual ? "ritual" : "ordinary";
  if (ritual) throw request.refusal(FREE.key, "a cast is either Free Magic or a ritual, not both.");
  if (rules.includes("free")) return "free";
  throw request.refusal(
    FREE.key,
    "Free Magic is off. Add free to 'rules' here, or to 'magic-rules' in the campaign's note.",
  );
}
