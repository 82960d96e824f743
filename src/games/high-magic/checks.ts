import { d } from "../../core/dice/notation";
import { roll, type Procedure } from "../../core/procedure/procedure";
import { capitalised, term } from "../../core/text/words";
import type { World } from "../../core/engine/game";
import { choiceInput } from "../../core/engine/inputs";
import { working, type Line, type Tone } from "../../core/engine/report";

export const D100 = d(100);

export type Degree = "critical" | "success" | "failure" | "fumble";
export const DEGREE_TONES: Record<Degree, Tone> = {
  critical: "good",
  success: "good",
  failure: "odd",
  fumble: "bad",
};

const GRADES = {
  "very easy": { times: 2, over: 1, plus: 40 },
  easy: { times: 3, over: 2, plus: 20 },
  standard: { times: 1, over: 1, plus: 0 },
  hard: { times: 2, over: 3, plus: -20 },
  formidable: { times: 1, over: 2, plus: -40 },
  herculean: { times: 1, over: 5, plus: -80 },
};
type Grade = keyof typeof GRADES;

const EASIEST_FIRST = ["very easy", "easy", "standard", "hard", "formidable", "herculean"] as const;

export const GRADE = choiceInput(
  { key: "grade", label: "Difficulty", usual: "standard", oneRoll: true },
  EASIEST_FIRST,
);
export const GRADING = choiceInput(
  {
    key: "magic-grades",
    label: "Difficulty grades",
    hint: "Scaled multiplies the skill; simplified adds to it.",
  },
  ["scaled", "simplified"],
);

/** A percentage, and how it was reached: "High Magic 60, hard × 2/3 = 40". */
export interface Skill {
  value: number;
  working: string;
}

export function skillOf(name: string, value: number): Skill {
  return { value, working: `${name} ${value}` };
}

export function powTimes(pow: number, factor: number): Skill {
  return { value: pow * factor, working: `POW ${pow} × ${factor} = ${pow * factor}` };
}

/** Nothing is harder than Herculean. */
export function harder(grade: Grade, steps: number): Grade {
  return EASIEST_FIRST[EASIEST_FIRST.indexOf(grade) + steps] ?? "herculean";
}

export function graded(skill: Skill, grade: Grade | undefined, world: World): Skill {
  if (!grade || grade === "standard") return skill;
  const { times, over, plus } = GRADES[grade];
  if (world.rulings.get(GRADING) === "simplified") return raised(skill, plus, grade);
  const value = Math.ceil((skill.value * times) / over);
  return { value, working: `${skill.working}, ${grade} × ${times}${over > 1 ? `/${over}` : ""} = ${value}` };
}

export function raised(skill: Skill, by: number | undefined, why = "bonus"): Skill {
  if (!by) return skill;
  const value = Math.max(0, skill.value + by);
  return { value, working: `${skill.working}${term(by, `(${why})`)} = ${value}` };
}

export function degreeOf(die: number, skill: number): Degree {
  if (die >= (skill < 100 ? 99 : 100)) return "fumble";
  if (die > 95) return "failure";
  if (die <= Math.ceil(skill / 10)) return "critical";
  return die <= Math.max(5, skill) ? "success" : "failure";
}

export function succeeds(degree: Degree): boolean {
  return degree === "critical" || degree === "success";
}

interface Check {
  degree: Degree;
  line: Line;
}

export function* check(id: string, skill: Skill, byPlayer = true): Procedure<Check> {
  const die = yield* roll(id, skill.working, D100, {
    alike: (face) => degreeOf(face, skill.value),
    byPlayer,
  });
  return readCheck(skill, die);
}

export function readCheck(skill: Skill, die: number): Check {
  const degree = degreeOf(die, skill.value);
  return { degree, line: working(`${capitalised(skill.working)}: d100 (${die}), a ${degree}.`) };
}

/** An opposed roll. A side must win outright: a tie, or two failures, is a win for neither. */
export class Contest {
  /** What the higher skill has over 100, which comes off both. */
  private readonly excess: number;

  constructor(
    private readonly own: Skill,
    private readonly other: Skill,
  ) {
    this.excess = Math.max(0, own.value - 100, other.value - 100);
  }

  winner(ownDie: number, otherDie: number): "own" | "other" | undefined {
    const lead = this.rank(this.own, ownDie) - this.rank(this.other, otherDie);
    return lead === 0 ? undefined : lead > 0 ? "own" : "other";
  }

  /** Orders one side's dice: all failures are equal, then come successes by die, then criticals by die. */
  rank(skill: Skill, die: number): number {
    const degree = this.degree(skill, die);
    return succeeds(degree) ? die + (degree === "critical" ? 100 : 0) : 0;
  }

  working(ownDie: number, otherDie: number): string {
    const side = (skill: Skill, die: number): string =>
      `${raised(skill, -this.excess, "over 100").working}: d100 (${die}), a ${this.degree(skill, die)}`;
    return `${side(this.own, ownDie)}, against ${side(this.other, otherDie)}`;
  }

  private degree(skill: Skill, die: number): Degree {
    return degreeOf(die, skill.value - this.excess);
  }
}
