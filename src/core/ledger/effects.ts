import { isBetween, isNight, nextFullMoon, nextTime, type Calendar } from "./calendar";
import type { Begin, Change, End, Pass, Subject } from "./changes";
import { DAY, formatSpan } from "./span";
import { endsWithScene, formatTiming, type Timing } from "./timing";

/** The kind of an effect that is only a name and a timing. */
export const PLAIN = "plain";

/** An effect that is not over: it is running, or yet to start. */
export interface Effect {
  name: string;
  /** What it is to its game: see effect-kinds.ts. */
  kind: string;
  subject?: Subject;
  timing: Timing;
  details: Readonly<Record<string, string>>;
  /** The id of the entry that began it. */
  origin: string;
  secret: boolean;
  startsAt: number;
  /** Infinity while it waits on something other than the clock. */
  endsAt: number;
}

type Bounds = Pick<Effect, "startsAt" | "endsAt">;

/** A spell that runs for a span, for as long as its caster concentrates. */
export function isHeldSpell({ timing, details }: Pick<Begin, "timing" | "details">): boolean {
  return timing.unless === "concentration" && details?.spell !== undefined;
}

export function boundsOf(timing: Timing, now: number, calendar: Calendar): Bounds {
  const startsAt = startOf(timing, now, calendar);
  return { startsAt, endsAt: endOf(timing, startsAt, calendar) };
}

/**
 * A rest can bring a start or an end forward, as the entry format defines each timing.
 * Whatever else a game's rest ends is written into its entry: see `Game.cutsShort`.
 */
export function boundsAfter(effect: Effect, pass: Pass, now: number, calendar: Calendar): Bounds {
  const { from, until, unless } = effect.timing;
  let { startsAt, endsAt } = effect;
  if (pass.rest === "long rest" && from === "sleep" && startsAt > now) {
    startsAt = now;
    endsAt = endOf(effect.timing, now, calendar);
  }
  if (pass.rest && startsAt <= now + pass.seconds) {
    if (until === "short rest" || until === pass.rest) endsAt = now + pass.seconds;
    if (unless === "short rest" || unless === pass.rest) endsAt = Math.min(endsAt, now + pass.seconds);
    if (endsWithScene(effect)) endsAt = Math.max(now, startsAt);
  }
  return { startsAt, endsAt };
}

/** Whether `boundsAfter` can ever differ for this effect. */
export function dependsOnRests(effect: Effect): boolean {
  const { from, until, unless } = effect.timing;
  const isRest = (event: unknown): boolean => event === "short rest" || event === "long rest";
  return from === "sleep" || isRest(until) || isRest(unless) || endsWithScene(effect);
}

export function isActive({ startsAt, timing: { daily } }: Effect, now: number, calendar: Calendar): boolean {
  if (startsAt > now) return false;
  if (!daily) return true;
  return daily === "night" ? isNight(calendar, now) : isBetween(calendar, now, daily.from, daily.to);
}

/** "2 hours left", "starts in 10 hours", "until a long rest". */
export function timeLeft(effect: Effect, now: number, calendar: Calendar): string {
  const { startsAt, endsAt, timing } = effect;
  if (startsAt > now) {
    return timing.from === "sleep"
      ? "starts at the next sleep"
      : `starts in ${formatSpan(startsAt - now, 2)}`;
  }
  const left =
    endsAt === Infinity ? formatTiming({ until: timing.until }) : `${formatSpan(endsAt - now, 2)} left`;
  return isActive(effect, now, calendar) ? left : `${left}, dormant for now`;
}

export function ending({ subject, name, origin }: Effect): End {
  return { kind: "end", subject, name, origin };
}

export function isEndedIn(changes: readonly Change[], { name, origin }: Effect): boolean {
  return changes.some((change) => change.kind === "end" && change.origin === origin && change.name === name);
}

/** The change that would begin the effect again now, to run for what it has left and `longer` more. */
export function restated(effect: Effect, now: number, longer = 0): Begin {
  const { subject, name, details, origin, startsAt, endsAt } = effect;
  const timing: Timing = { until: effect.timing.until };
  if (startsAt > now) timing.from = effect.timing.from === "sleep" ? "sleep" : startsAt - now;
  // Sleep may come early, so "until dawn" is not yet a known span.
  const isOpen = endsAt === Infinity || (timing.from === "sleep" && longer === 0);
  if (!isOpen) timing.until = endsAt - Math.max(now, startsAt) + longer;
  if (effect.timing.unless) timing.unless = effect.timing.unless;
  if (effect.timing.daily) timing.daily = effect.timing.daily;
  return { kind: "begin", subject, name, timing, details, origin };
}

function startOf({ from }: Timing, now: number, calendar: Calendar): number {
  if (typeof from !== "string") return now + (from ?? 0);
  // Sleep comes at midnight, unless a long rest brings it forward.
  if (from === "sleep") return nextTime(calendar, now, 0);
  return from === "nightfall" && isNight(calendar, now) ? now : nextTime(calendar, now, calendar.dusk);
}

function endOf({ until }: Timing, start: number, calendar: Calendar): number {
  if (typeof until === "number") return start + until;
  if (typeof until === "object") return nextTime(calendar, start, calendar.dawn) + (until.dawns - 1) * DAY;
  if (until === "dawn" || until === "dusk") return nextTime(calendar, start, calendar[until]);
  return until === "full moon" ? nextFullMoon(calendar, start) : Infinity;
}

/** "Haste (Mira)". */
export function nameWithSubject({ name, subject }: Pick<Effect, "name" | "subject">): string {
  return subject ? `${name} (${subject.name})` : name;
}
