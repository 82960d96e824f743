import type { Spell } from "../../../core/engine/spell";
import type { Edition } from "./edition";

/** A spell's duration from each of these levels up. */
type Durations = Record<number, string>;

const MARKED: Durations = { 3: "8 hours", 5: "24 hours" };

const LONGER: Record<string, Durations> = {
  "Dominate Beast": { 5: "10 minutes", 6: "1 hour", 7: "8 hours" },
  "Dominate Monster": { 9: "8 hours" },
  "Dominate Person": { 6: "10 minutes", 7: "1 hour", 8: "8 hours" },
  Geas: { 7: "365 days", 9: "until dispelled" },
  Hex: MARKED,
  "Hunter's Mark": MARKED,
  "Mass Suggestion": { 7: "10 days", 8: "30 days", 9: "366 days" },
  "Planar Binding": { 6: "10 days", 7: "30 days", 8: "180 days", 9: "366 days" },
};
const REVISED_HEX: Durations = { 2: "4 hours", ...MARKED };

/** The spell as it is when cast at a level. A few last longer from a higher slot. */
export function upcast(spell: Spell, level: number, edition: Edition): Spell {
  const durations = spell.name === "Hex" && edition === "2024" ? REVISED_HEX : LONGER[spell.name];
  const reached = Object.entries(durations ?? {}).filter(([from]) => Number(from) <= level);
  return { ...spell, duration: reached.at(-1)?.[1] ?? spell.duration };
}
