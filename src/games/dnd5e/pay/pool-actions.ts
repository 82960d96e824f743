import { mark, spend, type Change, type Counter } from "../../../core/ledger/changes";
import { unlink } from "../../../core/text/links";
import { foldName } from "../../../core/text/names";
import type { Fault } from "../../../core/text/refusal";
import { counted } from "../../../core/text/words";
import { planWithoutDice } from "../../../core/engine/actions/without-dice";
import type { Action, Caster, World } from "../../../core/engine/game";
import { numberInput, textInput } from "../../../core/engine/inputs";
import { CASTER, casterOf, needCaster } from "../../../core/engine/keys";
import { isSameCounter } from "../../../core/engine/named-counts";
import { POOLS } from "../caster/sheet-keys";
import { slotsOf } from "../caster/slots";
import { describeLeft, noSuchPool, shortOf } from "./payment";
import { readPoolLine, whyNoPool } from "./pool-lines";
import {
  ADDED,
  CHARGE,
  clearing,
  counterOf,
  formerCounter,
  isAtWill,
  poolNamed,
  poolsOf,
  underEveryName,
  USE,
  type Pool,
} from "./pools";
import { recoveryFeaturesOf } from "./recover-slots";

const RESOURCE = textInput({ key: "resource", label: "Pool" });
const COUNT = numberInput({ key: "count", label: "How many", usual: "1" }, 1, 999);
const NAME = textInput({ key: "resource", label: "Name", hint: "An item, a feature or a spell." }, "spell");
const HOLDS = textInput({ key: "holds", label: "Holds", hint: "How many, and when they come back." });

/** For Metamagic, and whatever else costs points or charges without being a spell. */
export const spendFromPool: Action = {
  id: "spend",
  name: "Spend points or charges",
  inputs: [CASTER, RESOURCE, COUNT],
  isFor: (caster, world) => countedPools(caster, world).length > 0,
  preset(request, world) {
    const [only, other] = countedPools(casterOf(request, world), world);
    return { [RESOURCE.key]: other ? undefined : only?.name };
  },
  suggest: (input, request, world) =>
    input === RESOURCE ? countedPools(casterOf(request, world), world).map(({ name }) => name) : [],
  plan(request, world) {
    const caster = needCaster(request, world);
    const name = unlink(request.need(RESOURCE));
    const resources = [...underEveryName(countedPools(caster, world)), ...(slotsOf(caster, world) ?? [])];
    const pool = resources.find(({ key, counter }) =>
      [key, counter.noun].map(foldName).includes(foldName(name)),
    );
    if (!pool)
      throw noSuchPool(
        request,
        RESOURCE.key,
        caster,
        resources.map(({ key }) => key),
      );
    const { counter, value } = pool;
    const count = request.get(COUNT) ?? 1;
    const title = `spends ${counted(count, counter.noun)}${counter.item ? ` of ${counter.item}` : ""}`;
    const changes = value > 0 ? [spend(caster, counter, Math.min(count, value))] : [];
    return {
      ...planWithoutDice({ actor: caster, title, outcome: "spent", folded: true, changes }),
      details: [describeLeft(pool, count)],
      warnings: shortOf(caster, pool, count),
    };
  },
};

/** The pool is kept in the entry, so it can be undone and needs no note. */
export const addPool: Action = {
  id: "add-pool",
  name: "Add a wand or other pool",
  inputs: [CASTER, NAME, HOLDS],
  suggest: (input) =>
    input === HOLDS
      ? ["7, regains 1d6+1 at dawn", "3, dawn", "1, long rest", "1, short rest", "at will"]
      : [],
  plan(request, world) {
    const caster = needCaster(request, world);
    const line = `${unlink(request.need(NAME))}: ${request.need(HOLDS)}`;
    const pool = readPoolLine(line);
    if (!pool) throw request.refusal(HOLDS.key, whyNoPool(line));
    const replaced = addedLines(caster, pool.name, world).map((old) => mark(caster, old, ADDED, false));
    // What was spent stays spent, though the pool now refills otherwise.
    const counter = counterOf(pool);
    const former = formerCounter(counter);
    const spent = isAtWill(pool) ? 0 : Math.min(pool.most, -world.ledger.account(caster).count(former));
    const carried = spent > 0 ? [...clearing(caster, former, world), spend(caster, counter, spent)] : [];
    const changes = [...replaced, mark(caster, line, ADDED), ...carried];
    return planWithoutDice({
      actor: caster,
      title: `gains ${line}`,
      outcome: "noted",
      folded: true,
      changes,
    });
  },
};

export const removePool: Action = {
  id: "remove-pool",
  name: "Remove a pool",
  inputs: [CASTER, RESOURCE],
  isFor: (caster, world) => removableNames(caster, world).length > 0,
  suggest: (input, request, world) =>
    input === RESOURCE ? removableNames(casterOf(request, world), world) : [],
  plan(request, world) {
    const caster = needCaster(request, world);
    const name = unlink(request.need(RESOURCE));
    const lines = addedLines(caster, name, world);
    const pools = lines.length > 0 ? poolsOf(caster, world) : [];
    // What was spent goes with the pool, or it would be reported as a count that nothing declares.
    const spent = [
      ...pools.map(({ counter, value, base }) => ({ counter, count: value - base })),
      ...strayPools(caster, world),
    ].filter(({ counter, count }) => count < 0 && foldName(counter.item ?? "") === foldName(name));
    const changes = [
      ...lines.map((line) => mark(caster, line, ADDED, false)),
      ...spent.map(({ counter, count }): Change => ({
        kind: "adjust",
        subject: caster,
        counter,
        by: -count,
        capped: true,
      })),
    ];
    if (changes.length === 0) {
      const reason = `no entry gave ${caster.name} '${name}'. If it is in their note, remove it from magic-pools.`;
      throw request.refusal(RESOURCE.key, reason);
    }
    return planWithoutDice({
      actor: caster,
      title: `gives up ${name}`,
      outcome: "noted",
      folded: true,
      changes,
    });
  },
};

function countedPools(caster: Caster | undefined, world: World): Pool[] {
  return poolsOf(caster, world).filter((pool) => !isAtWill(pool));
}

/** Renaming a pool on a sheet leaves what was spent under the old name, and the new one full. So may changing its refill. */
export function strayPoolFaults(caster: Caster, world: World): Fault[] {
  return strayPools(caster, world).map(({ counter: { noun, item = "" }, count }) => {
    const pool = poolNamed(countedPools(caster, world), item);
    const spent = `Entries spend ${counted(-count, noun)} of ${item}`;
    const message = pool
      ? `${spent} from before its refill was changed, and its count leaves them out. Correct it, to ${Math.max(0, pool.value + count)} if they have not come back. If they have, or you have already corrected it, '${removePool.name}' clears them.`
      : `${spent}, but ${caster.name} has no such pool. If you renamed it, correct the new one's count. '${removePool.name}' then clears the old name.`;
    return { message, property: POOLS.key };
  });
}

/** The counts that are short, and that neither a pool nor a class feature keeps. */
function strayPools(caster: Caster, world: World): { counter: Counter; count: number }[] {
  const short = [CHARGE, USE].flatMap((noun) =>
    world.ledger
      .account(caster)
      .items(noun)
      .flatMap(({ item, count }) => (count < 0 ? { counter: { noun, item }, count } : [])),
  );
  if (short.length === 0 || !caster.sheet.source) return [];
  const kept = [...underEveryName(poolsOf(caster, world)), ...recoveryFeaturesOf(caster, world)];
  return short.filter(({ counter }) => !kept.some((each) => isSameCounter(each.counter, counter)));
}

function removableNames(caster: Caster | undefined, world: World): string[] {
  if (!caster) return [];
  const added = world.ledger.account(caster).marked(ADDED);
  return [
    ...added.flatMap((line) => readPoolLine(line)?.name ?? []),
    ...strayPools(caster, world).flatMap(({ counter }) => counter.item ?? []),
  ];
}

function addedLines(caster: Caster, name: string, { ledger }: World): string[] {
  const lines = ledger.account(caster).marked(ADDED);
  return lines.filter((line) => foldName(readPoolLine(line)?.name ?? "") === foldName(name));
}
