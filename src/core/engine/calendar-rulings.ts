import { DEFAULT_CALENDAR, parseTimeOfDay, type Calendar } from "../ledger/calendar";
import type { Fields } from "./fields";
import { numberInput, parsedInput } from "./inputs";

const START = parsedInput({ key: "magic-start", label: "Time of day at the start" }, "08:00", parseTimeOfDay);
const DAWN = parsedInput({ key: "magic-dawn", label: "Dawn" }, "06:00", parseTimeOfDay);
const DUSK = parsedInput({ key: "magic-dusk", label: "Dusk" }, "18:00", parseTimeOfDay);
const MOON_DAYS = numberInput(
  { key: "magic-moon-days", label: "Days from full moon to full moon" },
  1,
  10_000,
);
const FULL_MOON = numberInput({ key: "magic-full-moon", label: "Day of the first full moon" }, 1, 10_000);

export const CALENDAR_RULINGS = [START, DAWN, DUSK, MOON_DAYS, FULL_MOON];

export function calendarOf(rulings: Fields): Calendar {
  const calendar = {
    start: rulings.get(START) ?? DEFAULT_CALENDAR.start,
    dawn: rulings.get(DAWN) ?? DEFAULT_CALENDAR.dawn,
    dusk: rulings.get(DUSK) ?? DEFAULT_CALENDAR.dusk,
    moonDays: rulings.get(MOON_DAYS) ?? DEFAULT_CALENDAR.moonDays,
    fullMoonDay: rulings.get(FULL_MOON) ?? DEFAULT_CALENDAR.fullMoonDay,
  };
  if (calendar.dawn === calendar.dusk)
    throw rulings.refusal(DUSK.key, "dawn and dusk must be different times.");
  return calendar;
}
