import { d } from "../../../core/dice/notation";
import { ending } from "../../../core/ledger/effects";
import { roll, rollOpaque, settle, type Procedure } from "../../../core/procedure/procedure";
import { counted } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { Action, Facet, Plan, World } from "../../../core/engine/game";
import type { Input } from "../../../core/engine/inputs";
import { CASTER, rollContextOf, SPELL } from "../../../core/engine/keys";
import { working, type ReportPart, type Report } from "../../../core/engine/report";
import { castContextOf, warningsOf, type CastContext } from "./context";
import { D100, DEGREE_TONES, degreeOf, GRADE, readCheck, succeeds, type Degree } from "../checks";
import { controlledBy } from "../control";
import { dispelChoices } from "./dispel";
import { fumble } from "./fumble";
import { SPELL_FUMBLES, SUMMONING_FUMBLES } from "./fumble-tables";
import {
  AGAINST,
  AGAINST_LEVEL,
  BONUS,
  FUMBLE_COST,
  HEDGE,
  INT,
  LEVEL,
  POW,
  RESIST,
  SIZ,
  SKILL,
  SOLID,
} from "../keys";
import { mageIn, pay } from "../mage/mage";
import { joinParts } from "../report-parts";
import { contestForPow } from "../mage/pow";
import { resist, type Resistance } from "./resistance";
import { findSpell } from "../spells";
import { interruptedSpells, ELEMENTAL_NAME, takeEffect } from "./spell-effects";

/** The preview offers no more levels than this. The form takes any. */
const MOST_LEVELS = 8;

const LASTS = { instant: "Instant", concentration: "Concentration", scene: "Lasts the scene" };
const OUTCOME: Facet = { name: "outcome", tones: DEGREE_TONES };
const RESISTANCE: Facet = {
  name: "resistance",
  tones: { "takes effect": "good", resisted: "odd", "cast fails": "bad" },
};

export const cast: Action = {
  id: "cast",
  name: "Cast a spell",
  inputs: [
    CASTER,
    SPELL,
    LEVEL,
    GRADE,
    RESIST,
    SIZ,
    SOLID,
    AGAINST,
    AGAINST_LEVEL,
    HEDGE,
    ELEMENTAL_NAME,
    SKILL,
    BONUS,
    POW,
    INT,
  ],
  offered(request) {
    const spell = findSpell(request.text(SPELL.key) ?? "");
    const isDispel = spell?.name === "Dispel";
    const applies = new Map<Input, unknown>([
      [LEVEL, !spell?.summons],
      [RESIST, spell?.resist],
      [SIZ, spell?.bySize],
      [SOLID, spell?.name === "Teleport"],
      [AGAINST, isDispel],
      [AGAINST_LEVEL, isDispel],
      [HEDGE, isDispel],
      [ELEMENTAL_NAME, spell?.summons],
    ]);
    return cast.inputs.filter((input) => !applies.has(input) || applies.get(input));
  },
  suggest(input, request, world) {
    if (input === AGAINST) return dispelChoices(request, world);
    return input === LEVEL ? levelsFor(request, world) : [];
  },
  plan: planCast,
  oddsAcross: { key: LEVEL.key, request: { spell: "Elemental Blast (Fire)" } },
};

/** The levels that the caster can pay for. */
function levelsFor(request: Fields, world: World): string[] {
  const { cost = 1, topLevel = MOST_LEVELS } = findSpell(request.text(SPELL.key) ?? "") ?? {};
  const affordable = Math.floor((mageIn(request, world).points?.value ?? Infinity) / cost);
  return Array.from({ length: Math.max(1, Math.min(affordable, topLevel)) }, (_, index) => String(index + 1));
}

function planCast(request: Fields, world: World): Plan {
  const context = castContextOf(request, world);
  const { mage, spell, level, skill, opponents, dispelTarget } = context;
  const against = dispelTarget ? ` against ${dispelTarget.name}` : "";
  const named = `${spell.name}${spell.summons ? "" : ` at level ${level}`}${against}`;
  const hindrances = context.hindrances.map(({ name }) => `The grade is one harder for "${name}".`);
  const left = mage.points ? ` (${mage.points.value} of ${mage.points.most} left)` : "";
  const broken = interruptedSpells(context, world);
  const asides = joinParts(
    spell.summons && (request.get(LEVEL) ?? 1) > 1 && "A summoning is always level 1.",
    !spell.resist && request.has(RESIST.key) && `${spell.name} is not resisted.`,
    ...broken.map(({ name }) => `Casting breaks concentration on ${name}.`),
    mage.caster && controlledBy(mage.caster, world).length > 0 && "Those under Control stand idle meanwhile.",
    { changes: broken.map(ending) },
  );

  function* resolve(): Procedure<Report> {
    // The die itself matters only where a target will oppose it.
    const isOpposed = opponents.length > 0 && !context.challenge;
    const alike = (face: number): unknown => {
      const degree = degreeOf(face, skill.value);
      return isOpposed && succeeds(degree) ? face : degree;
    };
    const die = yield* roll("casting", skill.working, D100, { alike, byPlayer: true });
    const { degree: outcome, line } = readCheck(skill, die);
    if (opponents.length === 0) yield* settle({ outcome });
    else if (!succeeds(outcome)) yield* settle({ outcome, resistance: "cast fails" });

    const rest = succeeds(outcome)
      ? yield* succeed(context, outcome, die, request, world)
      : yield* fail(context, outcome, request, world);
    const part = joinParts(line, ...hindrances.map((each) => working(each)), asides, rest);
    return {
      ...part,
      actor: mage.caster,
      title: `${mage.caster ? "casts " : ""}${named}: ${outcome}`,
      outcome,
      tone: DEGREE_TONES[outcome],
    };
  }

  return {
    summary: `${mage.name} casts ${named}`,
    level,
    spell: { name: spell.name, facts: () => joinParts(reachOf(context), LASTS[spell.lasts]).lines },
    present: {
      [LEVEL.key]: String(level),
      [SKILL.key]: String(context.ungraded.value),
      [POW.key]: mage.pow?.toString(),
      [INT.key]: mage.int?.toString(),
    },
    details: joinParts(
      skill.working,
      ...hindrances,
      `${costOf(context)}${left}`,
      "2 Action Points",
      spell.effect(level, mage.pow),
      asides,
    ).lines,
    warnings: warningsOf(context, request, world),
    facets: opponents.length > 0 ? [OUTCOME, RESISTANCE] : [OUTCOME],
    resolve,
  };
}

function* succeed(
  context: CastContext,
  outcome: Degree,
  die: number,
  request: Fields,
  world: World,
): Procedure<ReportPart> {
  const { mage, ungraded, opponents, cost, spell } = context;
  const isCritical = outcome === "critical";
  const paid = pay(mage, isCritical ? 1 : cost);
  const gain = isCritical && (yield* contestForPow(paid.after, ungraded));

  const results: Resistance[] = [];
  for (const opponent of opponents) {
    const result = yield* resist(context, die, opponent);
    // The odds stop at the first `settle`, so they describe the first target.
    yield* settle({ outcome, resistance: result.resisted ? "resisted" : "takes effect" });
    results.push(result);
  }
  const overcome = results.filter(({ resisted }) => !resisted).map(({ opponent }) => opponent);
  const reach = reachOf(context);
  return joinParts(
    working(
      `Cost: ${isCritical ? "1 Magic Point, for a critical" : costOf(context)}, and 2 Action Points.${reach ? ` ${reach}.` : ""}`,
    ),
    paid,
    gain,
    ...results.map(({ line }) => line),
    yield* takeEffect(context, overcome, request, world),
    opponents.length === 0 &&
      !context.challenge &&
      spell.resist &&
      `An unwilling target may resist with ${spell.resist}.`,
  );
}

function* fail(context: CastContext, outcome: Degree, request: Fields, world: World): Procedure<ReportPart> {
  const { mage, spell, level, cost } = context;
  if (outcome === "failure") {
    return joinParts(
      working(`Nothing happens, but it costs ${costOf(context)}, and 2 Action Points.`, "The spell fails."),
      pay(mage, cost),
    );
  }
  const [basis, factor] = world.rulings.get(FUMBLE_COST) === "full cost" ? ["cost", cost] : ["level", level];
  const die = yield* rollOpaque("fumble.cost", "Magic Points lost", d(3));
  const paid = pay(mage, die * factor);
  const table = spell.summons ? SUMMONING_FUMBLES : SPELL_FUMBLES;
  return joinParts(
    working(
      `Cost: 1d3 (${die}) × ${basis} ${factor} = ${counted(die * factor, "Magic Point")}, and 2 Action Points.`,
    ),
    paid,
    yield* fumble(table, paid.after, rollContextOf(request, world, { level, "spell level": level })),
    spell.name === "Teleport" &&
      "A fumbled Teleport is a grave matter: the GM says where the target ends up.",
  );
}

function costOf({ spell, level, cost }: CastContext): string {
  return `${level > 1 ? `${spell.cost} × ${level} = ` : ""}${cost} Magic Points`;
}

function reachOf({ spell, ungraded }: CastContext): string | undefined {
  return spell.reach && (spell.reach === "touch" ? "By touch" : `Range ${counted(ungraded.value, "metre")}`);
}
