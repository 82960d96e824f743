import type { Change, Counter } from "../../../core/ledger/changes";
import { foldName } from "../../../core/text/names";
import { ordinal } from "../../../core/text/words";
import type { Caster, Resource, World } from "../../../core/engine/game";
import type { Spell, Spellbook } from "../../../core/engine/spell";
import { levelIn } from "../caster/classes";
import { classesWithFeatures, sheetOf, type Sheet } from "../caster/sheet";
import { spellbookOf } from "../spells/catalogue";
import { readPoolLine, type PoolLine } from "./pool-lines";

/** Something other than slots that a caster can pay with, as it stands now. */
export interface Pool extends PoolLine, Resource {
  /** The spell that it casts, where its name says so: "Misty Step", "Wand of Web". */
  spell?: string;
  /** It is that spell's own uses, as from a feat, and can cast no other. */
  isSpellsOwn: boolean;
  /** An item supplies the spell's material, where a feature does not. */
  isItem: boolean;
  /** The Mystic Arcanum that it is, under the name and the counter that its class gives. They are spent together. */
  arcanum?: Pool;
}

/** The noun of what any long rest refills. */
export const USE = "use";
/** The noun of what comes back at dawn, by dice, or never. */
export const CHARGE = "charge";
export const SORCERY_POINT: Counter = { noun: "sorcery point" };
export const SORCERY_POINTS = "Sorcery points";
export const ARCANUM = "Mystic Arcanum";
/** The mark on a pool's line, when an entry added it and not the sheet. */
export const ADDED = "a pool";

/** These are items, whenever their charges come back. */
const ITEM = /\b(?:wand|staff|rod|ring|amulet|cloak|hat|helm|boots)\b/i;
/** The warlock level that grants each arcanum, from 6th level up. */
export const ARCANUM_LEVELS = [11, 13, 15, 17] as const;

/** Those of their class, their sheet and their entries. A later one replaces an earlier one of its name. */
export function poolsOf(caster: Caster | undefined, world: World): Pool[] {
  if (!caster) return [];
  const sheet = sheetOf(caster);
  const account = world.ledger.account(caster);
  const added = account.marked(ADDED).flatMap((line) => readPoolLine(line) ?? []);
  const lines = new Map(
    [...classPools(sheet), ...sheet.pools, ...added].map((line) => [foldName(line.name), line]),
  );
  const pools = [...lines.values()].map((line): Pool => {
    const { name, most, refills } = line;
    const spellLevel = name.startsWith(ARCANUM) ? line.level : undefined;
    const counter = counterOf(line);
    const { own, held } = spellIn(name, spellbookOf(caster, world));
    return {
      ...line,
      key: name.toLowerCase(),
      label: spellLevel ? ordinal(spellLevel) : name,
      spellLevel,
      counter,
      base: most,
      value: account.count(counter, most),
      display: "pips",
      spell: own ?? held,
      isSpellsOwn: own !== undefined,
      isItem: !own && (ITEM.test(name) || (refills ?? "dawn") === "dawn"),
      // A corrected count takes the place of what was spent before the pool's refill changed.
      alongWith: () => clearing(caster, formerCounter(counter), world),
    };
  });
  const listed = sheet.pools
    .filter((line) => lines.get(foldName(line.name)) === line)
    .map(({ name }) => name);
  return withArcanaOnce(pools, listed, spellbookOf(caster, world));
}

/** An arcanum that the sheet lists too, as "Circle of Death (1/day)", is one pool. Entries may spend either counter. */
function withArcanaOnce(pools: Pool[], listed: readonly string[], book: Spellbook): Pool[] {
  const isByClass = ({ name, spellLevel = 0 }: Pool): boolean => name === arcanumName(spellLevel);
  const levelOf = ({ name, spell = "", isSpellsOwn, level }: Pool): number | undefined => {
    const spellLevel = isSpellsOwn ? book.find(spell)?.level : undefined;
    if (/\barcanum\b/i.test(name)) return level ?? spellLevel ?? Number(/\d/.exec(name)?.[0] ?? 6);
    // "Circle of Death (Tome)" comes from elsewhere.
    return name.includes("(") ? undefined : spellLevel;
  };
  return pools.filter(isByClass).reduce((all, arcanum) => {
    const same = all.find(
      (pool) =>
        listed.includes(pool.name) &&
        !isByClass(pool) &&
        pool.most === 1 &&
        pool.refills === "long rest" &&
        levelOf(pool) === arcanum.spellLevel,
    );
    if (!same) return all;
    // A correction must reach the counter that was spent.
    const { value, counter } = arcanum.value < same.value ? arcanum : same;
    const one = { ...same, value, counter, otherKey: arcanum.key, arcanum: { ...arcanum, value } };
    return all.flatMap((pool) => (pool === arcanum ? [] : pool === same ? one : pool));
  }, pools);
}

/** Each pool, under each name that a request or an entry may give it. */
export function underEveryName(pools: readonly Pool[]): Pool[] {
  return pools.flatMap((pool) => (pool.arcanum ? [pool, pool.arcanum] : pool));
}

export function poolNamed(pools: readonly Pool[], name: string): Pool | undefined {
  return underEveryName(pools).find((pool) => foldName(pool.name) === foldName(name));
}

/** The spell's own uses. Where two features give it, one that is not yet spent. */
export function poolOfSpell(pools: readonly Pool[], { name }: Spell): Pool | undefined {
  const own = pools.filter((pool) => pool.isSpellsOwn && pool.spell === name);
  return own.find(({ value }) => value > 0) ?? own[0] ?? poolNamed(pools, name);
}

export function arcanumFor(pools: readonly Pool[], { level }: Spell): Pool | undefined {
  return poolNamed(pools, arcanumName(level));
}

export function isAtWill({ most }: PoolLine): boolean {
  return most === Infinity;
}

/** "Misty Step" and "Misty Step (Fey Touched)", either way round, are the spell's own. A "Wand of Fireballs" holds one. */
function spellIn(poolName: string, book: Spellbook): { own?: string; held?: string } {
  const firstOf = (...names: string[]): string | undefined =>
    names.map((name) => book.findLoosely(name)).find(Boolean)?.name;
  const [, name = poolName, remark = ""] = /^(.+?) *\((.+)\)$/.exec(poolName) ?? [];
  const [, held = ""] = /\bof (.+)/.exec(name) ?? [];
  return {
    own: firstOf(poolName, name, ITEM.test(name) ? "" : remark),
    held: firstOf(held, held.replace(/s$/, ""), remark),
  };
}

function classPools(sheet: Sheet): PoolLine[] {
  const classes = classesWithFeatures(sheet);
  const [sorcerer, warlock] = [levelIn(classes, "sorcerer"), levelIn(classes, "warlock")];
  const arcana = ARCANUM_LEVELS.filter((level) => warlock >= level).map((_, index) => ({
    name: arcanumName(6 + index),
    level: 6 + index,
    most: 1,
  }));
  const points = sorcerer >= 2 ? [{ name: SORCERY_POINTS, most: sorcerer }] : [];
  return [...points, ...arcana].map((line) => ({ ...line, refills: "long rest" }));
}

function arcanumName(level: number): string {
  return `${ARCANUM} ${level}`;
}

/** A pool's noun follows when it refills, so changing that leaves its spends under the other one. */
export function formerCounter({ noun, item }: Counter): Counter {
  return { noun: noun === USE ? CHARGE : USE, item };
}

/** Gives back whatever has been spent from a counter. */
export function clearing(subject: Caster, counter: Counter, { ledger }: World): Change[] {
  const by = -ledger.account(subject).count(counter);
  return by > 0 ? [{ kind: "adjust", subject, counter, by, capped: true }] : [];
}

export function counterOf({ name, refills = "dawn", regains }: PoolLine): Counter {
  if (foldName(name) === foldName(SORCERY_POINTS)) return SORCERY_POINT;
  return { noun: refills === "dawn" || regains ? CHARGE : USE, item: name };
}
