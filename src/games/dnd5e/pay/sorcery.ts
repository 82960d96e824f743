import { spend, type Change } from "../../../core/ledger/changes";
import { Refusal } from "../../../core/text/refusal";
import { counted } from "../../../core/text/words";
import { planWithoutDice } from "../../../core/engine/actions/without-dice";
import type { Action, Caster, World } from "../../../core/engine/game";
import { numberInput } from "../../../core/engine/inputs";
import { CASTER, casterOf, needCaster } from "../../../core/engine/keys";
import { levelIn } from "../caster/classes";
import { sheetOf } from "../caster/sheet";
import { slotCounter, slotFor, slotsOf } from "../caster/slots";
import { PACT } from "../keys";
import { editionOf } from "../spells/edition";
import { describeLeft, shortOf } from "./payment";
import { poolNamed, poolsOf, SORCERY_POINT, SORCERY_POINTS, type Pool } from "./pools";

/** In sorcery points, for a slot of each level from 1. */
const SLOT_COSTS = [2, 3, 5, 6, 7];

const MADE = numberInput({ key: "slot", label: "Slot level" }, 1, SLOT_COSTS.length);
const GIVEN = numberInput({ key: "slot", label: "Slot level" }, 1, 9);

/** The slot may exceed the maximum. A long rest resets the count, which takes it away. */
export const createSlot: Action = {
  id: "create-slot",
  name: "Make a slot from sorcery points",
  inputs: [CASTER, MADE],
  isFor: (caster, world) => pointsOf(caster, world) !== undefined,
  suggest(input, request, world) {
    const left = (input === MADE && pointsOf(casterOf(request, world), world)?.value) || 0;
    return SLOT_COSTS.filter((cost) => cost <= left).map((_, index) => String(index + 1));
  },
  plan(request, world) {
    const caster = needCaster(request, world);
    const points = needPoints(caster, world);
    const level = request.need(MADE);
    const cost = SLOT_COSTS[level - 1]!;
    const counter = slotCounter(level);
    const changes: Change[] = [
      spend(caster, SORCERY_POINT, Math.min(cost, points.value)),
      { kind: "adjust", subject: caster, counter, by: 1 },
    ];
    const title = `turns ${counted(cost, SORCERY_POINT.noun)} into a ${counter.noun}`;
    return {
      ...planWithoutDice({ actor: caster, title, outcome: "converted", folded: true, changes }),
      details: [describeLeft(points, cost)],
      warnings: [...shortOf(caster, points, cost), ...tooEarly(caster, level, world)],
    };
  },
};

export const convertSlot: Action = {
  id: "convert-slot",
  name: "Turn a slot into sorcery points",
  inputs: [CASTER, GIVEN, PACT],
  isFor: (caster, world) => pointsOf(caster, world) !== undefined,
  offered: (request, world) => [CASTER, GIVEN, ...(sheetOf(casterOf(request, world)).pact ? [PACT] : [])],
  suggest(input, request, world) {
    const slots = input === GIVEN ? slotsOf(casterOf(request, world), world) : undefined;
    return [...new Set(slots?.filter(({ value }) => value > 0).map(({ level }) => String(level)))];
  },
  plan(request, world) {
    const caster = needCaster(request, world);
    const { value, base } = needPoints(caster, world);
    const level = request.need(GIVEN);
    const slots = slotsOf(caster, world);
    const { pool } = slotFor(request, slots, level, false);
    const by = Math.max(0, Math.min(level, base - value));
    const lines =
      by < level
        ? [`${caster.name} can hold ${counted(base, SORCERY_POINT.noun)}, so the rest is lost.`]
        : [];
    const changes: Change[] = [
      ...(pool ? [spend(caster, pool.counter, 1)] : []),
      { kind: "adjust", subject: caster, counter: SORCERY_POINT, by, capped: true },
    ];
    const title = `turns a ${(pool?.counter ?? slotCounter(level)).noun} into ${counted(by, SORCERY_POINT.noun)}`;
    return {
      ...planWithoutDice({ actor: caster, title, outcome: "converted", folded: true, lines, changes }),
      details: lines,
      warnings: [
        ...(slots && !pool ? [`${caster.name} has no level ${level} slot left.`] : []),
        ...(by === 0 ? [`${caster.name}'s sorcery points are full.`] : []),
      ],
    };
  },
};

/** Since 2024, a sorcerer makes no slot that their own levels would not give. */
function tooEarly(caster: Caster, level: number, world: World): string[] {
  const [own, least] = [levelIn(sheetOf(caster).classes, "sorcerer"), 2 * level - 1];
  return own > 0 && own < least && editionOf(caster, world) === "2024"
    ? [`A sorcerer makes a level ${level} slot from level ${least}, and ${caster.name} is level ${own}.`]
    : [];
}

function pointsOf(caster: Caster | undefined, world: World): Pool | undefined {
  return poolNamed(poolsOf(caster, world), SORCERY_POINTS);
}

function needPoints(caster: Caster, world: World): Pool {
  const points = pointsOf(caster, world);
  if (points) return points;
  throw new Refusal(`${caster.name} has no sorcery points. A sorcerer has them from level 2.`);
}
