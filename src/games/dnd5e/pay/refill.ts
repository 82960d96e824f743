import { formatDice } from "../../../core/dice/notation";
import { foldNoun, type Change } from "../../../core/ledger/changes";
import { rollOpaque, type Procedure } from "../../../core/procedure/procedure";
import { GMS_LINE } from "../../../core/text/gms-part";
import { counted, listed, term } from "../../../core/text/words";
import { isPlayedByGm } from "../../../core/engine/actions/visitors";
import type { Caster, TimePassed, World } from "../../../core/engine/game";
import { nameOrLink } from "../../../core/engine/keys";
import { isNpc } from "../../../core/engine/npc";
import { working, type ReportPart } from "../../../core/engine/report";
import { lapsedList } from "../caster/prepared";
import { PACT_SLOT } from "../caster/slots";
import { CHARGE, poolsOf, SORCERY_POINT, USE, type Pool } from "./pools";
import { recoveryFeaturesOf } from "./recover-slots";

/** What rests and dawns give back. Only a pool that is short and says so asks for dice. */
export function* refill(time: TimePassed, casters: readonly Caster[], world: World): Procedure<ReportPart> {
  const isLong = time.rest === "long rest";
  // These are restored for everyone, so that a spend which syncs in later is covered too.
  const nouns = new Set(time.rest ? [isLong ? "slot" : PACT_SLOT.noun] : []);
  const log: ReportPart = { lines: [], changes: [] };
  for (const caster of casters) {
    if (isLong) log.changes.push(...lapsedList(caster, world));
    if (isLong && recoveryFeaturesOf(caster, world).length > 0) nouns.add(USE);
    for (const pool of poolsOf(caster, world)) {
      const times = refillsDuring(pool, time);
      if (times === 0) continue;
      const { counter, refills, regains, value, base } = pool;
      if (regains && !(isLong && refills === "short rest")) yield* regain(caster, pool, times, log, world);
      else if (isLong && counter.noun !== CHARGE) nouns.add(counter.noun);
      else if (value < base || !isNpc(caster))
        log.changes.push({ kind: "set", subject: caster, counter, to: base, of: base });
    }
  }
  if (isLong) for (const noun of spentNouns(world)) nouns.add(noun);
  const restored = [...nouns].map((noun): Change => ({ kind: "restore", noun }));
  return { lines: log.lines, changes: [...restored, ...log.changes] };
}

/** A sheet with a slip in it gives no pools for now, and the entries still tell what a long rest must refill. */
function spentNouns({ ledger }: World): string[] {
  const changes = ledger.accounts.flatMap((account) => account.restated());
  return [SORCERY_POINT.noun, USE].filter((noun) =>
    changes.some((change) => change.kind === "adjust" && foldNoun(change.counter.noun) === foldNoun(noun)),
  );
}

function refillsDuring({ refills }: Pool, { dawns, rest, rests }: TimePassed): number {
  if (refills === "dawn") return dawns;
  return refills === "short rest" || refills === rest ? rests : 0;
}

/** Rolls once for each dawn or rest, until the pool is full. */
function* regain(caster: Caster, pool: Pool, times: number, log: ReportPart, world: World): Procedure<void> {
  const { dice, plus = 0 } = pool.regains ?? {};
  const short = pool.base - pool.value;
  const whose = `${caster.name}'s ${pool.name}`;
  const rolls: string[] = [];
  let gained = dice ? 0 : plus * times;
  while (dice && gained < short && rolls.length < times) {
    const id = `refill.${nameOrLink(caster)}.${pool.key}.${rolls.length + 1}`;
    const total = yield* rollOpaque(id, `${whose} recharges`, dice);
    gained += Math.max(0, total + plus);
    rolls.push(`${formatDice(dice)} (${total})${plus ? term(plus) : ""}`);
  }
  const by = Math.min(short, gained);
  if (rolls.length > 0) {
    const sum = `${whose}: ${listed(rolls, "and")}, so ${pool.value + by} of ${pool.base}.`;
    const story = `${whose} regains ${counted(by, pool.counter.noun)}.`;
    // Dawn may come during a player's ritual, whose arithmetic they see.
    log.lines.push(isPlayedByGm(caster, world) ? working(GMS_LINE + sum) : working(sum, story));
  }
  // The whole gain is written, and the fold caps it, so that an earlier spend may yet be amended or sync in.
  if (gained > 0 && (short > 0 || !isNpc(caster)))
    log.changes.push({ kind: "adjust", subject: caster, counter: pool.counter, by: gained, capped: true });
}
