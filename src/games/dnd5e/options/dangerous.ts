import { working } from "../../../core/engine/report";
import type { Procedure } from "../../../core/procedure/procedure";
import { signed, term } from "../../../core/text/words";
import type { CastContext, CastLog } from "../cast/context";
import { BONUS, CONCENTRATE } from "../keys";
import { rulingsOf } from "../rulings";
import { needModifier, needProficiency } from "../caster/spellcasting";
import { edgeOnChecks, explain, nameD20, rollD20, type Edge } from "./d20";

/** One minute's worth. */
const MOST_ROUNDS = 10;
const DISCHARGE_MARGIN = 5;

export interface SpellcastingTest {
  dc: number;
  bonus: number;
  /** The bonus, term by term. */
  terms: string;
  /** The rounds of concentration that count. */
  focus: number;
  edge?: Edge;
  remark?: string;
  /** For the preview. */
  detail: string;
}

/** Nothing if this cast is not tested. */
export function planTest(context: CastContext): SpellcastingTest | undefined {
  const { request, world, rules, route, caster, numbers, level } = context;
  if (!rules.includes("dangerous") || level === 0) return undefined;
  if (route === "free" && rulingsOf(world).freeReplacesDangerous) return undefined;
  const modifier = needModifier(numbers, caster);
  const proficiency = needProficiency(numbers, caster);
  const rounds = request.get(CONCENTRATE) ?? 0;
  const focus = Math.min(rounds, MOST_ROUNDS);
  const extra = request.get(BONUS) ?? 0;
  const bonus = modifier + proficiency + focus + extra;
  const dc = 10 + level;
  const edge = edgeOnChecks(request, world, numbers.ability);
  return {
    dc,
    bonus,
    focus,
    edge,
    terms:
      term(modifier, "modifier") +
      term(proficiency, "proficiency") +
      (focus ? term(focus, "concentration") : "") +
      (extra ? term(extra, "bonus") : ""),
    remark: rounds > focus ? `Concentrating gives at most +${focus}, even for ${rounds} rounds.` : undefined,
    detail: `Spellcasting test: ${nameD20(edge)} ${signed(bonus)} against DC ${dc}`,
  };
}

/** A natural 1 or 20 is a number like any other. */
export function* rollTest(
  test: SpellcastingTest,
  log: CastLog,
): Procedure<"clean" | "miscast" | "discharge"> {
  const { dc, bonus, terms, edge, remark } = test;
  const resultOf = (face: number): "clean" | "miscast" | "discharge" => {
    const short = dc - face - bonus;
    return short <= 0 ? "clean" : short < DISCHARGE_MARGIN ? "miscast" : "discharge";
  };
  const { face, shown } = yield* rollD20("test", "Spellcasting test", edge, resultOf);
  log.lines.push(working(`Spellcasting test: ${shown}${terms} = ${face + bonus} against DC ${dc}.`));
  log.lines.push(...explain(edge).map((line) => working(line)));
  if (remark) log.lines.push(working(remark));
  return resultOf(face);
}
