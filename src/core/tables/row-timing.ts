import { formatDice, parseDice, type Dice } from "../dice/notation";
import { parseSpan } from "../ledger/span";
import type { Timing } from "../ledger/timing";
import { rollOpaque, type Procedure } from "../procedure/procedure";
import { unlink } from "../text/links";
import { fill, type RolledSum, type RowValues } from "./row-text";
import type { RowEffect } from "./table";

const UNIT = String.raw`(sec(?:ond)?|round|turn|min(?:ute)?|h(?:ou)?r|day|night|week|fortnight|month|year)s?\b`;
/** What follows the dice of a span: " + 1 rounds", " × 10 minutes". */
const UNIT_AFTER = new RegExp(
  String.raw`^(?: ?[-+−–] ?\d+)?\)?(?: ?[×x*] ?([\d,.]+))?[\s)*-]*(?:(?:full|whole|combat|more|extra|additional) )?${UNIT}`,
  "i",
);
/** "A number of hours equal to 1d4". */
const UNIT_BEFORE = new RegExp(String.raw`()\b${UNIT}\W*(?:equal to |: )$`, "i");
const SAYS_HOW_LONG = /\b(?:for|last(?:s|ing)?|next|duration)\W*$/i;
/** "Burns for 1d6 fire damage". */
const AMOUNT = /^[^a-z]*(?:\w+ ){0,3}(?:damage|hit points?|hp|feet|ft|miles?|[gsc]p|gold)\b/i;
/** Units that only a Lasts cell puts a length to. */
const OTHER_UNIT =
  /^\P{L}*(?:rn?ds?|runden?|asaltos?|ro[nd]a?das?|tours?|turn[oi]s?|minut\p{L}+|stunden?|heures?|h?or[ae]s?|tagen?|jours?|d[ií]as?|giorn[oi]|wochen?|semanas?|semaines?|(?:раунд|минут|час|дн)\p{L}*)(?!\p{L})/iu;
/** An asterisk before a number multiplies. */
const MARKUP = /\]\([^()]*\)|<\/?[a-z][^<>]*>|[[\]_=]|\*(?! ?\d)/gi;

/** Works out a span that has a name in it. One that cannot be worked out is the GM's to end. */
export function withCount(effect: RowEffect, values: RowValues): RowEffect {
  const { count, timing } = effect;
  if (!count || typeof timing.until !== "number") return effect;
  const [, first, sign = "+", second = 0] =
    /^(\d*d?\d+)(?: ?([×x+−-]) ?(\d+))?$/i.exec(fill(count, values)) ?? [];
  if (!first) return { ...effect, timing: { until: "cleared" } };
  const [factor, plus] = /[×x]/i.test(sign)
    ? [Number(second), 0]
    : [1, Number(second) * (sign === "+" ? 1 : -1)];
  const times = parseDice(first);
  // No dice at all, as in "0d4", come to nothing.
  const steps = times ? 1 : Math.max(0, (Number(first) || 0) + plus);
  return { ...effect, timing: { ...timing, until: timing.until * factor * steps }, times, plus };
}

/**
 * An effect lasts as long as its row says, where the row rolls the same dice for the same unit of time.
 * Other dice in the row, such as damage, are not its own. `taken` holds the sums of the row's earlier effects.
 */
export function* rollTiming(
  { timing, times, plus = 0, name }: RowEffect,
  sums: readonly RolledSum[],
  taken: Set<RolledSum>,
  id: string,
): Procedure<Timing> {
  const { until } = timing;
  if (!times || typeof until !== "number") return timing;
  const spans = sums.filter((sum) => isSpan(sum, times, until));
  const stated = spans.filter(({ before }) => SAYS_HOW_LONG.test(before));
  const likely = stated.length > 0 ? stated : spans;
  // "Blind and deaf for 1d4 rounds" is one roll for two effects.
  const sum = likely.find((each) => !taken.has(each)) ?? likely.at(-1);
  if (sum) taken.add(sum);
  const shown = sum?.shown ?? (yield* rollOpaque(id, `${name}: how long`, times));
  return { ...timing, until: until * Math.max(0, shown + plus) };
}

function isSpan(sum: RolledSum, times: Dice, seconds: number): boolean {
  if (formatDice(sum.dice) !== formatDice(times)) return false;
  const [before, after] = [unmarked(sum.before), unmarked(sum.after)];
  const [, factor, unit] = UNIT_AFTER.exec(after) ?? UNIT_BEFORE.exec(before) ?? [];
  if (!unit) return OTHER_UNIT.test(after) || (SAYS_HOW_LONG.test(before) && !AMOUNT.test(after));
  const step = parseSpan(`${factor || 1} ${unit}`);
  // A turn is as long as the Lasts column says. A smaller unit may follow: "1d4 hours and 10 minutes".
  return step === undefined || Math.floor(seconds / step) === 1;
}

function unmarked(words: string): string {
  return unlink(words).replace(MARKUP, "");
}
