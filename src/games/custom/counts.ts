import type { Caster, Resource, TimePassed, World } from "../../core/engine/game";
import {
  isSameCounter,
  MAXIMUM,
  namedCounter,
  namedResource,
  recordedCount,
  START,
} from "../../core/engine/named-counts";
import type { Change, Counter } from "../../core/ledger/changes";
import type { Track } from "./syntax/system";

type SetChange = Change & { kind: "set" };

/** A track as it stands for one caster. */
export interface Count {
  track: Track;
  base: number;
  value: number;
}

export function counterOf({ name }: Track): Counter {
  return namedCounter(name.label);
}

export function currentCount(
  track: Track,
  base: number,
  caster: Caster | undefined,
  { ledger }: World,
): Count {
  return { track, base, value: caster ? ledger.account(caster).count(counterOf(track), base) : base };
}

/** The count after changes that are not in the ledger yet. */
export function afterChanges(count: Count, changes: readonly Change[]): Count {
  let { value } = count;
  for (const change of changes) {
    if (change.kind !== "adjust" && change.kind !== "set") continue;
    if (!isSameCounter(change.counter, counterOf(count.track))) continue;
    value = change.kind === "adjust" ? value + change.by : count.base + change.to - (change.of ?? 0);
  }
  return { ...count, value };
}

/** The lines that bring a count to `to`. A rise or fall merges with another device's, so it is preferred to setting. */
export function changeTo(
  { track, base, value }: Count,
  to: number,
  subject: Caster,
  wasSet: boolean,
): Change[] {
  const counter = counterOf(track);
  if (to === value) return [];
  if (wasSet && to <= base) return [{ kind: "set", subject, counter, to, of: base }];
  return [{ kind: "adjust", subject, counter, by: to - value, capped: track.isCapped && to > value }];
}

/** The lines that record a count's base, if it is new or has changed. */
export function recordBase({ track, base }: Count, subject: Caster, world: World): SetChange[] {
  const [noun, other] = track.isCapped ? [MAXIMUM, START] : [START, MAXIMUM];
  const item = track.name.label;
  const set = (each: string, to: number): SetChange => ({
    kind: "set",
    subject,
    counter: { noun: each, item },
    to,
  });
  return [
    ...(recordedCount(noun, item, subject, world) === base ? [] : [set(noun, base)]),
    ...(recordedCount(other, item, subject, world) ? [set(other, 0)] : []),
  ];
}

/** For a caster whose numbers were given in a request, and are on no sheet. */
export function recordedBase({ name, isCapped }: Track, caster: Caster, world: World): number | undefined {
  return recordedCount(isCapped ? MAXIMUM : START, name.label, caster, world);
}

/** Written whatever the count is, so that it also covers a spend which another device has yet to sync. */
export function renewal({ track, base }: Count, subject: Caster, { rest, dawns }: TimePassed): Change[] {
  const isDue = track.renewals.some((at) =>
    at === "dawn" ? dawns > 0 : at === rest || rest === "long rest",
  );
  return isDue ? [{ kind: "set", subject, counter: counterOf(track), to: base, of: base }] : [];
}

export function resourceOf({ track, base, value }: Count): Resource {
  return namedResource(track.name.label, base, value, track.isCapped);
}
