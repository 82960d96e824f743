import type { Begin } from "../../../core/ledger/changes";
import { ending, type Effect } from "../../../core/ledger/effects";
import { formatSpan } from "../../../core/ledger/span";
import { foldName } from "../../../core/text/names";
import { Refusal } from "../../../core/text/refusal";
import { listed } from "../../../core/text/words";
import { hasLeft, isTakenForNpc, joining } from "../../../core/engine/actions/visitors";
import { planWithoutDice } from "../../../core/engine/actions/without-dice";
import { underConditions } from "../../../core/engine/conditions";
import { Fields } from "../../../core/engine/fields";
import type { Action, Card, Caster, Plan, World } from "../../../core/engine/game";
import { CASTER, nameOrLink, needCaster, NPC, PLACE, SPELL, TARGET } from "../../../core/engine/keys";
import { isNpc } from "../../../core/engine/npc";
import { planCast } from "./plan";
import { castContextOf } from "./context";
import { castingTimeOf } from "./casting-time";
import {
  ABILITY,
  BONUS,
  CONCENTRATE,
  COUNTERED,
  ENDS,
  LEVEL,
  MODIFIER,
  PROFICIENCY,
  RULES,
  SAVE_DC,
  STOCK,
  WITH,
} from "../keys";
import { circleOf, warningsFor } from "./obstacles";
import { amendmentsOf } from "../running/amendments";
import { heldThroughCasting, hindrancesTo } from "../running/preview";
import { endSpells, spellsLetGo } from "../running/spells";

// A pending ritual is one effect on each of its casters. It goes on while any of those does.

const RITUAL = "ritual";
/** Keys that the effects keep for the roll at the end. */
const SHARED_KEYS = [LEVEL, RULES, PLACE, TARGET];
const OWN_KEYS = [ABILITY, MODIFIER, PROFICIENCY, SAVE_DC];

export const beginRitual: Action = {
  id: "begin-ritual",
  name: "Begin a ritual",
  inputs: [CASTER, SPELL, WITH, LEVEL, ...OWN_KEYS, RULES],
  plan(request, world) {
    const lead = needCaster(request, world);
    const context = castContextOf(request.with({ ritual: "yes" }), world);
    const { spell, supply } = context;
    const { lines } = castingTimeOf(context);
    const circle = circleOf(context);
    const isEnemies = isNpc(undefined, request);
    const npcs = circle.filter((each, index) => isEnemies && (index === 0 || isTakenForNpc(each, world)));
    const changes = circle.map((subject, index): Begin => {
      const details: Record<string, string> = { kind: RITUAL, spell: spell.name };
      if (index > 0) details.lead = nameOrLink(lead);
      if (npcs.includes(subject)) details[NPC.key] = "yes";
      for (const { key } of index === 0 ? [...SHARED_KEYS, ...OWN_KEYS] : SHARED_KEYS) {
        const text = request.text(key);
        if (text !== undefined) details[key.replace("-", " ")] = text;
      }
      return { kind: "begin", subject, name: `Ritual: ${spell.name}`, timing: { until: "cleared" }, details };
    });
    const title = `begins a ritual of ${spell.name}`;
    const held = spellsLetGo(context, spell.concentration);
    const log = {
      lines: [...lines],
      changes: [...changes, ...npcs.slice(1).flatMap((each) => joining(each, world))],
      asides: [],
    };
    endSpells(held, log);
    const plan = {
      ...planWithoutDice({ actor: lead, title, outcome: "begun", ...log }),
      details: [
        ...log.lines,
        ...(supply ? [supply.detail] : []),
        ...heldThroughCasting(context, spell.concentration),
      ],
      warnings: [...warningsFor(context), ...hindrancesTo(context, spell.concentration)],
    };
    return underConditions(plan, request, world);
  },
};

export const interruptRitual: Action = {
  id: "interrupt-ritual",
  name: "Interrupt a ritual",
  hidden: true,
  inputs: [CASTER, SPELL],
  plan(request, world) {
    const caster = needCaster(request, world);
    const part = partOf(caster, request, world);
    const others = partsWith(part, world).filter((other) => other !== part);
    const title = `is interrupted in the ritual of ${spellIn(part)}`;
    const result =
      others.length === 0
        ? { outcome: "stopped", lines: ["The ritual stops, and its materials are kept."] }
        : { outcome: "interrupted", lines: [`It goes on with ${namesOf(others)}.`] };
    return {
      ...planWithoutDice({ actor: caster, title, changes: [ending(part)], ...result }),
      details: result.lines,
    };
  },
};

/** Whoever completes it rolls. The materials are those of whoever began it. */
export const completeRitual: Action = {
  id: "complete-ritual",
  name: "Complete a ritual",
  isCast: true,
  hidden: true,
  inputs: [CASTER, SPELL, CONCENTRATE, BONUS, COUNTERED, ENDS, STOCK, ...OWN_KEYS],
  amendments: amendmentsOf,
  plan(request, world) {
    const part = partOf(needCaster(request, world), request, world);
    const parts = partsWith(part, world);
    const { lead } = part.details;
    const whole = requestOf(part, world)
      .with(request.values)
      .with({ spell: spellIn(part) });
    const context = castContextOf(whole, world, lead === undefined ? undefined : world.caster(lead));
    const { seconds, lines } = castingTimeOf(context);
    const plan = planCast(context, { seconds: Math.max(0, seconds - elapsed(part, world)), lines });
    const completion: Plan = {
      ...plan,
      rows: undefined,
      assumed: { [NPC.key]: part.details[NPC.key] },
      // All else was put to the GM when the ritual began.
      warnings: [context.supply?.lack ?? [], hindrancesTo(context, context.spell.concentration)].flat(),
      *resolve() {
        const report = yield* plan.resolve();
        return { ...report, changes: [...parts.map(ending), ...report.changes] };
      },
    };
    return underConditions(completion, whole, world);
  },
};

/** One card for each ritual, on the first of its casters who is still at it, and in the scene. */
export function ritualCards(caster: Caster, world: World): Card[] {
  return ritualsOf(caster, world).flatMap((part) => {
    const parts = partsWith(part, world);
    if (parts.find(({ subject }) => subject && !hasLeft(subject, world.ledger)) !== part) return [];
    const spell = spellIn(part);
    const interruptions = parts.map(({ subject = caster }) => ({
      label: `Interrupt ${subject.name}`,
      request: { action: interruptRitual.id, caster: nameOrLink(subject), spell },
    }));
    const complete = {
      label: "Complete",
      request: { action: completeRitual.id, caster: nameOrLink(caster), spell },
    };
    const lines = [`Cast by ${namesOf(parts)}`, `Under way for ${formatSpan(elapsed(part, world), 2)}`];
    return [{ title: part.name, lines, buttons: [complete, ...interruptions] }];
  });
}

function ritualsOf(caster: Caster, { ledger }: World): Effect[] {
  return ledger.effectsOfKind(RITUAL).filter(({ subject }) => ledger.isSame(subject, caster));
}

function partOf(caster: Caster, request: Fields, world: World): Effect {
  const spell = request.get(SPELL);
  const part = ritualsOf(caster, world).find((each) => !spell || foldName(spellIn(each)) === foldName(spell));
  if (part) return part;
  throw new Refusal(`${caster.name} has no ritual${spell ? ` of ${spell}` : ""} under way.`);
}

function partsWith(part: Effect, { ledger }: World): Effect[] {
  return ledger.effectsFrom(part.origin).filter(({ kind }) => kind === RITUAL);
}

function requestOf(part: Effect, world: World): Fields {
  const circle = partsWith(part, world).flatMap(({ subject }) => (subject ? nameOrLink(subject) : []));
  return Fields.of({ ...part.details, ritual: "yes", with: circle.join(", ") });
}

function spellIn({ details }: Effect): string {
  return details.spell ?? "";
}

function elapsed({ startsAt }: Effect, { ledger }: World): number {
  return ledger.seconds - startsAt;
}

function namesOf(parts: readonly Effect[]): string {
  return listed(
    parts.flatMap(({ subject }) => subject?.name ?? []),
    "and",
  );
}
