import { ordinal } from "../../../core/text/words";
import type { FieldValues } from "../../../core/engine/fields";
import type { OptionRow } from "../../../core/engine/game";
import type { CastContext } from "../cast/context";
import { hasUsualKeys, isKeptForOthers } from "../cast/usual-keys";
import { isPact, SLOT_LEVELS } from "../caster/slots";
import {
  ARCANUM,
  arcanumFor,
  isAtWill,
  poolOfSpell,
  poolsOf,
  SORCERY_POINT,
  underEveryName,
  type Pool,
} from "./pools";

type RowOption = OptionRow["options"][number];

const MOST_CHARGES_SHOWN = 7;
const BLANK = {
  pay: undefined,
  cost: undefined,
  slot: undefined,
  pact: undefined,
  ritual: undefined,
  with: undefined,
};

/** The slots that fit and every other way to pay, then how many charges an item is to spend. */
export function paymentRows(context: CastContext): OptionRow[] {
  const { caster, spell, world, route, payment } = context;
  const all = poolsOf(caster, world);
  const own = poolOfSpell(all, spell) ?? arcanumFor(all, spell);
  // The sheet says how to cast a spell from another book, which tells its uses from an item's.
  const isOtherSpell = ({ name, key }: Pool): boolean =>
    key !== payment.pool?.key && !!caster && hasUsualKeys(name, caster, world);
  // A pool that names no spell, such as a staff, may cast any.
  const pools = underEveryName(all).filter(
    (pool) =>
      pool === own ||
      pool.spell === spell.name ||
      (spell.level > 0 &&
        namesNoSpell(pool) &&
        !isOtherSpell(pool) &&
        !isKeptForOthers(pool.name, spell.name, caster, world)),
  );
  if (route === "free" || (spell.level === 0 && payment.by === "slot" && pools.length === 0)) return [];
  const options = [
    ...slotOptions(context, own !== undefined),
    ...pools.map((pool) =>
      option(
        pool.name,
        { pay: pool.name },
        pool.key === payment.pool?.key,
        isAtWill(pool) ? "at will" : `${pool.value} left`,
      ),
    ),
    ...(spell.ritual ? [option("Ritual", { ritual: "yes" }, route === "ritual")] : []),
    option("Scroll", { pay: "scroll" }, payment.by === "scroll"),
    option("Nothing", { pay: "nothing" }, payment.by === "nothing"),
  ];
  return [{ label: "Pay with", options }, ...chargesRow(context)];
}

function namesNoSpell({ spell, name, counter }: Pool): boolean {
  return !spell && !name.startsWith(ARCANUM) && counter !== SORCERY_POINT;
}

function slotOptions({ spell, pools, slot, route, payment }: CastContext, hasOwnPool: boolean): RowOption[] {
  const bySlot = route === "ordinary" && payment.by === "slot";
  const pay = hasOwnPool ? "slot" : undefined;
  if (spell.level === 0) return [option("Cantrip", { pay }, bySlot)];
  if (!pools) {
    return SLOT_LEVELS.slice(spell.level - 1).map((level) =>
      option(ordinal(level), { pay, slot: String(level) }, bySlot && slot.level === level),
    );
  }
  return pools
    .filter(({ level, value }) => level >= spell.level && value > 0)
    .map((pool) => {
      const pact = pools.some(isPact) ? (isPact(pool) ? "yes" : "no") : undefined;
      return option(
        pool.label,
        { pay, slot: String(pool.level), pact },
        bySlot && pool === slot.pool,
        `${pool.value} left`,
      );
    });
}

/** A wand that is named for its spell casts it one level higher for each further charge. */
function chargesRow({ payment, spell }: CastContext): OptionRow[] {
  if (payment.by !== "pool" || !payment.pool.isItem || isAtWill(payment.pool) || payment.pool.value < 2)
    return [];
  const { pool } = payment;
  const raises = spell.level > 0 && pool.spell === spell.name && /^wand/i.test(pool.name);
  const options = Array.from({ length: Math.min(pool.value, MOST_CHARGES_SHOWN) }, (_, index) => {
    const cost = String(index + 1);
    const slot = index > 0 ? String(Math.min(9, (pool.level ?? spell.level) + index)) : undefined;
    return { label: cost, request: raises ? { cost, slot } : { cost }, isChosen: index + 1 === payment.cost };
  });
  return [{ label: "Charges", options }];
}

function option(label: string, values: FieldValues, isChosen: boolean, hint?: string): RowOption {
  return { label, request: { ...BLANK, ...values }, isChosen, hint };
}
