import type { Counter } from "../ledger/changes";
import { foldName } from "../text/names";
import { capitalised } from "../text/words";
import type { Caster, Resource, World } from "./game";

// A count that a GM names is quoted in its change lines, so it may be any word. An entry also records what the
// count runs from, so that it can still be shown when the note that declared it has gone.

const POINT = "point";
export const MAXIMUM = "MAX";
export const START = "BASE";
export const COUNT_NOUNS = [POINT, MAXIMUM, START];
export const MOST_PIPS = 8;

export function namedCounter(name: string): Counter {
  return { noun: POINT, item: name };
}

export function isSameCounter(a: Counter, b: Counter): boolean {
  return a.noun === b.noun && foldName(a.item ?? "") === foldName(b.item ?? "");
}

/** How to draw a count that has this maximum. */
export function displayFor(maximum: number): Resource["display"] {
  return maximum > MOST_PIPS ? "meter" : "pips";
}

export function namedResource(name: string, base: number, value: number, isCapped: boolean): Resource {
  const display = isCapped ? displayFor(base) : "score";
  return { key: name, label: capitalised(name), counter: namedCounter(name), value, base, display };
}

/** The maximum or the start that the entries last gave a count. */
export function recordedCount(
  noun: string,
  name: string,
  caster: Caster,
  { ledger }: World,
): number | undefined {
  return ledger
    .account(caster)
    .items(noun)
    .find(({ item }) => foldName(item) === foldName(name))?.count;
}

/** The counts that entries speak of, and that nothing declares any more. */
export function leftoverCounts(caster: Caster, declared: readonly Resource[], world: World): Resource[] {
  const account = world.ledger.account(caster);
  const names = COUNT_NOUNS.flatMap((noun) => account.items(noun).map(({ item }) => item));
  return [...new Map(names.map((item) => [foldName(item), item])).values()]
    .filter((item) => !declared.some(({ counter }) => isSameCounter(counter, namedCounter(item))))
    .map((item) => {
      const maximum = recordedCount(MAXIMUM, item, caster, world);
      const base = maximum || (recordedCount(START, item, caster, world) ?? 0);
      return namedResource(item, base, account.count(namedCounter(item), base), !!maximum);
    });
}
