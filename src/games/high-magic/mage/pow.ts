import { d } from "../../../core/dice/notation";
import { roll, rollOpaque, type Procedure } from "../../../core/procedure/procedure";
import { counted, term } from "../../../core/text/words";
import { working, type ReportPart } from "../../../core/engine/report";
import { Contest, D100, powTimes, type Skill } from "../checks";
import { POW_POINT, stopAtZero, fallenBelowMinimum, type Mage } from "./mage";

/** After a critical: fresh dice, and the skill before any grade. */
export function* contestForPow(mage: Mage, skill: Skill): Procedure<ReportPart> {
  if (mage.pow === undefined) {
    return {
      lines: ["With no POW given, the contest to gain POW (the skill against POW × 5) is left to the table."],
      changes: [],
    };
  }
  const nature = powTimes(mage.pow, 5);
  const contest = new Contest(skill, nature);
  const own = yield* roll("pow.own", `POW contest: ${skill.working}`, D100, { opaque: true, byPlayer: true });
  const other = yield* rollOpaque("pow.other", `POW contest: ${nature.working}`, D100);
  const line = `POW contest. ${contest.working(own, other)}.`;
  if (contest.winner(own, other) !== "own") return { lines: [working(`${line} No gain.`)], changes: [] };

  const gain = yield* rollOpaque("pow.gain", "POW gained", d(2));
  const { lines, changes } = changePow(mage, gain);
  return { lines: [working(`${line} Won: 1d2 (${gain}) POW.`), ...lines], changes };
}

/** Magic Points move with POW, and need no change of their own unless they would fall below 0. */
export function changePow(mage: Mage, wanted: number): ReportPart {
  const { caster, name, pow, sheetPow } = mage;
  const by = Math.max(wanted, -(pow ?? Infinity));
  const points = `${name} ${by < 0 ? "loses" : "gains"} ${counted(Math.abs(by), "Magic Point")} with it`;
  if (pow === undefined) return { lines: [`POW${term(by)}: ${points}.`], changes: [] };

  const makeUp = stopAtZero(mage, -by);
  const line = `POW ${pow}${term(by)} = ${pow + by}: ${points}${makeUp.length > 0 ? ", stopping at 0" : ""}.`;
  const story = `${name} ${by < 0 ? "loses" : "gains"} ${Math.abs(by)} POW.`;
  const lines = [working(line, story), ...fallenBelowMinimum({ ...mage, pow: pow + by })];
  if (!caster || sheetPow === undefined || by === 0) return { lines, changes: [] };
  return {
    lines,
    changes: [{ kind: "adjust", subject: caster, counter: POW_POINT, by, sheet: sheetPow }, ...makeUp],
  };
}
