import { seededRoller } from "../../core/dice/seeded";
import { timePassed } from "../../core/engine/actions/recovery";
import { LEFT } from "../../core/engine/actions/visitors";
import type { Caster, Resource } from "../../core/engine/game";
import { isSameCounter } from "../../core/engine/named-counts";
import { isCheckpoint, nounEndsIn, passesIn, secondsIn, type Change } from "../../core/ledger/changes";
import { runningSpells } from "../../core/ledger/effect-kinds";
import { Ledger } from "../../core/ledger/ledger";
import { rollingWith, run } from "../../core/procedure/run";
import { excerpt } from "../../core/text/words";
import { plainTitle } from "../../markdown/entries/header";
import { readMemo } from "../../markdown/entries/memo";
import type { Entry } from "../../markdown/entries/read-entries";
import type { Problem } from "../problem";
import type { CampaignSnapshot } from "../state/campaign";
import type { LocatedEntry } from "../state/journal";

// An entry has only the lines that its device knew to be needed, and the fold runs no rule to add the others.

/** How far back a rest is looked for. A later one has usually refilled the pool by then. */
const RECENT_ENTRIES = 200;

/** An entry that passes time, and the clock as it began. */
interface Passing extends LocatedEntry {
  seconds: number;
}

/** What entries lack because they were written before a sync. `resources` has those of each caster, in order. */
export function unsyncedProblems(
  snapshot: CampaignSnapshot,
  resources: readonly (readonly Resource[])[],
): Problem[] {
  return [...missedRefills(snapshot, resources), ...missedReturns(snapshot)];
}

/** A spell that still runs, and was cast after its caster left by a device that had them in the scene. */
function missedReturns({ absent, entries, ledger }: CampaignSnapshot): Problem[] {
  return absent.flatMap((caster) => {
    const origins = runningSpells(ledger, caster).map(({ origin }) => origin);
    const isLeaving = (change: Change): boolean =>
      change.kind === "mark" && change.mark === LEFT && ledger.isSame(change.subject, caster);
    for (let at = entries.length - 1; origins.length > 0 && at >= 0; at--) {
      const { entry, path } = entries[at]!;
      if (entry.changes.some(isLeaving)) break;
      if (!origins.includes(entry.id)) continue;
      const message = `${caster.name} had left the scene when '${excerpt(plainTitle(entry.title))}' was written, and the spell still runs. Add them to the scene again, or end it.`;
      return { path, line: entry.line + 1, message };
    }
    return [];
  });
}

function missedRefills(snapshot: CampaignSnapshot, resources: readonly (readonly Resource[])[]): Problem[] {
  const recent = snapshot.entries.slice(-RECENT_ENTRIES).reverse();
  if (new Set(recent.map(({ entry }) => deviceOf(entry))).size < 2) return [];
  return snapshot.casters.flatMap((caster, index) =>
    resources[index]!.flatMap((pool) => {
      const { item } = pool.counter;
      const missed = item && pool.value < pool.base && missedRefill(caster, pool, recent, snapshot);
      if (!missed) return [];
      const title = excerpt(plainTitle(missed.entry.title));
      const message = `'${title}' did not refill ${caster.name}'s ${item}, which another device had spent from. Correct the count.`;
      return { path: missed.path, line: missed.entry.line + 1, message };
    }),
  );
}

/** Goes back through the entries, to where the pool was last refilled or corrected. */
function missedRefill(
  caster: Caster,
  pool: Resource,
  latestFirst: readonly LocatedEntry[],
  snapshot: CampaignSnapshot,
): LocatedEntry | undefined {
  let later: Passing[] = [];
  let { seconds } = snapshot.ledger;
  for (const located of latestFirst) {
    const { entry } = located;
    const own = entry.changes.filter((change) => bearsOn(change, caster, pool, snapshot.ledger));
    if (isCheckpoint(entry) || own.some(isRefill)) return undefined;
    if (own.length > 0) {
      const isUnaware = (each: Passing): boolean => deviceOf(each.entry) !== deviceOf(entry);
      const missed = later.find((each) => isUnaware(each) && wouldRefill(each, caster, pool, snapshot));
      if (missed) return missed;
      later = later.filter((each) => !isUnaware(each));
    }
    const passes = passesIn(entry.changes);
    seconds -= secondsIn(passes);
    if (passes.length > 0) later.push({ ...located, seconds });
  }
  return undefined;
}

function wouldRefill(
  { entry, seconds }: Passing,
  caster: Caster,
  pool: Resource,
  world: CampaignSnapshot,
): boolean {
  const clock = Object.assign(new Ledger(world.ledger.calendar, world.ledger.identify), { seconds });
  const time = timePassed(passesIn(entry.changes), clock);
  const recovery = (time.rest || time.dawns > 0) && caster.game.recover?.(time, [caster], world);
  if (!recovery) return false;
  const isOurs = (change: Change): boolean => isRefill(change) && bearsOn(change, caster, pool, world.ledger);
  if (!("next" in recovery)) return recovery.changes.some(isOurs);
  const played = run(recovery, rollingWith(seededRoller(entry.id)));
  const dice = played.exchanges.map(({ question }) => question.id).filter((id) => id.includes(pool.key));
  // A die that gave nothing back leaves no line.
  if (dice.length > 0) return !dice.some((id) => id in (readMemo(entry.memo)?.answers ?? {}));
  return !played.open && played.result.changes.some(isOurs);
}

function bearsOn(change: Change, caster: Caster, { counter }: Resource, ledger: Ledger): boolean {
  const isPool =
    change.kind === "restore"
      ? nounEndsIn(counter.noun, change.noun)
      : "counter" in change && isSameCounter(change.counter, counter);
  return isPool && "subject" in change ? !change.subject || ledger.isSame(change.subject, caster) : isPool;
}

function isRefill(change: Change): boolean {
  return change.kind !== "adjust" || change.by > 0;
}

function deviceOf({ id }: Entry): string | undefined {
  return /-../.exec(id)?.[0];
}
