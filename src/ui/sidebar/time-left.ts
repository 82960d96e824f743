import type { Effect } from "../../core/ledger/effects";
import type { Ledger } from "../../core/ledger/ledger";
import { DAY, formatSpan, HOUR, MINUTE, ROUND } from "../../core/ledger/span";
import { counted } from "../../core/text/words";

/** "8 rounds", "9 min", "3 days", rounded down. Nothing for an effect that does not end by the clock. */
export function briefTimeLeft({ endsAt }: Effect, { seconds }: Ledger): string | undefined {
  const left = endsAt - seconds;
  if (left === Infinity) return undefined;
  if (left < 2 * MINUTE) return counted(Math.ceil(left / ROUND), "round");
  if (left < 2 * HOUR) return `${Math.floor(left / MINUTE)} min`;
  return left < 2 * DAY ? counted(Math.floor(left / HOUR), "hour") : formatSpan(left, 1);
}
