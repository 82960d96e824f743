import { formatSpan, HOUR, MINUTE } from "../../../core/ledger/span";
import { listed } from "../../../core/text/words";
import type { CastContext } from "./context";
import { castingSeconds } from "../spells/catalogue";
import { FULL_TIME } from "../keys";
import { circleOf } from "./obstacles";
import { isOnClassList } from "../caster/repertoire";
import { sheetOf } from "../caster/sheet";

/** How far a cast moves the clock, and what there is to say about that. */
export interface CastingTime {
  seconds: number;
  lines: string[];
}

export function castingTimeOf(context: CastContext): CastingTime {
  if (context.route === "ritual") return ritualTime(context);
  const seconds = context.route === "free" ? castingSeconds(context.spell) : 0;
  if (seconds < MINUTE) return { seconds: 0, lines: [] };
  const span = formatSpan(seconds);
  return context.request.get(FULL_TIME)
    ? { seconds, lines: [`Cast over the full ${span}. A failure shows halfway through.`] }
    : { seconds: 0, lines: [`Rushed from ${span} into one action: the effect is weakened or altered.`] };
}

/** Rare Magic slows a ritual to an hour for each level, and never speeds one up. */
function ritualTime(context: CastContext): CastingTime {
  const { world, rules, spell } = context;
  const ordinary = castingSeconds(spell) + 10 * MINUTE;
  const seconds = Math.max(ordinary, rules.includes("rare") ? spell.level * HOUR : 0);
  const circle = circleOf(context);
  const names = (members: typeof circle): string =>
    listed(
      members.map(({ name }) => name),
      "and",
    );
  const lines = [`A ritual of ${formatSpan(seconds)}${circle.length > 1 ? `, by ${names(circle)}` : ""}.`];
  const unchecked = circle.filter((member) => isOnClassList(sheetOf(member), spell, world) === undefined);
  if (circle.length > 1 && unchecked.length > 0)
    lines.push(`No class list to check for ${names(unchecked)}.`);
  return { seconds, lines };
}
