import type { Fields } from "../core/engine/fields";

interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

/** The part of Calendarium 2's API that we use. */
interface Calendarium {
  /** Throws if there is no such calendar, or no default one. */
  getAPI(name?: string): {
    getCurrentDate(): CalendarDate;
    parseDate(text: string): CalendarDate | null;
    toDisplayDate(date: CalendarDate): string;
    getStore(): { getOffsetDate(date: CalendarDate, days: number): CalendarDate };
  };
}

/** Calendarium counts forward one day at a time. */
const MOST_DAYS = 40_000;

/** A campaign day in Calendarium's terms. Day 1 is `magic-start-date`, else the calendar's current date. */
export function calendarDate(rulings: Fields, day: number): string | undefined {
  try {
    const calendar = (window as { Calendarium?: Calendarium }).Calendarium?.getAPI(
      rulings.text("magic-calendar"),
    );
    const written = rulings.text("magic-start-date");
    const start = written ? calendar?.parseDate(written) : calendar?.getCurrentDate();
    if (!calendar || !start || day > MOST_DAYS) return undefined;
    return calendar.toDisplayDate(calendar.getStore().getOffsetDate({ ...start }, day - 1));
  } catch {
    // Calendarium throws for a missing calendar. The clock then shows our own day alone.
    return undefined;
  }
}
