import { formatDice } from "../../core/dice/notation";
import type { RowEffect } from "../../core/tables/table";
import { unstatedRule } from "../entries/unstated-kinds";
import { durationIn, effectOf, formatDuration, parseDuration } from "./durations";

/** "Glowing eyes (caster): for 3 hours; Hush (place, no speech): for 1d4 days". */
export function formatLasts(effects: readonly RowEffect[]): string {
  const label = ({ name, on, rule }: RowEffect): string => `${name} (${on}${rule ? `, ${rule}` : ""})`;
  return effects.map((effect) => `${label(effect)}: ${formatDuration(effect)}`).join("; ");
}

interface Lasts {
  effects: RowEffect[];
  /** The words for a span that the row states and none of its effects has, as when only one of the two was edited. */
  unheeded?: string;
}

/** Reads what `formatLasts` writes. A name or subject that is left out follows from the row's text. */
export function parseLasts(cell: string, rowText: string): Lasts | undefined {
  if (/^(?:none|no|instant(?:aneous)?)?$/i.test(cell)) return { effects: [] };
  const inRow = durationIn(rowText);
  const effects: RowEffect[] = [];
  for (const item of cell.split(";").filter((each) => each.trim())) {
    const [, label = "", timing = ""] = /^(?:(.*): )?(.*?)\.?$/.exec(item.trim()) ?? [];
    const duration = parseDuration(timing.trim());
    if (!duration) return undefined;
    const [subject = "", on, stated] = /\((caster|place)(?:, *([^()]+))?\) *$/.exec(label) ?? [];
    const guess = effectOf(rowText, duration, inRow?.phrase);
    const name = label.slice(0, label.length - subject.length).trim() || guess.name;
    const rule = stated?.trim() ?? unstatedRule(name);
    effects.push({ ...guess, ...(rule && { rule }), name, ...(on && { on: on as RowEffect["on"] }) });
  }
  const isSame = ({ timing, times }: RowEffect): boolean =>
    timing.until === inRow?.timing.until && formatDice(times ?? []) === formatDice(inRow.times ?? []);
  const isApart = typeof inRow?.timing.until === "number" && effects.length > 0 && !effects.some(isSame);
  return { effects, unheeded: isApart ? inRow.phrase : undefined };
}
