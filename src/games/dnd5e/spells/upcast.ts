import { goesByName, type Spell } from "../../../core/engine/spell";
import type { Edition } from "./edition";

/** A spell's duration from each of these levels up. */
type Durations = Record<number, string>;

const MARKED: Durations = { 3: "8 hours", 5: "24 hours" };

const LONGER: Record<string, Durations> = {
  "Animal Messenger": eachLevelAbove(2, 24, 48),
  "Bestow Curse": { 4: "10 minutes", 5: "8 hours", 7: "24 hours", 9: "until dispelled" },
  "Dominate Beast": { 5: "10 minutes", 6: "1 hour", 7: "8 hours" },
  "Dominate Monster": { 9: "8 hours" },
  "Dominate Person": { 6: "10 minutes", 7: "1 hour", 8: "8 hours" },
  Geas: { 7: "365 days", 9: "until dispelled" },
  Hex: MARKED,
  "Hunter's Mark": MARKED,
  "Magic Circle": eachLevelAbove(3, 1, 1),
  "Major Image": { 6: "until dispelled" },
  "Mass Suggestion": { 7: "10 days", 8: "30 days", 9: "366 days" },
  "Planar Binding": { 6: "10 days", 7: "30 days", 8: "180 days", 9: "366 days" },
};
const LONGER_IN_2024: Record<string, Durations> = {
  ...LONGER,
  Hex: { 2: "4 hours", ...MARKED },
  "Major Image": { 4: "until dispelled" },
};

/** Once they are lengthened and at least this level, these need no concentration. */
const UNHELD_FROM: Record<string, number> = { "Bestow Curse": 5, "Major Image": 4 };

/** The spell as it is when cast at a level. A few last longer from a higher slot. */
export function upcast(spell: Spell, level: number, edition: Edition): Spell {
  const longer = edition === "2024" ? LONGER_IN_2024 : LONGER;
  // Only a note can give it another name.
  const name = (spell.path && Object.keys(longer).find((each) => goesByName(spell, each))) || spell.name;
  const durations = longer[name];
  if (!durations) return spell;
  const reached = Object.entries(durations).filter(([from]) => Number(from) <= level);
  const duration = reached.at(-1)?.[1];
  if (!duration) return spell;
  const isUnheld = level >= (UNHELD_FROM[name] ?? Infinity);
  return { ...spell, duration, concentration: spell.concentration && !isUnheld };
}

function eachLevelAbove(level: number, hours: number, hoursMore: number): Durations {
  const steps = Array.from({ length: 9 - level }, (_, index) => index + 1);
  return Object.fromEntries(steps.map((step) => [level + step, `${hours + step * hoursMore} hours`]));
}
