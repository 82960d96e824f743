import { memoized } from "../text/memoized";
import { counted } from "../text/words";

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;
const LONGEST_SPAN = 10_000 * YEAR;

const UNITS: readonly [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(r|rounds?)$/, ROUND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, WEEK],
  [/^fortnights?$/, 2 * WEEK],
  [/^months?$/, MONTH],
  [/^(y|yrs?|years?)$/, YEAR],
];
const NUMBER_WORDS = new Map([
  ..."zero one two three four five six seven eight nine ten eleven twelve"
    .split(" ")
    .map((word, count) => [word, count] as const),
  ...Object.entries({ a: 1, an: 1, fifteen: 15, twenty: 20, "twenty-four": 24, thirty: 30 }),
]);

/** Seconds in "3 hours", "an hour", "two days and 6 hours" or "1h30m". Gives nothing for other text. */
export const parseSpan = memoized((text): number | undefined => {
  const words = text
    .toLowerCase()
    .replace(/(\d),(?=\d{3})/g, "$1")
    .replace(/\bhalf an?\b/g, "0.5")
    .replace(/\band\b|,/g, " ")
    .match(/\d+(?:\.\d+)?|[a-z]+(?:-[a-z]+)?|\S/g);
  if (!words) return undefined;
  let seconds = 0;
  for (let index = 0; index < words.length; index += 2) {
    const count = parseCount(words[index] ?? "");
    const unit = UNITS.find(([names]) => names.test(words[index + 1] ?? ""));
    if (count === undefined || !unit) return undefined;
    seconds += count * unit[1];
  }
  return seconds <= LONGEST_SPAN ? Math.round(seconds) : undefined;
});

/** "3", "three", "a" or "an". */
export function parseCount(word: string): number | undefined {
  return /^\d+(\.\d+)?$/.test(word) ? Number(word) : NUMBER_WORDS.get(word);
}

/** Exact unless `mostUnits` cuts it short: "1 week", "2 days 3 hours". */
export function formatSpan(seconds: number, mostUnits = Infinity): string {
  if (seconds > 0 && seconds < MINUTE && seconds % ROUND === 0) return counted(seconds / ROUND, "round");
  if (seconds === YEAR) return "1 year";
  if (seconds === MONTH) return "1 month";
  if (seconds > 0 && seconds % WEEK === 0) return counted(seconds / WEEK, "week");
  const parts = [
    [Math.floor(seconds / DAY), "day"],
    [Math.floor((seconds % DAY) / HOUR), "hour"],
    [Math.floor((seconds % HOUR) / MINUTE), "minute"],
    [seconds % MINUTE, "second"],
  ] as const;
  const shown = parts.filter(([count]) => count > 0).slice(0, mostUnits);
  return shown.map(([count, unit]) => counted(count, unit)).join(" ") || "0 seconds";
}
