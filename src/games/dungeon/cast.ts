import { d } from "../../core/dice/notation";
import { spend } from "../../core/ledger/changes";
import { roll, settle, type Procedure } from "../../core/procedure/procedure";
import { unlink } from "../../core/text/links";
import { Missing } from "../../core/text/refusal";
import { capitalised, term } from "../../core/text/words";
import type { Fields } from "../../core/engine/fields";
import type { Action, Caster, Facet, Plan, World } from "../../core/engine/game";
import { CASTER, casterOf, rollContextOf, SPELL } from "../../core/engine/keys";
import { AS_INTENDED, working, type Report } from "../../core/engine/report";
import { BONUS, CASTER_LEVEL, CHANCE, HP, SHEET_LEVEL, SHEET_SKILL, SKILL, type Chance } from "./keys";
import { miscast, mortalDanger } from "./miscast";
import { chanceOnSheet, inSix, nameChance, spellPoints } from "./sheet";

const OUTCOME: Facet = { name: "outcome", tones: { clean: "good", miscast: "odd" } };

export const cast: Action = {
  id: "cast",
  name: "Cast a spell",
  inputs: [CASTER, SPELL, SKILL, CHANCE, BONUS, CASTER_LEVEL, HP],
  plan: planCast,
};

function planCast(request: Fields, world: World): Plan {
  const caster = casterOf(request, world);
  const spell = unlink(request.get(SPELL) ?? "a spell");
  const chance = chanceOf(request, caster);
  const bonus = request.get(BONUS) ?? 0;
  const top = chance.top + bonus;
  const check = nameChance(chance) + (bonus ? `${term(bonus, "bonus")} = ${top}` : "");
  const level = request.get(CASTER_LEVEL) ?? caster?.sheet.get(SHEET_LEVEL);
  const hp = request.get(HP) ?? caster?.sheet.get(HP);
  const points = caster && spellPoints(caster, world);
  const price = caster && points && points.value > 0 ? [spend(caster, points.counter, 1)] : [];

  function* resolve(): Procedure<Report> {
    const passes = (face: number): boolean => face <= top;
    const die = yield* roll("check", check, d(chance.sides), { alike: passes, byPlayer: true });
    const outcome = passes(die) ? "clean" : "miscast";
    yield* settle({ outcome });

    const line = working(
      `${check}: d${chance.sides} (${die}) ${passes(die) ? "passes" : "fails"}.`,
      passes(die) ? AS_INTENDED : undefined,
    );
    const heading = {
      actor: caster,
      title: `${caster ? `casts ${spell}` : capitalised(spell)}: ${outcome}`,
      outcome,
    };
    if (passes(die)) return { ...heading, tone: "good", folded: true, lines: [line], changes: price };

    const result = yield* miscast({ level, hp }, rollContextOf(request, world), world);
    return {
      ...heading,
      tone: result.goesOff ? "odd" : "bad",
      lines: [line, ...result.lines],
      changes: [...(result.keepsPoint ? [] : price), ...result.changes],
    };
  }

  const left = points ? ` (${points.value} of ${points.base} left)` : "";
  return {
    summary: `${caster?.name ?? "Someone"} casts ${spell}`,
    details: [check, `1 Spell Point${left}`, mortalDanger(hp)].filter((detail) => detail !== undefined),
    warnings:
      points && points.value < 1
        ? [`${caster.name} has ${points.value} Spell Points, and a cast costs 1.`]
        : [],
    present: {
      [SKILL.key]: chance.sides === 6 ? String(chance.top) : undefined,
      [CASTER_LEVEL.key]: level?.toString(),
      [HP.key]: hp?.toString(),
    },
    facets: [OUTCOME],
    resolve,
  };
}

function chanceOf(request: Fields, caster: Caster | undefined): Chance {
  if (request.has(CHANCE.key) && request.has(SKILL.key)) {
    throw request.refusal(CHANCE.key, "give either skill or chance, not both.");
  }
  const chance = request.get(CHANCE) ?? inSix(request.get(SKILL)) ?? (caster && chanceOnSheet(caster.sheet));
  if (chance) return chance;
  throw new Missing(
    "The Magic Skill is missing",
    SKILL.key,
    SHEET_SKILL.key,
    "such as 'skill: 3', for 3 in 6",
  );
}
