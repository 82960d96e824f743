import type { RowEffect } from "../../core/tables/table";
import { unstatedRule } from "../entries/unstated-kinds";
import { durationIn, effectOf, formatDuration, parseDuration } from "./durations";

/** "Glowing eyes (caster): for 3 hours; Hush (place, no speech): for 1d4 days". */
export function formatLasts(effects: readonly RowEffect[]): string {
  return effects
    .map(
      (effect) =>
        `${effect.name} (${effect.on}${effect.rule ? `, ${effect.rule}` : ""}): ${formatDuration(effect)}`,
    )
    .join("; ");
}

/** Reads what `formatLasts` writes. A name or subject that is left out follows from the row's text. */
export function parseLasts(cell: string, rowText: string): RowEffect[] | undefined {
  if (/^(?:none|no|instant(?:aneous)?)?$/i.test(cell)) return [];
  const effects: RowEffect[] = [];
  for (const item of cell.split(";").filter((each) => each.trim())) {
    const colon = item.lastIndexOf(": ");
    const duration = parseDuration(
      item
        .slice(colon + 1)
        .trim()
        .replace(/\.$/, ""),
    );
    if (!duration) return undefined;
    const label = item.slice(0, Math.max(0, colon)).trim();
    const [subject = "", on, stated] = /\((caster|place)(?:, *([^()]+))?\)$/.exec(label) ?? [];
    const guess = effectOf(rowText, duration, durationIn(rowText)?.phrase);
    const name = label.slice(0, label.length - subject.length).trim() || guess.name;
    const rule = stated?.trim() ?? unstatedRule(name);
    effects.push({
      ...guess,
      ...(rule && { rule }),
      name,
      on: on === "caster" || on === "place" ? on : guess.on,
    });
  }
  return effects;
}
