import { DAY, HOUR, MINUTE } from "./span";

/** Game time is seconds since the campaign began. Times of day are seconds since midnight. */
export interface Calendar {
  start: number;
  dawn: number;
  dusk: number;
  moonDays: number;
  /** A day, counted from 1, on whose evening the moon is full. */
  fullMoonDay: number;
}

export const DEFAULT_CALENDAR: Calendar = {
  start: 8 * HOUR,
  dawn: 6 * HOUR,
  dusk: 18 * HOUR,
  moonDays: 28,
  fullMoonDay: 15,
};

function timeOfDay(calendar: Calendar, at: number): number {
  return (calendar.start + at) % DAY;
}

/** The campaign begins on day 1, and days turn at midnight. */
export function dayOf(calendar: Calendar, at: number): number {
  return Math.floor((calendar.start + at) / DAY) + 1;
}

/** The first moment after `at` when the clock shows `time`. */
export function nextTime(calendar: Calendar, at: number, time: number): number {
  return at + (wrap(time - timeOfDay(calendar, at), DAY) || DAY);
}

export function nextFullMoon(calendar: Calendar, at: number): number {
  const cycle = calendar.moonDays * DAY;
  const known = (calendar.fullMoonDay - 1) * DAY + calendar.dusk - calendar.start;
  return at + (wrap(known - at, cycle) || cycle);
}

/** Whether the clock is in a daily window, which may run past midnight. */
export function isBetween(calendar: Calendar, at: number, from: number, to: number): boolean {
  return wrap(timeOfDay(calendar, at) - from, DAY) < wrap(to - from, DAY);
}

export function isNight(calendar: Calendar, at: number): boolean {
  return isBetween(calendar, at, calendar.dusk, calendar.dawn);
}

/** Reads "18:30", "6pm", "6.30 am", "18", "noon" or "midnight". */
export function parseTimeOfDay(text: string): number | undefined {
  const named = text.trim().toLowerCase().replace("noon", "12").replace("midnight", "0");
  const match = /^(\d\d?)(?:[:.]([0-5]\d)(?::00)?)?\s*(?:([ap])\.?m\.?)?$/.exec(named);
  if (!match || Number(match[1]) > (match[3] ? 12 : 24)) return undefined;
  const hours = match[3] ? (Number(match[1]) % 12) + (match[3] === "p" ? 12 : 0) : Number(match[1]) % 24;
  return hours * HOUR + Number(match[2] ?? 0) * MINUTE;
}

export function formatTimeOfDay(time: number): string {
  const parts = [Math.floor(time / HOUR), Math.floor((time % HOUR) / MINUTE)];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** "Day 3, 18:00", or "Day 3, 18:00, round 2". */
export function formatMoment(calendar: Calendar, at: number, round?: number): string {
  return `Day ${dayOf(calendar, at)}, ${formatClock(calendar, at, round)}`;
}

/** A moment without its day. */
export function formatClock(calendar: Calendar, at: number, round?: number): string {
  return formatTimeOfDay(timeOfDay(calendar, at)) + (round ? `, round ${round}` : "");
}

function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
