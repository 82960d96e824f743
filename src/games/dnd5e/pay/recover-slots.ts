import { spend, type Change, type Counter } from "../../../core/ledger/changes";
import { Refusal } from "../../../core/text/refusal";
import { counted, listed, ordinal } from "../../../core/text/words";
import { planWithoutDice } from "../../../core/engine/actions/without-dice";
import type { Action, Caster, Shortcut, World } from "../../../core/engine/game";
import { parsedInput } from "../../../core/engine/inputs";
import { CASTER, casterOf, nameOrLink, needCaster } from "../../../core/engine/keys";
import { classesWithFeatures, sheetOf } from "../caster/sheet";
import { sum } from "../caster/slot-tables";
import { isPact, slotCounter, slotsOf } from "../caster/slots";
import { editionToShow } from "../spells/edition";
import { USE } from "./pools";

/** Arcane or Natural Recovery. */
interface RecoveryFeature {
  name: string;
  /** The most that the slots' levels may come to. */
  budget: number;
  counter: Counter;
  isUsed: boolean;
}

const HIGHEST_SLOT = 5;
const MOST_SHORTCUTS = 3;

const SLOTS = parsedInput({ key: "slots", label: "Slots to recover" }, "2, 1", (text) => {
  const levels = text
    .toLowerCase()
    .replace(/(\d)(?:st|nd|rd|th)|\band\b|[[\]]/g, "$1")
    .split(/[\s,+]+/);
  return levels.every((level) => /^[1-9]$/.test(level)) ? levels.map(Number) : undefined;
});

export const recoverSlots: Action = {
  id: "recover-slots",
  name: "Recover slots",
  inputs: [CASTER, SLOTS],
  isFor: (caster, world) => recoveryFeaturesOf(caster, world).length > 0,
  suggest(input, request, world) {
    const caster = input === SLOTS ? casterOf(request, world) : undefined;
    return caster ? bestSplits(caster, world).map((levels) => levels.join(", ")) : [];
  },
  plan(request, world) {
    const caster = needCaster(request, world);
    const features = recoveryFeaturesOf(caster, world);
    if (!features[0]) throw new Refusal(`${caster.name} has neither Arcane Recovery nor Natural Recovery.`);
    const levels = request.need(SLOTS);
    const { name, budget, counter, isUsed } =
      features.find((each) => !each.isUsed && each.budget >= sum(levels)) ?? features[0];
    const spent = spentSlots(caster, world);
    const wanted = [...new Set(levels)].map((level) => ({
      level,
      count: levels.filter((each) => each === level).length,
      spent: spent.filter((each) => each === level).length,
    }));
    const warnings = [
      isUsed && `${caster.name} has used ${name} since the last long rest.`,
      sum(levels) > budget &&
        `${name} gives ${counted(budget, "level")} of slots, and these come to ${sum(levels)}.`,
      levels.some((level) => level > HIGHEST_SLOT) &&
        `${name} gives no slot above ${ordinal(HIGHEST_SLOT)} level.`,
      ...wanted.map(
        ({ level, count, spent }) =>
          count > spent &&
          `${caster.name} has spent ${counted(spent, slotCounter(level).noun)}, not ${count}.`,
      ),
    ].filter((warning) => typeof warning === "string");
    const changes = wanted.map(({ level, count }): Change => {
      return { kind: "adjust", subject: caster, counter: slotCounter(level), by: count, capped: true };
    });
    if (!isUsed) changes.push(spend(caster, counter, 1));
    const title = `uses ${name}: ${listed(levels.map(ordinal), "and")} level`;
    return {
      ...planWithoutDice({ actor: caster, title, outcome: "recovered", folded: true, changes }),
      details: [`${sum(levels)} of ${counted(budget, "level")}, once between long rests`],
      warnings,
    };
  },
};

/** Those not yet used come first. */
export function recoveryFeaturesOf(caster: Caster, world: World): RecoveryFeature[] {
  const druidLevel = editionToShow(world.rulings, caster.sheet) === "2024" ? 6 : 2;
  return classesWithFeatures(sheetOf(caster))
    .flatMap(({ name: className, subclass, level = 0 }) => {
      const isArcane = className === "wizard" && level > 0;
      if (!isArcane && !(subclass === "land" && level >= druidLevel)) return [];
      const name = isArcane ? "Arcane Recovery" : "Natural Recovery";
      const counter = { noun: USE, item: name };
      const isUsed = world.ledger.account(caster).count(counter, 1) < 1;
      return { name, budget: Math.ceil(level / 2), counter, isUsed };
    })
    .sort((a, b) => Number(a.isUsed) - Number(b.isUsed));
}

export function recoveryShortcuts(caster: Caster, world: World): Shortcut[] {
  const [feature] = recoveryFeaturesOf(caster, world);
  const request = { action: recoverSlots.id, caster: nameOrLink(caster) };
  const splits = bestSplits(caster, world);
  const shortcuts = splits.slice(0, MOST_SHORTCUTS).map((levels) => ({
    label: `${feature?.name}: ${levels.map(ordinal).join(" + ")}`,
    request: { ...request, [SLOTS.key]: levels.join(", ") },
  }));
  return splits.length > MOST_SHORTCUTS ? [...shortcuts, { label: "Other slots…", request }] : shortcuts;
}

/** The level of each slot that is spent, highest first. */
function spentSlots(caster: Caster, world: World): number[] {
  return (slotsOf(caster, world) ?? [])
    .flatMap((slot) =>
      isPact(slot) ? [] : Array<number>(Math.max(0, slot.base - slot.value)).fill(slot.level),
    )
    .reverse();
}

/** The sets of spent slots that leave no room for another, with the most levels first. */
function bestSplits(caster: Caster, world: World): number[][] {
  const [feature] = recoveryFeaturesOf(caster, world);
  if (!feature || feature.isUsed) return [];
  const spent = spentSlots(caster, world).filter((level) => level <= HIGHEST_SLOT);
  return splitsOf(spent, feature.budget, Infinity)
    .filter((levels) => levels.length > 0)
    .sort((a, b) => sum(b) - sum(a));
}

/** `skipped` is the lowest slot left out so far. */
function splitsOf([level, ...rest]: readonly number[], room: number, skipped: number): number[][] {
  if (level === undefined) return skipped > room ? [[]] : [];
  const taking = level <= room ? splitsOf(rest, room - level, skipped).map((more) => [level, ...more]) : [];
  return [
    ...taking,
    ...splitsOf(
      rest.filter((other) => other !== level),
      room,
      level,
    ),
  ];
}
