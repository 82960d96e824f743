import { splitList, unlink } from "../../../core/text/links";
import type { Effect } from "../../../core/ledger/effects";
import { Missing } from "../../../core/text/refusal";
import { counted } from "../../../core/text/words";
import type { Fields } from "../../../core/engine/fields";
import type { World } from "../../../core/engine/game";
import { TARGET } from "../../../core/engine/keys";
import { GRADE, graded, harder, powTimes, raised, skillOf, type Skill } from "../checks";
import { hardenedBy } from "../conditions";
import { dispelTargetOf, type DispelTarget } from "./dispel";
import { BONUS, LEVEL, NO_CONTEST, RESIST, SHEET_SKILL, SIZ, SKILL, SOLID } from "../keys";
import { knownSpells, opposedTo } from "../mage/learning";
import { mageIn, needPow, belowMinimum, type Mage } from "../mage/mage";
import { joinParts } from "../report-parts";
import { SIZ_PER_LEVEL, spellOf, type HighSpell } from "../spells";

/** A request to cast, read in full before any die is rolled. */
export interface CastContext {
  mage: Mage;
  spell: HighSpell;
  level: number;
  cost: number;
  /** The skill before and after the grade and any bonus. */
  ungraded: Skill;
  skill: Skill;
  /** The conditions that have made the grade harder. */
  hindrances: Effect[];
  /** Those who resist. */
  opponents: Opponent[];
  /** What the caster rolls afresh against each, for a spell that must win its own contest. */
  challenge?: Skill;
  /** What a Dispel is aimed at. */
  dispelTarget?: DispelTarget;
}

export interface Opponent {
  name?: string;
  skill: Skill;
}

export function castContextOf(request: Fields, world: World): CastContext {
  const spell = spellOf(request);
  const mage = mageIn(request, world);
  const ungraded = mage.skill;
  if (!ungraded) {
    throw new Missing(
      "The High Magic skill is missing",
      SKILL.key,
      SHEET_SKILL.key,
      "such as 'skill: 60', or give pow and int",
    );
  }
  if (spell.summons) needPow(mage, "gives an elemental its Hit Points");

  const dispelTarget = spell.name === "Dispel" ? dispelTargetOf(request, world) : undefined;
  const opponents = dispelTarget ? dispelTarget.defenders : opponentsOf(spell, request, world);
  const size = spell.bySize ? request.get(SIZ) : undefined;
  const least = size ? Math.ceil(size / SIZ_PER_LEVEL) : (dispelTarget?.level ?? 1);
  const level = spell.summons ? 1 : (request.get(LEVEL) ?? least);
  const hindrances = hardenedBy(spell, request, world);
  const grade = harder(request.get(GRADE) ?? "standard", hindrances.length);
  const skill = raised(graded(ungraded, grade, world), request.get(BONUS));
  const context: CastContext = {
    mage,
    spell,
    level,
    cost: spell.cost * level,
    ungraded,
    skill,
    hindrances,
    opponents,
    dispelTarget,
  };

  if (dispelTarget) context.challenge = ungraded;
  if (spell.name === "Control" && !request.has(RESIST.key)) {
    const missing = new Missing("Control is a contest, and the target's Willpower is missing", RESIST.key);
    throw Object.assign(missing, { fallback: NO_CONTEST });
  }
  if (spell.name === "Control" && opponents.length > 0) {
    context.challenge = powTimes(needPow(mage, "Control is won with POW × 5"), 5);
  }
  return context;
}

export function warningsOf(context: CastContext, request: Fields, world: World): string[] {
  const { mage, spell, level, cost, opponents, dispelTarget } = context;
  const { name, points, caster } = mage;
  const known = caster && knownSpells(caster, world);
  const isNew = known !== undefined && !known.spells.includes(spell);
  const opposed = isNew && opposedTo(spell, known.spells);
  const size = (spell.bySize && request.get(SIZ)) || 0;
  const targets = spell.targets === "any" ? Infinity : spell.targets ? level : 1;
  const named = spell.targets ? splitList(request.get(TARGET) ?? "") : [];
  const reached = Math.max(opponents.length, named.length);
  const cast = `${spell.name} at level ${level}`;
  return joinParts(
    ...belowMinimum(mage),
    isNew && known.isWhole && `${name} does not know ${spell.name}.`,
    opposed && `${name} knows ${opposed.name}, whose element is opposed to this one.`,
    points &&
      points.value < cost &&
      `${name} has ${counted(points.value, "Magic Point")}, and ${cast} costs ${cost}.`,
    level > (spell.topLevel ?? level) && `${spell.name} goes up to level ${spell.topLevel}, not ${level}.`,
    size > level * SIZ_PER_LEVEL && `${cast} covers SIZ ${level * SIZ_PER_LEVEL}, not ${size}.`,
    reached > targets && `${cast} reaches ${counted(targets, "target")}, not ${reached}.`,
    level < (dispelTarget?.level ?? level) && `${cast} cannot end a spell of level ${dispelTarget?.level}.`,
  ).lines;
}

/** Pairs the names in `target` with the skills in `resist`. A single skill applies to every name. */
function opponentsOf(spell: HighSpell, request: Fields, world: World): Opponent[] {
  const { resist } = spell;
  const given = request.get(RESIST);
  if (!resist || !given) return [];
  const target = request.get(TARGET) ?? "";
  const names = (spell.targets ? splitList(target) : [target]).filter(Boolean).map(unlink);
  const skills = given.length === 1 && names.length > 1 ? names.flatMap(() => given) : given;
  const grade = spell.name === "Teleport" && request.get(SOLID) ? "easy" : undefined;
  return skills.map((value, index) => ({
    name:
      names.length === skills.length ? names[index] : skills.length > 1 ? `target ${index + 1}` : undefined,
    skill: graded(skillOf(resist, value), grade, world),
  }));
}
