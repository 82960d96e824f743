import { ordinal } from "../../../core/text/words";
import { isAtWill } from "../pay/pools";
import type { CastContext, Verdict } from "./context";

// A cast's title: "Fireball (3rd level, from Wand of Fireballs): miscast, and Slow goes off instead". A request need not
// name the slot, and never tells which spell went off, so both are read back from here.

const FAILS = ", and the spell fails";
const INSTEAD = /: miscast, and (.+) goes off instead$/;
const PAYMENT = /(\((?:cantrip|\d\w\w level)), (?:at will|with no slot|from (?!a scroll\)).+)(?=\): )/;

export function nameCast(context: CastContext): string {
  const { spell, power, route } = context;
  const how = { ordinary: namePayment(context), free: ", Free Magic", ritual: ", ritual" }[route];
  return `${spell.name} (${power === 0 ? "cantrip" : `${ordinal(power)} level`}${how})`;
}

export function nameVerdict({ outcome, spell }: Verdict, { spell: meant }: CastContext): string {
  if (outcome !== "miscast" || spell?.name === meant.name) return outcome;
  return outcome + (spell ? `, and ${spell.name} goes off instead` : FAILS);
}

/** 0 for a cantrip. */
export function levelInTitle(title: string): number {
  return Number(/\((\d)\w\w level/.exec(title.split(" casts ").at(-1)!)?.[1] ?? 0);
}

/** The name of the spell that a clean cast or a miscast let out, if any. */
export function spellInTitle(title: string, meant: string): string | undefined {
  return title.endsWith(FAILS) ? undefined : (INSTEAD.exec(title)?.[1] ?? meant);
}

export function withoutPayment(title: string): string {
  return title.replace(PAYMENT, "$1");
}

function namePayment({ payment, spell }: CastContext): string {
  if (payment.by !== "pool")
    return { slot: "", scroll: ", from a scroll", nothing: ", with no slot" }[payment.by];
  const { name, isSpellsOwn, spell: own } = payment.pool;
  // The pool of an unlisted spell is tied to it by its name alone.
  if (!(isSpellsOwn && own === spell.name) && name !== spell.name) return `, from ${name}`;
  return isAtWill(payment.pool) ? ", at will" : ", with no slot";
}
