import { counted } from "../text/words";
import { formatTimeOfDay, parseTimeOfDay } from "./calendar";
import { formatSpan, parseCount, parseSpan } from "./span";

/** When an effect starts and ends, counted from the moment that it is recorded. */
export interface Timing {
  /** Seconds from now, or an event such as dusk. At once if absent. */
  from?: number | keyof typeof STARTS;
  /** Seconds from the start, a number of dawns, or an event such as a rest. */
  until: number | { dawns: number } | keyof typeof ENDS;
  /** What cuts it short: a spell lasts "for 1 minute, while concentrating". */
  unless?: keyof typeof BREAKS;
  /** While it lasts, it shows only in these hours. */
  daily?: "night" | { from: number; to: number };
}

const STARTS = {
  /** At once if it is night already. */
  nightfall: "from nightfall",
  dusk: "from the next dusk",
  sleep: "from the next sleep",
};

const ENDS = {
  dawn: "until dawn",
  dusk: "until dusk",
  "full moon": "until the next full moon",
  "short rest": "until a short rest",
  "long rest": "until a long rest",
  scene: "until the scene ends",
  concentration: "while concentrating",
  cleared: "until cleared",
  permanent: "permanently",
};

const BREAKS = {
  concentration: ", while concentrating",
  scene: " or until the scene ends",
  "short rest": " or until a short rest",
  "long rest": " or until a long rest",
};

const LONGEST_TIMING = 200;

export function nights(count: number): Timing {
  return { from: "nightfall", until: { dawns: count }, daily: "night" };
}

/** "for 3 hours", "from nightfall until dawn", "for 1 week, daily from 15:00 to 09:00". */
export function formatTiming({ unless, ...timing }: Timing): string {
  return formatBounds(timing) + (unless ? BREAKS[unless] : "");
}

function formatBounds({ from, until, daily }: Timing): string {
  if (typeof until === "object") return `for ${counted(until.dawns, "night")}`;
  const start = typeof from === "number" ? `in ${formatSpan(from)} ` : from ? `${STARTS[from]} ` : "";
  const end = typeof until === "number" ? `for ${formatSpan(until)}` : ENDS[until];
  if (!daily) return start + end;
  if (daily === "night") return `${start}${end}, by night`;
  return `${start}${end}, daily from ${formatTimeOfDay(daily.from)} to ${formatTimeOfDay(daily.to)}`;
}

/** Reads what `formatTiming` writes. Forgives case, articles, "next", and a span with no "for". */
export function parseTiming(text: string): Timing | undefined {
  if (text.length > LONGEST_TIMING) return undefined;
  const words = text.toLowerCase().replace(/\s+/g, " ").trim();
  const whole = parseBounds(words);
  const [, first = "", second = ""] = /^(.+?),? (?:or (?=until)|(?=while))(.+)$/.exec(words) ?? [];
  const event = whole ? undefined : eventIn(ENDS, second);
  const unless = (Object.keys(BREAKS) as (keyof typeof BREAKS)[]).find((each) => each === event);
  const bounds = unless && parseBounds(first);
  return bounds ? { ...bounds, unless } : whole;
}

function parseBounds(words: string): Timing | undefined {
  const [, main = "", night, opens, closes] =
    /^(.*?)(?:,? (?:(by night)|daily from (.+) to (.+)))?$/.exec(words) ?? [];
  const [, start, end = ""] = /^(?:((?:from|in) .+?) (?=for |until |while |perm))?(.*)$/.exec(main) ?? [];

  const nightCount = parseCount(/^(?:for )?(\w+) nights?$/.exec(main)?.[1] ?? "");
  if (nightCount) return nights(nightCount);

  const until = eventIn(ENDS, end) ?? parseSpan(end.replace(/^for /, ""));
  if (until === undefined) return undefined;
  const timing: Timing = { until };
  if (start) {
    timing.from = eventIn(STARTS, start) ?? parseSpan(start.replace(/^in /, ""));
    if (timing.from === undefined) return undefined;
  }
  if (night) timing.daily = "night";
  if (opens && closes) {
    const [from, to] = [parseTimeOfDay(opens), parseTimeOfDay(closes)];
    if (from === undefined || to === undefined) return undefined;
    timing.daily = { from, to };
  }
  return timing;
}

function eventIn<Name extends string>(phrases: Record<Name, string>, text: string): Name | undefined {
  if (/\d/.test(text)) return undefined;
  const bare = (phrase: string): string => phrase.replace(/\b(the|next|a) |ly$/g, "");
  return (Object.keys(phrases) as Name[]).find((event) => bare(phrases[event]) === bare(text));
}

export function isConcentration({ timing }: { timing: Timing }): boolean {
  return timing.until === "concentration" || timing.unless === "concentration";
}

/** Whether it lasts for the scene, and no longer. A spell with a span of its own does not. */
export function endsWithScene({ timing: { until, unless } }: { timing: Timing }): boolean {
  return until === "scene" || until === "concentration" || unless === "scene";
}
